"""The words for what cards can name in the track race."""

from workbench.games.cards.words import DICE_NUMBERS, ON_A_BOARD, ActionWords, MomentWords, NumberWords, Words

WORDS = ON_A_BOARD.with_own(
    Words(
        {"finish": MomentWords("one of your tokens [reaches|reached] the goal")},
        {
            **DICE_NUMBERS,
            "finished": NumberWords(
                "your number of tokens at the goal",
                "your tokens at the goal",
                ("token", "tokens"),
                "you [have|had] {} at the goal",
            ),
            "rival_step": NumberWords(
                "the step of your rival's front token",
                "your rival's step",
                ("square", "squares"),
                changes={
                    "+=": "[move|moved] your rival's front token forward {amount}",
                    "-=": "[move|moved] your rival's front token back {amount}",
                    "= 0": "[send|sent] your rival's front token back to the start",
                },
            ),
        },
        {
            "hold": ActionWords("[wait|had to wait] there until another token lands on that square", "Trap"),
            "swap-places": ActionWords("[swap|swapped] places with your rival's front token", "Swap places"),
        },
    )
)
