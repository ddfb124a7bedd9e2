"""Designs to and from the JSON text that the database holds."""

import json
from functools import lru_cache

from workbench.design import Design, Opened, Source, restore_design, write_design
from workbench.games import GAMES

_LONGEST_REMEMBERED = 30_000  # Characters. With the size of the cache, this bounds its memory.
_remembered = lru_cache(maxsize=1024)(restore_design)


def design_text(design: Design) -> str:
    return write_design(design, "json")


def design_from(text: str) -> Design:
    """Pages poll for the same designs over and over, so each is parsed once."""
    return _remembered(text) if len(text) <= _LONGEST_REMEMBERED else restore_design(text)


def opening_text(opened: Opened) -> str:
    """What reading a file had to say about it."""
    prose = opened.prose_settings
    return json.dumps([opened.notices, opened.sources, prose and [prose.game_id, prose.values()]])


def opened_from(design: Design, text: str | None) -> Opened:
    if text is None:
        return Opened(design)
    notices, sources, prose = json.loads(text)
    return Opened(
        design,
        tuple(notices),
        tuple(Source(name, _unlisted(value), sentence) for name, value, sentence in sources),
        prose and GAMES[prose[0]].settings.parse(prose[1]),
    )


def _unlisted(value: object) -> object:
    return tuple(value) if isinstance(value, list) else value
