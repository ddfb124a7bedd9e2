"""Which class the teacher is looking at, and what they do to a class as a whole."""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import Who, classes, limits, people
from workbench.classroom.classes import Class
from workbench.ui.kit import session
from workbench.ui.kit.session import CLASS
from workbench.ui.kit.text import heading, plain, say
from workbench.words import counted, quoted


def chosen_class() -> Class | None:
    """The newest, until the teacher picks another."""
    known = {str(class_.id): class_ for class_ in classes.list_classes(session.who())}
    if not known:
        return None
    wishes = (st.query_params.get(CLASS), st.session_state.get(CLASS), next(iter(known)))
    chosen = next(wish for wish in wishes if wish in known)
    if st.query_params.get(CLASS) != chosen:
        st.query_params[CLASS] = chosen
    st.session_state[CLASS] = chosen
    return known[chosen]


def class_labels() -> dict[int, str]:
    """By id, for a list to pick from."""
    known = classes.list_classes(session.who())
    return {one.id: f"{one.name} ({counted(one.students, 'student')})" for one in known}


def ask_for_first_class() -> None:
    with st.container(key="card-first-class"):
        heading("Make your class", "You get a code for your students. They need no account.")
        _show_new_class_form()


def show_chooser(class_: Class) -> None:
    if st.button(
        f"Class: {plain(class_.name)}", icon=":material/swap_horiz:", key="choose-class", type="tertiary"
    ):
        _switch(class_)


def change(act: Callable[..., object], *arguments: object) -> None:
    """A callback for any of the teacher's changes."""
    with session.trying():
        act(session.who(), *arguments)


@st.dialog("Your classes")
def _switch(current: Class) -> None:
    names = class_labels()
    chosen = st.selectbox("Go to a class", names, list(names).index(current.id), names.__getitem__)
    if chosen != current.id:
        _go_to(chosen)
    _show_new_class_form()


def _show_new_class_form() -> None:
    with st.form("new-class", border=False):
        name = st.text_input("Name of a new class", max_chars=limits.NAME, placeholder="Period 3")
        if st.form_submit_button("Make the class", type="primary"):
            with session.trying("new-class"):
                _go_to(classes.create_class(session.who(), name).id)
    session.explain("new-class")


def _go_to(class_id: int) -> None:
    st.query_params[CLASS] = str(class_id)
    st.rerun()


def show_settings(class_: Class) -> None:
    key = session.hold(f"class-name-{class_.id}", class_.name)
    st.text_input(
        "Name of this class",
        max_chars=limits.NAME,
        key=key,
        width=400,
        on_change=lambda: change(classes.rename_class, class_.id, st.session_state[key]),
    )
    say(
        f"All classes are kept in {session.site().store.path.parent}. "
        "The command “workbench backup” copies them, even during a lesson.",
        "note",
    )
    say("If a student has seen your teacher’s link, replace it.", "note")
    with st.container(horizontal=True):
        st.button("Replace my teacher’s link", on_click=change, args=[_replace_link])
        st.button("Sign out on this device", on_click=change, args=[people.sign_out])
        if st.button("Delete this class", icon=":material/delete:"):
            _confirm_delete(class_)


def _replace_link(who: Who) -> None:
    people.reset_teacher_secret(who)
    restart = (
        "Ask IT to restart the workbench and send you the new one."
        if session.site().network.public_url
        else "Restart to see the new one."
    )
    session.tell(f"The old link no longer works, and only this browser is signed in. {restart}")


@st.dialog("Delete this class?")
def _confirm_delete(class_: Class) -> None:
    say(
        f"{quoted(class_.name, limits.NAME)} will be gone for good, "
        f"with its {counted(class_.students, 'student')} and all their work, names and marks. "
        "Download the ZIP under Marking first if you want to keep anything."
    )
    say(
        "Backups made earlier still hold it, and copies that you opened stay on your own Designs page.",
        "note",
    )
    if st.button("Delete the class and its work", type="primary"):
        change(classes.delete_class, class_.id)
        st.rerun()
