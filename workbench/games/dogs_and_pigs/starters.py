"""Ready-made rule cards for Dogs & Pigs, fitted to the design's board."""

from functools import partial

from workbench.games.cards.card import Card
from workbench.games.cards.starters import written_for
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings


def free_squares(settings: DogsAndPigsSettings) -> list[int]:
    """Where a token can land: first the squares that have nothing on them, from the middle outwards."""
    painted = {square for card in settings.all_cards for square in card.squares}
    taken = {*painted, *settings.safe_squares, *settings.homes("pigs"), *settings.homes("dogs")}
    squares = [square for square in settings.path("pigs") if square not in settings.boulders]
    return sorted(squares, key=lambda square: (square in taken, abs(2 * square - settings.squares - 1)))


def starters(settings: DogsAndPigsSettings) -> list[Card]:
    """The best first. A landing card comes on one free square."""
    free = free_squares(settings)
    card = partial(written_for, settings)
    landing = partial(card, squares=free[:1])
    far_off = free[len(free) // 3]
    ideas = [
        (True, landing("🟤", "Mud", "land", [], ["misses += 1"])),
        (True, landing("🌀", "Portal", "land", [], [f"square = {far_off}"])),
        (True, landing("🍀", "Lucky square", "land", ["event >= 5"], ["again"])),
        (True, landing("🚀", "Rocket", "land", [], ["step += 3"])),
        (True, landing("🍌", "Banana skin", "land", [], ["step -= 2"])),
        (True, landing("💎", "Treasure", "land", [], ["stones += 1"])),
        (True, card("💰", "Pay to roll again", "roll", ["coins >= 1"], ["coins -= 1", "reroll"], may=True)),
        (True, card("⚡", "Sprint", "roll", ["steps > 0"], ["steps *= 2"], may=True, uses=2)),
        (True, card("🐢", "Catch-up", "roll", ["lead <= -10"], ["steps += 1"])),
        (True, card("🏆", "Victory lap", "capture", [], ["again"])),
        (
            settings.capture_value > 0,
            card("🦊", "Stone thief", "capture", ["rival_stones >= 1"], ["rival_stones -= 1", "stones += 1"]),
        ),
        (True, card("👟", "One side is faster", "roll", ["seat = 2", "steps > 0"], ["steps += 1"])),
        (0 in settings.moves, card("🐾", "Never stand still", "roll", ["steps = 0"], ["steps = 1"])),
    ]
    return [idea for suits, idea in ideas if suits]
