"""How much one person can store and send. Every limit is well above real use."""

import re

from workbench.classroom.allowance import Rate
from workbench.classroom.errors import LimitError

CLASSES = 100
STUDENTS_PER_CLASS = 200
LESSONS = 200  # In the teacher's library.
COLUMNS = 300  # In a pasted class list.

DESIGNS = 200  # Per person, uploads included.
VERSIONS = 300  # Per person.
BROUGHT_NUMBER = 100_000  # Of a version in a file's story. It leaves numbers for later versions.
SHARED_VERSIONS = 30  # Per student and assignment, at one time.
PAST_MATCHES = 200  # Per person; older ones go, unless they were played on a version.
UNDO_STEPS = 100  # Per design.

# In characters.
NAME = 60  # Of a class, a student or a player.
LINE = 500  # Why a version was saved, feedback, a private note.
LESSON = 500_000
PASTED_LIST = 200_000  # A class list, with whatever other columns it has.
STUDENT_DESIGN = 250_000
UNDO_HISTORY = 2_000_000  # Per design; the latest step is kept whatever its size.

# Getting in. tests/classroom/test_guessing.py works out what these leave a guesser.
WRONG_CODES = Rate(200, 12)  # From everyone together, since a script can change its address too.
WRONG_CODES_FROM_AN_ADDRESS = Rate(80, 30)  # A whole school may share one.
# The same over weeks, for a server that is always on.
WRONG_CODES_IN_THE_LONG_RUN = Rate(2000, 300)
WRONG_CODES_FROM_AN_ADDRESS_IN_THE_LONG_RUN = Rate(1000, 600)
NEW_STUDENTS_FROM_AN_ADDRESS = Rate(40, 300)  # Per class, until the teacher lets more in.

# What a student sends. The strangers at one address share one allowance, and cannot upload.
UPLOAD_MEGABYTES = 2  # Above the largest design file, so that most wrong files are told what they are.
UPLOADS = Rate(20, 6)
UPLOADS_HELD = 3  # In memory.
FILE_BYTES_READ = Rate(1_000_000, 1 / 5_000)  # Uploaded or pasted.
MESSAGE_BYTES = 4_000_000  # Each click sends all the page's boxes, and one may hold a pasted file.
MESSAGES = Rate(300, 1 / 8)
MESSAGE_TRAFFIC = Rate(8_000_000, 1 / 250_000)  # In bytes.
TABS = 20
STRANGERS_TABS = 300
STRANGERS_MESSAGES = Rate(5 * STRANGERS_TABS, 1 / 8)  # A whole school may join at once from one address.


def checked_line(text: str, what: str, most: int = LINE) -> str:
    """Typed text as one tidy line, without characters that cannot be stored or that reverse the page."""
    line = " ".join(re.sub("[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", " ", text).split())
    if len(line) > most:
        raise LimitError(f"{what} can be up to {most:,} characters long, and this one has {len(line):,}.")
    return line
