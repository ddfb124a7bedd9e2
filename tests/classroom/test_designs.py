from functools import partial

import pytest

from tests.classroom.helpers import (
    at_once,
    dogs_and_pigs,
    enrol,
    pig,
    retitle,
    save_version,
    settings_of,
    share,
    tweak,
)
from workbench.classroom import classes, designs, limits, versions
from workbench.classroom.errors import ConflictError, LimitError
from workbench.design import Opened, Source, bundled_designs


def undo(who):
    saved = designs.current_design(who)
    return designs.undo(who, saved.id, saved.revision)


def test_someone_new_starts_with_pig(designer):
    saved = designs.current_design(designer)
    assert saved.design == saved.original == bundled_designs()["pig"]
    assert not saved.can_undo


def test_a_new_student_starts_with_the_set_design(store, teacher, class_):
    classes.set_design(teacher, class_.id, pig(target=100))
    assert settings_of(enrol(store, class_)).target == 100


def test_two_tabs_that_arrive_together_share_one_design(designer):
    first, second = at_once(*[partial(designs.current_design, designer)] * 2)
    assert first.id == second.id


@pytest.mark.parametrize("name", bundled_designs())
def test_a_design_comes_back_as_it_went_in(designer, name):
    assert designs.open_design(designer, bundled_designs()[name]).design == bundled_designs()[name]


def test_an_edit_keeps_the_original(designer):
    saved = tweak(designer, target=50)
    assert (saved.design.settings.target, saved.original.settings.target) == (50, 20)


def test_a_stale_tab_cannot_overwrite(designer):
    stale = designs.current_design(designer)
    tweak(designer, target=50)
    for change in (partial(designs.save_design, design=pig(target=60)), designs.undo, designs.reset_design):
        with pytest.raises(ConflictError, match="Nothing was overwritten"):
            change(designer, stale.id, stale.revision)
    assert settings_of(designer).target == 50


def test_of_tabs_that_save_at_once_one_wins_and_the_rest_are_told(designer):
    seen = designs.current_design(designer)
    save = partial(designs.save_design, designer, seen.id, seen.revision)
    results = at_once(*(partial(save, pig(target=target)) for target in range(30, 38)))
    (winner,) = (result for result in results if not isinstance(result, ConflictError))
    assert designs.current_design(designer) == winner


def test_sending_the_same_edit_twice_is_one_edit(designer):
    seen = designs.current_design(designer)
    for _ in range(2):
        designs.save_design(designer, seen.id, seen.revision, pig(target=50))
    assert not undo(designer).can_undo


def test_undo_walks_back_and_stops_at_the_start(designer):
    for target in (30, 40, 50):
        tweak(designer, target=target)
    assert [undo(designer).design.settings.target for _ in range(4)] == [40, 30, 20, 20]


def test_a_reset_can_be_undone(designer):
    saved = tweak(designer, target=50)
    assert designs.reset_design(designer, saved.id, saved.revision).design == saved.original
    assert undo(designer).design.settings.target == 50


def test_undo_keeps_the_latest_steps(designer, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_STEPS", 2)
    for target in (30, 40, 50, 60):
        tweak(designer, target=target)
    assert [undo(designer).design.settings.target for _ in range(3)] == [50, 40, 40]


def test_a_huge_design_still_has_one_step_of_undo(designer, monkeypatch):
    monkeypatch.setattr(limits, "UNDO_HISTORY", 10)
    for target in (30, 40, 50):
        tweak(designer, target=target)
    assert [undo(designer).design.settings.target for _ in range(2)] == [40, 40]


def test_opening_an_untouched_design_again_makes_no_copy(designer):
    for design in (pig(), dogs_and_pigs(), pig(), dogs_and_pigs()):
        designs.open_design(designer, design)
    assert [saved.is_open for saved in designs.list_designs(designer)] == [True, False]


def test_opening_a_design_afresh_keeps_the_edited_one(designer):
    edited = tweak(designer, target=50)
    assert designs.open_design(designer, pig()).design.settings.target == 20
    designs.switch_to(designer, edited.id)
    assert settings_of(designer).target == 50


def test_what_the_reader_said_stays_until_dismissed(designer):
    sources = (Source("target", 20, "First to 20."), Source("bust_faces", (1,), "A 1 busts."))
    opened = Opened(pig(), ("Look!",), sources, pig(target=70).settings)
    designs.open_design(designer, opened)
    saved = designs.current_design(designer)
    assert (saved.notices, saved.sources, saved.prose_settings.target) == (("Look!",), opened.sources, 70)
    after = designs.dismiss_notices(designer, saved.id)
    assert (after.notices, after.sources, after.prose_settings) == ((), (), None)
    assert after.revision == saved.revision


def test_deleting_a_design_keeps_only_versions_that_others_rely_on(ann):
    save_version(ann, "private", target=30)
    share(ann, "shared", target=40)
    versions.hand_in(ann, save_version(ann, "handed in", target=50).id)
    designs.delete_design(ann, designs.current_design(ann).id)
    assert designs.list_designs(ann) == []
    assert [version.why for version in versions.list_versions(ann)] == ["handed in", "shared"]


def test_one_design_too_many_is_refused_and_the_open_one_stays(ann, monkeypatch):
    monkeypatch.setattr(limits, "DESIGNS", 2)
    for target in (30, 40, 30):
        designs.open_design(ann, pig(target=target))
    with pytest.raises(LimitError, match="2 designs"):
        designs.open_design(ann, pig(target=50))
    assert (settings_of(ann).target, len(designs.list_designs(ann))) == (30, 2)


def test_only_students_designs_have_a_size_limit(ann, designer, monkeypatch):
    designs.current_design(ann)
    monkeypatch.setattr(limits, "STUDENT_DESIGN", 10)
    for too_big in (partial(retitle, ann, "Long"), partial(designs.open_design, ann, pig(target=50))):
        with pytest.raises(LimitError, match="10 characters"):
            too_big()
    assert retitle(designer, "Long").design.title == "Long"


def test_setting_a_design_opens_it_and_keeps_earlier_work(teacher, class_, ann):
    tweak(ann, target=50)
    classes.set_design(teacher, class_.id, dogs_and_pigs())
    assert [saved.design for saved in designs.list_designs(ann)] == [dogs_and_pigs(), pig(target=50)]


def test_setting_the_same_design_again_does_not_interrupt(teacher, class_, ann):
    classes.set_design(teacher, class_.id, pig())
    tweak(ann, target=50)
    classes.set_design(teacher, class_.id, pig(), frozen=["dice"])
    assert settings_of(ann).target == 50


def test_a_lessons_game_is_no_copy_of_the_untouched_one_that_a_student_began_with(teacher, class_, ann):
    began_with = designs.current_design(ann)
    classes.set_design(teacher, class_.id, pig(target=50).edited(title=began_with.design.title))
    names = designs.design_names(designs.list_designs(ann))
    assert (names[designs.current_design(ann).id], names[began_with.id]) == ("Pig", "Pig (copy 2)")
