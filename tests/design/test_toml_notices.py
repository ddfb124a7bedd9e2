import pytest

from workbench.design import bundled_designs, read_design, write_design


@pytest.mark.parametrize("name", ["goose", "ur", "treasure-race"])
def test_a_file_that_is_cut_before_any_card_or_table_says_so(name):
    text = write_design(bundled_designs()[name], "toml")
    assert read_design(text).notices == ()
    cuts = [place for place in range(len(text)) if text.startswith("\n[", place)]
    assert len(cuts) > 2
    for place in cuts:
        assert "may be cut off" in read_design(text[:place]).notices[0]


def test_a_look_without_its_heading_is_kept_as_text_and_says_so():
    opened = read_design('game = "race"\nshape = "spiral"\ncoins = "gems"\n')
    assert opened.design.facts == {"shape": "spiral", "coins": "gems"}
    assert opened.notices == (
        "We kept “shape” and “coins” only as text. A look belongs under a line that says [look].",
    )
