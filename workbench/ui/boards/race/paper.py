"""A race at a real table: a score sheet, and what to use in place of its pieces."""

from collections.abc import Iterator

from markupsafe import Markup

from workbench.games.look import Look
from workbench.games.race.narration import throws_coins
from workbench.games.race.settings import USUAL_DICE, RaceSettings
from workbench.ui.boards.card_tallies import card_tallies
from workbench.ui.boards.markup import joined, tag
from workbench.ui.kit.text import table
from workbench.words import listed

_GAMES = 5


def stand_ins(settings: RaceSettings) -> Markup:
    return joined(tag("h2", title) + tag("p", advice) for title, advice in _advice(settings))


def _advice(settings: RaceSettings) -> Iterator[tuple[str, str]]:
    yield "No need to draw", "The board is on the last page. Tokens at the start wait beside its big arrow."
    yield "No tokens?", "Use buttons, or scraps of paper with your initial."
    if throws_coins(settings):
        yield "Throwing coins", "Each head counts 1, and each tail 0."
    elif settings.faces != USUAL_DICE["d6"]:
        slips = f"Write {listed(settings.faces)} on slips of paper. For each die, draw one and put it back."
        yield "No such die?", slips


def score_sheet(settings: RaceSettings, look: Look) -> Markup:
    """Small, to leave the page to the board."""
    winners = table(["Game", *range(1, _GAMES + 1)], [["Winner", *[""] * _GAMES]], "Winners")
    tallies = {"Coins": f"{settings.start_coins},"} if settings.ending == "coins" else {}
    if not (tallies := tallies | card_tallies(settings)):
        return winners
    names = look.names(settings.seat_names)
    rows = [
        [what, *[tag("span.tally", start, style="min-width:0")] * len(names)]
        for what, start in tallies.items()
    ]
    return tag("div.row", table(["", *names], rows, "Scores"), winners)
