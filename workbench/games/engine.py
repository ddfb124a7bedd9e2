"""A family's rules as Python calls them. Play, simulation, solving and search all go through here."""

from collections.abc import Sequence
from dataclasses import fields
from functools import lru_cache
from typing import Any, Generic, NamedTuple

import numpy as np

from workbench.games import hooks, loops
from workbench.games.bots import EXPERT, PERFECT, SEARCHER, Bot
from workbench.games.cards.naming import unnamed
from workbench.games.codes import MOST_ACTIONS, ROLL, SEARCHING, SOLVED
from workbench.games.compiled import Records, entries_for, record, records
from workbench.games.expert.judgement import Judgement
from workbench.games.expert.practice import practise, practising
from workbench.games.expert.search import Room
from workbench.games.family import Family, FamilyState
from workbench.games.seats import Bots
from workbench.games.settings import GameSettings
from workbench.games.solver.listing import branch_out, position_of
from workbench.games.solver.solution import Solution
from workbench.games.solver.solver import Solver
from workbench.games.solver.solving import GeneralSolution
from workbench.games.state import FamilyRules, options_of
from workbench.games.studies import Steps, Studies, done, staged

_NO_TABLE = np.zeros(1, np.uint64), np.zeros(1, np.uint8)
_NO_ROLLS = np.zeros(0, np.int64)
_UNTRAINED = record(Judgement)
_JUDGEMENTS: Studies[Judgement] = Studies(20_000_000, lambda judgement: judgement.weights.nbytes)
_IS_PERFECT = "The expert plays perfectly here: it has worked out the best choice in every position."
_SEARCHES = (
    "The expert is strong but not perfect here: it has practised your rules, and looks ahead through them."
)


class Batch(NamedTuple):
    results: Records  # A Result for each game.
    watch: Any  # The family's Watch, with its counts over all of them.


class Seated(NamedTuple):
    """Bots that are ready to play one design. Threads share it, and never change it."""

    bots: Bots
    solution: GeneralSolution | None = None
    judgement: Judgement = _UNTRAINED


class Engine(Generic[GameSettings, FamilyRules, FamilyState]):
    def __init__(self, name: str, family: Family[GameSettings, FamilyRules, FamilyState]) -> None:
        self.family = family
        names = (part.name for part in fields(family))
        self.own_hooks = {hook: getattr(family, hook) for hook in names if hasattr(hooks, hook)}
        entry = entries_for(name, {getattr(hooks, hook): own for hook, own in self.own_hooks.items()})
        self._replay, self._play_out = entry(loops.replay), entry(loops.play_out)
        self._branch_out, self._practise = entry(branch_out), entry(practise)
        # Callers share the record, and must not change it.
        self.rules = lru_cache(maxsize=256)(family.rules_of)
        self._opening = lru_cache(maxsize=256)(
            lambda settings: self.replay(settings, 0, 0, [], family.start(settings))
        )
        self._bots = lru_cache(maxsize=8)(self._new_bots)  # Up to 2 MB each, and quick to make again.
        self.solver = Solver(family, self._branch_out, self.rules, self._opening)

    def start(self, settings: GameSettings) -> FamilyState:
        state: FamilyState = self._opening(settings).copy()[0]
        return state

    def replay(
        self,
        settings: GameSettings,
        seed: int,
        game: int,
        actions: Sequence[int],
        start: FamilyState | None = None,
        real_rolls: Sequence[int] = (),
    ) -> Records:
        """The state before these actions, and after each. An illegal one is a ValueError.

        `real_rolls` has an outcome for each action, in place of the game's own dice.
        """
        states = self._states(settings, start, len(actions) + 1)
        outcomes = np.array(real_rolls, np.int64) if real_rolls else _NO_ROLLS
        self._replay(self.rules(settings), seed, game, outcomes, np.array(actions, np.int64), states)
        return states

    def position(self, settings: GameSettings, state: FamilyState) -> FamilyState:
        """All of a state that bears on who wins, once any side bet has been passed and forced moves made."""
        rules = np.array([self.rules(settings)])[0]
        rules.is_mirrored = False
        found: FamilyState = position_of(self._branch_out, rules, np.array([state])).positions[0]
        if found.option_count and self.family.is_side_bet(found):
            return self.position(settings, self.replay(settings, 0, 0, options_of(found)[:1], found)[1])
        return found

    def seating(self, settings: GameSettings, seats: tuple[Bot, ...], in_turn: bool = True) -> Steps[Seated]:
        """Gets the bots ready, which may take solving the design or practising it."""
        named, own = {bot.strategy for bot in seats}, self.family.own_expert
        codes, solution, judgement = {**self.family.strategies, SEARCHER: SEARCHING}, None, _UNTRAINED
        if PERFECT in named:
            solution = yield from self.solver.insisting(settings, in_turn)
            codes[PERFECT] = SOLVED if isinstance(solution, GeneralSolution) else codes[EXPERT]
        if EXPERT in named:
            unasked = yield from staged(self.solver.unasked(settings, in_turn), 0, 0.5)
            if isinstance(unasked, GeneralSolution):
                solution, codes[EXPERT] = unasked, SOLVED
            elif not (unasked or own.description(settings)):
                codes[EXPERT] = SEARCHING
        strategies = tuple(codes[bot.strategy] for bot in seats)
        if SEARCHING in strategies:
            studying = _JUDGEMENTS.studying(unnamed(settings), lambda: self._practising(settings), in_turn)
            judgement = yield from staged(studying, 0.5, 1)
        bots = self._bots(settings, strategies, tuple(bot.number for bot in seats))
        return Seated(bots, solution if isinstance(solution, GeneralSolution) else None, judgement)

    def describe_expert(self, settings: GameSettings) -> str:
        """A sentence on which kind of expert plays this design."""
        solution = done(self.solver.unasked(settings, in_turn=False))
        return self.expert_given(settings, solution)

    def expert_given(self, settings: GameSettings, solution: Solution | None) -> str:
        return _IS_PERFECT if solution else self.family.own_expert.description(settings) or _SEARCHES

    def bot_action(self, settings: GameSettings, bot: Bot, state: FamilyState, seed: int, game: int) -> int:
        """What this bot does next: the same as it would in that game of a simulation."""
        if not state.option_count:
            return ROLL
        one_action = self.play(settings, (bot,) * settings.seats, seed, range(game, game + 1), state, 1)
        return int(one_action.watch.last_choice)

    def play(
        self,
        settings: GameSettings,
        seats: tuple[Bot, ...] | Seated,
        seed: int,
        games: range,
        start: FamilyState | None = None,
        most_actions: int = MOST_ACTIONS,
    ) -> Batch:
        """Lets bots play these games of the seed, from the beginning or from a given state."""
        seated = seats if isinstance(seats, Seated) else done(self.seating(settings, seats, in_turn=False))
        results, watch = records(self.family.result, len(games)), record(self.family.watch)
        rules, states = self.rules(settings), self._states(settings, start, 2)
        experts = self._experts(seated, states, self.family.turns_ahead(settings))
        job = loops.Job(seated.bots, experts, states, seed, games.start, most_actions, watch, results)
        self._play_out(rules, job)
        return Batch(results, watch)

    def warm_up(self, settings: GameSettings) -> None:
        """Compiles all that this family needs, or loads it from the cache, so that nobody waits later."""
        self.play(settings, (Bot(EXPERT),) * settings.seats, 0, range(1))
        self.solver.warm_up(settings)
        next(self._practising(settings))

    def _practising(self, settings: GameSettings) -> Steps[Judgement]:
        return practising(self._practise, self.rules(settings), self._states(settings, None, 2))

    def _new_bots(
        self, settings: GameSettings, strategies: tuple[int, ...], numbers: tuple[int, ...]
    ) -> Bots:
        bots = record(self.family.own_expert.layout)
        bots.strategies[: settings.seats], bots.numbers[: settings.seats] = strategies, numbers
        self.family.own_expert.prepare(bots, settings)
        return bots

    def _experts(self, seated: Seated, states: Records, turns_ahead: int) -> loops.Experts:
        keys, best = (seated.solution.index.keys, seated.solution.best) if seated.solution else _NO_TABLE
        room = Room.for_states(states, turns_ahead, is_used=seated.judgement is not _UNTRAINED)
        return loops.Experts(keys, best, seated.judgement, room)

    def _states(self, settings: GameSettings, start: FamilyState | None, count: int) -> Records:
        return np.repeat(self._opening(settings) if start is None else np.array([start]), count)
