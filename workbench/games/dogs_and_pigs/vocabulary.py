"""What cards can name in Dogs & Pigs."""

from workbench.games.cards import codes as shared
from workbench.games.cards.vocabulary import IN_EVERY_GAME, TOKEN_NUMBERS, Action, Quantity
from workbench.games.dogs_and_pigs import codes
from workbench.games.dogs_and_pigs.card_words import WORDS

VOCABULARY = IN_EVERY_GAME.with_own(
    {"roll": shared.ROLL, "land": shared.LAND, "capture": shared.CAPTURE},
    {
        "roll": Quantity(codes.DOTS, not_at=("turn",)),
        "steps": Quantity(codes.STEPS, 12, not_at=("turn",), changes_at=("roll",)),
        **TOKEN_NUMBERS,
        "stones": Quantity(codes.STONES_EARNED, 99),
        "rival_stones": Quantity(codes.RIVAL_STONES, 99, needs_rival=True),
    },
    {"reroll": Action(codes.REROLL, ("roll",))},
    WORDS,
)
