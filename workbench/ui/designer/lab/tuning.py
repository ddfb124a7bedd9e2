"""Tune for me: name a goal, and get the nearest variants."""

from itertools import chain

import streamlit as st
from markupsafe import Markup

from workbench.analysis.goals import LONGEST_GOAL, BothEndings, Fair, Goal, Lasts, Verdict
from workbench.analysis.tune import Tuning, tune
from workbench.classroom import tuner_use
from workbench.games import game_of
from workbench.games.cards.field import cards_of
from workbench.games.cards.naming import unnamed
from workbench.games.lab import UNFAIR_SEAT, Dial
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import Asked, open_dials, remembered
from workbench.ui.designer.lab.runs import adopt
from workbench.ui.designer.own_look import retelling
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import session
from workbench.ui.kit.boxes import whole_number
from workbench.ui.kit.text import plain, say, subheading, tag
from workbench.ui.kit.waiting import result_of

_MAY_MOVE = "Which settings may the lab change?"


def show_tuner(settings: Settings) -> None:
    dials, settings = open_dials(settings), unnamed(settings)
    if not dials:
        return
    with st.container(key="card-tuner"):
        goals = _goals(settings)
        # With cards the lab has time for few changes, so it spends them where they are likeliest to help.
        is_narrow = goals == (Fair(),) and any(not card.off for card in cards_of(settings))
        may_move = st.expander(_MAY_MOVE, key="may-move").pills(
            _MAY_MOVE,
            dials,
            selection_mode="multi",
            default=_usual_dials(settings, dials, is_narrow),
            format_func=lambda name: plain(retelling(settings)(dials[name].label)),
            wrap=True,
            label_visibility="collapsed",
            **remembered(f"may-move-{settings.game_id}-{is_narrow}"),
        )
        controls = goals, tuple(may_move)
        is_pressed = st.button("Tune for me", type="primary")
        if is_pressed and goals is not None:
            tuner_use.note_use(session.who())
            st.session_state["tuning"] = Asked((settings, *controls), controls, (settings,))
        if session.who().role == "student":
            say("Your teacher can see that you used this.", "note")
    asked = st.session_state.get("tuning")
    if not (asked and asked.still_holds(settings, controls)):
        return
    if found := result_of(ask("tune", tune, *asked.request, try_again=is_pressed)):
        still_for = (asked.request[0], *(variant.settings for variant in found.variants))
        st.session_state["tuning"] = asked._replace(still_for=still_for)
        _show(found, any(isinstance(goal, Lasts) for goal in goals or ()))


def _usual_dials(settings: Settings, dials: dict[str, Dial], is_narrow: bool) -> list[str]:
    """The basic ones, and what evens out the wins. A game for two is not mended by making it one for four."""
    lab = game_of(settings).lab
    evens_out = next(chain(lab.ideas(settings, UNFAIR_SEAT), lab.handicaps(settings)), {})
    evening = [name for name, dial in dials.items() if evens_out.keys() & dial.changes(dial.values[-1])]
    if is_narrow and evening:
        return evening
    usual = [name for name, dial in dials.items() if dial.field.basic or name in evening]
    return [name for name in usual if name != "players"] or list(dials)[:1]


def _goals(settings: Settings) -> tuple[Goal, ...] | None:
    """None while the number of minutes is refused."""
    kinds: dict[str, Goal] = {"Fair": Fair(), "A set length": Lasts(10), "Both endings matter": BothEndings()}
    offered = [name for name, goal in kinds.items() if goal.applies(settings)]
    chosen = st.pills(
        "What do you want your game to be?",
        offered,
        selection_mode="multi",
        default=offered[:1],
        wrap=True,
        **remembered(f"goals-{settings.game_id}"),
    )
    if "A set length" in chosen:
        minutes = whole_number("About how many minutes?", 1, LONGEST_GOAL, 10, **remembered("goal-minutes"))
        if minutes is None:
            return None
        kinds["A set length"] = Lasts(minutes)
    return tuple(kinds[name] for name in chosen)


def _show(found: Tuning, has_length_goal: bool) -> None:
    say(found.text, "lead")
    if faults := [verdict.text for verdict in found.start.verdicts if not verdict.met]:
        say(retelling(found.start.settings)(" ".join(["Your game now:", *faults])))
    grid = st.grid(3, min_column_width=280)
    reached = [variant for variant in found.variants if variant.checked.met]
    for number, variant in enumerate(reached or found.variants):
        with grid.container(key=f"card-variant-{number}", gap="xsmall", height="stretch"):
            subheading(retelling(variant.settings)(variant.text))
            lines = (_verdict_line(verdict, found.is_confirmed) for verdict in variant.checked.verdicts)
            st.html(retelling(variant.settings).html(tag("div", *lines)))
            if not has_length_goal:
                now, before = variant.checked.minutes, found.start.minutes
                say(f"A game takes about {now.plain}. Before: about {before.plain}.")
            if variant.problems:
                st.warning(plain(retelling(variant.settings)(variant.problems)))
            st.html(how_sure(f"{variant.checked.basis} {variant.checked.expert}"))
            st.space("stretch")
            adopt("Use this one", variant.settings, f"variant-{number}")


def _verdict_line(verdict: Verdict, is_confirmed: bool) -> Markup:
    reached = "✓ Reached" if is_confirmed else "Maybe"
    chip = tag("span.wb-chip", reached) if verdict.met else tag("span.wb-chip.changed", "Not reached")
    return tag("div.wb-verdict", chip, " ", tag("strong", verdict.goal), tag("p.wb-text", verdict.text))
