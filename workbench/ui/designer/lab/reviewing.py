"""A played game in hindsight: the chances move by move, and a replay."""

import streamlit as st

from workbench.analysis.measures import percent
from workbench.analysis.review import Moment, Review, review
from workbench.classroom import matches
from workbench.games.match import Match
from workbench.games.settings import Settings
from workbench.ui.boards import board_of
from workbench.ui.boards.table import show_position
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import session
from workbench.ui.kit.charts import Numbers, Spec, axis, literal, show_chart
from workbench.ui.kit.text import say
from workbench.ui.kit.theme import INK, MUTED
from workbench.ui.kit.waiting import result_of
from workbench.words import listed

_GAME = "game"  # In the address.
_SEALED = "That game was played with a change that you have not predicted."
_DASHES = ("solid", "dash", "dot", "dashdot")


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
            st.button("Back", icon=":material/chevron_left:", disabled=at == 0, on_click=jump, args=[at - 1])
            st.button(
                "Next", icon=":material/chevron_right:", disabled=at == last, on_click=jump, args=[at + 1]
            )
            if last:
                st.slider("Move", 0, last, key=key, label_visibility="collapsed")
        seats = zip(found.names, found.chances[at], strict=True)
        chances = listed(f"{name} {percent(chance.value)}" for name, chance in seats)
        here = "".join(f"{name}. " for name, moment in marked.items() if moment.action + 1 == at)
        say(f"{here}Chances after move {at}{'' if found.exact else ', roughly'}: {chances}.")
        show_position(match, number, at, "replay")


def _chart(found: Review, match: Match, marked: dict[str, Moment], at: int) -> None:
    colours = board_of(match.game, match.look).seat_colours(match.settings)
    traces = [_line(found, seat, colour) for seat, colour in enumerate(colours)]
    for name, moment in marked.items():
        place = {"x": [moment.action + 1], "y": [found.chances[moment.action + 1][moment.seat].value]}
        marker = {"symbol": "star" if moment.better is None else "x", "size": 16, "color": INK}
        traces.append({"type": "scatter", "mode": "markers", "name": name, "marker": marker, **place})
    said = [moment.text for moment in marked.values()]
    rows = [[move, *(percent(chance.value) for chance in seats)] for move, seats in enumerate(found.chances)]
    show_chart(
        "Chance of winning, move by move",
        " ".join(said + ["No choice was clearly a mistake."] * (found.costliest is None)),
        traces,
        Numbers(["Move", *found.names], rows, found.basis),
        x=axis("Move"),
        y=axis("Chance of winning", shares=True, range=[-0.05, 1.05]),
        height=320,
        shapes=[{"type": "line", "x0": at, "x1": at, "y0": 0, "y1": 1, "line": {"color": MUTED, "width": 1}}],
    )


def _line(found: Review, seat: int, colour: str) -> Spec:
    return {
        "type": "scatter",
        "mode": "lines",
        "name": literal(found.names[seat]),
        "y": [chances[seat].value for chances in found.chances],
        "line": {"color": colour, "dash": _DASHES[seat % len(_DASHES)]},
    }
