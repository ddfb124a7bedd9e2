"""What `simulate`, `solve` and `sweep` do and print."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from workbench.analysis import solving
from workbench.analysis.board_parts import PARTS_TITLE, part_lines, parts_of, without_parts
from workbench.analysis.card_use import card_lines, cards_called, worth_comparing
from workbench.analysis.dials import has_effect
from workbench.analysis.each_game import play_each
from workbench.analysis.effects import Effects, basis_of, effects_of
from workbench.analysis.evidence import Evidence, examine
from workbench.analysis.findings import findings_of
from workbench.analysis.report import NO_PROBLEMS, Report, report
from workbench.analysis.simulation import Simulation
from workbench.analysis.sweep import Sweep, axis, bots_at, plan
from workbench.analysis.work import Step, Work, during, stages
from workbench.cli.console import complain, save, say, say_json, table, wrapped
from workbench.cli.designs import Playable
from workbench.cli.running import run
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.cards.field import cards_of
from workbench.games.lab import Changes
from workbench.games.retelling import Retelling
from workbench.games.settings import Settings
from workbench.spreadsheet import csv_text


class Run(NamedTuple):
    bots: Sequence[str]
    games: int
    seed: int


def simulate(design: Playable, asked: Run, as_json: bool, csv: Path | None) -> None:
    title, settings, look = design
    if csv:
        save(csv, csv_text(run(play_each(settings, *asked)).rows(look)).encode("utf-8-sig"))
    if as_json:
        say_json(_as_json(run(examine(settings, *asked))))
    else:
        say(title, *_described(*run(_report_with_effects(settings, asked)), Retelling(settings, look)))


def _report_with_effects(settings: Settings, asked: Run) -> Work[tuple[Report, Effects]]:
    """The effects are those of the cards, and then of the board's parts."""
    split = 0.8
    found = yield from during(report(settings, *asked), 0, split, None)
    played = found.simulation
    effects = effects_of(played, *worth_comparing(played), *without_parts(played, parts_of(played)))
    yield Step(1, (found, (yield from during(effects, split, 1, None))))


def solve(design: Playable, as_json: bool) -> None:
    title, settings, look = design
    game = game_of(settings)
    game.engine.solver.warm_up(game.settings())  # Loading the compiled code is start-up, and is not timed.
    began = time.perf_counter()
    verdict = run(solving.solve(settings), doing="Solving", is_steady=False)
    if not as_json:
        sentences = solving.in_words(settings, verdict, "{:.2%} of the games".format)
        say(title, *map(Retelling(settings, look), sentences))
        return
    found = {
        "settings": settings.values(),
        "first_seat_wins": verdict.wins[0],
        "banks_early": None,
        "seconds": time.perf_counter() - began,
        "wins": verdict.wins,
        "draws": verdict.draws,
        "unfinished": verdict.unfinished,
        "positions": verdict.positions,
        "choices_matter": verdict.choices_matter,
    }
    say_json(
        found | game.lab.solved_facts(verdict) | ({"turns": verdict.turns} if settings.seats == 1 else {})
    )


def sweep(
    design: Playable,
    varied: list[tuple[str, list[object]]],
    also: Changes,
    asked: Run,
    as_json: bool,
    csv: Path | None,
) -> None:
    title, settings, look = design
    swept = plan(settings, [axis(settings, name, values) for name, values in varied], *asked, also)
    for point in swept.points:
        if point.problem:
            raise WorkbenchError(f"At {point.label}: {point.problem}")
    variants = [point.settings for point in swept.points if point.settings]
    for varying in swept.axes:
        if not any(has_effect(variant, varying.name) for variant in variants):
            complain(f"Note: {varying.label} ({varying.name}) has no effect with these settings.")
    results = run(_examine_each(variants, settings, asked))
    for place, evidence in enumerate(results):
        swept = swept.with_figures(place, evidence.simulation.best_figures, evidence.simulation.expert)
    if csv:
        save(csv, csv_text(swept.rows(look)).encode("utf-8-sig"))
    if as_json:
        say_json([_as_json(evidence) for evidence in results])
    else:
        say(
            title,
            wrapped(f"{swept.basis} {swept.experts}"),
            "",
            *_sweep_table(swept, results, Retelling(settings, look)),
        )


def _examine_each(variants: list[Settings], start: Settings, asked: Run) -> Work[list[Evidence]]:
    results = []
    for variant, stage in zip(variants, stages(len(variants)), strict=True):
        work = examine(variant, bots_at(variant, start, asked.bots), asked.games, asked.seed)
        results.append((yield from during(work, *stage, None)))
    yield Step(1, results)


def _as_json(evidence: Evidence) -> dict[str, object]:
    simulation = evidence.simulation
    return {
        "settings": simulation.settings.values(),
        "bots": simulation.bots,
        "games": simulation.games,
        "seed": simulation.seed,
        "wins": simulation.wins,
        "draws": simulation.draws,
        "unfinished": simulation.unfinished,
        "endings": simulation.endings,
        "measures": {name: figure.estimate._asdict() for name, figure in simulation.figures.items()},
        "findings": [{"id": f.id, "text": f.text, "evidence": f.evidence} for f in findings_of(evidence)],
        "seconds": simulation.seconds,
        "cards": [{"name": one.card.name, "acts": one.acts / simulation.games} for one in simulation.cards],
    }


def _described(result: Report, effects: Effects, retold: Retelling) -> list[str]:
    simulation = result.simulation
    lines = [
        f"{simulation.basis} Seed {simulation.seed}.",
        "",
        *(wrapped(retold(text)) for text in result.summary if text != NO_PROBLEMS),
        "",
        "Findings" if result.findings else NO_PROBLEMS,
    ]
    for finding in result.findings or ():
        lines += [wrapped(retold(finding.text), "  * "), wrapped(finding.evidence, "    ")]
        if finding.remedy:
            lines += [
                wrapped(retold(finding.remedy.text), "    Try:  "),
                wrapped(retold(f"{finding.remedy.effect} {finding.remedy.evidence}"), "    Then: "),
            ]
    cards = len(cards_of(simulation.settings))
    lines += _card_section(simulation, effects[:cards], retold)
    lines += _board_section(simulation, effects[cards:], retold)
    figures = [figure for section in result.card.values() for figure in section]
    rows = iter(
        table((retold(figure.measure.label), figure.text, f"({figure.interval})") for figure in figures)
    )
    for heading, section in result.card.items():
        lines += ["", heading, *(next(rows) for _ in section)]
    notes = [
        "The brackets hold 95% intervals.",
        simulation.expert,
        simulation.figures["minutes"].measure.help.replace("How", "Minutes say how"),
    ]
    if result.skill:
        notes.append(
            f"Skill rests on {result.skill[0].games:,} more games against each bot, taking turns to go first."
        )
    return [*lines, "", wrapped(" ".join(filter(None, notes)))]


def _card_section(simulation: Simulation, effects: Effects, retold: Retelling) -> list[str]:
    names = [cards_called(simulation.settings, [place]) for place in range(len(simulation.cards))]
    return _section("What each rule card does", names, map(retold, card_lines(simulation, effects)), effects)


def _board_section(simulation: Simulation, effects: Effects, retold: Retelling) -> list[str]:
    parts = parts_of(simulation)
    names = [part.name for part in parts]
    return _section(PARTS_TITLE, names, map(retold, part_lines(simulation, parts, effects)), effects)


def _section(title: str, names: list[str], texts: Iterable[str], effects: Effects) -> list[str]:
    lines = []
    for name, text in zip(names, texts, strict=True):
        lines += [wrapped(name, "  * "), wrapped(text, "    ")]
    if basis := basis_of(effects):
        lines.append(wrapped(basis, "  "))
    return ["", title, *lines] if lines else []


def _sweep_table(swept: Sweep, results: list[Evidence], retold: Retelling) -> list[str]:
    measures = [swept.measures[name] for name in ("seat_1", "rolls", "minutes") if name in swept.measures]
    rows = [["At", *(measure.label for measure in measures), "Findings"]]
    for point, evidence in zip(swept.points, results, strict=True):
        figures = [point.figures.get(measure.id) for measure in measures]
        cells = [f"{figure.text} ({figure.interval})" if figure else "-" for figure in figures]
        rows.append([point.label, *cells, ", ".join(finding.id for finding in findings_of(evidence))])
    return [*table([*map(retold, row)] for row in rows), "", "The brackets hold 95% intervals."]
