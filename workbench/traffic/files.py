"""Who may fetch and send files, how large and how often. A refused file is never read."""

import time
from collections import defaultdict, deque
from collections.abc import Callable
from math import ceil

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workbench.classroom import Store, limits
from workbench.classroom.allowance import Allowance
from workbench.errors import WorkbenchError
from workbench.traffic.visitors import Visitor, visitor_behind

DOWNLOADS, UPLOADS = "/media/", "/_stcore/upload_file/"
_STATISTICS = "/_stcore/metrics"
_ENVELOPE = 4096  # Bytes that a browser puts around a file.


class SignedInOnly:
    """A stranger gets the join page and its scripts, and can send nothing."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self.app, self.store = app, store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] == "http" and not _is_public(scope):
            send = _for_nobody_else(send)
            try:
                scope["visitor"] = visitor = await visitor_behind(scope, self.store)
                if visitor.role is None:
                    answer = _refusal("Join your class first.", 403)
                elif scope["path"].startswith(_STATISTICS) and visitor.role != "teacher":
                    answer = _refusal("Only the teacher can see that.", 403)
            except WorkbenchError as error:
                answer = _refusal(str(error), 503)
        await answer(scope, receive, send)


class UploadLimits:
    """For students. It goes after `SignedInOnly`, which says who is sending."""

    def __init__(self, app: ASGIApp, clock: Callable[[], float] = time.monotonic) -> None:
        self.app = app
        self._uploads = Allowance(limits.UPLOADS, clock)
        self._held: defaultdict[Visitor, deque[Scope]] = defaultdict(deque)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = scope.get("method") == "PUT" and scope["path"].startswith(UPLOADS)
        if not is_upload or scope["visitor"].role != "student":
            await self.app(scope, receive, send)
        elif refusal := self._refuse(scope["visitor"], Headers(scope=scope)):
            await refusal(scope, receive, send)
        else:
            undoing = {**scope, "method": "DELETE"}
            await self.app(scope, receive, send)
            held = self._held[scope["visitor"]]
            held.append(undoing)
            # Streamlit would keep every file in memory until its tab has gone.
            if len(held) > limits.UPLOADS_HELD:
                await self.app(held.popleft(), receive, _unsent)

    def _refuse(self, student: Visitor, headers: Headers) -> Response | None:
        length = headers.get("content-length", "")
        if not length.isdecimal() or "transfer-encoding" in headers:
            return _refusal("An upload must state its size.", 411)
        if int(length) > limits.UPLOAD_MEGABYTES * 2**20 + _ENVELOPE:
            return _refusal(f"An upload can be up to {limits.UPLOAD_MEGABYTES} MB.", 413)
        if wait := ceil(self._uploads.wait(student)):
            return _refusal("That was a lot of files. Wait a little, then try again.", 429, wait)
        self._uploads.spend(student)
        return None


def _is_public(scope: Scope) -> bool:
    return scope["method"] in ("GET", "HEAD") and not scope["path"].startswith((DOWNLOADS, _STATISTICS))


def _refusal(why: str, status: int, wait: int = 0) -> Response:
    headers = {"connection": "close"}  # Or the server would go on reading the body, to throw it away.
    return PlainTextResponse(why, status, headers | ({"retry-after": str(wait)} if wait else {}))


def _for_nobody_else(send: Send) -> Send:
    """Neither a school's proxy nor a shared browser may keep a download for the next person."""

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message)["cache-control"] = "no-store"
        await send(message)

    return sending


async def _unsent(_: Message) -> None:
    pass
