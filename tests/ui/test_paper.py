import io
import re
import zipfile
from collections import Counter
from dataclasses import replace
from html import unescape

import pytest

from tests.classroom.helpers import csv_rows, dogs_and_pigs, enrol, pig, save_version, share, tweak
from tests.ui.papers import TAGS, busiest_student, lesson, predict, wordy, work_on
from workbench.analysis.jobs import JobQueue
from workbench.analysis.simulation import EXPERTS, simulate
from workbench.analysis.work import Step, finish
from workbench.classroom import (
    answers,
    classes,
    lessons,
    marks,
    people,
    playtests,
    predictions,
    roster,
    versions,
)
from workbench.classroom.errors import NotAllowedError
from workbench.design import Design
from workbench.errors import WorkbenchError
from workbench.lessons import bundled_lessons
from workbench.ui.boards import board_of
from workbench.ui.designer.paper import contents, lab_results
from workbench.ui.designer.paper.report import report_page
from workbench.ui.designer.paper.report_files import all_reports, own_report, zip_with_reports
from workbench.ui.designer.paper.rule_sheet import rule_sheet
from workbench.ui.teaching.seat_cards import seat_cards

QUEUE = JobQueue()
ADDRESS = "http://127.0.0.1:8501"


@pytest.fixture
def students(teacher, class_):
    return [enrol(teacher.store, class_) for _ in range(3)]


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", " ", html.split("</head>")[-1])).split())


def first_table(html):
    rows = re.findall("<tr>(.*?)</tr>", html.split("</table>")[0])
    return [[words(cell) for cell in re.findall("<t[hd].*?>(.*?)</t[hd]>", row)] for row in rows]


def unzipped(teacher, class_):
    with zipfile.ZipFile(io.BytesIO(zip_with_reports(QUEUE, teacher, class_.id))) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def report_in_zip(teacher, class_, student):
    return words(unzipped(teacher, class_)[f"reports/{student.nickname.lower().replace(' ', '-')}.html"])


@pytest.mark.parametrize("design", [pig(target=50), dogs_and_pigs(stakes=True)])
def test_the_rule_sheet_has_every_rule_and_the_house_rules(design):
    text = words(rule_sheet(design.edited(house_rules="Oink when you win.")))
    rulebook = design.game.rulebook(design.settings)
    assert all(step.text in text for step in rulebook.steps)
    assert rulebook.credit in text
    assert "Oink when you win." in text


def test_a_design_without_a_game_prints_its_text():
    design = Design(
        "Moon race", introduction="Fly.", facts={"Time": "9 min"}, sections={"Turns": "Draw one."}
    )
    assert words(rule_sheet(design)) == "Game design Moon race Time: 9 min Fly. Turns Draw one."


def test_pigs_score_sheet_has_each_seat_its_head_start_and_each_round():
    design = pig(players=3, head_start=4, ending="rounds", rounds=7)
    header, _, start, *rounds = first_table(board_of(design.game).score_sheet(design.settings))
    assert header[1:] == ["Player 1", "Player 2", "Player 3"]
    assert start[1:] == ["0", "4", "8"]
    assert [row[0] for row in rounds] == list("1234567")


@pytest.mark.parametrize("sides", range(2, 21))
def test_an_ordinary_die_stands_in_fairly_for_any_other(sides):
    design = pig(faces=(1, *range(11, 10 + sides)))
    _, *rows = first_table(board_of(design.game).stand_ins(design.settings))
    throws = Counter(cell for row in rows for cell in row[1:])
    assert throws.total() == 6 ** (1 if sides <= 6 else 2)
    assert throws.pop("–", 0) < sides
    assert set(throws) == set(map(str, design.settings.faces))
    assert len(set(throws.values())) == 1


@pytest.mark.parametrize(
    ("changes", "circles", "bowl", "cube"),
    [
        ({}, 2 * (8 + 2), False, False),
        ({"capture_value": 0}, 0, False, False),
        ({"stakes": True, "stones_needed": 3}, 2 * (8 + 3), True, True),
        ({"stakes": True, "doubling_cube": False}, 2 * (8 + 2), True, False),
    ],
)
def test_the_score_sheet_has_stones_a_bowl_and_a_cube_only_when_they_count(changes, circles, bowl, cube):
    design = dogs_and_pigs(**changes)
    sheet = board_of(design.game).score_sheet(design.settings)
    assert (sheet.count("<i>"), "bowl" in sheet, "Cube" in sheet) == (circles, bowl, cube)


def test_typed_text_stays_text_in_every_document(teacher):
    who = busiest_student(teacher, TAGS, testers=1)
    for html in (
        rule_sheet(wordy(pig(), TAGS)),
        rule_sheet(Design(TAGS, facts={TAGS: TAGS}, sections={TAGS: TAGS})),
        seat_cards(teacher, who.class_id, ADDRESS),
        own_report(QUEUE, who),
    ):
        assert TAGS[:60] in words(html)
        assert "<script" not in html
        assert all(source.startswith("data:") for source in re.findall('src="(.*?)"', html))
        assert html.count("</title>") == html.count("</style>") == 1


def test_each_seat_card_has_one_students_codes(teacher, class_, students):
    cards = list(map(words, re.findall("<article>.*?</article>", seat_cards(teacher, class_.id, ADDRESS))))
    assert len(cards) == 3
    for student in students:
        (card,) = (card for card in cards if people.seat_code(student) in card)
        assert all(part in card for part in (student.nickname, ADDRESS, class_.code[:3], class_.code[3:]))


def test_only_the_teacher_gets_seat_cards_and_the_classs_reports(class_, students):
    for make in (
        lambda who: seat_cards(who, class_.id, ADDRESS),
        lambda who: all_reports(QUEUE, who, class_.id),
        lambda who: zip_with_reports(QUEUE, who, class_.id),
    ):
        with pytest.raises(NotAllowedError):
            make(students[0])


def test_an_empty_class_has_nothing_to_print(teacher, class_):
    with pytest.raises(WorkbenchError, match="Nobody has joined"):
        seat_cards(teacher, class_.id, ADDRESS)
    with pytest.raises(WorkbenchError, match="Nobody has joined"):
        all_reports(QUEUE, teacher, class_.id)
    assert list(unzipped(teacher, class_)) == ["summary.csv"]


def test_the_zip_has_every_report_and_no_secret(teacher, class_, students):
    tweak(students[0], target=30)
    roster.set_note(teacher, students[0].id, "Sits by the door")
    files = unzipped(teacher, class_)
    assert sum(name.startswith("reports/") for name in files) == 3
    assert files["all-reports.html"].count('class="report"') == 3
    for secret in ("Sits by the door", *map(people.seat_code, students)):
        assert secret not in "".join(files.values())


def test_the_zip_reports_on_the_hand_in_and_ones_own_report_on_the_open_design(teacher, class_, students):
    ann = students[0]
    receipt = versions.hand_in(ann, save_version(ann, "Longer is fairer", target=100).id)
    tweak(ann, target=33)
    handed_in, own = report_in_zip(teacher, class_, ann), words(own_report(QUEUE, ann))
    assert all(part in handed_in for part in (receipt.code, "Longer is fairer", "100 instead of 20"))
    assert "33 instead of 20" in own
    assert receipt.code not in own


def test_the_evidence_has_before_and_after_with_what_it_rests_on(students):
    tweak(students[0], target=100)
    html = own_report(QUEUE, students[0])
    header, *rows = first_table(html)
    assert header == ["What", "Before", "My game"]
    assert rows[:3] == [
        ["Is it fair?", "Not fair", "Not fair"],
        ["Player 1 wins", "62 games in 100", "53 games in 100"],  # Neller and Presser give 53.06%.
        ["Player 2 wins", "38 games in 100", "47 games in 100"],
    ]
    assert ["Length", "40 seconds", "5 minutes"] in rows
    assert re.search(
        r"exact, for perfect play\. Luck moves .* 1 in 100, or [1-3] seconds? \(95%", words(html)
    )
    assert "10,000 games between Expert bots." in words(html)


def test_a_seat_is_not_named_after_a_side_that_sat_elsewhere_before(teacher, class_, students):
    classes.set_design(teacher, class_.id, dogs_and_pigs(), [])
    tweak(students[0], first_side="dogs")
    assert first_table(own_report(QUEUE, students[0]))[2][0] == "Player 1 wins"


def test_a_hand_in_is_compared_with_its_own_start_after_another_design_is_set(teacher, class_, students):
    classes.set_design(teacher, class_.id, pig(target=100), [])
    versions.hand_in(students[0], save_version(students[0], target=20).id)
    classes.set_design(teacher, class_.id, pig(target=40), [])
    assert "Player 1 wins 53 games in 100 62 games in 100" in report_in_zip(teacher, class_, students[0])


def test_the_summary_judges_the_hand_in_by_the_goal_that_it_was_made_for(teacher, class_, students):
    """Player 1 wins 61.6% of Pig to 20. To 100, a head start of 4 for seat 2 makes it about even."""
    ann, ben, _ = students
    finish(simulate(pig().settings, EXPERTS * 2, 10, 1))  # Compiling must not use up the lab's time.
    lessons.set_lesson(teacher, class_.id, lesson())
    for who, target, head_start in ((ann, 20, 0), (ben, 100, 4)):
        lessons.mark_reached(who, predictions.current_work(who).id)
        versions.hand_in(who, save_version(who, target=target, head_start=head_start).id)
    harder = lesson("Last for hours.")
    lessons.revise_lesson(teacher, class_.id, replace(harder, goal=replace(harder.goal, minutes=200)))
    rows = csv_rows(unzipped(teacher, class_)["summary.csv"].encode())
    said = {row["Nickname"]: row["Goal reached"] for row in rows}
    assert (said[ann.nickname], said[ben.nickname]) == ("no", "yes")
    assert "Not met yet. Make Pig fair." in report_in_zip(teacher, class_, ann)


def test_house_rules_leave_the_comparison_in_the_report(teacher, class_, students):
    work_on(students[0], pig(target=100).edited(house_rules="Oink."))
    text = report_in_zip(teacher, class_, students[0])
    assert "instead of 20; House rules added" in text
    assert "Player 1 wins 62 games in 100 53 games in 100" in text


def test_feedback_on_earlier_versions_is_in_and_hidden_feedback_is_out(teacher, class_, students):
    ann, ben, cat = students
    version = share(ann, target=30)
    playtests.give_feedback(ben, version.id, [], "luck", "Add a second die")
    playtests.give_feedback(cat, version.id, [], "luck", "Something unkind")
    playtests.hide_feedback(teacher, playtests.feedback_given(cat)[0].id)
    versions.hand_in(ann, save_version(ann, dice=2).id)
    for text in (report_in_zip(teacher, class_, ann), words(own_report(QUEUE, ann))):
        assert "On version 1: Add a second die" in text
        assert "unkind" not in text
        assert "2 playtests" in text


def test_ones_own_report_hides_figures_until_the_prediction_is_made(teacher, class_, students):
    ann = students[0]
    lessons.set_lesson(teacher, class_.id, lesson())
    tweak(ann, target=100)
    sealed = words(own_report(QUEUE, ann))
    assert "until you have made your prediction" in sealed
    assert not re.search("%|in 100|Met|Not met", sealed)
    assert "53 games in 100" in report_in_zip(teacher, class_, ann)

    predictions.explain(ann, predict(ann, "More turns").id, "Luck evens out")
    text = words(own_report(QUEUE, ann))
    assert all(
        part in text
        for part in (
            "Make Pig fair.",
            "wins 55 games in 100",
            "More turns",
            "Luck evens out",
            "53 games in 100",
        )
    )


def test_a_report_says_whether_this_design_meets_the_goal(teacher, class_, students):
    lessons.set_lesson(teacher, class_.id, lesson())
    tweak(students[0], target=100, head_start=4)
    assert "Goal Met. Make Pig fair." in report_in_zip(teacher, class_, students[0])
    assert "Goal Not met yet. Make Pig fair." in report_in_zip(teacher, class_, students[1])


def test_a_single_designer_gets_a_report_with_lines_to_write_on(teacher):
    html = own_report(QUEUE, people.designer(teacher.store))
    assert "Name:" in words(html)
    assert "Which rule did you change" in words(html)
    assert 'class="ruled"' in html


def test_a_lab_that_never_answers_costs_only_the_figures(students, monkeypatch):
    def endless(*_):
        while True:
            yield Step(0, None)

    monkeypatch.setattr(lab_results, "simulate", endless)
    tweak(students[0], target=30)
    report = contents.own_report(students[0])
    (results,) = lab_results.results_for(JobQueue(), students[0], [report], patience=0.1)
    text = words(report_page(report, results))
    assert "had no time" in text
    assert "30 instead of 20" in text


def test_a_report_tells_the_story_up_to_the_hand_in(teacher, class_, students):
    ann, ben, _ = students
    first = share(ann, "A longer game", target=30)
    assert "The story of this design" not in words(own_report(QUEUE, ann))
    playtests.give_feedback(ben, first.id, [], "luck", "Go on to 40")
    versions.hand_in(ann, save_version(ann, "As they asked", target=40).id)
    save_version(ann, "An afterthought", target=50)
    story = report_in_zip(teacher, class_, ann).partition("The story of this design")[2]
    told = [
        "Version 1",
        "Target: 30 instead of 20",
        "A longer game",
        "Go on to 40",
        "Target: 40 instead of 30",
    ]
    assert sorted(told, key=story.index) == told
    assert "An afterthought" not in story
    assert ben.nickname not in story
    assert "An afterthought" in words(own_report(QUEUE, ann))


def test_a_report_has_the_answers_and_leaves_a_judged_goal_to_the_teacher(teacher, class_, students):
    ann, fair = students[0], bundled_lessons()["make-pig-fair"]
    asking = fair.steps[0]._replace(questions=("Was it tense?",))
    lessons.set_lesson(
        teacher, class_.id, replace(fair, steps=(asking,), goal=replace(fair.goal, judged=True))
    )
    answers.answer(ann, predictions.current_work(ann).id, answers.Question("Was it tense?"), "At the end")
    versions.hand_in(ann, save_version(ann, target=30).id)
    for verdict in ("Your teacher judges this.", "Goal Met."):
        for text in (words(own_report(QUEUE, ann)), report_in_zip(teacher, class_, ann)):
            assert verdict in text
            assert "Was it tense? At the end" in text
        marks.judge_goal(teacher, 1, True)
