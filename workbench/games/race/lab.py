"""What the lab measures in the race, and what it suggests."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from workbench.games.fields import Number
from workbench.games.lab import (
    DRAGS_ON,
    NO_REAL_CHOICE,
    OFTEN_DRAWN,
    BoardPart,
    Changes,
    Chart,
    Dial,
    Flaw,
    Lab,
    Measure,
    Seen,
)
from workbench.games.race import ideas
from workbench.games.race.flaws import flaws_of
from workbench.games.race.route_words import squares_named
from workbench.games.race.rules import faces_shown
from workbench.games.race.settings import RaceSettings
from workbench.games.race.track import RaceState

_HEAD_START = Number("Head start", "Each player begins this many steps ahead of the one before.", 0, 10)
_IDEAS = {NO_REAL_CHOICE: ideas.for_a_choice, OFTEN_DRAWN: ideas.for_fewer_draws, DRAGS_ON: ideas.for_an_end}


class RaceLab(Lab[RaceSettings]):
    lost_turn = "no token can move"
    also_counted = ("jumps_from",)

    def real_choice(self, settings: RaceSettings) -> str:
        return "there is a choice of token"

    def offers_choices(self, settings: RaceSettings) -> bool:
        return settings.has_choices

    def has_effect(self, settings: RaceSettings, setting: str) -> bool:
        if setting in ("stacking", "guards") and settings.tokens == 1:
            return False
        if setting in ("meeting", "safe_squares", "guards", "ending") and settings.players == 1:
            return False
        return (setting, settings.ending) == ("start_coins", "coins") or super().has_effect(settings, setting)

    def measures(self, settings: RaceSettings) -> tuple[Measure, ...]:
        captures = Measure("captures", "Captures", "The average number of captures in a game.")
        return (*super().measures(settings), captures)

    def charts(self, settings: RaceSettings) -> tuple[Chart, ...]:
        landings = Chart("landings_on", "Where tokens land", "Square", "landings", on_board=True)
        return (landings._replace(left_out=(0,), goals=tuple(settings.goals)),)

    def dials(self, settings: RaceSettings) -> tuple[Dial, ...]:
        changes = partial(ideas.staggered, settings)
        suits = settings.players > 1 and not ideas.has_set_up(settings)
        values = tuple(range(_HEAD_START.high + 1 if suits else 1))
        now = next((steps for steps in values if changes(steps)["start_steps"] == settings.start_steps), 0)
        return (Dial("head_start", _HEAD_START, values, now, changes),)

    def board_parts(self, settings: RaceSettings, seen: Seen) -> Iterator[BoardPart]:
        """A card on a single square is left out: the list of cards says all about it."""
        landings, jumps = seen.counts["landings_on"], seen.counts["jumps_from"]
        for start, end in settings.jumps:
            name = settings.jump_name(start, end).capitalize()
            others = [jump for jump in settings.jumps if jump[0] != start]
            yield BoardPart(name, "taken", jumps[start], {"jumps": others})
        for square in settings.safe_squares * settings.captures:
            without = {"safe_squares": [safe for safe in settings.safe_squares if safe != square]}
            yield BoardPart(f"Safe square {square}", "landed on", landings[square], without)
        for place, card in enumerate(settings.cards):
            for square in card.squares * (len(card.squares) > 1 and not card.off):
                cards = list(settings.cards)
                cards[place] = replace(card, squares=tuple(own for own in card.squares if own != square))
                name = f"{card.name or f'Card {place + 1}'} on square {square}"
                yield BoardPart(name, "landed on", landings[square] - jumps[square], {"cards": cards})

    def flaws(self, settings: RaceSettings, seen: Seen) -> Iterator[Flaw]:
        return flaws_of(settings, seen)

    def why_drawn(self, settings: RaceSettings) -> str:
        traps = [
            card.squares or settings.squares for card in settings.cards_in_play if "hold" in card.actions
        ]
        causes = ["players tie for the most coins"] * (settings.ending == "coins" and settings.players > 1)
        if traps:
            where = squares_named(sorted({square for squares in traps for square in squares}), "or")
            causes.append(f"every token is held at once, on {where}")
        return f"That happens when {', or when '.join(causes)}." if causes else ""

    def ideas(self, settings: RaceSettings, finding: str) -> Iterator[Changes]:
        return _IDEAS[finding](settings) if finding in _IDEAS else iter(())

    def handicaps(self, settings: RaceSettings) -> Iterator[Changes]:
        return ideas.head_starts(settings)

    def roll_shown(self, settings: RaceSettings, outcome: int) -> int:
        return sum(faces_shown(settings, outcome))

    def choice_in_words(self, settings: RaceSettings, state: RaceState, option: int) -> str:
        if not option:
            return "bringing on a new token"
        return f"moving the token on {settings.route(state.seat)[option - 1]}"
