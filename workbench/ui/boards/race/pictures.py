"""Still pictures of the board."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from markupsafe import Markup

from workbench.games.cards.narration import name_of
from workbench.games.look import Look
from workbench.games.race.journeys import is_ladder, square_at
from workbench.games.race.settings import RaceSettings
from workbench.ui.boards.card_marks import badge, painted
from workbench.ui.boards.cover import Sketch
from workbench.ui.boards.heat import Label, heats_of
from workbench.ui.boards.markup import joined, lettering, picture_file, placed, tag
from workbench.ui.boards.race import art, ground
from workbench.ui.boards.race.art import COLOUR, Palette, xy
from workbench.words import counted, listed

_QUIET = COLOUR._replace(grass="#F3EFE6", road="#DDD4C1", hedge="#A39B88")
_KEY_ROW, _KEY_TEXT, _KEY_WIDTH = 44, 22, 760  # The key is scaled from this width to the board's.
_PAGE_SHAPE = 1.3  # A printed board that is wider than this for its height has its key underneath.


def key(settings: RaceSettings, palette: Palette) -> Iterator[tuple[Markup, str]]:
    """Each kind of mark on this board, and what it means."""
    yield art.way_in(palette.ink), "way in"
    yield art.flag(palette), "goal"
    kinds = {is_ladder(settings, *jump) for jump in settings.jumps}
    if True in kinds:
        yield art.ladder(-34 + 34j, 30 - 30j, palette), "climb the ladder"
    if False in kinds:
        yield art.snake(-20 - 20j, 44 + 44j, palette.snakes[0], palette), "slide from head to tail"
    if ground.safe_squares(settings):
        yield art.shield(palette), "safe square"
    for place, card in painted(settings).items():
        yield badge(card, place), name_of(card, settings.vocabulary)


def described(settings: RaceSettings) -> str:
    words = [f"A track of {counted(len(settings.squares), 'square')}."]
    for name, climbs in (("Ladders", True), ("Snakes", False)):
        if jumps := [f"{a} to {b}" for a, b in settings.jumps if is_ladder(settings, a, b) == climbs]:
            words.append(f"{name}: {listed(jumps)}.")
    if safe := ground.safe_squares(settings):
        words.append(f"Safe squares: {listed(safe)}.")
    for card in painted(settings).values():
        words.append(f"{name_of(card, settings.vocabulary)}: {listed(card.squares)}.")
    return " ".join(words)


@lru_cache(maxsize=64)
def starting_layout(settings: RaceSettings, look: Look, palette: Palette) -> str:
    at, box, seats = ground.centres(settings, look), ground.view_box(settings, look), range(settings.players)
    starts = [
        (seat, at[square_at(settings, seat, step)])
        for seat in seats
        for step in settings.starts(seat)
        if step
    ]
    tokens = [
        placed(p.real + 5, p.imag + 11, art.token(look, seat, palette), scale=0.56) for seat, p in starts
    ]
    sides = [(art.token(look, seat, palette), look.names(settings.seat_names)[seat]) for seat in seats]
    signs, board = (
        [*sides, *key(settings, palette)],
        placed(-box.x, -box.y, ground.ground(settings, look, palette), *tokens),
    )
    if not palette.has_colour and box.width < _PAGE_SHAPE * box.height:
        # The page is wide, so a key at the side leaves larger squares.
        entries, rows = _laid_out(signs, 0, palette)
        scale = box.height / max(_KEY_WIDTH, _KEY_ROW * rows + 8)
        width = box.width + round(scale * max(_room_for(words) for _, words in signs))
        return picture_file(
            width, box.height, described(settings), board, placed(box.width, 0, *entries, scale=scale)
        )
    scale = min(box.width / _KEY_WIDTH, max(1, box.height / 900))
    entries, rows = _laid_out(signs, box.width / scale, palette)
    height = box.height + round((_KEY_ROW * rows + 8) * scale)
    return picture_file(
        box.width, height, described(settings), board, placed(0, box.height, *entries, scale=scale)
    )


def sketch(settings: RaceSettings, look: Look) -> Sketch:
    """The board without its numbers. All squares of a colour are one stroke."""
    at, box = ground.centres(settings, look), ground.view_box(settings, look)

    def tiles(squares: Iterable[int], colour: str) -> Markup:
        dots = "".join(f"M{xy(at[square])}h1" for square in squares)
        return tag("path", d=dots, stroke=colour, stroke_width=72, stroke_linecap="square")

    roads = {f"M{xy(at[a])} {xy(at[b])}": 0 for route in settings.all_routes for a, b in pairwise(route)}
    parts = [
        tag("rect", **box._asdict(), rx=40, fill=COLOUR.grass),
        art.line("".join(roads), COLOUR.road, 76),
        tiles(at, COLOUR.tiles[0]),
        tiles(ground.safe_squares(settings), COLOUR.shield),
        tiles(settings.goals, COLOUR.goal),
        *(placed(at[goal].real, at[goal].imag, art.flag(COLOUR)) for goal in settings.goals),
    ]
    for start, end in settings.jumps:
        way, middle = at[end] - at[start], (at[start] + at[end]) / 2
        if is_ladder(settings, start, end):
            rails = f"M{xy(at[start])}l{xy(way)}"
            gaps = tag("path", d=rails, stroke="#fff", stroke_width=24, stroke_dasharray="26 14")
            parts += [tag("path", d=rails, stroke=COLOUR.arrow, stroke_width=48), gaps]
        else:
            bend = f"M{xy(at[start])}q{xy(way * (0.25 + 0.25j))} {xy(middle - at[start])}t{xy(way / 2)}"
            colour = COLOUR.snakes[start % len(COLOUR.snakes)]
            parts += [art.line(bend, colour, 28), art.line(f"M{xy(at[start])}h1", colour, 56)]
    signs = {s: card.icon or place + 1 for place, card in painted(settings).items() for s in card.squares}
    parts += [lettering(sign, 64, "#000", at[s].real, at[s].imag) for s, sign in signs.items()]
    figure = (settings.tokens, "tokens") if settings.tokens > 1 else (len(at), "squares")
    return Sketch(joined(parts), str(box), *figure)


def _room_for(words: str) -> float:
    return 58 + 0.55 * _KEY_TEXT * len(words)


def _laid_out(entries: list[tuple[Markup, str]], width: float, palette: Palette) -> tuple[list[Markup], int]:
    """A key in rows, and how many."""
    laid, rows, x = [], 0, width
    for sign, words in entries:
        room = _room_for(words)
        if x + room > width:
            x, rows = 8, rows + 1
        text = tag("text", words, x=24, y=7, font_size=_KEY_TEXT, fill=palette.ink)
        laid.append(placed(round(x + 20), _KEY_ROW * rows - 15, placed(0, 0, sign, scale=0.37), text))
        x += room
    return laid, rows


def heat_map(settings: RaceSettings, look: Look, counts: Mapping[int, float], label: Label) -> str:
    at, box = ground.centres(settings, look), ground.view_box(settings, look)
    heats, summary = heats_of(at, counts, label)
    marks = []
    for square, point in at.items():
        _, ink, text = heats[square]
        signs = [badge(card, place) for place, card in painted(settings).items() if square in card.squares]
        parts = [
            tag("text", square, x=-35, y=-19, font_size=20, fill=ink),
            lettering(text, min(32, 124 // len(text)), ink, y=10),
            placed(27, -27, *signs[:1], scale=0.3),
        ]
        marks.append(placed(point.real, point.imag, *parts))
    track = ground.track(settings, look, _QUIET, {square: heat.fill for square, heat in heats.items()})
    jumps = tag("g", ground.jumps(settings, look, _QUIET), opacity=0.3)
    return picture_file(box.width, box.height, summary, placed(-box.x, -box.y, track, jumps, *marks))
