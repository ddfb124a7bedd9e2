"""What the lab measures in Dogs & Pigs, and what it suggests."""

from collections.abc import Iterator

from workbench.games.dogs_and_pigs.codes import SLOTS
from workbench.games.dogs_and_pigs.narration import animal, landing
from workbench.games.dogs_and_pigs.rules import MOVING, DogsAndPigsState
from workbench.games.dogs_and_pigs.settings import SIDES, DogsAndPigsSettings
from workbench.games.fields import Number
from workbench.games.lab import ENDING_UNUSED, NO_REAL_CHOICE, UNFAIR_SEAT, Changes, Chart, Dial, Lab, Measure

_SLOT = Number("Boulder slot", "How far past its homes each side's boulder is.", 1, SLOTS)
_USUAL = DogsAndPigsSettings()


class DogsAndPigsLab(Lab[DogsAndPigsSettings]):
    lost_turn = "no token can move"

    def real_choice(self, settings: DogsAndPigsSettings) -> str:
        return "more than one token can move"

    def measures(self, settings: DogsAndPigsSettings) -> tuple[Measure, ...]:
        captures = Measure("captures", "Captures", "The average number of captures in a game.")
        payout = Measure("payout", "Payout", "The average number of counters paid after a game.")
        return (captures, payout) if settings.stakes else (captures,)

    def charts(self, settings: DogsAndPigsSettings) -> tuple[Chart, ...]:
        charts = (
            Chart("captures", "Captures", "Captures in a game", "games"),
            Chart("captures_on", "Where captures happen", "Square", "captures", on_board=True),
            Chart("landings_on", "Where tokens land", "Square", "landings", on_board=True),
        )
        payouts = Chart("payout", "Payouts", "Counters the loser pays", "games", wins_only=True)
        return (*charts, payouts) if settings.stakes else charts

    def dials(self, settings: DogsAndPigsSettings) -> tuple[Dial, ...]:
        def changes(slot: int) -> Changes:
            middle = settings.path("pigs")[settings.columns : -settings.columns]
            kept = [square for square in settings.boulders if square in middle]
            pair = [settings.slots(side)[slot - 1] for side in SIDES]
            return {"boulders": tuple(sorted(kept + pair)), "random_boulders": False}

        slots = tuple(range(1, SLOTS + 1))
        now = next((slot for slot in slots if changes(slot).items() <= dict(settings).items()), None)
        return (Dial("boulder_slot", _SLOT, slots, now, changes),)

    def usual_values(self, settings: DogsAndPigsSettings) -> dict[str, range]:
        return {
            **super().usual_values(settings),
            "steps": range(max(settings.moves) + 1),
            "step": range(1, len(settings.path("pigs")) + 1),
            "square": range(1, settings.squares + 1),
        }

    def ideas(self, settings: DogsAndPigsSettings, finding: str) -> Iterator[Changes]:
        laid_out = DogsAndPigsSettings(columns=settings.columns, tokens=settings.tokens)
        layout = {"boulders": laid_out.boulders, "safe_squares": laid_out.safe_squares}
        if finding == ENDING_UNUSED:
            yield from _other_prices(settings)
        if finding in (NO_REAL_CHOICE, UNFAIR_SEAT):
            yield layout if finding == UNFAIR_SEAT else {"tokens": settings.tokens + 1}
            yield {"stones_needed": settings.stones_needed + 1}
            yield _usual("tokens", "columns")
        yield _usual("moves")
        yield layout
        yield {**layout, **_usual("moves")}
        board = _usual("tokens", "columns", "boulders", "safe_squares", "moves", "extra_roll")
        stones = _usual("capture_value", "grey_per_white", "stones_needed")
        yield {**board, **stones, "capture_value": 2 if finding == ENDING_UNUSED else 1}

    def choice_in_words(self, settings: DogsAndPigsSettings, state: DogsAndPigsState, option: int) -> str:
        if state.phase != MOVING:
            return f"restarting on square {option}"
        target = landing(settings, state.seat, option, state.steps)
        return f"moving the {animal(settings, state.seat)} from {option} to {target}"

    def endings(self, settings: DogsAndPigsSettings) -> tuple[str, ...]:
        forfeit = ("forfeit",) if settings.stakes and settings.doubling_cube else ()
        return (*super().endings(settings), *forfeit)


def _usual(*names: str) -> Changes:
    return {name: getattr(_USUAL, name) for name in names}


def _other_prices(settings: DogsAndPigsSettings) -> Iterator[Changes]:
    """Fewer or more captures to win, in growing steps."""
    yield {"capture_value": settings.capture_value + 1}
    yield {"stones_needed": settings.stones_needed + 1}
    yield {"capture_value": max(1, settings.capture_value // 2)}
    for captures in (8, 12, 5, 3, 2, 1):
        yield {"capture_value": 1, "stones_needed": 1, "grey_per_white": captures}
