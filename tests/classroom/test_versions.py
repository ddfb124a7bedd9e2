import pytest

from tests.classroom.helpers import pig, save_version, settings_of, share, tweak
from tests.classroom.test_keeping import FIGURES
from workbench.classroom import classes, designs, limits, versions
from workbench.classroom.errors import ConflictError, LimitError, NotAllowedError
from workbench.design import read_design


def test_a_version_does_not_follow_later_edits(designer):
    version = save_version(designer, "  Longer,\n tenser ", target=50)
    tweak(designer, target=60)
    assert versions.list_versions(designer) == [version]
    assert (version.number, version.why, version.design) == (1, "Longer, tenser", pig(target=50))
    assert version.changes == ("Target: 50 instead of 20",)


def test_a_students_change_is_told_from_the_set_design(teacher, class_, ann):
    classes.set_design(teacher, class_.id, pig(target=100))
    designs.open_design(ann, pig(target=50))
    assert save_version(ann).changes == ("Target: 50 instead of 100",)


def test_a_double_click_saves_one_version(ann):
    assert save_version(ann, target=50) == save_version(ann, target=50)


def test_a_version_is_of_what_the_tab_showed(ann):
    stale = designs.current_design(ann)
    tweak(ann, target=50)
    with pytest.raises(ConflictError):
        versions.save_version(ann, stale.id, stale.revision, "")


def test_restoring_opens_the_version_and_can_be_undone(ann):
    version = save_version(ann, target=50)
    tweak(ann, target=60)
    designs.open_design(ann, pig(dice=2))
    restored = versions.restore_version(ann, version.id)
    assert settings_of(ann) == pig(target=50).settings
    assert designs.undo(ann, restored.id, restored.revision).design.settings.target == 60


def test_a_version_of_a_deleted_design_can_be_restored(ann):
    version = share(ann, target=50)
    designs.delete_design(ann, version.design_id)
    assert versions.restore_version(ann, version.id).design == pig(target=50)


def test_figures_stay_with_their_version(ann, teacher):
    first, second = save_version(ann, target=30), save_version(ann, target=40)
    versions.attach_figures(ann, first.id, FIGURES)
    versions.attach_figures(teacher, second.id, FIGURES.model_copy(update={"minutes": 9}))
    assert [version.figures.minutes for version in versions.list_versions(ann)] == [9, 2.5]


def test_a_design_with_no_game_can_be_handed_in_but_not_shared(ann):
    saved = designs.open_design(ann, read_design(b'{"mechanics": {}, "chosenFeelings": []}'))
    version = versions.save_version(ann, saved.id, saved.revision, "")
    assert versions.hand_in(ann, version.id).version.handed_in
    with pytest.raises(NotAllowedError, match="could not play"):
        versions.share(ann, version.id)


def test_handing_in_twice_gives_one_receipt_which_the_teacher_sees_too(ann, teacher, clock):
    assert versions.get_receipt(ann) is None
    version = save_version(ann)
    receipt = versions.hand_in(ann, version.id)
    assert receipt.handed_at == clock.now
    clock.now += 60
    assert versions.hand_in(ann, version.id) == versions.get_receipt(teacher, ann.id) == receipt


def test_the_latest_hand_in_counts_and_cannot_be_deleted(ann):
    first, second = save_version(ann, target=30), save_version(ann, target=40)
    for version in (first, second):
        versions.hand_in(ann, version.id)
    versions.delete_version(ann, first.id)
    with pytest.raises(NotAllowedError, match="handed this version in"):
        versions.delete_version(ann, second.id)
    assert versions.get_receipt(ann).version.id == second.id


def test_text_that_is_too_long_is_refused_not_cut(ann):
    assert len(save_version(ann, "x" * 500).why) == 500
    with pytest.raises(LimitError, match="up to 500 characters"):
        save_version(ann, "x" * 501)


def test_text_is_kept_as_typed_but_for_what_cannot_be_stored(ann):
    text = "'); DROP TABLE versions; -- <b>é</b> **👩‍🚀**"
    assert save_version(ann, f"\x00{text}\ud800").why == text


@pytest.mark.parametrize(("limit", "make"), [("VERSIONS", save_version), ("SHARED_VERSIONS", share)])
def test_versions_have_limits(ann, monkeypatch, limit, make):
    monkeypatch.setattr(limits, limit, 2)
    make(ann, target=30)
    make(ann, target=40)
    with pytest.raises(LimitError, match="2 versions"):
        make(ann, target=50)


def test_a_deleted_versions_number_is_not_used_again(ann):
    save_version(ann, target=30)
    versions.delete_version(ann, save_version(ann, target=40).id)
    assert save_version(ann, target=50).number == 3
    for version in versions.list_versions(ann):
        versions.delete_version(ann, version.id)
    assert save_version(ann, target=60).number == 4
