"""Matches, stored at every move: people on one device, bots, and classmates on other devices."""

import secrets
import sqlite3
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Role, Visit, Who, reading, writing
from workbench.classroom.design_json import design_from
from workbench.classroom.design_view import fitted_design, readable_design
from workbench.classroom.designs import current_design
from workbench.classroom.errors import ConflictError, NotAllowedError
from workbench.classroom.match_view import (
    EMPTY_SEAT,
    MATCHES,
    OPEN_SEAT,
    PLAYED_IN,
    SavedMatch,
    Words,
    lasting_restrictions,
    matches_where,
    own_match,
    saved_match,
    without_names,
)
from workbench.classroom.playtests import begin_playtest
from workbench.classroom.restrictions import Restrictions, restrictions_in
from workbench.classroom.version_view import (
    Version,
    authored_or_taught,
    readable_version,
    visible_version,
)
from workbench.classroom.versions import require_allowed
from workbench.design import Design
from workbench.errors import WorkbenchError
from workbench.games.cards.naming import unnamed
from workbench.games.match import GAVE_UP, Match, Outcome, Player
from workbench.games.settings import Settings


class PlayedGame(NamedTuple):
    outcome: Outcome
    bots: tuple[str | None, ...]  # By seat; None is a person.


def start_match(
    who: Who,
    players: Sequence[Player],
    *,
    design_id: int | None = None,
    version_id: int | None = None,
    offer: Collection[int] = (),
    length: int = 3,
    seed: int | None = None,
) -> SavedMatch:
    """Starts a match on the open design, another, or a version. Classmates take the players in `offer`."""
    only: Role | None = "student" if offer else None
    if design_id is None and version_id is None:
        design_id = current_design(who).id
    with reading(who, only) as visit:
        design, words = _playable(visit, design_id, version_id)
    if design.settings is None:
        raise WorkbenchError("This design has no game to play yet. Try it with one of our games first.")
    seed = secrets.randbits(52) if seed is None else seed
    match = Match.start(design.settings, _named(players, offer, who.nickname), seed, length)
    match = replace(match, look=design.look)
    if words.title is None:
        match = without_names(match)
    with writing(who, only) as visit:
        version = readable_version(visit, version_id) if version_id else None
        rules = restrictions_in(visit, visit.class_id)
        source_id = version.design_id if version else design_id
        if original := visit.value("SELECT original FROM designs WHERE id = ?", source_id):
            rules = rules.on(design_from(original))
        rules.require(match.settings)
        match_id = visit.run(
            """INSERT INTO matches
               (host_id, version_id, started_at, step, record, title, introduction, house_rules)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?)""",
            *(who.id, version_id, visit.now, match.step, match.to_json(), *words),
        )
        for player in set(offer):
            visit.run("INSERT INTO guests (match_id, player) VALUES (?, ?)", match_id, player)
        _sit_down(visit, match_id, version)
        _forget_old_matches(visit)
        return own_match(visit, match_id)


def current_match(who: Who) -> SavedMatch | None:
    """The match that this person is at, finished or not, until they leave it or start another."""
    with reading(who) as visit:
        return next(iter(matches_where(visit, "matches.id = ?", visit.match_id)), None)


def list_matches(who: Who, student_id: int | None = None, most: int = 30) -> list[SavedMatch]:
    """One's own latest matches, or a student's for the teacher, the newest first."""
    with reading(who) as visit:
        person_id = visit.require_student(student_id)["id"] if student_id else who.id
        return matches_where(visit, PLAYED_IN, person_id, most)


def return_to(who: Who, match_id: int) -> SavedMatch:
    """Makes one of one's earlier matches the current one."""
    with writing(who) as visit:
        saved = own_match(visit, match_id)
        _sit_down(visit, match_id)
        return saved


def leave_match(who: Who) -> None:
    """The match stays in the list. A host's open offers are withdrawn while they are away."""
    with writing(who) as visit:
        _sit_down(visit, None)


def open_offers(who: Who) -> list[SavedMatch]:
    """Classmates' matches that wait for a player, the newest first."""
    with reading(who) as visit:
        return _offers(visit)


def take_seat(who: Who, match_id: int) -> SavedMatch:
    with writing(who, "student") as visit:
        if not visit.row("SELECT 1 FROM guests WHERE match_id = ? AND person_id = ?", match_id, who.id):
            offer = next((offer for offer in _offers(visit) if offer.id == match_id), None)
            if offer is None:
                raise ConflictError("That place is no longer free. Pick another, or invite the class.")
            visit.run(
                "UPDATE guests SET person_id = ? WHERE match_id = ? AND player = ?",
                *(who.id, match_id, min(offer.open_seats - offer.vacated)),
            )
        saved = own_match(visit, match_id)
        _sit_down(visit, match_id, visible_version(visit, saved.version_id))
        return saved


def offer_again(who: Who, match_id: int) -> None:
    """Offers the class the seats of removed students."""
    with writing(who, "student") as visit:
        own_match(visit, match_id)
        visit.run("UPDATE guests SET vacated = 0 WHERE match_id = ?", match_id)


def move(who: Who, match_id: int, step: int, action: int) -> SavedMatch:
    """A person's action and the bots' replies. `step` is the one that the tab last showed."""

    def moved(saved: SavedMatch) -> Match:
        if not saved.my_turn:
            raise NotAllowedError("It is not your turn.")
        return saved.match.after(action)

    return _advance(who, match_id, step, moved)


def let_bots_play(who: Who, match_id: int, step: int) -> SavedMatch:
    return _advance(who, match_id, step, lambda saved: saved.match.after_bots())


def give_up(who: Who, match_id: int, step: int) -> SavedMatch:
    """Ends the game on the table. Of several players on this device, the one to move gives up."""

    def given_up(saved: SavedMatch) -> Match:
        mover = saved.match.mover
        return saved.match.given_up_by(mover if mover in saved.mine else min(saved.mine, default=mover or 0))

    return _advance(who, match_id, step, given_up)


def next_game(who: Who, match_id: int, step: int) -> SavedMatch:
    return _advance(who, match_id, step, lambda saved: saved.match.next_game())


def results_on(who: Who, version_id: int) -> list[PlayedGame]:
    """The games that people played to the end on a version, for its author and the teacher."""
    with reading(who) as visit:
        authored_or_taught(visit, version_id)
        rows = visit.rows("SELECT record FROM matches WHERE version_id = ? ORDER BY id", version_id)
    return [
        PlayedGame(outcome, tuple(match.players[player].bot for player in match.seated(number)))
        for match in (Match.from_json(row["record"]) for row in rows)
        if not all(player.bot for player in match.players)
        for number, outcome in enumerate(match.outcomes)
        if outcome.ending != GAVE_UP
    ]


def vacate_seats(visit: Visit, student_id: int) -> None:
    """Before a student is removed. A match that they host passes to a guest, without their name or words."""
    visit.run("UPDATE guests SET person_id = NULL, vacated = 1 WHERE person_id = ?", student_id)
    hosted = """SELECT id, record, max(person_id) FROM matches JOIN guests ON match_id = id
                WHERE host_id = ? AND person_id IS NOT NULL GROUP BY id"""
    for match_id, record, heir in visit.rows(hosted, student_id):
        match = Match.from_json(record)
        players = tuple(player if player.bot else Player(EMPTY_SEAT) for player in match.players)
        for index in (index for index, player in enumerate(players) if not player.bot):
            visit.run("INSERT OR IGNORE INTO guests VALUES (?, ?, NULL, 1)", match_id, index)
        visit.run(
            """UPDATE matches SET host_id = ?, record = ?, title = ?, introduction = ?, house_rules = ?
               WHERE id = ?""",
            *(
                heir,
                without_names(replace(match, players=players)).to_json(),
                *Words(),
                match_id,
            ),
        )


def _advance(who: Who, match_id: int, step: int, change: Callable[[SavedMatch], Match]) -> SavedMatch:
    """Bots think, and the rules may compile, between the two transactions, where they hold nobody up."""
    with reading(who) as visit:
        visit.require_unpaused()
        saved = own_match(visit, match_id)
    if saved.match.step != step:
        raise _moved_on()
    if saved.open_seats:
        raise NotAllowedError("Wait for a classmate to take the open place.")
    match = change(saved)
    record = match.to_json()
    with writing(who) as visit:
        lasting_restrictions(visit).require(match.settings)
        # The stored settings and look stay, because each player has them with the names that they may read.
        sql = """UPDATE matches
                 SET step = ?, record = json_set(?, '$.settings', json(json_extract(record, '$.settings')),
                                                    '$.look', json(json_extract(record, '$.look')))
                 WHERE id = ? AND step = ?"""
        if not visit.db.execute(sql, (match.step, record, match_id, step)).rowcount:
            raise _moved_on()
    return replace(saved, match=match)


def _moved_on() -> ConflictError:
    return ConflictError("The game has moved on since that click, so it was not counted.")


def _playable(visit: Visit, design_id: int | None, version_id: int | None) -> tuple[Design, Words]:
    """The design to play, and its words if they are the person's own to keep."""
    if version_id is not None:
        version = readable_version(visit, version_id)
        if visit.role == "student":
            require_allowed(version)
        return version.design, Words()
    row = readable_design(visit, design_id or 0)
    design = fitted_design(visit, row).design
    return design, Words.of(design) if row["person_id"] == visit.person_id else Words()


def _named(players: Sequence[Player], offer: Collection[int], nickname: str) -> list[Player]:
    """Typed names stay on the device they were typed on: classmates see the host's nickname."""
    if not offer:
        return [Player(limits.checked_line(name, "A name", limits.NAME), bot) for name, bot in players]
    people = [index for index, player in enumerate(players) if player.bot is None]
    if not set(offer) < set(people):
        raise WorkbenchError("To invite the class, keep one place for yourself and one without a bot.")
    hosted = [index for index in people if index not in offer]
    names = {index: f"{nickname} {count}" if count > 1 else nickname for count, index in enumerate(hosted, 1)}
    names.update(dict.fromkeys(offer, OPEN_SEAT))
    return [Player(names.get(index, f"Bot {index + 1}"), player.bot) for index, player in enumerate(players)]


def _sit_down(visit: Visit, match_id: int | None, version: Version | None = None) -> None:
    visit.run("UPDATE people SET match_id = ? WHERE id = ?", match_id, visit.person_id)
    if version:
        begin_playtest(visit, version)


def _forget_old_matches(visit: Visit) -> None:
    visit.run(
        """DELETE FROM matches WHERE id IN (SELECT id FROM matches WHERE host_id = ? AND version_id IS NULL
                                            ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        *(visit.person_id, limits.PAST_MATCHES),
    )


def _offers(visit: Visit) -> list[SavedMatch]:
    rows = visit.rows(
        f"""{MATCHES} WHERE class_id = ?2 AND matches.id = people.match_id AND NOT {PLAYED_IN}
            AND EXISTS (SELECT 1 FROM guests WHERE guests.match_id = matches.id
                        AND person_id IS NULL AND NOT vacated)
            ORDER BY matches.id DESC""",
        *(visit.person_id, visit.class_id),
    )
    restrictions = restrictions_in(visit, visit.class_id)
    return [
        offer
        for row, offer in ((row, saved_match(visit, row)) for row in rows)
        if not offer.match.is_over and _is_allowed(visit, restrictions, row, offer.match.settings)
    ]


def _is_allowed(visit: Visit, rules: Restrictions, row: sqlite3.Row, settings: Settings) -> bool:
    """Another game that was edited to look like the set one is still the game that it began as."""
    if not rules.objections(settings):
        return True
    sql = """SELECT design, original FROM designs WHERE CASE WHEN ?1 IS NULL THEN person_id = ?2
             ELSE id = (SELECT design_id FROM versions WHERE id = ?1) END"""
    for design, original in visit.rows(sql, row["version_id"], row["host_id"]):
        own = design_from(design).settings
        is_source = row["version_id"] is not None or (own and unnamed(own) == unnamed(settings))
        if is_source and not rules.on(design_from(original)).objections(settings):
            return True
    return False
