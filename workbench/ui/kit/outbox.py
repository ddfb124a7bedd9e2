"""An editor of the open design, whose edits each arrive once and in order, however fast; see outbox.js."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import streamlit as st

from workbench.errors import WorkbenchError
from workbench.ui.kit import session
from workbench.ui.kit.assets import component
from workbench.words import without_names

Sent = Mapping[str, Any]
_UNSURE = "The connection was lost. Check that your last change is here."


def show_editor(
    files: Sequence[str], key: str, data: Mapping[str, object], on_edit: Callable[[Sent], object]
) -> None:
    """`on_edit` runs as a callback. If it refuses an edit, the reason goes back in `data.receipt`."""
    key = f"{session.shown().id}-{key}"  # Or edits on their way would be sent again to the next design.
    receipt_key = f"{key}-receipt"
    first_revision = st.session_state.setdefault(f"{key}-first-revision", session.shown().revision)

    def receipt() -> dict[str, Any]:
        return dict(st.session_state.get(receipt_key, {"upTo": 0, "refusal": ""}))

    def apply(sent: Sent) -> None:
        # The server forgot this tab's receipts. The design has changed since, most likely by this edit.
        if sent.get("revision", first_revision) < first_revision:
            raise WorkbenchError(_UNSURE)
        on_edit(sent)

    @session.for_this_design
    def receive() -> None:
        refusal = ""
        # On a slow server, an edit that is sent again can arrive after its component has gone.
        for sent in st.session_state.get(key, {}).get("event") or ():
            if sent["number"] > receipt()["upTo"]:
                try:
                    apply(sent)
                except WorkbenchError as error:
                    refusal = without_names(str(error))
                st.session_state[receipt_key] = {"upTo": sent["number"], "refusal": refusal}

    data = {**data, "receipt": receipt() | {"revision": session.shown().revision}}
    component("kit/outbox.js", *files)(key=key, data=data, on_event_change=receive)
