"""What analysis needs to know about a game beyond its rules. A family adds to it in its `lab.py`."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Self

from workbench.games.cards.codes import EVENT_DIE
from workbench.games.cards.field import cards_of
from workbench.games.fields import Field, Numbers
from workbench.games.settings import GameSettings, Settings
from workbench.games.solver.solution import Verdict

Changes = Mapping[str, object]

UNFAIR_SEAT = "unfair-seat"
NO_REAL_CHOICE = "no-real-choice"
ENDING_UNUSED = "ending-unused"
DRAGS_ON = "drags-on"
OFTEN_DRAWN = "often-drawn"


class Measure(NamedTuple):
    """The total of one column of the results, named by `id` or `of`, divided by the total of another."""

    id: str
    label: str
    help: str  # One plain sentence that defines it.
    per: str = "games"
    is_share: bool = False  # Shown as a percentage.
    of: str = ""
    scale: float = 1

    @property
    def column(self) -> str:
        return self.of or self.id


class Chart(NamedTuple):
    """Counts by value: of a field of the game's Result, or from an array of its Watch."""

    id: str
    title: str
    value_label: str
    count_label: str
    on_board: bool = False  # The values are squares.
    wins_only: bool = False  # Games that nobody won have the value 0, and are left out.
    left_out: tuple[int, ...] = ()  # Values that are counted, but mean nothing here.
    goals: tuple[int, ...] = ()  # Squares where it is no news that many tokens arrive.


class Dial(NamedTuple):
    """Something that a sweep or the tuner can turn: usually one setting."""

    name: str
    field: Field
    values: tuple[Any, ...]  # In order. Some may not suit the other settings.
    now: Any
    changes: Callable[[Any], Changes]

    @classmethod
    def of_setting(cls, settings: Settings, name: str, values: tuple[Any, ...]) -> Self:
        return cls(
            name, settings.fields()[name], values, getattr(settings, name), lambda value: {name: value}
        )

    @property
    def label(self) -> str:
        return self.field.label

    def show(self, value: Any) -> str:
        presets = self.field.presets if isinstance(self.field, Numbers) else None
        return {preset: name for name, preset in (presets or {}).items()}.get(value) or self.field.show(value)


class Choices(NamedTuple):
    """What perfect play shows about a design's choices."""

    text: str
    advice: str = ""  # Why that is a problem, if it is one.


class Seen(NamedTuple):
    """What a simulation counted. `basis` says in words which games those were."""

    games: int
    won: int
    counts: Mapping[str, Counter[int]]  # By value, for each of the family's charts and `also_counted`.
    basis: str

    def joined_with(self, other: "Seen") -> "Seen":
        counts = {name: own + other.counts[name] for name, own in self.counts.items()}
        return Seen(self.games + other.games, self.won + other.won, counts, f"{self.basis} {other.basis}")


class Flaw(NamedTuple):
    """A finding that only its designer can mend."""

    id: str
    text: str
    evidence: str
    is_a_cause: bool = False  # It explains other findings, so it comes before them.


class BoardPart(NamedTuple):
    """Something on the board that could be taken away, such as a ladder."""

    name: str
    verb: str  # How it is used, as in 'landed on'.
    times: int  # Over all the games.
    without: Changes


class Lab(Generic[GameSettings]):
    """As it stands it gives the usual measures. A family's subclass adds its own."""

    # It ends the sentence "Turns in which …". Without it, lost turns are not measured.
    lost_turn: ClassVar[str] = ""
    also_counted: ClassVar[tuple[str, ...]] = ()  # Arrays of its Watch that no chart shows.

    def offers_choices(self, settings: GameSettings) -> bool:
        """False only if nobody can ever have two options."""
        return True

    def board_parts(self, settings: GameSettings, seen: Seen) -> Iterator[BoardPart]:
        return iter(())

    def flaws(self, settings: GameSettings, seen: Seen) -> Iterator[Flaw]:
        return iter(())

    def why_drawn(self, settings: GameSettings) -> str:
        """A sentence, if the cause of draws is known."""
        return ""

    def handicaps(self, settings: GameSettings) -> Iterator[Changes]:
        """Small changes that shift the odds between seats. Analysis adds them up, and skips the invalid."""
        return iter(())

    def roll_shown(self, settings: GameSettings, outcome: int) -> int | None:
        """The number that players call this roll. With None, the lab looks for no first roll that wins."""
        return None

    def real_choice(self, settings: GameSettings) -> str:
        """It ends the sentence "Turns in which …". The choices that cards offer are added to it."""
        return "there is more than one option"

    def measures(self, settings: GameSettings) -> tuple[Measure, ...]:
        return (self.solo_aim(settings)[0],) if settings.seats == 1 else ()

    def charts(self, settings: GameSettings) -> tuple[Chart, ...]:
        return ()

    def dials(self, settings: GameSettings) -> tuple[Dial, ...]:
        """Its own dials. Every setting that is a number, a switch or a choice has one already."""
        return ()

    def has_effect(self, settings: GameSettings, setting: str) -> bool:
        """Whether turning this setting could change the game."""
        named = {number for card in cards_of(settings) if not card.off for number in card.named}
        return (
            bool(named & {"coins", "rival_coins"}) if setting == "start_coins" else settings.matters(setting)
        )

    def usual_values(self, settings: GameSettings) -> dict[str, range]:
        """By name, the values worth trying for those numbers in cards that keep to a few."""
        misses = range(4)
        seats, event = range(1, settings.seats + 1), range(1, EVENT_DIE + 1)
        return {"event": event, "seat": seats, "misses": misses, "rival_misses": misses}

    def standing_in_words(self, standings: Sequence[int]) -> str:
        """Where a player with one of these standings is, as in 'on a score of 19', if that can be said."""
        return ""

    def ideas(self, settings: GameSettings, finding: str) -> Iterator[Changes]:
        """Changes that might cure a finding, mildest first. Analysis tests them, so some may be invalid."""
        return iter(())

    def choice_in_words(self, settings: GameSettings, state: Any, option: int) -> str:
        """One of the state's options, as in 'rolling again'."""
        return f"choosing {option}"

    def endings(self, settings: GameSettings) -> tuple[str, ...]:
        """Every reason for a win that these settings allow."""
        actions = {action for card in cards_of(settings) if not card.off for action in card.actions}
        return (*settings.ways_to_win, *["card"] * (not actions.isdisjoint({"win", "lose"})))

    def solo_aim(self, settings: GameSettings) -> tuple[Measure, bool]:
        """What a lone player is judged by, and whether more of it is better."""
        return Measure("turns", "Turns to finish", "The average number of turns in a game."), False

    def on_choices(self, verdict: Verdict) -> Choices | None:
        """None leaves it to games between bots to show whether the choices matter enough."""
        if verdict.choices_matter:
            return None
        return Choices(
            "No choice ever changes anyone’s chances.", "It is all luck: there is nothing to decide."
        )

    def solved_facts(self, verdict: Verdict) -> dict[str, object]:
        """What the family adds to `solve --json`."""
        return {}
