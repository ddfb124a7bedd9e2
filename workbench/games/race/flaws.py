"""What can be wrong with a track: a goal out of reach, dead ends, loops, and squares that go unused."""

from collections.abc import Iterator

from workbench.games.cards.codes import MOST_LANDINGS
from workbench.games.lab import Flaw, Seen
from workbench.games.race.reach import first_rolls, loops_of, reach_of
from workbench.games.race.route_words import squares_named
from workbench.games.race.settings import RaceSettings
from workbench.words import listed

GOAL_UNREACHABLE, DEAD_END, JUMP_LOOP = "goal-unreachable", "square-stuck", "jump-loop"
NEVER_LANDED, RARELY_LANDED = "square-unreachable", "square-unused"
_ENOUGH_GAMES = 1000  # In fewer, a square may be missed by chance.
_FROM_THE_BOARD = "Worked out from the board, for every possible roll."


def flaws_of(settings: RaceSettings, seen: Seen) -> Iterator[Flaw]:
    if goal := _goal_out_of_reach(settings, seen):
        yield goal
    else:
        yield from _dead_ends(settings)
    if loops := loops_of(settings):
        first, *others = map(squares_named, loops)
        text = f"{first.capitalize()} send a token round in a loop.{''.join(f' So do {o}.' for o in others)}"
        advice = f"It only stops after {MOST_LANDINGS} landings. Move one end of the loop."
        yield Flaw(JUMP_LOOP, f"{text} {advice}", "Worked out from the board.")
    yield from _unused_squares(settings, seen)


def _goal_out_of_reach(settings: RaceSettings, seen: Seen) -> Flaw | None:
    advice = "Check the dice, the rule for finishing, and any squares that send tokens back."
    if seats := [seat + 1 for seat, own in enumerate(reach_of(settings) or ()) if not own.can_finish]:
        who = f"Player{'s' * (len(seats) > 1)} {listed(seats)} can never"
        text = f"{'No token can ever' if len(seats) == settings.players else who} reach the goal."
        return Flaw(GOAL_UNREACHABLE, f"{text} {advice}", _FROM_THE_BOARD, is_a_cause=True)
    if seen.won or any(seen.counts["landings_on"][goal] for goal in settings.goals):
        return None
    return Flaw(GOAL_UNREACHABLE, f"No token reached the goal. {advice}", seen.basis, is_a_cause=True)


def _dead_ends(settings: RaceSettings) -> Iterator[Flaw]:
    if squares := {square for own in reach_of(settings) or () for square in own.dead_ends}:
        unless = ", unless it is captured" * settings.captures
        where = squares_named(sorted(squares), "or")
        text = f"A token that stops on {where} can never reach the goal{unless}."
        advice = "Try other dice, or another rule for finishing."
        yield Flaw(DEAD_END, f"{text} {advice}", _FROM_THE_BOARD, is_a_cause=True)


def _bare_squares_by_the_start(settings: RaceSettings) -> set[int]:
    """Those that even the lowest first roll passes. With nothing on them, nothing is wasted."""
    lowest = min(first_rolls(settings), default=1)
    passed = {square for route in settings.all_routes for square in route[: lowest - 1]}
    painted = {square for card in settings.cards_in_play for square in card.squares}
    return passed - {*painted, *settings.jump_ends, *settings.safe_squares}


def _unused_squares(settings: RaceSettings, seen: Seen) -> Iterator[Flaw]:
    """Squares that a head start skips are meant to be missed, and the goal has a check of its own."""
    seats, reach = range(settings.players), reach_of(settings)
    starts = {square for seat in seats for square in settings.route(seat)[: max(settings.starts(seat))]}
    squares = set(settings.squares) - starts - settings.goals
    never = squares.difference(*(own.landed_on for own in reach)) if reach else set()
    if never - _bare_squares_by_the_start(settings):
        where = squares_named(sorted(never), "or")
        text = f"Nobody can ever land on {where}. Anything put there is wasted."
        yield Flaw(NEVER_LANDED, text, _FROM_THE_BOARD)
    unseen = {square for square in squares - never if not seen.counts["landings_on"][square]}
    if unseen and seen.games >= _ENOUGH_GAMES:
        text = f"Nobody landed on {squares_named(sorted(unseen), 'or')} in any of these games."
        yield Flaw(RARELY_LANDED, f"{text} It may be possible, but it is too rare to matter.", seen.basis)
