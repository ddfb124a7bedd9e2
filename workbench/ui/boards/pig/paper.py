"""Pig at a real table: a score sheet, and ordinary dice in place of odd ones."""

from statistics import mean

from markupsafe import Markup

from workbench.games.pig.settings import USUAL_DICE, PigSettings
from workbench.ui.boards.card_tallies import card_tallies
from workbench.ui.boards.markup import joined, tag
from workbench.ui.kit.text import table
from workbench.words import counted

_ORDINARY = USUAL_DICE["d6"]
_MOST_COLUMNS = 8  # Of scores across a page.
_FEW_ROUNDS, _MANY_ROUNDS = 12, 25
_SHORT_GAME = 8  # A target of up to this many average rolls seldom needs many rounds.


def stand_ins(settings: PigSettings) -> Markup:
    """Every face gets the same number of throws, and the throws left over are made again."""
    faces, sides = settings.faces, len(settings.faces)
    if tuple(sorted(faces)) == _ORDINARY:
        return Markup()
    throws = 6 if sides <= 6 else 36
    results = [faces[throw % sides] if throw < throws - throws % sides else "–" for throw in range(throws)]
    if throws == 6:
        how = "Roll an ordinary die, and read your face under its number."
        key = table(["Die", *_ORDINARY], [["Face", *results]], "Faces")
    else:
        how = "Roll an ordinary die twice: first for the row, then for the column."
        key = table(
            ["Die", *_ORDINARY], [[row, *results[6 * row - 6 : 6 * row]] for row in _ORDINARY], "Faces"
        )
    how += " On a dash, start again." * ("–" in results) + " Do this for each die." * (settings.dice > 1)
    return joined([tag("h2", "No such die?"), tag("p", how), key])


def score_sheet(settings: PigSettings) -> Markup:
    """As many games side by side as fit."""
    seats = range(settings.players)
    rows: list[list[object]] = [
        ["Name", *("" for _ in seats)],
        ["Start", *(seat * settings.head_start for seat in seats)],
    ]
    rows.extend([name, *[start] * len(seats)] for name, start in card_tallies(settings).items())
    rows.extend([number, *[""] * len(seats)] for number in range(1, _rounds(settings) + 1))
    games = max(1, (_MOST_COLUMNS + 1) // (settings.players + 1))
    game = table(["Round", *settings.seat_names], rows, "Scores")
    goal = (
        f"The game lasts {counted(settings.rounds, 'round')}."
        if settings.ending == "rounds"
        else f"The target is {settings.target}. If you run out of rows, carry on overleaf."
    )
    return joined(
        [tag("p", f"After each turn, write your whole score. {goal}"), tag("div.row", *[game] * games)]
    )


def _rounds(settings: PigSettings) -> int:
    if settings.ending == "rounds":
        return settings.rounds
    is_short = settings.target <= _SHORT_GAME * settings.dice * mean(settings.faces)
    return _FEW_ROUNDS if is_short else _MANY_ROUNDS
