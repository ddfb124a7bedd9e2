"""The games are loaded or compiled while the server answers every address with a page of progress."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from string import Template
from threading import Event, Thread

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from workbench.analysis.compiling import Watch
from workbench.ui.kit import theme

_PERCENT_PER_LINE = 10
_SECONDS_TO_STOP = 0.5  # Enough to end other processes. Compiling in this one cannot be stopped, only left.


class _StoppedError(Exception):
    pass


class WaitingRoom:
    """Lets nobody in until `work` has ended."""

    def __init__(self, work: Callable[[Watch], None], on_open: Callable[[], None]) -> None:
        self._work, self._on_open = work, on_open
        self._is_open, self._percent, self._stopping = False, 0, Event()

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        """For as long as the server runs."""
        worker = Thread(target=self._work_and_open, daemon=True)
        worker.start()
        try:
            yield
        finally:
            self._stopping.set()
            await asyncio.to_thread(worker.join, _SECONDS_TO_STOP)

    def guarding(self, app: ASGIApp) -> ASGIApp:
        """The middleware. It redirects nobody and sets no cookie, so a link still works when it reloads."""

        async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
            answer = app if self._is_open or scope["type"] == "lifespan" else self._answer(scope)
            await answer(scope, receive, send)

        return guarded

    def _answer(self, scope: Scope) -> ASGIApp:
        if scope["type"] == "websocket":
            return WebSocketClose()
        headers = {"cache-control": "no-store"}
        if scope["path"] == "/" or "text/html" in Headers(scope=scope).get("accept", ""):
            page = Template(Path(__file__).with_name("waiting.html").read_text(encoding="utf-8"))
            return HTMLResponse(page.substitute(vars(theme), percent=self._percent), headers=headers)
        return PlainTextResponse(f"Getting the games ready: {self._percent}%", 503, headers)

    def _work_and_open(self) -> None:
        with suppress(_StoppedError):
            try:
                self._work(self._note)
            finally:  # Even after a fault, which the thread prints, people can reach their saved work.
                if not self._stopping.is_set():
                    self._is_open = True
                    self._on_open()

    def _note(self, share: float) -> None:
        if self._stopping.is_set():
            raise _StoppedError
        before, self._percent = self._percent, int(100 * share)
        if self._percent // _PERCENT_PER_LINE > before // _PERCENT_PER_LINE:
            print(f"Getting the games ready: {self._percent}%", flush=True)
