"""Marks, comments and other goes, the gradebook, and what the ZIP holds of them."""

import io
import shutil
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

import pytest

from tests.classroom.helpers import (
    csv_rows,
    new_teacher,
    pig,
    save_version,
    settings_of,
    summary,
    tweak,
    unzipped,
)
from tests.classroom.make_format_1 import FIXTURE
from workbench.classroom import (
    Store,
    answers,
    classes,
    designs,
    export,
    hand_ins,
    lessons,
    marks,
    pairing,
    roster,
    tuner_use,
    versions,
)
from workbench.classroom.errors import ConflictError, LimitError, NotAllowedError
from workbench.classroom.gradebook import gradebook, marks_news, own_marks
from workbench.classroom.marks import Criterion
from workbench.classroom.store import FILE_NAME
from workbench.design import read_design, write_design
from workbench.errors import WorkbenchError
from workbench.lessons import bundled_lessons


@pytest.fixture
def first(teacher, class_):
    """An assignment, marked on Fair out of 4 and Clear out of 6."""
    classes.set_design(teacher, class_.id, pig(target=50), ["players"])
    assignment_id = gradebook(teacher, class_.id).current_id
    marks.set_criteria(teacher, assignment_id, [Criterion("Fair", 4), Criterion("Clear", 6)])
    return assignment_id


@pytest.fixture
def standing(teacher, class_, first):
    return lambda who, assignment_id=first: gradebook(teacher, class_.id).standings[assignment_id][who.id]


@pytest.fixture
def hand_in(standing, clock):
    def hand_in(who, target):
        clock.now += 1
        versions.hand_in(who, save_version(who, target=target).id)
        return standing(who).goes[-1].id

    return hand_in


@pytest.fixture
def mark(teacher, standing, ann):
    def mark(go, *points):
        for criterion, given in zip(standing(ann).criteria, points, strict=False):
            marks.set_mark(teacher, go, criterion.id, given)

    return mark


def move_on(teacher, class_):
    classes.set_design(teacher, class_.id, pig(target=200, players=3), ["target"])
    return gradebook(teacher, class_.id).current_id


def test_a_total_waits_for_every_mark_and_zero_is_a_mark(ann, standing, hand_in, mark):
    def state():
        return standing(ann).status, standing(ann).total

    assert state() == ("Not handed in", None)
    go = hand_in(ann, 30)
    assert state() == ("To mark", None)
    mark(go, 0)
    assert state() == ("Part marked", None)
    mark(go, 0, 5)
    assert state() == ("Marked", 5)
    mark(go, None, None)
    assert state() == ("To mark", None)
    with pytest.raises(WorkbenchError, match="from 0 to 4"):
        mark(go, 5)


def test_a_student_reads_only_their_own_and_cannot_mark(teacher, ann, ben, outsider, first, hand_in):
    go, _ = hand_in(ann, 30), hand_in(ben, 31)
    quiet = marks_news(ann), marks_news(ben)
    marks.set_comment(teacher, go, "  Good\r\n\r\nidea\u202e ")
    marks.set_returned(teacher, go)
    assert [one.standing.comment for one in own_marks(ann)] == ["Good\n\nidea"]
    assert own_marks(ben) == own_marks(outsider) == []
    assert (marks_news(ann) != quiet[0], marks_news(ben) != quiet[1]) == (True, False)
    for_teacher = [
        lambda who: marks.set_comment(who, go, "Top marks"),
        lambda who: marks.set_mark(who, go, 1, 4),
        lambda who: marks.judge_goal(who, go, True),
        lambda who: marks.set_returned(who, go, False),
        lambda who: marks.set_criteria(who, first, []),
        lambda who: hand_ins.read_hand_in(who, go),
    ]
    for act in for_teacher:
        with pytest.raises(NotAllowedError):
            act(ann)
    for act in (hand_ins.have_another_go, hand_ins.is_open_for_another_go):
        with pytest.raises(NotAllowedError):
            act(ben, go)


@pytest.mark.parametrize("deletes_design", [False, True])
def test_returned_work_is_revised_after_the_class_has_moved_on(
    teacher, class_, ann, standing, hand_in, mark, deletes_design
):
    go = hand_in(ann, 30)
    mark(go, 1, 5)
    marks.set_comment(teacher, go, "Not fair yet")
    design_id = designs.current_design(ann).id
    second = move_on(teacher, class_)
    with pytest.raises(NotAllowedError):
        hand_ins.have_another_go(ann, go)
    versions.hand_in(ann, save_version(ann, players=4).id)
    if deletes_design:
        designs.delete_design(ann, design_id)
    marks.set_returned(teacher, go)

    assert not hand_ins.is_open_for_another_go(ann, go)
    hand_ins.have_another_go(ann, go)
    assert hand_ins.is_open_for_another_go(ann, go)
    assert (settings_of(ann).target, settings_of(ann).players) == (30, 2)
    tweak(ann, target=35)  # The second assignment has frozen this.
    hand_ins.have_another_go(ann, go)
    assert settings_of(ann).target == 35

    again = hand_in(ann, 40)
    assert (standing(ann).status, standing(ann).total) == ("Revised", 6)
    assert standing(ann, second).status == "To mark"
    assert len(versions.list_receipts(ann)) == 2
    mark(again, 4)
    assert (standing(ann).status, standing(ann).total) == ("Marked", 9)
    assert [(sum(one.marks.values()), one.comment) for one in standing(ann).goes] == [
        (6, "Not fair yet"),
        (4, ""),
    ]
    with pytest.raises(NotAllowedError):
        hand_in(ann, 45)


def test_a_comment_stays_with_a_hand_in_that_was_replaced_and_deleted(teacher, ann, standing, hand_in):
    on_screen = hand_in(ann, 30)
    replaced = versions.get_receipt(ann).version
    hand_in(ann, 40)
    versions.delete_version(ann, replaced.id)
    marks.set_comment(teacher, on_screen, "Too short")
    assert [go.comment for go in standing(ann).goes] == ["Too short", ""]
    assert standing(ann).status == "Revised"
    assert hand_ins.read_hand_in(teacher, on_screen).version is None


def test_comments_from_two_tabs_are_both_kept(teacher, ann, standing, hand_in):
    go = hand_in(ann, 30)
    marks.set_comment(teacher, go, "One", shown="")
    marks.set_comment(teacher, go, "Two", shown="")
    assert standing(ann).comment == "One\nTwo"
    marks.set_comment(teacher, go, "Three", shown="One\nTwo")
    with pytest.raises(LimitError, match="2,000"):
        marks.set_comment(teacher, go, "x\n" * 1_001)
    assert standing(ann).comment == "Three"


def test_no_change_of_criteria_spoils_marks_unasked(teacher, ann, first, standing, hand_in, mark):
    mark(hand_in(ann, 30), 3, 5)
    fair, clear = standing(ann).criteria
    refused = {
        "out of 2": [fair._replace(out_of=2), clear],
        "up to 4": [fair, clear, *(Criterion(name, 4) for name in "abc")],
        "words of its own": [fair, clear, Criterion("FAIR", 4)],
        "1 to 10": [fair, clear._replace(out_of=11)],
    }
    for reason, criteria in refused.items():
        with pytest.raises(WorkbenchError, match=reason):
            marks.set_criteria(teacher, first, criteria)
    with pytest.raises(ConflictError, match="1 mark"):
        marks.set_criteria(teacher, first, [clear])
    assert standing(ann).total == 8
    marks.set_criteria(teacher, first, [clear._replace(wording="Plain")], drop_marks=True)
    assert (standing(ann).total, standing(ann).out_of) == (5, 6)
    assert marks.latest_criteria(teacher) == [Criterion("Plain", 6)]


@pytest.mark.parametrize("reviser", ["ann", "ben"])
def test_a_pair_is_marked_once_and_both_keep_the_marks(
    teacher, class_, ann, ben, cat, first, standing, hand_in, mark, request, reviser
):
    go = hand_in(ann, 30)
    pairing.set_partner(teacher, versions.get_receipt(ann).version.id, ben.id)
    assert list(gradebook(teacher, class_.id).queue(first)) == [ann.id]
    mark(go, 2, 3)
    assert [(one.standing.total, one.author) for one in own_marks(ben)] == [(5, ann.nickname)]
    assert own_marks(cat) == []
    files = unzipped(teacher, class_)
    row = summary(files)[ben.nickname]
    assert (row["Partner"], row["Total out of 10"]) == (ann.nickname, "5")
    assert read_design(files[row["File"]]).design.settings.target == 30

    hand_in(request.getfixturevalue(reviser), 40)
    assert (standing(ann).total, standing(ben).total) == (5, 5)
    assert [one.standing.total for one in own_marks(ben)] == [5]
    assert gradebook(teacher, class_.id).to_mark(first) == 1


def test_the_teacher_hands_in_a_file_for_an_earlier_assignment(
    teacher, class_, ann, outsider, first, standing
):
    move_on(teacher, class_)
    on_screen = designs.current_design(ann)
    opened = read_design(write_design(pig(target=70, players=5), "json"))
    go = hand_ins.hand_in_file(teacher, ann.id, first, opened)
    assert hand_ins.hand_in_file(teacher, ann.id, first, opened) == go
    version = hand_ins.read_hand_in(teacher, go).version
    assert (version.design.settings.players, version.author_id) == (5, ann.id)
    assert "Target: 70 instead of 50" in version.changes
    assert "frozen" in version.objections[0]
    assert (standing(ann).status, designs.current_design(ann)) == ("To mark", on_screen)
    with pytest.raises(NotAllowedError):
        hand_ins.hand_in_file(teacher, outsider.id, first, opened)


def test_the_gradebook_and_the_zip_hold_every_assignment_as_text(teacher, class_, ann, ben, hand_in, mark):
    go = hand_in(ann, 30)
    mark(go, 4, 0)
    marks.set_comment(teacher, go, '=1+1, "so"\nthere')
    save_version(ann, "Later", target=31)
    move_on(teacher, class_)
    versions.hand_in(ann, save_version(ann, players=4).id)

    with zipfile.ZipFile(io.BytesIO(export.unit_zip(teacher, class_.id))) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    rows = {row["Nickname"]: row for row in csv_rows(files["gradebook.csv"])}
    assert rows[ann.nickname] == {
        "Name": ann.nickname,
        "Nickname": ann.nickname,
        "1. Pig: Status": "Marked",
        "1. Pig: Fair (out of 4)": "4",
        "1. Pig: Clear (out of 6)": "0",
        "1. Pig: Total out of 10": "4",
        "1. Pig: Comment": '\'=1+1, "so"\nthere',
        "2. Pig: Status": "To mark",
        "2. Pig: Comment": "",
    }
    assert rows[ben.nickname]["1. Pig: Total out of 10"] == ""
    stem = ann.nickname.lower().replace(" ", "-")
    one, two = (read_design(files[f"{folder}-pig/{stem}.json"]) for folder in ("01", "02"))
    assert (one.design.settings.target, two.design.settings.players) == (30, 4)
    assert [chapter.why for chapter in one.story if chapter.version] == ["To see"]
    assert all(row["File"] in files for row in csv_rows(files["versions.csv"]))
    assert csv_rows(files["01-pig/marks.csv"])[0]["Fair (out of 4)"] == "4"


def test_the_verdict_the_answers_and_the_tuner_reach_the_queue_and_the_zip(teacher, class_, ann, ben):
    fair = bundled_lessons()["make-pig-fair"]
    asking = fair.steps[0]._replace(questions=("Was it tense?",))
    lessons.set_lesson(
        teacher, class_.id, replace(fair, steps=(asking,), goal=replace(fair.goal, judged=True))
    )
    answers.answer(
        ann, lessons.class_lesson(teacher, class_.id).id, answers.Question("Was it tense?"), "=very"
    )
    tuner_use.note_use(ann)
    versions.hand_in(ann, save_version(ann).id)
    book = gradebook(teacher, class_.id)
    go = book.standings[book.current_id][ann.id].goes[0].id
    move_on(teacher, class_)
    marks.judge_goal(teacher, go, True)

    [evidence] = hand_ins.read_hand_in(teacher, go).evidence
    assert (evidence.answers[0].text, evidence.used_tuner) == ("=very", True)
    files = unzipped(teacher, class_, assignment_id=book.current_id)
    rows = [summary(files)[who.nickname] for who in (ann, ben)]
    assert [(row["Goal reached"], row["Used the tuner"]) for row in rows] == [
        ("yes", "yes"),
        ("not judged", "no"),
    ]
    assert {row["Answer"] for row in csv_rows(files["answers.csv"])} == {"'=very", ""}


def test_marks_go_with_the_student_and_the_class(store, teacher, class_, ann, ben, hand_in, mark):
    def counts():
        with store.reading() as db:
            tables = ("hand_ins", "marks", "criteria")
            return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables]

    for who in (ann, ben):
        mark(hand_in(who, 30), 1, 2)
    roster.remove_student(teacher, ben.id)
    assert counts() == [1, 2, 2]
    classes.delete_class(teacher, class_.id)
    assert counts() == [0, 0, 0]


def test_hand_ins_of_the_first_format_wait_in_the_queue(tmp_path):
    shutil.copyfile(FIXTURE, tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        handed_in = {id for (id,) in db.execute("SELECT id FROM versions WHERE receipt IS NOT NULL")}
    with closing(Store(tmp_path)) as store:
        teacher = new_teacher(store)
        books = [gradebook(teacher, class_.id) for class_ in classes.list_classes(teacher)]
    waiting = [one for book in books for id in book.standings for one in book.queue(id).values()]
    assert {one.goes[-1].version_id for one in waiting if one.status == "To mark"} == handed_in != set()


def test_another_go_at_a_deleted_design_opens_the_work_and_not_a_fresh_copy(teacher, ann, hand_in):
    go = hand_in(ann, 30)
    designs.delete_design(ann, designs.current_design(ann).id)
    assert settings_of(ann).target != 30
    marks.set_returned(teacher, go)
    assert not hand_ins.is_open_for_another_go(ann, go)
    hand_ins.have_another_go(ann, go)
    assert settings_of(ann).target == 30
    assert hand_ins.is_open_for_another_go(ann, go)
