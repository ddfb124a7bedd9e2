"""Checks requests that come through a reverse proxy. Only this reads its headers: see `options.py`."""

import re
from ipaddress import IPv6Address, IPv6Network, ip_address

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from workbench.server.traffic.sign_in import unread
from workbench.ui.kit.network import Network

_SIGNS_OF_A_PROXY = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


class ThroughProxyOnly:
    """With a public address, every request must have been made to it, and passed on by its proxy."""

    def __init__(self, app: ASGIApp, network: Network) -> None:
        self.app, self._url, self._proxy = app, network.for_students, network.proxy

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif fault := self._fault(scope):
            why = f"The workbench is at {self._url}\n\nFor IT, if you are at that address: {fault}."
            await _refusal(scope, why)(scope, receive, send)
        else:
            client = (_forwarded_address(Headers(scope=scope)), 0)
            scheme = "https" if scope["type"] == "http" else "wss"
            await self.app({**scope, "client": client, "scheme": scheme}, receive, _securing_cookies(send))

    def _fault(self, scope: Scope) -> str | None:
        headers, sender = Headers(scope=scope), scope["client"][0]
        if sender != self._proxy:
            return f"this request came from {sender}, which is not the address given with --proxy"
        if f"https://{headers.get('host', '').lower().removesuffix(':443')}" != self._url:
            return "the proxy must pass on the Host header unchanged"
        if headers.get("x-forwarded-proto") not in ("https", "wss"):
            return "the proxy must serve HTTPS, and say so in X-Forwarded-Proto"
        if _forwarded_address(headers) is None:
            return "the proxy must put the visitor's address in X-Forwarded-For"
        if headers.get("origin", self._url) != self._url:
            return "this request came from another site's page"
        return None


class NoProxy:
    """A workbench on loopback is for this computer, and a proxy's visitors would seem to be on it too."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] != "lifespan" and any(name in Headers(scope=scope) for name in _SIGNS_OF_A_PROXY):
            answer = _refusal(scope, "To serve through a proxy, start the workbench with --public-url.")
        await answer(scope, receive, send)


def _refusal(scope: Scope, why: str) -> ASGIApp:
    return WebSocketClose() if scope["type"] == "websocket" else unread(why, 403)


def _forwarded_address(headers: Headers) -> str | None:
    """The last one is the proxy's word. Any before it are the visitor's own."""
    last = ",".join(headers.getlist("x-forwarded-for")).rpartition(",")[2].strip()
    with_port = re.fullmatch(r"\[(.+)\](?::\d+)?|([\d.]+):\d+", last)
    try:
        address = ip_address(with_port[1] or with_port[2] if with_port else last)
    except ValueError:
        return None
    if isinstance(address, IPv6Address):  # One home can use any address in its /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])
    return str(address)


def _securing_cookies(send: Send) -> Send:
    """Streamlit's too, which it marks only when it holds the certificate itself."""

    async def sending(message: Message) -> None:
        if "headers" in message:
            message["headers"] = [
                (name, value + b"; Secure" if name.lower() == b"set-cookie" else value)
                for name, value in message["headers"]
            ]
        await send(message)

    return sending
