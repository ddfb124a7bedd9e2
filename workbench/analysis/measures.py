"""What the lab measures in every game, and how a measured figure is written."""

from functools import lru_cache
from typing import NamedTuple

from workbench.analysis.estimates import Estimate
from workbench.analysis.plainly import duration, in_100, range_in_100, roughly
from workbench.analysis.tally import ending_column, seat_column
from workbench.games import game_of
from workbench.games.cards.field import cards_of
from workbench.games.codes import MOST_ROLLS
from workbench.games.lab import Measure
from workbench.games.settings import Settings

_SUSPENSE = (
    Measure("lead_changes", "Lead changes", "How many times the lead changes hands in an average game."),
    Measure(
        "comeback",
        "Comebacks",
        "How often the winner was once far behind: by a quarter of what it took to win.",
        per="won",
        is_share=True,
    ),
)


class Figure(NamedTuple):
    """Pages say it with `name`, `plain`, `finely` and `likely`. `text` and `interval` are for terminals."""

    measure: Measure
    estimate: Estimate
    basis: str  # Which bots and how many games.
    exact: bool = False

    @property
    def name(self) -> str:
        """To go beside `plain`, which has its own unit."""
        return "Length" if self.measure.id == "minutes" else self.measure.label

    @property
    def plain(self) -> str:
        """'62 games in 100', '40 seconds' or '18'."""
        return spoken(self.measure, self.estimate.value)

    @property
    def finely(self) -> str:
        """'61.6 games in 100': with as many digits as `likely`."""
        return spoken(self.measure, self.estimate.value, finely=True)

    @property
    def likely(self) -> str:
        """The interval: '60.6 to 62.5 in 100', '39 seconds to 41 seconds', or 'exact'."""
        if self.exact:
            return "exact"
        if self.measure.is_share:
            return range_in_100(self.estimate.low, self.estimate.high)
        return _from_to(*(spoken(self.measure, end, finely=True) for end in self.estimate[1:]))

    @property
    def text(self) -> str:
        """'62%' or '18.3'."""
        return written(self.measure, self.estimate.value)

    @property
    def interval(self) -> str:
        """'60.6% to 62.5%', or 'exact'."""
        if self.exact:
            return "exact"
        low, high = (written(self.measure, end, finely=True) for end in self.estimate[1:])
        if low.startswith("over") or high.startswith("under"):
            return low if low.startswith("over") else high
        return _from_to(low, high)


def _from_to(low: str, high: str) -> str:
    return f"close to {low}" if low == high else f"{low} to {high}"


def percent(share: float, finely: bool = False) -> str:
    """Never 0% for something that happened, nor 100% for something that did not always."""
    if share in (0, 1):
        return f"{share:.0%}"
    if not 0.001 <= share <= 0.999:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{share:.1%}" if finely or not 0.095 <= share <= 0.99 else f"{share:.0%}"


def written(measure: Measure, value: float, finely: bool = False) -> str:
    if measure.is_share:
        return percent(value, finely)
    decimals = int(abs(value) < 20) + int(finely)
    return f"{value:,.{decimals}f}"


def spoken(measure: Measure, value: float, finely: bool = False) -> str:
    if measure.is_share:
        return in_100(value, "turn" if measure.per == "turns" else "game", finely)
    if measure.id == "minutes":
        return duration(value, finely)
    return written(measure, value, True) if finely else roughly(value)


def is_yes_or_no(measure: Measure) -> bool:
    """Whether it counts games, rather than things within games."""
    return measure.is_share and measure.per in ("games", "won")


def seat_label(settings: Settings, seat: int) -> str:
    """'Player 1', or 'Player 1 (Pigs)'."""
    plain, name = f"Player {seat + 1}", settings.seat_names[seat]
    return plain if name == plain else f"{plain} ({name})"


def seat_measures(settings: Settings) -> list[Measure]:
    """None for a player alone."""
    text = "How often this player wins. Games with no winner are not counted."
    return [
        Measure(seat_column(seat), f"{seat_label(settings, seat)} wins", text, per="won", is_share=True)
        for seat in range(settings.seats if settings.seats > 1 else 0)
    ]


def ending_measures(settings: Settings) -> list[Measure]:
    """Every way that a game can stop with these settings."""
    game = game_of(settings)
    wins = [
        Measure(ending_column(name), game.endings[name], "How often a game is won this way.", is_share=True)
        for name in game.lab.endings(settings)
    ]
    unfinished = f"How often a game is still going after {MOST_ROLLS:,} rolls."
    return [
        *wins,
        Measure("draws", "Drawn", "How often a game ends with no winner.", is_share=True),
        Measure("unfinished", "Unfinished", unfinished, is_share=True),
    ]


@lru_cache(maxsize=256)
def measures_of(settings: Settings) -> dict[str, Measure]:
    """Everything that one simulation measures, by id, in the order of the report card."""
    game = game_of(settings)
    minutes = f"How long an average game takes, if people need {game.seconds_per_roll} seconds for each roll."
    turns = "Turns in which {}.".format
    cards = [card for card in cards_of(settings) if not card.off]
    choice, lost = game.lab.real_choice(settings), game.lab.lost_turn
    choice += ", or a card lets the player choose" * any(card.may for card in cards)
    lost += ", or the turn is missed" * any(card.changed & {"misses", "rival_misses"} for card in cards)
    lost_turns = Measure("lost_turns", "Lost turns", turns(lost), per="turns", is_share=True)
    measures = [
        *seat_measures(settings),
        Measure("rolls", "Rolls", "The average number of rolls in a game."),
        Measure("minutes", "Minutes", minutes, of="rolls", scale=game.seconds_per_roll / 60),
        Measure("choice_turns", "Real choices", turns(choice), per="turns", is_share=True),
        *[lost_turns] * bool(game.lab.lost_turn),
        *(_SUSPENSE if settings.seats > 1 else ()),
        *game.lab.measures(settings),
        *ending_measures(settings),
    ]
    return {measure.id: measure for measure in measures}
