"""How much one person can store. Every limit is well above real use."""

import re

from workbench.classroom.errors import LimitError

CLASSES = 100
STUDENTS_PER_CLASS = 200

DESIGNS = 200  # Per person, uploads included.
VERSIONS = 300  # Per person.
SHARED_VERSIONS = 30  # Per student and assignment, at one time.
PAST_MATCHES = 200  # Per person; older ones go, unless they were played on a version.
UNDO_STEPS = 100  # Per design.

# In characters.
NAME = 60  # Of a class or a player.
LINE = 500  # Why a version was saved, feedback, a private note.
STUDENT_DESIGN = 250_000
UNDO_HISTORY = 2_000_000  # Per design; the latest step is kept whatever its size.
FIGURES = 20_000


def checked_line(text: str, what: str, most: int = LINE) -> str:
    """Typed text as one tidy line, without characters that cannot be stored or that reverse the page."""
    line = " ".join(re.sub("[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", " ", text).split())
    if len(line) > most:
        raise LimitError(f"{what} can be up to {most:,} characters long, and this one has {len(line):,}.")
    return line
