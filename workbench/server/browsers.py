"""Streamlit's first page, with our styles and what must run before its scripts or without its server."""

import re
from pathlib import Path

import streamlit as st
from starlette.responses import HTMLResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from workbench.ui.frame import STYLES
from workbench.ui.kit.assets import source

_PAGE_ADDRESS = re.compile(r"/[\w-]*")
_SCRIPTS = ("too_old.js", "polyfills.js", "no_server.js", "socket.js", "catching_up.js")


class FirstPage:
    """Answers for every page's address, as Streamlit would."""

    def __init__(self, app: ASGIApp) -> None:
        self.app, self._page = app, first_page()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_page = scope.get("method") == "GET" and _PAGE_ADDRESS.fullmatch(scope["path"])
        answer = HTMLResponse(self._page, headers={"cache-control": "no-cache"}) if is_page else self.app
        await answer(scope, receive, send)


def first_page() -> str:
    """Streamlit's scripts are modules, which wait for these. Each has a tag, so that each fails alone."""
    page = (Path(st.__file__).parent / "static/index.html").read_text(encoding="utf-8")
    scripts = "".join(f"<script>{_source(name)}</script>" for name in _SCRIPTS)
    page = page.replace("<title>Streamlit</title>", "<title>Game design workbench</title>")
    page = page.replace("<body>", f"<body><style>{source(*STYLES)}</style>")  # Once, and not with every run.
    return page.replace("</body>", f"<style>{_source('first_page.css')}</style>{scripts}</body>")


def _source(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")
