"""The words that the teacher has hidden, wherever their writer uses them again.

Hiding a version hides the sentences that first appear in it. A sentence that is also in an earlier, unhidden
version is hidden only once two hidden versions have it, and not if an unhidden hand-in has it too. Never
hidden are the words of ready-made designs and cards, and those in a version that the teacher has unhidden.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from workbench.classroom.access import Visit, Who, reading
from workbench.classroom.design_json import design_from
from workbench.design import Design, bundled_designs
from workbench.design.text import one_line
from workbench.games.cards.card import Card
from workbench.games.cards.field import cards_of
from workbench.games.look import Look

MARK = "(Hidden by the teacher)"
BY_TEACHER, REPEATS = 1, 2  # The values of `versions.hidden`.

_SEEN_BY_CLASSMATES = ("title", "introduction", "house_rules")
_KEPT_FROM_FILES = ("credits", "facts", "sections", "saved_state")
_DISTINCTIVE = 12  # Letters. A shorter sentence may be part of another by chance.


@dataclass(frozen=True)
class HiddenWords:
    """Those of one student."""

    sentences: frozenset[str] = frozenset()

    def are_in(self, text: str) -> bool:
        return bool(self.sentences) and not self.sentences.isdisjoint(_sentences([text]))

    def parts_of(self, design: Design, why: str = "") -> list[str]:
        """The names of the parts that have them."""
        return [name for name, text in _texts(design, why).items() if self.are_in(text)]

    def masked(self, text: str) -> str:
        return MARK if self.are_in(text) else text

    def masked_design(self, design: Design) -> Design:
        if not self.sentences:
            return design
        texts: dict[str, Any] = {name: self.masked(getattr(design, name)) for name in _SEEN_BY_CLASSMATES}
        texts |= {name: self._masked_within(getattr(design, name)) for name in _KEPT_FROM_FILES}
        if design.settings and (cards := tuple(map(self._masked_card, cards_of(design.settings)))):
            texts["settings"] = design.settings.model_copy(update={"cards": cards})
        texts["look"] = self._masked_look(design.look)
        return replace(design, **texts, as_text=design.as_text and self._masked_text(design.as_text))

    def _masked_card(self, card: Card) -> Card:
        return replace(card, name=self.masked(card.name), icon="" if self.are_in(card.icon) else card.icon)

    def _masked_look(self, look: Look) -> Look:
        """A hidden name gives way to the game's own."""
        sides = [replace(side, name="") if self.are_in(side.name) else side for side in look.sides]
        if self.are_in(f"{look.coins}\n{look.coin}"):
            look = replace(look, coins="", coin="")
        return look.with_sides(sides)

    def _masked_text(self, text: Design) -> Design:
        """The untouched text may have its rules in its introduction."""
        return replace(self.masked_design(text), introduction=self._masked_within(text.introduction))

    def _masked_within(self, value: Any) -> Any:
        """A file's own text may have a sentence wrapped over lines, or behind a label."""
        if isinstance(value, Mapping):
            return {self._masked_within(key): self._masked_within(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [*map(self._masked_within, value)]
        if not isinstance(value, str):
            return value
        letters = _letters(value.casefold())
        is_inside = any(len(sentence) >= _DISTINCTIVE and sentence in letters for sentence in self.sentences)
        return MARK if is_inside or self.are_in(one_line(value)) else self.masked(value)


def hidden_words(who: Who, student_id: int | None = None) -> HiddenWords:
    """One's own, or a student's for the teacher."""
    with reading(who) as visit:
        return hidden_words_of(visit, visit.require_student(student_id)["id"] if student_id else who.id)


# For the other modules of this package, inside their own transactions.


def hidden_words_of(visit: Visit, person_id: int) -> HiddenWords:
    if not visit.row("SELECT 1 FROM versions WHERE person_id = ? AND hidden", person_id):
        return HiddenWords()
    set_designs = visit.rows(
        """SELECT design FROM assignments JOIN people USING (class_id)
           WHERE people.id = ? AND design IS NOT NULL""",
        person_id,
    )
    given = [*bundled_designs().values(), *(design_from(text) for (text,) in set_designs)]
    ready_made = _sentences(text for design in given for text in _texts(design).values())
    return HiddenWords(_blamed(visit, person_id) - ready_made)


def hide_repeats(visit: Visit, person_id: int) -> None:
    """Hides this person's versions that have hidden words, and frees those that no longer do."""
    words = hidden_words_of(visit, person_id)
    visit.run("UPDATE versions SET hidden = 0 WHERE person_id = ? AND hidden = ?", person_id, REPEATS)
    if words.sentences:
        for row in visit.rows("SELECT * FROM versions WHERE person_id = ? AND NOT hidden", person_id):
            if words.parts_of(design_from(row["design"]), row["why"]):
                visit.run("UPDATE versions SET hidden = ? WHERE id = ?", REPEATS, row["id"])


def _blamed(visit: Visit, person_id: int) -> frozenset[str]:
    """The sentences to hide, by the rules at the top of this file."""
    times_hidden = Counter[str]()
    blamed, earlier, handed_in, cleared = (set[str]() for _ in range(4))
    for row in visit.rows("SELECT * FROM versions WHERE person_id = ? ORDER BY id", person_id):
        design = design_from(row["design"])
        typed = _sentences(_texts(design, row["why"]).values())
        if row["hidden"] == BY_TEACHER:
            typed -= _starter_words(design)
            blamed |= typed - earlier
            times_hidden.update(typed)
        else:
            earlier |= typed
            handed_in.update(typed if row["receipt"] else ())
            cleared.update(typed if row["cleared"] else ())
    twice = {sentence for sentence, times in times_hidden.items() if times > 1}
    return frozenset((blamed | (twice - handed_in)) - cleared)


def _starter_words(design: Design) -> frozenset[str]:
    starters = design.game.starters(design.settings) if design.game else ()
    return _sentences(text for card in starters for text in (card.name, card.icon))


def _texts(design: Design, why: str = "") -> dict[str, str]:
    """By the name of the part."""
    cards = cards_of(design.settings) if design.settings else ()
    return {
        **{name.replace("_", " "): getattr(design, name) for name in _SEEN_BY_CLASSMATES},
        "card names": "\n".join(card.name for card in cards),
        "card icons": "\n".join(card.icon for card in cards),
        "names of the sides": "\n".join(side.name for side in design.look.sides),
        "names of the coins": f"{design.look.coins}\n{design.look.coin}",
        "line on why": why,
    }


def _sentences(texts: Iterable[str]) -> frozenset[str]:
    """Capitals, spaces and punctuation make no difference, unless there is nothing else."""
    parts = (
        part.strip() for text in texts for part in re.split(r"\n|(?<=[.!?])[*_]{0,3}\s", text.casefold())
    )
    return frozenset(_letters(part) or part for part in parts if not _is_list_mark(part))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


def _is_list_mark(part: str) -> bool:
    return re.fullmatch(r"\d{1,2}\.|[-*]*", part) is not None
