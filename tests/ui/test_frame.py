from unittest.mock import Mock

from streamlit.runtime.scriptrunner import StopException

from workbench.errors import WorkbenchError
from workbench.ui import frame


def test_a_refusal_for_a_tab_that_has_gone_counts_as_handled(monkeypatch):
    monkeypatch.setattr(frame.st, "error", Mock(side_effect=StopException))
    assert frame.show_failure(WorkbenchError("You are signed out."))
