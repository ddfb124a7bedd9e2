"""The usual size of a run and its bounds. The command line reads them without loading numba."""

from workbench.errors import WorkbenchError

USUAL_GAMES = 10_000
SEED = 1
MOST_GAMES = 10_000_000
MOST_ROWS = 1_000_000  # Of a CSV with a row for each game. Excel opens no more than 1,048,576.
HIGHEST_SEED = 2**63 - 1
MOST_POINTS = 500
MOST_SWEPT_GAMES = 10 * MOST_GAMES


def check_run(games: int, seed: int) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise WorkbenchError(f"The number of games must be from 1 to {MOST_GAMES:,}.")
    if not 0 <= seed <= HIGHEST_SEED:
        raise WorkbenchError(f"The seed must be a whole number from 0 to {HIGHEST_SEED}.")


def check_rows(games: int) -> None:
    if games > MOST_ROWS:
        raise WorkbenchError(f"A file with a row for each game can hold up to {MOST_ROWS:,} games.")
