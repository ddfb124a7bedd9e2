"""The expert of Dogs & Pigs. It scores the position after each of its options, and takes the best.

Scores are in rolls: 1 is as good as being one roll nearer to finishing. The weights were tuned by simulation
against `random`, `hunter` and the expert itself, on five boards.
"""

import math
from typing import Annotated

import numpy as np

from workbench.games.compiled import Floats, Ints, compiled
from workbench.games.dogs_and_pigs.codes import MOST_DICE, MOST_SQUARES, SLOTS
from workbench.games.dogs_and_pigs.rolls_left import Races, dot_chances, rolls_to_finish, work_out
from workbench.games.dogs_and_pigs.rules import (
    MOVING,
    DogsAndPigsRules,
    DogsAndPigsState,
    behind,
    first_along_path,
    protected,
    restart_among,
    rules_of,
    with_slot,
)
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_set, how_many, lowest, only

DANGER = 1.25  # For each roll that we can expect to lose to the opponent's next roll.
THREAT = 0.35  # For each that they can expect to lose to ours, if they stay where they are.
AMBUSH = 1.15  # For each time that one of their tokens must still get past one of ours.
GAUNTLET = 1.0  # The same for ours, at the start of the path.
BREAKTHROUGH = 1.7  # How much of that is gone by the end of the path: a token that is out should run.
SAFE_SQUARE = 0.7
ALL_STONES = 18.0  # For the stones that win.
STONES_FADE = 0.72  # That is multiplied by this for each capture still to make.

# What a lead adds to the log-odds of winning, fitted to games between experts.
ODDS_PER_ROLL, ODDS_PER_MEETING, ODDS_PER_STONE_SCORE = 0.17, 2.15, 0.13
DOUBT_PER_MEETING = 3.0
DOUBLING_MARGIN = 0.2  # It doubles when it expects to win this share of the average stake.

_MOST_GREYS = 8 * 12 + 2 * 8  # Eight white stones of twelve greys, and room for two more captures.


class Expert:
    dots: Annotated[Floats, MOST_DICE + 1]  # The chance of each number of dots.
    stones: Annotated[Floats, _MOST_GREYS]  # What so many grey stones are worth.
    whole_way: float  # The rolls that one token needs for it.
    progress: Annotated[Floats, 2, MOST_SQUARES + 1]  # By seat and square: the share of that way behind it.
    ahead: Annotated[Ints, 2, MOST_SQUARES + 1]  # By seat and square: the squares further along the path.
    layouts: Annotated[Ints, SLOTS]  # The sets of boulders that a game can have.
    races: Races


def prepare(expert: Expert, settings: DogsAndPigsSettings) -> None:
    rules, way = rules_of(settings), settings.squares - settings.tokens
    expert.dots[:] = dot_chances(settings)
    expert.whole_way = way / float(expert.dots @ rules.moves)
    if settings.capture_value:
        captures_left = np.ceil((rules.greys_to_win - np.arange(_MOST_GREYS)) / settings.capture_value)
        expert.stones[:] = ALL_STONES * STONES_FADE ** captures_left.clip(0)
    for seat, side in enumerate(settings.sides):
        path = settings.path(side)
        for place, square in enumerate(path, 1):
            expert.progress[seat, square] = max(0, place - settings.tokens) / way
            expert.ahead[seat, square] = as_set(path[place:])
    layouts = [as_set(settings.boulders)]
    if settings.random_boulders:
        layouts = [with_slot(rules, layouts[0], slot) for slot in range(SLOTS)]
    expert.layouts[: len(layouts)] = layouts
    for race in range(2 * len(layouts)):
        work_out(expert.races, race, settings, race % 2, layouts[race // 2])


@compiled
def _race_lead(expert: Expert, state: DogsAndPigsState, seat: int, own: int, opponents: int) -> float:
    """How many rolls fewer than the opponent this seat needs to finish."""
    layout = 0
    while expert.layouts[layout] != state.boulders:
        layout += 1
    theirs = rolls_to_finish(expert.races, 2 * layout + 1 - seat, opponents)
    return theirs - rolls_to_finish(expert.races, 2 * layout + seat, own)


@compiled
def _expected_loss(
    rules: DogsAndPigsRules, expert: Expert, seat: int, own: int, opponents: int, their_greys: int
) -> float:
    """What this seat loses on average if the opponents roll now and take its best token in reach."""
    safe, immune = protected(rules, 1 - seat, own)
    stones = expert.stones[their_greys + rules.capture_value] - expert.stones[their_greys]
    loss = 0.0
    for dots in range(rules.dice + 1):
        # The sides walk opposite ways, so we stand behind an attacker by as far as it must move.
        in_reach = own & ~(safe | immune) & behind(rules, seat, opponents, rules.moves[dots])
        if in_reach:
            progress = expert.progress[seat, first_along_path(rules, 1 - seat, in_reach)]
            loss += expert.dots[dots] * (progress * expert.whole_way + stones)
    return loss


@compiled
def _meetings(
    rules: DogsAndPigsRules, expert: Expert, seat: int, own: int, opponents: int
) -> tuple[int, float]:
    """How often a token that is not yet immune must still pass an opponent, and that sum by its progress."""
    tokens = own & ~protected(rules, 1 - seat, own)[1]
    meetings, by_progress = 0, 0.0
    while tokens:
        square = lowest(tokens)
        tokens &= tokens - 1
        to_pass = how_many(opponents & expert.ahead[seat, square])
        meetings += to_pass
        by_progress += to_pass * expert.progress[seat, square]
    return meetings, by_progress


@compiled
def _score(
    rules: DogsAndPigsRules,
    expert: Expert,
    state: DogsAndPigsState,
    seat: int,
    own: int,
    opponents: int,
    greys: int,
) -> float:
    """How good it is for this seat to have these tokens and stones."""
    other, their_greys = 1 - seat, state.greys[1 - seat]
    meetings, by_progress = _meetings(rules, expert, seat, own, opponents)
    score: float = (
        _race_lead(expert, state, seat, own, opponents)
        + expert.stones[greys]
        - DANGER * _expected_loss(rules, expert, seat, own, opponents, their_greys)
        + THREAT * _expected_loss(rules, expert, other, opponents, own, greys)
        + AMBUSH * _meetings(rules, expert, other, opponents, own)[0]
        - GAUNTLET * meetings
        + BREAKTHROUGH * by_progress
        + SAFE_SQUARE * how_many(own & rules.safe_squares)
    )
    return score


@compiled
def _score_of_option(rules: DogsAndPigsRules, expert: Expert, state: DogsAndPigsState, square: int) -> float:
    """For moving the token on this square, or for restarting there."""
    seat, other = state.seat, 1 - state.seat
    own, opponents, greys = state.tokens[seat] ^ only(square), state.tokens[other], state.greys[seat]
    if state.phase == MOVING:
        landing = only(square + state.steps * rules.direction[seat])
        own |= landing
        if opponents & landing:
            greys += rules.capture_value
            homes = restart_among(rules, other, own | opponents | state.boulders)
            opponents ^= landing | only(first_along_path(rules, seat, homes))
        if own == rules.homes[other] or greys >= rules.greys_to_win:
            return math.inf
    return _score(rules, expert, state, seat, own, opponents, greys)


@compiled
def best_square(rules: DogsAndPigsRules, expert: Expert, state: DogsAndPigsState) -> int:
    best, best_score = int(state.options[0]), -math.inf
    for place in range(state.option_count if state.option_count > 1 else 0):
        square = int(state.options[place])
        score = _score_of_option(rules, expert, state, square)
        if score > best_score:
            best, best_score = square, score
    return best


@compiled
def win_estimate(rules: DogsAndPigsRules, expert: Expert, state: DogsAndPigsState, seat: int) -> float:
    """A rough chance that this seat wins. A lead is surer the fewer tokens must still pass each other."""
    own, opponents, other = state.tokens[seat], state.tokens[1 - seat], 1 - seat
    ours = _meetings(rules, expert, seat, own, opponents)[0]
    theirs = _meetings(rules, expert, other, opponents, own)[0]
    lead = ODDS_PER_ROLL * _race_lead(expert, state, seat, own, opponents) + ODDS_PER_MEETING * (
        theirs - ours
    )
    log_odds = lead / math.sqrt(1 + DOUBT_PER_MEETING * (ours + theirs))
    log_odds += ODDS_PER_STONE_SCORE * (expert.stones[state.greys[seat]] - expert.stones[state.greys[other]])
    return 1 / (1 + math.exp(-log_odds))


@compiled
def _expected_winnings(rules: DogsAndPigsRules, expert: Expert, state: DogsAndPigsState) -> float:
    """In counters, for the seat that must choose, with the cube on 1."""
    chance = win_estimate(rules, expert, state, state.seat)
    return float(chance * state.bowl[1 - state.seat] - (1 - chance) * state.bowl[state.seat])


@compiled
def offers_double(rules: DogsAndPigsRules, expert: Expert, state: DogsAndPigsState) -> bool:
    return bool(
        _expected_winnings(rules, expert, state) > DOUBLING_MARGIN * (state.bowl[0] + state.bowl[1]) / 2
    )


@compiled
def accepts_double(rules: DogsAndPigsRules, expert: Expert, state: DogsAndPigsState) -> bool:
    """Whether playing on for twice as much loses less than paying now."""
    return bool(2 * _expected_winnings(rules, expert, state) >= -state.bowl[state.seat])
