"""Says which machine a benchmark ran on."""

import os
import platform
import time
from importlib.metadata import version
from pathlib import Path


def machine() -> str:
    return (
        f"{_processor()}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, numba {version('numba')}"
    )


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text(encoding="utf-8").splitlines() if info.exists() else []
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    return names[0] if names else platform.processor() or platform.machine()


def yardstick() -> float:
    """The processor's seconds for a fixed piece of Python. A shared machine's speed can halve for minutes."""
    begun = time.thread_time()
    "".join(f"<{key}>{value}" for key, value in {str(n): [n, {"n": n}] for n in range(1000)}.items())
    return time.thread_time() - begun
