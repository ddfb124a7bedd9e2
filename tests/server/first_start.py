"""A workbench with a cache of its own, which is not waited for. The tests and the benchmark share it."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]


def with_cache_in(folder):
    """An environment for a new process."""
    return os.environ | {"WORKBENCH_CACHE": str(folder), "PYTHONPATH": str(ROOT), "WAKEPY_FAKE_SUCCESS": "1"}


@dataclass
class Starting:
    process: subprocess.Popen
    port: int
    log: Path

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")


@contextmanager
def serving(folder, *flags):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "workbench", "serve", "--no-browser", "--host", "127.0.0.1", *flags]
    command += ["--port", str(port), "--data", str(folder / "data")]
    log, environment = folder / "start.log", with_cache_in(folder / "cache")
    with log.open("w") as out, subprocess.Popen(command, stdout=out, stderr=out, env=environment) as process:
        try:
            yield Starting(process, port, log)
        finally:
            process.kill()
