"""Serves Streamlit's scripts compressed."""

import asyncio
import gzip
from pathlib import Path

import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

_YEAR = 365 * 24 * 60 * 60


class CompressedScripts:
    """Cuts a first visit to a third. Each script is compressed once, since a whole class asks at once."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        scripts = (Path(st.__file__).parent / "static/static/js").glob("*.js")
        self._files = {f"/static/js/{file.name}": file for file in scripts}
        self._compressed: dict[Path, bytes] = {}
        self._lock = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        file = self._files.get(scope["path"]) if scope.get("method") == "GET" else None
        if file and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            async with self._lock:
                if file not in self._compressed:
                    self._compressed[file] = await run_in_threadpool(gzip.compress, file.read_bytes(), 6)
            headers = {"content-encoding": "gzip", "vary": "accept-encoding"}
            headers["cache-control"] = f"public, immutable, max-age={_YEAR}"  # Its name holds its hash.
            answer = Response(self._compressed[file], headers=headers, media_type="text/javascript")
        await answer(scope, receive, send)
