"""Chance without a generator: the n-th number of a stream depends only on the seed, the game and n."""

import numpy as np

from workbench.games.compiled import compiled

DICE, BOTS = 0, 1  # Each game has two streams, so that a change of bot leaves the dice as they were.
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


@compiled
def mixed(bits: np.uint64) -> np.uint64:
    """The scrambler of Steele, Lea and Flood's SplitMix64."""
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


@compiled
def _splitmix64(start: int, count: int) -> np.uint64:
    """The generator's number after `count` earlier ones."""
    return mixed(np.uint64(np.int64(start)) + np.uint64(count + 1) * _GOLDEN)


@compiled
def stream(seed: int, game: int, purpose: int) -> int:
    """The stream of one game, for DICE or BOTS."""
    batch = np.int64(_splitmix64(seed, purpose))
    return np.int64(_splitmix64(batch, game))  # type: ignore[arg-type, return-value]


@compiled
def luck_at(stream: int, count: int) -> int:
    """32 random bits."""
    return np.int64(_splitmix64(stream, count) >> np.uint64(32))  # type: ignore[return-value]


@compiled
def one_of(count: int, luck: int) -> int:
    """A number from 0 to count − 1, each as likely as the others."""
    return (luck * count) >> 32


def drawn(seed: int, game: int, purpose: int, count: int) -> int:
    """`luck_at` a stream, for Python, where NumPy would warn of the overflows that it relies on."""
    with np.errstate(over="ignore"):
        return int(luck_at(stream(seed, game, purpose), count))
