"""A played game in hindsight: each seat's chance after every action, and the moments that mattered."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from math import hypot
from typing import Any, NamedTuple

from workbench.analysis.estimates import STRICT_Z, Estimate, Z, share
from workbench.analysis.plainly import of_100
from workbench.analysis.simulation import EXPERTS, FRESH_DICE, play, preparing
from workbench.analysis.work import Step, Work, during, in_chunks, stages, waiting_for
from workbench.errors import WorkbenchError
from workbench.games.cards.narration import choice_in_words
from workbench.games.codes import PLAYING, ROLL
from workbench.games.engine import Seated
from workbench.games.match import Match
from workbench.games.solver.solution import Solution
from workbench.games.state import options_of

SMALLEST_SLIP = 0.005  # A choice that costs less chance than this is not worth a word.
_ALL_PLAYOUTS = 60_000  # Shared between the positions of a game.
_FEWEST_PLAYOUTS, _MOST_PLAYOUTS = 100, 2000
_SUSPECTS = 5
_SECOND_LOOK = 4000
_CHARTED, _SCREENED = 0.4, 0.7  # The progress shown at the end of each stage.
Chances = tuple[Estimate, ...]  # By seat.


class Moment(NamedTuple):
    action: int  # Its place in the game's actions. It leads from `chances[action]` to the next.
    seat: int
    low: float  # That seat's chance before the roll, or after the choice it made.
    high: float  # After the roll, or after the better choice.
    better: int | None = None  # The better choice.
    text: str = ""


@dataclass(frozen=True)
class Review:
    names: tuple[str, ...]  # By seat.
    chances: tuple[Chances, ...]  # At the start, and after each action.
    exact: bool
    basis: str
    luckiest: Moment | None = None
    costliest: Moment | None = None  # None if no choice was surely a slip.


class _Judge:
    """Gives the chances in a position: from the solver, or else by letting experts play on from there."""

    def __init__(self, match: Match, number: int, solution: Solution | None, experts: Seated) -> None:
        self.match, self.number, self.solution, self.experts = match, number, solution, experts
        self.settings, self.engine = match.settings, match.game.engine
        self.actions, self.states = match.games[number], match.states_of(number)
        self.playouts = min(max(_FEWEST_PLAYOUTS, _ALL_PLAYOUTS // len(self.states)), _MOST_PLAYOUTS)

    def after(self, state: Any, action: int) -> Any:
        return self.engine.replay(self.settings, self.match.seed, self.number, [action], state)[1]

    def options_to_judge(self, state: Any) -> list[int]:
        return [] if self.engine.family.is_side_bet(state) else options_of(state)

    def chances(self, state: Any, second_look: bool = False) -> Work[Chances]:
        position, seats = self.engine.position(self.settings, state), range(self.settings.seats)
        if position.ending != PLAYING:
            yield Step(1, tuple(Estimate.exactly(float(seat == position.winner)) for seat in seats))
        elif self.solution:
            yield Step(1, tuple(map(Estimate.exactly, self.solution.win_chances(position))))
        else:
            yield from self._played_out(position, second_look)

    def _played_out(self, state: Any, second_look: bool) -> Work[Chances]:
        """Never on the match's own dice, which would know what happens next."""
        seats = self.settings.seats
        first, count = (2 * FRESH_DICE, _SECOND_LOOK) if second_look else (FRESH_DICE, self.playouts)

        def winners(games: range) -> list[int]:
            batch = play(self.settings, self.experts, self.match.seed, games, state)
            return list(batch.results["winner"].tolist())

        for progress, won in in_chunks(winners, range(first, first + count)):
            yield Step(progress, tuple(share(won.count(seat), len(won)) for seat in range(seats)))


def review(match: Match, number: int) -> Work[Review]:
    """Game `number` of the match, counting from 0. The chances come first, and then the two moments."""
    if not 0 <= number < len(match.games):
        raise WorkbenchError("That game has not been played yet.")
    if match.settings.seats == 1:
        raise WorkbenchError("A review shows who was likely to win, so it needs two or more players.")
    settings, solver = match.settings, match.game.engine.solver
    solution = solver.on_request(settings) or (yield from waiting_for(solver.unasked(settings)))
    prepared = yield from preparing(settings, EXPERTS * settings.seats)
    judge = _Judge(match, number, solution, prepared.seated)
    names = tuple(match.players[player].name for player in match.seated(number))
    shown = Review(names, (), bool(judge.solution), _basis(judge))
    for state, stage in zip(judge.states, stages(len(judge.states), 0, _CHARTED), strict=True):
        chances = yield from during(judge.chances(state), *stage, shown if shown.chances else None)
        shown = replace(shown, chances=(*shown.chances, chances))
    slips = yield from during(_slips(judge, shown), _CHARTED, _SCREENED, shown)
    for suspects, stage in zip((_gains(judge, shown), slips), stages(2, _SCREENED, 1), strict=True):
        for moment in (yield from during(_confirmed(judge, suspects), *stage, shown))[:1]:
            moment = moment._replace(text=_in_words(judge, moment, names[moment.seat], shown.exact))
            shown = (
                replace(shown, luckiest=moment) if moment.better is None else replace(shown, costliest=moment)
            )
    yield Step(1, shown)


def _gains(judge: _Judge, shown: Review) -> list[Moment]:
    """Every roll, as its roller saw it."""
    rolls = [(at, int(judge.states[at].seat)) for at, action in enumerate(judge.actions) if action == ROLL]
    return [
        Moment(at, seat, shown.chances[at][seat].value, shown.chances[at + 1][seat].value)
        for at, seat in rolls
    ]


def _slips(judge: _Judge, shown: Review) -> Work[list[Moment]]:
    """Every choice, against each option that was not taken."""
    slips = []
    for at, stage in enumerate(stages(len(judge.actions))):
        state, seat = judge.states[at], int(judge.states[at].seat)
        for option in judge.options_to_judge(state):
            if option != judge.actions[at]:
                chances = yield from during(
                    judge.chances(judge.after(state, option)), stage[0], stage[0], None
                )
                slips.append(Moment(at, seat, shown.chances[at + 1][seat].value, chances[seat].value, option))
    yield Step(1, slips)


def _confirmed(judge: _Judge, suspects: list[Moment]) -> Work[list[Moment]]:
    """Those of the largest swings that hold up on fresh dice, largest first. Many will have been noise."""
    largest = sorted(suspects, key=lambda moment: moment.low - moment.high)[:_SUSPECTS]
    confirmed = []
    for moment, stage in zip(largest, stages(len(largest)), strict=True):
        low, high = yield from _second_look(judge, moment, stage)
        if _surely_above(high, low):
            confirmed.append(moment._replace(low=low.value, high=high.value))
    yield Step(1, sorted(confirmed, key=lambda moment: moment.low - moment.high))


def _second_look(
    judge: _Judge, moment: Moment, stage: tuple[float, float]
) -> Generator[Step[Any], None, list[Estimate]]:
    before, after = judge.states[moment.action], judge.states[moment.action + 1]
    states = (before, after) if moment.better is None else (after, judge.after(before, moment.better))
    estimates = []
    for state, half in zip(states, stages(2, *stage), strict=True):
        estimates.append(
            (yield from during(judge.chances(state, second_look=True), *half, None))[moment.seat]
        )
    return estimates


def _surely_above(high: Estimate, low: Estimate) -> bool:
    noise = hypot(high.value - high.low, low.high - low.value) * STRICT_Z / Z
    return high.value - low.value > max(noise, SMALLEST_SLIP)


def _basis(judge: _Judge) -> str:
    if judge.solution:
        return "Exact, if everyone plays perfectly from each position on."
    return (
        f"Estimated: experts played on from each position {judge.playouts:,} times. "
        f"The marked moments were checked with {_SECOND_LOOK:,} more games."
    )


def _chance(chance: float, exact: bool, finely: bool) -> str:
    """'about 62 in 100'. One that is certain, or only 'fewer than' a number, needs no 'about'."""
    number = of_100(chance, finely)
    is_rough = not exact and 0 < chance < 1 and number[0].isdigit()
    return f"{'about ' * is_rough}{number} in 100"


def _in_words(judge: _Judge, moment: Moment, name: str, exact: bool) -> str:
    finely = of_100(moment.low) == of_100(moment.high)
    low, high = (_chance(end, exact, finely) for end in (moment.low, moment.high))
    if moment.better is None:
        return f"Luckiest roll: {name}. The chance of winning went from {low} to {high}."
    state = judge.states[moment.action]
    in_words = choice_in_words if state.moment else judge.match.game.lab.choice_in_words
    made, better = (
        in_words(judge.settings, state, option) for option in (judge.actions[moment.action], moment.better)
    )
    better = better[0].upper() + better[1:]  # A card's name keeps its own capitals.
    return f"Costliest choice: {name}, {made}. That left a chance of {low}. {better} gave {high}."
