"""Times a sweep of ten values at 10,000 expert games each, on one core as in the app, and on all.

Run it with `uv run python -m benchmarks.sweep` on an idle machine. It exits with status 1 past 3 seconds.
"""

import time
from collections.abc import Iterator

from benchmarks.simulation import DOGS, PIG_20, Line, main
from workbench.analysis.sweep import axis, sweep
from workbench.analysis.work import finish


def sweeps() -> Iterator[Line]:
    # Each Pig sweep has its own bust face, so that neither finds its games solved already.
    for cores, bust_face in ((1, 1), (None, 2)):
        pig = PIG_20.changed({"bust_faces": bust_face})
        for settings, name, values in (
            (pig, "target", range(10, 101, 10)),
            (DOGS, "grey_per_white", range(3, 13)),
        ):
            began = time.perf_counter()
            finish(sweep(settings, [axis(settings, name, values)]), cores)
            seconds = time.perf_counter() - began
            yield f"{settings.game_id}, {name}, cores {cores or 'all'}: {seconds:.2f} s (goal 3)", seconds < 3


if __name__ == "__main__":
    main([sweeps])
