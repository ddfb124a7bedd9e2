"""The rules that would match the blocks that a designer has picked."""

from contextlib import suppress
from typing import NamedTuple

from workbench.design.model import Design
from workbench.games.settings import Settings, SettingsError


class RulesMatch(NamedTuple):
    group: str
    block: str
    settings: Settings


def matching_rules(design: Design) -> list[RulesMatch]:
    """One for each picked block that the game could play, but does not yet."""
    if not (design.game and design.settings):
        return []
    settings, matches = design.settings, []
    for rule in design.game.blocks.playable:
        if rule.block in design.blocks(rule.group) and not rule.is_played(settings):
            with suppress(SettingsError):  # Such as a thirteenth card, or a rival in a game for one.
                matches.append(RulesMatch(rule.group, rule.block, settings.changed(rule.changes(settings))))
    return matches
