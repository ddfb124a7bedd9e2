"""The words for what cards can name in the track race."""

from workbench.games.cards.words import DICE_NUMBERS, ON_A_BOARD, ActionWords, MomentWords, NumberWords, Words

_STEP = ON_A_BOARD.numbers["step"]

WORDS = ON_A_BOARD.with_own(
    Words(
        {
            "roll": MomentWords("you [roll|rolled]", with_number={"roll": "you [roll|rolled] {a_value}"}),
            "finish": MomentWords("you [get|got] a token to the goal"),
        },
        {
            **DICE_NUMBERS,
            "step": _STEP._replace(
                conditions={**_STEP.conditions, "= 0": "your token [is|was] at the start"},
                changes={
                    **_STEP.changes,
                    "= 0": "[send|sent] your token back to the start",
                    "/= 2": "[move|moved] your token halfway back to the start (rounding towards the start)",
                    "= rival_step": "[move|moved] your token level with your rival's front token",
                },
            ),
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
                conditions={
                    "= 0": "your rival's front token [is|was] at the start",
                    "> 0": "your rival's front token [has|had] left the start",
                    "= +": "your rival's front token [is|was] on step {value} of its path",
                    ">= +": "your rival's front token [is|was] on step {value} of its path or beyond",
                    "> +": "your rival's front token [is|was] past step {value} of its path",
                    "< +": "your rival's front token [has|had] not reached step {value} of its path",
                    "> step": "your rival's front token [is|was] ahead of this token",
                    "< step": "your rival's front token [is|was] behind this token",
                },
                changes={
                    "= +": "[move|moved] your rival's front token to step {value} of its path",
                    "/= 2": "[move|moved] your rival's front token halfway back to the start "
                    "(rounding towards the start)",
                    "+=": "[move|moved] your rival's front token forward {amount}",
                    "-=": "[move|moved] your rival's front token back {amount}",
                    "= 0": "[send|sent] your rival's front token back to the start",
                },
            ),
        },
        {
            "hold": ActionWords("[wait|had to wait] there until another token stops on that square", "Trap"),
            "swap-places": ActionWords("[swap|swapped] places with your rival's front token", "Swap places"),
        },
    )
)
