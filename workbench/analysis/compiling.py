"""Gets every game ready, on all cores. `python -m workbench.analysis.compiling` fills the cache.

numba compiles one function at a time in a process, so each game gets a process of its own, which leaves the
machine code in the cache. What the games share is compiled by whichever comes to it first.
"""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from threading import Thread

from workbench.analysis.simulation import warm_up
from workbench.games import GAMES
from workbench.games.cache import NotCompiledError, SealedCache, loading_only
from workbench.games.game import Game

Watch = Callable[[float], None]  # It is told the progress, from 0 to 1, and can raise to stop the work.

_BEAT = 0.1  # Seconds.
_PROCESSES_PER_CORE = 2  # So that three games share two cores to the end, and no core idles while one waits.
_SHARE_FOR_LOADING = 0.05


def load_games() -> dict[Game, NotCompiledError]:
    """Readies the games that are in the cache, and gives the others. It compiles nothing."""
    missing = {}
    for game in GAMES.values():
        try:
            with loading_only():
                warm_up(game)
        except NotCompiledError as error:
            missing[game] = error
    return missing


def compile_games(missing: dict[Game, NotCompiledError], watch: Watch) -> None:
    """This process loads what the others made, and itself compiles whatever they could not leave for it."""
    apart = [game for game, error in missing.items() if error.can_be_kept]
    begun = 1 - _SHARE_FOR_LOADING if apart else 0
    _compile_apart(apart, lambda share: watch(begun * share))
    for number, game in enumerate(missing):
        watch(begun + (1 - begun) * number / len(missing))
        warm_up(game)


def fill_cache() -> None:
    """Afterwards every game is ready in this process, and other processes need only load it."""
    compile_games(load_games(), lambda _: None)


def _compile_apart(games: Sequence[Game], watch: Watch) -> None:
    most = _PROCESSES_PER_CORE * (os.cpu_count() or 1)
    begun: list[_Compiler] = []
    with ExitStack() as held:
        while (busy := sum(not one.has_ended for one in begun)) or len(begun) < len(games):
            waiting = games[len(begun) :]
            begun += [held.enter_context(closing(_Compiler(game))) for game in waiting[: most - busy]]
            watch(sum(one.share for one in begun) / len(games))
            time.sleep(_BEAT)


class _Compiler:
    """A process that compiles one game."""

    def __init__(self, game: Game) -> None:
        self.share = 0.0
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __spec__.name, game.id],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl+C is for this process, which then ends that one.
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # A fault that lasts is met again, and told, by this process.
        )
        Thread(target=self._listen, daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                if line.strip().isdigit():
                    self.share = max(self.share, int(line) / 100)
        self.share = 1


def _compile_for_parent(game: Game) -> None:
    gc.disable()  # Nearly all that the compiler makes is kept, and this process soon ends.
    SealedCache.takes_turns = True
    Thread(target=_report, daemon=True).start()
    warm_up(game)


def _report() -> None:
    """Writing fails once the parent has gone, however it went, and then there is nobody to work for."""
    try:
        while True:
            print(int(100 * SealedCache.share_ready()), flush=True)
            time.sleep(_BEAT)
    finally:
        os._exit(1)


if __name__ == "__main__":
    if sys.argv[1:]:
        _compile_for_parent(GAMES[sys.argv[1]])
        os._exit(0)  # Python would take a while to free numba, and stumble over the reporting thread.
    fill_cache()
