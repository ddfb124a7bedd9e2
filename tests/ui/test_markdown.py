import re

import pytest

from workbench.design import Design
from workbench.ui.designer.paper.rule_sheet import rule_sheet


def printed(text):
    return rule_sheet(Design("Ours", introduction=text, sections={"How to play": text})).partition("<body>")[
        2
    ]


def test_printed_rules_show_emphasis_steps_and_tables_without_their_marks():
    page = printed("1. **Dive.** Draw a card.\n\n| Roll | Move |\n|---|---|\n| 1 | *two* |")
    assert "<li><strong>Dive.</strong> Draw a card.</li>" in page
    assert "<td><em>two</em></td>" in page
    assert not re.search(r"[*|]", page)


@pytest.mark.parametrize(
    "text",
    [
        "<b onclick=x>hi</b>",
        "[a](http://x.test)",
        "![a](http://x.test/a.png)",
        "<http://x.test>",
        "<script>\n1",
    ],
)
def test_html_links_and_pictures_stay_text(text):
    tags = set(re.findall(r"<(\w+)", printed(text)))
    assert tags <= {"main", "header", "h1", "h2", "p", "div", "section", "br"}
