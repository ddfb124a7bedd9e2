"""What a run draws goes to the event loop in batches.

Streamlit wakes the loop twice for each element, and each time the loop looks through every tab for something
to send. With a class connected, that costs more than drawing the element.
"""

import asyncio
import threading
from functools import partial
from typing import Any

from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunnerEvent

_LONGEST_HOLD = 0.04  # Seconds. The end of a run is never held, and takes the rest along.
_CAN_WAIT = (ScriptRunnerEvent.SCRIPT_STARTED, ScriptRunnerEvent.ENQUEUE_FORWARD_MSG)
_lock = threading.Lock()
_wake_from_any_thread = Runtime._enqueued_some_message


def send_in_batches() -> None:
    AppSession._on_scriptrunner_event = _hold  # type: ignore[method-assign,assignment]
    Runtime._enqueued_some_message = _wake  # type: ignore[method-assign,assignment]


def _hold(tab: AppSession, sender: Any, event: ScriptRunnerEvent, **details: Any) -> None:
    with _lock:
        held = vars(tab).setdefault("held_events", [])
        is_first = not held
        held.append(partial(tab._handle_scriptrunner_event_on_event_loop, sender, event, **details))

    def release() -> None:
        with _lock:
            due = list(held)
            held.clear()
        for handle in due:
            handle()

    def release_later() -> None:
        tab._event_loop.call_later(_LONGEST_HOLD, release)

    if event not in _CAN_WAIT:
        tab._call_soon_on_event_loop(release)
    elif is_first:
        tab._call_soon_on_event_loop(release_later)


def _wake(runtime: Runtime) -> None:
    """The loop need not write to a socket to wake itself."""
    waiting = runtime._get_async_objs()
    if asyncio._get_running_loop() is waiting.eventloop:
        waiting.need_send_data.set()
    else:
        _wake_from_any_thread(runtime)
