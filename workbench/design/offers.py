"""What to offer a design that has no game."""

import re
from dataclasses import replace

from workbench.design.library import NEW_GAME, bundled_designs
from workbench.design.model import Design
from workbench.design.opened import Opened
from workbench.design.prose import tried_with
from workbench.design.text import folded
from workbench.games import GAMES
from workbench.games.game import Game
from workbench.games.look import PLAIN

_FILLERS = {"a", "and", "game", "my", "n", "of", "our", "royal", "rules", "the"}
_OTHER_NAMES = {"chutes ladders": "snakes-and-ladders", "gyan chaupar": "moksha-patam"}
_SUBTITLE = re.compile(r"[—–:(,]| - ")


def games_to_offer(text: Design) -> list[Game]:
    """The family that new games are made in comes first, for a design that has its core mechanic."""
    blank = bundled_designs()[NEW_GAME]
    fits = {*blank.blocks("core-mechanic")} <= {*text.blocks("core-mechanic")}
    return sorted(GAMES.values(), key=lambda game: not (fits and game is blank.game))


def version_named_by(text: Design) -> Design | None:
    """The bundled game that its title names. A name of one word must be the whole title, up to a subtitle."""
    designs = bundled_designs()
    names = {
        _words(design.title): name for name, design in designs.items() if name != NEW_GAME
    } | _OTHER_NAMES
    whole, main = _words(text.title), _words(_SUBTITLE.split(text.title)[0])
    found = [words for words in names if words == main or (" " in words and f" {words} " in f" {whole} ")]
    return designs[names[max(found, key=len)]] if found else None


def _words(title: str) -> str:
    return " ".join(word for word in re.findall(r"\w+", folded(title)) if word not in _FILLERS)


def tried_as(text: Design, version: Design) -> Opened:
    """Gives a design the rules and the board of a bundled game. Its own text and blocks stay."""
    assert version.game
    assert version.settings
    opened = tried_with(text, version.game)
    design = replace(
        opened.design.with_settings(version.settings),
        mechanics=text.mechanics or version.mechanics,
        from_cards=() if text.mechanics else version.from_cards,
        look=version.look if text.look == PLAIN else text.look,
    ).with_settings(version.settings)
    notice = f"This plays by our version of {version.title}. Its rules may differ from those in your text."
    return Opened(design, (notice, *opened.notices[1:]))
