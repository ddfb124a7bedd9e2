import pytest

from workbench.games.codes import DRAWN, PLAYING, ROLL
from workbench.games.pig import PIG, rules
from workbench.games.pig.settings import PigSettings

BANK, AGAIN = "bank", "again"


class Table:
    """A game with dice that we choose. A roll is a face or a tuple of faces, and implies rolling again."""

    def __init__(self, scores=(), **changes):
        self.settings = PigSettings(**changes)
        self.rules, self.state = rules.rules_of(self.settings), rules.start(self.settings)
        self.state.scores[: len(scores)] = scores

    def play(self, *steps):
        for step in steps:
            assert self.state.ending == PLAYING
            if self.state.option_count:
                self._act(rules.BANK if step == BANK else rules.AGAIN)
            if step != BANK:
                faces = list(step) if isinstance(step, tuple) else [step]
                shown = [rules.faces_shown(self.settings, outcome) for outcome in range(self.rules.outcomes)]
                self._act(ROLL, shown.index(faces))
        return self

    def _act(self, action, outcome=0):
        self.state = PIG.engine.replay(self.settings, 0, 0, [action], self.state, [outcome])[1]

    @property
    def scores(self):
        return self.state.scores[: self.settings.players].tolist()

    @property
    def outcome(self):
        return self.state.winner, list(PIG.endings)[self.state.ending - 1]

    def choice_of(self, bot):
        return [BANK, AGAIN][PIG.engine.bot_action(self.settings, PIG.bot(bot), self.state, 0, 0)]


def test_seat_1_starts_and_must_roll():
    table = Table()
    assert (table.state.seat, table.state.option_count) == (0, 0)
    with pytest.raises(ValueError, match="not one of the options"):
        PIG.engine.replay(table.settings, 0, 0, [rules.BANK])


def test_good_rolls_add_up_and_banking_passes_the_turn():
    table = Table().play(3, 4)
    assert (table.state.turn_total, table.scores) == (7, [0, 0])
    table.play(BANK)
    assert (table.state.turn_total, table.scores, table.state.seat) == (0, [7, 0], 1)


def test_a_bust_loses_only_the_turn_total():
    table = Table([5, 0]).play(6, 1)
    assert (table.scores, table.state.seat, table.state.last_turn_total) == ([5, 0], 1, 6)


def test_turns_go_round_the_table():
    table = Table(players=3)
    assert [table.play(1).state.seat for _ in range(4)] == [1, 2, 0, 1]


def test_a_1_scores_when_it_is_not_a_bust_face():
    assert Table(bust_faces=[6]).play(1, BANK, 5, 6).scores == [1, 0]


def test_a_face_of_0_is_a_good_roll():
    state = Table(faces=[0, 1, 2]).play(0).state
    assert (state.seat, state.good_rolls, state.option_count) == (0, 1, 2)


def test_several_dice_score_their_sum_and_any_of_them_busts():
    assert Table(dice=3).play((2, 3, 6), BANK, (6, 1, 6), (1, 5, 5), (4, 4, 1)).scores == [11, 0]


@pytest.mark.parametrize(("roll", "left"), [((1, 1), 0), ((1, 2), 0), ((1, 4), 9)])
def test_wipe_out_needs_a_bust_face_on_every_die(roll, left):
    assert Table([9, 3], dice=2, wipe_out=True, bust_faces=[1, 2]).play(roll).scores == [left, 3]


def test_without_wipe_out_two_bust_faces_are_a_plain_bust():
    assert Table([9, 3], dice=2).play((1, 1)).scores == [9, 3]


def test_the_penalty_never_takes_a_score_below_0():
    assert Table([9, 3], bust_penalty=5).play(1, 1).scores == [4, 0]


def test_safe_rolls_score_bust_faces_and_return_every_turn():
    table = Table(safe_rolls=2).play(1, 1)
    assert (table.state.turn_total, table.state.good_rolls) == (2, 2)
    assert table.play(1, 1, BANK).scores == [0, 1]


def test_a_safe_roll_cannot_wipe_out():
    assert Table([9, 0], dice=2, wipe_out=True, safe_rolls=1).play((1, 1), BANK).scores == [11, 0]


def test_each_seat_starts_one_head_start_ahead_of_the_last():
    assert Table(players=4, head_start=3).scores == [0, 3, 6, 9]


def test_a_race_is_won_only_by_banking():
    assert Table([15, 0]).play(5).state.ending == PLAYING
    assert Table([15, 0]).play(5, 1).scores == [15, 0]
    assert Table([15, 0]).play(5, BANK).outcome == (0, "target")


def test_with_equal_turns_the_last_seat_gets_to_answer():
    assert Table([18, 19], ending="equal-turns").play(2, BANK, 2, BANK).outcome == (1, "points")
    assert Table([18, 19], ending="equal-turns").play(2, BANK, 1).outcome == (0, "points")


def test_with_equal_turns_play_goes_on_while_nobody_has_the_target():
    assert Table([17, 17], ending="equal-turns").play(2, BANK, 1).state.ending == PLAYING


@pytest.mark.parametrize("changes", [{"ending": "equal-turns"}, {"ending": "rounds", "rounds": 1}])
def test_a_shared_highest_score_is_a_draw(changes):
    assert Table([18, 5, 18], players=3, **changes).play(2, BANK, 1, 2, BANK).state.ending == DRAWN


def test_a_tie_for_second_place_is_no_draw():
    assert Table([4, 4, 5], players=3, ending="rounds", rounds=1).play(1, 1, 1).outcome == (2, "points")


def test_rounds_ignore_the_target():
    table = Table(ending="rounds", rounds=2, target=2).play(6, BANK, 2, BANK, 1)
    assert table.state.ending == PLAYING
    assert table.play(5, BANK).outcome == (1, "points")


def test_one_player_can_play_alone():
    assert Table(players=1, target=5).play(1, 3, BANK, 2, BANK).outcome == (0, "target")


def test_hold_banks_at_its_number():
    assert [Table().play(4, last).choice_of("hold:10") for last in (5, 6)] == [AGAIN, BANK]


def test_rolls_counts_safe_rolls_as_good_ones():
    table = Table(safe_rolls=3)
    assert [table.play(1).choice_of("rolls:2") for _ in range(2)] == [AGAIN, BANK]


def test_random_banks_half_the_time():
    table = Table().play(2)
    choices = [
        PIG.engine.bot_action(table.settings, PIG.bot("random"), table.state, 0, n) for n in range(2000)
    ]
    assert choices.count(rules.BANK) == pytest.approx(1000, abs=90)


@pytest.mark.parametrize("bot", ["hold:50", "rolls:9"])
@pytest.mark.parametrize(
    ("ending", "rival", "choice"),
    [("race", 19, BANK), ("equal-turns", 20, BANK), ("equal-turns", 21, AGAIN), ("rounds", 0, AGAIN)],
)
def test_simple_bots_bank_when_that_reaches_the_target_and_leads(bot, ending, rival, choice):
    assert Table([18, rival], ending=ending).play(3).choice_of(bot) == choice


@pytest.mark.parametrize("changes", [{"ending": "equal-turns"}, {"ending": "rounds", "rounds": 1}])
def test_on_the_last_turn_the_expert_rolls_until_it_leads(changes):
    table = Table([40, 0], **changes).play(1, *[6] * 6, 2)
    assert table.choice_of("expert") == AGAIN
    assert table.play(3).choice_of("expert") == BANK


@pytest.mark.parametrize("players", [1, 2, 3])
@pytest.mark.parametrize("ending", ["race", "equal-turns", "rounds"])
def test_the_expert_never_banks_while_a_roll_is_safe(players, ending):
    table = Table(players=players, ending=ending, target=50, safe_rolls=3, bust_faces=[1, 2, 3, 4, 5])
    assert [table.play(6).choice_of("expert") for _ in range(3)] == [AGAIN, AGAIN, BANK]
