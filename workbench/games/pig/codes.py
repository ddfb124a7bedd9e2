"""The numbers that Pig's compiled rules share with code that loads without numba."""

MOST_PLAYERS, MOST_FACES, MOST_DICE = 8, 20, 3
HIGHEST_TARGET = 500
