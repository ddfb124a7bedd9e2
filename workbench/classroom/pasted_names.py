"""Reads names from cells pasted out of a spreadsheet. It says what became of every line."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.errors import LimitError
from workbench.errors import WorkbenchError

# Headings, as `words_of` leaves them.
_HEADINGS = {
    "first": r"(legal |preferred )?(first|given)( ?names?)?|(christian |fore|f)names?|prenom|vorname|nombres?"
    r"|voornaam|fornamn|imie|имя|名|الاسم الاول",
    "last": r"(legal |preferred )?(last|family)( ?names?)?|(sur|l)names?|nom de famille|nachname|familienname"
    r"|apellidos?|cognome|sobrenome|achternaam|efternamn|nazwisko|фамилия|姓|اسم العايلة",
    "whole": r"(full ?|display )?names?|(last|first)( name)? (last|first)( name)?|students?|pupils?|learners?"
    r"|nom( complet)?|nome|naam|namn|nombre completo|alumno|estudiante|eleve|schuler|фио|姓名|氏名|名前|이름"
    r"|성명|الاسم|שם",
    "other": r"e ?mail( address)?|id|no|nr|number|class|grade|gender|user ?name",
}
_ALSO_NAMES = ("first", "last", "given", "nome", "no")  # Headings that could be someone's name.
_NOT_A_STUDENT = re.compile(
    r"\b(totals?|count|average|roster|register|list|period|class|group|students)\b", re.I
)
_MARKINGS = {"m", "f", "x", "male", "female", "student", "present", "absent", "late", "yes", "no"}
_EMAIL = re.compile(r"[<(]?[^\s<(@]{1,64}@[^\s@]+")
_NUMBERING = re.compile(r"^(\d+[.):]? |\d+[.)]|[-*•] )\s*")
_SUFFIX = re.compile(r"(jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060]")


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Entry(NamedTuple):
    row: Row
    name: str  # Empty if the row is left out.
    remark: str = ""  # Why it is left out, or what to check.


@dataclass(frozen=True)
class Sheet:
    titles: tuple[Row, ...]  # Above the table.
    headings: Row | None
    rows: tuple[Row, ...]

    @property
    def columns(self) -> list[int]:
        """Those with anything in them."""
        return sorted({at for row in self.rows for at, cell in enumerate(row.cells) if cell})

    def values(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows if row.cell(column)]

    @cached_property
    def worded_columns(self) -> list[int]:
        """Those whose cells mostly could be names."""
        return [at for at in self.columns if _mostly([*map(_could_be_name, self.values(at))])]

    @property
    def free_text_columns(self) -> list[int]:
        """The worded ones that do not just repeat a few values."""
        return [at for at in self.worded_columns if not _is_category(self.values(at))]


def read_sheet(text: str) -> Sheet:
    if len(text) > limits.PASTED_LIST:
        raise LimitError("That is too much text for one class. Copy only the columns with names.")
    rows = _rows(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)))
    if not rows:
        raise WorkbenchError("Paste the names first, one student on each line.")
    if len(rows) > 2 * limits.STUDENTS_PER_CLASS or any(len(row.cells) > limits.COLUMNS for row in rows):
        raise LimitError(
            f"A class can have {limits.STUDENTS_PER_CLASS} students, and a list {limits.COLUMNS} columns. "
            "Copy only one class’s names."
        )
    if len(rows) == 1 and _is_list_across(rows[0]):
        return Sheet((), None, tuple(Row(rows[0].line, (cell,)) for cell in rows[0].filled))
    is_table = _mostly([len(row.filled) > 1 for row in rows])
    start = next(at for at, row in enumerate(rows) if len(row.filled) > 1 or not is_table)
    if headed := [at for at in range(len(rows[: start + 5])) if _are_headings(rows[at], rows)]:
        at = max(headed, key=lambda at: len(rows[at].filled))
        return Sheet(tuple(rows[:at]), rows[at], tuple(rows[at + 1 :]))
    return Sheet(tuple(rows[:start]), None, tuple(rows[start:]))


def name_columns(sheet: Sheet) -> list[int]:
    """The columns that seem to make up a name, in the order of its parts."""
    worded = sheet.worded_columns
    kinds = {_kind(sheet.headings.cell(at)): at for at in reversed(worded)} if sheet.headings else {}
    first, last, whole = (kinds.get(kind) for kind in ("first", "last", "whole"))
    if whole is not None and (first is None or last is None):
        part = last if first is None else first
        if part is None or _mostly([_is_within(row.cell(part), row.cell(whole)) for row in sheet.rows]):
            return [whole]
        first, last = (whole, last) if first is None else (first, whole)  # "Name" is then the other part.
    if first is not None and last is not None:
        is_east_asian = _mostly([unicodedata.east_asian_width(name[0]) == "W" for name in sheet.values(last)])
        return [last, first] if is_east_asian else [first, last]
    guessed = sheet.free_text_columns[:2] or worded[:1]
    if guessed and _mostly(["," in name for name in sheet.values(guessed[0])]):
        return guessed[:1]
    return guessed or sheet.columns[:1]


def entries_of(sheet: Sheet, columns: Sequence[int]) -> list[Entry]:
    """One for each row that is not blank."""
    entries = [Entry(row, "", "Above the list") for row in sheet.titles]
    entries += [Entry(sheet.headings, "", "Headings")] if sheet.headings else []
    seen: dict[tuple[str, ...], list[Row]] = {}
    passed_over = set() if sheet.headings else set(sheet.free_text_columns) - set(columns)
    for row in sheet.rows:
        entry = _entry(sheet, row, columns)
        if entry.name and not entry.remark and any(map(row.cell, passed_over)):
            entry = entry._replace(remark="Check: is another column part of the name?")
        if entry.name:
            namesakes = seen.setdefault(words_of(entry.name), [])
            if same := next((one for one in namesakes if _identity(one) == _identity(row)), None):
                entry = Entry(row, "", f"Repeats line {same.line}. If these are two students, add an initial")
            else:
                if namesakes:
                    entry = entry._replace(
                        remark=f"A second student with the name on line {namesakes[0].line}"
                    )
                namesakes.append(row)
        entries.append(entry)
    return entries


def words_of(text: str) -> tuple[str, ...]:
    """Without capitals or punctuation. Accents stay, since they can tell two names apart."""
    letters = (char if unicodedata.category(char)[0] in "LMN" else " " for char in text.casefold())
    return tuple("".join(letters).split())


def _rows(text: str) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=_delimiter(text), skipinitialspace=True, strict=True
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(Row(line, tuple(cell.strip() for cell in cells)))
            line = reader.line_num + 1
    except csv.Error:
        raise WorkbenchError(
            f"Line {line} has a quotation mark that is not closed, or not around a whole cell. Take it out."
        ) from None
    return [row for row in rows if row.filled]


def _delimiter(text: str) -> str:
    """For one column, whose commas are those of 'Lee, Ann', it is a tab, which splits nothing."""
    lines = [line.strip(" ") for line in re.sub(r'"[^"]*"', "x", text).splitlines() if line.strip()]
    if _mostly(["\t" in line for line in lines]):
        return "\t"
    if _mostly([";" in line for line in lines]):
        return ";"
    split = [line.split(",") for line in lines if "," in line]
    if not split or (_kind(lines[0]) == "whole" and "," not in lines[0]):
        return "\t"
    are_cells = [
        sum(not _SUFFIX.fullmatch(cell.strip()) for cell in cells) > 2
        or not cells[1].startswith(" ")
        or not all(map(_could_be_name, cells))
        for cells in split
    ]
    return "," if _mostly(are_cells) or all(map(_kind, split[0])) else "\t"


def _mostly(truths: Sequence[bool]) -> bool:
    return 2 * sum(truths) >= len(truths) > 0


def _kind(heading: str) -> str | None:
    """Its key in `_HEADINGS`, if it is a known heading."""
    bare = "".join(char for char in unicodedata.normalize("NFKD", heading) if not unicodedata.combining(char))
    words = " ".join(words_of(unicodedata.normalize("NFC", bare)))
    words = re.sub(r"^(student|pupil|learner|child)( ?s)? (?=\D)| s$", "", words)
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def _could_be_name(cell: str) -> bool:
    name = _tidy(cell)
    return any(char.isalpha() for char in name) and not any(char.isdigit() for char in name)


def _are_headings(row: Row, rows: Sequence[Row]) -> bool:
    """By their words, or in any language by standing over numbers or addresses."""
    below = [one for one in rows if one.line > row.line]
    others = [one for one in rows if one.cells != row.cells]
    known = [  # "Student" beside several names is their role.
        cell
        for at, cell in enumerate(row.cells)
        if _kind(cell) and not any(one.cell(at) == cell for one in others)
    ]
    is_sure = len(known) > 1 or all(cell.casefold() not in _ALSO_NAMES for cell in known)
    if is_sure and (len(known) == len(row.filled) or any(_kind(cell) != "other" for cell in known)):
        return True
    over_data = (
        _could_be_name(cell) and all(one.cell(at) and not _could_be_name(one.cell(at)) for one in below)
        for at, cell in enumerate(row.cells)
    )
    return len(below) > 2 and len(row.filled) > 1 and all(map(_could_be_name, row.filled)) and any(over_data)


def _is_list_across(row: Row) -> bool:
    """Whether one line holds the whole class, a student to a cell."""
    is_several = len(row.filled) > 2 or all("@" in cell for cell in row.filled)
    return is_several and all(_could_be_name(cell) and not _kind(cell) for cell in row.filled)


def _is_category(values: Sequence[str]) -> bool:
    """Such as a column for gender or for the form."""
    different = set(values)
    return set(map(str.casefold, different)) <= _MARKINGS or len(different) <= min(3, len(values) / 3)


def _is_within(part: str, whole: str) -> bool:
    return set(words_of(part)) < set(words_of(whole))


def _identity(row: Row) -> tuple[object, ...]:
    """What tells two students with one name apart."""
    whole = " ".join(row.cells)
    return tuple(_EMAIL.findall(whole.casefold())) or words_of(whole)


def _tidy(cell: str) -> str:
    line = limits.checked_line(_EMAIL.sub("", cell), "A cell", limits.PASTED_LIST)
    return _NUMBERING.sub("", line).strip(" ,;")


def _turned_round(name: str) -> str:
    """'King, Martin, Jr.' is Martin King Jr."""
    parts = [part.strip() for part in re.split("[,،，]", name)]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) > 2:
        return name
    is_east_asian = unicodedata.east_asian_width(name[0]) == "W"
    return " ".join([*(names if is_east_asian else reversed(names)), *suffixes]).strip()


def _entry(sheet: Sheet, row: Row, columns: Sequence[int]) -> Entry:
    if sheet.headings and row.filled == sheet.headings.filled:
        return Entry(row, "", "Headings")
    cells = [row.cell(at) for at in columns]
    if len(row.cells) == 1:  # Such as a line typed under the table.
        cells = row.filled
    parts = [part for part in map(_tidy, cells) if part]
    name = _turned_round(parts[0]) if len(parts) == 1 else " ".join(parts)
    if not any(char.isalpha() for char in name):
        return Entry(row, "", "No name")
    if len(name) > limits.NAME:
        return Entry(row, "", f"Longer than {limits.NAME} characters")
    doubts = {
        "some letters were lost in copying": re.search("[?\ufffd]|Ã[\x80-\xbf]", name),
        "it runs over several lines": any("\n" in cell for cell in cells),
        "it has more cells than there are headings": sheet.headings
        and any(row.cells[len(sheet.headings.cells) :]),
        "is this a name?": re.search(r"[\d,;:|]", name) or _kind(name) or _NOT_A_STUDENT.search(name),
        "is this one student or two?": len(parts) == 1 and re.search(r"\w \w.*, .*\w \w", parts[0]),
        "part of the name is missing": len(parts) < len(columns) and len(row.cells) > 1,
    }
    return Entry(row, name, next((f"Check: {doubt}" for doubt, holds in doubts.items() if holds), ""))
