"""The numbers that compiled rules share with code that loads without numba."""

MOST_SEATS = 8
MOST_OUTCOMES = 8000  # Ways in which the dice of one roll can fall.
ROLL = -1  # The action of rolling; every other action is one of the state's options.
PLAYING, DRAWN = 0, -1  # A state's `ending` is one of these, or the code of a reason for a win.
# A simulated game is stopped, unfinished, at whichever of these it reaches first.
MOST_ROLLS, MOST_ACTIONS = 5000, 50_000
# Strategies: following a solution, the searching expert, and `random`. A family numbers its own from 1.
SOLVED, SEARCHING, RANDOM_BOT = -1, -2, 0
