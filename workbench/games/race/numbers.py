"""The numbers of the race, as cards read and change them."""

from workbench.games.cards.codes import LEAD, MOST_SQUARES, SQUARE, STEP
from workbench.games.compiled import compiled, compiled_apart, widened
from workbench.games.race import codes
from workbench.games.race.position import standing
from workbench.games.race.rules import head_for
from workbench.games.race.track import (
    CAN_LAND,
    FREE,
    RaceRules,
    RaceState,
    end_of_move,
    front_runner,
    is_taken,
    obstacle,
    put,
    tokens_at,
)


@compiled_apart
def read_number(rules: RaceRules, state: RaceState, number: int, rival: int) -> int:
    if number == STEP:
        return state.moving
    if number == SQUARE:
        return widened(rules.square_at[state.seat, state.moving])
    if number == codes.STEPS:
        return state.steps
    if number == codes.FINISHED:
        return tokens_at(state, state.seat, rules.length)
    if number == codes.RIVAL_STEP:
        return front_runner(rules, state, rival) // 2
    if number == LEAD:
        return standing(rules, state, state.seat) - standing(rules, state, rival)
    return widened(rules.facts_of[state.last_roll, number - codes.ROLL])


@compiled
def _move_rival(rules: RaceRules, state: RaceState, rival: int, aim: int) -> None:
    place, step = front_runner(rules, state, rival), min(max(aim, 0), rules.length - 1)
    if step != place // 2 and not is_taken(rules, state, rival, step):
        put(rules, state, rival, place, 2 * step + FREE)


@compiled
def write_number(rules: RaceRules, state: RaceState, number: int, rival: int, value: int) -> None:
    if number == codes.STEPS:
        state.steps = value
    elif number == codes.RIVAL_STEP:
        _move_rival(rules, state, rival, value)
    elif number == STEP or (0 < value <= MOST_SQUARES and rules.step_on[state.seat, value]):
        aim = value if number == STEP else widened(rules.step_on[state.seat, value])
        can_land = obstacle(rules, state, state.moving, end_of_move(rules, aim)) == CAN_LAND
        if can_land and state.moving < rules.length:
            head_for(rules, state, aim)
