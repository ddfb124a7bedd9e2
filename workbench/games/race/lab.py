"""What the lab measures in the race, and what it suggests."""

from workbench.games.lab import Chart, Lab, Measure
from workbench.games.race.settings import RaceSettings
from workbench.games.race.track import RaceState


class RaceLab(Lab[RaceSettings]):
    lost_turn = "no token can move"

    def real_choice(self, settings: RaceSettings) -> str:
        return "there is a choice of token"

    def has_effect(self, settings: RaceSettings, setting: str) -> bool:
        return (setting, settings.ending) == ("start_coins", "coins") or super().has_effect(settings, setting)

    def measures(self, settings: RaceSettings) -> tuple[Measure, ...]:
        captures = Measure("captures", "Captures", "The average number of captures in a game.")
        return (*super().measures(settings), captures)

    def charts(self, settings: RaceSettings) -> tuple[Chart, ...]:
        return (Chart("landings_on", "Where tokens land", "Square", "landings", on_board=True),)

    def choice_in_words(self, settings: RaceSettings, state: RaceState, option: int) -> str:
        if not option:
            return "bringing on a new token"
        return f"moving the token on {settings.route(state.seat)[option - 1]}"
