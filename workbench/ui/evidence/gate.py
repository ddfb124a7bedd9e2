"""What a lesson holds back: figures that are not yet predicted, and tools and hints that it switches off.

Pages get lab work only from here, so a page that forgets to hide a tool still cannot run it.
Stored figures need no check by a page either: `classroom.versions` leaves out those that are sealed.
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import TypeVar, cast

from workbench.analysis.findings import Remedy
from workbench.analysis.jobs import Job
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.report import Report, report_on
from workbench.analysis.simulation import EXPERTS, Simulation, simulate
from workbench.analysis.work import Step, Work
from workbench.classroom import Who, predictions
from workbench.classroom.predictions import LessonWork
from workbench.errors import WorkbenchError
from workbench.games.cards.naming import named_like, unnamed
from workbench.games.lab import Dial
from workbench.games.settings import Settings
from workbench.lessons import AIDS
from workbench.ui.kit import session

T = TypeVar("T")
HIDDEN = "Its figures appear once you have made a prediction about that change."
_TOOL_OF_SLOT = {
    "tune": "tuner",
    "sweep": "sweep",
    "compare": "compare",
    "tournament": "tournament",
    "review": "review",
    "long run": "chance",
    "more games": "chance",
    "turns": "banking",
    "solve": "solver",
    "solving": "solver",
}


class SealedError(WorkbenchError):
    """A prediction is due before these figures, or the lesson does without them."""


def ask(
    slot: str,
    work: Callable[..., Work[T]],
    *args: Hashable,
    if_sealed: str = "This game has a change that you have not predicted.",
    try_again: bool = False,
) -> Job[T]:
    """Starts work, in place of what this person last asked for in that slot.

    Every argument that is a game's settings, or has them as a match or a simulation does, must be open.
    The work is done without the cards' names, so that renaming a card starts none.
    `try_again` starts it afresh if it ran out of time, for a button that was pressed just now.
    """
    given = (getattr(arg, "settings", arg) for arg in args)
    in_lesson = predictions.current_work(session.who())
    off = _off_in(in_lesson)
    _refuse_if_off(_TOOL_OF_SLOT.get(slot), off)
    if not _reveals(in_lesson, [one for one in given if isinstance(one, Settings)]):
        raise SealedError(f"{if_sealed} {HIDDEN}")
    if "remedies" in off and work is report_on:
        work = cast("Callable[..., Work[T]]", _report_without_remedies)
    queue, person = session.site().queue, session.who().id
    job = queue.submit(person, slot, work, *map(_unnamed, args))
    if try_again and job.cut_short:
        queue.cancel(person, slot)
        job = queue.submit(person, slot, work, *map(_unnamed, args))
    return job


def switched_off() -> tuple[str, ...]:
    """Of `lessons.AIDS`. They are off for every design, or a copy of the game would bring them back."""
    return _off_in(predictions.current_work(session.who()))


def is_on(aid: str, who: Who | None = None) -> bool:
    assert aid in AIDS
    return aid not in _off_in(predictions.current_work(who or session.who()))


def require(aid: str) -> None:
    _refuse_if_off(aid, switched_off())


def _off_in(work: LessonWork | None) -> tuple[str, ...]:
    return work.lesson.off if work else ()


def _refuse_if_off(aid: str | None, off: tuple[str, ...]) -> None:
    if aid and aid in off:
        raise SealedError(f"{AIDS[aid]} is switched off in this lesson.")


def _report_without_remedies(played: Simulation) -> Work[Report]:
    for progress, report in report_on(played):
        if report and report.findings:
            report = replace(report, findings=tuple(one._replace(remedy=None) for one in report.findings))
        yield Step(progress, report)


def _unnamed(arg: Hashable) -> Hashable:
    if isinstance(arg, Simulation) and arg.cards:
        return replace(arg, settings=unnamed(arg.settings))
    return unnamed(arg) if isinstance(arg, Settings) else arg


def usual_run(slot: str, settings: Settings) -> Job[Simulation]:
    """The run that the Tweak page shows, so it is often there already."""
    return ask(slot, simulate, *_usual(settings))


def run_of_saved_work(slot: str, settings: Settings) -> Job[Simulation]:
    """For work that `classroom` has let through. A teacher who tries a lesson still sees the class's."""
    return session.site().queue.submit(session.who().id, slot, simulate, *_usual(settings))


def _usual(settings: Settings) -> tuple[Hashable, ...]:
    return unnamed(settings), EXPERTS * settings.seats, USUAL_GAMES, SEED


def is_open_to(who: Who, *games: Settings) -> bool:
    return _reveals(predictions.current_work(who), games)


def _reveals(work: LessonWork | None, games: Iterable[Settings]) -> bool:
    return work is None or all(work.reveals(named_like(game, work.start)) for game in games)


def work_on(settings: Settings) -> LessonWork | None:
    """The lesson that is on, if it is about this game."""
    work = predictions.current_work(session.who())
    return work if work and work.is_about(settings) else None


def effect_of(remedy: Remedy) -> tuple[str, str]:
    """What it does, and the evidence. A remedy is another design, which the lab tried of its own accord."""
    if is_open_to(session.who(), remedy.settings):
        return f"Then: {remedy.effect}", f"With the idea: {remedy.evidence}"
    return HIDDEN, ""


def moved_by(dial: Dial, settings: Settings) -> set[str]:
    """The settings that turning this dial changes."""
    ends = (dial.changes(dial.values[0]), dial.changes(dial.values[-1]))
    return {name for changes in ends for name, value in changes.items() if value != getattr(settings, name)}


def revealed_dials(settings: Settings, dials: list[Dial]) -> list[Dial]:
    """Those that a sweep or the tuner may turn."""
    work = work_on(settings)
    if work is None or not work.lesson.predict:
        return dials
    return [dial for dial in dials if moved_by(dial, settings) <= work.predicted]
