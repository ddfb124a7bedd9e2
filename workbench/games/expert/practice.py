"""The expert learns a design by playing it against itself, always on the same dice.

At the start of each turn it compares its judgement with what a search through that turn finds. A position's
lesson is its own surprise plus a fading share of the later ones, as in TD(λ).
"""

import math
from collections.abc import Callable
from typing import Annotated

from workbench.games.actions import branch_chance, branches, follow, keep_position
from workbench.games.codes import PLAYING
from workbench.games.compiled import Floats, Records, compiled, record, records
from workbench.games.dice import BOTS, luck_at, one_of, stream
from workbench.games.expert.judgement import WEIGHTS, Judgement, Signs, chance_from, first_guess, read_signs
from workbench.games.expert.search import Room, best_branch, look_ahead
from workbench.games.state import Rules, State
from workbench.games.studies import Steps

WORK = 2_500_000  # Branches. Counted, never timed, so that every computer trains the same expert.
_STEPS = 8
_SEED = 0x5EED
_MOST_ACTIONS, _MOST_TURNS = 3000, 400  # In one game.
_REMEMBERED = 2048  # Lessons.
FADE = 0.8  # The λ of TD(λ).
RATE = 0.15  # Of learning.
_REVISIONS = 3  # Older lessons that are gone over again for each new one.
_WHIM = 12  # One choice in so many is made at random, to see what else there is.


class Lesson:
    """One position to learn from."""

    signs: Signs
    chance: float  # As judged at the time, and after the game as it should have been judged.
    surprise: float  # What the search found, less that judgement.


class Notebook:
    games: int
    lessons: int
    squared_errors: Annotated[Floats, WEIGHTS]  # A weight moves less, the more it has had to (AdaGrad).


@compiled
def _learn(judgement: Judgement, notebook: Notebook, lesson: Lesson) -> None:
    signs = lesson.signs
    error = lesson.chance - chance_from(judgement, signs)
    for place in range(signs.count):
        weight, slope = signs.weights[place], error * signs.amounts[place]
        notebook.squared_errors[weight] += slope * slope
        judgement.weights[weight] += RATE * slope / math.sqrt(notebook.squared_errors[weight] + 0.01)


@compiled
def _rolled_branch(rules: Rules, state: State, luck: int) -> int:
    left, branch = luck / 2**32, branches(rules, state) - 1
    while branch and left >= branch_chance(rules, state.side_roll, branch):
        left -= branch_chance(rules, state.side_roll, branch)
        branch -= 1
    return branch


@compiled
def _play_a_game(
    rules: Rules, judgement: Judgement, notebook: Notebook, lessons: Records, room: Room, states: Records
) -> None:
    """From `states[1]`, in `states[0]`. It adds a lesson for each turn."""
    states[0] = states[1]
    state, luck = states[0], stream(_SEED, notebook.games, BOTS)
    seat, turn, first_lesson = notebook.games % rules.seats, 0, notebook.lessons
    for action in range(_MOST_ACTIONS):
        if state.ending != PLAYING or notebook.lessons - first_lesson == _MOST_TURNS:
            return
        is_new_turn, turn = state.turns != turn, state.turns
        if is_new_turn or state.option_count > 1:
            room.states[0] = state
            keep_position(rules, room.states[0])
            room.states[0].turns = 0
        if is_new_turn:
            lesson = lessons[notebook.lessons % _REMEMBERED]
            read_signs(rules, room.states[0], seat, lesson.signs)
            lesson.chance = chance_from(judgement, lesson.signs)
            lesson.surprise = look_ahead(rules, judgement, room, seat, 1, False) - lesson.chance
            notebook.lessons += 1
        draw = luck_at(luck, 2 * action)
        if not state.option_count:
            branch = _rolled_branch(rules, state, draw)
        elif state.option_count == 1 or one_of(_WHIM, draw) == 0:
            branch = one_of(state.option_count, luck_at(luck, 2 * action + 1))
        else:
            branch = best_branch(rules, judgement, room, 1)
        follow(rules, state, branch)


@compiled
def practise(
    rules: Rules,
    judgement: Judgement,
    notebook: Notebook,
    lessons: Records,
    room: Room,
    states: Records,
    until: int,
) -> None:
    """Plays and learns until the searches have followed so many branches."""
    while room.tree.work < until:
        first = notebook.lessons
        _play_a_game(rules, judgement, notebook, lessons, room, states)
        notebook.games += 1
        room.tree.work += 1
        surprise, luck = 0.0, stream(_SEED + 1, notebook.games, BOTS)
        for number in range(notebook.lessons - 1, first - 1, -1):
            lesson = lessons[number % _REMEMBERED]
            surprise = lesson.surprise + FADE * surprise
            lesson.chance = min(max(lesson.chance + surprise, 0.0), 1.0)
        for count in range((1 + _REVISIONS) * (notebook.lessons - first)):
            number = first + count
            if number >= notebook.lessons:
                number = one_of(min(notebook.lessons, _REMEMBERED), luck_at(luck, count))
            _learn(judgement, notebook, lessons[number % _REMEMBERED])


Practise = Callable[[Rules, Judgement, Notebook, Records, Room, Records, int], None]  # A family's own copy.


def practising(practise: Practise, rules: Rules, states: Records) -> Steps[Judgement]:
    """`states` are two of the game's start."""
    judgement, notebook, lessons = first_guess(rules), record(Notebook), records(Lesson, _REMEMBERED)
    room = Room.for_states(states, 1, is_used=True)
    for step in range(_STEPS):
        practise(rules, judgement, notebook, lessons, room, states, WORK * (step + 1) // _STEPS)
        yield (step + 1) / _STEPS
    return judgement
