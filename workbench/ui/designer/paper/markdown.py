"""A designer's Markdown on paper: emphasis, lists and tables, but never their HTML, links or pictures."""

from markdown_it import MarkdownIt
from markupsafe import Markup

from workbench.ui.kit.text import tag

# From a parser that knows nothing, so that whatever is not named here stays text.
_PARSER = MarkdownIt("zero", {"breaks": True}).enable(
    [
        *("heading", "lheading", "list", "table", "blockquote", "fence", "hr"),
        *("emphasis", "strikethrough", "backticks", "escape", "newline"),
    ]
)


def formatted(text: str, name: str = "div") -> Markup:
    return tag(f"{name}.markdown", Markup(_PARSER.render(text)), dir="auto") if text.strip() else Markup()


def formatted_line(text: str, name: str = "p") -> Markup:
    return tag(name, Markup(_PARSER.renderInline(text)), dir="auto") if text else Markup()
