import pytest

from workbench.errors import WorkbenchError
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.ui.boards.dogs_and_pigs.editor import Edit, after_edit

STANDARD = DogsAndPigsSettings()


def layout(settings):
    return settings.boulders, settings.safe_squares


@pytest.mark.parametrize(
    ("source", "target", "boulders"), [(7, 8, (8, 14, 21)), (7, None, (14, 21)), (None, 8, (7, 8, 14, 21))]
)
def test_an_edit_moves_removes_or_places_and_counts_once(source, target, boulders):
    edit = Edit("boulders", source, target)
    once = after_edit(STANDARD, edit, ())
    assert layout(once) == layout(after_edit(once, edit, ())) == (boulders, (11, 17))


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (Edit("boulders", 7, 11), "both a boulder and a safe square: 11"),
        (Edit("safe_squares", 11, 5), "random boulder could land on a safe square: 5"),
    ],
)
def test_a_move_that_cannot_be_made_is_refused_whole(edit, reason):
    with pytest.raises(WorkbenchError, match=reason):
        after_edit(STANDARD.changed({"random_boulders": True}), edit, ())


def test_a_locked_setting_is_not_edited():
    assert after_edit(STANDARD, Edit("boulders", 7, 8), ["boulders"]) == STANDARD


def test_ones_own_layout_stays_when_the_tokens_change_if_it_fits():
    own = STANDARD.changed({"boulders": [8, 14], "safe_squares": [12]})
    assert layout(own.changed({"tokens": 2})) == ((8, 14), (12,))
    on_a_home = own.changed({"tokens": 2, "boulders": [3]})
    assert layout(on_a_home.changed({"tokens": 3})) == ((6, 14, 22), (11, 17))


def test_the_standard_layout_follows_the_tokens():
    assert layout(STANDARD.changed({"tokens": 2})) == ((5, 14, 23), (11, 17))
