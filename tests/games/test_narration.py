import pytest

from workbench.games import GAMES
from workbench.games.codes import ROLL
from workbench.games.dogs_and_pigs import narration as dogs
from workbench.games.dogs_and_pigs.rules import ACCEPT, DOUBLE, PLAY_ON, REFUSE
from workbench.games.dogs_and_pigs.squares import as_list, as_set
from workbench.games.pig import narration as pig
from workbench.games.pig.rules import AGAIN, BANK, apply_roll, rules_of
from workbench.games.state import options_of

NAMES = ("Ada", "Bo")
PIG, DOGS = GAMES["pig"], GAMES["dogs-and-pigs"]


def pig_says(rolls, score=0, then=None, **changes):
    """The sentence for the last of these rolls, given as outcomes, or for the choice after them."""
    settings = PIG.settings.parse({"target": 100, **changes})
    states = PIG.engine.replay(settings, 0, 0, []).repeat(2)
    states[1].scores[0] = score
    for outcome in rolls:
        states[1].option_count = 0  # As after the choice to roll again.
        states[0] = states[1]
        apply_roll(rules_of(settings), states[1], outcome)
    if then is not None:
        states = PIG.engine.replay(settings, 0, 0, [then], states[1])
    return pig.narrate(settings, *states, NAMES)


def test_a_good_roll_tells_the_turn_total():
    assert pig_says([3, 5]) == "Ada rolled 6. Turn total: 10."


def test_banking_tells_the_new_score():
    assert pig_says([3, 5], score=7, then=BANK) == "Ada banked 10, for a score of 17."


def test_choosing_to_roll_again_needs_no_line():
    assert pig_says([3], then=AGAIN) == ""


@pytest.mark.parametrize(
    ("rolls", "changes", "sentence"),
    [
        ([0], {}, "Ada rolled 1. Bust! No points this turn."),
        ([4, 0], {}, "Ada rolled 1. Bust! That cost 5 points."),
        ([4, 0], {"bust_penalty": 50}, "Ada rolled 1. Bust! That cost 5 points and 9 banked points."),
        ([0], {"dice": 2, "wipe_out": True}, "Ada rolled 1 and 1. Bust! That cost 9 banked points."),
        ([0], {"safe_rolls": 1}, "Ada rolled 1. A safe roll cannot bust. Turn total: 1."),
    ],
)
def test_a_bust_face_tells_what_it_cost(rolls, changes, sentence):
    assert pig_says(rolls, score=9, **changes) == sentence


def board(pigs, dogs_on, **changes):
    """A position in which every roll moves 2."""
    settings = DOGS.settings.parse({"moves": [2, 2], "extra_roll": False, "tokens": len(pigs), **changes})
    state = DOGS.engine.start(settings)
    state.tokens[:] = [as_set(pigs), as_set(dogs_on)]
    return settings, state


def dogs_say(position, *actions):
    settings, state = position
    return dogs.narrate(settings, *DOGS.engine.replay(settings, 0, 0, actions, state)[-2:], NAMES)


@pytest.mark.parametrize(
    ("pigs", "dogs_on", "reason"),
    [
        ([12, 1], [26, 27], "land on a boulder"),
        ([8, 10], [26, 27], "land on another pig"),
        ([9, 1], [11, 27], "land on a dog on a safe square"),
        ([6, 1], [8, 27], "land on a dog that is safe in the pigs’ home row"),
        ([26, 1], [19, 20], "go past the end of the path"),
    ],
)
def test_each_kind_of_blocked_move_has_its_reason(pigs, dogs_on, reason):
    assert dogs.blocked_moves(*board(pigs, dogs_on), seat=0, steps=2) == {pigs[0]: reason}


def test_every_token_is_either_an_option_or_has_a_reason():
    settings, checked = DOGS.settings.parse({"first_side": "dogs"}), 0
    state = DOGS.engine.start(settings)
    while not state.ending:
        action = DOGS.engine.bot_action(settings, DOGS.bot("random"), state, 1, 0)
        state = DOGS.engine.replay(settings, 1, 0, [action], state)[1]
        if action == ROLL and state.option_count:
            blocked = dogs.blocked_moves(settings, state, state.seat, state.steps)
            assert sorted([*blocked, *options_of(state)]) == as_list(state.tokens[state.seat])
            checked += len(blocked)
    assert checked > 20


def test_a_roll_that_nothing_can_use_says_why():
    assert dogs_say(board([12], [27]), ROLL).endswith(", but a move of 2 would land on a boulder.")


def test_a_capture_tells_the_stones_and_the_only_free_home():
    assert dogs_say(board([13], [15], capture_value=2), ROLL, 13) == (
        "Ada moved a pig from 13 to 15 and captured a dog, for 2 grey stones. It restarts on square 27."
    )


def test_the_victims_choice_of_home_is_told_in_their_name():
    assert dogs_say(board([1, 13], [15, 20]), ROLL, 13, 26) == "Bo restarted the dog on square 26."


def test_a_capture_tells_what_happens_in_the_bowl():
    assert dogs_say(board([13], [15], stakes=True), ROLL, 13).endswith(
        "The pigs took a counter back. The dogs put a counter in the bowl."
    )


@pytest.mark.parametrize(
    ("choices", "sentence"),
    [
        ([PLAY_ON], ""),
        ([DOUBLE], "Ada offered to double the stakes."),
        ([DOUBLE, ACCEPT], "Bo accepted the double. The cube shows 2."),
        ([DOUBLE, REFUSE], "Bo refused the double."),
    ],
)
def test_a_double_is_told_from_offer_to_answer(choices, sentence):
    assert dogs_say(board([13], [15], stakes=True), ROLL, 13, *choices) == sentence
