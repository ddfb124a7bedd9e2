"""A class's game of whole-class Pig. The teacher rolls, and never waits for anyone's device."""

import json
import secrets
import sqlite3
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.errors import ConflictError, LimitError, PausedError
from workbench.design import Design
from workbench.games.whole_class_pig import WholeClassPig

# Going by what the student's screen showed would let them watch the projector and bank after a bust.
LATE_RULE = "A bank counts from the moment it arrives. If a roll gets there first, you were in for that roll."

_PLAYERS = """
    SELECT class_game_players.id, person_id, nickname, banks, takes_part
    FROM class_game_players LEFT JOIN people ON people.id = person_id
    WHERE game_id = ? ORDER BY nickname IS NULL, nickname, class_game_players.id"""


class Player(NamedTuple):
    id: int
    name: str
    banks: tuple[int, ...]
    takes_part: bool  # Their device has shown the game, or the teacher has banked for them.
    is_guest: bool


class ClassGame(NamedTuple):
    id: int
    game: WholeClassPig
    players: tuple[Player, ...]  # Everyone for the teacher; for a student, themselves alone.
    all_banks: tuple[tuple[int, ...], ...]  # Of all who take part, without names and in no telling order.

    @property
    def still_in(self) -> int:
        return sum(not self.game.has_banked(banks) for banks in self.all_banks)


def start_game(who: Who, class_id: int, design: Design, rounds: int, seed: int | None = None) -> None:
    """It takes over the students' screens and the projector, and ends a pause."""
    game = WholeClassPig.start(design.settings, rounds, secrets.randbits(63) if seed is None else seed)
    with writing(who, "teacher") as visit:
        visit.require_class(class_id)
        if _id_in(visit, class_id):
            raise ConflictError("This class is playing already. Close that game first.")
        game_id = visit.run(
            "INSERT INTO class_games (class_id, settings, seed) VALUES (?, ?, ?)",
            *(class_id, json.dumps(game.settings.values()), game.seed),
        )
        visit.run(
            "INSERT INTO class_game_players (game_id, person_id) SELECT ?, id FROM people WHERE class_id = ?",
            *(game_id, class_id),
        )
        visit.run("UPDATE classes SET paused = 0 WHERE id = ?", class_id)


def close_game(who: Who, class_id: int) -> None:
    """Gives the students their own screens back. Nothing of the game is kept."""
    with writing(who, "teacher") as visit:
        visit.run("DELETE FROM class_games WHERE class_id = ?", visit.require_class(class_id)["id"])


def is_on(who: Who) -> bool:
    """Whether a student's class is playing. It is cheap enough to poll."""
    with reading(who) as visit:
        return _id_in(visit, visit.class_id) is not None


def watch_game(who: Who, class_id: int) -> ClassGame | None:
    with reading(who, "teacher") as visit:
        game_id = _id_in(visit, visit.require_class(class_id)["id"])
        return _view(visit, game_id) if game_id else None


def take_part(who: Who) -> ClassGame | None:
    """A student's view of their class's game. Looking at it joins it, in any round."""
    with reading(who, "student") as visit:
        game_id = _id_in(visit, visit.class_id)
        seen = _view(visit, game_id) if game_id else None
    if seen is None or seen.game.is_over or any(player.takes_part for player in seen.players):
        return seen
    with writing(who, "student", even_if_paused=True) as visit:
        visit.run(
            """INSERT INTO class_game_players (game_id, person_id, takes_part) VALUES (?, ?, 1)
               ON CONFLICT DO UPDATE SET takes_part = 1""",
            *(_row(visit, seen.id)["id"], visit.person_id),
        )
        return _view(visit, seen.id)


def add_guest(who: Who, game_id: int, guests_seen: int) -> None:
    """A player with no device and no seat in the class, for whom the teacher banks. A request counts once."""
    with writing(who, "teacher") as visit:
        if len(visit.rows(_PLAYERS, _row(visit, game_id)["id"])) >= limits.STUDENTS_PER_CLASS:
            raise LimitError(f"A game can have {limits.STUDENTS_PER_CLASS} players.")
        guests = "SELECT count(*) FROM class_game_players WHERE game_id = ? AND person_id IS NULL"
        if visit.value(guests, game_id) == guests_seen:
            visit.run("INSERT INTO class_game_players (game_id, takes_part) VALUES (?, 1)", game_id)


def roll(who: Who, game_id: int, rolls_seen: int, faces: Sequence[int] | None = None) -> None:
    """Rolls on screen, or enters what real dice show. `rolls_seen` makes a request count once."""
    with writing(who, "teacher") as visit:
        _put(visit, game_id, _as_seen(visit, game_id, rolls_seen).rolled(faces))


def finish_round(who: Who, game_id: int, rolls_seen: int) -> None:
    """Rolls on to the bust, for when everyone has banked."""
    with writing(who, "teacher") as visit:
        _put(visit, game_id, _as_seen(visit, game_id, rolls_seen).rolled_to_bust())


def take_back(who: Who, game_id: int, rolls_seen: int) -> None:
    """Undoes a mistyped roll, and the banks made on it. The game's own dice would roll the same again."""
    with writing(who, "teacher") as visit:
        game = _as_seen(visit, game_id, rolls_seen)
        _put(visit, game_id, replace(game, rolls=game.rolls[:-1]))
        for player in _view(visit, game_id).players:
            if rolls_seen in player.banks:
                _put_banks(visit, player.id, player.banks[:-1])


def bank(who: Who, game_id: int, player_id: int, round_seen: int) -> None:
    """For oneself, or by the teacher for anyone, under LATE_RULE. It never carries into a later round."""
    with writing(who) as visit:
        game = _game(_row(visit, game_id))
        player = visit.find(
            "player",
            "SELECT banks FROM class_game_players WHERE id = ? AND game_id = ? AND (person_id = ? OR ?)",
            *(player_id, game_id, visit.person_id, visit.role == "teacher"),
        )
        banks = json.loads(player["banks"])
        if round_seen != len(game.rounds) or not (game.can_bank or game.has_banked(banks)):
            raise ConflictError("The bust came before that bank did.")
        if not game.has_banked(banks):
            _put_banks(visit, player_id, [*banks, len(game.rolls)])


def _id_in(visit: Visit, class_id: int | None) -> int | None:
    game_id: int | None = visit.value("SELECT id FROM class_games WHERE class_id = ?", class_id)
    return game_id


def _row(visit: Visit, game_id: int) -> sqlite3.Row:
    sql = "SELECT * FROM class_games WHERE id = ? AND (class_id = ? OR ?)"
    return visit.find("game", sql, game_id, visit.class_id, visit.role == "teacher")


def _game(row: sqlite3.Row) -> WholeClassPig:
    return WholeClassPig.from_values(json.loads(row["settings"]), row["seed"], json.loads(row["rolls"]))


def _as_seen(visit: Visit, game_id: int, rolls_seen: int) -> WholeClassPig:
    row = _row(visit, game_id)
    if visit.require_class(row["class_id"])["paused"]:
        raise PausedError("The class is paused, so nobody could bank. End the pause first.")
    game = _game(row)
    if len(game.rolls) != rolls_seen:
        raise ConflictError("The game had moved on, so that was not done.")
    return game


def _view(visit: Visit, game_id: int) -> ClassGame:
    players, all_banks, guests = [], [], 0
    for row in visit.rows(_PLAYERS, game_id):
        is_guest = row["person_id"] is None
        guests += is_guest
        banks = tuple(json.loads(row["banks"]))
        if row["takes_part"]:
            all_banks.append(banks)
        if visit.role == "teacher" or row["person_id"] == visit.person_id:
            name = row["nickname"] or f"Guest {guests}"
            players.append(Player(row["id"], name, banks, bool(row["takes_part"]), is_guest))
    return ClassGame(game_id, _game(_row(visit, game_id)), tuple(players), tuple(sorted(all_banks)))


def _put(visit: Visit, game_id: int, game: WholeClassPig) -> None:
    visit.run("UPDATE class_games SET rolls = ? WHERE id = ?", json.dumps(game.rolls), game_id)


def _put_banks(visit: Visit, player_id: int, banks: Sequence[int]) -> None:
    sql = "UPDATE class_game_players SET banks = ?, takes_part = 1 WHERE id = ?"
    visit.run(sql, json.dumps(banks), player_id)
