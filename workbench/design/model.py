"""A design: a game's settings, and everything that its designer wrote and chose."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from workbench.design import headings
from workbench.design.json_text import dump_json
from workbench.design.limits import MOST_BYTES, TEXT_LIMITS
from workbench.design.text import name_key, one_line, tidy
from workbench.design.vocabulary import FEELINGS, group_of
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.blocks import DecidedBlock
from workbench.games.game import Game
from workbench.games.look import PLAIN, Look
from workbench.games.look_reading import read_look
from workbench.games.settings import Settings
from workbench.words import did_you_mean, quoted

UNTITLED = "Untitled game"
_ROOM_FOR_RULES = 32 * 1024  # More than the rules, the settings and all known blocks can take in a file.


@dataclass(frozen=True, eq=False)
class Design:
    """Nothing in it is changed in place. Its mappings hold JSON values."""

    title: str = UNTITLED
    settings: Settings | None = None
    credits: str = ""
    introduction: str = ""
    house_rules: str = ""
    feelings: tuple[str, ...] = ()
    mechanics: Mapping[str, Any] = field(default_factory=dict)  # As the saved state has it; see `blocks`.
    facts: Mapping[str, str] = field(default_factory=dict)  # The bullets under the title: label → text.
    sections: Mapping[str, str] = field(default_factory=dict)  # The rest of the prose: heading → Markdown.
    saved_state: Mapping[str, Any] = field(default_factory=dict)  # Keys that we only write back.
    look: Look = PLAIN
    as_text: "Design | None" = None  # The untouched text, if the game was read from one.
    from_cards: tuple[str, ...] = ()  # The blocks that we picked for the cards, and so may take back.

    @classmethod
    def of(cls, settings: Settings) -> Self:
        """A new design with the game's name and usual blocks."""
        game = game_of(settings)
        usual = {group: stored_blocks(group, blocks) for group, blocks in game.blocks.usual.items()}
        return cls(game.name, mechanics=usual).with_settings(settings)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Design) and self._meaning() == other._meaning()

    def __hash__(self) -> int:
        return hash((self.title, self.settings))

    def _meaning(self) -> dict[str, object]:
        """Without what boardgameBuilder changes at every save: the time, and groups that hold nothing."""
        return vars(self) | {
            "mechanics": {group: value for group, value in self.mechanics.items() if value},
            "saved_state": {**self.saved_state, "savedAt": None},
            "as_text": None,
            "from_cards": None,
        }

    @property
    def game(self) -> Game | None:
        return None if self.settings is None else game_of(self.settings)

    @property
    def file_format(self) -> int:
        """The oldest format that can hold the design, so that an older workbench opens it if it can."""
        return max(self.settings.file_format if self.settings else 1, 1 if self.look == PLAIN else 2)

    @property
    def blurb(self) -> str:
        """The first sentence of the introduction."""
        paragraphs = (part for part in self.introduction.split("\n\n") if not part.startswith("Made with "))
        return re.split(r"(?<=[.!?]) ", one_line(next(paragraphs, "")[:300]))[0]

    @property
    def narrative(self) -> str:
        """The account of play that the designer gave in boardgameBuilder."""
        narrative = self.saved_state.get("narrative")
        return narrative if isinstance(narrative, str) else ""

    def blocks(self, group_id: str) -> tuple[str, ...]:
        """The ids chosen in a group, those that we do not know included."""
        return block_ids(self.mechanics.get(group_id))

    @property
    def decided_blocks(self) -> tuple[DecidedBlock, ...]:
        """The blocks that the settings insist on, each with its reason."""
        rules = self.game.blocks.decided if self.game else ()
        return tuple(rule for rule in rules if getattr(self.settings, rule.setting) == rule.value)

    def with_settings(self, settings: Settings) -> Self:
        """With these settings, of any game, and the blocks that follow from them."""
        design = replace(self, settings=settings)
        if self.settings is None:
            design = replace(design, facts=_set_aside(self.facts), sections=_set_aside(self.sections))
        for rule in self.decided_blocks:
            if rule not in design.decided_blocks:
                others = [block for block in design.blocks(rule.group) if block != rule.block]
                usual = () if group_of(rule.group).multi else game_of(settings).blocks.usual[rule.group]
                design = design._with_group(rule.group, others or usual)
        return design._following_cards(self)._with_decided_blocks()

    def with_look(self, look: Look) -> Self:
        """With this look, tidied, or a WorkbenchError that says what is wrong with it."""
        return replace(self, look=read_look(look.plain()))

    @property
    def _blocks_of_cards(self) -> list[tuple[str, str]]:
        rules = self.game.blocks.playable if self.game else ()
        return [(rule.group, rule.block) for rule in rules if rule.follows(self.settings)]

    def _following_cards(self, before: "Design") -> Self:
        """Adds the blocks that new cards imply, and takes back those that we added for cards now gone."""
        design, usual = self, self.game.blocks.usual if self.game else {}
        old, new = before._blocks_of_cards, self._blocks_of_cards
        for group, block in old:
            if (group, block) not in new and block in design.from_cards:
                others = [other for other in design.blocks(group) if other != block]
                design = design._with_group(
                    group, others if others or group_of(group).multi else usual.get(group, ())
                )
        for group, block in new:
            chosen, is_multi = design.blocks(group), group_of(group).multi
            is_free = is_multi or chosen in ((), usual.get(group))
            if (group, block) not in old and is_free and block not in chosen:
                design = design._with_group(group, (*chosen, block) if is_multi else (block,))
                design = replace(design, from_cards=(*design.from_cards, block))
        return design

    def with_blocks(self, group_id: str, block_ids: Iterable[str]) -> Self:
        """With these blocks in one group. A block that a setting decides stays."""
        group, chosen = group_of(group_id), tuple(dict.fromkeys(block_ids))
        if chosen == self.blocks(group_id):
            return self
        _check_ids("block", chosen, [*group.blocks, *self.blocks(group_id)])
        if len(chosen) > 1 and not group.multi:
            raise WorkbenchError(f"{group.name} takes one block, not {len(chosen)}.")
        return self._with_group(group_id, chosen)._with_decided_blocks()

    def _with_group(self, group_id: str, blocks: Iterable[str]) -> Self:
        stored = stored_blocks(group_id, blocks)
        gone = set(self.blocks(group_id)).difference(block_ids(stored))
        from_cards = tuple(block for block in self.from_cards if block not in gone)
        return replace(self, mechanics={**self.mechanics, group_id: stored}, from_cards=from_cards)

    def _with_decided_blocks(self) -> Self:
        design = self
        for rule in self.decided_blocks:
            if rule.block not in design.blocks(rule.group):
                others = design.blocks(rule.group) if group_of(rule.group).multi else ()
                design = design._with_group(rule.group, (*others, rule.block))
        return design

    def edited(
        self,
        *,
        title: str | None = None,
        credits: str | None = None,
        introduction: str | None = None,
        house_rules: str | None = None,
        feelings: Iterable[str] | None = None,
        facts: Mapping[str, str] | None = None,
        sections: Mapping[str, str] | None = None,
    ) -> Self:
        """With what a designer typed. Facts and sections that are not named stay; an emptied one goes."""
        texts = {"title": title, "credits": credits, "introduction": introduction, "house_rules": house_rules}
        changes: dict[str, Any] = {
            name: _checked(name, name.replace("_", " "), text, getattr(self, name))
            for name, text in texts.items()
            if text is not None
        }
        if changes.get("title") == "":
            raise WorkbenchError("A design needs a title.")
        if feelings is not None:
            changes["feelings"] = tuple(dict.fromkeys(feelings))
            _check_ids("feeling", changes["feelings"], [*FEELINGS, *self.feelings])
        changes["facts"] = self._edited_parts("credits", self.facts, facts or {})
        changes["sections"] = self._edited_parts("section", self.sections, sections or {})
        return replace(self, **changes).checked_for_size()

    def _edited_parts(self, kind: str, parts: Mapping[str, str], typed: Mapping[str, str]) -> dict[str, str]:
        taken = [headings.BLOCKS, headings.OUR_GAME, headings.STATE, headings.FEELINGS, headings.HOUSE_RULES]
        taken += [headings.MADE_BY, *(headings.FROM_SETTINGS if self.game else ())]
        edited = dict(parts)
        for name, text in typed.items():
            heading = name if name in parts else _checked("title", "heading", name, "")
            if name not in parts and name_key(heading) in map(name_key, ["", *taken]):
                raise WorkbenchError(f"{quoted(name)} cannot be a heading of your own. Choose another.")
            edited[heading] = _checked(kind, quoted(heading), text, parts.get(heading, ""))
            if not edited[heading] and parts.get(heading) != "":
                del edited[heading]
        return edited

    def checked_for_size(self) -> Self:
        """Refuses a design that we could not save within the size that we can open."""
        blocks = {group: value for group, value in self.mechanics.items() if not is_known(group, value)}
        content = vars(self) | {"settings": None, "look": None, "mechanics": blocks, "as_text": None}
        if len(dump_json(content, compact=True).encode()) > MOST_BYTES - _ROOM_FOR_RULES:
            raise WorkbenchError(
                "This design holds so much text that its saved file would be over the limit of 1 MB. "
                "Shorten the text."
            )
        return self


def block_ids(stored: object) -> tuple[str, ...]:
    values = stored if isinstance(stored, list) else [stored]
    return tuple(value for value in values if isinstance(value, str) and value)


def is_known(group_id: str, stored: object) -> bool:
    """Whether boardgameBuilder keeps all of this entry of `mechanics`."""
    known = group_of(group_id).blocks
    blocks = dict.fromkeys(block for block in block_ids(stored) if block in known)
    return bool(known) and stored == stored_blocks(group_id, blocks)


def stored_blocks(group_id: str, blocks: Iterable[str]) -> list[str] | str | None:
    """As the saved state holds them: a list, or one id where the group takes only one."""
    return list(blocks) if group_of(group_id).multi else next(iter(blocks), None)


def _set_aside(parts: Mapping[str, str]) -> dict[str, str]:
    """Renames a designer's own rules, so that they are kept beside those that a game brings."""
    aside = {}
    for name, text in parts.items():
        if name in headings.FROM_SETTINGS:
            while name in parts:
                name += headings.SET_ASIDE
        aside[name] = text
    return aside


def _check_ids(kind: str, chosen: Iterable[str], known: list[str]) -> None:
    for stray in set(chosen).difference(known):
        raise WorkbenchError(f"There is no {kind} called {quoted(stray)} here. {did_you_mean(stray, known)}")


def _checked(kind: str, name: str, typed: str, before: str) -> str:
    """Typed text, tidied. Text that came longer from a file can be edited, but cannot grow."""
    if typed == before:
        return typed
    text = one_line(typed) if kind in ("title", "credits") else tidy(typed)
    if len(text) > max(TEXT_LIMITS[kind], len(before)):
        raise WorkbenchError(
            f"The {name} can have up to {TEXT_LIMITS[kind]:,} characters. Yours has {len(text):,}."
        )
    return text
