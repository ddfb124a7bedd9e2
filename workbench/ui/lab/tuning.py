"""Tune for me: name a goal, and get the nearest variants."""

import streamlit as st

from workbench.analysis.goals import LONGEST_GOAL, BothEndings, Fair, Goal, Lasts, Verdict
from workbench.analysis.tune import Tuning, tune
from workbench.games import game_of
from workbench.games.lab import UNFAIR_SEAT
from workbench.games.settings import Settings
from workbench.ui.lab.choices import open_dials
from workbench.ui.lab.runs import adopt
from workbench.ui.lab.waiting import ask, result_of
from workbench.ui.text import Html, say, subheading, tag


def show_tuner(settings: Settings) -> None:
    dials = open_dials(settings)
    if not dials:
        return
    evens_out = next(game_of(settings).lab.ideas(settings, UNFAIR_SEAT), {})
    with st.container(key="card-tuner"):
        goals = _goals(settings)
        may_move = st.pills(
            "Which settings may the lab change?",
            dials,
            selection_mode="multi",
            default=[name for name, dial in dials.items() if dial.field.basic or name in evens_out]
            or list(dials)[:1],
            format_func=lambda name: dials[name].label,
            wrap=True,
        )
        if st.button("Tune for me", type="primary"):
            st.session_state["tuning"] = (settings, goals, tuple(may_move)), (settings,)
    # Adopting a variant keeps the answer on show. Any other change makes it out of date.
    request, still_for = st.session_state.get("tuning", ((), ()))
    if settings in still_for and (found := result_of(ask("tune", tune, *request))):
        st.session_state["tuning"] = request, (request[0], *(variant.settings for variant in found.variants))
        _show(found, any(isinstance(goal, Lasts) for goal in request[1]))


def _goals(settings: Settings) -> tuple[Goal, ...]:
    kinds: dict[str, Goal] = {"Fair": Fair(), "A set length": Lasts(10), "Both endings matter": BothEndings()}
    offered = [name for name, goal in kinds.items() if goal.applies(settings)]
    chosen = st.pills(
        "What do you want your game to be?", offered, selection_mode="multi", default=offered[:1], wrap=True
    )
    if "A set length" in chosen:
        kinds["A set length"] = Lasts(
            st.number_input("About how many minutes?", 1, LONGEST_GOAL, 10, width=200)
        )
    return tuple(kinds[name] for name in chosen)


def _show(found: Tuning, has_length_goal: bool) -> None:
    say(found.text, "lead")
    grid = st.grid(3, min_column_width=280)
    for number, variant in enumerate(found.variants):
        with grid.container(key=f"card-variant-{number}", gap="xsmall", height="stretch"):
            subheading(variant.text)
            st.html(tag("div", *map(_verdict_line, variant.checked.verdicts)))
            if not has_length_goal:
                now, before = variant.checked.minutes, found.start.minutes
                say(f"A game takes {now.text} minutes. Before: {before.text}.")
            say(variant.checked.basis, "note")
            st.space("stretch")
            adopt("Use this one", variant.settings, f"variant-{number}")


def _verdict_line(verdict: Verdict) -> Html:
    chip = tag("span.wb-chip", "✓ Reached") if verdict.met else tag("span.wb-chip.changed", "Not reached")
    return tag("div.wb-verdict", chip, " ", tag("strong", verdict.goal), tag("p.wb-text", verdict.text))
