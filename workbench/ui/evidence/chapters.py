"""A design's story in words, for the screen and for paper."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from workbench.analysis.plainly import duration, in_100, of_100
from workbench.classroom.stories import Entry, Story
from workbench.design import Design
from workbench.design.story import START, Chapter, Found, Said
from workbench.games.look import PLAIN, Look
from workbench.games.retelling import Retelling
from workbench.ui.evidence import gate
from workbench.ui.evidence.summaries import brief_changes, dated, version_chips, when
from workbench.ui.kit.text import tag

_MOST_CHANGES = 12
_BEYOND_CHANCE = 2  # Games in 100. A smaller step may be chance.
_LONGER_BY = 1.05
_SEALED_FILE = "Figures from a file stay hidden during this lesson."


def chapters(story: Story, on_paper: bool = False) -> list[Markup]:
    """One for each entry. Figures are set beside those of the version before."""
    told, before = [], None
    design = story.words.masked_design(story.end) if story.end else Design()
    for entry in story.entries:
        told.append(_chapter(entry, before, design, on_paper))
        if entry.chapter.version is not None:
            before = entry.chapter.figures
    return told


def basis_note(story: Story) -> str:
    found = (entry.chapter.figures for entry in story.entries)
    bases = dict.fromkeys(figures.basis for figures in found if figures and figures.basis)
    caution = "The figures are from bots, and people play differently. Games with no winner are not counted."
    return " ".join([caution, *bases]) if bases else ""


def _chapter(entry: Entry, before: Found | None, design: Design, on_paper: bool) -> Markup:
    chapter = entry.chapter
    time = dated if on_paper else when
    chips = [tag("span.wb-chip.changed", "From a file")] * entry.is_brought
    rows: dict[str, Sequence[object]] = {
        "Changed": _changed(chapter, design),
        "Why": [tag("q", tag("bdi", chapter.why))] if chapter.why else [],
        "Bots found": _figures(entry, before, design.look) if chapter.figures or not on_paper else [],
        "Testers said": [*_testers(chapter.testers)] if chapter.testers else [],
    }
    return tag(
        "article.wb-version",
        tag(
            "header",
            tag("h3", _heading(chapter)),
            *(version_chips(entry.version) if entry.version else chips),
            tag("time", time(chapter.saved.timestamp())) if chapter.saved else "",
        ),
        tag("dl", *(tag("dt", name) + tag("dd", *_lines(lines)) for name, lines in rows.items() if lines)),
    )


def _lines(lines: Sequence[object]) -> Iterator[Markup]:
    return (tag("p", line) for line in lines)


def _heading(chapter: Chapter) -> str:
    if chapter.version is None:
        return "Between versions"
    return "The start" if chapter.version == START else f"Version {chapter.version}"


def _changed(chapter: Chapter, design: Design) -> list[str]:
    if chapter.changes:
        lines = brief_changes(chapter.changes, _MOST_CHANGES)
        return [*map(Retelling(design.settings, design.look), lines)] if design.settings else lines
    return [] if chapter.version == START else ["Nothing"]


def _figures(entry: Entry, before: Found | None, look: Look) -> list[str]:
    if found := entry.chapter.figures:
        return figures_in_words(found, before, look)
    if entry.is_sealed:
        return [_SEALED_FILE if entry.is_brought else gate.HIDDEN]
    return ["The bots are playing it…"] if entry.version and entry.version.needs_figures else []


def figures_in_words(now: Found, before: Found | None, look: Look = PLAIN) -> list[str]:
    return [
        *([_wins(now.wins, before.wins if before else (), look)] if now.wins else []),
        _length(now, before),
    ]


def _wins(now: Sequence[float], before: Sequence[float], look: Look) -> str:
    """Of the player who wins most."""
    best = now.index(max(now))
    games = round(100 * now[best])
    side = look.side(best).name
    player = f"Player {best + 1}" + f" ({side})" * bool(side) if now[1:] else "The player"
    told = f"{player} wins {in_100(now[best])}"
    if is_even := len(now) > 1 and round(100 * min(now)) == games:
        told = f"Each player wins about {in_100(now[best])}"
    if len(before) != len(now):
        return f"{told}." + f" A fair share is {of_100(1 / len(now))}." * (len(now) > 2)
    was = round(100 * before[best])
    if abs(games - was) < _BEYOND_CHANCE:
        return f"{told}, much as before."
    evener = round(100 * (max(before) - min(before))) - round(100 * (max(now) - min(now)))
    verdict = "" if abs(evener) < 2 * _BEYOND_CHANCE else "Fairer. " if evener > 0 else "Less fair. "
    change = f", {'up' if games > was else 'down'} from {was}"
    return f"{verdict}{told}{'' if is_even else change}."


def _length(now: Found, before: Found | None) -> str:
    told = f"A game takes about {duration(now.minutes)}"
    if before is None:
        return f"{told}."
    shorter, longer = sorted((now.minutes, before.minutes))
    if longer <= shorter * _LONGER_BY or duration(shorter) == duration(longer):
        return f"{told}, much as before."
    verdict, way = ("Longer", "up") if now.minutes > before.minutes else ("Shorter", "down")
    return f"{verdict}. {told}, {way} from {duration(before.minutes)}."


def _testers(said: Said) -> Iterator[object]:
    ticks = {"Felt": said.felt, "Luck or choices": said.decided_by}
    for what, counts in ticks.items():
        if counts:
            yield f"{what}: " + ", ".join(
                f"{tick} ({count} of {said.count})" for tick, count in counts.items()
            )
    for rule in said.would_change:
        yield tag("span", "Would change: ", tag("q", tag("bdi", rule)))
