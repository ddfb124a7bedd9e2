"""A code with a key too long to guess. Whoever has both was given them, and never waits for a guesser."""

import hmac
import sqlite3
from base64 import urlsafe_b64encode
from typing import NamedTuple

_KEY_BYTES = 12


class Link(NamedTuple):
    code: str  # A class code or a seat code, as stored.
    key: str

    def __str__(self) -> str:
        return f"{self.code}.{self.key}"

    @classmethod
    def parse(cls, text: str) -> "Link":
        code, _, key = text.partition(".")
        return cls(code, key)


def link_to(db: sqlite3.Connection, code: str) -> Link:
    secret = db.execute("SELECT secret FROM link_secret").fetchone()[0]
    digest = hmac.digest(secret, code.encode(errors="replace"), "sha256")
    return Link(code, urlsafe_b64encode(digest[:_KEY_BYTES]).decode())


def is_genuine(db: sqlite3.Connection, link: Link) -> bool:
    return hmac.compare_digest(link.key.encode(errors="replace"), link_to(db, link.code).key.encode())


def class_of_link(db: sqlite3.Connection, link: Link | None) -> int | None:
    """The class that gave out this link, if one did."""
    if link is None or not is_genuine(db, link):
        return None
    row = db.execute("SELECT id FROM classes WHERE code = ?", (link.code,)).fetchone()
    return row[0] if row else None
