"""The words for what cards can name in Pig."""

from workbench.games.cards.words import DICE_NUMBERS, ActionWords, MomentWords, NumberWords, Words

_POINTS = ("point", "points")

WORDS = Words(
    {
        "roll": MomentWords(
            "you [roll|rolled] without busting",
            "you roll",
            with_number={"roll": "you [roll|rolled] {a_value}"},
        ),
        "bust": MomentWords("you [bust|busted]"),
        "bank": MomentWords("you [bank|banked]"),
    },
    {
        **DICE_NUMBERS,
        "bust_dice": NumberWords(
            "the number of bust faces rolled",
            unit=("bust face", "bust faces"),
            counting="the roll [shows|showed] {}",
        ),
        "streak": NumberWords(
            "your run of equal rolls",
            unit=("time", "times"),
            counting="you [have|had] rolled the same number {} in a row",
        ),
        "rolls": NumberWords(
            "your number of rolls this turn",
            "your rolls this turn",
            ("time", "times"),
            "you [have|had] rolled {} this turn",
            conditions={
                **dict.fromkeys(("= 0", "<= 0", "< 1"), "you [have|had] not rolled yet this turn"),
                "= 1": "it [is|was] your first roll this turn",
            },
        ),
        "turn_total": NumberWords("your turn total", changes={"= 0": "[lose|lost] your turn total"}),
        "score": NumberWords(
            "your score", unit=_POINTS, changes={"may -= +": "[spend|spent] {amount} from your score"}
        ),
        "rival_score": NumberWords("your rival's score"),
        "total": NumberWords("your score plus turn total"),
        "target": NumberWords("the target"),
    },
    {
        "bust": ActionWords("[bust|busted]", "Bust"),
        "save": ActionWords("[ignore|ignored] the bust", "Ignore a bust"),
        "bank": ActionWords("[bank|banked] at once", "Bank at once"),
        "roll-on": ActionWords("[roll|rolled] again at once", "Roll again"),
    },
)
