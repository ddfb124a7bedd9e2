from workbench.ui.kit.text import bullets, plain, table, tag


def test_content_and_attributes_are_escaped():
    assert tag("p.a.b", "<i>&", title='"x"') == '<p class="a b" title="&#34;x&#34;">&lt;i&gt;&amp;</p>'


def test_our_own_markup_nests_but_cells_and_items_stay_text():
    assert bullets([tag("b", "x"), "<b>"]) == "<ul><li><b>x</b></li><li>&lt;b&gt;</li></ul>"
    assert "<script>" not in table(["<script>"], [["<script>", "<script>"]], "<script>")


def test_labels_lose_their_markdown_links_and_icons_but_ordinary_sentences_gain_nothing_unseen():
    assert plain("**a**, [b](c).") == r"\*\*a\*\*\, \[b\]\(c\)\."
    shown = plain("www.a.org http://b me@c.org :smile: ->").replace("\\", "")
    assert not any(live in shown for live in ("www.", "://", "me@", ":smile", "->"))
