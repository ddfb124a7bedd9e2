import pytest

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    dogs_and_pigs,
    offer_seat,
    pig,
    save_version,
    settings_of,
    share,
    tweak,
)
from tests.classroom.test_keeping import FIGURES
from workbench.classroom import classes, designs, matches, people, playtests, versions
from workbench.classroom.errors import ConflictError, NotAllowedError, RestrictedError
from workbench.design import bundled_designs, read_design, write_design
from workbench.errors import WorkbenchError


@pytest.fixture
def freeze(teacher, class_):
    """Sets Pig to 20, and gives the way to freeze its settings later."""
    classes.set_design(teacher, class_.id, pig())
    return lambda *names: classes.set_design(teacher, class_.id, pig(), names)


@pytest.fixture
def forbid_stakes(teacher, class_, ann):
    """Ann has a design with stakes open, and this is the way to forbid them later."""
    classes.allow(teacher, class_.id, ["stakes"])
    assert designs.open_design(ann, dogs_and_pigs(stakes=True)).design.settings.stakes
    return lambda: classes.allow(teacher, class_.id, [])


def test_a_frozen_setting_cannot_be_edited_and_the_others_can(freeze, ann):
    freeze("target")
    with pytest.raises(RestrictedError, match="frozen Target at 20"):
        tweak(ann, target=50)
    saved = tweak(ann, dice=2)
    assert saved.restrictions.frozen_in(saved.design.settings) == {"target"}


def test_an_upload_takes_the_frozen_values_and_says_so(freeze, ann):
    freeze("target")
    saved = designs.open_design(ann, read_design(write_design(pig(target=50, dice=2), "md").encode()))
    assert saved.design.settings == saved.original.settings == pig(dice=2).settings
    assert "Your teacher has frozen Target at 20." in saved.notices
    assert designs.dismiss_notices(ann, saved.id).notices == ()


def test_a_setting_that_clashes_with_a_frozen_one_follows_it(freeze, ann):
    freeze("target")
    saved = designs.open_design(ann, pig(target=100, head_start=30, dice=2))
    assert saved.design.settings == pig(dice=2).settings


def test_a_detour_through_another_game_does_not_unfreeze(freeze, ann):
    freeze("target")
    other = designs.open_design(ann, dogs_and_pigs())
    assert other.restrictions.frozen_in(other.design.settings) == set()
    assert designs.save_design(ann, other.id, other.revision, pig(target=50)).design.settings.target == 20


def test_freezing_later_applies_at_once_and_unfreezing_gives_the_value_back(freeze, ann):
    before = tweak(ann, target=50)
    freeze("target")
    assert settings_of(ann).target == 20
    with pytest.raises(ConflictError):
        designs.save_design(ann, before.id, before.revision, pig(target=50, dice=2))
    freeze()
    assert settings_of(ann).target == 50


def test_a_freeze_shows_in_the_pulse_but_does_not_interrupt_those_it_leaves_unchanged(freeze, ann):
    seen, pulse = tweak(ann, dice=2), people.pulse(ann)
    freeze("target")
    assert people.pulse(ann) != pulse
    assert designs.save_design(ann, seen.id, seen.revision, pig(dice=3)).design.settings.dice == 3


def test_undo_reset_and_restore_do_not_unfreeze(freeze, ann):
    designs.open_design(ann, pig(target=40))
    version = save_version(ann, target=50)
    tweak(ann, target=60)
    freeze("target")
    for step_back in (designs.undo, designs.reset_design):
        saved = designs.current_design(ann)
        assert step_back(ann, saved.id, saved.revision).design.settings.target == 20
    assert versions.restore_version(ann, version.id).design.settings.target == 20


def test_a_match_starts_with_the_frozen_values(freeze, ann):
    tweak(ann, target=50)
    freeze("target")
    assert matches.start_match(ann, AGAINST_A_BOT).match.settings.target == 20


def test_a_version_that_breaks_a_later_freeze_stays_a_record_but_out_of_play(freeze, ann, ben):
    version = share(ann, target=50)
    freeze("target")
    assert versions.list_versions(ann)[0].design.settings.target == 50
    assert (playtests.gallery(ben), playtests.deal(ben)) == ([], None)
    for use in (versions.share, versions.hand_in):
        with pytest.raises(RestrictedError):
            use(ann, version.id)
    for who in (ann, ben):
        with pytest.raises(NotAllowedError):
            matches.start_match(who, AGAINST_A_BOT, version_id=version.id)


def test_only_real_settings_can_be_frozen(freeze):
    with pytest.raises(WorkbenchError, match="Did you mean target"):
        freeze("targte")


def test_stakes_cannot_be_switched_on_unless_allowed(ann):
    designs.open_design(ann, dogs_and_pigs())
    with pytest.raises(RestrictedError, match="not allowed"):
        tweak(ann, stakes=True)


def test_an_upload_with_stakes_opens_without_them_and_says_so(ann):
    saved = designs.open_design(ann, read_design(write_design(dogs_and_pigs(stakes=True), "md").encode()))
    assert not saved.design.settings.stakes
    assert "shared-pot" not in write_design(saved.design, "json")
    assert any("Stakes are off" in notice for notice in saved.notices)


def test_no_bundled_design_brings_stakes_into_a_class(ann):
    opened = [designs.open_design(ann, design) for design in bundled_designs().values()]
    assert not any(saved.design.settings.has_stakes for saved in opened)


def test_a_set_design_with_frozen_stakes_still_needs_them_allowed(teacher, class_, ann):
    classes.set_design(teacher, class_.id, dogs_and_pigs(stakes=True), ["stakes"])
    assert not tweak(ann, capture_value=2).design.settings.stakes


def test_the_designer_and_the_teacher_may_use_stakes(designer, teacher):
    for who in (designer, teacher):
        assert designs.open_design(who, dogs_and_pigs(stakes=True)).design.settings.stakes


def test_forbidding_stakes_later_reaches_designs_versions_and_the_gallery(forbid_stakes, ann, ben):
    version = share(ann)
    versions.attach_figures(ann, version.id, FIGURES)
    forbid_stakes()
    assert not settings_of(ann).stakes
    (version,) = versions.list_versions(ann)
    assert (version.design.settings.stakes, version.figures) == (False, None)
    assert playtests.gallery(ben) == []


def test_forbidding_stakes_later_ends_matches_and_offers(forbid_stakes, ann, ben):
    offered = offer_seat(ann)
    matches.take_seat(ben, offered.id)
    offer_seat(ben)
    offer_seat(ann)
    forbid_stakes()
    assert (matches.current_match(ann), matches.list_matches(ann), matches.open_offers(ben)) == (None, [], [])
    with pytest.raises(RestrictedError):
        matches.give_up(ann, offered.id, offered.match.step)
    with pytest.raises(RestrictedError):
        matches.return_to(ann, offered.id)


def test_an_edit_under_a_freeze_keeps_the_value_that_the_freeze_covers(freeze, ann):
    tweak(ann, bust_faces=[1, 2])
    freeze("bust_faces")
    assert tweak(ann, target=60).design.settings.bust_faces == (1,)
    freeze()
    assert (settings_of(ann).target, settings_of(ann).bust_faces) == (60, (1, 2))
