"""The teacher's side of lessons: picking one for a class, and its notes."""

import streamlit as st
from markupsafe import Markup

from workbench.classroom import designs, lessons, predictions
from workbench.classroom.lessons import Progress
from workbench.lessons import Lesson, bundled_lessons, read_lesson
from workbench.ui.designer.lessons import overview, predicting
from workbench.ui.kit import session
from workbench.ui.kit.text import say, subheading, tag
from workbench.ui.teaching.lesson_form import edit_lesson
from workbench.words import counted

_PLACE = "set-lesson"


@st.dialog("Pick a lesson", width="large")
def pick_lesson(class_id: int) -> None:
    say("Its game opens on every student’s screen, with only the lesson’s settings open.", "note")
    grid = st.grid(3, min_column_width=250)
    own = [
        copy
        for copy in lessons.class_copies(session.who(), class_id)
        if copy not in bundled_lessons().values()
    ]
    for name, lesson in [*enumerate(own), *bundled_lessons().items()]:
        with grid.container(key=f"card-pick-{name}", gap="xsmall", height="stretch"):
            st.html(overview.summary(lesson))
            if lesson in own:
                say("This is your own copy.", "note")
            elif any(lesson.is_draft_of(copy) for copy in own):
                say("Teaching this replaces your own copy.", "note")
            st.space("stretch")
            if st.button("Teach this", key=f"teach-{name}", type="primary", width="stretch"):
                with session.trying(_PLACE):
                    _teach(class_id, lesson)
    for lesson in bundled_lessons().values():
        st.html(overview.folded_notes(lesson, f"Notes for {lesson.title}"))
    if file := st.file_uploader("Or teach a lesson file of your own", max_upload_size=1):
        with session.trying(_PLACE):
            _teach(class_id, read_lesson(file.getvalue()))
    session.explain(_PLACE)


def _teach(class_id: int, lesson: Lesson) -> None:
    lessons.set_lesson(session.who(), class_id, lesson)
    designs.open_design(session.who(), lesson.design)  # To show the class on the teacher's own pages.
    st.rerun()


def show_notes(class_id: int, lesson: Lesson) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        subheading(lesson.title)
        if st.button("Edit your copy", icon=":material/edit:"):
            edit_lesson(class_id, lesson)
        overview.offer_file(lesson)
        if st.button("End the lesson"):
            _confirm_end(class_id)
    st.html(overview.notes(lesson))


@st.dialog("End the lesson?")
def _confirm_end(class_id: int) -> None:
    say("Students keep their work and predictions, and every setting and figure opens.")
    if st.button("End it", type="primary"):
        with session.trying():
            lessons.end_lesson(session.who(), class_id)
        st.rerun()


def show_predictions(student_id: int) -> None:
    if (work := predictions.latest_work(session.who(), student_id)) and work.predictions:
        with st.container(key="card-their-predictions"):
            subheading("Their predictions")
            for prediction in work.predictions:
                st.html(predicting.for_teacher(prediction))


def progress_cell(progress: Progress) -> Markup:
    """For the live table."""
    made = f"{counted(progress.predictions, 'prediction')}, {progress.explained} explained"
    goal = tag("span.wb-chip", "✓ Goal reached") if progress.reached else "Goal not reached"
    return tag("div", goal, tag("small", made if progress.predictions else "No prediction"))
