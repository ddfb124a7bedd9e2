"""A design as a file, in each form."""

import re
import unicodedata
from collections.abc import Iterator

from workbench.design.json_text import dump_json
from workbench.design.limits import MOST_BYTES
from workbench.design.model import Design
from workbench.design.page import short_prose, with_state, write_prose
from workbench.design.state import state_of
from workbench.design.story import Chapters
from workbench.design.toml_form import write_toml
from workbench.errors import WorkbenchError
from workbench.words import did_you_mean, quoted

FORMS = ("md", "json", "toml")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_design(design: Design, form: str, original: Design | None = None, story: Chapters = ()) -> str:
    """The file's text. Save it as UTF-8 with its line ends as they are: boardgameBuilder refuses CRLF.

    With the `original` that the design started from, the two can be compared when the file is opened.
    """
    if form not in FORMS:
        raise WorkbenchError(f"There is no file form called {quoted(form)}. {did_you_mean(form, FORMS)}")
    if form == "toml":
        return write_toml(design, original, story)
    states = (f"{state}\n" for state in _states(design, original, story))
    for text in _pages(design, original, story) if form == "md" else states:
        if len(text.encode()) <= MOST_BYTES:
            return text
    raise WorkbenchError("This design is too large to save: its file would be over the limit of 1 MB.")


def _states(design: Design, original: Design | None, story: Chapters) -> Iterator[str]:
    """The saved state, and then shorter ways to write it for a design near the size limit."""
    yield dump_json(state_of(design, original, story))
    yield dump_json(state_of(design, original, story), compact=True)
    yield dump_json(state_of(design, original), compact=True)
    yield dump_json(state_of(design, with_copies=False), compact=True)


def _pages(design: Design, original: Design | None, story: Chapters) -> Iterator[str]:
    for prose in (write_prose(design), short_prose(design)):
        yield from (with_state(prose, state) for state in _states(design, original, story))


def file_name(design: Design, form: str) -> str:
    return safe_name(design.title, form)


def safe_name(title: str, form: str, ending: str = "") -> str:
    """A name from the title's letters and digits, safe on every system and in a ZIP.

    A long title is cut, but not the `ending` that tells this file from others of that title.
    """
    stem = f"{_hyphenated(title)[:50].strip('-') or 'design'}-{_hyphenated(ending)}".strip("-")
    return f"{stem}-design.{form}" if _WINDOWS_DEVICE.fullmatch(stem) else f"{stem}.{form}"


def _hyphenated(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.replace("&", " and ")).lower()
    return "-".join("".join(one if unicodedata.category(one)[0] in "LMN" else " " for one in text).split())
