"""Play 1, 10, 100 more: the bots' estimate settles on its line, with the class's own games beside it."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

import streamlit as st

from workbench.analysis.each_game import OUTCOME_COLUMNS, Games, Outcomes, play_each, player_label
from workbench.analysis.limits import SEED, USUAL_GAMES
from workbench.analysis.measures import Figure
from workbench.analysis.plainly import in_100
from workbench.analysis.settling import long_run, values_in
from workbench.analysis.simulation import EXPERTS, Simulation, basis, going_round, simulate
from workbench.classroom import classes, pooled_games
from workbench.classroom.pooled_games import PooledGame
from workbench.games import game_of
from workbench.games.cards.naming import unnamed
from workbench.games.settings import Settings
from workbench.ui.designer.lab.options import checked, choose_bots, choose_seed, remembered
from workbench.ui.designer.lab.results import offer_csv
from workbench.ui.designer.lab.settling_chart import line_in_words, show_settling, so_far
from workbench.ui.designer.lab.solving import at_their_best
from workbench.ui.evidence.gate import ask
from workbench.ui.kit import session
from workbench.ui.kit.text import say, tag
from workbench.ui.kit.theme import HIGHLIGHT, MINE
from workbench.ui.kit.waiting import result_of
from workbench.words import counted, listed

MOST_BY_HAND = 10_000
_TRIAL = "chance-trial"
_AMOUNTS = {1: 0, 10: 0, 100: 0, 1000: 100}  # Each button, and after how many games it is offered.


@dataclass
class _Trial:
    """This tab's games. Each begins with dice of its own, so that neighbours see different luck."""

    offered_seed: int = field(default_factory=lambda: 1000 + secrets.randbelow(999_000))
    played: Games | None = None
    wanted: int = 1


def show_chance(settings: Settings) -> None:
    trial = st.session_state.setdefault(_TRIAL, _Trial())
    with st.container(horizontal=True, gap="xsmall", vertical_alignment="center"):
        buttons = st.container(horizontal=True, gap="xsmall", width="content")
        st.button(
            "Start again",
            type="tertiary",
            icon=":material/restart_alt:",
            on_click=st.session_state.pop,
            args=[_TRIAL, None],
        )
        bots, seed = _bots_and_dice(settings, trial)
    # It is the run that Results shows. Asking for it also keeps all that follows behind Predict first.
    many = ask("long run", simulate, settings, bots, USUAL_GAMES, SEED)
    rules, played = unnamed(settings), trial.played
    if played is None or (played.settings, played.bots, played.seed) != (rules, bots, seed):
        played, trial.wanted = Games(rules, bots, seed), 1
    trial.played = played
    with buttons:
        _show_buttons(trial)
    if missing := trial.wanted - len(played):
        if not (more := result_of(ask("more games", play_each, settings, bots, missing, seed, len(played)))):
            return
        trial.played = played = played.followed_by(more)
    if run := result_of(many):
        grid = st.grid(2, min_column_width=420)
        with grid.container(gap="xsmall"):
            _show_bots(played, run)
        with grid.container(gap="xsmall"):
            _show_people(settings, long_run(run))


def _bots_and_dice(settings: Settings, trial: _Trial) -> tuple[tuple[str, ...], int]:
    has_choices = game_of(settings).lab.offers_choices(settings)
    with st.popover("Bots and dice" if has_choices else "Dice", icon=":material/smart_toy:"):
        bots = choose_bots(settings) if has_choices else EXPERTS
        seed = choose_seed(trial.offered_seed, f"chance-seed-{trial.offered_seed}")
    bots, seed = checked(bots, seed, "Bots and dice" if has_choices else "Dice")
    return going_round(at_their_best(bots, settings), settings.seats), seed


def _show_buttons(trial: _Trial) -> None:
    for amount, offered_after in _AMOUNTS.items():
        kind = "primary" if amount == 10 else "secondary"
        if trial.wanted > offered_after and st.button(f"Play {amount:,} more", type=kind):  # type: ignore[arg-type]
            trial.wanted = min(trial.wanted + amount, MOST_BY_HAND)
    if trial.wanted == MOST_BY_HAND:
        say(f"{MOST_BY_HAND:,} games is the most here. Start again to try other dice.", "note")


def _show_bots(played: Games, run: Simulation) -> None:
    look, line = session.shown().design.look, long_run(run)
    values = values_in(played, line.measure)
    sentence = f"{so_far(player_label(run.settings, look, 0), values, line)} {line_in_words(line)}"
    if line.measure.is_share and run.not_counting and run.seat_figures:
        wins = run.seat_figures[0].estimate.value
        sentence += (
            f" Games with no winner count here. Results leaves them out, which makes it {in_100(wins)}."
        )
    notes = [
        basis(run.game, played.bots, len(played)),
        f"Dice number {played.seed}.",
        f"The line: {line.basis}" + f" The true value is very likely {line.likely}." * (not line.exact),
    ]
    show_settling("The bots’ games", sentence, values, line, " ".join(notes), MINE)
    offer_csv(lambda: played.rows(look), "games", "Download the bots’ games (CSV)")


def _show_people(settings: Settings, line: Figure) -> None:
    place, look = st.container(gap="xsmall"), session.shown().design.look
    title, games = _pool(settings)
    if not games:
        text = "None yet with these rules. Each game that is finished on the Play page will be counted here."
        with place.container(key="card-no-games"):
            st.html(tag("div", tag("h2.wb-subheading", title), tag("p.wb-text", text)))
        return
    values = [_value(game, line) for game in games]
    sentence = f"{so_far(player_label(settings, look, 0), values, line)} " + (
        "People choose differently from bots, so this may settle somewhere else."
        if game_of(settings).lab.offers_choices(settings)
        else "There is nothing to choose, so people head for the same line."
    )
    outcome, length = Outcomes(settings, look), ("rolls", "turns") if settings.seats == 1 else ("rolls",)
    rows = [
        [
            *outcome.cells(number, game.outcome.winner, game.outcome.ending),
            *(game.outcome.rolls, game.turns)[: len(length)],
            "people and bots" if game.with_bot else "people",
        ]
        for number, game in enumerate(games, 1)
    ]
    with place:
        show_settling(title, sentence, values, line, _who_played(games), HIGHLIGHT)
        header = [*OUTCOME_COLUMNS, *length, "played_by"]
        offer_csv(lambda: [header, *rows], "played games", "Download people’s games (CSV)")


def _pool(settings: Settings) -> tuple[str, list[PooledGame]]:
    """Its title and its games. The teacher picks a class."""
    who = session.who()
    names = {one.id: one.name for one in classes.list_classes(who)} if who.role == "teacher" else {}
    class_id = next(iter(names), None)
    if len(names) > 1:
        shown = [str(one) for one in names]
        at = shown.index(last) if (last := st.session_state.get(session.CLASS)) in shown else 0
        class_id = st.selectbox("Class", names, at, names.__getitem__, **remembered(f"chance-class-{last}"))
    if class_id is not None:
        return "Your class’s games", pooled_games.games_of_class(who, class_id, settings)
    title = "Your class’s games" if who.role == "student" else "Games that you played"
    return title, pooled_games.games_around(who, settings)


def _value(game: PooledGame, line: Figure) -> int:
    if line.measure.is_share:
        return int(game.outcome.winner == 0)
    return (game.turns or 0) if line.measure.id == "turns" else game.outcome.rolls


def _who_played(games: Sequence[PooledGame]) -> str:
    with_bot = sum(game.with_bot for game in games)
    kinds = {"played by people only": len(games) - with_bot, "with a person against a bot": with_bot}
    parts = listed(f"{counted(count, 'game')} {kind}" for kind, count in kinds.items() if count)
    return f"{parts}, all with exactly these rules. Games that were given up or not finished are left out."
