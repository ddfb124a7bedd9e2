"""Work that Streamlit repeats at every click, done once or left out."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from streamlit.components.v2.bidi_component import main as components
from streamlit.proto.BidiComponent_pb2 import BidiComponent
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session
from streamlit.runtime.state import SessionState
from streamlit.web import bootstrap

_read_theme = app_session._populate_theme_msg


def take_shortcuts() -> None:
    bootstrap._install_config_watchers = _watch_nothing
    app_session._populate_theme_msg = _copy_theme
    components.make_bidi_component_presenter = _presenter  # type: ignore[attr-defined,assignment]
    components.serialize_mixed_data = _as_json  # type: ignore[attr-defined]
    components.BidiComponentMixin._build_bidi_identity_kwargs = _identity  # type: ignore[method-assign,assignment]


def _watch_nothing(flag_options: dict[str, Any]) -> None:
    """It would look for new options five times a second."""


def _copy_theme(msg: CustomThemeConfig, section: str = "theme") -> None:
    if (theme := _theme(section)).ListFields():
        msg.MergeFrom(theme)


@cache
def _theme(section: str) -> CustomThemeConfig:
    _read_theme(theme := CustomThemeConfig(), section)
    return theme


def _as_json(data: Any, bidi_component_proto: BidiComponent) -> None:
    """Streamlit would search a component's data for data frames, and ours have none."""
    bidi_component_proto.json = json.dumps(data)


def _identity(_: object, *, component_name: str, proto: BidiComponent, **__: object) -> dict[str, Any]:
    """It counts only for a component without a key. Streamlit would write the data out again, and hash it."""
    return {"component_name": component_name, "json": proto.json}


def _presenter(aggregator_id: str, *_: object) -> Callable[[object, SessionState], object]:
    """A component's state and latest events as a plain dictionary. Streamlit builds a class for each look."""

    def with_events(value: object, state: SessionState) -> object:
        if not isinstance(value, dict):
            return value
        events = state._new_widget_state.get(aggregator_id) or ()
        return {each["event"]: each.get("value") for each in events} | value

    return with_events
