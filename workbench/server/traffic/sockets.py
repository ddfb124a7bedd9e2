"""How many tabs a visitor can have, and how much they can say.

A message that comes too soon is not dropped, since it may hold work. It waits, and meanwhile nothing more is
read from its socket.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.status import WS_1003_UNSUPPORTED_DATA, WS_1008_POLICY_VIOLATION, WS_1009_MESSAGE_TOO_BIG
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workbench.classroom import Store, limits
from workbench.classroom.allowance import Allowance
from workbench.server.traffic.visitors import Visitor, visitor_behind


@dataclass
class _Tabs:
    count: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)  # So that a noisy tab cannot starve a quiet one.


class SocketLimits:
    def __init__(
        self,
        app: ASGIApp,
        store: Store,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self.app, self.store, self._sleep = app, store, sleep
        self._messages = Allowance(limits.MESSAGES, clock)
        self._strangers_messages = Allowance(limits.STRANGERS_MESSAGES, clock)
        self._bytes = Allowance(limits.MESSAGE_TRAFFIC, clock)
        self._tabs: dict[Visitor, _Tabs] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.app(scope, receive, send)
            return
        visitor = await visitor_behind(scope, self.store)

        async def send_if_there(message: Message) -> None:
            with suppress(OSError):  # The tab has gone. What it said before that is still to be heard.
                await send(message)

        async def hang_up(code: int) -> Message:
            await send_if_there({"type": "websocket.close", "code": code})
            return {"type": "websocket.disconnect", "code": code}

        async def paced() -> Message:
            nonlocal visitor
            message = await receive()
            if message["type"] == "websocket.disconnect":
                return message
            if message.get("text") is not None:
                return await hang_up(WS_1003_UNSUPPORTED_DATA)
            size = len(message.get("bytes") or b"")  # Connecting counts as an empty message.
            if size > limits.MESSAGE_BYTES:
                return await hang_up(WS_1009_MESSAGE_TOO_BIG)
            # A stranger who joins keeps their socket, and moves to the student's allowance.
            if visitor.role is None and (now := await visitor_behind(scope, self.store)) != visitor:
                self._leave(visitor)
                visitor = now
                if not self._enter(visitor):
                    return await hang_up(WS_1008_POLICY_VIOLATION)
            if visitor.role != "teacher":
                await self._take_turn(visitor, size)
            return message

        has_room = self._enter(visitor)
        try:
            await (self.app(scope, paced, send_if_there) if has_room else hang_up(WS_1008_POLICY_VIOLATION))
        finally:
            self._leave(visitor)

    def _enter(self, visitor: Visitor) -> bool:
        """Counts a tab, and says whether there is room for it."""
        tabs = self._tabs.setdefault(visitor, _Tabs())
        tabs.count += 1
        most = limits.TABS if visitor.role else limits.STRANGERS_TABS
        return visitor.role == "teacher" or tabs.count <= most

    def _leave(self, visitor: Visitor) -> None:
        self._tabs[visitor].count -= 1
        if not self._tabs[visitor].count:
            del self._tabs[visitor]

    async def _take_turn(self, visitor: Visitor, size: int) -> None:
        messages = self._messages if visitor.role else self._strangers_messages
        async with self._tabs[visitor].turn:
            if wait := max(messages.wait(visitor), self._bytes.wait(visitor, size)):
                await self._sleep(wait)
            messages.spend(visitor)
            self._bytes.spend(visitor, size)
