"""The numbers that the compiled rules of Dogs & Pigs share with code that loads without numba."""

ROWS, MOST_COLUMNS = 3, 12
MOST_SQUARES = ROWS * MOST_COLUMNS
SLOTS = 4
MOST_DICE = 6
