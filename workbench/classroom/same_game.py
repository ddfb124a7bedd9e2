"""Which game of its family a design is: Ur is not Goose, but Ur with a longer track is still Ur.

It is judged by the settings, because a title or a label in a file can be retyped.
"""

from workbench.design import bundled_designs
from workbench.games.cards.naming import unnamed
from workbench.games.settings import Settings


def is_same_game(settings: Settings, start: Settings, edit: tuple[Settings, Settings] | None = None) -> bool:
    """Whether the settings are nearer to `start`, or to the game that it came from, than to any other.

    An `edit` is a design as it began and as it is now. However far it goes, it stays the game that it was.
    """
    if settings.game_id != start.game_id or start.is_one_game:
        return settings.game_id == start.game_id
    bundled = (design.settings for design in bundled_designs().values())
    games = [game for game in bundled if game and game.game_id == start.game_id]
    nearest = _nearest(settings, [start, *games])
    if edit and all(one.game_id == start.game_id for one in edit):
        original, now = edit
        if _nearest(settings, [now, nearest]) is now:
            nearest = _nearest(original, [start, *games])
    return nearest in (start, _nearest(start, games or [start]))


def _nearest(settings: Settings, games: list[Settings]) -> Settings:
    """The first of those with the fewest settings that differ, and then the fewest items within them."""

    def distance(game: Settings) -> tuple[int, int]:
        changed = [change.setting for change in unnamed(settings).changes_from(unnamed(game))]
        return len(set(changed)), len(changed)

    return min(games, key=distance)
