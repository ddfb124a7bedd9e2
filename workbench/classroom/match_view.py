"""A stored match as one person sees it: their seats, and only the words that they may read."""

import sqlite3
from dataclasses import dataclass, replace
from typing import NamedTuple

from workbench.classroom.access import Visit
from workbench.classroom.permissions import forbidden_by
from workbench.classroom.restrictions import Restrictions
from workbench.classroom.version_view import visible_version
from workbench.design import Design
from workbench.games.cards.naming import unnamed
from workbench.games.match import Match, Player

OPEN_SEAT, EMPTY_SEAT = "Open place", "Empty place"

MATCHES = """
    SELECT matches.*, nickname, class_id, match_id IS matches.id AS present
    FROM matches JOIN people ON people.id = host_id"""
PLAYED_IN = "(host_id = ?1 OR matches.id IN (SELECT match_id FROM guests WHERE person_id = ?1))"


@dataclass(frozen=True)
class SavedMatch:
    """A match as one person sees it. Players are named by their index in `match.players`."""

    id: int
    match: Match
    title: str  # The game's name, if this person may not read the design's own words.
    introduction: str  # Empty in that case, as are the house rules and the names in the cards and look.
    house_rules: str
    version_id: int | None
    started_at: float
    host: str
    mine: frozenset[int]  # The players that this person moves for.
    open_seats: frozenset[int]  # Nobody moves until they are taken.
    vacated: frozenset[int]  # Open seats that are not on offer: the teacher removed their student.
    gone: frozenset[int]  # Players on other devices who have left for another match.
    across_devices: bool

    @property
    def my_turn(self) -> bool:
        return not self.open_seats and self.match.mover in self.mine


class Words(NamedTuple):
    """What the designer typed."""

    title: str | None = None
    introduction: str = ""
    house_rules: str = ""

    @classmethod
    def of(cls, design: Design) -> "Words":
        return cls(design.title, design.introduction, design.house_rules)


def own_match(visit: Visit, match_id: int) -> SavedMatch:
    sql = f"{MATCHES} WHERE {PLAYED_IN} AND matches.id = ?2"
    saved = saved_match(visit, visit.find("match", sql, visit.person_id, match_id))
    lasting_restrictions(visit).require(saved.match.settings)
    return saved


def matches_where(visit: Visit, condition: str, value: int | None, most: int = 1) -> list[SavedMatch]:
    rows = visit.rows(f"{MATCHES} WHERE {condition} ORDER BY matches.id DESC LIMIT ?", value, most)
    found = (saved_match(visit, row) for row in rows)
    return [saved for saved in found if lasting_restrictions(visit).permits(saved.match.settings)]


def lasting_restrictions(visit: Visit) -> Restrictions:
    """A match may outlast a setting being frozen, but not one being forbidden."""
    return Restrictions(forbidden=forbidden_by(visit.allowed))


def saved_match(visit: Visit, row: sqlite3.Row) -> SavedMatch:
    match = Match.from_json(row["record"])
    guests = visit.rows(
        """SELECT player, person_id, vacated, nickname, people.match_id IS guests.match_id AS present
           FROM guests LEFT JOIN people ON people.id = person_id WHERE guests.match_id = ?""",
        row["id"],
    )
    seats = {
        index: (row["host_id"], row["present"])
        for index, player in enumerate(match.players)
        if not player.bot
    }
    players = list(match.players)
    for player, person_id, vacated, nickname, present in guests:
        seats[player] = (person_id, present)
        players[player] = Player(nickname or (EMPTY_SEAT if vacated or match.is_over else OPEN_SEAT))
    empty = frozenset(player for player, (person, _) in seats.items() if person is None and not match.is_over)
    words, match = _readable(visit, row, match)
    return SavedMatch(
        id=row["id"],
        match=replace(match, players=tuple(players)),
        title=words.title or match.game.name,
        introduction=words.introduction,
        house_rules=words.house_rules,
        version_id=row["version_id"],
        started_at=row["started_at"],
        host=row["nickname"],
        mine=frozenset(player for player, (person, _) in seats.items() if person == visit.person_id),
        open_seats=empty,
        vacated=empty.intersection(guest["player"] for guest in guests if guest["vacated"]),
        gone=frozenset(
            player
            for player, (person, present) in seats.items()
            if person not in (None, visit.person_id) and not present
        ),
        across_devices=bool(guests),
    )


def _readable(visit: Visit, row: sqlite3.Row, match: Match) -> tuple[Words, Match]:
    """A classmate sees typed text only while its version is in the gallery, where the teacher can hide it."""
    if row["version_id"] is not None:
        if version := visible_version(visit, row["version_id"]):
            named = version.design.settings
            settings = named if named and unnamed(named) == match.settings else match.settings
            return Words.of(version.design), replace(match, settings=settings, look=version.design.look)
    elif visit.may_read(row["host_id"], row["class_id"]):
        return Words(row["title"], row["introduction"], row["house_rules"]), match
    return Words(), without_names(match)


def without_names(match: Match) -> Match:
    return replace(match, settings=unnamed(match.settings), look=match.look.unnamed())
