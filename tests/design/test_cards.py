from random import Random

import pytest

from tests.design.builder import through_builder
from tests.games.random_cards import random_cards
from workbench.design import (
    FORMS,
    Design,
    DesignFileError,
    bundled_designs,
    matching_rules,
    parse_assignments,
    read_design,
    restore_design,
    write_design,
)
from workbench.games import GAMES
from workbench.ui.designer.paper.rule_sheet import rule_sheet

PIG = bundled_designs()["pig"]
NAMES = ["", "**<b>x</b>** [a](b)", "```json", 'He said "go",', "Target: 99 points. Bust on 6", "猪 \\ # 🎲"]
SHIELD = {"when": "bust", "then": "save", "may": True, "uses": 1}
EXACT = {"when": "roll", "if": "total > target", "then": "bust"}
each_game = pytest.mark.parametrize("game", ["pig", "dogs-and-pigs"])


def with_cards(design, *cards):
    return design.with_settings(design.settings.changed({"cards": cards}))


def random_designs(game):
    kind = GAMES[game].settings
    for seed in range(12):
        random = Random(seed)
        cards = [
            card | {"name": random.choice(NAMES), "off": random.random() < 0.1}
            for card in random_cards(kind.vocabulary, random)
        ]
        yield Design.of(kind.parse({"cards": cards, "start_coins": seed % 3}))


@each_game
def test_cards_survive_every_form_and_the_builder(game):
    for design in random_designs(game):
        texts = [write_design(design, form) for form in FORMS]
        assert texts[2].count("[[settings.cards]]\n") == len(design.settings.cards)
        for text in (*texts, through_builder(texts[0])):
            opened = read_design(text)
            assert (opened.design, opened.notices) == (design, ())


@each_game
def test_a_step_added_to_the_page_is_the_only_house_rule(game):
    for design in random_designs(game):
        opened = read_design(write_design(design, "md").replace("\n2. **", "\n2. Sing a song.\n2. **", 1))
        assert (opened.design.settings, opened.design.house_rules) == (design.settings, "Sing a song.")
        assert (opened.design.sections, opened.prose_settings) == ({}, None)


@each_game
def test_without_the_saved_state_cards_are_never_taken_for_other_settings(game):
    for design in random_designs(game):
        opened = read_design(write_design(design, "md"), skip_saved_state=True)
        assert opened.design.settings.without(["start_coins"]) == GAMES[game].settings.parse({})
        assert opened.design.house_rules or not design.settings.cards_in_play


def test_only_cards_or_coins_need_format_2():
    coins = PIG.with_settings(PIG.settings.changed({"start_coins": 1}))
    designs = (PIG, coins, with_cards(PIG, SHIELD), with_cards(with_cards(PIG, SHIELD)))
    assert [design.file_format for design in designs] == [1, 2, 2, 1]
    assert write_design(designs[-1], "json") == write_design(PIG, "json")


def test_cards_can_be_set_on_the_command_line():
    changes = parse_assignments(['cards=[{when="bust", then="save", may=true, uses=1}]'])
    assert PIG.settings.changed(changes) == with_cards(PIG, SHIELD).settings


@pytest.mark.parametrize("line", ["uses 1", "may", 'if: "roll"'])
def test_a_mistyped_last_line_of_a_card_is_not_taken_for_a_signature(line):
    with pytest.raises(DesignFileError, match="broken"):
        read_design(f'game = "pig"\n[[settings.cards]]\nwhen = "bust"\nthen = "save"\n{line}\n')


def test_a_name_stays_text_on_the_page_and_the_sheet():
    design = with_cards(PIG, SHIELD | {"name": "<b>*x*</b>"})
    assert r"**Card 1: “\<b\>\*x\*\</b\>”.**" in write_design(design, "md")
    assert "&lt;b&gt;*x*&lt;/b&gt;" in rule_sheet(design)
    assert "Card 1 uses" in rule_sheet(design)


@pytest.mark.parametrize(
    ("card", "blocks"),
    [
        (SHIELD, ["one-use-powers"]),
        (SHIELD | {"off": True}, []),
        (EXACT, ["finish-on-exact-number"]),
        ({"when": "bank", "if": "lead <= -20", "then": "turn_total += 5"}, ["catch-up-help"]),
        ({"when": "bank", "if": "lead <= -20", "then": "turn_total -= 5"}, []),
        ({"when": "bust", "then": ["coins -= 1", "save"], "may": True}, ["spend-to-use"]),
        ({"when": "bank", "then": "again"}, ["extra-turn"]),
        ({"when": "bank", "then": "rival_misses += 1"}, ["direct-confrontation"]),
        ({"when": "bust", "then": "rival_score += turn_total"}, []),
    ],
)
def test_blocks_come_and_go_with_a_card(card, blocks):
    design = restore_design(write_design(with_cards(PIG, card), "json"))
    assert [
        block
        for group in design.mechanics
        for block in design.blocks(group)
        if block not in PIG.blocks(group)
    ] == blocks
    assert with_cards(design) == PIG


def test_cards_never_overrule_the_designers_picks():
    picked = PIG.with_blocks("core-mechanic", ["one-use-powers"]).with_blocks(
        "victory-condition", ["one-loser"]
    )
    played = with_cards(picked, SHIELD, EXACT)
    assert played.mechanics == with_cards(played).mechanics == picked.mechanics
    removed = with_cards(PIG, SHIELD).with_blocks("core-mechanic", ["bidding"])
    reopened = restore_design(write_design(with_cards(removed, SHIELD, SHIELD), "json"))
    assert reopened.blocks("core-mechanic") == ("bidding",)


@each_game
def test_each_playable_block_has_rules_that_match_it(game):
    bare = {"pig": {}, "dogs-and-pigs": {"extra_roll": False, "boulders": [], "safe_squares": []}}[game]
    design = Design(settings=GAMES[game].settings.parse(bare))
    assert matching_rules(design) == matching_rules(bundled_designs()[game]) == []
    for rule in design.game.blocks.playable:
        picked = design.with_blocks(rule.group, [rule.block])
        (match,) = matching_rules(picked)
        matched = picked.with_settings(match.settings)
        assert (matching_rules(matched), rule.block in matched.blocks(rule.group)) == ([], True)


def test_no_match_is_offered_that_would_be_refused():
    full = with_cards(PIG, *[EXACT] * 12)
    assert matching_rules(full.with_blocks("timing", ["extra-turn"])) == []
