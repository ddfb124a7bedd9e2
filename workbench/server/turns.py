"""Puts every run of Streamlit's in the line that `workbench/line.py` keeps."""

from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.scriptrunner import RerunData, ScriptRunner

from workbench.line import LINE
from workbench.server.outbox import Outbox

OUTBOX = Outbox()
_run_script, _draw = ScriptRunner._run_script, ScriptRunner._enqueue_forward_msg


def run_in_turn() -> None:
    """A run begins as a quick one, so that its callbacks save an edit without waiting for any page."""
    ScriptRunner._run_script = _run_in_turn  # type: ignore[method-assign,assignment]
    ScriptRunner._enqueue_forward_msg = _draw_in_turn  # type: ignore[method-assign,assignment]


def wait_to_draw_page(patience: float) -> None:
    LINE.wait_as_page(patience)
    OUTBOX.wait_until_empty()


def _run_in_turn(runner: ScriptRunner, click: RerunData) -> None:
    # A queued click follows another run on its thread. `overtaking.py` must see that it has yet to begin.
    runner._get_script_run_ctx()._has_script_started = False
    with LINE.turn():
        _run_script(runner, click)


def _draw_in_turn(runner: ScriptRunner, element: ForwardMsg) -> None:
    LINE.let_quick_ones_pass()
    _draw(runner, element)
