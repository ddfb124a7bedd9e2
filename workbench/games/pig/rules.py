"""The rules of Pig."""

from functools import lru_cache
from typing import Annotated

from workbench.games.codes import DRAWN
from workbench.games.compiled import Ints, compiled, record
from workbench.games.pig.settings import ENDINGS, MOST_FACES, MOST_PLAYERS, PigSettings
from workbench.games.state import NOBODY, State, finish

BANK, AGAIN = 0, 1  # Choices.
BANK_OR_AGAIN = 0b11
RACE, EQUAL_TURNS, ROUNDS = range(len(ENDINGS))  # The `ending` setting.
TARGET, POINTS = 1, 2  # Reasons for a win.
SCORED, BUSTED, BANKED, PUSHED_ON = 1, 2, 3, 4  # Events.


class Rules:
    players: int
    target: int
    sides: int
    faces: Annotated[Ints, MOST_FACES]
    is_bust_face: Annotated[Ints, MOST_FACES]
    dice: int
    outcomes: int
    wipe_out: bool
    bust_penalty: int
    safe_rolls: int
    ending: int
    rounds: int


class PigState(State):
    scores: Annotated[Ints, MOST_PLAYERS]
    turn_total: int
    good_rolls: int
    rounds_played: int
    last_roll: int  # As an outcome: `faces_shown` reads it.
    last_turn_total: int  # What the turn that just ended banked or lost.


@lru_cache(maxsize=256)
def rules_of(settings: PigSettings) -> Rules:
    rules = record(Rules)
    for name in ("players", "target", "dice", "wipe_out", "bust_penalty", "safe_rolls", "rounds"):
        setattr(rules, name, getattr(settings, name))
    rules.ending = list(ENDINGS).index(settings.ending)
    rules.sides = len(settings.faces)
    rules.outcomes = rules.sides**settings.dice
    rules.faces[: rules.sides] = settings.faces
    rules.is_bust_face[: rules.sides] = [face in settings.bust_faces for face in settings.faces]
    return rules


def start(settings: PigSettings) -> PigState:
    state = record(PigState)
    state.scores[: settings.players] = [seat * settings.head_start for seat in range(settings.players)]
    return state


def faces_shown(settings: PigSettings, outcome: int) -> list[int]:
    """An outcome has a digit for each die, in base `sides`."""
    sides = len(settings.faces)
    return [settings.faces[outcome // sides**die % sides] for die in range(settings.dice)]


@compiled
def outcomes(rules: Rules, state: PigState) -> int:
    return rules.outcomes


@compiled
def read_dice(rules: Rules, outcome: int) -> tuple[int, int]:
    """The sum of the dice, and how many of them show a bust face."""
    points = bust_dice = 0
    for _ in range(rules.dice - 1):
        outcome, side = divmod(outcome, rules.sides)
        points += rules.faces[side]
        bust_dice += rules.is_bust_face[side]
    return points + rules.faces[outcome], bust_dice + rules.is_bust_face[outcome]


@compiled
def is_bust(rules: Rules, good_rolls: int, bust_dice: int) -> bool:
    return bust_dice > 0 and good_rolls >= rules.safe_rolls


@compiled
def score_after_bust(rules: Rules, score: int, bust_dice: int) -> int:
    if rules.wipe_out and bust_dice == rules.dice:
        return 0
    return max(0, score - rules.bust_penalty)


@compiled
def leader(rules: Rules, state: PigState) -> tuple[int, int]:
    """The seat with the highest score, or NOBODY if it is shared, and that score."""
    ahead, best = 0, state.scores[0]
    for seat in range(1, rules.players):
        if state.scores[seat] >= best:
            ahead = NOBODY if state.scores[seat] == best else seat
            best = state.scores[seat]
    return ahead, best


@compiled
def _end_round(rules: Rules, state: PigState) -> None:
    state.seat = 0
    state.rounds_played += 1
    if rules.ending != RACE:
        ahead, best = leader(rules, state)
        if state.rounds_played == rules.rounds if rules.ending == ROUNDS else best >= rules.target:
            finish(state, DRAWN if ahead == NOBODY else POINTS, ahead)


@compiled
def _end_turn(rules: Rules, state: PigState) -> None:
    state.last_turn_total = state.turn_total
    state.turn_total = state.good_rolls = state.options = 0
    if rules.ending == RACE and state.scores[state.seat] >= rules.target:
        finish(state, TARGET, state.seat)
    elif state.seat + 1 == rules.players:
        _end_round(rules, state)
    else:
        state.seat += 1


@compiled
def apply_roll(rules: Rules, state: PigState, outcome: int) -> None:
    points, bust_dice = read_dice(rules, outcome)
    state.rolls += 1
    state.last_roll = outcome
    if is_bust(rules, state.good_rolls, bust_dice):
        state.event = BUSTED
        state.scores[state.seat] = score_after_bust(rules, state.scores[state.seat], bust_dice)
        _end_turn(rules, state)
    else:
        state.event = SCORED
        state.turn_total += points
        state.good_rolls += 1
        state.options = BANK_OR_AGAIN


@compiled
def apply_choice(rules: Rules, state: PigState, choice: int) -> None:
    if choice == BANK:
        state.event = BANKED
        state.scores[state.seat] += state.turn_total
        _end_turn(rules, state)
    else:
        state.event = PUSHED_ON
        state.options = 0
