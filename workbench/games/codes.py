"""The numbers that a match shares with the compiled rules. They load without numba."""

ROLL = -1  # The action of rolling; every other action is one of the state's options.
# A state's `ending` is one of these two, or the place of a reason in Game.endings, counting from 1.
PLAYING, DRAWN = 0, -1
