"""Our own sentences, with the names that a designer gave to the sides and the coins.

Everything is written in the game's own words, and retold only as it is shown. So no rulebook, narration or
lab work needs a look, and a new name never starts a simulation.
"""

import html
import re
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from workbench.games import game_of
from workbench.games.cards.field import cards_of
from workbench.games.look import Look
from workbench.games.rulebook import Rulebook, Step
from workbench.games.settings import Settings
from workbench.words import listed

_BLANK = "\0"  # Stands in for each letter of other people's text while ours is searched.
_MOST_REMEMBERED = 2000
_COIN_AS_A_DIE = re.compile(r"\b(?:toss|thr[oe]w|heads|tails|faces)", re.IGNORECASE)
# It starts with a sign, and looks back only from there, which is many times quicker to search for.
_READ_BY_PEOPLE = re.compile(r'([>"])((?<=>)[^<]+|(?:(?<=aria-label=")|(?<=title=")|(?<=data-why="))[^"]+)')


class Retelling:
    """Text in “quotes” stays as it is, and so do the names of cards, sides and these players."""

    def __init__(self, settings: Settings, look: Look, players: Iterable[str] = ()) -> None:
        self._settings, self._look = settings, look
        self._names = [look.side(seat).name for seat in range(settings.seats)]
        self._is_needed = bool(look.one_coin or any(self._names))
        # A family may have words of its own for its sides, such as pigs.
        self._seats = {name.lower(): seat for seat, name in enumerate(settings.seat_names) if name.isalpha()}
        typed = [name for name in (*self._names, look.coins, look.coin) if name.lower() not in self._seats]
        kept = {game_of(settings).name, *players, *typed, *(card.name for card in cards_of(settings))} - {""}
        self._kept = "|".join(
            ["“[^”]*”", *(rf"(?<!\w){re.escape(name)}(?!\w)" for name in sorted(kept, key=len, reverse=True))]
        )
        one = "|".join(name.removesuffix("s") for name in self._seats) or "(?!)"
        self._ours = (
            rf"(?i)\b(?P<seat>(?-i:Player) (?P<number>\d))\b(?: \((?:(?:{one})s|{_BLANK}+)\))?"
            rf"|\b(?P<coin>coins?)\b"
            rf"|\b(?P<several>(?:{one})s)\b(?P<owning>['’])?"
            rf"|\b(?P<article>a )?(?P<one>{one})\b(?P<token> tokens?)?"
        )
        self._in_text, self._in_html = _retold_before(look, self._kept, *settings.seat_names)

    def __call__(self, text: str) -> str:
        return _remembered(self._in_text, str(text), self._retold) if self._is_needed else text

    def _retold(self, text: str) -> str:
        ours = re.sub(self._kept, lambda found: _BLANK * len(found[0]), text)
        for found in reversed(list(re.finditer(self._ours, ours))):
            if words := self._instead_of(found):
                text = text[: found.start()] + words + text[found.end() :]
        return text

    def _instead_of(self, found: re.Match[str]) -> str:
        if found["coin"]:
            return self._coins(found)
        if found["seat"]:
            name = self._look.side(max(0, int(found["number"]) - 1)).name
            return name and f"{found['seat']} ({name})"
        name = self._names[self._seats[(found["several"] or f"{found['one']}s").lower()]]
        if not (name := re.sub("(?i)^the ", "", name)):
            return ""
        if found["several"]:
            return name + (found["owning"] + "s" * (name[-1] != "s") if found["owning"] else "")
        article = found["article"] and found["article"][0] + ("n " if name[0] in "AEIOUaeiou" else " ")
        return f"{article or ''}{name}{found['token'] or ' token'}"

    def _coins(self, found: re.Match[str]) -> str:
        before, after = found.string[: found.start()], found.string[found.end() :]
        if _COIN_AS_A_DIE.search(f"{before.rpartition('. ')[2]} {after.partition('. ')[0]}"):
            return ""
        name = self._look.coins if found[0].endswith("s") else self._look.one_coin
        return name[:1].upper() + name[1:] if found[0].istitle() else name

    def html(self, markup: Markup) -> Markup:
        """With its text and its labels retold. Names are escaped."""
        if not self._is_needed:
            return markup
        pieces = _READ_BY_PEOPLE.split(str(markup))
        pieces[2::3] = [_remembered(self._in_html, text, self._retold_html) for text in pieces[2::3]]
        return Markup("".join(pieces))

    def _retold_html(self, text: str) -> str:
        return escape(self._retold(html.unescape(text)))

    def rulebook(self) -> Rulebook:
        """It begins by saying who the sides are, if the look does."""
        rulebook = game_of(self._settings).rulebook(self._settings)
        steps = [Step(self(title), self(text)) for title, text in rulebook.steps]
        if self._look.has_sides(self._settings.seats):
            sides = listed(self._look.labels(self._settings.seat_names))
            steps.insert(0, Step("Sides", f"In playing order: {sides}."))
        return rulebook._replace(equipment=tuple(map(self, rulebook.equipment)), steps=tuple(steps))


@lru_cache(maxsize=64)
def _retold_before(*_names: Hashable) -> tuple[dict[str, str], dict[str, str]]:
    """For all that retell with the same names, as text and as HTML. Most of a table's words stay the same."""
    return {}, {}


def _remembered(known: dict[str, str], text: str, retell: Callable[[str], str]) -> str:
    if (retold := known.get(text)) is None:
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        retold = known[text] = retell(text)
    return retold
