"""The numbers that Pig's compiled rules share with code that loads without numba."""

from workbench.games.cards.codes import FIRST_OWN_ACTION, FIRST_OWN_NUMBER

MOST_PLAYERS, MOST_FACES, MOST_DICE, MOST_SAFE_ROLLS = 8, 20, 3, 3
HIGHEST_TARGET = 500

# What Pig's cards can name. The seven from ROLL on are a state's `dice_facts`.
SCORE, RIVAL_SCORE, TURN_TOTAL, TOTAL, TARGET_SCORE = range(FIRST_OWN_NUMBER, FIRST_OWN_NUMBER + 5)
ROLL, HIGHEST, LOWEST, MATCHING, BUST_DICE, STREAK, ROLLS = range(TARGET_SCORE + 1, TARGET_SCORE + 8)
DO_BUST, DO_BANK, ROLL_ON, SAVE = range(FIRST_OWN_ACTION, FIRST_OWN_ACTION + 4)

# Stages of a turn. At each, a position must keep more of `dice_facts` than at the one before.
BEFORE_A_ROLL, BANKING, JUST_ROLLED = range(3)
