"""Ready-made rule cards for the track race, fitted to the design's board."""

from functools import partial

from workbench.games.cards.card import Card
from workbench.games.cards.starters import written_for
from workbench.games.race.settings import RaceSettings


def free_squares(settings: RaceSettings) -> list[int]:
    """Where a card can act: first the bare squares that everyone passes, from the middle outwards."""
    routes = [route[:-1] for route in settings.all_routes]
    painted = {square for card in settings.cards for square in card.squares}
    taken = {*painted, *settings.safe_squares, *sum(settings.jumps, ())}
    steps = {square: step for route in routes for step, square in enumerate(route, 1)}
    return sorted(
        steps,
        key=lambda square: (
            square in settings.jump_ends,
            square in taken,
            sum(square not in route for route in routes),
            abs(2 * steps[square] - settings.length),
        ),
    )


def starters(settings: RaceSettings) -> list[Card]:
    """The best first. A landing card comes on one free square."""
    card = partial(written_for, settings)
    landing = partial(card, squares=free_squares(settings)[:1])
    can_be_freed = settings.players > 1 and settings.meeting != "block"
    far_behind = max(3, settings.length * settings.tokens // 4)
    ideas = [
        (can_be_freed, landing("🪤", "Trap", "land", [], ["hold"])),
        (True, landing("💎", "Treasure", "land", [], ["coins += 1"])),
        (True, landing("💤", "Miss a turn", "land", [], ["misses += 1"])),
        (True, landing("🍀", "Go again", "land", [], ["again"])),
        (True, landing("🚀", "Rocket", "land", [], ["step += 3"])),
        (True, landing("💀", "Back to the start", "land", [], ["step = 0"])),
        (True, landing("🔄", "Swap places", "land", [], ["swap-places"], may=True)),
        (True, card("💰", "Pay to roll again", "roll", ["coins >= 1"], ["coins -= 1", "reroll"], may=True)),
        (True, card("⚡", "Sprint", "roll", ["steps > 0"], ["steps *= 2"], may=True, uses=2)),
        (True, card("🐢", "Catch-up", "roll", [f"lead <= {-far_behind}"], ["steps += 2"])),
        (settings.captures, card("🏆", "Victory lap", "capture", [], ["again"])),
        (settings.ending == "coins", card("🏁", "Prize at the goal", "finish", [], ["coins += 3"])),
        (settings.dice == 2, card("🎲", "Doubles", "roll", ["matching = 2"], ["again"])),
        (True, landing("🍌", "Banana skin", "land", [], ["step -= 2"])),
        (True, landing("🦊", "Pickpocket", "land", ["rival_coins >= 1"], ["rival_coins -= 1", "coins += 1"])),
    ]
    return [idea for suits, idea in ideas if suits]
