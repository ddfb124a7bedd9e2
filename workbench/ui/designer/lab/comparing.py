"""Any two designs or versions, on the same dice."""

from collections.abc import Iterator
from itertools import chain, count

import streamlit as st
from markupsafe import Markup

from workbench.analysis.compare import Comparison, Difference, compare
from workbench.analysis.upshots import how_fair, says_nothing, who_wins
from workbench.classroom import designs, versions
from workbench.design import Design, bundled_designs
from workbench.games.cards.naming import unnamed
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import choose_run
from workbench.ui.designer.lab.report_card import RANGES, figure_cell, measure_cell
from workbench.ui.designer.lab.runs import original_of
from workbench.ui.designer.lab.solving import at_their_best
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import session
from workbench.ui.kit.text import bullets, table, tag
from workbench.ui.kit.waiting import result_of

_HEADLINES = ("seat_1", "minutes", "choice_turns")
_SEALED = "One of these has a change that you have not tried yet."


def show_compare(settings: Settings) -> None:
    choices = _choices(settings)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        before, after = (
            choices[st.selectbox(label, choices, index, key=f"compare-{label}", persist_state="session")]
            for label, index in (("Before", 1), ("After", 0))
        )
        bots, games, seed = choose_run(after)
    bots = at_their_best(bots, before, after)
    if unnamed(before) == unnamed(after):
        st.info("These two have the same rules. Pick a different one, or change a rule on the Tweak page.")
    elif found := result_of(ask("compare", compare, before, after, bots, games, seed, if_sealed=_SEALED)):
        silent = says_nothing([found.after, found.before])
        rows = [
            [measure_cell(each.after), figure_cell(each.before), figure_cell(each.after), _change(each)]
            for name, each in found.differences.items()
            if name not in silent
        ]
        every = table(["What", "Before", "After", "Change"], rows, "Every difference")
        grounds = how_sure(found.basis, RANGES, _experts(found))
        shown = tag("div.wb-measures", bullets(_headlines(found), "ul.wb-list.wb-lead"), grounds, every)
        with st.container(key="card-comparison"):
            # Only the open design's look is at hand, and another game has other sides.
            st.html(retelling(after).html(shown) if after == settings else shown)


def _experts(found: Comparison) -> str:
    before, after = found.before.expert, found.after.expert
    return after if before == after else f"Before: {before} After: {after}"


def _headlines(found: Comparison) -> list[str]:
    """Across different numbers of players, shares of wins are set side by side, not subtracted."""
    changes, runs = found.differences, {"Before": found.before, "After": found.after}
    lines = [changes[name].text for name in _HEADLINES if name in changes]
    if "seat_1" not in changes:
        return [*(f"{when}: {wins}" for when, run in runs.items() if (wins := who_wins(run))), *lines]
    before, after = (how_fair(run).lower() for run in runs.values())
    if not (before and after):
        return lines
    return [
        f"{'Still' if before == after else 'Now'} {after}." + f" Before: {before}." * (before != after),
        *lines,
    ]


def _choices(settings: Settings) -> dict[str, Settings]:
    """By their labels. Any that would share one, as versions of deleted designs can, are numbered."""
    restrictions = session.shown().restrictions
    choices = {"Your design now": settings, "Its original": original_of(settings)}
    for label, design in _other_designs():
        if design.settings and restrictions.permits(design.settings):
            labels = chain([label], (f"{label} ({copy})" for copy in count(2)))
            choices[next(free for free in labels if free not in choices)] = design.settings
    return choices


def _other_designs() -> Iterator[tuple[str, Design]]:
    """One's versions, one's other designs and the ready-made ones, each with a label."""
    own, ready_made = designs.list_designs(session.who()), bundled_designs().values()
    names = designs.design_names(own)
    for version in versions.list_versions(session.who()):
        name = names.get(version.story_id, f"{version.design.title} (deleted)")
        yield f"{name}, version {version.number}: {version.why}".removesuffix(": "), version.design
    for saved in own:
        if not saved.is_open and saved.design not in ready_made:
            yield f"Your design: {names[saved.id]}", saved.design
    for design in ready_made:
        yield f"Ready-made: {design.title}", design


def _change(difference: Difference) -> Markup:
    if not difference.change.value:
        return tag("span", "None")
    way = "Could be luck" if difference.could_be_chance else "Up" if difference.change.value > 0 else "Down"
    if not difference.could_be_chance and difference.before.plain == difference.after.plain:
        way += " a little"  # Rounding hides it in the figures beside this.
    amount = tag("small", f"{difference.amount} ({difference.interval})")
    return tag("span.wb-value", tag("span" if difference.could_be_chance else "b", way), amount)
