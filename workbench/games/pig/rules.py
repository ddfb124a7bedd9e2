"""The rules of Pig."""

from functools import lru_cache
from typing import Annotated

from workbench.games.cards import codes as moments
from workbench.games.cards.codes import HIGHEST_COUNT
from workbench.games.codes import DRAWN, MOST_OUTCOMES
from workbench.games.compiled import Int16s, Int32s, compiled, record, widened
from workbench.games.number_dice import Roll, all_rolls, cards_left_by, faces_of
from workbench.games.pig import codes
from workbench.games.pig.codes import MOST_PLAYERS
from workbench.games.pig.kept import Kept, as_read, note_what_is_kept
from workbench.games.pig.settings import PigSettings
from workbench.games.state import (
    NOBODY,
    Rules,
    State,
    add_cards,
    begin_turn,
    finish,
    new_rules,
    next_seat,
    open_moment,
)

BANK, AGAIN = 0, 1  # Choices.
RACE, EQUAL_TURNS, ROUNDS = 0, 1, 2  # The `ending` setting.
TARGET, POINTS = 1, 2  # Reasons for a win.
# Events. PUSHED_ON is the choice to roll again, and MUST_ROLL a card's `roll-on`. While a card waits it is 0.
SCORED, BUSTED, BANKED, PUSHED_ON, MUST_ROLL = range(1, 6)
# Places in `dice_facts`.
_SUM, _BUST_DICE, _STREAK, _ROLLS = (
    number - codes.ROLL for number in (codes.ROLL, codes.BUST_DICE, codes.STREAK, codes.ROLLS)
)


class PigRules(Rules):
    target: int
    dice: int
    wipe_out: bool
    bust_penalty: int
    safe_rolls: int
    ending: int
    ends_at_target: bool  # Banking the target wins on the spot.
    kept: Kept
    cards_left_by: Annotated[Int16s, MOST_OUTCOMES]  # By outcome: the set of cards that it does not rule out.
    facts_of: Annotated[Int16s, MOST_OUTCOMES, len(Roll._fields)]  # The first five of `dice_facts`.


class PigState(State):
    scores: Annotated[Int32s, MOST_PLAYERS]
    turn_total: int
    good_rolls: int
    dice_facts: Annotated[Int16s, 8]  # What cards can ask about the turn's rolls, from `codes.ROLL` on.
    last_roll: int  # As an outcome: `faces_shown` reads it.
    last_turn_total: int  # What the turn that just ended banked or lost.


@lru_cache(maxsize=256)
def rules_of(settings: PigSettings) -> PigRules:
    rolls, read = all_rolls(settings.faces, settings.dice, settings.bust_faces), as_read(settings)
    last_round = settings.rounds * (settings.ending == "rounds")
    # Over fixed rounds there is no target, so the goal is three average rolls a turn.
    goal = 3 * last_round * sum(roll.roll for roll in rolls) // len(rolls) or settings.target
    rules = new_rules(PigRules, settings.players, goal, len(rolls), lambda outcome: read(rolls[outcome]))
    for name in ("target", "dice", "wipe_out", "bust_penalty", "safe_rolls"):
        setattr(rules, name, getattr(settings, name))
    rules.ending = {"race": RACE, "equal-turns": EQUAL_TURNS, "rounds": ROUNDS}[settings.ending]
    rules.last_round, rules.ends_at_target = last_round, settings.ends_at_target
    rules.facts_of[: len(rolls)] = rolls
    rules.cards_left_by[: len(rolls)] = cards_left_by(rolls, settings.cards)
    add_cards(rules, settings)
    note_what_is_kept(rules.kept, settings)
    return rules


def start(settings: PigSettings) -> PigState:
    state = record(PigState)
    state.scores[: settings.players] = [seat * settings.head_start for seat in range(settings.players)]
    state.coins[: settings.players] = settings.start_coins
    begin_turn(rules_of(settings), state, 0)
    return state


def faces_shown(settings: PigSettings, outcome: int) -> list[int]:
    return faces_of(settings.faces, settings.dice, outcome)


@compiled
def read_dice(rules: PigRules, outcome: int) -> tuple[int, int]:
    """The sum of the dice, and how many of them show a bust face."""
    return widened(rules.facts_of[outcome, _SUM]), widened(rules.facts_of[outcome, _BUST_DICE])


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
def _first_at_target(rules: PigRules, state: PigState) -> int:
    """The first seat, from the one to act, that has the target. If none has, it is the one to act."""
    seat = state.seat
    for _ in range(rules.seats):
        if state.scores[seat] >= rules.target:
            break
        seat = 0 if seat + 1 == rules.seats else seat + 1
    return seat


@compiled
def _end_turn(rules: PigRules, state: PigState) -> None:
    state.turn_total = state.good_rolls = 0
    state.dice_facts[_STREAK] = state.dice_facts[_ROLLS] = 0
    if rules.ending == RACE:
        winner = state.seat
        if rules.cards.in_play:  # A card can score for a rival.
            winner = _first_at_target(rules, state)
        if state.scores[winner] >= rules.target:
            finish(state, TARGET, winner)
            return
    rounds_played = state.rounds_played
    state.seat = next_seat(rules, state, state.seat)
    if rules.ending != RACE and state.rounds_played > rounds_played:
        ahead, best = leader(rules, state)
        if state.rounds_played == rules.last_round if rules.ending == ROUNDS else best >= rules.target:
            finish(state, DRAWN if ahead == NOBODY else POINTS, ahead)
            return
    begin_turn(rules, state, state.seat)


@compiled
def _ask(state: PigState) -> None:
    state.event = SCORED
    state.options[0], state.options[1], state.option_count = BANK, AGAIN, 2


@compiled
def _bust_stands(rules: PigRules, state: PigState, bust_dice: int) -> None:
    state.event, state.last_turn_total = BUSTED, state.turn_total
    state.scores[state.seat] = score_after_bust(rules, state.scores[state.seat], bust_dice)
    _end_turn(rules, state)


@compiled
def _add_to_score(rules: PigRules, state: PigState) -> None:
    state.event, state.last_turn_total = BANKED, state.turn_total
    state.scores[state.seat] += state.turn_total
    _end_turn(rules, state)


@compiled
def _note_dice(rules: PigRules, state: PigState, outcome: int) -> None:
    """Writes down what cards can ask about this roll."""
    facts = state.dice_facts
    streak = facts[_STREAK] * (facts[_SUM] == rules.facts_of[outcome, _SUM])
    facts[_STREAK], facts[_ROLLS] = min(streak + 1, HIGHEST_COUNT), min(facts[_ROLLS] + 1, HIGHEST_COUNT)
    for fact in range(_STREAK):
        facts[fact] = rules.facts_of[outcome, fact]


@compiled
def apply_roll(rules: PigRules, state: PigState, outcome: int) -> None:
    points, bust_dice = read_dice(rules, outcome)
    state.last_roll, cards = outcome, 0
    if rules.cards.in_play:
        _note_dice(rules, state, outcome)
        cards = rules.cards_left_by[outcome]
    if is_bust(rules, state.good_rolls, bust_dice):
        if cards & rules.cards.at[moments.BUST]:
            open_moment(state, moments.BUST, cards & rules.cards.at[moments.BUST])
        else:
            _bust_stands(rules, state, bust_dice)
    else:
        state.turn_total += points
        state.good_rolls += 1
        if cards & rules.cards.at[moments.ROLL]:
            open_moment(state, moments.ROLL, cards & rules.cards.at[moments.ROLL])
        else:
            _ask(state)


@compiled
def apply_choice(rules: PigRules, state: PigState, choice: int) -> None:
    if choice != BANK:
        state.event = PUSHED_ON
    elif rules.cards.in_play and rules.cards.at[moments.BANK]:
        open_moment(state, moments.BANK, rules.cards.at[moments.BANK])
    else:
        _add_to_score(rules, state)


# For cards


@compiled
def carry_on(rules: PigRules, state: PigState, moment: int, action: int, rival: int) -> None:
    if action in (codes.DO_BUST, codes.DO_BANK):
        onward = moments.BUST if action == codes.DO_BUST else moments.BANK
        open_moment(state, onward, rules.cards.at[onward])
    elif action == codes.ROLL_ON:
        state.event = MUST_ROLL
    elif action == codes.SAVE or moment == moments.ROLL:
        _ask(state)
    elif moment == moments.BUST:
        _bust_stands(rules, state, widened(state.dice_facts[_BUST_DICE]))
    elif moment == moments.BANK:
        _add_to_score(rules, state)
    elif moment == moments.MISSED:
        _end_turn(rules, state)


@compiled
def read_number(rules: PigRules, state: PigState, number: int, rival: int) -> int:
    if number >= codes.ROLL:
        return int(state.dice_facts[number - codes.ROLL])
    if number == codes.TURN_TOTAL:
        return state.turn_total
    if number == codes.TARGET_SCORE:
        return rules.target
    score = state.scores[rival if number == codes.RIVAL_SCORE else state.seat]
    if number == moments.LEAD:
        return int(score - state.scores[rival])
    return int(score + state.turn_total * (number == codes.TOTAL))


@compiled
def write_number(rules: PigRules, state: PigState, number: int, rival: int, value: int) -> None:
    if number == codes.TURN_TOTAL:
        state.turn_total = value
    else:
        state.scores[state.seat if number == codes.SCORE else rival] = value
