"""A second click never stops a run that has yet to save the first one's edit."""

import asyncio
import threading
from types import SimpleNamespace

from streamlit.runtime.scriptrunner_utils.script_run_context import ScriptRunContext

from workbench.server import overtaking


def test_clicks_wait_in_order_for_the_callbacks_of_the_run_before(monkeypatch):
    passed = []
    monkeypatch.setattr(overtaking, "_overtake", lambda tab, click: passed.append(click))
    run = ScriptRunContext.__new__(ScriptRunContext)
    thread = SimpleNamespace(is_alive=threading.main_thread().is_alive)
    setattr(thread, overtaking.SCRIPT_RUN_CONTEXT_ATTR_NAME, run)

    async def click_twice():
        runner = SimpleNamespace(_script_thread=thread)
        tab = SimpleNamespace(_scriptrunner=runner, _event_loop=asyncio.get_running_loop())
        overtaking._join_line(tab, "Save")
        overtaking._join_line(tab, "Play")
        await asyncio.sleep(3 * overtaking._LOOK_AGAIN)
        assert passed == []
        run.on_script_start()
        await asyncio.sleep(3 * overtaking._LOOK_AGAIN)

    asyncio.run(click_twice())
    assert passed == ["Save", "Play"]
