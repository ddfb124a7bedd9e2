"""The words for what cards can name in Dogs & Pigs."""

from workbench.games.cards.words import ON_A_BOARD, MomentWords, NumberWords, Words, things_held

WORDS = ON_A_BOARD.with_own(
    Words(
        {"roll": MomentWords("you [roll|rolled]", with_number={"roll": "you [roll|rolled] {amount}"})},
        {
            "roll": NumberWords("the number of dots", "", ("dot", "dots"), "the roll [shows|showed] {}"),
            **things_held("stones", "grey stone", "grey stones"),
        },
    )
)
