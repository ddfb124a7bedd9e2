"""Files that a lesson can begin with: a lesson, or a design to start from."""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import limits
from workbench.design import Design, read_design
from workbench.errors import WorkbenchError
from workbench.lessons import Draft, is_lesson, read_lesson
from workbench.ui.kit import session
from workbench.ui.kit.files import upload_button


def ask_for_file(label: str, take: Callable[[Draft], None]) -> None:
    """For a dialog, which closes once the file is taken."""
    if file := upload_button(label, "lesson-file", max_upload_size=limits.UPLOAD_MEGABYTES):
        with session.trying("lesson-file"):
            take(draft_in(file.getvalue()))
            st.rerun()
    session.explain("lesson-file")


def draft_in(content: bytes) -> Draft:
    return Draft.of(read_lesson(content)) if is_lesson(content) else Draft.blank(_design_in(content))


def _design_in(content: bytes) -> Design:
    opened = read_design(content)
    if opened.is_guess:
        raise WorkbenchError(
            "We had to guess this design’s game from its words. Open it on the Designs page to check our "
            "guess. It is then among your designs, for a lesson to start from."
        )
    if opened.notices:
        session.tell("\n".join(["The design is read. Please check:", *opened.notices]))
    return opened.design
