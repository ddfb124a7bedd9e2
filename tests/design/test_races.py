"""The bundled races: their known values, their files, and the words for what changed in them."""

import re
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from workbench.design import (
    Design,
    DesignFileError,
    bundled_designs,
    differences,
    matching_rules,
    read_design,
    write_design,
)
from workbench.design.offers import games_to_offer, tried_as, version_named_by
from workbench.games.race import TRACK_RACE

RACES = {name: design for name, design in bundled_designs().items() if design.game is TRACK_RACE}


def changed(name, **changes):
    return RACES[name].with_settings(RACES[name].settings.changed(changes))


@pytest.mark.parametrize(
    ("name", "wins", "draws"),
    [("snakes-and-ladders", 0.5079116, 0), ("goose", 0.4349836, 0.1606811), ("quick-ur", 0.5185729, 0)],
)
def test_the_bundled_files_give_the_known_chances(name, wins, draws):
    verdict = TRACK_RACE.engine.solver.solve(RACES[name].settings).verdict
    assert (verdict.wins[0], 1 - sum(verdict.wins)) == pytest.approx((wins, draws), abs=1e-7)


def test_our_snakes_and_ladders_is_the_board_that_takes_the_published_number_of_turns():
    jumps, moves = dict(RACES["snakes-and-ladders"].settings.jumps), np.zeros((101, 101))
    for square in range(100):
        for aim in range(square + 1, square + 7):
            moves[square, jumps.get(aim, aim) if aim <= 100 else square] += 1 / 6
    turns = np.linalg.solve(np.eye(100) - moves[:100, :100], np.ones(100))
    assert turns[0] == pytest.approx(39.2251223, abs=1e-7)


@pytest.mark.parametrize("form", ["md", "json", "toml"])
@pytest.mark.parametrize("name", RACES)
def test_a_race_survives_each_form_as_format_2(name, form):
    text = write_design(RACES[name], form)
    opened = read_design(text)
    assert (opened.design, opened.notices) == (RACES[name], ())
    assert "format = 2" in text or '"format":2' in text.replace(" ", "")


def test_a_number_edited_in_the_printed_rules_is_not_dropped_in_silence():
    text = write_design(RACES["race"], "md").replace("square 30 is the goal", "square 20 is the goal")
    opened = read_design(text)
    assert opened.design.settings.length == 30
    assert opened.notices


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("routes = [[1,2,3,4,5]]", r"\(routes\) has 1 route for 2 players"),
        ("routes = [[1,2,3,4,5],[1,2,3,5]]", r"Route 2 \(routes\) has 4 squares, but the length is 5"),
        ("routes = [[1,2,3,4,5],[1,2,2,4,5]]", r"Route 2 \(routes\) passes square 2 more"),
        ("routes = [[1,2,3,4,5],[5,4,3,2,1]]", r"Route 1 \(routes\) ends on square 5"),
        ("jumps = [[2,9]]", r"\(jumps\) must be on the board, and it has no square 9"),
        ("jumps = [[2,4],[2,1]]", r"\(jumps\) can leave square 2"),
        ("jumps = [[2,2]]", r"\(jumps\) from square 2 must lead"),
        ("jumps = [2,4]", "Jump 1 must be a pair"),
        ("start_steps = [[1]]", r"\(start_steps\) must have 2 lists of 1 step"),
        ("start_steps = [[1],[5]]", r"\(start_steps\) must come before the goal, at 5, so not 5"),
        ("start_steps = [[3],[3]]", r"\(start_steps\) put two tokens on square 3"),
    ],
)
def test_what_does_not_fit_the_board_is_refused_by_name(lines, cause):
    with pytest.raises(DesignFileError, match=cause):
        read_design(f'game = "race"\n[settings]\nlength = 5\n{lines}\n')


UP, DOWN = [*range(1, 31)], [*range(29, 0, -1), 30]


@pytest.mark.parametrize(
    ("name", "changes", "lines"),
    [
        ("race", {"jumps": [[20, 3], [4, 14]]}, ["Snake added: 20 to 3", "Ladder added: 4 to 14"]),
        ("goose", {"jumps": [[6, 15]]}, ["Ladder: 6 to 15 instead of 6 to 12", "Snake removed: 42 to 30"]),
        ("senet", {"jumps": [[27, 30]]}, ["Ladder added: 27 to 30", "Snake removed: 27 to 15"]),
        ("ur", {"jumps": [[17, 6]]}, ["Ladder added: 17 to 6"]),
        (
            "race",
            {"routes": [UP, DOWN], "jumps": [[4, 14]]},
            ["Routes: opposite ways instead of the same for everyone", "Jump added: 4 to 14"],
        ),
        (
            "ur",
            {"routes": [], "cards": []},
            ["Routes: the same for everyone instead of lanes that join"],
        ),
        (
            "race",
            {"start_steps": [[0], [3]]},
            ["Starting steps: Player 1 at the start; Player 2 on 3 instead of all at the start"],
        ),
    ],
)
def test_changes_to_the_board_are_told_plainly(name, changes, lines):
    assert differences(RACES[name], changed(name, **changes))[: len(lines)] == lines


@pytest.mark.parametrize(
    ("changes", "group", "block"),
    [
        ({"jumps": [[4, 14]]}, "core-mechanic", "special-squares"),
        ({"meeting": "send-back"}, "core-mechanic", "landing-sends-back"),
        ({"meeting": "swap"}, "player-interaction", "direct-confrontation"),
        ({"meeting": "block"}, "player-interaction", "indirect-via-board"),
        ({"players": 1}, "player-interaction", "playing-alone"),
        ({"finish": "bounce"}, "victory-condition", "finish-on-exact-number"),
        ({"ending": "coins", "finish": "exact"}, "victory-condition", "most-points"),
        ({"tokens": 3}, "chance-skill", "chance-with-mitigation"),
    ],
)
def test_a_block_comes_and_goes_with_its_rule(changes, group, block):
    blank, design = RACES["race"], changed("race", **changes)
    assert block in design.blocks(group)
    assert design.with_settings(blank.settings) == blank


@pytest.mark.parametrize("name", ["race", "senet", "ur"])
def test_the_rules_can_be_made_to_match_any_block_that_a_race_can_play(name):
    design = RACES[name]
    for rule in TRACK_RACE.blocks.playable:
        if not rule.is_played(design.settings):
            assert name != "race" or [*matching_rules(design.with_blocks(rule.group, [rule.block]))]
            for match in matching_rules(design.with_blocks(rule.group, [rule.block])):
                assert match.block != rule.block or rule.is_played(match.settings)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Snakes & Ladders — a game of luck", "snakes-and-ladders"),
        ("Class 7's chutes and ladders", "snakes-and-ladders"),
        ("THE GAME OF THE GOOSE", "goose"),
        ("Royal Game of Ur (Finkel)", "ur"),
        ("Quick Ur", "quick-ur"),
        ("Senet: the game of passing", "senet"),
        ("Duck, Duck, Goose", None),
        ("Our grand tour", None),
        ("Race", None),
        ("The game", None),
    ],
)
def test_a_title_names_a_bundled_game_or_none(title, name):
    assert version_named_by(Design(title)) == RACES.get(name)


GOOSE_PAGE = """# Goose — a race in a spiral

## How to play

1. **Go.** Throw two dice and walk that far. Pay a bean at the bridge.

## Its blocks

- Core mechanic: roll and move
- Victory condition: race to finish
- Theme: historical
"""


def test_a_race_in_someone_elses_words_is_offered_ours_and_keeps_its_text_and_blocks():
    text = read_design(GOOSE_PAGE).design
    assert games_to_offer(text)[0] is TRACK_RACE
    assert games_to_offer(Design())[0] is not TRACK_RACE
    design, notices, *_ = tried_as(text, version_named_by(text))
    assert (design.settings, design.look) == (RACES["goose"].settings, RACES["goose"].look)
    assert (design.title, design.mechanics, design.as_text) == (text.title, text.mechanics, text)
    assert "Pay a bean at the bridge." in write_design(design, "md")
    assert "may differ" in notices[0]


def test_the_example_in_the_manual_has_the_chance_that_it_says():
    manual = (Path(__file__).parents[2] / "docs/race.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    solved = TRACK_RACE.engine.solver.solve(read_design(example).design.settings).verdict.wins[0]

    mover_wins = np.zeros((20, 20))  # Worked out a second time, by the mover's square and the other's.
    for _, own, other in product(range(100), range(20), range(20)):
        ends = [{3: 11, 17: 6}.get(end, end) for end in 20 - abs(20 - own - np.arange(1, 7))]
        after = [1 if end == 20 else 1 - mover_wins[other * (other != end), end] for end in ends]
        mover_wins[own, other] = sum(after) / 6
    assert solved == pytest.approx(mover_wins[0, 0], abs=1e-7)
    assert f"the first player wins about {100 * solved:.0f} games in 100: a chance of {solved:.4f}" in manual
