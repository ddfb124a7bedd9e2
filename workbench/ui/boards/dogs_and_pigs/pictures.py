"""Still pictures of the board."""

from collections.abc import Mapping

from markupsafe import Markup

from workbench.games.cards.narration import name_of
from workbench.games.dogs_and_pigs.settings import SIDES, DogsAndPigsSettings
from workbench.games.look import Look
from workbench.ui.boards.card_marks import badge, marks_on, painted
from workbench.ui.boards.cover import Sketch
from workbench.ui.boards.dogs_and_pigs import art
from workbench.ui.boards.dogs_and_pigs.art import COLOUR, Palette
from workbench.ui.boards.dogs_and_pigs.ground import MARGIN, centre, ground, home_of, number, size
from workbench.ui.boards.heat import Label, heats_of
from workbench.ui.boards.markup import joined, lettering, picture_file, placed, tag
from workbench.ui.boards.sides import key_to_sides
from workbench.words import listed

_QUIET = COLOUR._replace(grass="#F3EFE6", road="#E6DFD1")
_KEY_ROW, _KEY_TEXT = 38, 20  # A row's height, and the size of its letters.


def starting_layout(settings: DogsAndPigsSettings, look: Look, palette: Palette) -> str:
    marks, palette = [], art.dressed(palette, settings, look)
    for square in settings.path("pigs"):
        thing = _standing_on(settings, square, palette)
        cards = marks_on(settings, square, crowded=bool(thing))
        marks.append(placed(*centre(settings, square), thing, cards, number(square, palette)))
    if settings.random_boulders:
        marks += [
            placed(*centre(settings, square), lettering(f"slot {slot}", 15, palette.number, 16, -29))
            for side in SIDES
            for slot, square in enumerate(settings.slots(side), start=1)
        ]
    label = (
        f"A board of {settings.squares} squares in an S. Boulders: {listed(settings.boulders)}. "
        f"Safe squares: {listed(settings.safe_squares)}."
    )
    for card in painted(settings).values():
        label += f" {name_of(card, settings.vocabulary)}: {listed(card.squares)}."
    (width, height), (key, rows) = size(settings), _key(settings, palette)
    height += _KEY_ROW * rows
    names = look.names(settings.seat_names) if look.has_sides(settings.seats) else ()
    pieces = [art.animal(side, palette) for side in settings.sides]
    sides, below = key_to_sides(list(zip(pieces, names, strict=False)), width, height)
    return picture_file(width, height + below, label, ground(settings, palette), *marks, *key, sides)


def sketch(settings: DogsAndPigsSettings, look: Look) -> Sketch:
    palette, squares = art.dressed(COLOUR, settings, look), settings.path("pigs")
    places: dict[Markup, list[int]] = {}
    for square in squares:
        thing = _standing_on(settings, square, palette) or marks_on(settings, square)
        places.setdefault(thing, []).append(square)
    things = [tag("g", thing, id=f"t{at}") for at, thing in enumerate(places)]
    uses = [
        tag("use", href=f"#t{at}", x=x, y=y)
        for at, thing in enumerate(places)
        for x, y in (centre(settings, square) for square in places[thing] if thing)
    ]
    artwork = joined([tag("defs", *things), ground(settings, palette), *uses])
    box = "0 0 {} {}".format(*size(settings))
    if settings.stakes:
        return Sketch(artwork, box, settings.stake, "at stake")
    captures = settings.captures_to_win or 0
    return Sketch(artwork, box, captures or "🏁", {0: "race only", 1: "capture"}.get(captures, "captures"))


def _key(settings: DogsAndPigsSettings, palette: Palette) -> tuple[list[Markup], int]:
    """What the cards' marks mean, under the board, and how many rows that takes."""
    (width, height), entries, rows = size(settings), [], 0
    x: float = width
    for place, card in painted(settings).items():
        words = name_of(card, settings.vocabulary)
        room = 60 + 0.6 * _KEY_TEXT * len(words)
        if x + room > width:
            x, rows = MARGIN, rows + 1
        text = tag("text", words, x=22, y=7, font_size=_KEY_TEXT, fill=palette.number)
        sign = placed(0, 0, badge(card, place), scale=0.32)
        entries.append(placed(x + 16, height + _KEY_ROW * rows - 17, sign, text))
        x += room
    return entries, rows


def _standing_on(settings: DogsAndPigsSettings, square: int, palette: Palette) -> Markup:
    if side := home_of(settings, square):
        return placed(3, 7, art.animal(side, palette), scale=0.82)
    in_middle_row = settings.columns < square <= 2 * settings.columns
    if square in settings.boulders and (in_middle_row or not settings.random_boulders):
        return placed(3, 7, art.boulder(palette), scale=0.82)
    return art.safe_square(palette) if square in settings.safe_squares else Markup()


def heat_map(settings: DogsAndPigsSettings, look: Look, counts: Mapping[int, float], label: Label) -> str:
    heats, summary = heats_of(settings.path("pigs"), counts, label)
    marks, palette = [], art.dressed(_QUIET, settings, look)
    for square, (_, ink, text) in heats.items():
        parts = [
            number(square, _QUIET._replace(number=ink)),
            lettering(text, min(32, 112 // len(text)), ink, y=8),
        ]
        thing = _standing_on(settings, square, palette)
        if thing and square in settings.boulders and not counts.get(square):
            parts[1] = thing
        elif thing:
            parts.append(placed(25, -26, thing, scale=0.3))
        marks.append(placed(*centre(settings, square), *parts, marks_on(settings, square, crowded=True)))
    fills = {square: heat.fill for square, heat in heats.items()}
    return picture_file(*size(settings), summary, ground(settings, palette, fills), *marks)
