"""The story of a design: for each version what changed, why, what the bots found and what testers said.

It is for the design's author and the teacher. It names no tester, and leaves out sealed figures and
hidden words, so it can go into a file or onto paper as it is.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import NamedTuple

from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.brought import brought_with
from workbench.classroom.design_json import design_from
from workbench.classroom.design_view import readable_design
from workbench.classroom.figures import NONE_TO_BE_HAD, Figures, figures_from, figures_text
from workbench.classroom.hidden_words import HiddenWords, hidden_words_of
from workbench.classroom.playtests import LUCK_OR_CHOICES, Feedback, feedback_where
from workbench.classroom.predictions import LessonWork, work_now
from workbench.classroom.restrictions import restrictions_during
from workbench.classroom.version_view import (
    Version,
    authored_or_taught,
    original_of,
    own_version,
    versions_where,
)
from workbench.design import Design, differences, write_design
from workbench.design.story import START, Chapter, Chapters, Found, Said
from workbench.design.vocabulary import feeling_name
from workbench.games.settings import Settings

_WORDS_CHANGED = "Some words changed"


class Entry(NamedTuple):
    """A chapter, and what the workbench knows about it beyond what a file can say."""

    chapter: Chapter
    version: Version | None = None
    is_brought: bool = False  # It came with a file, where anyone could have typed it.
    is_sealed: bool = False


@dataclass(frozen=True)
class Story:
    design_id: int | None  # None once the design is deleted.
    entries: tuple[Entry, ...] = ()  # The oldest first. There are none until a version is saved.
    end: Design | None = None  # The design as the last of them left it.
    unplayed_start: Settings | None = None  # What the design began as, while its figures are still wanted.
    words: HiddenWords = field(default_factory=HiddenWords)

    @property
    def versions(self) -> list[Version]:
        return [entry.version for entry in self.entries if entry.version]

    def up_to(self, version_id: int) -> "Story":
        for count, entry in enumerate(self.entries, 1):
            if entry.version and entry.version.id == version_id:
                return replace(self, entries=self.entries[:count], end=entry.version.design)
        return self

    def leading_to(self, design: Design) -> Chapters:
        """For a file of this design. What has changed since the last version is a chapter too."""
        chapters = tuple(entry.chapter for entry in self.entries)
        since = self.end and _changes(self.end, design, self.words)
        return (*chapters, Chapter(changes=since)) if since else chapters


def story_of_design(who: Who, design_id: int) -> Story:
    with reading(who) as visit:
        return design_story(visit, design_id)


def story_of_version(who: Who, version_id: int) -> Story:
    """That of the version's design, later versions included."""
    with reading(who) as visit:
        return version_story(visit, authored_or_taught(visit, version_id))


def version_file(who: Who, version_id: int, form: str = "md") -> str:
    """With the design that it was made from and the story so far, so that it reopens with both."""
    with reading(who) as visit:
        version = own_version(visit, version_id)
        story = version_story(visit, version).up_to(version_id).leading_to(version.design)
        return write_design(version.design, form, original_of(visit, version), story)


def attach_start_figures(who: Who, design_id: int, figures: Figures | None) -> None:
    """Those of the design as it began. None says that the bots could not play it."""
    text = figures_text(figures)
    with writing(who) as visit:
        readable_design(visit, design_id)
        visit.run("UPDATE designs SET start_figures = ? WHERE id = ?", text, design_id)


# For the other modules of this package, inside their own transactions.


def design_story(visit: Visit, design_id: int) -> Story:
    row = readable_design(visit, design_id)
    saved = versions_where(visit, row["class_id"], "versions.design_id = ?", design_id)[::-1]
    brought = brought_with(visit, design_id)
    if not (saved or brought):
        return Story(design_id)
    words = hidden_words_of(visit, row["person_id"])
    lesson = work_now(visit) if row["person_id"] == visit.person_id else None
    if brought:
        is_sealed = _waits_for_predictions(lesson, brought.design)
        entries = _brought_entries(visit, row["person_id"], brought.chapters, words, is_sealed)
        return _continued(visit, Story(design_id, tuple(entries), brought.design, None, words), saved)
    stored = design_from(row["original"])
    start = restrictions_during(visit, row["used_in"]).unfrozen.fitted(stored)
    is_sealed = bool(lesson and start.settings and not lesson.reveals(start.settings))
    has_figures = start is stored and not is_sealed
    figures = figures_from(row["start_figures"]) if has_figures else None
    is_due = has_figures and figures is None and row["start_figures"] != NONE_TO_BE_HAD
    first = Entry(Chapter(version=START, figures=_found(figures)), is_sealed=is_sealed)
    return _continued(
        visit, Story(design_id, (first,), start, start.settings if is_due else None, words), saved
    )


def version_story(visit: Visit, version: Version) -> Story:
    """For a version that is the visitor's own, or their student's."""
    if version.design_id:
        return design_story(visit, version.design_id)
    class_id = visit.value("SELECT class_id FROM people WHERE id = ?", version.author_id)
    # A removed student's versions of one design may have passed to different partners.
    theirs = "story_id = ? AND versions.person_id = ?"
    saved = versions_where(visit, class_id, theirs, version.story_id, version.author_id)[::-1]
    return _continued(visit, Story(None, words=hidden_words_of(visit, version.author_id)), saved)


def _continued(visit: Visit, story: Story, saved: Sequence[Version]) -> Story:
    entries, before = list(story.entries), story.end
    for version in saved:
        changes = _changes(before, version.design, story.words) if before else ()
        is_first = version is saved[0] and not any(entry.is_brought for entry in entries)
        answers = feedback_where(visit, "version_id = ?", version.id) if version.playtests else []
        chapter = Chapter(
            version=version.number,
            saved=datetime.fromtimestamp(int(version.saved_at), UTC),
            why=story.words.masked(version.why),
            # A design may have come already changed. Its version knows how it differs from the set one.
            changes=changes or (version.changes if is_first else ()),
            figures=_found(version.figures),
            testers=_said(answers),
        )
        entries.append(Entry(chapter, version, is_sealed=version.is_sealed))
        before = version.design
    return replace(story, entries=tuple(entries), end=before)


def _changes(before: Design, after: Design, words: HiddenWords) -> tuple[str, ...]:
    return _without_typed_words(differences(before, after), words)


def _without_typed_words(changes: Sequence[str], words: HiddenWords) -> tuple[str, ...]:
    """Changes quote typed text cut short, where hidden words cannot be recognised, so all quotes go."""
    if not words.sentences:
        return tuple(changes)
    return tuple(dict.fromkeys(_WORDS_CHANGED if "“" in one else words.masked(one) for one in changes))


def _found(figures: Figures | None) -> Found | None:
    if figures is None:
        return None
    wins = tuple(round(share, 4) for share in figures.wins)
    return Found(wins=wins, minutes=round(figures.minutes, 3), basis=figures.how_found)


def _said(answers: Sequence[Feedback]) -> Said | None:
    """The comments are sorted, so that not even their order tells who made them."""
    if not answers:
        return None
    felt = Counter(feeling_name(feeling) for answer in answers for feeling in answer.feelings)
    decided = Counter(LUCK_OR_CHOICES[answer.luck_or_choices].lower() for answer in answers)
    return Said(
        count=len(answers),
        felt=dict(felt.most_common()),
        decided_by=dict(decided.most_common()),
        would_change=tuple(sorted(filter(None, (answer.as_shown.rule_to_change for answer in answers)))),
    )


def _waits_for_predictions(lesson: LessonWork | None, design: Design) -> bool:
    """A file does not say which settings each figure is for, so no prediction can open one."""
    return bool(lesson and lesson.lesson.predict and design.settings and lesson.is_about(design.settings))


def _brought_entries(
    visit: Visit, author_id: int, chapters: Chapters, words: HiddenWords, is_sealed: bool
) -> Iterator[Entry]:
    """The teacher may have hidden some of their words since the file was saved."""
    sql = """SELECT rule_to_change FROM feedback JOIN versions ON versions.id = version_id
             WHERE versions.person_id = ? AND feedback.hidden"""
    hidden = {rule for (rule,) in visit.rows(sql, author_id)}
    for chapter in chapters:
        if said := chapter.testers:
            shown = tuple(rule for rule in said.would_change if rule not in hidden)
            said = said.model_copy(update={"would_change": shown})
        parts = {
            "why": words.masked(chapter.why),
            "changes": _without_typed_words(chapter.changes, words),
            "figures": None if is_sealed else chapter.figures,
            "testers": said,
        }
        yield Entry(chapter.model_copy(update=parts), None, True, is_sealed and bool(chapter.figures))
