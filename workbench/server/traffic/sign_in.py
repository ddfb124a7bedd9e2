"""Who may fetch and send files."""

from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workbench.classroom import Store
from workbench.errors import WorkbenchError
from workbench.server.traffic.visitors import visitor_behind

DOWNLOADS = "/media/"
_STATISTICS = "/_stcore/metrics"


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
                    answer = unread("Join your class first.", 403)
                elif scope["path"].startswith(_STATISTICS) and visitor.role != "teacher":
                    answer = unread("Only the teacher can see that.", 403)
            except WorkbenchError as error:
                answer = unread(str(error), 503)
        await answer(scope, receive, send)


def _is_public(scope: Scope) -> bool:
    return scope["method"] in ("GET", "HEAD") and not scope["path"].startswith((DOWNLOADS, _STATISTICS))


def unread(why: str, status: int, wait: int = 0) -> Response:
    """A refusal that leaves the request's body unread."""
    headers = {"connection": "close"}  # Or the server would go on reading the body, to throw it away.
    return PlainTextResponse(why, status, headers | ({"retry-after": str(wait)} if wait else {}))


def _for_nobody_else(send: Send) -> Send:
    """Neither a school's proxy nor a shared browser may keep a download for the next person."""

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            MutableHeaders(scope=message)["cache-control"] = "no-store"
        await send(message)

    return sending
