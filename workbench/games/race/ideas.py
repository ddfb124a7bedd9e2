"""Changes to a race that might cure a finding, mildest first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from workbench.games.cards.card import Card, Update
from workbench.games.cards.starters import written_for
from workbench.games.lab import Changes
from workbench.games.race.journeys import is_ladder
from workbench.games.race.routes import refitted_starts
from workbench.games.race.settings import USUAL_DICE, RaceSettings

_STAGGERS = (0, 0.5, 0.75, 1, 1.5, 2, 3, 5)  # Steps for each place in the order of play.
_NUDGES = (1, -1, 2, -2, 4, -4, 8)


def for_a_choice(settings: RaceSettings) -> Iterator[Changes]:
    card = partial(written_for, settings, may=True)
    # Without a limit of uses there is nothing to remember, so a game for two can still be solved.
    if settings.jumps or any(card.squares for card in settings.cards_in_play):
        yield _adding(settings, card("👟", "One more step", "roll", [], ["steps += 1"]))
    yield _adding(settings, card("🎲", "Second chance", "roll", [], ["reroll"], uses=3))
    yield {"tokens": settings.tokens + 1}
    yield {"tokens": max(2, settings.tokens), "meeting": "send-back"}


def for_fewer_draws(settings: RaceSettings) -> Iterator[Changes]:
    yield {"cards": [_without_hold(card) for card in settings.cards]}
    if settings.ending == "coins":
        yield _adding(
            settings, written_for(settings, "🏁", "Prize at the goal", "finish", [], ["coins += 3"])
        )
        yield {"ending": "first"}


def for_an_end(settings: RaceSettings) -> Iterator[Changes]:
    yield {"finish": "reach"}
    yield {"enter_on": []}
    ladders = [jump for jump in settings.jumps if is_ladder(settings, *jump)]
    snakes = sorted(set(settings.jumps) - set(ladders))
    for gone in (snakes[-1:], snakes[::2], snakes):
        yield {"jumps": [jump for jump in settings.jumps if jump not in gone]}
    yield {"meeting": "share", "stacking": settings.tokens > 1}
    yield {"faces": USUAL_DICE["d6"]}
    yield {"faces": USUAL_DICE["d6"], "finish": "reach", "enter_on": [], "jumps": ladders}


def head_starts(settings: RaceSettings) -> Iterator[Changes]:
    """Staggered starts, and then one seat's front token a little forward or back."""
    if not has_set_up(settings):
        yield from (staggered(settings, steps) for steps in _STAGGERS)
    starts = [sorted(settings.starts(seat)) for seat in range(settings.players)]
    for nudge in _NUDGES:
        for seat, (*behind, front) in enumerate(starts):
            moved = [*starts[:seat], [*behind, front + nudge], *starts[seat + 1 :]]
            yield {"start_steps": moved if any(map(any, moved)) else []}


def has_set_up(settings: RaceSettings) -> bool:
    """Whether a seat begins with several tokens on the board, which a staggered start would undo."""
    return any(sum(map(bool, steps)) > 1 for steps in settings.start_steps)


def staggered(settings: RaceSettings, steps: float) -> Changes:
    """One token of each seat begins this much further on than the seat before, where there is room."""
    wanted = tuple((round(seat * steps),) for seat in range(settings.players))
    return {"start_steps": refitted_starts(wanted, settings.all_routes, settings.tokens)}


def _adding(settings: RaceSettings, card: Card) -> Changes:
    return {"cards": [*settings.cards, card]}


def _without_hold(card: Card) -> Card:
    """With two missed turns in place of a `hold`."""
    wait = Update("misses", "+=", 2)
    return replace(card, effects=tuple(wait if effect == "hold" else effect for effect in card.effects))
