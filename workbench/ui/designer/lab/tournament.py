"""A tournament of strategies, one's own among them."""

from contextlib import suppress

import streamlit as st

from workbench.analysis.plainly import of_100, range_in_100
from workbench.analysis.tournament import Tournament, tournament
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.bots import EXPERT, Bot
from workbench.games.game import Game
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import numbered_bot
from workbench.ui.designer.lab.report_card import RANGES
from workbench.ui.designer.lab.result_charts import with_interval
from workbench.ui.designer.lab.solving import at_their_best
from workbench.ui.evidence.figures import how_sure
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import session
from workbench.ui.kit.boxes import read_whole_number
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Bars, lying_bars
from workbench.ui.kit.text import say, subheading, table, tag
from workbench.ui.kit.theme import MINE
from workbench.ui.kit.waiting import result_of


def show_tournament(settings: Settings) -> None:
    game = game_of(settings)
    if not game.lab.offers_choices(settings):
        st.info("There is nothing to choose in this game, so no plan beats another. Add a choice on Tweak.")
        return
    entrants = at_their_best(_entrants(game), settings)
    found = result_of(
        ask("tournament", tournament, settings, entrants), preview=lambda so_far: say(so_far.text)
    )
    if found:
        with st.grid(2, min_column_width=420):
            _standings(found, game.engine.describe_expert(settings) if EXPERT in entrants else "")
            if found.duels:
                _duels(found, settings.seats)


def _entrants(game: Game) -> tuple[str, ...]:
    usual = [*game.simple_bots, EXPERT]
    known = st.session_state.setdefault(f"known-bots-{game.id}", usual)
    key = f"entrants-{game.id}"
    session.hold(key, st.session_state.get(key, usual))

    def enter() -> None:
        """It reads the controls itself: the button may be tapped before the page has seen what was typed."""
        kind = st.session_state[f"own-plan-{game.id}"]
        with suppress(WorkbenchError):  # The box says what is wrong with it.
            numbers = game.strategies[kind].numbers or range(1)
            bot = str(Bot(kind, read_whole_number(st.session_state[f"own-{kind}"], numbers[0], numbers[-1])))
            known.extend({bot}.difference(known))
            st.session_state[key] = list(dict.fromkeys([*st.session_state[key], bot]))

    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = st.pills(
            "Who takes part?",
            known,
            selection_mode="multi",
            format_func=game.bot_label,
            key=key,
            wrap=True,
            persist_state="session",
        )
        if kinds := {name: strategy for name, strategy in game.strategies.items() if strategy.numbers}:
            with st.popover("Add your own bot", icon=":material/add:"):
                kind = st.radio(
                    "Its plan",
                    kinds,
                    format_func=lambda name: kinds[name].help.format("N"),
                    key=f"own-plan-{game.id}",
                )
                numbered_bot(game, kind, "N", f"own-{kind}")
                st.button("Enter it", type="primary", on_click=enter)
    return tuple(sorted(chosen))


def _standings(found: Tournament, expert: str) -> None:
    figures, measure = [standing.figure for standing in found.standings], found.standings[0].figure.measure
    bars = Bars("", MINE, dict(enumerate(one.estimate for one in figures)), list(map(with_interval, figures)))
    names = [standing.label for standing in found.standings]
    plot = lying_bars(measure.label, names, bars, shares=measure.is_share, line=found.even or 0)
    if found.even:
        plot.upright(found.even, "Equal bots")
    rows = [[standing.label, with_interval(standing.figure)] for standing in found.standings]
    numbers = Numbers(["Bot", measure.label], rows, f"{found.basis} {expert}")
    show_chart("Standings", found.text, plot, numbers)


def _duels(found: Tournament, seats: int) -> None:
    labels = {standing.bot: standing.label for standing in found.standings}

    def cell(bot: str, rival: str) -> str:
        duel = found.duels.get((bot, rival))
        if not duel or not duel.won:
            return "–"
        value, low, high = duel.share
        return tag("span.wb-value", tag("b", of_100(value)), tag("small", range_in_100(low, high)))

    with st.container(key="card-duels", gap="xsmall", height="stretch"):
        title = "One against one" if seats == 2 else f"One against {seats - 1}"
        subheading(title)
        say(
            "Of 100 games, how many the bot on the left wins against the bot at the top."
            if seats == 2
            else "Of 100 games, how many the bot on the left wins against a table full of the top one. "
            f"With equal bots that would be {of_100(1 / seats)}."
        )
        rows = [[label, *(cell(bot, rival) for rival in labels)] for bot, label in labels.items()]
        grounds = how_sure(found.basis, RANGES)
        st.html(tag("div.wb-measures", table(["Bot", *labels.values()], rows, title), grounds))
