"""Makes a database for later formats to open: `python -m tests.classroom.make_format_6`."""

from tests.classroom import make_format_4
from tests.classroom.helpers import save_version
from tests.classroom.make_format_4 import make, person
from workbench.classroom import versions


def fill(store):
    make_format_4.fill(store)
    cat = person(store, "cat")
    versions.delete_version(cat, save_version(cat, "The second, deleted", length=32).id)


if __name__ == "__main__":
    make(6, fill)
