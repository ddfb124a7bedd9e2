"""The games that people have finished under one set of rules, with nothing that says whose they are."""

import json
from functools import lru_cache
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, reading
from workbench.games import GAMES, game_of
from workbench.games.cards.naming import unnamed
from workbench.games.match import GAVE_UP, Outcome, Player
from workbench.games.settings import Settings

# Only the parts of the record that are needed, since reading each whole match would check its settings again.
_MATCHES = """
    SELECT json_extract(record, '$.settings'),
           json_extract(record, '$.players', '$.outcomes', '$.seed', '$.games')
    FROM matches JOIN people ON people.id = host_id
    WHERE (class_id = ? OR host_id = ?) AND json_array_length(record, '$.outcomes')
          AND json_extract(record, '$.game') = ? AND json_extract(record, '$.rules_version') = ?
    ORDER BY matches.id"""


class PooledGame(NamedTuple):
    outcome: Outcome
    with_bot: bool  # A bot had one of the seats. A person always had another.
    turns: int | None = None  # Only of a game for one player.


def games_around(who: Who, settings: Settings) -> list[PooledGame]:
    """Those of a student's whole class. Anyone else gets their own."""
    with reading(who) as visit:
        stored = _stored(visit, settings, visit.class_id, visit.person_id)
    return _finished(stored, settings)


def games_of_class(who: Who, class_id: int, settings: Settings) -> list[PooledGame]:
    """For the teacher."""
    with reading(who) as visit:
        visit.require_class(class_id)
        stored = _stored(visit, settings, class_id, None)
    return _finished(stored, settings)


def _stored(visit: Visit, settings: Settings, class_id: int | None, host_id: int | None) -> list[str]:
    """A match across several devices has one host, so it comes once."""
    game, rules = game_of(settings), unnamed(settings)
    rows = visit.rows(_MATCHES, class_id, host_id, game.id, game.rules_version)
    same = {text for text in {row[0] for row in rows} if _rules_in(game.id, text) == rules}
    return [parts for text, parts in rows if text in same]


@lru_cache(maxsize=1024)
def _rules_in(game_id: str, text: str) -> Settings:
    return unnamed(GAMES[game_id].settings.parse(json.loads(text)))


def _finished(stored: list[str], settings: Settings) -> list[PooledGame]:
    engine, pooled = game_of(settings).engine, []
    for players, outcomes, seed, actions in map(json.loads, stored):
        are_bots = [Player(*player).bot is not None for player in players]
        for number, outcome in enumerate(map(Outcome._make, outcomes)):
            if outcome.ending != GAVE_UP and not all(are_bots):
                end = (
                    engine.replay(settings, seed, number, actions[number])[-1] if len(players) == 1 else None
                )
                pooled.append(PooledGame(outcome, any(are_bots), None if end is None else int(end.turns)))
    return pooled
