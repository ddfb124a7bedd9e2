"""Times the gradebook on a year's data: 10 classes of 30, with 12 lessons each, all handed in and marked.

Run it with `uv run python -m benchmarks.gradebook`: as a script, it would find click.py here, and not the
library that Streamlit needs. It exits with status 1 if a gradebook takes a second.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from streamlit.testing.v1 import AppTest

from benchmarks.machine import machine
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


def page(teacher, class_id):  # type: ignore[no-untyped-def]  # AppTest runs this source without the imports.
    from workbench.analysis.jobs import JobQueue
    from workbench.classroom.classes import get_class
    from workbench.ui.kit import session
    from workbench.ui.teaching.marking import page, place

    session.begin(session.Site(teacher.store, JobQueue(), class_mode=True), teacher)
    place.remember(place.VIEW, place.GRADEBOOK)
    page.show_marking(get_class(teacher, class_id))


def open_page(teacher: Who, class_id: int) -> None:
    app = AppTest.from_function(page, args=(teacher, class_id), default_timeout=60).run()
    assert not app.exception, app.exception


def timed(act: Callable[[Who, int], object], teacher: Who, class_id: int) -> float:
    start = time.perf_counter()
    act(teacher, class_id)
    return time.perf_counter() - start


def main() -> int:
    with tempfile.TemporaryDirectory() as folder, closing(Store(folder)) as store:
        store._writer.execute("PRAGMA synchronous = OFF")  # Only filling it is quicker for this.
        teacher = people.sign_in_teacher(store, people.new_token(), people.teacher_secret(store))
        open_page(teacher, classes.create_class(teacher, "To load the code").id)
        ids = [teach(teacher, f"Class {number + 1}") for number in range(CLASSES)]
        book = gradebook(teacher, ids[-1])
        assert (len(book.names), len(book.assignments)) == (STUDENTS, ASSIGNMENTS)
        print(f"{machine()}\n{CLASSES} classes of {STUDENTS}, {ASSIGNMENTS} assignments each")
        pages = [timed(open_page, teacher, class_id) for class_id in ids]
        tables = [timed(export.gradebook_csv, teacher, class_id) for class_id in ids]
        for what, seconds in (("Gradebook page", pages), ("Gradebook CSV", tables)):
            print(f"{what:16}median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s")
        print(f"ZIP of one class's year, without reports: {timed(export.unit_zip, teacher, ids[0]):.1f} s")
    return max(pages) >= MOST_SECONDS


if __name__ == "__main__":
    sys.exit(main())
