"""Repeats a sweep over a table of chances until it no longer changes anything."""

from collections.abc import Callable

import numpy as np

from workbench.games.compiled import Floats

_SWEEPS_REMEMBERED = 20


def settled(
    sweep: Callable[[Floats], None], chances: Floats, within: float, most: int
) -> tuple[Floats, bool]:
    """The table after at most so many sweeps, and whether the last one kept it within this much."""
    results: list[Floats] = []
    changes: list[Floats] = []
    for _ in range(most):
        swept = chances.copy()
        sweep(swept)
        if np.abs(swept - chances).max() < within:
            return swept.clip(0, 1), True
        results = [*results[-_SWEEPS_REMEMBERED:], swept.ravel()]
        changes = [*changes[-_SWEEPS_REMEMBERED:], (swept - chances).ravel()]
        chances = _extrapolated(np.array(results), np.array(changes)).reshape(swept.shape)
    return chances, False


def _extrapolated(results: Floats, changes: Floats) -> Floats:
    """Anderson's method: the mix of recent sweeps whose changes cancel best. Long games need it to settle."""
    # einsum, unlike @, starts no threads of its own, which crawl when the computer is busy.
    differences = np.diff(changes, axis=0)
    products = np.einsum("ik,jk->ij", differences, differences)
    scale = np.sqrt(products.diagonal()) + 1e-150
    overlap = np.einsum("ik,k->i", differences, changes[-1])
    weights = np.linalg.lstsq(products / np.outer(scale, scale), overlap / scale)[0] / scale
    mix: Floats = results[-1] - np.einsum("i,ik->k", weights, np.diff(results, axis=0))
    return mix.clip(0, 1)
