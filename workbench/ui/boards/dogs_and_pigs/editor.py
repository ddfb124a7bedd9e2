"""Placing boulders and safe squares, and painting landing cards, by clicking the board."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from markupsafe import Markup

from workbench.games.cards.card import Card
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.look import Look
from workbench.ui.boards import brushes
from workbench.ui.boards.board import SHARED_FILES, OnChange
from workbench.ui.boards.dogs_and_pigs.ground import artwork, field, home_of, piece, spot
from workbench.ui.boards.markup import tag
from workbench.ui.kit import session
from workbench.ui.kit.outbox import Sent, show_editor

THINGS = {"boulders": "Boulder", "safe_squares": "Safe square"}
_FILES = [f"boards/dogs_and_pigs/{name}" for name in ("editor.js", "field.css", "editor.css")]


class Edit(NamedTuple):
    """One thing is placed, moved or taken off. Each is one step for Undo."""

    thing: str
    source: int | None
    target: int | None


def edit_layout(
    settings: DogsAndPigsSettings,
    look: Look,
    on_change: OnChange,
    locked: Collection[str],
    key: str,
    starters: Sequence[Card],
) -> None:
    def receive(sent: Sent) -> None:
        # A card may have been edited since this board was drawn.
        now = session.shown().design.settings
        assert isinstance(now, DogsAndPigsSettings)
        if "brush" in sent:
            cards = brushes.after_stroke(
                now.cards, starters, sent["brush"], sent["square"], paint=sent["paint"]
            )
            on_change({"cards": cards})
            return
        edit = Edit(sent["thing"], sent["source"], sent["target"])
        if (edited := after_edit(now, edit, locked)) != now:
            on_change({edit.thing: list(getattr(edited, edit.thing))})

    offered = brushes.brushes(settings.cards, starters)
    data = {
        "html": artwork(settings, look) + _editor(settings, locked, offered),
        "layout": {square: thing for thing in THINGS for square in getattr(settings, thing)},
        "names": THINGS,
        "locked": [thing for thing in THINGS if thing in locked],
        "brushes": [brush._asdict() for brush in offered],
    }
    show_editor([*SHARED_FILES, *brushes.FILES, *_FILES], key, data, receive)


def after_edit(settings: DogsAndPigsSettings, edit: Edit, locked: Collection[str]) -> DogsAndPigsSettings:
    """The settings after the whole edit. One that cannot be made is refused, and nothing is taken off."""
    if edit.thing not in THINGS or edit.thing in locked:
        return settings
    squares = {*getattr(settings, edit.thing), edit.target} - {edit.source, None}
    return settings.changed({edit.thing: list(squares)})


def _editor(
    settings: DogsAndPigsSettings, locked: Collection[str], offered: Sequence[brushes.Brush]
) -> Markup:
    tools = [
        tag(
            "button.button",
            piece(thing),
            name,
            data_tool=thing,
            aria_disabled="true" if thing in locked else None,
        )
        for thing, name in THINGS.items()
    ]
    squares = [_square(settings, square) for square in settings.path("pigs")]
    random = (
        "Random boulders are on, so dice replace the boulders in both home rows." * settings.random_boulders
    )
    parts = [
        brushes.brush_bar(offered, *tools, is_locked="cards" in locked),
        field(settings, *squares),
        tag("div.words", tag("p.hint", role="status"), tag("p.note", random)),
    ]
    return tag("div.editor", *parts)


def _square(settings: DogsAndPigsSettings, square: int) -> Markup:
    side = home_of(settings, square)
    return tag(
        "button.spot",
        *map(piece, [side] if side else THINGS),
        style=spot(settings, square),
        data_square=square,
        data_home=side,
    )
