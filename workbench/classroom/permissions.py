"""The settings that a teacher must allow before a class can use them."""

import json

from workbench.games import GAMES

PERMISSIONS = {
    name: field.permission
    for game in GAMES.values()
    for name, field in game.settings.fields().items()
    if field.permission
}


def forbidden_by(allowed: str | None) -> frozenset[str]:
    """Those missing from a class's stored list. Someone in no class has no list, and may use them all."""
    return frozenset(() if allowed is None else PERMISSIONS.keys() - json.loads(allowed))
