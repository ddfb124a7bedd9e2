"""What one part of a design does: the same games on the same dice, with it and without it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from workbench.analysis.compare import Comparison, Difference, compare
from workbench.analysis.measures import seat_label
from workbench.analysis.plainly import duration
from workbench.analysis.simulation import Simulation, without_asking
from workbench.analysis.tally import seat_column
from workbench.analysis.work import Step, Work, during, stages
from workbench.games.settings import Settings

EFFECT_GAMES = 2000
_PILOT_GAMES = 40
# Smaller changes than these are not worth a designer's attention, however sure they are.
_OF_THE_LENGTH, _OF_THE_WINS, _OF_THE_GAMES, _OF_THE_COMEBACKS = 0.03, 0.01, 0.02, 0.05
_NO_NEWS = "No clear effect on|Hardly changes"
_OUTCOMES = {"unfinished": "too long to finish", "draws": "end in a draw"}


class Effect(NamedTuple):
    text: str  # Short sentences whose subject is the part: 'Makes games 2 minutes shorter.'
    basis: str
    has_other_expert: bool  # Another kind played without the part.

    @property
    def main_point(self) -> str:
        """The first change worth a word, if there is one."""
        sentences = re.split(r"(?<=\.) ", self.text)
        return next((one for one in sentences if not re.match(_NO_NEWS, one)), sentences[0])


Effects = tuple[Effect | None, ...]


def effects_of(run: Simulation, *withouts: Settings | None) -> Work[Effects]:
    """Each of `withouts` is the run's design less one part. The effects are filled in one by one."""
    found: list[Effect | None] = [None] * len(withouts)
    for place, (without, stage) in enumerate(zip(withouts, stages(len(withouts)), strict=True)):
        if without:
            found[place] = yield from during(effect_of_part(run, without), *stage, tuple(found))
    yield Step(1, tuple(found))


def effect_of_part(run: Simulation, without: Settings) -> Work[Effect]:
    """It stops after the first few games if many of those never end."""
    bots, games = without_asking(run.bots), min(run.games, EFFECT_GAMES)
    pilot = compare(without, run.settings, bots, min(games, _PILOT_GAMES), run.seed)
    both = yield from during(pilot, 0, 0, None)
    if 4 * max(both.before.unfinished, both.after.unfinished) <= both.after.games < games:
        both = yield from during(compare(without, run.settings, bots, games, run.seed), 0, 1, None)
    yield Step(1, Effect(in_words(both), both.after.basis, both.before.expert != both.after.expert))


def basis_of(effects: Effects) -> str:
    """What they all rest on. Empty if there are none."""
    known = list(filter(None, effects))
    if not known:
        return ""
    basis = " ".join(dict.fromkeys(effect.basis for effect in known))
    caution = " A different kind of expert played some of those games, which may explain part of a change."
    has_other_expert = any(effect.has_other_expert for effect in known)
    return f"Played with and without each, on the same dice: {basis}" + caution * has_other_expert


def in_words(both: Comparison) -> str:
    """The effect of the part that `after` has and `before` lacks."""
    changes = both.differences
    # Games that were stopped would make nonsense of an average length.
    length = "" if _is_clear(changes["unfinished"], _OF_THE_GAMES) else _length(changes["minutes"])
    wins = _who_wins(both)
    if re.match(_NO_NEWS, length) and re.match(_NO_NEWS, wins):
        length, wins = "No clear effect on how long games take or who wins.", ""
    return " ".join(filter(None, (length, *_outcomes(both), wins, _comebacks(both))))


def _is_clear(difference: Difference, least: float) -> bool:
    return not difference.could_be_chance and abs(difference.change.value) > least


def _length(minutes: Difference) -> str:
    change = minutes.change.value
    if minutes.could_be_chance:
        return "No clear effect on how long games take."
    if abs(change) <= _OF_THE_LENGTH * minutes.before.estimate.value:
        return "Hardly changes how long games take."
    return f"Makes games about {duration(abs(change))} {'longer' if change > 0 else 'shorter'}."


def _outcomes(both: Comparison) -> Iterator[str]:
    for name, what in _OUTCOMES.items():
        if _is_clear(share := both.differences[name], _OF_THE_GAMES):
            yield f"Makes {_more_or_fewer(share)} {what}."


def _more_or_fewer(share: Difference) -> str:
    """Only the change is told: the shares in these few games would not quite match those beside them."""
    change = share.change.value
    games = round(100 * abs(change))
    return f"{games} {'more' if change > 0 else 'fewer'} game{'s' * (games != 1)} in 100"


def _who_wins(both: Comparison) -> str:
    settings, changes = both.after.settings, both.differences
    seats = {seat: changes[name] for seat in range(settings.seats) if (name := seat_column(seat)) in changes}
    if not seats:
        return ""
    seat, wins = max(seats.items(), key=lambda pair: pair[1].change.value)
    if wins.could_be_chance:
        return "No clear effect on who wins."
    if wins.change.value <= _OF_THE_WINS:
        return "Hardly changes who wins."
    return f"Helps {seat_label(settings, seat)} win {_more_or_fewer(wins)}."


def _comebacks(both: Comparison) -> str:
    comebacks = both.differences.get("comeback")
    if not (comebacks and _is_clear(comebacks, _OF_THE_COMEBACKS)):
        return ""
    return f"Makes comebacks {'more common' if comebacks.change.value > 0 else 'rarer'}."
