"""Keeps the server listening on Windows.

There asyncio closes the listening socket at any error in accepting, such as a tablet that leaves the Wi-Fi
as it connects (CPython issue 93821). Its other event loop has no such fault, but holds only 512 sockets.
"""

import asyncio
import logging
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

Accept = Callable[[Any, socket.socket], Awaitable[Any]]
_PAUSE = 0.01  # Seconds. An error that lasts must not take the whole loop.


def survive_aborted_connections() -> None:
    if sys.platform == "win32":
        asyncio.IocpProactor.accept = persistent(asyncio.IocpProactor.accept)  # type: ignore[assignment]
        logging.getLogger("asyncio").addFilter(is_news)


def persistent(accept: Accept) -> Accept:
    """Waits for the next connection when one fails, for as long as the socket is open."""

    async def next_connection(proactor: Any, listener: socket.socket) -> Any:
        while True:
            try:
                return await accept(proactor, listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
            await asyncio.sleep(_PAUSE)

    return lambda proactor, listener: asyncio.create_task(next_connection(proactor, listener))


def is_news(record: logging.LogRecord) -> bool:
    """asyncio watches each accept from a task of its own, which would print the same error as a traceback."""
    return "accept_coro" not in record.getMessage()
