"""Pieces of markup that the student's, the teacher's and the projector's pages share."""

from collections.abc import Sequence
from datetime import date, datetime

from workbench.classroom.playtests import LUCK_OR_CHOICES, Feedback
from workbench.classroom.versions import Version
from workbench.design import Design
from workbench.design.vocabulary import feeling_name
from workbench.ui.boards import board_of
from workbench.ui.classroom import figures
from workbench.ui.lessons import gate
from workbench.ui.text import Html, picture, tag
from workbench.words import counted, listed


def when(moment: float) -> str:
    """By the clock of the computer that runs the workbench, which is in the same room."""
    time = datetime.fromtimestamp(moment)
    return f"{time:%H:%M}" if time.date() == date.today() else f"{time.day} {time:%b, %H:%M}"


def changes_in_words(changes: Sequence[str], most: int = 4) -> str:
    more = f"; and {counted(len(changes) - most, 'more change')}" if changes[most:] else ""
    return "; ".join(changes[:most]) + more if changes else "No rule changed"


def drawing(design: Design, name: str = "img.wb-sample") -> Html:
    if design.game is None or design.settings is None:
        return Html()
    return picture(board_of(design.game).picture(design.settings), "", name)


def version_summary(version: Version) -> Html:
    """For its author and the teacher."""
    states = {
        "Earlier work": version.is_earlier,
        "Shared": version.in_gallery,
        "Handed in": version.handed_in,
        "Hidden by the teacher": version.hidden,
        counted(version.playtests, "playtest"): version.playtests,
    }
    chips = (tag("span.wb-chip", state) for state, holds in states.items() if holds)
    results = "The bots are playing it…" if figures.is_due(version) else ""
    if not gate.reveals_version(version):
        results = gate.HIDDEN
    elif version.figures:
        results = f"{figures.in_words(version.figures)} {version.figures['basis']}"
    return tag(
        "div.wb-version",
        tag("header", tag("h3", f"Version {version.number}: {version.design.title}"), *chips),
        tag("p.wb-text", tag("q", version.why)) if version.why else "",
        tag("p.wb-text", changes_in_words(version.changes)),
        tag("p.wb-note", " ".join([f"Saved {when(version.saved_at)}.", results, *version.objections])),
    )


def ticked(feedback: Feedback) -> str:
    """What a tester chose, without what they typed."""
    felt = f"Felt {listed(map(feeling_name, feedback.feelings))}. " if feedback.feelings else ""
    return f"{felt}{LUCK_OR_CHOICES[feedback.luck_or_choices]}."
