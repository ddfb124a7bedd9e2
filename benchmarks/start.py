"""How long `workbench serve` takes to show a page and to be ready, with an empty cache and with a full one.

Run it with `uv run python -m benchmarks.start`. It exits with status 1 if a goal is missed.
"""

import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

from benchmarks.machine import machine
from tests.server.first_start import serving
from workbench.games import GAMES

PAGE_GOAL, READY_GOAL, PATIENCE = 10, 60, 600  # Seconds.


def seconds_until(path, server, begun):
    """Until this address is answered with status 200."""
    while server.process.poll() is None and time.perf_counter() - begun < PATIENCE:
        with suppress(OSError), closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as web:
            web.request("GET", path)
            if web.getresponse().status == 200:
                return time.perf_counter() - begun
        time.sleep(0.1)
    sys.exit(f"The server did not start:\n{server.output}")


def start(label, folder):
    begun = time.perf_counter()
    with serving(folder) as server:
        page, ready = (seconds_until(path, server, begun) for path in ("/", "/_stcore/health"))
    met = page <= PAGE_GOAL and ready <= READY_GOAL
    print(f"  {label:<14}a page in {page:4.1f} s, every game ready in {ready:4.1f} s{'  MISSED' * (not met)}")
    return met


def main():
    print(f"{machine()}\n{len(GAMES)} games. Goals: a page in {PAGE_GOAL} s, and ready in {READY_GOAL} s.")
    with tempfile.TemporaryDirectory() as folder:
        met = [start(label, Path(folder)) for label in ("empty cache", "full cache")]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
