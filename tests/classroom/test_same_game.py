"""In a family of several games, freezing and predictions are about the one that was set."""

from dataclasses import replace

import pytest

from tests.classroom.helpers import AGAINST_A_BOT, pig, settings_of, share, tweak
from tests.games.track import GOOSE, LADDERS, family, track  # noqa: F401
from workbench.classroom import classes, designs, lessons, matches, roster
from workbench.classroom.errors import RestrictedError
from workbench.classroom.predictions import current_work
from workbench.design import FORMS, bundled_designs, read_design, write_design
from workbench.lessons import bundled_lessons

pytestmark = pytest.mark.usefixtures("family")


@pytest.fixture
def ladders(family, teacher, class_):  # noqa: F811
    """The teacher's own Ladders, with its jumps frozen."""
    design = track(**LADDERS, players=3)
    classes.set_design(teacher, class_.id, design, ["jumps"])
    return design.settings


def test_a_nested_setting_can_be_frozen(ladders, ann):
    with pytest.raises(RestrictedError, match=r"^Your teacher has frozen Jumps\.$"):
        tweak(ann, jumps=[[2, 10]])


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("claimed", [None, LADDERS, GOOSE])
def test_a_download_that_is_edited_retitled_and_uploaded_stays_frozen(ladders, ann, form, claimed):
    edited = track(target=30, players=3, dice=2, jumps=[[1, 29]]).edited(title="Goose")
    designs.open_design(ann, read_design(write_design(edited, form, claimed and track(**claimed))))
    assert (settings_of(ann).jumps, settings_of(ann).dice) == (ladders.jumps, 2)


def test_the_game_that_the_set_design_came_from_is_frozen_too(ladders, ann):
    saved = designs.open_design(ann, track(**LADDERS))
    assert saved.restrictions.frozen_in(saved.design.settings) == {"jumps"}


def test_another_game_stays_free_however_it_is_edited(ladders, teacher, class_, ann):
    designs.open_design(ann, track(**GOOSE))
    saved = tweak(ann, jumps=[[6, 13]])
    assert saved.restrictions.changes(saved.design, saved.original) == ("Jump 1: 6 to 13 instead of 6 to 12",)
    tweak(ann, target=30, players=3, dice=1, safe_rolls=0, prizes=[])
    assert settings_of(ann).jumps == ((6, 13),)
    assert roster.live_table(teacher, class_.id)[0].design.settings.jumps == ((6, 13),)


def test_a_version_of_another_game_is_as_free_as_its_design(ladders, ann, ben):
    designs.open_design(ann, track(**GOOSE))
    version = share(ann, jumps=[[6, 13]], target=30, players=3, dice=1, safe_rolls=0, prizes=[])
    assert (version.objections, version.in_gallery) == ((), True)
    assert matches.start_match(ben, [AGAINST_A_BOT[0]] * 3, version_id=version.id).version_id == version.id


@pytest.mark.parametrize("on_version", [False, True])
def test_a_seat_at_another_game_is_offered_however_it_is_edited(ladders, ann, ben, on_version):
    designs.open_design(ann, track(**GOOSE))
    version = share(ann, jumps=[[6, 13]], target=30, players=3, dice=1, safe_rolls=0, prizes=[])
    version_id = version.id if on_version else None
    offered = matches.start_match(ann, [AGAINST_A_BOT[0]] * 3, offer=[1], version_id=version_id)
    assert [offer.id for offer in matches.open_offers(ben)] == [offered.id]


def test_editing_the_set_design_towards_another_game_does_not_unfreeze(ladders, ann):
    tweak(ann, **{**GOOSE, "players": 2, "jumps": ladders.jumps})
    with pytest.raises(RestrictedError):
        tweak(ann, jumps=GOOSE["jumps"])


def test_a_variant_of_pig_is_still_pig(teacher, class_, ann):
    classes.set_design(teacher, class_.id, pig(), ["target"])
    assert designs.open_design(ann, bundled_designs()["two-dice-pig"]).design.settings.target == 20


def test_predictions_hide_the_lessons_game_and_no_other(teacher, class_, ann):
    lesson = replace(bundled_lessons()["make-pig-fair"], design=track(**LADDERS), predict=True)
    lessons.set_lesson(teacher, class_.id, replace(lesson, open=tuple(lesson.start.fields())))
    assert not current_work(ann).reveals(settings_of(ann))
    assert current_work(ann).reveals(track(**GOOSE).settings)
    tweak(ann, **GOOSE | {"target": 62})
    assert not current_work(ann).reveals(settings_of(ann))
    designs.open_design(ann, track(**GOOSE))
    assert current_work(ann).reveals(tweak(ann, target=62).design.settings)
