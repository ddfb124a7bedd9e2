"""What every other browser test relies on."""

import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.driving import Server, go, type_into


class Stumbling(Server):
    program = ("-uc", "import time; print('Traceback, then Ctrl+C'); time.sleep(60)")


def test_a_traceback_from_before_a_restart_is_still_in_the_log_and_fails_the_test(tmp_path):
    server = Stumbling(tmp_path).start()
    server.restart()
    assert server.output.count("Traceback") == 2
    with pytest.raises(AssertionError, match="Traceback"):
        server.__exit__(None, None, None)


def test_settling_waits_for_a_server_that_is_slow_to_begin(page):
    messages = {"rerun_script": BackMsg, "is_auto_rerun": ClientState}
    for name, number in page.evaluate("runs.FIELDS").items():
        assert messages.get(name, ForwardMsg).DESCRIPTOR.fields_by_name[name].number == number
    go(page, "Tweak")
    page.evaluate(
        """() => {
            const native = Object.getPrototypeOf(WebSocket).prototype, send = native.send;
            native.send = function (bytes) { setTimeout(send.bind(this), 1000, bytes.slice()); };
        }"""
    )
    type_into(page, "Target", 30)
    assert "1 change" in page.locator(".wb-open").inner_text()
