"""The rules of Pig."""

from functools import lru_cache
from typing import Annotated

from workbench.games.codes import DRAWN
from workbench.games.compiled import Ints, Places, compiled, record
from workbench.games.pig.codes import MOST_FACES, MOST_PLAYERS
from workbench.games.pig.settings import PigSettings
from workbench.games.state import NOBODY, Rules, State, begin_turn, finish, new_rules

BANK, AGAIN = 0, 1  # Choices.
RACE, EQUAL_TURNS, ROUNDS = 0, 1, 2  # The `ending` setting.
TARGET, POINTS = 1, 2  # Reasons for a win.
SCORED, BUSTED, BANKED, PUSHED_ON = 1, 2, 3, 4  # Events.
_NEAR_THE_TARGET = 31  # Points. Further away, one score is much like the next.


class PigRules(Rules):
    target: int
    sides: int
    faces: Annotated[Ints, MOST_FACES]
    is_bust_face: Annotated[Ints, MOST_FACES]
    dice: int
    wipe_out: bool
    bust_penalty: int
    safe_rolls: int
    ending: int
    ends_at_target: bool  # Banking the target wins on the spot.


class PigState(State):
    scores: Annotated[Places, MOST_PLAYERS]
    turn_total: int
    good_rolls: int
    last_roll: int  # As an outcome: `faces_shown` reads it.
    last_turn_total: int  # What the turn that just ended banked or lost.


@lru_cache(maxsize=256)
def rules_of(settings: PigSettings) -> PigRules:
    def as_read(outcome: int) -> tuple[int, int]:
        faces = faces_shown(settings, outcome)
        bust_dice = sum(face in settings.bust_faces for face in faces)
        return sum(faces) if settings.safe_rolls or not bust_dice else 0, bust_dice

    last_round, sides = settings.rounds * (settings.ending == "rounds"), len(settings.faces)
    goal = 3 * last_round * settings.dice * sum(settings.faces) // sides or settings.target
    rules = new_rules(PigRules, settings.players, goal, sides**settings.dice, as_read)
    for name in ("target", "dice", "wipe_out", "bust_penalty", "safe_rolls"):
        setattr(rules, name, getattr(settings, name))
    rules.ending = {"race": RACE, "equal-turns": EQUAL_TURNS, "rounds": ROUNDS}[settings.ending]
    rules.last_round, rules.sides, rules.ends_at_target = last_round, sides, settings.ends_at_target
    rules.faces[:sides] = settings.faces
    rules.is_bust_face[:sides] = [face in settings.bust_faces for face in settings.faces]
    return rules


def start(settings: PigSettings) -> PigState:
    state = record(PigState)
    state.scores[: settings.players] = [seat * settings.head_start for seat in range(settings.players)]
    begin_turn(state, 0)
    return state


def faces_shown(settings: PigSettings, outcome: int) -> list[int]:
    """An outcome has a digit for each die, in base `sides`."""
    sides = len(settings.faces)
    return [settings.faces[outcome // sides**die % sides] for die in range(settings.dice)]


@compiled
def read_dice(rules: PigRules, outcome: int) -> tuple[int, int]:
    """The sum of the dice, and how many of them show a bust face."""
    points = bust_dice = 0
    for _ in range(rules.dice - 1):
        outcome, side = divmod(outcome, rules.sides)
        points += rules.faces[side]
        bust_dice += rules.is_bust_face[side]
    return points + rules.faces[outcome], bust_dice + rules.is_bust_face[outcome]


@compiled
def is_bust(rules: PigRules, good_rolls: int, bust_dice: int) -> bool:
    return bust_dice > 0 and good_rolls >= rules.safe_rolls


@compiled
def score_after_bust(rules: PigRules, score: int, bust_dice: int) -> int:
    if rules.wipe_out and bust_dice == rules.dice:
        return 0
    return max(0, score - rules.bust_penalty)


@compiled
def leader(rules: PigRules, state: PigState) -> tuple[int, int]:
    """The seat with the highest score, or NOBODY if it is shared, and that score."""
    ahead, best = 0, state.scores[0]
    for seat in range(1, rules.seats):
        if state.scores[seat] >= best:
            ahead = NOBODY if state.scores[seat] == best else seat
            best = state.scores[seat]
    return ahead, best


@compiled
def _end_round(rules: PigRules, state: PigState) -> None:
    state.seat = 0
    state.rounds_played += 1
    if rules.ending != RACE:
        ahead, best = leader(rules, state)
        if state.rounds_played == rules.last_round if rules.ending == ROUNDS else best >= rules.target:
            finish(state, DRAWN if ahead == NOBODY else POINTS, ahead)
            return
    begin_turn(state, 0)


@compiled
def _end_turn(rules: PigRules, state: PigState) -> None:
    state.last_turn_total = state.turn_total
    state.turn_total = state.good_rolls = 0
    if rules.ending == RACE and state.scores[state.seat] >= rules.target:
        finish(state, TARGET, state.seat)
    elif state.seat + 1 == rules.seats:
        _end_round(rules, state)
    else:
        begin_turn(state, state.seat + 1)


@compiled
def apply_roll(rules: PigRules, state: PigState, outcome: int) -> None:
    points, bust_dice = read_dice(rules, outcome)
    state.last_roll = outcome
    if is_bust(rules, state.good_rolls, bust_dice):
        state.event = BUSTED
        state.scores[state.seat] = score_after_bust(rules, state.scores[state.seat], bust_dice)
        _end_turn(rules, state)
    else:
        state.event = SCORED
        state.turn_total += points
        state.good_rolls += 1
        state.options[0], state.options[1], state.option_count = BANK, AGAIN, 2


@compiled
def apply_choice(rules: PigRules, state: PigState, choice: int) -> None:
    if choice == BANK:
        state.event = BANKED
        state.scores[state.seat] += state.turn_total
        _end_turn(rules, state)
    else:
        state.event = PUSHED_ON


# For the solver, the expert and the measures


@compiled
def standing(rules: PigRules, state: PigState, seat: int) -> int:
    return int(state.scores[seat])


@compiled
def traits(rules: PigRules, state: PigState, seat: int, found: Ints) -> int:
    found[0] = min(max(rules.target - state.scores[seat], 0), _NEAR_THE_TARGET)
    return int(rules.ending != ROUNDS)


@compiled
def forget(rules: PigRules, state: PigState) -> None:
    state.last_roll = state.last_turn_total = 0
    state.good_rolls = min(state.good_rolls, rules.safe_rolls)
    if rules.ends_at_target:
        state.turn_total = min(state.turn_total, rules.target - state.scores[state.seat])
