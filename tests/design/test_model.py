import pytest

from tests.design.examples import HISTORY, PIG_PAGE, bundled, with_state
from workbench.design import Design, differences, file_name, left_out_of_toml, read_design, write_design
from workbench.errors import WorkbenchError

PIG = bundled("pig")
NO_GAME = read_design("# Eels\n\n- Players: 3\n\n## How to play\n\n1. Draw a card.\n").design


def changed(design, **changes):
    return design.with_settings(design.settings.changed(changes))


def test_fixed_rounds_make_the_victory_most_points_until_undone():
    rounds = changed(PIG, ending="rounds")
    assert rounds.blocks("victory-condition") == ("most-points",)
    assert [block.setting for block in rounds.decided_blocks] == ["ending"]
    assert changed(rounds, ending="race") == PIG


def test_stakes_bring_a_shared_pot_beside_the_designers_blocks_until_undone():
    design = bundled("dogs-and-pigs").with_blocks("core-mechanic", ["bidding"])
    stakes = changed(design, stakes=True)
    assert stakes.blocks("core-mechanic") == ("bidding", "shared-pot")
    assert changed(stakes, stakes=False) == design


def test_a_decided_block_cannot_be_chosen_away():
    rounds = changed(PIG, ending="rounds")
    assert rounds.with_blocks("victory-condition", ["one-loser"]) == rounds


def test_other_settings_leave_the_designers_blocks_alone():
    design = PIG.with_blocks("victory-condition", ["most-points"])
    assert changed(design, target=60).blocks("victory-condition") == ("most-points",)


@pytest.mark.parametrize(
    ("blocks", "message"), [(["absurd", "poetic"], "takes one block"), (["absurt"], "Did you mean absurd")]
)
def test_blocks_must_fit_their_group(blocks, message):
    with pytest.raises(WorkbenchError, match=message):
        PIG.with_blocks("theme", blocks)


def test_trying_a_design_with_a_game_keeps_its_own_rules():
    tried = NO_GAME.with_settings(PIG.settings)
    page = write_design(tried, "md")
    assert "## How to play (original)\n\n1. Draw a card." in page
    assert "- Players (original): 3" in page
    assert "bank 20 points" in page
    assert differences(NO_GAME, tried) == ["Now played as Pig"]


def test_the_text_of_a_design_without_a_game_can_be_edited():
    design = NO_GAME.edited(sections={"How to play": "1. Draw two."}, facts={"Players": ""})
    assert (design.sections, design.facts) == ({"How to play": "1. Draw two."}, {})


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ({"title": " \n"}, "needs a title"),
        ({"title": "x" * 121}, "up to 120 characters. Yours has 121"),
        ({"house_rules": "x" * 5001}, "house rules can have up to 5,000"),
        ({"feelings": ["tence"]}, "Did you mean tense"),
        ({"sections": {"saved STATE": "x"}}, "cannot be a heading"),
        ({"sections": {"How to play": "x"}}, "cannot be a heading"),
    ],
)
def test_an_edit_past_a_limit_is_refused(edit, message):
    with pytest.raises(WorkbenchError, match=message):
        PIG.edited(**edit)


def test_long_text_from_a_file_can_still_be_shortened():
    design = read_design("# Long\n\n" + "x" * 9000).design
    assert len(design.edited(introduction="x" * 8000).introduction) == 8000


def test_differences_cover_settings_text_blocks_and_feelings():
    design = changed(PIG, target=50).with_blocks("theme", ["absurd"]).with_blocks("timing", [])
    design = design.edited(
        title="Long Pig", house_rules="Oink.", credits="Us", feelings=["tense", "in charge"]
    )
    assert differences(PIG, design) == [
        "Target: 50 instead of 20",
        "Title: “Long Pig” instead of “Pig”",
        "Credits: edited",
        "House rules: added",
        "Theme: absurd instead of abstract",
        "Timing: removed take turns",
        "Feelings: in charge instead of daring",
    ]
    assert differences(design, design) == []


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Dogs & Pigs", "dogs-and-pigs.md"),
        ("../../etc/passwd", "etc-passwd.md"),
        ('C:\\a<b>|"?*', "c-a-b.md"),
        ("CON", "con-design.md"),
        ("...", "design.md"),
        ("Zoë 猪", "zoë-猪.md"),
        ("x" * 120, "x" * 50 + ".md"),
    ],
)
def test_a_file_name_is_safe_everywhere(title, name):
    assert file_name(Design(title), "md") == name


def test_toml_says_what_it_leaves_out():
    assert left_out_of_toml(bundled("five-rounds")) == []
    design = read_design(with_state(PIG_PAGE, HISTORY)).design.edited(house_rules="Oink.")
    assert len(left_out_of_toml(design)) == 5
