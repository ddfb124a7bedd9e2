"""A database as format 6 wrote it. Every later release must open it whole."""

import shutil
from contextlib import closing

from tests.classroom.helpers import save_version
from tests.classroom.make_format_4 import FIXTURES, person
from tests.classroom.test_format_1 import columns_and_indexes
from workbench.classroom import Store, versions
from workbench.classroom.store import FILE_NAME


def test_it_remembers_the_number_of_a_deleted_version(tmp_path, store):
    shutil.copyfile(FIXTURES / "store-6.sqlite3", tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as old:
        assert columns_and_indexes(old) == columns_and_indexes(store)
        cat = person(old, "cat")
        save_version(cat, length=40)
        assert [one.number for one in versions.list_versions(cat)] == [3, 1]
