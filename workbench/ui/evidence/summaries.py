"""Pieces of markup that the student's, the teacher's and the projector's pages share."""

from collections.abc import Sequence
from datetime import date, datetime
from functools import lru_cache
from itertools import accumulate

from markupsafe import Markup

from workbench.classroom.hidden_words import HiddenWords, hidden_words
from workbench.classroom.playtests import LUCK_OR_CHOICES, Feedback
from workbench.classroom.versions import Version
from workbench.design import Design, bundled_designs
from workbench.design.retold import retold, retold_lines
from workbench.design.vocabulary import feeling_name
from workbench.games import game_of
from workbench.games.cards.card import Card
from workbench.games.cards.field import cards_of
from workbench.games.look import Look
from workbench.games.settings import Settings
from workbench.lessons import bundled_lessons
from workbench.ui.boards import board_of
from workbench.ui.evidence import figures, gate
from workbench.ui.kit import session
from workbench.ui.kit.text import picture, tag
from workbench.words import counted, listed

_LETTERS_A_CHANGE = 45  # On average. A card's sentence takes the room of several settings.


def when(moment: float) -> str:
    """By the clock of the computer that runs the workbench, which is in the same room."""
    time = datetime.fromtimestamp(moment)
    return f"{time:%H:%M}" if time.date() == date.today() else f"{time.day} {time:%b, %H:%M}"


def dated(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"


def brief_changes(changes: Sequence[str], most: int = 4) -> list[str]:
    """The first few, each whole, and a count of the rest."""
    fitting = sum(letters <= most * _LETTERS_A_CHANGE for letters in accumulate(map(len, changes[:most])))
    shown = list(changes[: max(fitting, 1)])
    if rest := len(changes) - len(shown):
        shown.append(f"and {counted(rest, 'more change')}")
    return shown or ["No rule changed"]


def changes_in_words(changes: Sequence[str], most: int = 4) -> str:
    return "; ".join(brief_changes(changes, most))


def changes_as_lines(changes: Sequence[str], most: int = 4) -> Markup:
    return tag("p.wb-text", Markup("<br>").join(brief_changes(changes, most)))


def drawing(design: Design, name: str = "img.wb-sample") -> Markup:
    if design.game is None or design.settings is None:
        return Markup()
    return picture(board_of(design.game, design.look).picture(design.settings), "", name)


def cover(design: Design) -> Markup:
    """The small picture for a design's card."""
    return _cover(design.settings, design.look) if design.settings else Markup()


@lru_cache(maxsize=256)
def _cover(settings: Settings, look: Look) -> Markup:
    return picture(board_of(game_of(settings), look).cover(settings), "", "img.wb-cover")


def marked(text: str, is_hidden: bool) -> Markup:
    """Typed text, for the teacher or its writer. If it is hidden from the class, it says so."""
    return tag("span", tag("del", text), " (hidden)") if is_hidden else tag("span", text)


def own_words(design: Design, hidden: HiddenWords, set_design: Design | None = None) -> Markup:
    """What a playtester reads beside the title. An introduction that came with the game is left out."""
    given = [set_design, *bundled_designs().values(), *(one.design for one in bundled_lessons().values())]
    is_given = any(one and one.introduction == design.introduction for one in given)
    parts = {"Introduction": "" if is_given else design.introduction, "House rules": design.house_rules}
    lines = (
        tag("p.wb-text", tag("strong", f"{label}: "), marked(text, hidden.are_in(text)))
        for label, text in parts.items()
        if text
    )
    return tag("div", *lines, card_names(design, hidden))


def card_names(design: Design, hidden: HiddenWords, name: str = "p.wb-text") -> Markup:
    def label(card: Card) -> Markup:
        text = f"{card.icon}\N{NO-BREAK SPACE}{card.name}".strip()
        return tag("bdi", marked(text, hidden.are_in(card.name) or hidden.are_in(card.icon)))

    cards = cards_of(design.settings) if design.settings else ()
    labels = [label(card) for card in cards if card.name or card.icon]
    typed = [*(side.name for side in design.look.sides), design.look.coins, design.look.coin]
    names = [tag("bdi", marked(text, hidden.are_in(text))) for text in typed if text]
    lines = {"Card names: ": labels, "Sides and coins: ": names}
    return Markup().join(
        tag(name, tag("strong", title), Markup(", ").join(parts)) for title, parts in lines.items() if parts
    )


def version_chips(version: Version) -> list[Markup]:
    states = {
        "Earlier work": not version.can_be_handed_in,
        "Shared": version.in_gallery,
        "Handed in": version.handed_in,
        "Hidden by the teacher": version.hidden,
        counted(version.playtests, "playtest"): version.playtests,
    }
    return [tag("span.wb-chip", state) for state, holds in states.items() if holds]


def version_summary(version: Version) -> Markup:
    """For the teacher."""
    results, basis = "The bots are playing it…" if version.needs_figures else "", Markup()
    if version.is_sealed:
        results = gate.HIDDEN
    elif version.figures:
        results = retold(version.design)(figures.in_words(version.figures))
        basis = figures.how_sure(figures.basis_of(version.figures))
    hidden = hidden_words(session.who(), version.author_id) if version.hidden else HiddenWords()
    title, why = (marked(text, hidden.are_in(text)) for text in (version.design.title, version.why))
    return tag(
        "div.wb-version",
        tag("header", tag("h3", f"Version {version.number}: ", title), *version_chips(version)),
        tag("p.wb-text", tag("q", why)) if version.why else "",
        changes_as_lines(retold_lines(version.design, version.changes), most=8),
        own_words(version.design, hidden),
        tag("p.wb-note", " ".join([f"Saved {when(version.saved_at)}.", results, *version.objections])),
        basis,
    )


def ticked(feedback: Feedback) -> str:
    """What a tester chose, without what they typed."""
    felt = f"Felt {listed(map(feeling_name, feedback.feelings))}. " if feedback.feelings else ""
    return f"{felt}{LUCK_OR_CHOICES[feedback.luck_or_choices]}."
