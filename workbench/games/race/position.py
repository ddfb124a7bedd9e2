"""A position of the race, as the solver, the expert and the measures weigh it."""

from workbench.games.cards.codes import CAPTURE, LAND, ROLL, TURN
from workbench.games.compiled import Ints, compiled, widened
from workbench.games.race.track import SWAP, RaceRules, RaceState


@compiled
def standing(rules: RaceRules, state: RaceState, seat: int) -> int:
    total = 0
    for slot in range(rules.tokens):
        total += widened(state.places[seat, slot]) // 2
    return total


@compiled
def traits(rules: RaceRules, state: RaceState, seat: int, found: Ints) -> int:
    for slot in range(rules.tokens):
        found[slot] = state.places[seat, slot]
    return rules.tokens


@compiled
def forget(rules: RaceRules, state: RaceState) -> None:
    has_rolled = state.moment != TURN and (state.moment > 0 or state.option_count > 0)
    if not has_rolled:
        state.steps = 0
    if not (state.moment == ROLL or (has_rolled and rules.reads_dice)):
        state.last_roll = 0
    state.last_roll = rules.same_as[state.last_roll]
    if state.moment not in (LAND, CAPTURE):
        state.moving = 0
    if state.moment != LAND:
        state.landings = state.spent_this_move = 0
    if state.moment != LAND or rules.meeting != SWAP:
        state.began = 0
    state.mover = state.stops = state.jumped = state.victim = state.victim_to = 0
    for stop in range(len(state.trail)):
        state.trail[stop] = 0
