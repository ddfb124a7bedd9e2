"""A second click never stops a run that has yet to save the first one's edit."""

import asyncio
import threading
from types import SimpleNamespace

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.scriptrunner_utils.script_requests import RerunData, ScriptRequests, ScriptRequestType
from streamlit.runtime.scriptrunner_utils.script_run_context import ScriptRunContext

from workbench.server import overtaking, turns


def test_clicks_wait_in_order_for_the_callbacks_of_the_run_before(monkeypatch):
    passed = []
    monkeypatch.setattr(overtaking, "_overtake", lambda tab, click: passed.append(click))
    run = ScriptRunContext.__new__(ScriptRunContext)
    thread = SimpleNamespace(is_alive=threading.main_thread().is_alive)
    setattr(thread, overtaking.SCRIPT_RUN_CONTEXT_ATTR_NAME, run)

    async def click_twice():
        runner = SimpleNamespace(_script_thread=thread)
        tab = SimpleNamespace(_scriptrunner=runner, _event_loop=asyncio.get_running_loop())
        overtaking._queue_click(tab, "Save")
        overtaking._queue_click(tab, "Play")
        await asyncio.sleep(3 * overtaking._LOOK_AGAIN)
        assert passed == []
        run.on_script_start()
        await asyncio.sleep(3 * overtaking._LOOK_AGAIN)

    asyncio.run(click_twice())
    assert passed == ["Save", "Play"]


def test_a_move_that_is_queued_behind_a_page_goes_with_the_click_that_stops_that_page(monkeypatch):
    passed, requests = [], ScriptRequests()
    monkeypatch.setattr(overtaking, "_is_on_the_page", lambda tab, click: False)
    monkeypatch.setattr(overtaking, "_request_rerun", lambda tab, click: passed.append(click))
    move = ClientState(widget_states={"widgets": [{"id": "table", "json_trigger_value": "[1]"}]})
    requests.request_rerun(RerunData(widget_states=move.widget_states, fragment_id="table"))
    tab = SimpleNamespace(_scriptrunner=SimpleNamespace(_requests=requests))
    for _ in range(2):
        overtaking._overtake(
            tab, ClientState(widget_states={"widgets": [{"id": "box", "string_value": "7"}]})
        )
    assert [[state.id for state in click.widget_states.widgets] for click in passed] == [
        ["box", "table"],
        ["box"],
    ]
    assert requests.on_scriptrunner_ready().type == ScriptRequestType.STOP


def test_a_click_that_waits_in_line_has_not_started_whatever_ran_before_it_on_its_thread(monkeypatch):
    run, seen = ScriptRunContext.__new__(ScriptRunContext), []
    run.on_script_start()
    monkeypatch.setattr(turns, "_run_script", lambda runner, click: seen.append(run.has_script_started))
    turns._run_in_turn(SimpleNamespace(_get_script_run_ctx=lambda: run), None)
    assert seen == [False]
