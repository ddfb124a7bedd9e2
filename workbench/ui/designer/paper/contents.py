"""What goes into a design report, for its author or the teacher."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from workbench.classroom import (
    answers,
    classes,
    designs,
    gradebook,
    playtests,
    predictions,
    stories,
    versions,
)
from workbench.classroom.access import Who
from workbench.classroom.answers import Answer
from workbench.classroom.class_work import Work
from workbench.classroom.designs import SavedDesign
from workbench.classroom.hidden_words import hidden_words
from workbench.classroom.playtests import Feedback
from workbench.classroom.predictions import LessonWork, Prediction
from workbench.classroom.restrictions import of_settings
from workbench.classroom.stories import Story
from workbench.classroom.versions import Receipt, Version
from workbench.design import Design
from workbench.games.cards.naming import unnamed
from workbench.games.settings import Settings
from workbench.lessons import Aim
from workbench.ui.evidence.gate import is_open_to

NO_STORY = Story(None)


class Report(NamedTuple):
    author: str  # Empty outside a class, as is the class's name.
    class_name: str
    design: Design | None = None
    changes: tuple[str, ...] = ()
    before: Settings | None = None  # What the changes are from, if that is still known.
    version: Version | None = None  # If the design was saved just like this.
    receipt: Receipt | None = None  # If that version was handed in.
    goal: Aim | None = None
    prediction: Prediction | None = None
    feedback: tuple[tuple[int, Feedback], ...] = ()  # With its version's number, the newest version first.
    is_sealed: bool = False  # The author must predict before they see any figure.
    story: Story = NO_STORY
    answers: tuple[Answer, ...] = ()  # To the lesson's questions.
    verdict: bool | None = None  # The teacher's, on a goal that they judge.
    partner: str = ""  # With whom it was handed in.

    @property
    def settings(self) -> Settings | None:
        return self.design.settings if self.design else None


def own_report(who: Who) -> Report:
    """On the open design."""
    saved, words = designs.current_design(who), hidden_words(who)
    history = [version for version in versions.list_versions(who) if version.design_id == saved.id]
    alike = [version for version in history if version.design == saved.design]
    version = max(alike, key=lambda version: version.handed_in, default=None)
    report = Report(
        author=who.nickname if who.class_id else "",
        class_name=who.class_name or "",
        design=words.masked_design(saved.design),
        changes=saved.restrictions.changes(saved.design, saved.original),
        version=version and version.masked(words),
        receipt=next((one for one in versions.list_receipts(who) if one.version == version), None),
    )
    lesson = predictions.work_on_open_design(who)
    report = _completed(who, report, saved, history, lesson)
    if lesson:
        report = _with_own_lesson(
            who, report, lesson, history[0].assignment_id if history else saved.assignment_id
        )
    return report._replace(is_sealed=not is_open_to(who, *filter(None, (report.settings, report.before))))


def _with_own_lesson(who: Who, report: Report, lesson: LessonWork, assignment_id: int | None) -> Report:
    if who.role != "student":
        is_on = (current := predictions.current_work(who)) and current.id == lesson.id
        return report._replace(answers=tuple(answers.own_answers(who, lesson.id) if is_on else ()))
    standings = {own.standing.assignment_id: own.standing for own in gradebook.own_marks(who)}
    return report._replace(
        answers=tuple(answers.answers_of(who, who.id, assignment_id)),
        verdict=standings[assignment_id].goal_met if assignment_id in standings else None,
    )


def class_reports(who: Who, class_id: int, works: Sequence[Work]) -> list[Report]:
    """For the teacher: one for each student, on the work that is in the ZIP."""
    class_name = classes.get_class(who, class_id).name
    names = {work.student.id: work.student.name for work in works}
    return [_on_work(who, class_name, work, names) for work in works]


def _on_work(who: Who, class_name: str, work: Work, names: Mapping[int, str]) -> Report:
    handed_in = work.receipt.version if work.receipt else None
    design_id = work.source.id if work.source else None
    words = hidden_words(who, work.author_id)
    history = [
        version.masked(words)
        for version in versions.list_versions(who, work.author_id)
        if (version.design_id == design_id if design_id else handed_in and version.id == handed_in.id)
    ]
    version = handed_in or next((version for version in history if version.design == work.design), None)
    report = Report(
        work.student.name,
        class_name,
        work.design,
        work.changes,
        version=version,
        receipt=work.receipt,
        answers=tuple(work.answers),
        verdict=work.standing.goal_met,
        partner=names.get(work.student.partner_id or 0, ""),
    )
    return _completed(who, report, work.source, history, work.lesson)


def _completed(
    who: Who, report: Report, source: SavedDesign | None, history: list[Version], lesson: LessonWork | None
) -> Report:
    feedback = (
        (version.number, answer.as_shown)
        for version in history
        if version.playtests
        for answer in playtests.feedback_on(who, version.id)
    )
    report = report._replace(
        feedback=tuple(feedback), before=_before(report, source), story=_story(who, report, source)
    )
    if lesson and report.settings and lesson.is_about(report.settings):
        made, game = lesson.predictions[::-1], unnamed(report.settings)
        fitting = max(made, key=lambda one: unnamed(one.settings) == game, default=None)
        return report._replace(goal=lesson.lesson.goal, prediction=fitting)
    return report


def _story(who: Who, report: Report, source: SavedDesign | None) -> Story:
    """That of a hand-in ends with it."""
    if report.receipt:
        return stories.story_of_version(who, report.receipt.version.id).up_to(report.receipt.version.id)
    return stories.story_of_design(who, source.id) if source else NO_STORY


def _before(report: Report, source: SavedDesign | None) -> Settings | None:
    """The start that explains the changes. The teacher may have set another design since a hand-in."""
    changes = of_settings(report.changes)
    if report.settings is None or not changes:
        return None
    starts = [type(report.settings).parse({})]
    if source:
        rules = source.restrictions
        given = filter(None, (rules.set_design, source.original))
        starts += filter(None, (rules.unfrozen.fitted(design).settings for design in given))
    for start in starts:
        is_same_game = start.game_id == report.settings.game_id
        if is_same_game and tuple(map(str, report.settings.changes_from(start))) == changes:
            return start
    return None
