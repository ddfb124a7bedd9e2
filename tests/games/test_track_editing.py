from itertools import pairwise

import pytest

from workbench.errors import WorkbenchError
from workbench.games.look import PLAIN, Look
from workbench.games.race import editing
from workbench.games.race.layout import cells_of
from workbench.games.race.routes import COURSES, course_of, routes_for
from workbench.games.race.settings import RaceSettings
from workbench.games.race.starters import free_squares, starters

BLANK = RaceSettings()
ROW = [(column, 3) for column in range(2, 14)]
DRAWN = Look(shape="drawn", cells=tuple(ROW))


def race(**settings):
    return RaceSettings.parse(settings)


def trap(*squares):
    return {"name": "Trap", "when": "land", "squares": [*squares], "then": ["hold"]}


def test_mirrored_routes_of_fifteen_are_those_of_ur():
    assert routes_for("mirrored", 2, 15) == (tuple(range(1, 16)), (16, 17, 18, 19, *range(5, 13), 20, 21, 15))


def test_opposite_ways_and_own_places():
    assert routes_for("opposite", 3, 5) == ((2, 3, 4, 5, 6), (5, 4, 3, 2, 1), (2, 3, 4, 5, 6))
    assert routes_for("ring", 2, 7) == ((1, 2, 3, 4, 5, 6, 7), (4, 5, 6, 1, 2, 3, 7))


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("shape", ["snake", "spiral", "ring"])
def test_every_course_is_legal_at_every_length_and_its_squares_join_up(course, shape):
    for length in range(5, 121):
        players = 2 + length % 5
        settings = race(players=players, length=length, routes=routes_for(course, players, length))
        assert course_of(settings.routes) == course
        cells = cells_of(settings, Look(shape=shape))
        assert len(set(cells.values())) == len(settings.squares)
        for seat in range(2 * (course != "ring")):
            path = [cells[square] for square in settings.route(seat)]
            assert {abs(x - a) + abs(y - b) for (x, y), (a, b) in pairwise(path)} == {1}


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("change", [{"players": 6}, {"players": 3}, {"tokens": 7}, {"length": 5}])
def test_routes_and_head_starts_follow_other_changes(course, change):
    before = race(tokens=2, routes=routes_for(course, 2, 30), start_steps=[[0, 2], [7, 9]])
    assert course_of(before.changed(change).routes) == course


def test_head_starts_are_kept_as_far_as_they_fit():
    before = race(players=3, start_steps=[[0], [8], [9]])
    assert before.changed({"players": 4, "tokens": 2}).start_steps == ((0, 0), (8, 0), (9, 0), (0, 0))
    assert before.changed({"length": 8}).start_steps == ((0,), (7,), (6,))
    assert before.changed({"players": 1}).start_steps == ()
    with pytest.raises(WorkbenchError, match="start_steps"):
        before.changed({"start_steps": [[1]]})


def test_a_lane_that_nobody_runs_any_more_takes_its_things_along():
    ur = race(length=15, routes=routes_for("mirrored", 2, 15), safe_squares=[8, 17], cards=[trap(4, 19)])
    alone = ur.changed({"players": 1})
    assert (alone.safe_squares, alone.cards[0].squares) == ((8,), (4,))


def test_shortening_says_what_it_cuts_and_only_the_editor_cuts():
    before = race(jumps=[[3, 20], [4, 25], [20, 2]], safe_squares=[5, 22], cards=[trap(6, 28), trap(20)])
    after, _, losses = editing.with_length(before, PLAIN, "20")
    assert (after.jumps, after.safe_squares, [card.squares for card in after.cards]) == (
        ((3, 20),),
        (5,),
        [(6,)],
    )
    assert losses == [
        "the ladder from 4 to 25",
        "the snake from 20 to 2",
        "safe square 22",
        "the rule “Trap” on square 28",
        "the rule “Trap” on square 20",
    ]
    assert editing.with_length(before, PLAIN, "40").losses == []
    with pytest.raises(WorkbenchError, match="no square 25"):
        before.changed({"length": 20})


def test_a_drawn_path_sets_the_length_and_keeps_its_squares():
    settings, look, losses = editing.with_path(BLANK, PLAIN, ROW)
    assert (settings.length, look, losses) == (12, DRAWN, [])
    opposite = editing.with_course(settings, look, "opposite")
    assert (opposite.settings.length, opposite.look) == (11, DRAWN)
    assert editing.with_length(opposite.settings, look, "7").look.cells == tuple(ROW[:8])
    assert editing.with_course(settings, look, "mirrored").losses == ["your drawn path"]


def test_head_starts_are_given_moved_and_taken_back():
    backwards = race(routes=routes_for("opposite", 2, 30))
    ahead = editing.with_head_start(backwards, 1, 28)
    assert ahead.start_steps == ((0,), (3,))
    assert editing.with_head_start(ahead, 1, 27).start_steps == ((0,), (4,))
    assert editing.with_head_start(ahead, 1, 28) == editing.erased(ahead, PLAIN, 28).settings == backwards


def test_the_eraser_leaves_what_is_locked_and_warns_of_a_rules_last_square():
    before = race(jumps=[[3, 9], [4, 8]], safe_squares=[9], cards=[trap(9)])
    assert editing.erased(before, PLAIN, 9) == (race(jumps=[[4, 8]]), PLAIN, ["the rule “Trap” altogether"])
    partly = editing.erased(before, PLAIN, 9, ["cards", "jumps"])
    assert partly == (before.changed({"safe_squares": []}), PLAIN, [])


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        (lambda: editing.with_jump(BLANK, 30, 2), "is the goal"),
        (lambda: editing.with_jump(race(cards=[trap(4)]), 4, 9), "has a rule"),
        (lambda: editing.with_jump(race(routes=routes_for("mirrored", 2, 30)), 1, 31), "No player passes"),
        (
            lambda: editing.with_jump(race(length=40, jumps=[[n, 39] for n in range(1, 31)]), 33, 2),
            "up to 30",
        ),
        (lambda: editing.with_safe_square(race(jumps=[[4, 9]]), 4, is_safe=True), "ladder from 4 to 9"),
        (lambda: editing.with_head_start(race(start_steps=[[0], [4]]), 0, 4), "Someone else"),
        (lambda: editing.with_length(BLANK, PLAIN, "2.5"), "5 to 120, not “2.5”"),
        (lambda: editing.with_length(race(length=12), DRAWN, "13"), "press Draw"),
        (lambda: editing.with_path(BLANK, PLAIN, ROW[:4]), "yours has 4"),
        (lambda: editing.with_path(BLANK, PLAIN, ROW + ROW[:1]), "cross itself"),
        (lambda: editing.changes_to(BLANK, race(length=9), ["length"]), "fixed: the length"),
    ],
)
def test_what_does_not_fit_is_explained(edit, reason):
    with pytest.raises(WorkbenchError, match=reason):
        edit()


def test_every_starter_can_be_added_on_a_free_square():
    settings = race(dice=2, meeting="swap", ending="coins", jumps=[[15, 14]], safe_squares=[16])
    assert (free_squares(settings)[0], free_squares(settings)[-1]) == (13, 15)
    assert len({card.icon for card in starters(settings)}) == 15
    for card in starters(settings):
        assert settings.changed({"cards": [card]}).cards == (card,)


@pytest.mark.parametrize("course", ["shared", "ring"])
def test_a_ring_of_any_length_closes_and_fits_a_phone(course):
    for length in range(10, 121):
        settings = race(length=length, routes=routes_for(course, 2, length))
        cells = list(cells_of(settings, Look(shape="ring")).values())
        assert len(set(cells)) == length
        assert max(map(max, cells)) < (10 if length <= 84 else 12)
        ring = cells[: length - (course == "ring")]
        gaps = [abs(x - u) + abs(y - v) for (x, y), (u, v) in zip(ring, [*ring[1:], ring[0]], strict=True)]
        assert gaps == [*[1] * (len(ring) - 1), 1 + len(ring) % 2]
