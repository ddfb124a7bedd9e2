"""Everything that the lab says about one design: a few sentences, findings and the report card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from workbench.analysis.evidence import evidence_for, skill_against, skill_figure
from workbench.analysis.findings import CHECKS, Finding, findings_of
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.measures import Figure
from workbench.analysis.remedies import with_remedy
from workbench.analysis.simulation import EXPERTS, Simulation, simulate
from workbench.analysis.tournament import Duel
from workbench.analysis.upshots import how_long, who_wins
from workbench.analysis.work import Step, Work, during, stages
from workbench.games.bots import RANDOM
from workbench.games.lab import NO_REAL_CHOICE
from workbench.games.settings import Settings

NO_PROBLEMS = "The lab found no problems."
_FEW_CHOICES = 0.01
_EXAMINED = 0.25  # The progress shown once the findings are known.


@dataclass(frozen=True)
class Report:
    simulation: Simulation
    findings: tuple[Finding, ...] | None = None  # None until all the games are played.
    skill: tuple[Duel, ...] = ()

    @property
    def card(self) -> dict[str, list[Figure]]:
        """Every figure, under its heading."""
        simulation = self.simulation
        sections = {
            "Who wins": simulation.seat_figures,
            "How long": [simulation.figures[name] for name in ("minutes", "rolls")],
            "Skill or luck": [skill_figure(simulation.settings, duel) for duel in self.skill if duel.won],
            "What happens": [],
            "How it ends": simulation.ending_figures,
        }
        placed = {figure.measure.id for figures in sections.values() for figure in figures}
        sections["What happens"] = [
            figure for name, figure in simulation.best_figures.items() if name not in placed
        ]
        return {heading: figures for heading, figures in sections.items() if figures}

    @property
    def main_findings(self) -> tuple[Finding, ...]:
        """Where nobody ever wins, the first few say why, and the others only follow from them."""
        findings = self.findings or ()
        checks = [place for place, finding in enumerate(findings) if finding.id in CHECKS]
        return findings[: checks[0] + 1] if checks and not sum(self.simulation.wins) else findings

    @property
    def summary(self) -> list[str]:
        """Who wins and how long it takes, and a word on problems where the findings do not say it all."""
        run, length = self.simulation, how_long(self.simulation)
        needs_detail = bool(run.unfinished) or run.settings.seats == 1  # Alone, the length is the result.
        takes = f"A game takes {length.verdict.lower()}." + f" {length.detail}" * needs_detail
        texts = (str(who_wins(run) or ""), takes, self._verdict())
        return [text for text in texts if text]

    def _verdict(self) -> str:
        """A game with hardly any real choices can escape the finding, if the expert beats random play."""
        choices = self.simulation.figures.get("choice_turns")
        if self.findings is None or any(finding.id == NO_REAL_CHOICE for finding in self.findings):
            return ""
        if choices and choices.estimate.high < _FEW_CHOICES:
            return "Hardly any turns hold a real choice."
        return "" if self.findings else NO_PROBLEMS


def report(
    settings: Settings, bots: Sequence[str] = EXPERTS, games: int = USUAL_GAMES, seed: int = SEED
) -> Work[Report]:
    """The simulation, shown as it grows, and then the report on it."""
    split = max(0.5, games / (games + USUAL_GAMES))
    for progress, simulation in simulate(settings, bots, games, seed):
        yield Step(progress * split, Report(simulation) if simulation else None)
    assert simulation is not None
    for progress, shown in report_on(simulation):
        yield Step(split + progress * (1 - split), shown)


def report_on(simulation: Simulation) -> Work[Report]:
    """For games already played: first the findings, then a remedy for each, then the rest of the card."""
    evidence = yield from during(evidence_for(simulation), 0, _EXAMINED, Report(simulation))
    findings = list(findings_of(evidence))
    shown = Report(simulation, tuple(findings), (evidence.skill,) if evidence.skill else ())
    rivals = [bot for bot in simulation.game.simple_bots if bot != RANDOM and evidence.skill]
    later = iter(stages(len(findings) + len(rivals), _EXAMINED, 1))
    for place, finding in enumerate(findings):
        findings[place] = yield from during(with_remedy(evidence, finding), *next(later), shown)
        shown = replace(shown, findings=tuple(findings))
    for rival in rivals:
        duel = yield from during(
            skill_against(simulation.settings, rival, simulation.seed), *next(later), shown
        )
        shown = replace(shown, skill=(*shown.skill, duel))
    yield Step(1, shown)
