"""Random codes and nicknames. Nobody types their own, so none can be rude."""

import hmac
import re
import secrets
import sqlite3
import unicodedata
from collections.abc import Container, Iterable
from itertools import product

CLASS_CODE_LENGTH = 6
SEAT_CODE_LENGTH = 8
RECEIPT_LENGTH = 6

# No look-alikes (0 O, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V), and no vowels or digits that pass for one.
ALPHABET = "CDFHJKMNPRTWXY26789"
_COULD_OFFEND = re.compile(r"[A-Z]{3}|69|88|666|F[CK]|HH|KY")

# Nothing about looks, brains or skin, and no animal that serves as an insult.
_ADJECTIVES = """Bold Brave Bright Calm Cosmic Daring Eager Friendly Gentle Jolly Keen Kind Lively Loyal Lucky
    Lunar Merry Mighty Nimble Noble Polar Solar Steady Sunny Swift Valiant"""
_ANIMALS = """Badger Bison Condor Dolphin Dragon Eagle Falcon Finch Gazelle Gecko Heron Ibex Jaguar Kestrel
    Koala Leopard Lion Llama Lynx Ocelot Orca Osprey Otter Owl Penguin Puffin Raven Robin Sparrow Tiger
    Toucan Wren"""
NICKNAMES = tuple(" ".join(pair) for pair in product(_ADJECTIVES.split(), _ANIMALS.split()))


def new_code(length: int, taken: Container[str] = ()) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if code not in taken and not _COULD_OFFEND.search(code):
            return code


def new_seat_code(db: sqlite3.Connection) -> str:
    return new_code(SEAT_CODE_LENGTH, {row[0] for row in db.execute("SELECT secret FROM people")})


def new_nickname(taken: Container[str]) -> str:
    return secrets.choice([nickname for nickname in NICKNAMES if nickname not in taken])


def in_halves(code: str) -> str:
    """'K7M2-P9X6', which is easier to copy."""
    return f"{code[: len(code) // 2]}-{code[len(code) // 2 :]}"


def as_stored(typed: str) -> str:
    """A code in any letter case, with any spaces or dashes, in the form that we keep."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed[:200])).upper()


def could_be_ours(code: str) -> bool:
    """Any other is a slip of the hand, and trying it tells nobody anything."""
    return len(code) in (CLASS_CODE_LENGTH, SEAT_CODE_LENGTH) and set(code) <= set(ALPHABET)


def owner_of(secret: str, owners: Iterable[tuple[int, str]]) -> int | None:
    """The id that has this secret. Every one is compared in full, so the time taken gives nothing away."""
    given = secret.encode(errors="replace")
    found = [owner for owner, known in owners if hmac.compare_digest(given, known.encode())]
    return found[0] if found else None
