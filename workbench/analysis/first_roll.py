"""Whether the very first roll can win the game, found by playing each one through the rules."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from workbench.analysis.plainly import in_100
from workbench.games import game_of
from workbench.games.codes import PLAYING, ROLL
from workbench.games.lab import Flaw
from workbench.games.settings import Settings
from workbench.games.state import options_of
from workbench.words import listed

FIRST_ROLL_WINS = "first-roll-wins"
_MOST_STATES = 3000  # Shared between the rolls: cards that ask or roll the event die can branch without end.


@lru_cache(maxsize=256)
def first_roll_wins(settings: Settings) -> tuple[Flaw, ...]:
    game = game_of(settings)
    rules = game.engine.rules(settings)
    if game.lab.roll_shown(settings, 0) is None:
        return ()
    most = max(4, _MOST_STATES // rules.kinds)
    before = islice(_play_on(settings, game.engine.start(settings)), most)
    if (opening := next(filter(_awaits_a_roll, before), None)) is None:
        return ()
    wins: dict[int | None, list[bool]] = defaultdict(list)  # By roll: of each way that it can turn out.
    chance = 0.0
    for outcome, share in zip(rules.kind_outcomes[: rules.kinds].tolist(), rules.kind_chances, strict=False):
        states = islice(_play_on(settings, _after(settings, opening, ROLL, outcome)), most)
        ends = [state for state in states if state.ending != PLAYING or _awaits_a_roll(state)]
        won = [state.ending > PLAYING and state.winner == opening.seat for state in ends]
        wins[game.lab.roll_shown(settings, outcome)] += won
        chance += share * any(won)
    if rolls := sorted(roll or 0 for roll, won in wins.items() if any(won)):
        verb = "wins" if all(all(wins[roll]) for roll in rolls) else "can win"
        text = f"A first roll of {listed(rolls, 'or')} {verb} the game on the spot."
        advice = "Such a game is over before it begins. Follow that move on the board to see why."
        basis = f"The lab played every first roll. Such a roll opens {in_100(chance)}."
        return (Flaw(FIRST_ROLL_WINS, f"{text} {advice}", basis),)
    return ()


def _awaits_a_roll(state: Any) -> bool:
    return state.ending == PLAYING and not (state.option_count or state.side_roll)


def _after(settings: Settings, state: Any, action: int, outcome: int = 0) -> Any:
    return game_of(settings).engine.replay(settings, 0, 0, [action], state, [outcome])[1]


def _play_on(settings: Settings, state: Any) -> Iterator[Any]:
    """This state and those that choices and the event die lead to, up to the next roll of the dice."""
    waiting = [state]
    while waiting:
        yield (state := waiting.pop())
        if state.ending == PLAYING:
            waiting += [_after(settings, state, option) for option in options_of(state)]
            outcomes = range(0 if state.option_count else state.side_roll)
            waiting += [_after(settings, state, ROLL, outcome) for outcome in outcomes]
