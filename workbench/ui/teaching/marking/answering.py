"""The teacher's answer to one hand-in, which the classroom calls a `Go`: marks, a comment and a verdict."""

from functools import partial

import streamlit as st

from workbench.classroom import marks
from workbench.classroom.class_work import Assignment
from workbench.classroom.marks import Go, Standing
from workbench.ui.designer.marks import answer_to
from workbench.ui.kit import drafts, session
from workbench.ui.kit.text import plain, say, tag
from workbench.ui.teaching.marking import place, saving
from workbench.ui.teaching.marking.criteria import word_criteria
from workbench.ui.teaching.marking.saving import after_saving, bound

_VERDICTS = {True: "Reached", False: "Not yet"}


def show_answer_form(assignment: Assignment, standing: Standing, go: Go) -> None:
    who = session.who()
    before = Standing(assignment.id, standing.criteria, standing.goes[: standing.goes.index(go)])
    for criterion in standing.criteria:
        assert criterion.id
        earlier = f" (last time {before.marks[criterion.id]})" if criterion.id in before.marks else ""
        save = partial(marks.set_mark, who, go.id, criterion.id)
        st.segmented_control(
            plain(criterion.wording + earlier),
            range(criterion.out_of + 1),
            wrap=True,
            **bound(f"mark-{go.id}-{criterion.id}", go.marks.get(criterion.id), save),
        )
    if assignment.lesson and assignment.lesson.goal.judged:
        st.segmented_control(
            plain(f"Goal: {assignment.lesson.goal.text}"),
            _VERDICTS,
            format_func=_VERDICTS.__getitem__,
            **bound(f"verdict-{go.id}", go.goal_met, partial(marks.judge_goal, who, go.id)),
        )
    key = f"comment-{go.id}"
    typed = st.session_state.get(key, go.comment)
    # Saving tidies the spaces. Putting that back into the box would disturb a teacher who is still typing.
    in_box = typed if marks.tidied(typed) == go.comment else go.comment
    st.text_area(
        "Comment",
        max_chars=marks.LONGEST_COMMENT,
        placeholder="The student sees this, and their marks.",
        height=110,
        **bound(key, in_box, partial(marks.set_comment, who, go.id, shown=go.comment)),
    )
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        st.toggle(
            "Return for another go",
            **bound(f"returned-{go.id}", go.returned, partial(marks.set_returned, who, go.id)),
        )
        label = "Change criteria" if standing.criteria else "Add criteria"
        if st.button(label, type="tertiary" if standing.criteria else "secondary"):
            word_criteria(assignment, standing.criteria)
    with st.container(key="optional-marking-refusal"):
        if session.was_refused(saving.PLACE):
            session.explain(saving.PLACE, keep=True)
            drafts.try_again(key, partial(after_saving, lambda: None))


def show_other_goes(standing: Standing, go: Go) -> None:
    """They come below Next, so that their arrival never moves it from under a finger."""
    with st.container(key="optional-other-goes", gap="xsmall"):
        if go is not standing.goes[-1]:
            st.warning("They have handed in again. Your answer stays with the hand-in that you see here.")
            latest = (place.remember, place.HAND_IN, standing.goes[-1].id)
            st.button("Open the new hand-in", on_click=after_saving, args=latest)
        if earlier := [one for one in reversed(standing.answered) if one.id < go.id]:
            say("Each mark stands until you give a new one.", "note")
            st.html(tag("div", *(answer_to(one, standing.criteria) for one in earlier)))
