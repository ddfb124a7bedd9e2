"""What the lab measures in Pig, and what it suggests."""

from collections.abc import Iterator, Sequence

from workbench.games.cards.codes import MOST_CARDS, USE
from workbench.games.lab import (
    NO_REAL_CHOICE,
    OFTEN_DRAWN,
    UNFAIR_SEAT,
    Changes,
    Chart,
    Choices,
    Dial,
    Lab,
    Measure,
)
from workbench.games.pig.rules import BANK, PigState
from workbench.games.pig.settings import USUAL_DICE, PigSettings
from workbench.games.solver.solution import Verdict
from workbench.words import listed

_PLAIN_DIE: Changes = {"faces": USUAL_DICE["d6"], "bust_faces": 1}
_NO_LOSSES: Changes = {"bust_penalty": 0, "wipe_out": False}


class PigLab(Lab[PigSettings]):
    lost_turn = "the player busts"

    def real_choice(self, settings: PigSettings) -> str:
        if settings.cards_in_play:
            return (
                "the bot chooses to bank before it has reached the target"
                if settings.ending == "race"
                else "the bot chooses to bank"
            )
        return "an expert would bank before the game is won"

    def measures(self, settings: PigSettings) -> tuple[Measure, ...]:
        if settings.players == 1:
            return super().measures(settings)
        return (Measure("margin", "Winning margin", "The winner’s average lead at the end.", per="won"),)

    def charts(self, settings: PigSettings) -> tuple[Chart, ...]:
        title, label = (
            ("Winning margins", "Points ahead") if settings.players > 1 else ("Final scores", "Points")
        )
        return (
            Chart("turn_scores", "Turn scores", "Points banked in a turn", "turns"),
            Chart("margin", title, label, "games", wins_only=True),
        )

    def dials(self, settings: PigSettings) -> tuple[Dial, ...]:
        one_face = tuple((face,) for face in sorted(set(settings.faces)))
        dice = tuple(USUAL_DICE.values())
        return Dial.of_setting(settings, "bust_faces", one_face), Dial.of_setting(settings, "faces", dice)

    def usual_values(self, settings: PigSettings) -> dict[str, range]:
        low, high, dice = min(settings.faces), max(settings.faces), settings.dice
        points = ("score", "rival_score", "total") if settings.ending != "rounds" else ()
        return {
            **super().usual_values(settings),
            **dict.fromkeys(points, range(settings.target + 1)),
            **dict.fromkeys(("highest", "lowest"), range(low, high + 1)),
            "roll": range(dice * low, dice * high + 1),
            "matching": range(1, dice + 1),
            "bust_dice": range(dice + 1),
            "streak": range(1, 6),
        }

    def standing_in_words(self, standings: Sequence[int]) -> str:
        return f"on a score of {listed(standings, 'or')}"

    def ideas(self, settings: PigSettings, finding: str) -> Iterator[Changes]:
        if finding == UNFAIR_SEAT:
            return _fairer(settings)
        if finding == NO_REAL_CHOICE:
            return _riskier(settings)
        return _fewer_ties(settings) if finding == OFTEN_DRAWN else _shorter(settings)

    def choice_in_words(self, settings: PigSettings, state: PigState, option: int) -> str:
        return f"banking {state.turn_total}" if option == BANK else "rolling again"

    def on_choices(self, verdict: Verdict) -> Choices:
        if BANK in verdict.best_choices:
            return Choices("Banking early is sometimes right, so players must think.")
        if any({use, use + 1} <= verdict.best_choices for use in range(USE, USE + 2 * MOST_CARDS, 2)):
            return Choices("Banking early is never right, but players must think about when to use a card.")
        advice = "The best plan is always to roll until you win or bust, so there is nothing to decide."
        return Choices("Banking early is never right.", advice)

    def solved_facts(self, verdict: Verdict) -> dict[str, object]:
        return {"banks_early": BANK in verdict.best_choices}

    def solo_aim(self, settings: PigSettings) -> tuple[Measure, bool]:
        if settings.ending == "rounds":
            return Measure("margin", "Final score", "The average score after the last round."), True
        return super().solo_aim(settings)


def _fairer(settings: PigSettings) -> Iterator[Changes]:
    yield {"head_start": 0}
    if settings.ending != "race":  # The last seat knows what it needs, which counts for less in a long game.
        yield (
            {"rounds": 20, "head_start": 0}
            if settings.ending == "rounds"
            else {"target": 100, "head_start": 0}
        )
    # In a race, each seat is worth a share of a turn, and a turn grows with the numbers on the dice.
    roll = settings.dice * (1 + settings.safe_rolls / 2) * sum(settings.faces) / len(settings.faces)
    for target in sorted({settings.target, max(100, settings.target)}):
        for rolls in (2, 3, 4, 6, 1):
            yield {"ending": "race", "target": target, "head_start": round(rolls * roll / settings.players)}
    plain = {"dice": 1, "safe_rolls": 0, **_PLAIN_DIE, **_NO_LOSSES}
    yield {"ending": "race", "target": 100, "head_start": round(8 / settings.players), **plain}


def _riskier(settings: PigSettings) -> Iterator[Changes]:
    if settings.ending != "rounds":
        yield from ({"target": target} for target in (50, 100, 200) if target > settings.target)
    yield {"head_start": 0}
    yield {"ending": "race", "target": 100, "head_start": 0, **_PLAIN_DIE, **_NO_LOSSES}


def _fewer_ties(settings: PigSettings) -> Iterator[Changes]:
    if settings.ending == "rounds":
        yield from ({"rounds": rounds} for rounds in (5, 10, 20) if rounds > settings.rounds)
    yield {"ending": "race"}
    yield {"ending": "race", "head_start": 0, **_PLAIN_DIE, **_NO_LOSSES}


def _shorter(settings: PigSettings) -> Iterator[Changes]:
    yield _NO_LOSSES
    yield {"bust_faces": settings.bust_faces[:1]}
    yield {"target": max(1, settings.target // 5), "head_start": 0}
    yield {**_PLAIN_DIE, **_NO_LOSSES}
