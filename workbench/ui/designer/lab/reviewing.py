"""A played game in hindsight: the chances move by move, and a replay."""

import streamlit as st

from workbench.analysis.plainly import of_100
from workbench.analysis.review import Moment, Review, review
from workbench.classroom import matches
from workbench.games.match import Match
from workbench.games.settings import Settings
from workbench.ui.boards import board_of
from workbench.ui.boards.table import show_position
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import axes, session
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Plot
from workbench.ui.kit.text import say
from workbench.ui.kit.theme import INK
from workbench.ui.kit.waiting import result_of
from workbench.words import listed

_GAME = "game"  # In the address.
_SEALED = "That game was played with a change that you have not predicted."
_DASHES = ("", "8 4", "2 3", "8 3 2 3")


def address_of(match_id: int, number: int) -> dict[str, str]:
    """The part of a link that opens the review on this game."""
    return {_GAME: f"{match_id}-{number}"}


def show_review(_: Settings) -> None:
    who = session.who()
    games = {
        (saved.id, number): saved
        for saved in (*matches.list_matches(who), matches.current_match(who))
        if saved and saved.match.can_replay
        for number in reversed(range(len(saved.match.outcomes)))
    }
    if not games:
        st.info("Finish a game on the Play page. Then come back to see where it was won and lost.")
        return

    def label(game: tuple[int, int]) -> str:
        saved, place = games[game], list(games).index(game) + 1
        players = listed(player.name for player in saved.match.players)
        return f"{place}. {saved.title}, game {game[1] + 1}: {players}"

    linked = (game for game in games if address_of(*game)[_GAME] == st.query_params.get(_GAME))
    game = st.selectbox(
        "Which game? The newest match is first.",
        games,
        format_func=label,
        width=520,
        key=session.hold("reviewed", next(linked, next(iter(games)))),
        on_change=lambda: st.query_params.update(address_of(*st.session_state["reviewed"])),
    )
    match, number = games[game].match, game[1]
    if found := result_of(ask("review", review, match, number, if_sealed=_SEALED)):
        _show(found, match, number, f"move-{game[0]}-{number}")


def _show(found: Review, match: Match, number: int, key: str) -> None:
    moments = {"Luckiest roll": found.luckiest, "Costliest choice": found.costliest}
    marked = {name: moment for name, moment in moments.items() if moment}
    last = len(found.chances) - 1
    at = st.session_state.setdefault(key, next((moment.action + 1 for moment in marked.values()), last))

    def jump(move: int) -> None:
        st.session_state[key] = move

    left, right = st.columns([5, 7])
    with left:
        _chart(found, match, marked, at)
    with right:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            for name, moment in marked.items():
                st.button(name, on_click=jump, args=[moment.action + 1])
            steps = st.container(horizontal=True, gap="xsmall", width="content")  # They wrap together.
            steps.button(
                "Back", icon=":material/chevron_left:", disabled=at == 0, on_click=jump, args=[at - 1]
            )
            steps.button(
                "Next", icon=":material/chevron_right:", disabled=at == last, on_click=jump, args=[at + 1]
            )
            if last:
                st.slider("Move", 0, last, key=key, label_visibility="collapsed")
        seats = zip(found.names, found.chances[at], strict=True)
        chances = listed(f"{name} {of_100(chance.value)}" for name, chance in seats)
        here = "".join(f"{name}. " for name, moment in marked.items() if moment.action + 1 == at)
        say(f"{here}After move {at}, the chances in 100 are{'' if found.exact else ' roughly'}: {chances}.")
        show_position(match, number, at, "replay")


def _chart(found: Review, match: Match, marked: dict[str, Moment], at: int) -> None:
    colours = board_of(match.game, match.look).seat_colours(match.settings)
    moves = axes.counting("Move", [0, len(found.chances) - 1])
    plot = Plot(moves, axes.measuring("Chance of winning", [0, 1], shares=True), height=220)
    plot.upright(at)
    for seat, colour in enumerate(colours):
        chances = (seats[seat].value for seats in found.chances)
        plot.line(enumerate(chances), colour, found.names[seat], _DASHES[seat % len(_DASHES)])
    for name, moment in marked.items():
        move, is_luck = moment.action + 1, moment.better is None
        chance = found.chances[move][moment.seat].value
        plot.dot(move, chance, INK, shape="star" if is_luck else "cross", size=18, name=name)
    said = [moment.text for moment in marked.values()]
    if not found.costliest and match.game.lab.offers_choices(match.settings):
        said.append("No choice was clearly a mistake.")
    rows = [[move, *(of_100(chance.value) for chance in seats)] for move, seats in enumerate(found.chances)]
    show_chart(
        "Chance of winning, move by move",
        "\n".join(said),
        plot,
        Numbers(["Move", *found.names], rows, f"Chances in 100. {found.basis}"),
    )
