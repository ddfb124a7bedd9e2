import asyncio
import inspect
from types import SimpleNamespace

import numpy as np
import pytest
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunnerEvent as Event
from streamlit.runtime.state import SafeSessionState, SessionState
from streamlit.web.server.starlette.starlette_server_config import WEBSOCKET_MAX_SEND_QUEUE_SIZE
from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol

from workbench.server import batches, overtaking, speedups


def test_elements_wait_for_the_end_of_their_run_or_a_moment_and_keep_their_order(monkeypatch):
    monkeypatch.setattr(batches, "_sent_together", lambda tab: True)

    async def drawing():
        loop, handled, arrived = asyncio.get_running_loop(), [], asyncio.Event()
        tab = SimpleNamespace(
            _event_loop=loop,
            _message_enqueued_callback=None,
            _call_soon_on_event_loop=lambda callback: callback(),
            _handle_scriptrunner_event_on_event_loop=lambda *_, n: (handled.append(n), arrived.set()),
        )
        for number in range(3):
            batches._hold(tab, None, Event.ENQUEUE_FORWARD_MSG, n=number)
        assert handled == []
        await arrived.wait()
        batches._hold(tab, None, Event.ENQUEUE_FORWARD_MSG, n=3)
        batches._hold(tab, None, Event.SCRIPT_STOPPED_WITH_SUCCESS, n=4)
        assert handled == [0, 1, 2, 3, 4]

    asyncio.run(drawing())


def test_a_short_queue_goes_at_once_but_never_past_a_long_one_on_its_way(monkeypatch):
    sent, tab = [], SimpleNamespace(id="tab", _browser_queue=[])
    runtime = SimpleNamespace(
        _session_mgr=SimpleNamespace(get_active_session_info=bool),
        _send_message=lambda _, message: sent.append(message),
    )
    monkeypatch.setattr(batches.Runtime, "instance", lambda: runtime)
    monkeypatch.setattr(
        batches, "_take_messages", lambda tab: [tab._browser_queue.pop(0) for _ in tab._browser_queue[:]]
    )
    tab._browser_queue += range(200)
    assert not batches._sent_together(tab)
    long_queue = batches._hand_to_streamlits_loop(tab)
    sent.append(next(long_queue))
    tab._browser_queue.append(200)
    assert not batches._sent_together(tab)
    sent += long_queue
    assert batches._sent_together(tab)
    assert sent == list(range(201))


def test_writes_are_joined_and_none_is_lost_at_closing():
    async def writing():
        done = []
        real = SimpleNamespace(write=done.append, close=lambda: done.append("closed"), is_closing=bool)
        transport = batches.Gathering(real)
        transport.write(b"a")
        transport.write(b"b")
        await asyncio.sleep(0)
        transport.write(b"c")
        transport.close()
        await asyncio.sleep(0)
        return done

    assert asyncio.run(writing()) == [b"ab", b"c", "closed"]


def test_the_libraries_still_go_through_what_we_patch():
    assert AutoWebSocketsProtocol is batches.WebSocketsSansIOProtocol
    assert "on_event.connect(self._on_scriptrunner_event)" in inspect.getsource(AppSession)
    assert WEBSOCKET_MAX_SEND_QUEUE_SIZE > 2 * batches._MOST_AT_ONCE


def test_the_runs_of_one_tab_share_a_lock_and_other_tabs_do_not(monkeypatch):
    monkeypatch.setattr(SafeSessionState, "__init__", overtaking._guard_with_the_tabs_lock)
    tab, other = SessionState(), SessionState()
    first, second, third = (SafeSessionState(state, print) for state in (tab, tab, other))
    assert first._lock is second._lock is not third._lock


def test_a_records_fields_read_as_numpy_reads_them(monkeypatch):
    monkeypatch.setattr(np.record, "__getattribute__", speedups._field)
    fields = [("seat", "i8"), ("scores", "i4", (2,)), ("inner", [("step", "i2")]), ("size", "i8")]
    record = np.array([(1, [5, 6], (7,), 9)], np.dtype((np.record, fields)))[0]
    record.scores[1] = 8
    assert (record.seat, list(record.copy().scores), record.inner.step, record.size) == (1, [5, 8], 7, 1)
    with pytest.raises(AttributeError):
        _ = record.missing
