"""Cookies, the links that sign people in, and the pulse, which pages poll to hear of changes."""

import re
from collections.abc import Mapping

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from workbench.app import paths_for
from workbench.classroom import Who, people
from workbench.classroom.errors import WrongCodeError
from workbench.classroom.links import Link
from workbench.errors import WorkbenchError
from workbench.server.traffic.pulses import Pulses
from workbench.server.traffic.sign_in import DOWNLOADS
from workbench.ui.kit.session import COOKIE, Site
from workbench.ui.teaching import pulse
from workbench.ui.teaching.joining import CODE, KEY, LINK_COOKIE, OLD_CARD, OLD_LINK, SEAT_LINK, TEACHER_LINK

_YEAR = 365 * 24 * 60 * 60


class FrontDoor:
    """Gives a browser its cookie, and sends it home from any page that is not its own."""

    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app, self.site, self._pulses = app, site, Pulses(site.store)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope.get("method") == "GET":
            request = Request(scope)
            token = request.cookies.get(COOKIE)
            try:
                if self.site.class_mode and scope["path"] == pulse.PATH:
                    answer = await self._pulses.answer(token, "news" in request.query_params)
                elif scope["path"] == "/" or "text/html" in request.headers.get("accept", ""):
                    if self.site.class_mode:
                        token = token if people.is_token(token) else people.new_token()
                        send = _with_cookies(send, {COOKIE: token, **_link_followed(request)})
                        self.site.network.note_arrival(scope["client"][0], scope["server"][0])
                    if target := await run_in_threadpool(self._redirect, scope["path"], token):
                        answer = RedirectResponse(target, 303)
            except WorkbenchError as error:
                answer = PlainTextResponse(str(error), 503)
        await answer(scope, receive, send)

    def _who(self, token: str | None) -> Who | None:
        store = self.site.store
        return people.signed_in(store, token) if self.site.class_mode else people.designer(store)

    def _redirect(self, path: str, token: str | None) -> str | None:
        if self.site.class_mode and path.startswith(TEACHER_LINK):
            try:
                people.sign_in_teacher(self.site.store, token, path.removeprefix(TEACHER_LINK))
            except WrongCodeError:
                return f"/?{OLD_LINK}"
        if self.site.class_mode and path.startswith(SEAT_LINK):
            try:
                people.resume_by_link(self.site.store, token, Link.parse(path.removeprefix(SEAT_LINK)))
            except WrongCodeError:
                return f"/?{CODE}=&{OLD_CARD}"  # With a code, the device's last student gets the join page.
        who = self._who(token)
        is_download = who is not None and path.startswith(DOWNLOADS)
        return None if is_download or path in paths_for(who) else "/"


def _link_followed(request: Request) -> dict[str, str]:
    """A cookie carries the link to the tab's socket, and keeps it for the device's next student."""
    link = str(Link(request.query_params.get(CODE, ""), request.query_params.get(KEY, "")))
    return {LINK_COOKIE: link} if re.fullmatch(r"\w{1,32}\.[\w-]{1,32}", link, re.ASCII) else {}


def _with_cookies(send: Send, cookies: Mapping[str, str | None]) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in cookies.items():
                headers.append(
                    "set-cookie", f"{name}={value}; Max-Age={_YEAR}; Path=/; HttpOnly; SameSite=Lax"
                )
            headers["cache-control"] = "no-store"  # A school's proxy must not hand one cookie to everybody.
        await send(message)

    return sending
