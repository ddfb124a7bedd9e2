"""A file carries the design that it started from."""

import pytest
from hypothesis import given

from tests.design.builder import through_builder
from tests.design.examples import bundled, designs, seeded
from tests.design.test_as_people_save import SAVES
from workbench.design import FORMS, differences, read_design, write_design

START = bundled("pig-to-100")
MINE = bundled("pig-to-100", target=60).edited(title="Zoë’s Pig")
CHANGES = ["Target: 60 instead of 100", "Title: “Zoë’s Pig” instead of “Pig to 100”"]


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("form", FORMS)
def test_a_reopened_download_is_still_compared_with_its_start(form, save):
    opened = read_design(SAVES[save](write_design(MINE, form, START)))
    assert (opened.design, opened.original) == (MINE, START)
    assert differences(opened.original, opened.design) == CHANGES


def test_the_start_survives_boardgamebuilder():
    assert read_design(through_builder(write_design(MINE, "md", START))).original == START


@pytest.mark.parametrize("form", FORMS)
def test_an_unchanged_design_carries_no_start(form):
    assert write_design(START, form, START) == write_design(START, form)
    assert read_design(write_design(START, form)).original is None


@pytest.mark.parametrize("form", FORMS)
def test_a_damaged_start_costs_only_the_comparison(form):
    opened = read_design(write_design(MINE, form, START).replace('":100', '":9999'))
    assert (opened.design, opened.original) == (MINE, None)
    assert "damaged" in opened.notices[0]


@seeded(30)
@given(designs())
def test_any_start_comes_back_whole(start):
    mine = start.edited(title="Mine", sections={"Notes": "", "More": "New."})
    opened = read_design(write_design(mine, "md", start))
    assert (opened.design, opened.original) == (mine, start)


def test_what_is_opened_still_unpacks_into_four():
    design, notices, sources, prose_settings = opened = read_design(write_design(MINE, "md", START))
    assert (design, notices, sources, prose_settings, opened[0]) == (MINE, (), (), None, MINE)
