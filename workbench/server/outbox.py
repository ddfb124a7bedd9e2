"""Knows whether the server is still sending what has been drawn.

Streamlit sends to all tabs from one loop, and a page is ten times as many messages as a move. If pages were
drawn faster than they are sent, every move would wait behind them.
"""

import asyncio
from contextlib import suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LONGEST_WAIT = 0.5  # Seconds.
_ROUNDS_PER_MESSAGE = 3  # Of the event loop, with one to spare.


class Outbox:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._sent = 0

    def watching(self, app: ASGIApp) -> ASGIApp:
        """The middleware that counts messages."""

        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            async def counted(message: Message) -> None:
                self._sent += 1
                await send(message)

            self._loop = asyncio.get_running_loop()
            await app(scope, receive, counted if scope["type"] == "websocket" else send)

        return watched

    def wait_until_empty(self) -> None:
        """For any thread but the loop's own."""
        if self._loop and self._loop.is_running():
            with suppress(TimeoutError):
                asyncio.run_coroutine_threadsafe(self._lull(), self._loop).result(_LONGEST_WAIT)

    async def _lull(self) -> None:
        before = None
        while before != self._sent:
            before = self._sent
            for _ in range(_ROUNDS_PER_MESSAGE):
                await asyncio.sleep(0)
