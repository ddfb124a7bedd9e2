"""Starts the app."""

import webbrowser
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from threading import Thread

import streamlit as st
from starlette.middleware import Middleware
from wakepy import keep

from workbench import app
from workbench.analysis import compiling
from workbench.analysis.jobs import JobQueue
from workbench.classroom import people
from workbench.folders import data_folder
from workbench.server import (
    accepting,
    addresses,
    batches,
    browsers,
    claims,
    options,
    overtaking,
    shortcuts,
    speedups,
    turns,
)
from workbench.server.middleware import guards
from workbench.server.traffic.polls import OnePollAtATime
from workbench.server.waiting import WaitingRoom
from workbench.ui import frame
from workbench.ui.kit.network import is_loopback
from workbench.ui.kit.session import Site
from workbench.ui.teaching.joining import TEACHER_LINK

_RUNNING = "Keep this window open. To stop, press Ctrl+C."
_PATIENCE_OF_A_PAGE = 0.5  # Seconds. People expect a changed setting to show sooner than a new page.


def serve(
    class_mode: bool,
    host: str | None,
    port: int | None,
    data: Path | None,
    open_browser: bool,
    public_url: str | None = None,
    proxy: str | None = None,
) -> None:
    """Serves until Ctrl+C."""
    speedups.share_freed_memory()
    network = addresses.network_for(class_mode, host, port, public_url, proxy)
    is_public = network.public_url is not None
    class_mode = class_mode or is_public  # Otherwise there is no sign-in.
    folder = (data or data_folder()).expanduser().absolute()
    with ExitStack() as held:
        store = held.enter_context(claims.own_store(folder))
        # A proxy would not follow us to the next free port.
        network.port = claims.free_port(network.host, network.port if is_public else port)
        site = Site(store, JobQueue(), class_mode, network, turns.wait_to_draw_page)
        accepting.survive_aborted_connections()
        if class_mode and not is_public:
            _keep_awake(held)
        _run(site, open_browser)


def _run(site: Site, open_browser: bool) -> None:
    address = first_address(site)
    waiting_room = WaitingRoom(_get_ready, partial(print, f"The games are ready. {_RUNNING}", flush=True))
    print(f"{welcome(site)}\nGetting the games ready.", flush=True)

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        if open_browser:
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        async with waiting_room.working():
            yield
        site.store.close()  # A signal ends the process before `serve` can.

    def run() -> None:
        site.wait_to_draw_page(_PATIENCE_OF_A_PAGE)
        app.run(site)

    options.limit_incoming_messages()
    options.ignore_forwarded_addresses()
    options.log_only_faults()
    shortcuts.take_shortcuts()
    turns.run_in_turn()
    batches.send_in_batches()
    overtaking.let_clicks_overtake()
    middleware = [
        Middleware(waiting_room.guarding),
        *guards(site),
        Middleware(browsers.FirstPage),
        Middleware(OnePollAtATime),
        Middleware(turns.OUTBOX.watching),
    ]
    st.App(run, lifespan=lifespan, middleware=middleware, on_script_error=frame.show_failure).run(
        config=options.options_for(site.network)
    )


def _get_ready(watch: compiling.Watch) -> None:
    """Even from the cache this takes seconds, so it is left until the server answers."""
    if missing := compiling.load_games():
        print("The first start takes a minute or two.", flush=True)
        compiling.compile_games(missing, watch)
    speedups.load_libraries()
    speedups.read_fields_directly()
    speedups.tune_interpreter()


def _keep_awake(held: ExitStack) -> None:
    """A laptop that nobody touches would sleep, and drop the whole class."""
    if not held.enter_context(keep.running(on_fail="pass")).active:
        print("The workbench cannot keep this computer awake. Turn off sleep in its settings for the lesson.")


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
        if network.public_url:
            lines.append(f"Listening on {network.host}:{network.port} for the proxy at {network.proxy}.")
        elif is_loopback(network.addresses()[0]):
            lines.append(
                "Only this computer can open that address. "
                "On your page, see 'Students can't get in?' under More."
            )
    else:
        lines = [f"The workbench is at {first_address(site)}"]
        if not is_loopback(network.host):
            lines.append(
                "There is no sign-in: anyone who can reach this computer can read, change and delete "
                "your work. To serve a class, use --class."
            )
    return "\n".join(lines)
