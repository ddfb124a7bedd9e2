"""Figures are stored when the lab has them, and reach only those who may see them."""

import json
import threading

import pytest

from tests.classroom.helpers import save_version, tweak
from workbench.analysis.jobs import JobQueue
from workbench.analysis.simulation import simulate
from workbench.classroom import keeping, lessons, predictions, versions
from workbench.classroom.figures import Figures, Lengths
from workbench.errors import WorkbenchError
from workbench.lessons import bundled_lessons

LENGTHS = {"starts": [5, 10], "labels": ["5–9", "10–14"], "shares": [0.25, 0.75]}
FORMAT_1 = {"basis": "100 games.", "wins": [0.6, 0.4], "minutes": 2.5, "rolls": 11, "lengths": LENGTHS}
FIGURES = Figures(**FORMAT_1)


def newest(who, student_id=None):
    return versions.list_versions(who, student_id)[0]


def until_kept():
    for thread in threading.enumerate():
        if thread.name == "keeping":
            thread.join()


def test_figures_are_stored_after_their_page_has_gone(ann):
    version, left = save_version(ann, target=100), threading.Event()

    def slowly():
        left.wait()
        yield from simulate(version.design.settings, games=50)

    keeping.as_figures(ann, version.id, JobQueue().submit(ann.id, "figures", slowly))
    assert newest(ann).needs_figures
    left.set()
    until_kept()
    assert newest(ann).figures.wins[0] == pytest.approx(0.5306, abs=1e-4)
    assert not newest(ann).needs_figures


def test_a_version_that_the_bots_cannot_play_is_not_tried_again(ann):
    def refused():
        raise WorkbenchError("No.")
        yield

    keeping.as_figures(ann, save_version(ann).id, JobQueue().submit(ann.id, "figures", refused))
    until_kept()
    assert (newest(ann).figures, newest(ann).needs_figures) == (None, False)


def test_format_1_figures_open_and_unreadable_ones_are_worked_out_again(store, ann):
    def stored_as(figures):
        with store.writing() as db:
            db.execute("UPDATE versions SET figures = ?", [json.dumps(figures)])
        return newest(ann)

    save_version(ann)
    found = stored_as(FORMAT_1).figures
    assert (found.wins, found.wins_are_exact, found.lengths) == ((0.6, 0.4), False, Lengths(**LENGTHS))
    assert stored_as({"games": 10}).needs_figures


def test_its_author_gets_no_figures_before_predicting_but_the_teacher_does(teacher, class_, ann):
    lessons.set_lesson(teacher, class_.id, list(bundled_lessons().values())[1])
    versions.attach_figures(teacher, save_version(ann).id, FIGURES)
    assert (newest(ann).is_sealed, newest(ann).figures) == (True, None)
    assert newest(teacher, ann.id).figures == FIGURES
    saved, work = tweak(ann), predictions.current_work(ann)
    predictions.predict(ann, work.id, saved.id, saved.revision, predictions.Outcome(0.5, 4), "It looks even")
    assert (newest(ann).is_sealed, newest(ann).figures) == (False, FIGURES)
