"""A click starts a run at once, but never before the last click's edit has been saved.

Streamlit lets a fragment's click wait for the run before it to end, and the Tweak page's run ends only with
its simulation. Any other click stops the run before it, even one that has yet to call its callbacks. Either
way, an edit could be lost to a click on the navigation.
"""

from collections import deque
from collections.abc import Callable
from weakref import WeakValueDictionary

from streamlit.errors import StreamlitAPIException
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner_utils.script_requests import (
    ScriptRequests,
    ScriptRequestType,
    _coalesce_widget_states,
)
from streamlit.runtime.scriptrunner_utils.script_run_context_attr import SCRIPT_RUN_CONTEXT_ATTR_NAME
from streamlit.runtime.state import SafeSessionState, SessionState

from workbench.line import StandAsideLock
from workbench.server import batches
from workbench.ui.frame import PAGE_FRAGMENT

_LOOK_AGAIN = 0.003  # Seconds.
_request_rerun, _guard_state = AppSession.request_rerun, SafeSessionState.__init__
_locks: WeakValueDictionary[int, StandAsideLock] = WeakValueDictionary()  # By the id of a tab's state.


def let_clicks_overtake() -> None:
    AppSession.request_rerun = _queue_click  # type: ignore[method-assign,assignment]
    SafeSessionState.__init__ = _guard_with_the_tabs_lock  # type: ignore[method-assign,assignment]


def _queue_click(tab: AppSession, click: ClientState | None) -> None:
    clicks: deque[ClientState | None] = vars(tab).setdefault("waiting_clicks", deque())
    clicks.append(click)
    if len(clicks) == 1:
        _move_up(tab, clicks)


def _move_up(tab: AppSession, clicks: deque[ClientState | None]) -> None:
    while clicks and not _has_callbacks_to_call(tab):
        _overtake(tab, clicks.popleft())
    if clicks:
        tab._event_loop.call_later(_LOOK_AGAIN, _move_up, tab, clicks)


def _has_callbacks_to_call(tab: AppSession) -> bool:
    thread = tab._scriptrunner and tab._scriptrunner._script_thread
    run = getattr(thread, SCRIPT_RUN_CONTEXT_ATTR_NAME, None)
    return bool(thread and thread.is_alive() and not (run and run.has_script_started))


def _overtake(tab: AppSession, click: ClientState | None) -> None:
    if click and (runner := tab._scriptrunner) and _is_on_the_page(tab, click):
        run = getattr(runner._script_thread, SCRIPT_RUN_CONTEXT_ATTR_NAME, None)
        has_reached_page = run and click.fragment_id in run.shared.new_fragment_ids
        if run and (has_reached_page or run.fragment_ids_this_run == [click.fragment_id]):
            _stop_and_take_over(runner._requests, click)
            if not run.fragment_ids_this_run:
                batches.end_run_here(tab)  # Or the browser would keep what is left of the page before.
            tab._scriptrunner = None
        else:
            click.fragment_id = ""  # The frame may be half drawn, so all is drawn again.
    if click and not click.fragment_id and tab._scriptrunner:
        _stop_and_take_over(tab._scriptrunner._requests, click)
    _request_rerun(tab, click)


def _stop_and_take_over(requests: ScriptRequests, click: ClientState) -> None:
    """A fragment's click that is queued behind the stopped run would go with it, so this one carries it."""
    with requests._lock:
        is_queued, requests._state = requests._state == ScriptRequestType.RERUN, ScriptRequestType.STOP
    queued = requests._rerun_data.widget_states
    if is_queued and (both := _coalesce_widget_states(queued, click.widget_states)):
        click.widget_states.CopyFrom(both)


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
    object.__setattr__(safe, "_lock", _locks.setdefault(id(state), StandAsideLock()))
