"""The parts of a page that we write from the settings: keeps what a designer added or reworded there."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from zlib import crc32

from workbench.design import headings
from workbench.design.model import Design
from workbench.design.numbers import is_usual_step, items_of, without_settings
from workbench.design.page import from_settings
from workbench.design.text import folded, name_key, one_line
from workbench.games import game_of
from workbench.games.game import Game
from workbench.games.settings import Settings
from workbench.words import listed, quoted

_MARKER = re.compile(r"\s*+(?:[-*+]\s|•|(\d{1,3})[.)]\s)?")


def with_own_wording(design: Design, settings: Settings) -> tuple[Design, tuple[str, ...]]:
    """Without the text that the settings give. Added steps become house rules; rewording gets a section."""
    game = game_of(settings)
    pages = (from_settings(settings), from_settings(game.settings.parse({})))
    known = {fingerprint(game, text) for page in pages for text, _ in _entries(*page)}
    known |= game.prose.published
    entries = dict(_entries(design.facts, design.sections))
    own = [text for text in entries if fingerprint(game, text) not in known]
    has_usual_steps = any(is_step and is_usual_step(game, text) for text, is_step in entries.items())
    is_added = {text: has_usual_steps and entries[text] and _is_new_rule(game, text) for text in own}
    added, reworded = [text for text in own if is_added[text]], [text for text in own if not is_added[text]]
    sections = _others(design.sections)
    if reworded:
        kept = [sections.get(headings.OWN_WORDING, ""), *(f"- {text}" for text in reworded)]
        sections[headings.OWN_WORDING] = "\n".join(kept).strip()
    house_rules = "\n\n".join(filter(None, [design.house_rules, *added]))
    notices = (
        *_notice("These steps are now house rules, which are not simulated", added),
        *_notice(f"Only the settings are played. This text is kept under “{headings.OWN_WORDING}”", reworded),
    )
    return replace(design, house_rules=house_rules, facts=_others(design.facts), sections=sections), notices


def fingerprint(game: Game, text: str) -> int:
    """Tells a published line from a reworded one without holding its words. Settings in it do not count."""
    return crc32(name_key(without_settings(game, folded(text))).encode())


def _entries(facts: Mapping[str, str], sections: Mapping[str, str]) -> Iterator[tuple[str, bool]]:
    """Each fact, bullet, step and paragraph as a line of plain text, and whether it is a step."""
    for name in headings.FROM_SETTINGS:
        if name in facts:
            yield f"{name}: {facts[name]}", False
        for item in items_of(sections.get(name, "")):
            marker = _MARKER.match(item)
            if marker and (text := one_line(item[marker.end() :].replace("**", ""))):
                yield text, name == headings.RULES and bool(marker[1])


def _is_new_rule(game: Game, step: str) -> bool:
    return not is_usual_step(game, step) and without_settings(game, folded(step)) == folded(step)


def _others(parts: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in parts.items() if name not in headings.FROM_SETTINGS}


def _notice(lead: str, texts: list[str]) -> list[str]:
    shown = [*(quoted(text, 80) for text in texts[:3]), *([f"{len(texts) - 3:,} more"] if texts[3:] else [])]
    return [f"{lead}: {listed(shown)}"] if texts else []
