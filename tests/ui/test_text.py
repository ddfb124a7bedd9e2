from workbench.ui.text import bullets, table, tag


def test_content_and_attributes_are_escaped():
    assert tag("p.a.b", "<i>&", title='"x"') == '<p class="a b" title="&quot;x&quot;">&lt;i&gt;&amp;</p>'


def test_our_own_markup_nests_but_cells_and_items_stay_text():
    assert bullets([tag("b", "x"), "<b>"]) == "<ul><li><b>x</b></li><li>&lt;b&gt;</li></ul>"
    assert "<script>" not in table(["<script>"], [["<script>", "<script>"]], "<script>")
