import json
from pathlib import Path

import pytest

from tests.design.builder import builder_opens
from tests.design.examples import DOGS_TEXT, HISTORY, PIG_PAGE, bundled, refusal, sample, with_state
from workbench.design import Source, read_design, write_design

OURS = write_design(bundled("pig", target=50), "md")
KEPT = "Earlier wording of the rules"
EARLIER_PAGES = Path(__file__).parents[1] / "fixtures" / "format-2" / "ready-made"


def about_numbers(opened):
    """PIG_PAGE is in words of its own, so its last notices say that they were kept."""
    assert opened.notices[-2].endswith("as notes: “A quick game for a rainy break.” “Bring spare dice.”")
    assert "How to play (original)" in opened.notices[-1]
    return opened.notices[:-2]


def test_a_number_from_prose_comes_with_its_sentence():
    opened = read_design(PIG_PAGE)
    assert set(opened.sources) == {
        Source("target", 30, "The first player to bank 30 points is the winner."),
        Source("bust_faces", (1,), "When you roll a 1, you bust."),
        Source("dice", 1, "Throw the die and add it to your turn score."),
    }
    assert about_numbers(opened) == ()


@pytest.mark.parametrize(
    ("typed", "target"),
    [
        ("50", 50),
        ("**50**", 50),
        ("fifty", 50),
        ("Twenty-five", 25),
        ("a hundred and ten", 110),
        ("\n50", 50),
        ("50pts or more", 50),
        ("a total of 50", 50),
        ("~~30~~ 50", 50),
        ("more than 50", 51),
        ("over fifty", 51),
    ],
)
def test_a_target_may_be_in_digits_or_words(typed, target):
    assert read_design(PIG_PAGE.replace("bank 30", f"bank {typed}")).design.settings.target == target


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        ("a 6", (6,)),
        ("6", (6,)),
        ("a six", (6,)),
        ("a 6 or a 1", (1, 6)),
        ("a 1, 2 or 3", (1, 2, 3)),
        ('a "6"', (6,)),
        ("a 1 & 6", (1, 6)),
        ("a 1/6", (1, 6)),
        ("a 6 during your turn", (6,)),
    ],
)
def test_bust_faces_may_be_one_or_several(typed, faces):
    assert read_design(PIG_PAGE.replace("roll a 1", f"roll {typed}")).design.settings.bust_faces == faces


@pytest.mark.parametrize("typed", ["0", "-5", "501", "1,000", "1 000", "2.5", "one thousand"])
def test_an_impossible_number_leaves_a_guessed_game_as_text_and_names_its_sentence(typed):
    opened = read_design(PIG_PAGE.replace("bank 30", f"bank {typed}"))
    (message,) = opened.notices
    assert opened.design.game is None
    assert "from 1 to 500" in message
    assert f"bank {typed} points" in message


@pytest.mark.parametrize(("old", "new", "target"), [("bank 30", "bank 60", 60), ("to 30 in", "to 60 in", 30)])
def test_the_numbered_rules_win_and_a_notice_names_both_sentences(old, new, target):
    opened = read_design(PIG_PAGE.replace(old, new))
    assert opened.design.settings.target == target
    (notice,) = about_numbers(opened)
    assert f"bank {target} points" in notice
    assert f"Played to {90 - target}" in notice


def test_a_number_that_no_sentence_gives_is_said_to_be_the_default():
    opened = read_design(PIG_PAGE.replace("30", "lots of"))
    assert opened.not_played == ("The first player to bank lots of points is the winner.",)
    assert about_numbers(opened)[1:] == ("We found no sentence that gives the target, so we used 20.",)


def test_a_step_that_a_student_added_becomes_a_house_rule():
    for page, after in ((PIG_PAGE, "is the winner."), (OURS, "wins at once.")):
        opened = read_design(page.replace(after, f"{after}\n9. **Oink.** Say it on every 6."))
        assert opened.design.house_rules == "Oink. Say it on every 6."
        assert "house rule" in opened.notices[0]
        assert "Say it on every 6." in opened.notices[0]


def test_dogs_and_pigs_takes_its_stones_from_prose_and_not_from_the_optional_rule():
    text = DOGS_TEXT.replace("2 white", "three white").replace("8 grey", "6 gray")
    settings = read_design(text).design.settings
    assert (settings.stones_needed, settings.grey_per_white, settings.capture_value) == (3, 6, 1)


def test_plain_text_is_kept_under_a_heading_that_says_what_it_is():
    design = read_design(DOGS_TEXT).design
    assert design.title == "Dogs & Pigs at our club"
    assert design.sections == {"The text this design came from": DOGS_TEXT.partition("\n")[2].strip()}


def test_pasted_rules_without_a_title_keep_their_first_line_and_get_the_games_name():
    design = read_design("First to 60 wins.\nBank your turn total. Roll a 2 on the die and you bust.").design
    assert (design.title, design.settings.target, design.settings.bust_faces) == ("Pig", 60, (2,))


@pytest.mark.parametrize(
    "rules",
    [
        "1. Draw a card and add it to your turn score, or bank. Roll a 1 on the die and you bust.",
        "1. Roll the die into your turn total, or bank. Roll past 21 and you bust. The first to 3 wins.",
        "1. Roll six dice for your turn score, then bank. If you roll a 1 you bust.",
        "1. Pig is our favourite, but this game is about singing.",
        "1. Roll the die into your turn total, or bank. If you roll 22 or more you bust.",
        "1. Roll the die into your turn total, or bank. You bust on 22. Closest to 21 wins.",
        "1. Roll two dice into your turn total, or bank. If you roll a 7 you bust. First to 100 wins.",
        "1. Roll 3 dice, and bank your turn score of gems. If you roll 3 skulls you bust. First to 13 wins.",
        "1. Choose how many dice to roll. If you roll a 1 you bust; otherwise bank the turn total.",
        "1. Roll the die and move your pawn. Bank your turn total at a camp. Roll a 1 and you bust.",
        "1. Turn over a card for your turn score, or bank. On a king take the die: roll a 1 and you bust.",
        "1. Dogs herd pigs round boulders. Capture a pig and lead it to your home square.",
    ],
)
def test_a_game_that_only_resembles_pig_is_not_played_as_pig(rules):
    page = f"# Pig\n\n## How to play\n\n{rules}\n\n## Its blocks\n\n- Core mechanic: push your luck"
    design = read_design(page).design
    assert design.game is None
    assert design.sections["How to play"] == rules


def test_blocks_alone_never_decide_the_game():
    assert read_design(json.dumps({"mechanics": bundled("pig").mechanics})).design.game is None


def test_a_name_in_two_groups_is_read_by_its_group():
    design = read_design(PIG_PAGE).design
    assert design.blocks("core-mechanic") == ("push-your-luck", "negotiation")
    assert design.blocks("kind-of-fun") == ("fun-negotiation",)


def test_the_saved_state_wins_over_the_list_of_blocks():
    opened = read_design(with_state(PIG_PAGE.replace("race to finish", "last standing"), HISTORY))
    assert opened.design.blocks("victory-condition") == ("race-to-finish",)
    assert "Victory condition" in opened.notices[0]


def test_stored_settings_win_over_edited_prose_which_is_offered():
    opened = read_design(OURS.replace("bank 50", "bank 75"))
    assert (opened.design.settings.target, opened.prose_settings.target) == (50, 75)
    (notice,) = opened.notices
    assert "75" in notice
    assert "50" in notice


def test_unplayable_prose_is_not_offered():
    opened = read_design(OURS.replace("bank 50", "bank 750"))
    assert (opened.design.settings.target, opened.prose_settings) == (50, None)


def test_a_number_in_the_designers_own_words_is_no_disagreement():
    design = bundled("pig", target=50).edited(introduction="Most people play to 100.")
    opened = read_design(write_design(design, "md").replace("# Pig", "# Piglet", 1))
    assert (opened.notices, opened.prose_settings) == ((), None)


def test_text_edited_by_hand_in_our_page_is_taken():
    page = OURS.replace("# Pig", "# Piglet", 1).replace("as you dare", "as you like", 1)
    design = read_design(page.replace("5 min", "9 min", 1) + "\n## Diary\n\nIt went well.\n").design
    assert (design.title, design.facts["Time"]) == ("Piglet", "9 min")
    assert "as you like" in design.introduction
    assert design.sections["Diary"] == "It went well."


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (
            "wins at once",
            "wins a bun",
            "Win. The first player to bank 50 points or more in total wins a bun.",
        ),
        ("- paper and", "- a hat\n- paper and", "a hat"),
        ("\nPig is a folk", "\nNo talking.\n\nPig is a folk", "No talking."),
        ("- Players: 2 players", "- Players: 30 children", "Players: 30 children"),
    ],
)
def test_reworded_rules_are_kept_with_a_notice_and_saved(old, new, kept):
    opened = read_design(OURS.replace(old, new))
    assert (opened.design.sections[KEPT], opened.design.settings.target) == (f"- {kept}", 50)
    assert kept in opened.notices[-1]
    again = read_design(write_design(opened.design, "md"))
    assert (again.design, again.notices) == (opened.design, ())
    alone = read_design(OURS.replace(old, new), skip_saved_state=True)
    assert alone.design.settings.target == 50
    assert kept.removeprefix("Win. ").removeprefix("Players: ") in write_design(alone.design, "md")
    assert "(original)" in alone.notices[-1]


def test_an_exact_target_is_read_and_its_step_is_kept_because_the_game_lets_a_player_go_past():
    opened = read_design(OURS.replace("bank 50", "bank exactly 60"), skip_saved_state=True)
    assert opened.design.settings.target == 60
    assert "exactly 60" in opened.design.house_rules
    assert "exactly 60" in opened.notices[1]


def test_the_pig_sample_is_asked_about_once_more_than_its_numbers_have_changed():
    text = sample("pig-boardgamebuilder.md")
    numbers = text.replace("20", "50").replace("roll a 1", "roll a 6")
    assert not read_design(numbers).is_guess
    reworded = read_design(numbers.replace("starts at 0", "starts at 5"))
    assert reworded.is_guess
    assert "starts at 5" in reworded.not_played[0]


@pytest.mark.parametrize("step", ["On a 6, draw a card.", "If you roll a 6 you cannot bust."])
def test_an_added_step_changes_neither_the_game_nor_its_settings(step):
    opened = read_design(PIG_PAGE.replace("is the winner.", f"is the winner.\n5. {step}"))
    assert (opened.design.settings, opened.design.house_rules) == (bundled("pig", target=30).settings, step)
    assert not any("disagrees" in notice for notice in opened.notices)


def test_a_renamed_step_that_gives_a_setting_is_not_called_a_house_rule():
    design = read_design(PIG_PAGE.replace("**Goal.**", "**Victory.**")).design
    assert (design.settings.target, design.house_rules) == (30, "")


def test_plain_rules_get_a_calm_title_and_their_makers_credit():
    design = read_design(DOGS_TEXT.replace("at our club", "RULES – club edition")).design
    assert (design.title, design.credits) == ("Dogs & Pigs – club edition", "Bombard Games")


def test_a_heading_added_below_plain_rules_is_a_section_and_not_the_title():
    design = read_design(f"{DOGS_TEXT}\n# Ideas\n\nMore mud.").design
    assert (design.title, design.game.id) == ("Dogs & Pigs at our club", "dogs-and-pigs")
    assert design.sections["Ideas"] == "More mud."


@pytest.mark.parametrize(
    ("old", "new", "setting", "value"),
    [
        ("2 white stones", "a white stone", "stones_needed", 1),
        ("acquiring 2", "having 3", "stones_needed", 3),
        ("worth 1 grey stone", "worth no stones", "capture_value", 0),
    ],
)
def test_stones_may_be_counted_in_other_words(old, new, setting, value):
    assert getattr(read_design(DOGS_TEXT.replace(old, new)).design.settings, setting) == value


def test_the_pig_sample_is_pig_to_20():
    text = sample("pig-boardgamebuilder.md")
    opened = read_design(text)
    assert opened.design.settings == bundled("pig").settings
    assert opened.design.mechanics == builder_opens(text)["mechanics"]
    assert not opened.is_guess
    assert not any("as notes" in notice for notice in opened.notices)
    first, three = opened.not_played
    assert ("youngest" in first, three) == (True, "Play three games.")


def test_the_pig_sample_is_saved_with_all_that_it_says_and_no_year_of_ours():
    opened = read_design(sample("pig-boardgamebuilder.md").replace("1945", "1950"))
    prose = write_design(opened.design, "md").partition("## Saved state")[0]
    for fact in (
        "2–4 players",
        "Play three games",
        "the youngest goes first",
        "Played to 20 rather than 100",
    ):
        assert fact in prose
    assert "1945" not in prose


def test_an_impossible_number_in_a_published_text_is_refused_with_its_sentence():
    message = str(refusal(sample("pig-boardgamebuilder.md").replace("bank 20", "bank 900")))
    assert "from 1 to 500" in message
    assert "bank 900 points" in message


def test_a_page_that_an_earlier_version_wrote_has_no_rules_of_its_own():
    opened = read_design(
        OURS.replace("folk dice game.", "folk dice game. John Scarne described it in print in 1945.")
    )
    assert (opened.design, opened.notices) == (bundled("pig", target=50), ())


@pytest.mark.parametrize("page", sorted(EARLIER_PAGES.glob("*.md")), ids=lambda page: page.stem)
def test_rules_that_we_have_reworded_since_are_not_taken_for_the_designers(page):
    opened = read_design(page.read_bytes())
    assert opened.notices == ()
    assert KEPT not in opened.design.sections


def test_a_designers_own_edit_to_a_line_in_earlier_words_is_still_kept():
    page = (EARLIER_PAGES / "ur.md").read_text(encoding="utf-8")
    assert read_design(page.replace("4 coins to toss", "4 shells to toss")).design.sections[KEPT] == (
        "- 4 shells to toss"
    )


def test_the_pig_sample_follows_edited_numbers():
    text = sample("pig-boardgamebuilder.md").replace("20 points", "50 points").replace("roll a 1", "roll a 6")
    assert read_design(text).design.settings == bundled("pig", target=50, bust_faces=6).settings


def test_the_dogs_and_pigs_sample_has_the_default_settings_and_blocks():
    opened = read_design(sample("dogs-and-pigs-rules.txt"))
    assert opened.design.settings == bundled("dogs-and-pigs").settings
    assert opened.design.mechanics == bundled("dogs-and-pigs").mechanics
    assert (opened.is_guess, opened.not_played) == (False, ())
    notice = opened.notices[-1]
    assert "Stakes are off" in notice
    assert "our reconstruction" in notice


def test_the_dogs_and_pigs_sample_follows_edited_numbers():
    text = sample("dogs-and-pigs-rules.txt").replace("2 white", "3 white").replace("worth 1", "worth 4")
    expected = bundled("dogs-and-pigs", stones_needed=3, capture_value=4)
    opened = read_design(text)
    assert (opened.design.settings, opened.is_guess) == (expected.settings, False)


def test_another_rule_changed_in_the_dogs_and_pigs_sample_is_quoted_and_asked_about():
    opened = read_design(sample("dogs-and-pigs-rules.txt").replace("movement of 5", "movement of 7"))
    assert opened.is_guess
    assert "movement of 7" in opened.not_played[0]


@pytest.mark.parametrize(
    ("name", "core", "feelings", "kept"),
    [
        ("no-saved-state.md", ("push-your-luck",), (), "How to play"),
        ("saved-game-layout.md", ("push-your-luck", "set-collection"), ("tense", "in charge"), "Feedback"),
    ],
)
def test_the_other_samples_open_with_their_blocks_and_no_game(name, core, feelings, kept):
    design = read_design(sample(name)).design
    assert (design.game, design.blocks("core-mechanic"), design.feelings) == (None, core, feelings)
    assert kept in design.sections


@pytest.mark.parametrize("faces", ["an even number", "a 5 or higher", "a 1, a 2 or less", "two 1s"])
def test_a_bust_rule_that_cannot_be_read_gives_no_game_and_says_why(faces):
    opened = read_design(PIG_PAGE.replace("When you roll a 1", f"When you roll {faces}"))
    assert opened.design.game is None
    assert "like Pig, but we kept it as text. We could not read the bust faces" in opened.notices[-1]


def test_a_feeling_in_the_designers_own_words_is_kept_as_a_note():
    page = write_design(bundled("pig").edited(feelings=("tense",)), "md")
    design = read_design(page.replace("- tense", "- tense\n- curious, like a cat")).design
    assert design.feelings == ("tense",)
    assert "curious, like a cat" in write_design(design, "md")
