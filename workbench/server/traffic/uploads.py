"""How large and how many a student's uploads can be."""

import time
from collections import defaultdict, deque
from collections.abc import Callable
from math import ceil

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workbench.classroom import limits
from workbench.classroom.allowance import Allowance
from workbench.server.traffic.sign_in import unread
from workbench.server.traffic.visitors import Visitor

_UPLOADS = "/_stcore/upload_file/"
_ENVELOPE = 4096  # Bytes that a browser puts around a file.


class UploadLimits:
    """For students. It goes after `SignedInOnly`, which says who is sending."""

    def __init__(self, app: ASGIApp, clock: Callable[[], float] = time.monotonic) -> None:
        self.app = app
        self._uploads = Allowance(limits.UPLOADS, clock)
        self._held: defaultdict[Visitor, deque[Scope]] = defaultdict(deque)  # A request to delete each.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = scope.get("method") == "PUT" and scope["path"].startswith(_UPLOADS)
        if not is_upload or scope["visitor"].role != "student":
            await self.app(scope, receive, send)
        elif refusal := self._refuse(scope["visitor"], Headers(scope=scope)):
            await refusal(scope, receive, send)
        else:
            deletion = {**scope, "method": "DELETE"}
            await self.app(scope, receive, send)
            held = self._held[scope["visitor"]]
            held.append(deletion)
            # Streamlit would keep every file in memory until its tab has gone.
            if len(held) > limits.UPLOADS_HELD:
                await self.app(held.popleft(), receive, _discard)

    def _refuse(self, student: Visitor, headers: Headers) -> Response | None:
        length = headers.get("content-length", "")
        if not length.isdecimal() or "transfer-encoding" in headers:
            return unread("An upload must state its size.", 411)
        if int(length) > limits.UPLOAD_MEGABYTES * 2**20 + _ENVELOPE:
            return unread(f"An upload can be up to {limits.UPLOAD_MEGABYTES} MB.", 413)
        if wait := ceil(self._uploads.wait(student)):
            return unread("That was a lot of files. Wait a little, then try again.", 429, wait)
        self._uploads.spend(student)
        return None


async def _discard(_: Message) -> None:
    pass
