"""A designer's Markdown on paper: emphasis, lists and tables, but never their HTML, links or pictures."""

from markdown_it import MarkdownIt

from workbench.ui.kit.text import Html, tag

# From a parser that knows nothing, so that whatever is not named here stays text.
_PARSER = MarkdownIt("zero", {"breaks": True}).enable(
    [
        *("heading", "lheading", "list", "table", "blockquote", "fence", "hr"),
        *("emphasis", "strikethrough", "backticks", "escape", "newline"),
    ]
)


def formatted(text: str, name: str = "div") -> Html:
    return tag(f"{name}.markdown", Html(_PARSER.render(text)), dir="auto") if text.strip() else Html()


def formatted_line(text: str, name: str = "p") -> Html:
    return tag(name, Html(_PARSER.renderInline(text)), dir="auto") if text else Html()
