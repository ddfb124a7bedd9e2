"""What a run draws goes to the event loop in batches, and from there to the browser in one write.

For each element, Streamlit wakes the loop twice, looks through every tab, goes round the loop and writes to
the socket. With a class connected, that costs as much as drawing the element.
"""

import asyncio
import threading
from collections.abc import Iterator
from functools import partial
from typing import Any, cast

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import Runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunnerEvent
from streamlit.runtime.session_manager import SessionClientDisconnectedError
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_LONGEST_HOLD = 0.04  # Seconds. The end of a run is never held, and takes the rest along.
_CAN_WAIT = (ScriptRunnerEvent.SCRIPT_STARTED, ScriptRunnerEvent.ENQUEUE_FORWARD_MSG)
_MOST_AT_ONCE = 150  # Messages. Streamlit drops a tab that has too many waiting.
_lock = threading.Lock()
_take_messages, _connect = AppSession.flush_browser_queue, WebSocketsSansIOProtocol.connection_made


def send_in_batches() -> None:
    AppSession._on_scriptrunner_event = _hold  # type: ignore[method-assign,assignment]
    AppSession.flush_browser_queue = _hand_to_streamlits_loop  # type: ignore[method-assign,assignment]
    WebSocketsSansIOProtocol.connection_made = _connect_gathering  # type: ignore[method-assign,assignment]


def end_run_here(tab: AppSession) -> None:
    """Sends what the run has drawn, and tells the browser that this is all. For the loop's own thread."""
    _release(tab)
    status = ForwardMsg.FINISHED_SUCCESSFULLY
    tab._enqueue_forward_msg(tab._create_script_finished_message(status, vars(tab)["latest_run"]))


def _hold(tab: AppSession, sender: Any, event: ScriptRunnerEvent, **details: Any) -> None:
    with _lock:
        held = vars(tab).setdefault("held_events", [])
        is_first = not held
        held.append(partial(tab._handle_scriptrunner_event_on_event_loop, sender, event, **details))
    if event == ScriptRunnerEvent.SCRIPT_STARTED and sender is tab._scriptrunner:
        vars(tab)["latest_run"] = details["run_descriptor"]

    def release_later() -> None:
        tab._event_loop.call_later(_LONGEST_HOLD, _release, tab)

    if event not in _CAN_WAIT:
        tab._call_soon_on_event_loop(partial(_release, tab))
    elif is_first:
        tab._call_soon_on_event_loop(release_later)


def _release(tab: AppSession) -> None:
    with _lock:
        due = vars(tab).pop("held_events", [])
    wake_streamlits_loop, tab._message_enqueued_callback = tab._message_enqueued_callback, None
    try:
        for handle in due:
            handle()
    finally:
        tab._message_enqueued_callback = wake_streamlits_loop
    if not _sent_together(tab) and wake_streamlits_loop:
        wake_streamlits_loop()


def _sent_together(tab: AppSession) -> bool:
    """False if it is left to Streamlit's loop, which sends a long queue one by one."""
    runtime = Runtime.instance()
    connected = runtime._session_mgr.get_active_session_info(tab.id)
    if not connected or len(tab._browser_queue) > _MOST_AT_ONCE or vars(tab).get("is_being_sent"):
        return False
    try:
        for message in _take_messages(tab):
            runtime._send_message(connected, message)
    except SessionClientDisconnectedError:
        runtime.disconnect_session(tab.id, client=connected.client)
    return True


def _hand_to_streamlits_loop(tab: AppSession) -> Iterator[ForwardMsg]:
    """Later messages must not overtake these."""
    vars(tab)["is_being_sent"] = True
    try:
        yield from _take_messages(tab)
    finally:
        vars(tab)["is_being_sent"] = False


def _connect_gathering(socket: WebSocketsSansIOProtocol, transport: asyncio.Transport) -> None:
    _connect(socket, cast(asyncio.Transport, Gathering(transport)))


class Gathering:
    """A transport that joins all that is written to it in one round of the loop."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._parts: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._parts:
            asyncio.get_running_loop().call_soon(self._flush)
        self._parts.append(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        parts, self._parts = self._parts, []
        if parts and not self._transport.is_closing():
            self._transport.write(b"".join(parts))
