"""Starts the app."""

import gc
import socket
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from threading import Thread

import streamlit as st
from starlette.middleware import Middleware

from workbench import app
from workbench.analysis.jobs import JobQueue
from workbench.analysis.simulation import warm_up
from workbench.classroom import Store
from workbench.errors import WorkbenchError
from workbench.folders import data_folder
from workbench.games import GAMES
from workbench.middleware import SameOriginOnly
from workbench.ui import frame, theme
from workbench.ui.session import Site

_USUAL_PORTS = range(8501, 8521)
_LOOPBACK = ("127.0.0.1", "localhost")
_OPTIONS = {
    "browser.gatherUsageStats": False,
    "logger.hideWelcomeMessage": True,  # The welcome looks up this computer's outside address.
    "logger.level": "warning",
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "runner.magicEnabled": False,
    "runner.postScriptGC": False,  # A full collection after each click costs ten times the click.
    "server.fileWatcherType": "none",
    "server.headless": True,
    "server.maxUploadSize": 20,  # In MB. Well above our limit, so that we can say what a file is.
    **theme.OPTIONS,
}


def serve(
    class_mode: bool, host: str | None, port: int | None, data: Path | None, open_browser: bool
) -> None:
    """Serves until Ctrl+C."""
    host = host or "127.0.0.1"
    port = _free_port(host, port)
    site = Site(Store(data or data_folder()), JobQueue(), class_mode)
    address = f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{port}"
    _compile_rules()

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        print(f"The workbench is at {address}\nPress Ctrl+C to stop it.", flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield
        site.store.close()

    def run() -> None:
        app.run(site)

    options = _OPTIONS | {"server.address": host, "server.port": port}
    if host in _LOOPBACK:
        options["server.allowedHosts"] = list(_LOOPBACK)  # No web site can pose as this computer.
    middleware = [Middleware(SameOriginOnly)]
    st.App(run, lifespan=lifespan, middleware=middleware, on_script_error=frame.show_failure).run(
        config=options
    )


def _free_port(host: str, asked: int | None) -> int:
    for port in [asked] if asked else _USUAL_PORTS:
        try:
            with socket.create_server((host, port)):
                return port
        except OSError as error:
            cause = (error.strerror or str(error)).partition(" (while")[0]
    raise WorkbenchError(
        f"The workbench cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
    )


def _compile_rules() -> None:
    """Compiling blocks everyone, so it is done before anyone is let in."""
    print("Getting the games ready. The first start takes up to a minute.", flush=True)
    for game in GAMES.values():
        game.engine.warm_up()
        warm_up(game)
    gc.freeze()  # Later collections need not look through numba's many objects.
