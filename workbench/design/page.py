"""Writes a design's prose in boardgameBuilder's known-game layout."""

import re
from collections.abc import Iterable, Mapping

from workbench.design import headings
from workbench.design.model import Design
from workbench.design.outline import BULLET, lines_in_code
from workbench.design.text import one_line, tidy
from workbench.design.vocabulary import GROUPS, block_name, feeling_name, group_of
from workbench.games import game_of
from workbench.games.cards.field import cards_of
from workbench.games.settings import Settings
from workbench.words import counted

STATE_NOTE = "The game design workbench and boardgameBuilder both open the design from this part."
_JSON_FENCE = re.compile(r"(```|~~~) *+json", re.IGNORECASE)
# The start of a line that would open a section, a code block or raw HTML, or underline a heading.
_STRUCTURE = r"( *+)(?=```|~~~|<|[-=]++ *$|{})"
_IN_A_NOTE = re.compile(_STRUCTURE.format("#"))
_IN_A_SECTION = re.compile(_STRUCTURE.format("##?(?!#)"))
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&~$|:@](?<!\d:)")
_FIRST = (headings.SHOWS, headings.NEEDS, headings.RULES, headings.HOUSE_RULES, headings.TALK)


def write_prose(design: Design) -> str:
    """Everything above the saved state."""
    facts, sections = from_settings(design.settings) if design.settings else ({}, {})
    facts = {**facts, **design.facts, headings.MADE_BY: design.credits}
    own = {
        headings.HOUSE_RULES: _as_text(design.house_rules, _IN_A_NOTE),
        headings.NARRATIVE: _as_text(design.narrative, _IN_A_NOTE),
        headings.FEELINGS: _list(map(feeling_name, design.feelings)),
    }
    sections |= {heading: text for heading, text in own.items() if text}
    sections |= {heading: _as_text(text, _IN_A_SECTION) for heading, text in design.sections.items()}
    ordered = _in_order(sections, _FIRST) | {headings.BLOCKS: _blocks(design)}
    introduction = _as_text(design.introduction, _IN_A_NOTE)
    parts = [
        f"# {one_line(design.title)}",
        _list(f"{label}: {text}" for label, text in _in_order(facts, headings.LABELS).items() if text),
        f"\\{introduction}" if BULLET.match(introduction) and introduction[0] != "•" else introduction,
        *(part for heading, text in ordered.items() for part in (f"## {one_line(heading)}", text)),
    ]
    return _JSON_FENCE.sub(r"\1text", "\n\n".join(filter(None, parts)))


def short_prose(design: Design) -> str:
    """For a design near the size limit: it leaves the designer's text to the saved state alone."""
    return write_prose(Design(design.title, design.settings))


def with_state(prose: str, state_json: str) -> str:
    return f"{prose}\n\n## {headings.STATE}\n\n{STATE_NOTE}\n\n```json\n{state_json}\n```\n"


def from_settings(settings: Settings) -> tuple[dict[str, str], dict[str, str]]:
    """The facts and the sections that describe the settings."""
    game = game_of(settings)
    rulebook = game.rulebook(settings)
    facts = {
        headings.FROM: game.name,
        headings.PLAYERS: rulebook.players,
        headings.VERSION: "; ".join(_version(settings)) or "The standard rules",
    }
    steps = (
        f"{number}. **{_literal(step.title)}.** {step.text}" for number, step in enumerate(rulebook.steps, 1)
    )
    rules = "\n".join([*steps, "", rulebook.credit])
    return facts, {headings.NEEDS: _list(rulebook.equipment), headings.RULES: rules}


def _version(settings: Settings) -> list[str]:
    """Cards are only counted, since the rules state each of them."""
    changes = settings.changes_from(settings.parse({}))
    cards = sum(not card.off for card in cards_of(settings))
    told = [str(change) for change in changes if change.setting != "cards"]
    return told + [counted(cards, "rule card")] * bool(cards)


def _literal(text: str) -> str:
    """A step's title can hold a card's name."""
    return _MARKDOWN.sub(r"\\\g<0>", text)


def _blocks(design: Design) -> str:
    groups = _in_order(dict.fromkeys(design.mechanics, ""), [group.id for group in GROUPS])
    return _list(
        f"{group_of(group).name}: {'; '.join(block_name(group, block) for block in design.blocks(group))}"
        for group in groups
        if design.blocks(group)
    )


def _in_order(parts: Mapping[str, str], first: Iterable[str]) -> dict[str, str]:
    return {**{name: parts[name] for name in first if name in parts}, **parts}


def _list(items: Iterable[str]) -> str:
    return "\n".join(f"- {one_line(item)}" for item in items)


def _as_text(text: str, structure: re.Pattern[str]) -> str:
    """Escapes what would change the page around it. A kept section's closed code blocks stay code."""
    lines = tidy(text).split("\n")
    code = lines_in_code(lines) if structure is _IN_A_SECTION else set()
    return "\n".join(
        f"{found[1]}\\{line[found.end() :]}"
        if number not in code and (found := structure.match(line))
        else line
        for number, line in enumerate(lines)
    )
