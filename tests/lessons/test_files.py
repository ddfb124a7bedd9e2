import codecs
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from workbench.design import FORMS, DesignFileError, bundled_designs, read_design, write_design
from workbench.lessons import Aim, Draft, LessonStep, bundled_lessons, is_lesson, read_lesson, write_lesson

TEXT = (Path(__file__).parents[1] / "fixtures" / "format-1" / "lesson.toml").read_text(encoding="utf-8")


def refusal(content):
    with pytest.raises(DesignFileError) as refused:
        read_lesson(content)
    return str(refused.value)


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


def test_a_format_1_lesson_opens():
    lesson = read_lesson(TEXT)
    assert (lesson.title, lesson.ages, lesson.predict) == ("Cochon équitable", "13–15", True)
    assert (lesson.design.title, lesson.start.target, lesson.start.bust_faces) == ("Pig to 30", 30, (6,))
    assert lesson.open == ("target", "head_start")
    assert lesson.goal == Aim("Make it fair.", True, False, 2.5, 10, "hold:20", ("random", "rolls:2"))
    assert lesson.steps == (
        LessonStep("Play", "Play a game.", 10, "Count the wins."),
        LessonStep("Test", "Change a rule."),
    )
    assert lesson.answers == ("Give the second seat a “head start”.",)


@pytest.mark.parametrize("lesson", [read_lesson(TEXT), *bundled_lessons().values()])
def test_a_written_lesson_reopens_as_itself(lesson):
    assert read_lesson(write_lesson(lesson)) == lesson


AS_PEOPLE_SAVE = {
    "sign-off below": f"{TEXT}\nThanks\nSent from my phone\n",
    "byte-order mark": codecs.BOM_UTF8 + TEXT.encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "Windows-1252": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "non-breaking spaces": TEXT.replace(" = ", "\xa0=\xa0"),
    "curly quotes": re.sub(r'"([^"\n]*)"', r"“\1”", TEXT),
    "a greeting": f"Hello, here is the lesson.\n\n{TEXT}",
    "letter case": TEXT.replace("[goal]", "[Goal]").replace("title =", "Title =").replace("fair =", "FAIR ="),
    "quoted values": edited("minutes = 10", 'minutes = "10"').replace("= true", '= "yes"'),
    "names in one text": edited('["target", "head_start"]', '"Head start, target"'),
    "one value for a list": edited('["Same rules, same chances."]', '"Same rules, same chances."'),
}


@pytest.mark.parametrize("how", AS_PEOPLE_SAVE)
def test_a_file_as_people_save_it_gives_the_same_lesson(how):
    assert read_lesson(AS_PEOPLE_SAVE[how]) == read_lesson(TEXT)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "PDF"),
        (TEXT + "#" * 2**20, "too large"),
        (edited("format = 1", "format = 3"), "newer workbench"),
        (TEXT.partition("[design]")[0], "needs a game"),
        (TEXT.partition("Make it fair")[0], "broken or cut off"),
        (write_design(bundled_designs()["pig"], "toml"), "not a whole lesson"),
        (edited('"head_start"', '"headstart"'), "Did you mean head_start?"),
        (edited('["target", "head_start"]', "[]"), "at least one setting"),
        (edited("A short lesson.", "x" * 1001), "up to 1,000 characters, not 1,001"),
        (edited("minutes = 2.5", "minutes = 1.000"), "“minutes” must be a number"),
        (edited("minutes = 2.5", "minutes = nan"), "“minutes” must be a number"),
        (edited("both_endings = false", "both_endings = true"), "cannot be asked of the starting design"),
        (edited("target = 30", "players = 1"), "two or more players"),
        (edited('"hold:20"', '"hunter"'), "no bot called “hunter”"),
        (edited('["random", "rolls:2"]', "[]"), "needs other bots as rivals"),
        (re.sub(r"(?s)fair = true.*?\n\n", "", TEXT), "nothing to check"),
        (TEXT + '[[steps]]\ntitle = "a"\ntext = "b"\n' * 11, "up to 12 entries, not 13"),
        (edited('title = "Pig to 30"', 'author = "Me"'), "nothing called “author”"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_file_is_refused_by_cause(content, cause):
    assert cause in refusal(content)


def test_every_problem_is_named_at_once():
    text = edited("predict = true", "predikt = true").replace("target = 30", "target = 0")
    lines = refusal(text.replace('text = "Change a rule."', "").replace("fair = true", "fair = 7")).split(
        "\n"
    )
    causes = ("Target (target) must be", "“fair” must be true", "step 2, “text” is", "Did you mean predict?")
    assert [cause in line for cause, line in zip(causes, lines, strict=True)] == [True] * 4


@pytest.mark.parametrize("form", FORMS)
def test_a_design_that_talks_of_goals_and_steps_is_not_a_lesson(form):
    design = bundled_designs()["pig"].edited(introduction='[goal]\ntitle = "Win"\n[[steps]]')
    assert not is_lesson(write_design(design, form))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.integers(0, len(TEXT)), st.integers(0, 40), st.sampled_from(["", *"[]{}\"'=.,\n0é", "[1]", "{a=1}"])
)
def test_a_damaged_file_gives_a_lesson_that_can_be_stored_or_a_refusal(start, length, insert):
    try:
        lesson = read_lesson(TEXT[:start] + insert + TEXT[start + length :])
    except DesignFileError:
        return
    assert read_lesson(write_lesson(lesson)) == lesson


def test_a_lesson_opened_as_a_design_is_named_as_a_lesson():
    with pytest.raises(DesignFileError, match="a lesson file, not a design"):
        read_design(TEXT)


@pytest.mark.parametrize("name", ["make-pig-fair", "repair-goose"])
def test_a_downloaded_lesson_that_is_cut_after_any_line_is_refused(name):
    lines = write_lesson(bundled_lessons()[name]).splitlines(keepends=True)
    refusals = [refusal("".join(lines[:end])) for end in range(len(lines))]
    assert "looks cut off" in refusals[-1]


def test_a_downloaded_lesson_still_opens_from_an_email():
    lesson = read_lesson(TEXT)
    mail = f"Hello\n\n{write_lesson(lesson)}\nThanks\n".replace("\n", "\r\n").replace("# ", "#\xa0")
    assert read_lesson(mail) == lesson


STEPS_LAST = """title = "A lesson"
open = ["target"]
[design]
game = "pig"
[goal]
text = "Make it fair."
fair = true
[[steps]]
title = "Play"
text = "Play a game."
"""


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (f'{STEPS_LAST}Then ask why\nquestions = ["Why?"]\n', "Then ask why"),
        (f"{STEPS_LAST}questions: Why?\n", "questions: Why?"),
        (f"{STEPS_LAST}Questions: Why?\n", "Questions: Why?"),
        (f"{STEPS_LAST}leads to: play\n", "leads to: play"),
        (f"{STEPS_LAST}minutes 5\n", "minutes 5"),
        (f"Hello\npredict: true\n{STEPS_LAST}", "predict: true"),
    ],
    ids=range(6),
)
def test_a_mistyped_line_is_not_taken_for_a_greeting_or_a_signature(content, line):
    assert f"The line “{line}” cannot be read" in refusal(content)


def test_a_greeting_and_a_signature_may_have_captions():
    mailed = f"Minutes: about 45\nTitle: my lesson\n\n{STEPS_LAST}\nThanks\nAges: 11 to 16\n"
    assert read_lesson(mailed) == read_lesson(STEPS_LAST)


def test_a_signature_may_start_with_a_word_that_is_also_a_key():
    assert read_lesson(f"{STEPS_LAST}Text me if it fails\nTeacher of maths\n") == read_lesson(STEPS_LAST)


@pytest.mark.parametrize(
    ("typed", "questions"),
    [
        ("[\n  “Why?”, “How?”,\n  “When?”\n]", ("Why?", "How?", "When?")),
        ("[“Why?”, “How?”, “When?”]", ("Why?", "How?", "When?")),
        ("[„Why?“, „How?“]", ("Why?", "How?")),
        ('["Is it “fair”, “long”, “dull”?"]', ("Is it “fair”, “long”, “dull”?",)),
        ("[“Is it “fair”, “long”?”, “Why?”]", ("Is it “fair”, “long”?", "Why?")),
        ("[\n  “Is it “fair”, “long”?”,\n]", ("Is it “fair”, “long”?",)),
    ],
)
def test_repairing_curly_quotes_neither_joins_nor_splits_the_items_of_a_list(typed, questions):
    assert read_lesson(f"{STEPS_LAST}teacher = “Ask.”\nquestions = {typed}\n").steps[0].questions == questions


def test_a_question_with_nothing_to_read_is_no_question():
    """Or the lesson would be accepted, and then not open again from the class's copy."""
    assert "the step has none" in refusal(f'{STEPS_LAST}questions = ["\\u0001"]\nleads_to = "answer"\n')


def test_a_design_with_half_a_character_in_its_text_can_start_a_lesson():
    design = replace(bundled_designs()["pig"], title="Pig\ud83d", house_rules="Oink\ud83d")
    stored = Draft(Draft.blank(design).text.encode().decode())
    assert (stored.design.title, stored.design.house_rules) == ("Pig", "Oink")
