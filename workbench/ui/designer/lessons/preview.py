"""A lesson as a student will see it, for its author. Nothing is stored."""

import streamlit as st

from workbench.lessons import DESTINATIONS, Lesson
from workbench.ui.designer.lessons import overview, questions
from workbench.ui.evidence.summaries import drawing
from workbench.ui.kit.text import say, subheading


@st.fragment
def show_preview(lesson: Lesson) -> None:
    last = len(lesson.steps) - 1
    kept_at = f"preview-step-{lesson.title}"
    at = min(st.session_state.get(kept_at, 0), last)
    step = lesson.steps[at]
    with st.container(key="card-lesson-preview", gap="xsmall"):
        say("This is what a student sees. Nothing that you type here is kept.", "note")
        st.html(overview.at_step(lesson, at))
        for place, question in enumerate(step.questions):
            st.text_area(questions.label(question), key=f"preview-{at}-{place}", height=questions.BOX_HEIGHT)
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            if step.leads_to not in ("", "answer"):
                st.button(DESTINATIONS[step.leads_to], key="preview-main", type="primary", disabled=True)
            if at < last:
                st.button("Next step", key="preview-next", on_click=_go, args=[kept_at, at + 1])
            if at:
                st.button(
                    "Step back", key="preview-back", type="tertiary", on_click=_go, args=[kept_at, at - 1]
                )
            if lesson.held and at < last:
                say("Students get Next step only once you have opened it.", "note")
    with st.container(key="card-game-preview", gap="xsmall"):
        subheading(f"Their game: {lesson.design.title}")
        st.html(drawing(lesson.design))
        say(overview.terms(lesson), "note")


def _go(kept_at: str, at: int) -> None:
    st.session_state[kept_at] = at
