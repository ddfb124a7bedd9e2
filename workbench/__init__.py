"""The few names for notebooks. They load on first use, so that importing the package costs nothing."""

from importlib import import_module
from typing import Any

_HOMES = {
    "WorkbenchError": "errors",
    "open_design": "design",
    "write_design": "design",
    "finish": "analysis.work",
    "simulate": "analysis.simulation",
    "report": "analysis.report",
    "compare": "analysis.compare",
    "axis": "analysis.sweep",
    "sweep": "analysis.sweep",
    "tournament": "analysis.tournament",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
