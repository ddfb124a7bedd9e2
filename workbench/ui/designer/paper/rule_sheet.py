"""A design's rules, board and score sheet: enough to play it at a table."""

from collections.abc import Iterator

from markupsafe import Markup

from workbench.design import Design, headings
from workbench.games import game_of
from workbench.games.retelling import Retelling
from workbench.games.settings import Settings
from workbench.ui.boards import board_of
from workbench.ui.designer.paper.document import document, typed
from workbench.ui.designer.paper.markdown import formatted, formatted_line
from workbench.ui.kit.text import bullets, picture, tag


def rule_sheet(design: Design) -> str:
    parts = _game(design, design.settings) if design.settings else _text_alone(design)
    return document(f"{design.title}: rules", tag("main.rules", *parts))


def _game(design: Design, settings: Settings) -> Iterator[Markup]:
    game = game_of(settings)
    retold = Retelling(settings, design.look)
    rulebook, board = retold.rulebook(), board_of(game, design.look)
    drawing = picture(board.picture(settings, for_print=True), f"{game.name}, ready to play")
    needs = [
        tag("h2", headings.NEEDS),
        bullets(rulebook.equipment),
        Markup() if board.is_played_on else drawing,
        retold.html(board.stand_ins(settings)),
    ]
    steps = (tag("span", tag("b", f"{title}. "), text) for title, text in rulebook.steps)
    yield _masthead(design, f"{game.name} · {rulebook.players}")
    yield formatted_line(design.blurb, "p.lead")
    yield tag(
        "div.beside",
        tag("section", tag("h2", headings.RULES), bullets(steps, "ol"), tag("p.small", rulebook.credit)),
        tag("aside", *needs),
    )
    yield _section("House rules", design.house_rules)
    score_sheet = retold.html(board.score_sheet(settings))
    if board.is_played_on:
        table = tag("div", typed(design.title, "h2"), drawing, score_sheet)
        yield tag("section.sideways", table)
    else:
        yield tag("section.scores", tag("h2", "Score sheet"), score_sheet)


def _text_alone(design: Design) -> Iterator[Markup]:
    yield _masthead(design, "Game design")
    yield from (formatted_line(f"{label}: {text}", "p.small") for label, text in design.facts.items())
    yield formatted(design.introduction, "div.opening")
    sections = [
        *design.sections.items(),
        (headings.NARRATIVE, design.narrative),
        ("House rules", design.house_rules),
    ]
    yield from (_section(heading, text) for heading, text in sections)


def _masthead(design: Design, kind: str) -> Markup:
    return tag("header", tag("p.kind", kind), typed(design.title, "h1"), typed(design.credits, "p.small"))


def _section(heading: str, text: str) -> Markup:
    return tag("section", formatted_line(heading, "h2"), formatted(text)) if text.strip() else Markup()
