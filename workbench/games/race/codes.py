"""The numbers that the race's compiled rules share with code that loads without numba."""

from workbench.games.cards.codes import FIRST_OWN_ACTION, FIRST_OWN_NUMBER

MOST_PLAYERS, MOST_TOKENS = 6, 7
SHORTEST, LONGEST = 5, 120  # Routes, in steps.
MOST_FACES, HIGHEST_FACE, MOST_DICE = 20, 30, 6
MOST_JUMPS = 30

# What its cards can name.
ROLL, HIGHEST, LOWEST, MATCHING, STEPS, FINISHED, RIVAL_STEP = range(FIRST_OWN_NUMBER, FIRST_OWN_NUMBER + 7)
REROLL, HOLD, SWAP_PLACES = range(FIRST_OWN_ACTION, FIRST_OWN_ACTION + 3)
