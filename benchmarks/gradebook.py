"""Times the gradebook on a year's data: 10 classes of 30, with 12 lessons each, all handed in and marked.

Run it with `uv run python -m benchmarks.gradebook`. It exits with status 1 if a gradebook takes a second.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial

from streamlit.testing.v1 import AppTest

from benchmarks.machine import machine
from workbench.analysis.jobs import JobQueue
from workbench.classroom import Store, Who, classes, designs, export, lessons, marks, people, versions
from workbench.classroom.gradebook import gradebook
from workbench.lessons import bundled_lessons

CLASSES, STUDENTS, ASSIGNMENTS = 10, 30, 12
CRITERIA = [marks.Criterion(wording, 4) for wording in ("Fair", "Explained", "Tested", "Clear")]
COMMENT = "The second player has a real chance now. Say what the testers made of it. " * 3
MOST_SECONDS = 1


def teach(teacher: Who, name: str) -> int:
    """Every fifth student's work is returned and handed in again."""
    class_, fair = classes.create_class(teacher, name), bundled_lessons()["make-pig-fair"]
    students = [people.join(teacher.store, people.new_token(), class_.code) for _ in range(STUDENTS)]
    for week in range(ASSIGNMENTS):
        design = fair.design.with_settings(fair.start.changed({"target": 20 + week}))
        lessons.set_lesson(teacher, class_.id, replace(fair, title=f"{name}, week {week + 1}", design=design))
        assignment_id = gradebook(teacher, class_.id).current_id
        marks.set_criteria(teacher, assignment_id, CRITERIA)
        for go, group in enumerate((students, students[::5])):
            for student in group:
                saved = designs.current_design(student)
                versions.save_and_hand_in(student, saved.id, saved.revision, f"Go {go + 1}")
            standings = gradebook(teacher, class_.id).standings[assignment_id]
            for student in group:
                mark(teacher, standings[student.id], returned=go == 0 and student in students[::5])
    return class_.id


def mark(teacher: Who, standing: marks.Standing, returned: bool) -> None:
    hand_in_id = standing.goes[-1].id
    marks.set_comment(teacher, hand_in_id, COMMENT)
    if returned:
        marks.set_returned(teacher, hand_in_id)
    for criterion in standing.criteria:
        assert criterion.id
        marks.set_mark(teacher, hand_in_id, criterion.id, (hand_in_id + criterion.id) % 5)


def page(teacher, queue):  # type: ignore[no-untyped-def]  # AppTest runs this source without the imports.
    import streamlit as st

    from workbench.classroom.classes import get_class
    from workbench.ui.kit import session
    from workbench.ui.teaching.marking import page, place

    session.begin(session.Site(teacher.store, queue, class_mode=True), teacher)
    place.remember(place.VIEW, place.GRADEBOOK)
    page.show_marking(get_class(teacher, st.session_state["class-id"]))


def open_page(app: AppTest, class_id: int) -> None:
    app.session_state["class-id"] = class_id
    assert not app.run().exception, app.exception


def timed(what: str, act: Callable[[int], object], class_ids: list[int]) -> float:
    """Once for each class, so that no run finds what an earlier one read. This gives the slowest."""
    waits, work = [], []
    for class_id in class_ids:
        start, busy = time.perf_counter(), time.process_time()
        act(class_id)
        waits.append(time.perf_counter() - start)
        work.append(time.process_time() - busy)
    print(f"{what:32}{statistics.median(waits):7.2f}s{max(waits):8.2f}s{max(work):12.2f}s")
    return max(waits)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, closing(Store(folder)) as store:
        store._writer.execute("PRAGMA synchronous = OFF")  # Only filling it is quicker for this.
        teacher = people.sign_in_teacher(store, people.new_token(), people.teacher_secret(store))
        ids = [teach(teacher, f"Class {number + 1}") for number in range(CLASSES)]
        book = gradebook(teacher, ids[-1])
        assert (len(book.names), len(book.assignments)) == (STUDENTS, ASSIGNMENTS)
        app = AppTest.from_function(page, args=(teacher, JobQueue()), default_timeout=60)
        open_page(app, classes.create_class(teacher, "To load the code").id)
        print(f"{machine()}\n{CLASSES} classes of {STUDENTS}, {ASSIGNMENTS} assignments each")
        print(f"{'':32}{'Median':>8}{'Slowest':>9}{'Most CPU':>13}")
        slowest = timed("Gradebook page, on the server", partial(open_page, app), ids)
        timed("Gradebook CSV", partial(export.gradebook_csv, teacher), ids)
        timed("A year's ZIP, without reports", partial(export.unit_zip, teacher), ids[:1])
    return slowest >= MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
