"""Starts the app."""

import logging
import socket
import sqlite3
import webbrowser
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path
from threading import Thread

import streamlit as st
from starlette.middleware import Middleware

from workbench import app
from workbench.analysis.jobs import JobQueue
from workbench.classroom import Store, people
from workbench.errors import WorkbenchError
from workbench.folders import data_folder
from workbench.middleware import guards
from workbench.server import speedups
from workbench.ui import frame, theme, turns
from workbench.ui.classroom.joining import TEACHER_LINK
from workbench.ui.classroom.network import EVERYWHERE, Network, is_loopback
from workbench.ui.session import Site

_USUAL_PORTS = range(8501, 8521)
_LOOPBACK = ("127.0.0.1", "localhost")
_OPTIONS = {
    "browser.gatherUsageStats": False,
    "logger.hideWelcomeMessage": True,  # The welcome looks up this computer's outside address.
    "logger.enableRich": False,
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
    host = host or (EVERYWHERE if class_mode else "127.0.0.1")
    folder = (data or data_folder()).expanduser().absolute()
    # The lock comes first, so that no migration runs under an older workbench.
    with only_workbench_in(folder), closing(Store(folder)) as store:
        site = Site(store, JobQueue(), class_mode, Network(host, _free_port(host, port)))
        print("Getting the games ready. The first start takes up to a minute.", flush=True)
        speedups.load_everything()
        speedups.tune_interpreter()
        _run(site, open_browser)


def _run(site: Site, open_browser: bool) -> None:
    address, greeting = first_address(site), welcome(site)

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        speedups.remember_options()
        print(greeting, flush=True)
        if open_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield
        site.store.close()  # A signal ends the process before `serve` can.

    def run() -> None:
        with turns.PAGES.turn():
            app.run(site)

    host = site.network.host
    options = _OPTIONS | {"server.address": host, "server.port": site.network.port}
    if is_loopback(host):
        options["server.allowedHosts"] = [host, *_LOOPBACK]  # No web site can pose as this computer.
    logging.getLogger("streamlit.error_util").addFilter(_is_a_fault)
    middleware = [*guards(site), Middleware(turns.PAGES.outbox.watching)]
    st.App(run, lifespan=lifespan, middleware=middleware, on_script_error=frame.show_failure).run(
        config=options
    )


def first_address(site: Site) -> str:
    """What the browser opens. For a class, that is the teacher's link."""
    link = TEACHER_LINK + people.teacher_secret(site.store) if site.class_mode else ""
    return site.network.for_this_computer + link


def welcome(site: Site) -> str:
    network = site.network
    if site.class_mode:
        lines = [
            f"Teacher's link (keep it to yourself): {first_address(site)}",
            f"Students go to: {network.for_students}",
        ]
        if is_loopback(network.addresses()[0]):
            lines.append(
                "Only this computer can open that address. See 'Students can't get in?' on your page."
            )
    else:
        lines = [f"The workbench is at {first_address(site)}"]
        if not is_loopback(network.host):
            lines.append(
                "There is no sign-in: anyone who can reach this computer can read, change and delete "
                "your work. To serve a class, use --class."
            )
    return "\n".join([*lines, "Keep this window open. To stop, press Ctrl+C."])


@contextmanager
def only_workbench_in(folder: Path) -> Iterator[None]:
    """Holds a lock through SQLite, which works on every system and ends with the process, however it ends."""
    with ExitStack() as held:
        with suppress(OSError):  # The lock then fails too, and says so.
            folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = held.enter_context(closing(sqlite3.connect(folder / "workbench.lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise WorkbenchError(
                    f"The workbench cannot use workbench.lock in {folder}: {error}. "
                    "Check that it is a folder that you may change, or choose another with --data."
                ) from error
            raise WorkbenchError(
                f"Another workbench is already running with the work in {folder}. "
                "Use that one, or stop it in its own window first."
            ) from error
        yield


def _is_a_fault(record: logging.LogRecord) -> bool:
    """A refusal is explained on the page, and needs no traceback in the teacher's window."""
    return not (record.exc_info and isinstance(record.exc_info[1], WorkbenchError))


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
