"""A click on a page that redraws by itself starts at once, as a click on any other page does.

Streamlit lets a fragment's click wait for the run before it to end. The Tweak page's run ends only with its
simulation, and an edit that was still waiting would be lost to a click on the navigation.
"""

import threading
from collections.abc import Callable
from weakref import WeakValueDictionary

from streamlit.errors import StreamlitAPIException
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner_utils.script_run_context_attr import SCRIPT_RUN_CONTEXT_ATTR_NAME
from streamlit.runtime.state import SafeSessionState, SessionState

from workbench.server import batches
from workbench.ui.frame import PAGE_FRAGMENT

_request_rerun, _guard_state = AppSession.request_rerun, SafeSessionState.__init__
_locks: "WeakValueDictionary[int, threading.RLock]" = WeakValueDictionary()  # By the id of a tab's state.


def let_clicks_overtake() -> None:
    AppSession.request_rerun = _overtake  # type: ignore[method-assign,assignment]
    SafeSessionState.__init__ = _guard_with_the_tabs_lock  # type: ignore[method-assign,assignment]


def _overtake(tab: AppSession, click: ClientState | None) -> None:
    if click and (runner := tab._scriptrunner) and _is_on_the_page(tab, click):
        run = getattr(runner._script_thread, SCRIPT_RUN_CONTEXT_ATTR_NAME, None)
        has_reached_page = run and click.fragment_id in run.shared.new_fragment_ids
        if run and (has_reached_page or run.fragment_ids_this_run == [click.fragment_id]):
            runner.request_stop()
            if not run.fragment_ids_this_run:
                batches.end_run_here(tab)  # Or the browser would keep what is left of the page before.
            tab._scriptrunner = None
        else:
            click.fragment_id = ""  # The frame may be half drawn, so all is drawn again.
    _request_rerun(tab, click)


def _is_on_the_page(tab: AppSession, click: ClientState) -> bool:
    try:
        return click.fragment_id in tab._fragment_storage.resolve_target(PAGE_FRAGMENT)
    except StreamlitAPIException:  # This page has no such fragment.
        return False


def _guard_with_the_tabs_lock(
    safe: SafeSessionState, state: SessionState, yield_callback: Callable[[], None]
) -> None:
    """Streamlit gives each run a lock of its own, so one that ends can trip over the next."""
    _guard_state(safe, state, yield_callback)
    object.__setattr__(safe, "_lock", _locks.setdefault(id(state), safe._lock))
