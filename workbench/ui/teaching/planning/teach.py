"""Giving a lesson to a class. One that the class has had changes only when the teacher says so."""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import designs, lessons
from workbench.lessons import Lesson
from workbench.ui.kit import session
from workbench.ui.kit.session import CLASS
from workbench.ui.kit.text import say, subheading
from workbench.ui.teaching.classes import class_labels

LABEL = "Teach this"
WHAT_HAPPENS = "The lesson’s game opens on every student’s screen. Their earlier work is kept."


@st.dialog("Teach this lesson")
def ask_for_class(lesson: Lesson, entry_id: int | None) -> None:
    subheading(lesson.title)
    names = {str(class_id): label for class_id, label in class_labels().items()}
    if not names:
        say("You have no class yet. Your lesson will wait here.")
        st.page_link(session.page("teacher"), label="Make your class", icon=":material/add:")
        return
    usual = list(names).index(st.session_state[CLASS]) if st.session_state.get(CLASS) in names else 0
    chosen = st.selectbox("To which class?", names, usual, names.__getitem__)
    say(WHAT_HAPPENS, "note")
    if offer(int(chosen), lesson, entry_id, "chosen"):
        st.switch_page(session.page("teacher"), query_params={CLASS: chosen})


def offer(class_id: int, lesson: Lesson, entry_id: int | None, key: str) -> bool:
    """The button that teaches it, or two if the class has had it in another form. True once it is taught."""
    who = session.who()
    earlier = lessons.earlier_form(who, class_id, lesson, entry_id)

    def taught_by(act: Callable[[], None]) -> bool:
        with session.trying(key):
            act()
            designs.open_design(who, lesson.design)  # To show the class on the teacher's own pages.
            return True
        session.explain(key)
        return False

    def start() -> None:
        lessons.set_lesson(who, class_id, lesson, entry_id)

    if earlier is None or earlier.lesson == lesson:
        if earlier:
            say("This class has had it, and carries on where it left off.", "note")
        return st.button(LABEL, f"teach-{key}", type="primary", width="stretch") and taught_by(start)
    say(_what_an_update_does(earlier.lesson, lesson), "note")
    if st.button("Update their lesson", f"update-{key}", type="primary", width="stretch"):
        return taught_by(lambda: lessons.revise_lesson(who, class_id, lesson, earlier.id, entry_id))
    return st.button("Teach this as a new lesson", f"afresh-{key}", width="stretch") and taught_by(start)


def _what_an_update_does(before: Lesson, after: Lesson) -> str:
    is_new_goal = not (after.goal.judged or before.goal.asks_the_same_as(after.goal))
    again = " Everyone has to reach the new goal." * is_new_goal
    return (
        "This class has had it in another form. If you update theirs, they carry on with their work, "
        f"and hand-ins keep the title and goal that they were made under.{again}"
    )
