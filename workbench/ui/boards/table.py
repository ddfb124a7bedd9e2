"""The table of any game: frames drawn here, which table.js shows one after another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypedDict

import streamlit as st
from markupsafe import Markup

from workbench.games.cards import narration
from workbench.games.cards.beats import Beat, beats_of, beats_of_opening
from workbench.games.cards.codes import WON_BY_CARD
from workbench.games.cards.field import CardSettings
from workbench.games.match import GAVE_UP, Match
from workbench.games.retelling import Retelling
from workbench.ui.boards import board_of, cards
from workbench.ui.boards.board import SHARED_FILES
from workbench.ui.boards.markup import joined, tag
from workbench.ui.boards.scene import Position, button
from workbench.ui.kit.assets import component
from workbench.words import listed

if TYPE_CHECKING:
    from workbench.games.compiled import Records

# What the table sends besides the game's own actions, which are numbers.
NEXT_GAME, GIVE_UP, NEW_MATCH, BOTS_PLAY_ON, END_SEEN = "next", "give-up", "new", "bots", "seen"
YOU = "You"
# Session keys. A page has one live table, which is sent only the frames and log lines that it lacks.
_KEY, _SENT, _LOGGED, _TOLD = "table", "table-sent", "table-logged", "table-told"
_MOST_FRAMES, _LOG_ACTIONS = 50, 200


class Seating(NamedTuple):
    """How the people at this screen stand to a match."""

    match_id: int
    mine: frozenset[int]  # The players that they move for.
    end_seen: bool = False  # The table has shown the end of this game, and said so.


class LogLine(TypedDict):
    index: int  # Of the state that its action led to.
    text: str
    colour: str


class Frame(TypedDict):
    index: int
    html: Markup
    cards: Markup
    pause: int
    spoken: str


class GameView:
    """One game of a match, ready to draw."""

    def __init__(self, match: Match, number: int) -> None:
        self.match, self.number, self.board = match, number, board_of(match.game, match.look)
        self.states: Records = match.states if number == match.number else match.states_of(number)
        self.names = [match.players[player].name for player in match.seated(number)]
        self.outcome = match.outcomes[number] if number < len(match.outcomes) else None
        self.last = len(self.states) - 1
        settings = match.settings
        self.with_cards = settings if isinstance(settings, CardSettings) and settings.cards_in_play else None
        self.retold = Retelling(settings, match.look, self.names)
        self._beats: dict[int, list[Beat]] = {}
        self.told: dict[int, str] = {}  # What `said` has worked out.

    def beats(self, index: int) -> list[Beat]:
        """Of the action that led to this state, or of the opening."""
        if index not in self._beats:
            match, number = self.match, self.number
            if index:
                action, states = match.games[number][index - 1], self.states[index - 1 : index + 1]
                self._beats[index] = beats_of(match.settings, match.seed, number, action, *states)
            else:
                self._beats[index] = beats_of_opening(match.settings) if self.with_cards else []
        return self._beats[index]

    def said(self, index: int) -> str:
        """The action that led to this state, in words."""
        if index not in self.told:
            self.told[index] = self._narrated(index)
        return self.told[index]

    def _narrated(self, index: int) -> str:
        narrate = partial(self.board.narrate, self.match.settings)
        before, after = self.states[max(0, index - 1)], self.states[index]
        if not self.with_cards:
            return narrate(before, after, self.names) if index else ""
        beats = self.beats(index)
        answer = narration.answer(self.with_cards, before, after, beats, self.names) if index else ""
        return f"{answer} {narration.narrate(self.with_cards, beats, self.names, narrate)}".strip()

    def log(self, after: int) -> list[LogLine]:
        """The lines of the log after this many actions. Cards can act before the first."""
        settings, look = self.match.settings, self.match.look
        colours, are_named = self.board.seat_colours(settings), look.has_sides(settings.seats)
        sides = [f"{label}: " * are_named for label in look.labels(settings.seat_names)]
        return [
            {"index": index, "text": sides[seat] + self.retold(text), "colour": colours[seat]}
            for index in range(after + 1 if after else 0, self.last + 1)
            if (text := self.said(index))
            for seat in [self.states[max(0, index - 1)].seat]
        ]

    def frame(self, index: int, *, can_act: bool = False, onward: Sequence[Markup] = ()) -> Frame:
        """The table at one state. `onward` are the buttons to show if the game ends there."""
        ended, settings = self.outcome is not None and index == self.last, self.match.settings
        position = Position(self.states[: index + 1], self.names, not ended, can_act, self.beats(index))
        name, offer, beside = self.names[position.state.seat], "", Markup()
        # While a card waits, the family has nothing to offer.
        scene = self.board.scene(settings, position._replace(can_act=can_act and not position.state.moment))
        if self.with_cards:
            scene = cards.with_cards(scene, self.with_cards, position)
            offer = cards.card_on_offer(self.with_cards, position)
            beside = cards.hands(self.with_cards, position, self.board.seat_colours(settings))
        if ended:
            headline, detail = self._result()
        else:
            turn = "Your turn" if name == YOU else f"{name}’s turn"
            headline, detail = f"{turn}: {scene.prompt}" if can_act else turn, self.said(index)
        words = tag("div.words", tag("p.headline", headline), tag("p.offer", offer), tag("p.detail", detail))
        buttons = tag("div.buttons", *(onward if ended else scene.buttons))
        dock = tag("div.dock.ended" if ended else "div.dock", words, buttons)
        spoken = f"{headline} {detail}" if ended else f"{headline} {offer}".strip() * can_act
        return {
            "index": index,
            "html": self.retold.html(scene.felt + dock),
            "cards": self.retold.html(beside),
            "pause": scene.pause,
            "spoken": self.retold(spoken),
        }

    def _result(self) -> tuple[str, str]:
        """Who won, and how."""
        assert self.outcome is not None
        winner = self.outcome.winner
        if self.outcome.ending == GAVE_UP:
            if winner is None:
                return "Nobody won.", "The game was given up."
            how = f"{self.names[1 - winner]} gave up."
        elif self.with_cards and self.states[-1].ending == WON_BY_CARD:
            how = narration.how_won(self.with_cards, self.beats(self.last), self.names)
        else:
            how = self.board.how_won(self.match.settings, self.states[-1])
        if winner is None:
            return "It’s a draw.", how
        cost = self.board.cost_of_losing(self.match.settings, self.states[-1], 1 - winner)
        return f"{self.names[winner]} won!", f"{how} {cost}".strip()


def show_position(match: Match, number: int, index: int, key: str) -> None:
    """Shows one game of a match after `index` actions, to look at only."""
    view = GameView(match, number)
    _mount(view, key, {"game": number, "frames": [view.frame(index)], "replay": True})


def show_table(match: Match, seating: Seating, on_action: Callable[[int, int | str], None]) -> None:
    """Shows the live table. `on_action(step, action)` runs as a callback, for the step that was on show."""
    view, game = GameView(match, match.number), f"{seating.match_id}/{match.number}"
    _remember_words(view, game)
    logged_game, logged = st.session_state.pop(_LOGGED, ("", 0))
    log = view.log(after=max(logged if logged_game == game else 0, view.last - _LOG_ACTIONS))
    frames = _frames(
        view, seating, sorted({0, *(entry["index"] for entry in log)}), _first_unsent(game, view.last)
    )
    panel = _panel(view, seating, len(match.outcomes))
    data = {
        "game": game,
        "step": match.step,
        "frames": frames,
        "log": log,
        # Until the last frame is on show, the tally must not give the result away.
        "panelBefore": _panel(view, seating, match.number) if view.outcome else panel,
        "panel": panel,
        "then": _what_follows(match, seating),
    }

    def receive() -> None:
        event = st.session_state[_KEY]["event"]
        if event["game"] == game:
            st.session_state[_LOGGED] = (game, event["index"])
            on_action(event["step"], event["action"])

    _mount(view, _KEY, data, receive)


def _remember_words(view: GameView, game: str) -> None:
    """Coming back to the page sends the whole log, and with cards each line plays its action again."""
    match = view.match
    about = (game, match.seed, match.settings, match.look, view.names)
    told_about, told = st.session_state.get(_TOLD, (None, {}))
    if told_about == about:
        view.told = told
    st.session_state[_TOLD] = about, view.told


def _frames(view: GameView, seating: Seating, worth_showing: list[int], first: int) -> list[Frame]:
    """The frames from `first` on. Only the last can be acted on."""
    match = view.match
    label, action = ("New match", NEW_MATCH) if match.is_over else ("Next game", NEXT_GAME)
    passing = [index for index in worth_showing if first <= index < view.last][-_MOST_FRAMES:]
    last = view.frame(
        view.last, can_act=match.mover in seating.mine, onward=[button(label, action, main=True)]
    )
    return [*map(view.frame, passing), last]


def animate_from_start() -> None:
    """Makes the table play the next match that it shows from its opening. After a refresh it does not."""
    st.session_state[_SENT] = ("", 0)


def _first_unsent(game: str, last: int) -> int:
    """Frames are whole pictures, so if some never arrive the table only skips ahead."""
    sent_game, sent = st.session_state.get(_SENT, (game, last))
    st.session_state[_SENT] = (game, last)
    return int(sent) + 1 if sent_game == game else 0


def _what_follows(match: Match, seating: Seating) -> str | None:
    """What the table sends by itself, once it has shown everything."""
    if match.mover is None:
        return None if seating.end_seen else END_SEEN
    return BOTS_PLAY_ON if match.waits_for_bot else None


def _panel(view: GameView, seating: Seating, games_done: int) -> Markup:
    """The tally after so many games, and the ways out."""
    match = view.match
    tally = replace(match, outcomes=match.outcomes[:games_done]).tally
    colours = dict(zip(match.seated(match.number), view.board.seat_colours(match.settings), strict=True))
    rows = [
        tag("li", tag("span.name", player.name), tag("b", tally[index]), style=f"--seat:{colours[index]}")
        for index, player in enumerate(match.players)
    ]
    title = (
        _match_result(match) if games_done >= match.length else f"Game {match.number + 1} of {match.length}"
    )
    may_give_up = bool(seating.mine) and games_done == match.number
    ways_out = [
        button("Give up", GIVE_UP, enabled=may_give_up, data_confirm="Really give up?"),
        button("New match", NEW_MATCH),
    ]
    return joined(
        [
            tag("h2", title),
            tag("ul.tally", *rows, aria_label="Games won"),
            tag("div.ways-out", *ways_out * (games_done < match.length)),
        ]
    )


def _match_result(match: Match) -> str:
    tally = match.tally
    best = [player.name for player, won in zip(match.players, tally, strict=True) if won == max(tally)]
    if len(tally) == 1 or not any(tally):
        return "The match is over"
    return f"{listed(best)} {'won' if len(best) == 1 else 'shared'} the match"


def _mount(
    view: GameView, key: str, data: Mapping[str, object], on_event: Callable[[], None] = lambda: None
) -> None:
    data = {**data, "artwork": view.board.artwork(view.match.settings)}
    files = (*SHARED_FILES, "boards/table.js", "boards/table.css", *view.board.styles)
    component(*files)(key=key, data=data, on_event_change=on_event)
