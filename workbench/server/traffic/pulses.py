"""Answers what every tab asks each second; see `ui/teaching/pulse.py`."""

import asyncio

from starlette.concurrency import run_in_threadpool
from starlette.responses import JSONResponse, Response

from workbench.classroom import Store, people
from workbench.line import LINE
from workbench.ui.teaching import pulse

Question = tuple[str | None, bool]  # A device's token, and whether its page shows classmates' news.
Reading = dict[str, object]
_GATHER_FOR, _GATHER_WHEN_BUSY = 0.05, 1  # Seconds. A tab does not ask again before it has its answer.


class Pulses:
    """Those that arrive close together share a thread, a turn and a transaction."""

    _readings: asyncio.Task[list[Reading | Exception]]

    def __init__(self, store: Store) -> None:
        self._store = store
        self._asked: list[Question] = []

    async def answer(self, token: str | None, with_news: bool) -> Response:
        place = len(self._asked)
        self._asked.append((token, with_news))
        if place == 0:
            self._readings = asyncio.create_task(self._read_soon())
        reading = (await asyncio.shield(self._readings))[place]
        if isinstance(reading, Exception):
            raise reading
        return JSONResponse(reading)

    async def _read_soon(self) -> list[Reading | Exception]:
        await asyncio.sleep(_GATHER_WHEN_BUSY if LINE.is_long else _GATHER_FOR)
        asked, self._asked = self._asked, []
        return await run_in_threadpool(self._read_all, asked)

    def _read_all(self, asked: list[Question]) -> list[Reading | Exception]:
        with LINE.turn(), self._store.one_view():
            return [self._read(*question) for question in asked]

    def _read(self, token: str | None, with_news: bool) -> Reading | Exception:
        try:
            return pulse.reading(people.signed_in(self._store, token), with_news)
        except Exception as error:  # It is for this tab alone.
            return error
