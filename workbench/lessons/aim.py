"""A lesson's goal: a sentence for the student, and the checks that decide whether a design meets it."""

from dataclasses import dataclass, replace

from workbench.analysis.estimates import STRICT_Z, share
from workbench.analysis.evidence import mostly_finished
from workbench.analysis.goals import (
    BothEndings,
    Checked,
    Fair,
    Goal,
    Lasts,
    RealChoices,
    Verdict,
    against_instant_wins,
    checked_on,
)
from workbench.analysis.plainly import in_100
from workbench.analysis.simulation import Simulation
from workbench.analysis.tournament import DUEL_GAMES, Duel, duel
from workbench.analysis.work import Step, Work, during, stages

_PILOT_GAMES = 48


@dataclass(frozen=True)
class Aim:
    text: str
    fair: bool = False
    both_endings: bool = False
    minutes: float = 0  # 0 leaves the length free.
    real_choices: float = 0  # The least percentage of turns.
    champion: str = ""  # A bot that must beat each of the rivals.
    rivals: tuple[str, ...] = ()
    judged: bool = False  # Only the teacher can say that it is reached, whatever the checks say.

    @property
    def has_checks(self) -> bool:
        return bool(self.goals or self.rivals)

    def asks_the_same_as(self, other: "Aim") -> bool:
        """Whether the two differ only in their words."""
        return replace(self, text=other.text) == other

    @property
    def goals(self) -> tuple[Goal, ...]:
        """The checks that one simulation decides."""
        goals = (
            self.fair and Fair(),
            self.real_choices and RealChoices(self.real_choices / 100),
            self.minutes and Lasts(self.minutes),
            self.both_endings and BothEndings(),
        )
        return tuple(goal for goal in goals if isinstance(goal, Goal))


def check_aim(aim: Aim, played: Simulation) -> Work[Checked]:
    """The verdicts on a simulated design. The champion meets each rival with the seats rotated."""
    verdicts = []
    for rival, stage in zip(aim.rivals, stages(len(aim.rivals)), strict=True):
        fresh = Duel(aim.champion, rival)
        result = yield from during(duel(played.settings, fresh, _PILOT_GAMES, played.seed), 0, 0, None)
        if mostly_finished(result):
            result = yield from during(duel(played.settings, fresh, DUEL_GAMES, played.seed), *stage, None)
        verdicts.append(_beats(played, result))
    checked = checked_on(played, aim.goals)
    verdicts += [*checked.verdicts, *against_instant_wins(played.settings)]
    yield Step(1, checked._replace(verdicts=tuple(verdicts)))


def _beats(played: Simulation, result: Duel) -> Verdict:
    """A lead that luck could explain is not enough, since a student tries many designs."""
    champion, rival = map(played.game.bot_label, (result.bot, result.rival))
    even = 1 / played.settings.seats
    is_clear = share(result.wins, result.won, STRICT_Z).low > even
    close = not is_clear and result.share.value > even
    text = f"It wins {in_100(result.share.value)}.{' That could be luck.' * close}"
    return Verdict(f"{champion} beats {rival}", text, 0 if is_clear else 2)
