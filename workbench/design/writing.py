"""A design as a file, in each form."""

import re
import unicodedata
from collections.abc import Iterator

from workbench.design.json_text import dump_json
from workbench.design.limits import MOST_BYTES
from workbench.design.model import Design
from workbench.design.page import short_prose, with_state, write_prose
from workbench.design.state import state_of
from workbench.design.toml_form import write_toml
from workbench.errors import WorkbenchError
from workbench.words import did_you_mean, quoted

FORMS = ("md", "json", "toml")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_design(design: Design, form: str, original: Design | None = None) -> str:
    """The file's text. Save it as UTF-8 with its line ends as they are: boardgameBuilder refuses CRLF.

    With the `original` that the design started from, the two can be compared when the file is opened.
    """
    if form not in FORMS:
        raise WorkbenchError(f"There is no file form called {quoted(form)}. {did_you_mean(form, FORMS)}")
    if form == "toml":
        return write_toml(design, original)
    states = (f"{state}\n" for state in _states(design, original))
    for text in _pages(design, original) if form == "md" else states:
        if len(text.encode()) <= MOST_BYTES:
            return text
    raise WorkbenchError("This design is too large to save: its file would be over the limit of 1 MB.")


def _states(design: Design, original: Design | None) -> Iterator[str]:
    """The saved state, and then shorter ways to write it for a design near the size limit."""
    yield dump_json(state_of(design, original))
    yield dump_json(state_of(design, original), compact=True)
    yield dump_json(state_of(design, with_copies=False), compact=True)


def _pages(design: Design, original: Design | None) -> Iterator[str]:
    for prose in (write_prose(design), short_prose(design)):
        yield from (with_state(prose, state) for state in _states(design, original))


def file_name(design: Design, form: str) -> str:
    return safe_name(design.title, form)


def safe_name(title: str, form: str) -> str:
    """A name from the title's letters and digits, safe on every system and in a ZIP."""
    title = unicodedata.normalize("NFKC", title.replace("&", " and ")).lower()
    words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in title).split()
    stem = "-".join(words)[:50].strip("-") or "design"
    return f"{stem}-design.{form}" if _WINDOWS_DEVICE.fullmatch(stem) else f"{stem}.{form}"
