"""Unless a test says otherwise: boulders on 7, 14 and 21, safe squares 11 and 17, and the pigs to roll."""

import pytest

from workbench.games.actions import outcomes
from workbench.games.codes import DRAWN, PLAYING, ROLL
from workbench.games.dogs_and_pigs import DOGS_AND_PIGS, rules
from workbench.games.dogs_and_pigs.rules import ACCEPT, DOUBLE, PLAY_ON, REFUSE
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list, as_set
from workbench.games.state import options_of

PIGS, DOGS = 0, 1
ENGINE = DOGS_AND_PIGS.engine


class Table:
    """A game with dice that we choose. A side with fewer tokens than usual simply lacks the others."""

    def __init__(self, pigs=None, dogs=None, **changes):
        self.settings = DogsAndPigsSettings(**changes)
        self.rules, self.state = rules.rules_of(self.settings), rules.start(self.settings)
        if pigs:
            self.state.tokens[:] = as_set(pigs), as_set(dogs)

    def roll(self, dots):
        assert (self.state.ending, self.options) == (PLAYING, [])
        self.state = ENGINE.replay(self.settings, 0, 0, [ROLL], self.state, [2**dots - 1])[1]
        return self

    def choose(self, *choices):
        for choice in choices:
            self.state = ENGINE.replay(self.settings, 0, 0, [choice], self.state)[1]
        return self

    def having(self, **fields):
        for name, value in fields.items():
            self.state[name] = value
        return self

    def choice_of(self, bot, game=0):
        return ENGINE.bot_action(self.settings, DOGS_AND_PIGS.bot(bot), self.state, 0, game)

    @property
    def options(self):
        return options_of(self.state)

    @property
    def tokens(self):
        return [as_list(side) for side in self.state.tokens]

    @property
    def bowl(self):
        return self.state.bowl.tolist()

    @property
    def outcome(self):
        return self.state.winner, list(DOGS_AND_PIGS.endings)[self.state.ending - 1]


def capture(**changes):
    """A pig has just captured a dog on 12, and the dogs have one free home."""
    return Table([1, 10], [12, 24, 25, 26], **changes).roll(2).choose(10)


# Moving


def test_the_sides_start_on_their_homes():
    assert Table().tokens == [[1, 2, 3, 4], [24, 25, 26, 27]]


def test_seat_1_can_play_the_dogs_who_walk_backwards():
    table = Table(first_side="dogs").roll(2).choose(24)
    assert table.tokens == [[22, 25, 26, 27], [1, 2, 3, 4]]


@pytest.mark.parametrize(("dots", "landing"), [(1, 9), (2, 10), (3, 11), (4, 13)])
def test_a_token_moves_by_the_whole_roll(dots, landing):
    assert Table([8], [27]).roll(dots).choose(8).tokens[PIGS] == [landing]


def test_there_is_one_die_fewer_than_moves():
    table = Table(moves=[4, 1, 2])
    assert outcomes(table.rules, table.state) == 4
    assert table.roll(0).choose(1).tokens[PIGS] == [2, 3, 4, 5]


def test_a_move_of_0_is_no_move():
    table = Table().roll(0)
    assert (table.state.seat, table.options, table.state.rolls) == (DOGS, [], 1)


@pytest.mark.parametrize("action", [ROLL, PLAY_ON, 1, 24, 99])
def test_a_token_that_can_move_must(action):
    with pytest.raises(ValueError, match="not one of the options"):
        Table().roll(1).choose(action)


def test_tokens_and_boulders_are_jumped():
    assert Table([5, 6], [8]).roll(4).choose(5).tokens == [[6, 10], [8]]


@pytest.mark.parametrize(
    ("pigs", "dogs", "movable"),
    [
        pytest.param([1, 26], [15], [1], id="past the end"),
        pytest.param([1, 5], [27], [1], id="boulder"),
        pytest.param([1, 3], [27], [3], id="own token"),
        pytest.param([1, 9], [11], [1], id="opponent on a safe square"),
        pytest.param([1, 10], [3], [10], id="opponent on our home"),
        pytest.param([1, 6], [8], [1], id="opponent anywhere in our home row"),
    ],
)
def test_a_token_cannot_land_there(pigs, dogs, movable):
    assert Table(pigs, dogs).roll(2).options == movable


def test_the_dogs_are_blocked_in_the_same_ways():
    assert Table([17, 22], [2, 16, 19, 24]).roll(0).roll(2).state.event == rules.NO_MOVE


def test_an_empty_safe_square_can_be_landed_on():
    assert Table([9], [27]).roll(2).choose(9).tokens[PIGS] == [11]


def test_a_token_on_the_goal_must_move_if_nothing_else_can():
    assert Table([12, 24], [1]).roll(2).options == [24]


def test_dots_on_every_die_give_another_roll_again_and_again():
    table = Table().roll(4).choose(1).roll(4).choose(3).roll(4).choose(4)
    assert table.state.seat == PIGS
    assert table.roll(1).choose(2).state.seat == DOGS


def test_a_blocked_roll_gives_its_extra_roll_too():
    state = Table([2], [27]).roll(4).state
    assert (state.event, state.seat) == (rules.NO_MOVE, PIGS)


def test_the_extra_roll_can_be_turned_off():
    assert Table(extra_roll=False).roll(4).choose(1).state.seat == DOGS


# Capturing


def test_a_capture_earns_stones_and_one_free_home_needs_no_asking():
    table = capture(capture_value=3)
    assert (table.tokens, table.state.greys.tolist()) == ([[1, 12], [24, 25, 26, 27]], [3, 0])
    assert (table.state.seat, table.state.phase) == (DOGS, rules.ROLLING)


def test_the_victim_picks_among_homes_that_are_free_after_the_move():
    table = Table([1, 24], [15, 25, 27]).roll(1).choose(24)
    assert (table.state.seat, table.options) == (DOGS, [24, 26])
    assert table.choose(26).tokens == [[1, 25], [15, 26, 27]]


def test_with_no_free_home_the_victim_goes_to_the_first_free_square_that_is_no_boulder():
    table = Table([19, 22, 23], [24, 25, 26, 27]).roll(4).choose(19)
    assert table.tokens[DOGS] == [20, 25, 26, 27]


def test_the_extra_roll_outlasts_the_victims_choice():
    assert Table([10], [15]).roll(4).choose(10, 27).state.seat == PIGS


# Ending


def test_all_tokens_on_the_goal_win_the_race():
    assert Table([22, 25, 26, 27], [10]).roll(2).choose(22).outcome == (PIGS, "race")


def test_enough_stones_win_and_the_victim_does_not_restart():
    table = Table([10], [12, 27]).having(greys=[15, 0]).roll(2).choose(10)
    assert (table.outcome, table.tokens[DOGS]) == ((PIGS, "stones"), [27])


def test_one_stone_short_is_no_win():
    assert Table([10], [12, 27]).having(greys=[14, 0]).roll(2).choose(10).state.ending == PLAYING


def test_a_move_that_wins_both_ways_wins_the_race():
    table = Table([22, 25, 26, 27], [24]).having(greys=[15, 0])
    assert table.roll(2).choose(22).outcome == (PIGS, "race")


def test_a_capture_value_of_0_leaves_only_the_race():
    table = capture(capture_value=0, grey_per_white=1, stones_needed=1)
    assert (table.state.ending, table.state.greys.tolist()) == (PLAYING, [0, 0])


def test_it_is_a_draw_when_neither_side_could_move_on_any_roll():
    assert Table([3], [23], moves=[0, 2]).roll(1).choose(3).state.ending == DRAWN


def test_one_side_being_stuck_is_no_draw():
    assert Table([3], [25], moves=[0, 2]).roll(1).choose(3).state.ending == PLAYING


def test_a_game_can_be_drawn_before_its_first_roll():
    assert Table(tokens=1, moves=[0, 1], boulders=[2, 26]).state.ending == DRAWN


# Random boulders


@pytest.mark.parametrize(("dots", "ends"), [(1, (5, 23)), (2, (6, 22)), (3, (7, 21)), (4, (8, 20))])
def test_random_boulders_replace_those_in_the_home_rows(dots, ends):
    state = Table(random_boulders=True, boulders=[7, 9, 13, 19]).roll(dots).state
    assert as_list(state.boulders) == [ends[0], 13, ends[1]]


def test_set_up_rolls_use_four_dice_repeat_without_dots_and_count_for_nothing():
    table = Table(random_boulders=True, moves=[0, 1], stakes=True).roll(0)
    assert outcomes(table.rules, table.state) == 16
    state = table.roll(4).state
    assert (state.phase, state.seat, state.rolls, table.bowl) == (rules.ROLLING, PIGS, 0, [5, 5])


# Stakes


def test_without_stakes_there_is_no_bowl_and_no_cube():
    table = capture(skip_costs=True).roll(0)
    assert (table.bowl, table.options) == ([0, 0], [])


def test_no_dots_add_a_counter_whatever_they_move():
    assert Table(stakes=True, stake=3, moves=[4, 1, 2]).roll(0).bowl == [4, 3]


@pytest.mark.parametrize(("skip_costs", "dots", "counters"), [(False, 2, 5), (True, 2, 6), (True, 0, 6)])
def test_a_blocked_roll_adds_one_counter_with_skip_costs(skip_costs, dots, counters):
    assert Table([5], [27], stakes=True, skip_costs=skip_costs).roll(dots).bowl == [counters, 5]


@pytest.mark.parametrize(("before", "after"), [(5, 4), (0, 0)])
def test_dots_on_every_die_take_a_counter_back_if_there_is_one(before, after):
    assert Table(stakes=True).having(bowl=[before, 5]).roll(4).bowl == [after, 5]


def test_a_capture_takes_one_counter_back_and_costs_the_victim_one():
    assert capture(stakes=True).bowl == [4, 6]


def test_what_the_dice_do_to_the_bowl_comes_first():
    assert Table([2], [27], stakes=True, skip_costs=True).having(bowl=[0, 5]).roll(4).bowl == [1, 5]
    assert Table([10], [12], stakes=True, moves=[2, 1]).having(bowl=[0, 5]).roll(0).choose(10).bowl == [0, 6]


def test_the_loser_pays_its_counters_times_the_cube_the_winning_capture_included():
    table = Table([10], [12], stakes=True).having(greys=[15, 0], cube=4).roll(2).choose(10)
    assert (rules.payout(table.state), table.options) == (6 * 4, [])


def test_the_mover_may_double_once_the_victim_has_restarted():
    table = Table([10], [12], stakes=True).roll(2).choose(10)
    assert table.options == [24, 25, 26, 27]
    assert (table.choose(27).state.seat, table.options) == (PIGS, [PLAY_ON, DOUBLE])


@pytest.mark.parametrize(("square", "options"), [(22, [PLAY_ON, DOUBLE]), (25, []), (8, [])])
def test_only_arriving_on_the_goal_from_outside_allows_a_double(square, options):
    assert Table([8, 22, 25], [15], stakes=True).roll(2).choose(square).options == options


def test_an_accepted_double_turns_the_cube_and_nobody_owns_it():
    table = Table([10, 22], [12, 25, 26, 27], stakes=True).roll(2).choose(10, DOUBLE)
    assert (table.state.seat, table.options) == (DOGS, [ACCEPT, REFUSE])
    assert table.choose(ACCEPT).roll(0).roll(2).choose(22, DOUBLE, ACCEPT).state.cube == 4


def test_a_refused_double_loses_at_the_old_value():
    table = capture(stakes=True).having(cube=2).choose(DOUBLE, REFUSE)
    assert (table.outcome, rules.payout(table.state)) == ((PIGS, "forfeit"), 6 * 2)


def test_there_is_no_double_at_32_or_without_the_cube():
    assert Table([22], [15], stakes=True).having(cube=32).roll(2).choose(22).options == []
    assert capture(stakes=True, doubling_cube=False).options == []


# Bots


def test_random_takes_each_option_equally_often():
    table = Table([1, 8, 15], [27]).roll(1)
    choices = [table.choice_of("random", game) for game in range(1500)]
    assert [choices.count(square) for square in (1, 8, 15)] == pytest.approx([500] * 3, abs=75)


@pytest.mark.parametrize("bot", ["runner", "hunter"])
def test_the_runner_moves_its_most_advanced_token_that_can_move(bot):
    assert Table([1, 8, 12], [27]).roll(2).choice_of(bot) == 8
    assert Table([1], [16, 20, 27]).roll(0).roll(2).choice_of(bot) == 20


@pytest.mark.parametrize("bot", ["runner", "hunter"])
def test_the_runner_restarts_furthest_forward(bot):
    assert Table([10], [12, 24]).roll(2).choose(10).choice_of(bot) == 25


def test_the_hunter_takes_the_victim_that_has_come_furthest():
    assert Table([1, 10, 16, 22], [12, 18]).roll(2).choice_of("hunter") == 10
    assert Table([10, 16], [5, 12, 18, 27]).roll(0).roll(2).choice_of("hunter") == 18


@pytest.mark.parametrize("bot", ["random", "runner", "hunter"])
def test_simple_bots_never_offer_a_double_and_always_accept(bot):
    table = capture(stakes=True)
    assert {table.choice_of(bot, game) for game in range(20)} == {PLAY_ON}
    table.choose(DOUBLE)
    assert {table.choice_of(bot, game) for game in range(20)} == {ACCEPT}


def test_the_expert_takes_a_win():
    assert Table([15, 23], [10, 16]).having(greys=[15, 0]).roll(1).choice_of("expert") == 15


@pytest.mark.parametrize(
    ("pigs", "dogs", "offer", "answer"),
    [
        ([22, 23, 26, 27], [15, 16, 18, 25], DOUBLE, REFUSE),
        ([8, 9, 10, 22], [1, 2, 3, 25], PLAY_ON, ACCEPT),
    ],
)
def test_the_expert_doubles_and_gives_up_only_with_reason(pigs, dogs, offer, answer):
    table = Table(pigs, dogs, stakes=True).roll(2).choose(22)
    assert table.choice_of("expert") == offer
    assert table.choose(DOUBLE).choice_of("expert") == answer
