"""How the race's simple bots choose."""

from workbench.games.codes import RANDOM_BOT
from workbench.games.compiled import compiled, widened
from workbench.games.dice import one_of
from workbench.games.race.track import SEND_BACK, SWAP, RaceRules, RaceState, end_of_move, tokens_on
from workbench.games.seats import Bots

RUNNER, HUNTER = 1, 2


@compiled
def would_capture(rules: RaceRules, state: RaceState, step: int) -> bool:
    """Whether the token on this step would land on a rival and capture it, before any jump or card."""
    end, rivals = end_of_move(rules, step + state.steps), 0
    for seat in range(rules.seats if 0 < end < rules.length and rules.meeting in (SEND_BACK, SWAP) else 0):
        rivals += (
            seat != state.seat
            and tokens_on(rules, state, seat, widened(rules.square_at[state.seat, end])) > 0
        )
    return rivals > 0


@compiled
def choose(rules: RaceRules, bots: Bots, state: RaceState, luck: int) -> int:
    strategy, furthest = bots.strategies[state.seat], state.option_count - 1
    if strategy == RANDOM_BOT:
        return widened(state.options[one_of(state.option_count, luck)])
    for place in range(furthest if strategy == HUNTER else -1, -1, -1):
        if would_capture(rules, state, widened(state.options[place])):
            return widened(state.options[place])
    return widened(state.options[furthest])
