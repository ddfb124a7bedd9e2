"""What students type: it counts as a change, and what the teacher hides stays hidden."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.helpers import csv_rows, pig, save_version, share, summary, unzipped
from tests.classroom.make_format_1 import AUTHOR_TOKEN, FIXTURE
from tests.design.examples import HISTORY, PIG_PAGE, with_state
from workbench.analysis.jobs import JobQueue
from workbench.classroom import Store, classes, designs, people, playtests, roster, versions
from workbench.classroom.errors import NotAllowedError
from workbench.classroom.hidden_words import MARK
from workbench.classroom.store import FILE_NAME
from workbench.design import read_design
from workbench.ui.designer.paper.report_files import own_report


def write(who, **texts):
    saved = designs.current_design(who)
    return designs.save_design(who, saved.id, saved.revision, saved.design.edited(**texts))


@pytest.mark.parametrize(
    ("given", "typed", "said"),
    [
        ("", {"house_rules": "Oink."}, "House rules added"),
        ("Moo.", {"house_rules": "Oink."}, "House rules changed"),
        ("Moo.", {"house_rules": ""}, "House rules removed"),
        ("Moo.", {"introduction": "A farm race."}, "Introduction changed"),
    ],
)
def test_new_words_are_a_change(teacher, class_, ann, ben, given, typed, said):
    classes.set_design(teacher, class_.id, pig().edited(house_rules=given))
    write(ann, **typed)
    share(ann)
    assert playtests.gallery(ben)[0].changes == (said,)
    table = {row.id: row.changes for row in roster.live_table(teacher, class_.id)}
    assert table == {ann.id: (said,), ben.id: ()}
    files = unzipped(teacher, class_)
    assert summary(files)[ann.nickname]["Changes"] == csv_rows(files["versions.csv"])[0]["Changes"] == said


def test_a_version_of_format_1_comes_to_name_its_words(tmp_path):
    shutil.copyfile(FIXTURE, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        db.execute(
            """UPDATE versions SET design = json_set(design, '$.tests.workbench.house_rules', 'Oink.',
                                                     '$.tests.workbench.introduction', 'A race.')"""
        )
    with closing(Store(tmp_path)) as store:
        author = people.signed_in(store, AUTHOR_TOKEN)
        assert versions.get_receipt(author).version.changes == (
            *("Target: 100 instead of 20", "House rules added", "Introduction changed"),
        )
        assert designs.current_design(author).restrictions.frozen == {"players", "cards", "start_coins"}


@pytest.fixture
def hidden(teacher, ann):
    write(ann, title="Rude title", introduction="Rude story.", house_rules="Rude rule.")
    version = versions.hand_in(ann, share(ann, "Rude reason", target=30).id).version
    playtests.hide_version(teacher, version.id)
    return version


def test_hidden_words_are_in_no_file_report_or_table(teacher, class_, ann, hidden):
    save_version(ann, "Another try", target=31)
    files = unzipped(teacher, class_)
    assert [name for name, text in files.items() if b"rude" in (name.encode() + text).lower()] == []
    row = summary(files)[ann.nickname]
    assert (row["Title"], row["Why"], row["Changes"][:10]) == (MARK, MARK, "Target: 30")
    assert roster.live_table(teacher, class_.id)[0].design.title == MARK
    assert "Rude" not in own_report(JobQueue(), ann)
    assert designs.current_design(ann).design.title == "Rude title"
    playtests.hide_version(teacher, hidden.id, False)
    assert summary(unzipped(teacher, class_))[ann.nickname]["Title"] == "Rude title"


CLEAN = {"title": "Kind", "introduction": pig().introduction, "house_rules": ""}


@pytest.mark.parametrize(
    "again", [{"title": "RUDE  title!"}, {"title": "Rude reason"}, {"house_rules": "Be kind.\n- Rude rule"}]
)
def test_hidden_words_do_not_return_in_a_new_version(ann, ben, hidden, again):
    write(ann, **CLEAN | again)
    with pytest.raises(NotAllowedError, match="hidden words"):
        share(ann, "Fresh")
    write(ann, **CLEAN)
    assert [share(ann, "Fresh")] == playtests.gallery(ben)


def test_hiding_reaches_later_versions_but_not_ready_made_words(teacher, ann, ben):
    plain = share(ann, "First")
    write(ann, house_rules="Rude rule.")
    earlier, later = share(ann, "Second"), share(ann, "Third")
    playtests.hide_version(teacher, earlier.id)
    assert playtests.gallery(ben) == [plain]
    playtests.hide_version(teacher, later.id, False)
    assert playtests.gallery(ben) == [later, plain]


def test_hiding_later_versions_leaves_the_hand_in_and_its_words_alone(teacher, class_, ann):
    write(ann, title="Farm Race", house_rules="Youngest starts.")
    versions.hand_in(ann, save_version(ann, "Shorter", target=15).id)
    for why in ("Rude reason", "Ruder reason"):
        playtests.hide_version(teacher, share(ann, why).id)
        files = unzipped(teacher, class_)
        assert summary(files)[ann.nickname]["Title"] == "Farm Race"
        assert not any(b"rude" in text.lower() for text in files.values())
        assert not save_version(ann, "Polite").hidden


def test_words_from_an_earlier_version_go_once_the_teacher_has_hidden_them_twice(teacher, ann):
    write(ann, title="Rude title")
    first = save_version(ann, "First")
    for why in ("Second", "Third"):
        playtests.hide_version(teacher, share(ann, why).id)
    with pytest.raises(NotAllowedError, match="hidden"):
        versions.share(ann, first.id)


def test_hidden_words_do_not_reach_the_zip_in_the_text_that_a_file_brought(teacher, class_, ann):
    page = PIG_PAGE.replace("is the winner.", "is the winner.\n5. **Oink.** Be\nrude.")
    page = page.replace("Class 7, 1998", "Be rude").replace("10 min", "Be rude!")
    designs.open_design(ann, read_design(with_state(page, HISTORY | {"narrative": "Be rude."})))
    playtests.hide_version(teacher, versions.hand_in(ann, share(ann).id).version.id)
    assert [name for name, text in unzipped(teacher, class_).items() if b"rude" in text.lower()] == []


def test_deleting_does_not_free_hidden_words(teacher, class_, ann):
    saved = write(ann, title="Rude title")
    version = share(ann)
    playtests.hide_version(teacher, version.id)
    versions.unshare(ann, version.id)
    with pytest.raises(NotAllowedError, match="hidden"):
        versions.delete_version(ann, version.id)
    designs.delete_design(ann, saved.id)
    write(ann, title="Rude title")
    assert save_version(ann, "Fresh").hidden
    assert version.id in [one.id for one in playtests.class_gallery(teacher, class_.id)]


def test_hidden_feedback_is_hidden_when_sent_to_someone_else(teacher, ann, ben, cat):
    first, second = share(ann), share(cat)
    playtests.give_feedback(ben, first.id, [], "luck", "Rude")
    playtests.hide_feedback(teacher, playtests.feedback_given(ben)[0].id)
    playtests.give_feedback(ben, second.id, [], "luck", "rude")
    assert playtests.feedback_on(cat, second.id)[0].rule_to_change == ""
