"""Predict first. Whatever shows figures for some settings asks here whether it may."""

from collections.abc import Callable

from workbench.classroom import predictions
from workbench.classroom.predictions import LessonWork
from workbench.classroom.versions import Version
from workbench.games.lab import Dial
from workbench.games.settings import Settings
from workbench.ui.kit import session

HIDDEN = "Its figures appear once you have made a prediction about that change."


def work_on(settings: Settings) -> LessonWork | None:
    """The lesson that is on, if it is about this game."""
    work = predictions.current_work(session.who())
    return work if work and work.is_about(settings) else None


def revealing() -> Callable[[Settings], bool]:
    """`reveals`, for asking about many settings."""
    work = predictions.current_work(session.who())
    return work.reveals if work else lambda _: True


def reveals(settings: Settings) -> bool:
    return revealing()(settings)


def reveals_version(version: Version) -> bool:
    """A teacher who is trying a lesson out still sees every student's figures."""
    settings = version.design.settings
    return settings is None or version.author_id != session.who().id or reveals(settings)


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
