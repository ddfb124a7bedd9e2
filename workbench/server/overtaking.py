"""A click on a page that redraws by itself starts at once, as a click on any other page does.

Streamlit lets a fragment's click wait for the run before it to end. The Tweak page's run ends only with its
simulation, and an edit that was still waiting would be lost to a click on the navigation.
"""

from streamlit.errors import StreamlitAPIException
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner_utils.script_run_context import SCRIPT_RUN_CONTEXT_ATTR_NAME

from workbench.ui.frame import PAGE_FRAGMENT

_request_rerun = AppSession.request_rerun


def let_clicks_overtake() -> None:
    AppSession.request_rerun = _overtake  # type: ignore[method-assign,assignment]


def _overtake(tab: AppSession, click: ClientState | None) -> None:
    if click and (runner := tab._scriptrunner) and _is_on_the_page(tab, click):
        run = getattr(runner._script_thread, SCRIPT_RUN_CONTEXT_ATTR_NAME, None)
        if run and run.fragment_ids_this_run == [click.fragment_id]:
            runner.request_stop()
            tab._scriptrunner = None
        else:
            click.fragment_id = ""  # What is cut short drew more than the fragment, so all is drawn again.
    _request_rerun(tab, click)


def _is_on_the_page(tab: AppSession, click: ClientState) -> bool:
    try:
        return click.fragment_id in tab._fragment_storage.resolve_target(PAGE_FRAGMENT)
    except StreamlitAPIException:  # This page has no such fragment.
        return False
