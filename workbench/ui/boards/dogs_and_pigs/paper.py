"""Dogs & Pigs at a real table: a score sheet, and what to use in place of its pieces."""

from markupsafe import Markup

from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.ui.boards.card_tallies import card_tallies
from workbench.ui.boards.markup import joined, tag
from workbench.ui.kit.text import table
from workbench.words import counted

_CUBE = (1, 2, 4, 8, 16, 32)
_GAMES = 5


def stand_ins(settings: DogsAndPigsSettings) -> Markup:
    return joined(
        [
            tag("h2", "No need to draw"),
            tag("p", "The board is on the last page, with a score sheet. Tick it in pencil."),
            tag("h2", "No pyramid dice?"),
            tag("p", "Use coins, where heads is a dot. Or use ordinary dice, where 4, 5 or 6 is a dot."),
            tag("h2", "No tokens?"),
            tag("p", "Use small coins: heads up for pigs, tails up for dogs."),
        ]
    )


def score_sheet(settings: DogsAndPigsSettings) -> Markup:
    moves = table(["Dots", *range(settings.dice + 1)], [["Move", *settings.moves]], "Moves")
    winners = table(["Game", *range(1, _GAMES + 1)], [["Winner", *[""] * _GAMES]], "Winners")
    cube = table(["Cube", *_CUBE], [["Tick", "×", *[""] * (len(_CUBE) - 1)]], "Doubling cube")
    has_cube = settings.stakes and settings.doubling_cube
    return joined([_sides(settings), tag("div.row", moves, cube if has_cube else "", winners)])


def _sides(settings: DogsAndPigsSettings) -> Markup:
    columns: dict[str, object] = {"Player": ""}
    if "stones" in settings.ways_to_win:
        greys = f"Grey stones: {settings.capture_value} a capture, {settings.grey_per_white} make a white"
        columns[greys] = _circles(settings.grey_per_white)
        columns[f"{counted(settings.stones_needed, 'white stone')} to win"] = _circles(settings.stones_needed)
    if settings.stakes:
        columns["Counters in the bowl"] = tag("span.tally", f"{settings.stake},")
    columns |= card_tallies(settings)
    rows = [[name, *columns.values()] for name in settings.seat_names]
    return tag("div.sides", table(["Side", *columns], rows, "Scores"))


def _circles(count: int) -> Markup:
    """To tick in pencil."""
    return tag("span.circles", *[tag("i")] * count)
