"""The numbers for what every family's cards can name. A family's own follow these."""

MOST_CARDS, MOST_CONDITIONS, MOST_EFFECTS = 12, 3, 3
MOST_SQUARES = 144
MOST_LANDINGS = 12  # In one move.
EVENT_DIE = 6
HIGHEST_COUNT = 99  # Where counts such as `round` stop.

# Moments. MISSED has no cards: it only has the family end a turn that is missed.
MISSED, TURN, ROLL, LAND, CAPTURE, BUST, BANK, FINISH = range(1, 9)
MOMENTS = 9

# Numbers. The family reads and writes those from LEAD on.
COINS, RIVAL_COINS, MISSES, RIVAL_MISSES, SEAT, ROUND, EVENT, LEAD, STEP, SQUARE, FIRST_OWN_NUMBER = range(11)
NUMBERS = 32
CONSTANT = -1  # In place of a number: the value is written on the card.

EQUAL, UNEQUAL, BELOW, AT_MOST, ABOVE, AT_LEAST, MULTIPLE, NOT_MULTIPLE = range(8)
SET, ADD, SUBTRACT, MULTIPLY, DIVIDE, SWAP, AGAIN = range(7)

# What ends a moment: running out of cards, a token that has been moved on, or a card's action.
NO_ACTION, MOVED_ON, WIN, LOSE, FIRST_OWN_ACTION = range(5)
WON_BY_CARD = 99  # A state's `ending`.

# At a `may`, card n is used by the option USE + 2n, and declined by the one after that.
USE = 200
