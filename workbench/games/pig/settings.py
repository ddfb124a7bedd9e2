"""Pig's settings."""

from collections.abc import Iterator
from typing import Annotated

from workbench.games.cards.card import Card
from workbench.games.cards.field import START_COINS, CardSettings, cards_field
from workbench.games.fields import Choice, Number, Numbers, Switch
from workbench.games.pig.codes import HIGHEST_TARGET, MOST_DICE, MOST_FACES, MOST_PLAYERS, MOST_SAFE_ROLLS
from workbench.games.pig.vocabulary import VOCABULARY
from workbench.games.settings import Problem
from workbench.words import listed

USUAL_DICE = {f"d{sides}": tuple(range(1, sides + 1)) for sides in (4, 6, 8, 10, 12, 20)}
ENDINGS = {"race": "first to the target", "equal-turns": "finish the round", "rounds": "fixed rounds"}


class PigSettings(CardSettings):
    game_id = "pig"
    vocabulary = VOCABULARY
    is_one_game = True
    worth_trying = ("faces", "dice", "head_start")

    players: Annotated[int, Number("Players", "How many people take turns.", 1, MOST_PLAYERS)] = 2
    target: Annotated[
        int,
        Number(
            "Target",
            "How many points you must bank to win.",
            1,
            HIGHEST_TARGET,
            basic=True,
            only_if=("ending", ("race", "equal-turns")),
        ),
    ] = 20
    faces: Annotated[
        tuple[int, ...],
        Numbers(
            "Die faces",
            "The numbers on the die. A d6 has 1 to 6.",
            0,
            100,
            fewest=2,
            most=MOST_FACES,
            presets=USUAL_DICE,
        ),
    ] = (1, 2, 3, 4, 5, 6)
    bust_faces: Annotated[
        tuple[int, ...],
        Numbers(
            "Bust faces",
            "Roll one of these and you lose this turn's points.",
            0,
            100,
            fewest=0,
            most=MOST_FACES,
            is_set=True,
            among="faces",
            basic=True,
        ),
    ] = (1,)
    dice: Annotated[int, Number("Dice", "How many dice you roll at once. They add up.", 1, MOST_DICE)] = 1
    wipe_out: Annotated[
        bool, Switch("Wipe-out", "If every die shows a bust face, you lose your banked points too.")
    ] = False
    bust_penalty: Annotated[int, Number("Bust penalty", "Banked points you lose when you bust.", 0, 50)] = 0
    safe_rolls: Annotated[
        int,
        Number("Safe rolls", "This many rolls at the start of each turn cannot bust.", 0, MOST_SAFE_ROLLS),
    ] = 0
    head_start: Annotated[
        int,
        Number(
            "Head start",
            "Each player starts this many points ahead of the one before.",
            0,
            HIGHEST_TARGET - 1,
        ),
    ] = 0
    ending: Annotated[
        str, Choice("Ending", "Stop at once, give everyone the same turns, or play set rounds.", ENDINGS)
    ] = "race"
    rounds: Annotated[
        int, Number("Rounds", "How many turns each player gets.", 1, 20, only_if=("ending", ("rounds",)))
    ] = 5
    start_coins: Annotated[int, START_COINS] = 0
    cards: Annotated[tuple[Card, ...], cards_field(VOCABULARY)] = ()

    def conflicts(self) -> Iterator[Problem]:
        yield from self.card_conflicts()
        if not self.bust_faces and "bust" not in self.card_actions():
            yield Problem(
                ("bust_faces", "cards"),
                "Bust faces (bust_faces) needs at least one face, unless a rule card makes players bust.",
            )
        if strays := [face for face in self.bust_faces if face not in self.faces]:
            yield Problem(
                ("bust_faces", "faces"),
                f"Bust faces (bust_faces) must be on the die, and it has no {listed(strays, 'or')}. "
                f"Its faces are {listed(sorted(set(self.faces)))}.",
            )
        if not any(face for face in self.faces if face not in self.bust_faces):
            yield Problem(
                ("bust_faces", "faces"),
                "Nobody could ever score. Leave a face above 0 out of the bust faces (bust_faces).",
            )
        if self.wipe_out and self.dice < 2:
            yield Problem(("wipe_out", "dice"), "Wipe-out (wipe_out) needs 2 or 3 dice.")
        last_start = (self.players - 1) * self.head_start
        if self.ending != "rounds" and last_start >= self.target:
            yield Problem(
                ("head_start", "players", "target", "ending"),
                f"Player {self.players} would start with {last_start} points, "
                f"and the target is {self.target}. Raise the target, or keep the head start (head_start) to "
                f"{(self.target - 1) // (self.players - 1)} or less.",
            )

    @property
    def seat_names(self) -> tuple[str, ...]:
        return tuple(f"Player {seat + 1}" for seat in range(self.players))

    @property
    def ends_at_target(self) -> bool:
        """Whether banking the target wins on the spot."""
        return self.ending == "race" or (self.ending == "equal-turns" and self.players == 1)

    @property
    def ways_to_win(self) -> tuple[str, ...]:
        return ("target",) if self.ending == "race" else ("points",)
