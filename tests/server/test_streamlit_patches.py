"""Each of these fails when Streamlit changes what a patch leans on."""

import logging
import re
from pathlib import Path

import pytest
import streamlit
from streamlit import config, error_util
from streamlit.proto.NewSession_pb2 import CustomThemeConfig
from streamlit.runtime import app_session, runtime_util
from streamlit.web.server.starlette import starlette_server

from workbench.classroom import limits
from workbench.errors import WorkbenchError
from workbench.server import browsers, options, speedups
from workbench.ui.kit.network import Network

STATIC = Path(streamlit.__file__).parent / "static"


def main_script():
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    [name] = re.findall(r'<script type="module" crossorigin src="(.+?)"', page)
    return (STATIC / name).read_text(encoding="utf-8")


def test_streamlit_knows_every_option_that_we_set():
    assert set(options.options_for(Network())) <= set(config.get_config_options())


def test_messages_from_a_browser_are_limited_and_those_to_it_are_not(monkeypatch):
    monkeypatch.setattr(starlette_server, "get_max_message_size_bytes", None)
    options.limit_incoming_messages()
    assert starlette_server._get_uvicorn_config_kwargs()["ws_max_size"] == limits.MESSAGE_BYTES
    assert runtime_util.get_max_message_size_bytes() > 10 * limits.MESSAGE_BYTES


def test_a_click_still_reads_its_options_through_the_function_that_we_cache(monkeypatch):
    monkeypatch.setattr(config, "get_options_for_section", config.get_options_for_section)
    speedups.remember_options()
    for _ in range(2):
        app_session._populate_theme_msg(CustomThemeConfig())
    assert config.get_options_for_section.cache_info()[:2] == (1, 1)


@pytest.mark.parametrize(("error", "logged"), [(WorkbenchError("No."), 0), (KeyError(), 1)])
def test_only_faults_reach_the_teachers_window(monkeypatch, caplog, error, logged):
    logger = logging.getLogger("streamlit.error_util")
    monkeypatch.setattr(logger, "filters", [])
    monkeypatch.setattr(logger, "handlers", [caplog.handler])
    monkeypatch.setattr(logger, "propagate", False)
    monkeypatch.setattr(config, "get_option", lambda name: False)
    options.log_only_faults()
    error_util._log_uncaught_app_exception(error)
    assert len(caplog.records) == logged


def test_our_scripts_run_before_streamlits_and_find_what_they_need():
    page = browsers.first_page()
    assert page.index('<div id="root">') < page.index("wb-too-old") < page.index("</body>")
    assert set(re.findall(r"<script (\S+)[^>]* src=", page)) == {'type="module"'}
    assert "<title>Game design workbench</title>" in page
    for name in ("data-test-connection-state", "PINGING_SERVER", "_stcore/health", "stDialog"):
        assert name in main_script()


def test_streamlit_uses_nothing_newer_than_the_polyfills_give():
    """The browser test runs the app without these, but cannot reach every line."""
    newer = (
        r"\.(?:toArray|toSorted|toReversed|toSpliced|toWellFormed|isSubsetOf|isDisjointFrom|getOrInsert)\("
        r"|\b(?:Object\.groupBy|Map\.groupBy|Array\.fromAsync|Promise\.try|RegExp\.escape|Iterator\.from"
        r"|URL\.canParse|URL\.parse|AbortSignal\.any)\("
        r"|\.(?:keys|values|entries)\(\)\.(?:map|filter|find|some|every|forEach|reduce|flatMap|take|drop)\("
    )
    assert set(re.findall(newer, main_script())) == {".toArray(", ".toSorted("}
    assert "Promise.withResolvers===void 0" in main_script()  # It brings its own.
