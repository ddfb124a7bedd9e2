"""Text that is still in its box. The browser keeps it, for every box of the app, and puts it back.

A draft belongs to one person, page, label and key (the box's own, or else its container's). The next person
at the device destroys it. Nothing is kept before joining, since that box takes seat codes. A form must empty
or remove its boxes once it has been accepted. Any other box keeps its draft while `try_again` is shown.
"""

from collections.abc import Callable

import streamlit as st

from workbench.classroom import Who
from workbench.ui.kit.assets import component


def keep_drafts(who: Who | None, page: str, set_aside: bool) -> None:
    """`set_aside` says that something else stands in for the page, so its boxes will be back."""
    # With the nickname, because a removed student's id can be given out again.
    owner = f"{who.id} {who.class_id} {who.nickname}" if who else None
    component("kit/drafts.js")(
        data={"owner": owner, "page": page, "set_aside": set_aside}, key="drafts-script"
    )


def try_again(box_key: str, save: Callable[[], None]) -> None:
    """A button under a box whose text was refused."""
    st.button("Try to save it again", key=f"again-{box_key}", on_click=save)
