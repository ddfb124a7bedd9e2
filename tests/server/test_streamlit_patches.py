"""Each of these fails when Streamlit changes what a patch leans on."""

import inspect
import logging
import re
from pathlib import Path

import pytest
import streamlit
from streamlit import config, error_util
from streamlit.runtime import Runtime, runtime_util
from streamlit.web.server.starlette import starlette_routes, starlette_server

from workbench.classroom import limits
from workbench.errors import WorkbenchError
from workbench.folders import PACKAGE
from workbench.server import browsers, options
from workbench.server.traffic import sign_in, uploads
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


def test_the_addresses_that_we_guard_are_still_streamlits():
    assert f"/{starlette_routes.BASE_ROUTE_MEDIA}/" == sign_in.DOWNLOADS
    assert f"/{starlette_routes.ROUTE_METRICS}" == sign_in._STATISTICS
    assert f"/{starlette_routes.BASE_ROUTE_UPLOAD_FILE}/" == uploads._UPLOADS
    assert f'"/{starlette_routes.ROUTE_HEALTH}"' in (PACKAGE / "server/waiting.html").read_text("utf-8")


def test_streamlits_loop_still_sends_a_long_queue_a_message_to_a_round_as_the_outbox_expects():
    sending = r"list_active_sessions\(\):.*for msg in msg_list:.*_send_message.*await asyncio.sleep\(0\)"
    assert re.search(sending, inspect.getsource(Runtime._loop_coroutine), re.DOTALL)


def test_every_part_of_streamlits_page_that_our_styles_and_scripts_name_is_still_there():
    ours = "".join(file.read_text("utf-8") for kind in ("css", "js") for file in PACKAGE.rglob(f"*.{kind}"))
    theirs = "".join(file.read_text("utf-8") for file in (STATIC / "static/js").glob("*.js"))
    named = set(re.findall(r'data-testid="?(\w+)', ours))
    assert len(named) > 10
    assert named - set(re.findall(r"[`\"']([A-Za-z]+)(?:[`\"']|-\$\{)", theirs)) == set()


def test_our_scripts_run_before_streamlits_and_find_what_they_need():
    page = browsers.first_page()
    assert page.index('<div id="root">') < page.index("wb-too-old") < page.index("</body>")
    assert set(re.findall(r"<script (\S+)[^>]* src=", page)) == {'type="module"'}
    assert "<title>Game design workbench</title>" in page
    states = ("data-test-connection-state", "PINGING_SERVER", "data-test-script-state", "notRunning")
    for name in (*states, "_stcore/health", "stDialog"):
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
