"""Refuses requests and sockets whose `Origin` is another site."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose


class SameOriginOnly:
    """Turns away other sites' pages. Streamlit would look up our outside address to judge them."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] != "lifespan" and not _is_same_origin(Headers(scope=scope)):
            is_socket = scope["type"] == "websocket"
            answer = WebSocketClose() if is_socket else PlainTextResponse("Other sites may not ask.", 403)
        await answer(scope, receive, send)


def _is_same_origin(headers: Headers) -> bool:
    return "origin" not in headers or headers["origin"].partition("://")[2] == headers.get("host")
