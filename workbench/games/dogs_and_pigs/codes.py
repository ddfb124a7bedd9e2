"""The numbers that the compiled rules of Dogs & Pigs share with code that loads without numba."""

from workbench.games.cards.codes import FIRST_OWN_ACTION, FIRST_OWN_NUMBER

ROWS, MOST_COLUMNS = 3, 12
MOST_SQUARES = ROWS * MOST_COLUMNS
SLOTS = 4  # The squares after a side's homes, where a random boulder can go.
MOST_TOKENS, MOST_DICE = 4, 6

# What its cards can name.
STONES_EARNED, RIVAL_STONES, DOTS, STEPS = range(FIRST_OWN_NUMBER, FIRST_OWN_NUMBER + 4)
REROLL = FIRST_OWN_ACTION
