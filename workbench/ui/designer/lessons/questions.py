"""A lesson's own questions: boxes for the student, and what they wrote for the teacher."""

import re
from collections.abc import Iterable
from zlib import crc32

import streamlit as st
from markupsafe import Markup

from workbench.classroom import answers
from workbench.classroom.answers import Answer, Question
from workbench.classroom.steps import Place
from workbench.ui.kit import drafts, session
from workbench.ui.kit.text import plain, say, tag

BOX_HEIGHT = 76


def are_waiting(place: Place) -> bool:
    """Whether this step has a question without an answer."""
    return bool(place.step.questions) and not all(one.text for one in _on_step(place))


def _on_step(place: Place) -> list[Answer]:
    return [one for one in answers.own_answers(session.who(), place.lesson_id) if one.step == place.at]


@st.fragment
def ask(place: Place, where: str) -> None:
    """drafts.js sends a box whose key starts with `answer` at each pause in the typing."""
    asked = _on_step(place)
    for one in asked:
        _show_box(place.lesson_id, one, where)
    readers = " Only you and your teacher can read it." * (session.who().role == "student")
    saved = f"✓ {sum(bool(one.text) for one in asked)} of {len(asked)} saved. "
    say(f"{saved * any(one.text for one in asked)}What you write is saved as you go.{readers}", "note")


def _show_box(lesson_id: int, given: Answer, where: str) -> None:
    question = given.question
    key = f"answer-{where}-{lesson_id}-{crc32(question.text.encode())}-{question.repeat}"

    def save() -> None:
        with session.trying(key):
            answers.answer(session.who(), lesson_id, question, st.session_state[key])

    # Putting back the tidied text would take away a space that was just typed.
    is_in_box = key in st.session_state and st.session_state[key].split() == given.text.split()
    if not (is_in_box or (key in st.session_state and session.was_refused(key))):
        session.hold(key, given.text)
    st.text_area(label(question.text), key=key, height=BOX_HEIGHT, max_chars=answers.LONGEST, on_change=save)
    if session.was_refused(key):
        session.explain(key, keep=True)
        drafts.try_again(key, save)


def label(question: str) -> str:
    """A screen reader gets the label as written, so signs that Markdown ignores stay unescaped."""
    return re.sub(r"\\([?,'])", r"\1", plain(question))


def show_reworded(place: Place) -> None:
    """The teacher may edit a question that has been answered."""
    if old := [one for one in answers.own_answers(session.who(), place.lesson_id) if one.step is None]:
        st.html(
            tag("details.wb-numbers", tag("summary", "Your answers to earlier questions"), as_written(old))
        )


def as_written(given: Iterable[Answer]) -> Markup:
    def pair(one: Answer) -> Markup:
        text = tag("dd.wb-text", one.text) if one.text else tag("dd.wb-note", "No answer")
        return wording(one.question, one.step) + text

    return tag("dl.wb-answers", *map(pair, given))


def wording(question: Question, step: int | None, name: str = "dt") -> Markup:
    return tag(
        name,
        tag("span.wb-question", "No longer asked" if step is None else f"Step {step + 1}"),
        question.text,
    )
