import json
from datetime import UTC, datetime

import pytest

from tests.classroom.helpers import pig
from workbench.design import FORMS, read_design, safe_name, write_design
from workbench.design.story import Chapter, Found, Said

STORY = (
    Chapter(version=0, figures=Found(wins=(0.56, 0.44), minutes=0.7, basis="Experts.")),
    Chapter(
        version=1,
        saved=datetime(2026, 3, 2, 9, 30, tzinfo=UTC),
        why='“Bank at 30” ```json # Story: {"x": 1} \\ <b>é</b> 👩‍🚀',
        changes=("Target: 50 instead of 20",),
        testers=Said(count=2, felt={"tense": 2}, decided_by={"mostly luck": 2}, would_change=("No 1s",)),
    ),
    Chapter(changes=("Target: 60 instead of 50",)),
)


def with_story(story):
    state = json.loads(write_design(pig(target=60), "json"))
    state["tests"]["workbench"]["story"] = story
    return read_design(json.dumps(state))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_form_carries_the_story_and_saves_it_again_unchanged(form, line_end):
    text = write_design(pig(target=60), form, pig(), STORY)
    opened = read_design(text.replace("\n", line_end).encode())
    assert (opened.story, opened.notices) == (STORY, ())
    assert opened.design == read_design(write_design(pig(target=60), form)).design
    assert write_design(opened.design, form, opened.original, opened.story) == text


def test_a_story_changes_nothing_else_in_a_file_and_needs_no_new_format():
    told, plain = (write_design(pig(), "md", None, story).partition("```json") for story in (STORY, ()))
    state = json.loads(told[2].removesuffix("```\n"))
    del state["tests"]["workbench"]["story"]
    assert (told[0], state) == (plain[0], json.loads(plain[2].removesuffix("```\n")))
    assert state["tests"]["workbench"]["format"] == 1


@pytest.mark.parametrize(
    "story",
    [
        "Once upon a time",
        [7],
        [{"version": -1}],
        [{"version": 10**30}],
        [{"version": 2}, {"version": 2}],
        [{"version": 1, "saved": "0001-01-01T00:00:00Z"}],
        [{"version": 1, "figures": {"wins": [7], "minutes": 1}}],
    ],
)
def test_a_damaged_story_is_left_out_with_a_notice_and_the_work_opens(story):
    opened = with_story(story)
    assert (opened.design, opened.story) == (pig(target=60), ())
    assert "is damaged" in opened.notices[0]


@pytest.mark.parametrize("form", FORMS)
def test_a_mistyped_key_is_named_and_the_rest_of_the_story_is_kept(form):
    text = write_design(pig(target=60), form, None, STORY)
    opened = read_design(text.replace('"why"', '"wyh"').replace('"basis"', '"base"'))
    assert opened.notices == (
        "We left “base” and “wyh” out of the story of the versions, which has nothing called that.",
    )
    assert opened.story[1:] == (STORY[1].model_copy(update={"why": ""}), STORY[2])


def test_many_unknown_keys_make_one_short_notice():
    (notice,) = with_story([{f"key {number}": 1 for number in range(500)}]).notices
    assert "“key 0”, “key 1”, “key 2” and 497 more out of" in notice


def test_a_very_long_story_keeps_its_end_and_still_opens_in_a_class():
    long = [STORY[1].model_copy(update={"version": number}) for number in range(1, 301)]
    text = write_design(pig(), "md", None, long)
    assert len(text.encode()) < 250_000
    assert text.count("\n") < 5_000
    opened = with_story([chapter.model_dump(mode="json") for chapter in long])
    assert "too long" in opened.notices[0]
    assert opened.story == read_design(text).story == tuple(long[-len(opened.story) :])
    assert len(opened.story) > 100


def test_a_long_title_never_cuts_what_tells_files_apart():
    assert safe_name("x" * 90, "json", "copy 2  version 3") == f"{'x' * 50}-copy-2-version-3.json"


def test_a_design_can_number_on_from_the_highest_version_that_a_file_may_have():
    (highest,) = with_story([{"version": 1_000_000}]).story
    assert Chapter(version=highest.version + 1).version == 1_000_001


def test_a_version_saved_on_a_computer_whose_clock_was_reset_keeps_its_story():
    story = (Chapter(version=1, saved=datetime(1980, 1, 1, tzinfo=UTC)),)
    assert read_design(write_design(pig(), "json", None, story)).story == story


def test_toml_that_has_lost_the_end_of_its_story_says_so():
    cut = write_design(pig(), "toml", None, STORY).rpartition("# Story:")[0]
    assert "may be cut off" in read_design(cut).notices[0]
