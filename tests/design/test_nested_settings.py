import json
import tomllib
from dataclasses import replace

import pytest

from tests.classroom.helpers import released_lesson
from tests.games.track import LADDERS, Track, family, track  # noqa: F401
from workbench.analysis.dials import dials, turned
from workbench.analysis.sweep import axis, plan
from workbench.cli.ranges import varied_values
from workbench.design import FORMS, parse_assignments, read_design, write_design
from workbench.errors import WorkbenchError
from workbench.games.match import Match
from workbench.lessons import read_lesson, write_lesson

pytestmark = pytest.mark.usefixtures("family")

PRIZES = [{"name": 'Zoë’s "cup",\n[\n]', "points": [1, 2]}, {"name": "Egg", "points": [3]}]
NESTED = LADDERS | {"prizes": PRIZES}


def lesson_on(design):
    return replace(released_lesson(), design=design)


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("settings", [NESTED, LADDERS, {"prizes": PRIZES}])
def test_they_come_back_from_every_form_with_their_original(form, settings):
    design, original = track(**settings), track(jumps=[[1, 2]])
    opened = read_design(write_design(design, form, original))
    assert (opened.design, opened.original, opened.notices) == (design, original, ())


def test_a_file_that_uses_a_newer_setting_is_format_2():
    toml = write_design(track(**NESTED), "toml")
    assert "jumps = [[2, 9], [5, 20], [25, 3]]\n" in toml
    assert "[[settings.prizes]]" in toml
    for table in (
        tomllib.loads(toml),
        json.loads(write_design(track(**NESTED), "json"))["tests"]["workbench"],
    ):
        assert table["format"] == 2
        assert {name: table["settings"][name] for name in NESTED} == NESTED


def test_at_its_default_a_newer_setting_is_written_nowhere():
    design = track(target=30)
    texts = [write_design(design, form) for form in FORMS]
    texts += [write_lesson(lesson_on(design)), Match(design.settings, (), 1, 1).to_json()]
    for text in texts:
        assert not any(word in text for word in ("jumps", "prizes", "format = 2", '"format": 2'))
    assert read_design(texts[2]).notices == ()


def test_lessons_and_matches_keep_them():
    lesson = lesson_on(track(**NESTED))
    assert write_lesson(lesson).startswith("format = 2\n")
    assert read_lesson(write_lesson(lesson)) == lesson
    assert Match.from_json(Match(lesson.start, (), 1, 1).to_json()).settings == lesson.start


def test_a_toml_file_that_is_cut_off_above_them_says_so():
    (notice,) = read_design(write_design(track(**NESTED), "toml").partition("# Jumps")[0]).notices
    assert "does not give start_coins, cards, prizes and jumps" in notice


@pytest.mark.parametrize(
    ("jumps", "words"),
    [
        ([[2, 9], [5, 21], [25, 3]], ["Jump 2: 5 to 21 instead of 5 to 20"]),
        ([[5, 20], [25, 3], [7, 8]], ["Jump 1 removed: 2 to 9", "Jump 3 added: 7 to 8"]),
        ([[25, 3], [2, 9], [5, 20]], ["Jump 1 added: 25 to 3", "Jump 3 removed: 25 to 3"]),
    ],
)
def test_changes_are_told_item_by_item(jumps, words):
    before = Track.parse(LADDERS)
    assert [*map(str, before.changed({"jumps": jumps}).changes_from(before))] == words


def test_set_takes_pairs_and_tables():
    typed = parse_assignments(["jumps=[[1, 4]]", 'prizes={name = "Cup", points = 5}'])
    values = Track.parse({}).changed(typed).values()
    assert (values["jumps"], values["prizes"]) == ([[1, 4]], [{"name": "Cup", "points": [5]}])
    assert Track.parse(LADDERS).changed(parse_assignments(["jumps=none"])).jumps == ()


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("prizes=[{name = 'Cup'}, {points = 1}]", r"^Prize 2: Give it a name\.$"),
        ("jumps=[[1, 4], [2, 31]]", r"^Jump 2 must be .* from 1 to 30, not “\[2, 31\]”\.$"),
        ("jumps=7", r"^Jumps \(jumps\) must be a list of up to 5"),
    ],
)
def test_a_refusal_names_the_item(typed, words):
    with pytest.raises(WorkbenchError, match=words):
        Track.parse(parse_assignments([typed]))


def test_the_numbers_inside_can_be_swept_and_turned_together():
    start = Track.parse(LADDERS)
    dial = dials(start)["jumps.2.to"]
    assert (dial.label, dial.now, dial.values) == ("Jump 2: end", 20, tuple(range(1, 31)))
    swept = plan(start, [axis(start, *varied_values("Jumps.2.to=10..12:2"))], ["random"], 10, 1)
    assert [point.settings.jumps[1] for point in swept.points] == [(5, 10), (5, 12)]
    both = turned(start, {"jumps.1.to": 8, "jumps.3.to": 4, "target": 40})
    assert (both.jumps, both.target) == (((2, 8), (5, 20), (25, 4)), 40)
