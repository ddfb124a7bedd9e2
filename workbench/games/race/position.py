"""A position of the race, as the solver, the expert and the measures weigh it."""

from workbench.games.cards.codes import CAPTURE, LAND, ROLL, TURN
from workbench.games.compiled import Ints, compiled, compiled_apart, widened
from workbench.games.race.track import NO_TOKEN, SEND_BACK, SLOTS, SWAP, RaceRules, RaceState

# Where each run of traits starts. Those below the first are a token's place. _IN_DANGER has its chance of
# capture and _CHASED the rivals behind it, each by how far it has come. _LAST_TOKEN has the rearmost step.
_IN_DANGER, _CHASED, _LAST_TOKEN = 256, 320, 384
_GRADES = 8


@compiled
def standing(rules: RaceRules, state: RaceState, seat: int) -> int:
    total = 0
    for slot in range(SLOTS):
        total += widened(state.places[seat, slot]) // 2
    return total - (SLOTS - rules.tokens) * (NO_TOKEN // 2)


@compiled
def _chasers(rules: RaceRules, state: RaceState, seat: int, step: int) -> tuple[int, float]:
    """How many rival tokens have yet to pass this step, and about the chance that one lands there next."""
    square, count, danger = rules.square_at[seat, step], 0, 0.0
    for rival in range(rules.seats):
        before = 0
        for slot in range(rules.tokens if rival != seat else 0):
            gap = rules.step_on[rival, square] - state.places[rival, slot] // 2
            if gap <= 0:
                break
            count += 1
            danger += rules.chance_of_steps[gap] * (gap != before)
            before = gap
    return count, 0.0 if rules.is_safe[square] else danger


@compiled_apart
def traits(rules: RaceRules, state: RaceState, seat: int, found: Ints) -> int:
    found[0], count = _LAST_TOKEN + state.places[seat, 0] // 2, 1
    for slot in range(rules.tokens):
        found[count], step = state.places[seat, slot], state.places[seat, slot] // 2
        count += 1
        if rules.meeting in (SEND_BACK, SWAP) and 0 < step < rules.length:
            (chasers, danger), stage = _chasers(rules, state, seat, step), 2 * _GRADES * step // rules.length
            found[count] = _CHASED + 2 * _GRADES * min(chasers, 3) + stage
            found[count + 1] = _IN_DANGER + _GRADES * min(int(danger * _GRADES), _GRADES - 1) + stage // 2
            count += 1 + (danger > 0)
    return count


@compiled
def mirror(rules: RaceRules, state: RaceState) -> None:
    for slot in range(SLOTS):
        state.places[0, slot], state.places[1, slot] = state.places[1, slot], state.places[0, slot]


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
