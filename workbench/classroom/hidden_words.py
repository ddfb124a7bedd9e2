"""The words that the teacher has hidden, wherever their writer uses them again.

Hiding a version hides the sentences that its author typed in it. What came with a ready-made design, and what
stands in a version that the teacher has unhidden, is never hidden.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from workbench.classroom.access import Visit, Who, reading
from workbench.classroom.stored import design_from
from workbench.design import Design, bundled_designs

MARK = "(Hidden by the teacher)"
BY_TEACHER, REPEATS = 1, 2  # The values of `versions.hidden`.

_SEEN_BY_CLASSMATES = ("title", "introduction", "house_rules")


@dataclass(frozen=True)
class HiddenWords:
    """Those of one student."""

    sentences: frozenset[str] = frozenset()

    def are_in(self, text: str) -> bool:
        return bool(self.sentences) and not self.sentences.isdisjoint(_sentences([text]))

    def parts_of(self, design: Design, why: str = "") -> list[str]:
        """The names of the parts that have them."""
        names = [*(name.replace("_", " ") for name in _SEEN_BY_CLASSMATES), "line on why"]
        return [name for name, text in zip(names, _texts(design, why), strict=True) if self.are_in(text)]

    def masked(self, text: str) -> str:
        return MARK if self.are_in(text) else text

    def masked_design(self, design: Design) -> Design:
        if not self.parts_of(design):
            return design
        return replace(
            design,
            title=self.masked(design.title),
            introduction=self.masked(design.introduction),
            house_rules=self.masked(design.house_rules),
            as_text=None,  # The file that it was read from has the same words.
        )


def hidden_words(who: Who, student_id: int | None = None) -> HiddenWords:
    """One's own, or a student's for the teacher."""
    with reading(who) as visit:
        return hidden_words_of(visit, visit.require_student(student_id)["id"] if student_id else who.id)


# For the other modules of this package, inside their own transactions.


def has_hidden_words(visit: Visit, person_id: int, design: Design) -> bool:
    return bool(hidden_words_of(visit, person_id).parts_of(design))


def hidden_words_of(visit: Visit, person_id: int) -> HiddenWords:
    hidden = _typed_in_versions(visit, person_id, f"hidden AND hidden = {BY_TEACHER}")
    if not hidden:
        return HiddenWords()
    set_designs = visit.rows(
        """SELECT design FROM assignments JOIN people USING (class_id)
           WHERE people.id = ? AND design IS NOT NULL""",
        person_id,
    )
    given = [*bundled_designs().values(), *(design_from(text) for (text,) in set_designs)]
    ready_made = _sentences(text for design in given for text in _texts(design))
    return HiddenWords(hidden - ready_made - _typed_in_versions(visit, person_id, "cleared"))


def hide_repeats(visit: Visit, person_id: int) -> None:
    """Hides this person's versions that have hidden words, and frees those that no longer do."""
    words = hidden_words_of(visit, person_id)
    visit.run("UPDATE versions SET hidden = 0 WHERE person_id = ? AND hidden = ?", person_id, REPEATS)
    if words.sentences:
        for row in visit.rows("SELECT * FROM versions WHERE person_id = ? AND NOT hidden", person_id):
            if words.parts_of(design_from(row["design"]), row["why"]):
                visit.run("UPDATE versions SET hidden = ? WHERE id = ?", REPEATS, row["id"])


def _typed_in_versions(visit: Visit, person_id: int, condition: str) -> frozenset[str]:
    rows = visit.rows(f"SELECT design, why FROM versions WHERE person_id = ? AND {condition}", person_id)
    return _sentences(text for design, why in rows for text in _texts(design_from(design), why))


def _texts(design: Design, why: str = "") -> list[str]:
    return [*(getattr(design, name) for name in _SEEN_BY_CLASSMATES), why]


def _sentences(texts: Iterable[str]) -> frozenset[str]:
    """Capitals, spaces and punctuation make no difference, unless there is nothing else."""
    parts = (part.strip() for text in texts for part in re.split(r"\n|(?<=[.!?])\s", text.casefold()))
    return frozenset(re.sub(r"[\W_]", "", part) or part for part in parts if not _is_list_mark(part))


def _is_list_mark(part: str) -> bool:
    return re.fullmatch(r"\d{1,2}\.|[-*]*", part) is not None
