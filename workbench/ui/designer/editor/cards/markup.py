"""Cards as HTML, for maker.js. Every control has a `data-slot`, which comes back with what was done to it."""

from collections.abc import Sequence

from markupsafe import Markup

from workbench.games.cards.card import LONGEST_NAME, Card
from workbench.games.cards.sentences import sentence
from workbench.games.cards.vocabulary import Vocabulary
from workbench.ui.boards.brushes import brush_id
from workbench.ui.boards.markup import joined, when
from workbench.ui.designer.editor.cards.deck import title
from workbench.ui.designer.editor.cards.parts import Box, Parts, Pick, Piece, Press, Row
from workbench.ui.kit.text import tag

OWN = "Make my own"
_REFUSAL = tag("p.refusal", role="alert")


def starter_list(starters: Sequence[Card], vocabulary: Vocabulary) -> Markup:
    def tile(style: str, icon: str, name: str, words: str) -> Markup:
        inside = _icon(icon), tag("strong", name), tag("span", words)
        return tag(f"button.{style}", *inside, data_slot="add", value=name)

    tiles = (tile("tile", card.icon, card.name, sentence(card, vocabulary)) for card in starters)
    own = tile("tile.own", "🧩", OWN, "Snap a rule together from lists.")
    return tag(
        "section.part", _REFUSAL, tag("div.tiles", own, *tiles), aria_label="Rules to add", tabindex=-1
    )


def closed_card(card: Card, place: int, vocabulary: Vocabulary, *, is_locked: bool) -> Markup:
    name = title(card, place)
    controls = [_button("button", "edit", "Edit", f"Edit {name}"), _switch(card, name)]
    head = tag("div.head", _icon(card.icon), tag("h3", name), *([] if is_locked else controls))
    words = tag("p.sentence", "Switched off. " * card.off, sentence(card, vocabulary))
    return tag(f"section.part{when(card.off, 'off')}", head, words, _REFUSAL, aria_label=name, tabindex=-1)


def open_card(
    card: Card, place: int, vocabulary: Vocabulary, parts: Parts, *, is_last: bool, can_undo: bool
) -> Markup:
    name = title(card, place)
    name_box = _input(
        "name", "name", "Name of the rule", card.name, placeholder="Name your rule", maxlength=LONGEST_NAME
    )
    head = tag("div.head", _pick(parts.icon(), "icons"), name_box, _switch(card, name))
    words = tag("p.sentence.result", "Switched off. " * card.off, sentence(card, vocabulary), role="status")
    paint = tag("button.button", "🖌️ Paint it on the board", data_brush=brush_id(place))
    foot = [
        _button("button.main", "done", "Done"),
        _button("button", "undo", "Undo") if can_undo else "",
        _button("button", "delete", "Delete"),
        _button("button.arrow", "up", "↑", "Move it up") if place else "",
        "" if is_last else _button("button.arrow", "down", "↓", "Move it down"),
    ]
    return tag(
        f"section.open{when(card.off, 'off')}",
        tag("div.part", head, _REFUSAL),
        tag("div.blocks", *map(_row, parts.rows)),
        words,
        paint if card.squares and not card.off else Markup("<span hidden></span>"),
        tag("div.part", _REFUSAL, tag("div.foot", *foot)),
        aria_label=name,
        tabindex=-1,
    )


def _row(row: Row) -> Markup:
    pieces = tag("div.pieces", *map(_piece, row.pieces))
    remove = _button("remove", row.remove.slot, "✕", row.remove.label) if row.remove else ""
    return tag("div.part", tag(f"div.row.{row.kind}", pieces, remove), _REFUSAL)


def _piece(piece: Piece) -> Markup:
    match piece:
        case Pick():
            return _pick(piece, "aside" if piece.is_aside else "list")
        case Box():
            # A phone's keypad has no minus sign.
            keys = "text" if piece.lowest < 0 else "numeric"
            return _input("typed", piece.slot, piece.label, piece.value, inputmode=keys)
        case Press():
            return _button("add", piece.slot, f"+ {piece.label}", piece.label)
        case _:
            return tag("b", piece)


def _pick(pick: Pick, style: str) -> Markup:
    """The browser's own list lies unseen over our label, which is then only as wide as its words."""
    options = joined(
        tag("option", option.label, value=option.label, **({} if option.card else {"disabled": ""}))
        for option in pick.options
    )
    return tag(
        f"span.pick.{style}",
        tag("span", "" if pick.is_aside else pick.chosen, aria_hidden="true"),
        tag("select", options, data_slot=pick.slot, data_value=pick.chosen, aria_label=pick.label),
    )


def _input(style: str, slot: str, label: str, value: object, **attributes: object) -> Markup:
    box = tag(
        f"input.{style}", data_slot=slot, data_value=value, aria_label=label, autocomplete="off", **attributes
    )
    return box.removesuffix("</input>")


def _button(style: str, slot: str, words: str, label: str = "") -> Markup:
    return tag(f"button.{style}", words, data_slot=slot, aria_label=label or words, title=label)


def _switch(card: Card, name: str) -> Markup:
    return tag(
        "button.switch",
        data_slot="switch",
        value="on" if card.off else "off",
        role="switch",
        aria_checked=str(not card.off).lower(),
        aria_label=f"Play with {name}",
        title="Switch it on" if card.off else "Switch it off, to compare",
    )


def _icon(icon: str) -> Markup:
    return tag("span.emoji", icon, aria_hidden="true")
