"""A browser tab without the browser: what Streamlit's front end and pulse.js send, and what they get."""

import asyncio
import json
import re
import time
from dataclasses import dataclass

from streamlit.proto.Alert_pb2 import Alert
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

from workbench.ui.kit.session import COOKIE

HOST = "127.0.0.1"
PULSE_EVERY, PATIENCE = 1, 60  # Seconds.
CACHED_FOR = 2  # Runs.
ENDED = (ForwardMsg.FINISHED_SUCCESSFULLY, ForwardMsg.FINISHED_FRAGMENT_RUN_SUCCESSFULLY)


class FailureError(Exception):
    """The app did not do what was asked."""


@dataclass
class Element:
    kind: str
    proto: object
    fragment: str
    arrived: float
    age: int = 0


class Tab:
    def __init__(self, port, token, errors):
        self.port, self.cookie, self.errors = port, f"{COOKIE}={token}", errors
        self.drawn = []  # By the latest run, in order.
        self.ended_at = None  # Of the latest run.
        self.received = 0  # Bytes.
        self._pages, self._page, self._query = {}, "", ""
        self._values, self._cached, self._timers, self._tasks = {}, {}, {}, []
        self._pulse = None
        self._awaited = False  # A run has been asked for, and has not begun.
        self._news = asyncio.Event()

    async def open(self, page, query=""):
        self._socket = await connect(
            f"ws://{HOST}:{self.port}/_stcore/stream",
            subprotocols=["streamlit"],
            origin=f"http://{HOST}:{self.port}",
            additional_headers={"Cookie": self.cookie},
            proxy=None,
            max_size=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        )
        self._query = query
        self._tasks = [self._watched(self._listen()), self._watched(self._keep_pulse())]
        await self._rerun(page_name=page)
        await self.until_ended()

    async def close(self):
        for task in [*self._tasks, *self._timers.values()]:
            task.cancel()
        await self._socket.close()

    # What a person does. Each gives the time at which it was sent.

    async def go(self, page, query=""):
        self._page, self._query, self._values = self._pages[page], query, {}
        return await self._rerun()

    async def press(self, button):
        return await self._rerun(WidgetState(id=button.proto.id, trigger_value=True), button.fragment)

    async def choose(self, widget, **value):
        self._values[widget.proto.id] = WidgetState(id=widget.proto.id, **value)
        return await self._rerun(fragment=widget.fragment)

    async def trigger(self, component, value, event="event"):
        state = WidgetState(
            id=f"$$STREAMLIT_INTERNAL_KEY_{component.proto.id}__events",
            json_trigger_value=json.dumps([{"event": event, "value": value}]),
        )
        return await self._rerun(state, component.fragment)

    # What a person sees.

    def find(self, kind, **patterns):
        """The latest element of this kind whose fields match these patterns, or None."""
        for element in reversed(self.drawn):
            if element.kind == kind and all(
                re.search(pattern, getattr(element.proto, field)) for field, pattern in patterns.items()
            ):
                return element
        return None

    async def until(self, kind, **patterns):
        """Waits for the latest run to draw such an element."""
        await self.wait_for(lambda: self.ended_at or self.find(kind, **patterns))
        if found := self.find(kind, **patterns):
            return found
        raise FailureError(f"The page has no {kind} with {patterns}.")

    async def until_ended(self, patience=PATIENCE):
        return await self.wait_for(lambda: self.ended_at, patience)

    async def wait_for(self, condition, patience=PATIENCE):
        async with asyncio.timeout(patience):
            while not (found := condition()):
                self._news.clear()
                await self._news.wait()
            return found

    # The protocol.

    async def _rerun(self, trigger=None, fragment="", **more):
        message = BackMsg()
        state = message.rerun_script
        state.MergeFrom(type(state)(fragment_id=fragment, query_string=self._query, **more))
        state.page_script_hash = self._page
        state.widget_states.widgets.extend([*self._values.values(), *filter(None, [trigger])])
        state.cached_message_hashes.extend(self._cached)
        if not state.is_auto_rerun:
            self.drawn, self.ended_at, self._awaited = [], None, True
        sent = time.perf_counter()
        await self._socket.send(message.SerializeToString())
        return sent

    async def _listen(self):
        async for data in self._socket:
            self.received += len(data)
            self._receive(message := ForwardMsg.FromString(data))
            self._news.set()
            if message.HasField("script_finished"):
                await asyncio.sleep(0)  # Whoever waits must see this run before the next one replaces it.
        raise FailureError("The server closed the connection.")

    def _receive(self, message):
        match message.WhichOneof("type"):
            case "new_session":
                self.drawn, self.ended_at, self._awaited = [], None, False
            case "navigation":  # Only a run of the whole page sends it.
                self._page = message.navigation.page_script_hash
                self._pages = {p.page_name.lower(): p.page_script_hash for p in message.navigation.app_pages}
                while self._timers:
                    self._timers.popitem()[1].cancel()
            case "auto_rerun" if message.auto_rerun.fragment_id not in self._timers:
                self._timers[message.auto_rerun.fragment_id] = self._watched(self._poll(message.auto_rerun))
            case "ref_hash":
                cached = self._cached[message.ref_hash]
                cached.arrived, cached.age = time.perf_counter(), 0
                self._draw(cached)
            case "delta" if message.delta.WhichOneof("type") == "new_element":
                new, kind = message.delta.new_element, message.delta.new_element.WhichOneof("type")
                element = Element(kind, getattr(new, kind), message.delta.fragment_id, time.perf_counter())
                if message.metadata.cacheable:
                    self._cached[message.hash] = element
                self._draw(element)
            case "script_finished" if message.script_finished in ENDED and not self._awaited:
                self.ended_at = time.perf_counter()
                self._age_cache(whole_page=message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY)

    def _draw(self, element):
        proto = element.proto
        if element.kind == "exception":
            self.errors.append(proto.message)
        elif element.kind == "alert" and proto.format in (Alert.ERROR, Alert.WARNING):
            self.errors.append(proto.body)
        elif element.kind == "bidi_component" and proto.id.endswith("pulse-script"):
            self._pulse = json.loads(proto.json)
        if not self._awaited:
            self.drawn.append(element)

    def _age_cache(self, whole_page):
        for key, element in list(self._cached.items()):
            element.age += whole_page or bool(element.fragment)
            if element.age > CACHED_FOR:
                del self._cached[key]

    async def _poll(self, timer):
        while True:
            await asyncio.sleep(timer.interval)
            await self._rerun(fragment=timer.fragment_id, is_auto_rerun=True)

    async def _keep_pulse(self):
        await self.wait_for(lambda: self._pulse)
        reader = writer = None
        try:
            while True:
                await asyncio.sleep(PULSE_EVERY)
                if reader is None or reader.at_eof():
                    reader, writer = await asyncio.open_connection(HOST, self.port)
                request = (
                    f"GET {self._pulse['path']} HTTP/1.1\r\nHost: {HOST}\r\nCookie: {self.cookie}\r\n\r\n"
                )
                writer.write(request.encode())
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
                if json.loads(body)["person"] != self._pulse["person"]:
                    raise FailureError("The pulse does not know this tab.")
        finally:
            if writer:
                writer.close()

    def _watched(self, work):
        async def watch():
            try:
                await work
            except Exception as error:
                self.errors.append(repr(error))

        return asyncio.create_task(watch())
