"""Every sentence of a text's rules is either played, or quoted as not played and kept."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.design.builder import through_builder
from tests.design.examples import DOGS_TEXT, PIG_PAGE, bundled, sample, seeded, with_state
from workbench.design import Design, bundled_designs, read_design, tried_with, with_game, write_design

TURN = "Roll a die and add it to your turn total, then bank it or roll again."
BUST = "If you roll a 1, you bust and lose the turn total."
WIN = "The first player to reach 100 points wins."
PIG = f"# Pig\n\n{TURN} {BUST} {WIN}"


@pytest.mark.parametrize(
    ("name", "settings", "not_played"),
    [
        ("hold-wording", {"target": 100}, 0),
        ("two-dice", {"target": 100, "dice": 2, "wipe_out": True}, 0),
        ("target-sentence", {"target": 50}, 0),
        ("pair-of-dice", {"target": 100, "dice": 2}, 0),
        ("wipe-out", {"target": 100, "dice": 2, "wipe_out": True}, 0),
        ("equal-turns", {"target": 50, "ending": "equal-turns"}, 0),
        ("fixed-rounds", {"ending": "rounds", "rounds": 8}, 0),
        ("big-pig", {"target": 100, "dice": 2}, 1),
    ],
)
def test_kinds_of_pig_are_guessed_with_their_settings(name, settings, not_played):
    opened = read_design(sample(f"rule-texts/{name}.md"))
    assert opened.design.settings == bundled("pig", **settings).settings
    assert (opened.is_guess, len(opened.not_played)) == (True, not_played)


@pytest.mark.parametrize("name", ["heist", "bank"])
def test_other_games_stay_whole(name):
    text = sample(f"rule-texts/{name}.md")
    design = read_design(text).design
    assert design.game is None
    assert design.sections["How to play"] == text.split("## How to play")[1].split("##")[0].strip()


@pytest.mark.parametrize(
    "rule",
    [
        "No talking.",
        "The lowest score wins.",
        "The highest roll goes first.",
        "You must roll at least twice.",
        "You may not bank on your first roll.",
        "If you roll a 6 you win.",
        "If you roll a 6, roll again.",
        "If you roll a 6 you lose 5 points.",
        "If you roll a 6 your turn ends.",
        "If you roll a 6, roll 2 dice next time.",
        "If you roll a 1 you keep your turn total.",
        "If you roll a 1 your score goes back to 0.",
        "If you roll a 1 you lose all your points.",
        "If you bank, you lose 2 points.",
        "If you bust, each player loses 5 points.",
        "Two 1s wipe out your banked score.",
        "Add your turn total to the next player's score.",
        "Everyone starts with 10 points.",
        "Then everyone else gets one more turn.",
        "Play 3 rounds.",
        "Play three games.",
        "For a shorter game, play to 50.",
        "Variation: roll two dice.",
    ],
)
def test_a_rule_that_we_do_not_play_is_quoted_and_kept_and_changes_nothing(rule):
    opened = read_design(f"{PIG} {rule}")
    assert opened.design.settings == bundled("pig", target=100).settings
    assert (opened.not_played, opened.design.house_rules) == ((rule,), rule)
    assert opened.notices[0] == f"Not played, but kept as a house rule: “{rule}”"


@pytest.mark.parametrize(
    ("old", "new", "settings"),
    [
        (BUST, "Throw a six and you lose those points.", {"bust_faces": [6]}),
        (BUST, "If you roll a one, your turn is over. You score nothing that turn.", {}),
        (BUST, "You lose your turn total if you roll a one or a two.", {"bust_faces": [1, 2]}),
        (BUST, f"{BUST} You also lose 5 points.", {"bust_penalty": 5}),
        (BUST, f"{BUST} If you roll 2-6, keep going.", {}),
        ("bank it or roll again", "stop and keep it, or throw again", {}),
        ("a die", "two six-sided dice", {"dice": 2}),
        ("a die", "an eight-sided die", {"faces": [*range(1, 9)]}),
        (WIN, f"{WIN} A game for three players.", {"players": 3}),
    ],
)
def test_pig_is_understood_in_ordinary_words(old, new, settings):
    opened = read_design(PIG.replace(old, new))
    assert (opened.design.settings, opened.not_played) == (
        bundled("pig", target=100, **settings).settings,
        (),
    )


@pytest.mark.parametrize("heading", ["## Variations", "Variations"])
def test_variations_are_kept_but_never_give_a_setting(heading):
    opened = read_design(f"# Pig\n\n{TURN} {BUST}\n\n{heading}\n\nFirst to 200 wins.")
    assert (opened.design.settings.target, opened.not_played) == (20, ("First to 200 wins.",))


def test_rules_under_other_headings_count_too():
    page = f"# Pig\n\n## How to play\n\n{TURN} {BUST}\n\n## Winning\n\n{WIN} The loser sings."
    opened = read_design(page)
    assert (opened.design.settings.target, opened.not_played) == (100, ("The loser sings.",))


@pytest.mark.parametrize(
    "page",
    [
        f"# Pig\n\n## How to play\n\n{TURN} {BUST}\n\n## Sixes\n\nA six counts twice.",
        f"# Pig\n\nA six counts twice.\n\n## How to play\n\n{TURN} {BUST}",
        f"Pig\nTime: 5 min\nA six counts twice.\n\n{TURN} {BUST}",
    ],
)
def test_a_rule_is_found_wherever_it_stands(page):
    assert read_design(page).not_played == ("A six counts twice.",)


def test_dogs_and_pigs_in_other_words_is_a_guess_whose_other_rules_are_quoted():
    opened = read_design(f"{DOGS_TEXT}\nPigs may move backwards.")
    assert (opened.is_guess, opened.not_played[-1]) == (True, "Pigs may move backwards.")


WORDS = (
    f"{TURN} {BUST} {WIN} 0 2 7 1s 2-6 6-2 1.5 -3 d0 d999 both dice double rounds players over {'9' * 5000}"
)


@seeded(300)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join))
def test_no_added_words_get_a_guessed_game_refused(words):
    design = read_design(f"# Pig\n\n{words}. {TURN} {BUST}").design
    assert words in (design.as_text or design).introduction


def test_very_long_rules_stay_text_and_say_why():
    opened = read_design(PIG + " Oink." * 4000)
    assert opened.design.game is None
    assert "20,000 characters" in opened.notices[0]


@pytest.mark.parametrize("carry", [str, through_builder])
def test_the_untouched_text_outlasts_edits_and_saving(carry):
    design = read_design(f"{PIG} No talking.").design
    design = design.with_settings(design.settings.changed({"target": 7})).edited(
        title="Mine", house_rules="", sections=dict.fromkeys(design.sections, "Gone.")
    )
    text = read_design(carry(write_design(design, "md"))).design.as_text
    assert text == Design("Pig", introduction=f"{TURN} {BUST} {WIN} No talking.")
    assert read_design(write_design(text, "md")).design == text
    assert with_game(text).design.settings.target == 100


@pytest.mark.parametrize("name", ["keep some dice and roll the rest", "keep some dice, roll the rest"])
def test_a_block_is_found_by_its_name_and_by_the_one_that_we_used_to_write(name):
    opened = read_design(f"# Ours\n\n## Its blocks\n\n- Core mechanic: {name}; drafting, bidding")
    assert opened.design.blocks("core-mechanic") == ("keep-and-reroll", "drafting", "bidding")
    assert opened.notices == ()
    assert "keep some dice and roll the rest" in write_design(opened.design, "md")


MISFILED = {"victory-condition": ["take-turns", "most-points"], "core-mechanic": ["absurd", "juggling"]}
LISTED = "## Its blocks\n- Victory condition: take turns; most points\n- Core mechanic: absurd; juggling"


@pytest.mark.parametrize(
    "content", [LISTED, json.dumps({"mechanics": MISFILED}), with_state("# Ours\n", {"mechanics": MISFILED})]
)
def test_a_misfiled_block_moves_to_its_group_and_an_unknown_one_is_named(content):
    opened = read_design(content)
    assert opened.design.mechanics == {
        "victory-condition": "most-points",
        "core-mechanic": ["juggling"],
        "timing": ["take-turns"],
        "theme": "absurd",
    }
    assert [("moved" in notice, "juggling" in notice) for notice in opened.notices] == [
        *[(True, False)] * 2,
        (False, True),
    ]


def test_a_misfiled_block_never_pushes_out_a_groups_own():
    opened = read_design(PIG_PAGE.replace("push your luck;", "most points;"))
    assert opened.design.blocks("victory-condition") == ("race-to-finish",)
    assert "left this one out" in opened.notices[0]


def test_every_bundled_design_has_a_kind_of_fun():
    assert all(design.blocks("kind-of-fun") for design in bundled_designs().values())


STEPS = f"## How to play\n\n1. {TURN}\n2. {BUST}\n3. {WIN}\n"


@pytest.mark.parametrize(
    "page",
    [
        f"{STEPS}\n## Important note\n\n{{}}",
        f"{STEPS}\n## Notes\n\n{{}}",
        f"{{}}\n\n{STEPS}",
        f"{STEPS}4. {{}}",
    ],
)
@pytest.mark.parametrize(
    "rule",
    [
        "A 6 wipes out your score.",
        "Sixes count as zero.",
        "The youngest goes first.",
        "Is it a 6? Your turn ends.",
        "What if you roll a 6? Your turn ends.",
    ],
)
def test_a_rule_is_quoted_and_kept_wherever_it_stands(page, rule):
    opened = read_design(f"# Pig\n\n{page.format(rule)}")
    assert (opened.not_played, opened.design.house_rules) == ((rule,), rule)
    assert opened.design.settings == bundled("pig", target=100).settings


def test_a_note_that_does_not_look_like_a_rule_is_still_quoted():
    opened = read_design(f"# Pig\n\n{STEPS}\n## Notes\n\nNo talking.")
    assert "Not played, but kept as notes: “No talking.”" in opened.notices
    assert (opened.design.house_rules, opened.design.sections["Notes"]) == ("", "No talking.")


@pytest.mark.parametrize("heading", ["## How to play\n\n", ""])
def test_trying_a_text_with_a_game_says_where_its_rules_went_and_can_be_taken_back(heading):
    text = read_design(f"# Tag\n\n{heading}Run and hide.").design
    opened = tried_with(text, bundled("pig").game)
    ((kept, rules),) = opened.design.sections.items()
    assert (rules, opened.design.settings) == ("Run and hide.", bundled("pig").settings)
    assert "not played" in opened.notices[0]
    assert kept in opened.notices[1]
    assert read_design(write_design(opened.design, "md")).design.as_text == text


@pytest.mark.parametrize("order", ["Player 1 goes first, and Player 2 goes next.", "First, player 3 rolls."])
def test_a_players_number_is_no_target(order):
    assert read_design(f"# Pig\n\n{order} {TURN} {BUST} {WIN}").design.settings.target == 100
