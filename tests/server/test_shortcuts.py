"""Each shortcut gives what Streamlit's own way gives, and Streamlit still goes through it."""

import inspect
import json

import pytest
from streamlit import config
from streamlit.components.v2.bidi_component import main as components
from streamlit.proto.BidiComponent_pb2 import BidiComponent
from streamlit.proto.NewSession_pb2 import NewSession
from streamlit.runtime import app_session
from streamlit.runtime.scriptrunner import ScriptRunner
from streamlit.runtime.state import SessionState
from streamlit.runtime.state.common import WidgetMetadata
from streamlit.web import bootstrap

from workbench.server import shortcuts


def test_the_copied_theme_is_the_one_that_streamlit_would_send(monkeypatch):
    usual = config.get_options_for_section
    ours = {"theme": usual("theme") | {"primaryColor": "#123456"}}
    monkeypatch.setattr(config, "get_options_for_section", lambda name: ours.get(name) or usual(name))
    monkeypatch.setattr(shortcuts, "_theme", shortcuts._theme.__wrapped__)
    copied, read = NewSession(), NewSession()
    for message, populate in ((copied, shortcuts._copy_theme), (read, app_session._populate_theme_msg)):
        populate(message.custom_theme)
        populate(message.custom_theme.sidebar, "theme.sidebar")
    assert copied == read
    assert copied.custom_theme.primary_color == "#123456"


@pytest.mark.parametrize("events", [None, [{"event": "move", "value": 1}, {"event": "move", "value": [2]}]])
def test_a_components_events_read_as_streamlit_reads_them(events):
    state = SessionState()
    state._set_widget_metadata(WidgetMetadata("events", json.loads, json.dumps, "json_trigger_value"))
    state._new_widget_state.set_from_value("events", events)
    ours, theirs = shortcuts._presenter("events"), components.make_bidi_component_presenter("events")
    expected = {"kept": 3} | ({"move": [2]} if events else {})
    assert ours({"kept": 3}, state) == theirs({"kept": 3}, state) == expected


def test_a_components_data_is_sent_as_streamlit_sends_it():
    data, ours, theirs = {"frames": [{"html": "<b>é</b>"}], "then": None}, BidiComponent(), BidiComponent()
    shortcuts._as_json(data, ours)
    components.serialize_mixed_data(data, theirs)
    assert ours == theirs


@pytest.mark.parametrize(
    ("caller", "call"),
    [
        (bootstrap, "    _install_config_watchers(flag_options)"),
        (app_session, "_populate_theme_msg(msg.new_session.custom_theme)"),
        (components, "presenter = make_bidi_component_presenter("),
        (components, "serialize_mixed_data(data, bidi_component_proto)"),
        (components, "self._build_bidi_identity_kwargs("),
        (components, "key_as_main_identity=True"),
        (ScriptRunner, "self._run_script(request.rerun_data)"),
        (ScriptRunner, "_enqueue=self._enqueue_forward_msg"),
    ],
)
def test_streamlit_still_calls_what_we_replace(caller, call):
    assert call in inspect.getsource(caller)
