"""What the lab says about track races."""

import json
import random
import re

import pytest

from tests.games.playing import simulated
from workbench import finish, open_design, report, simulate
from workbench.analysis.board_parts import part_lines, parts_of, without_parts
from workbench.analysis.effects import effects_of
from workbench.analysis.evidence import examine
from workbench.analysis.findings import findings_of
from workbench.analysis.remedies import with_remedy
from workbench.analysis.sweep import axis, sweep
from workbench.games import game_of
from workbench.games.cards.codes import WON_BY_CARD
from workbench.games.race.reach import reach_of
from workbench.games.race.settings import RaceSettings
from workbench.games.settings import SettingsError

TRAP = {"when": "land", "squares": [12], "then": "hold"}
TREASURE = {"when": "land", "squares": [17], "then": "coins += 1"}


def race(**values):
    return RaceSettings.parse(values)


def bundled(name):
    return open_design(name).design.settings


def findings(settings, games=1000):
    return {found.id: found for found in findings_of(finish(examine(settings, games=games)))}


def mended(settings, finding, games=10_000):
    evidence = finish(examine(settings, games=games))
    return finish(with_remedy(evidence, next(one for one in findings_of(evidence) if one.id == finding)))


@pytest.mark.parametrize(
    ("name", "measure", "value"),
    [
        ("snakes-and-ladders", "seat_1", 0.5079116),
        ("goose", "draws", 0.1606811),
        ("goose", "seat_1", 0.4349836 / (1 - 0.1606811)),
        ("quick-ur", "seat_1", 0.5185729),
    ],
)
def test_the_classics_have_exact_figures_unasked(name, measure, value):
    figure = finish(simulate(bundled(name), games=10)).best_figures[measure]
    assert figure.exact
    assert figure.estimate.value == pytest.approx(value, abs=1e-6)


@pytest.mark.parametrize(("name", "players"), [("snakes-and-ladders", 2), ("race", 1), ("race", 2)])
def test_a_game_of_pure_luck_is_offered_a_change_that_adds_a_real_choice(name, players):
    found = mended(bundled(name).changed({"players": players}), "no-real-choice", 1000)
    assert "nothing to decide" in found.text
    after = finish(examine(found.remedy.settings, games=300))
    assert not {"no-real-choice", "card-always-used", "card-never-used"} & {f.id for f in findings_of(after)}
    card = after.simulation.cards[-1]
    assert 0.05 < card.acts / card.offers < 0.95


def test_snakes_and_ladders_has_no_other_flaw():
    assert set(findings(bundled("snakes-and-ladders"))) == {"no-real-choice"}


def test_goose_has_draws_and_a_first_roll_that_wins():
    found = {one.id: one for one in finish(report(bundled("goose"))).findings}
    assert found["often-drawn"].text.startswith("16 games in 100 ended in a draw.")
    assert "square 31 or 52" in found["often-drawn"].text
    assert finish(simulate(found["often-drawn"].remedy.settings, games=500)).draws == 0
    assert found["first-roll-wins"].text.startswith("A first roll of 9 wins")
    assert "11 games in 100" in found["first-roll-wins"].evidence  # Four ways in 36.
    assert "square-unreachable" not in found  # Two dice pass square 1, and nothing is on it.


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"jumps": [[2, 20], [20, 30], [5, 30]]}, "A first roll of 2 or 5 wins"),
        (
            {"cards": [{"when": "roll", "if": ["roll = 3", "event = 1"], "then": "win"}]},
            "A first roll of 3 can",
        ),
        ({"jumps": [[7, 30]]}, None),
    ],
)
def test_any_first_roll_that_wins_is_found(values, expected):
    found = findings(race(**values), 10).get("first-roll-wins")
    assert found.text.startswith(expected) if expected else found is None


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"faces": [2, 4], "length": 31, "finish": "exact"}, "No token can ever"),
        ({"jumps": [[square, 3] for square in range(10, 16)]}, "No token can ever"),
        ({"cards": [{"when": "land", "squares": [*range(10, 16)], "then": "step = 0"}]}, "No token can ever"),
        ({"enter_on": [7]}, "No token can ever"),
        ({"faces": [0, 0]}, "No token can ever"),
        ({"faces": [2, 4], "finish": "exact", "start_steps": [[0], [1]]}, "Player 2 can never"),
        ({"cards": [{"when": "roll", "then": "steps = 0"}]}, "No token reached"),
    ],
)
def test_a_goal_out_of_reach_is_the_first_finding(values, expected):
    first = next(iter(findings(race(**values), 20).values()))
    assert first.id == "goal-unreachable"
    assert first.text.startswith(expected)


def test_a_board_that_never_ends_is_offered_one_that_does():
    found = mended(race(faces=[2, 4], length=31, finish="exact"), "drags-on", 100)
    assert found.remedy.settings.finish == "reach"


def test_a_square_from_which_no_roll_finishes_is_named():
    assert "stops on square 29 can never" in findings(race(dice=2, finish="exact"), 20)["square-stuck"].text
    assert "square-stuck" not in findings(race(dice=2, finish="bounce"), 20)


@pytest.mark.parametrize(
    "values",
    [
        {"jumps": [[5, 9], [9, 5]]},
        {"jumps": [[9, 5]], "cards": [{"when": "land", "squares": [5], "then": "step += 4"}]},
    ],
)
def test_a_loop_is_a_finding(values):
    assert findings(race(**values), 20)["jump-loop"].text.startswith("Squares 5 and 9 send a token round")


def test_the_foot_of_a_ladder_is_landed_on_but_what_it_skips_may_not_be():
    found = findings(race(jumps=[[square, square + 10] for square in range(1, 7)]))
    assert found["square-unreachable"].text.startswith("Nobody can ever land on squares 7 to 10.")
    assert "square-unused" not in found


@pytest.mark.parametrize(
    ("values", "is_named"),
    [
        ({"dice": 2}, False),
        ({"enter_on": [6]}, False),
        ({"dice": 2, "jumps": [[1, 9]]}, True),
        ({"dice": 2, "cards": [{"when": "land", "squares": [1], "then": "again"}]}, True),
        ({"faces": [2, 4]}, True),
    ],
)
def test_squares_before_the_lowest_roll_matter_only_if_something_is_wasted(values, is_named):
    assert ("square-unreachable" in findings(race(**values), 20)) == is_named


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_fairness_finding_and_its_idea_speak_of_the_seats_that_the_summary_does(players):
    found = finish(report(race(players=players, length=20)))
    unfair = next(finding for finding in found.findings if finding.id == "unfair-seat")
    expected = ["1", str(players)][: players - 1]
    assert found.summary[0].startswith("Not fair. Player 1 wins")
    assert re.findall(r"Player (\d)", unfair.text) == expected
    assert re.findall(r"Player (\d)", unfair.remedy.effect)[: len(expected)] == expected
    assert f"about {found.simulation.figures['minutes'].plain}" in found.summary[1]


def test_a_rare_square_is_not_called_impossible():
    rare = race(players=1, dice=5, length=100, jumps=[[2, 50]])  # Five ones come once in 7,776 rolls.
    found = findings(rare)
    assert "squares 1 to 4." in found["square-unreachable"].text
    assert found["square-unused"].text.startswith(("Nobody landed on square 5", "Nobody landed on squares 5"))
    assert "square-unused" not in findings(rare, 50)


def test_a_square_that_only_experts_avoid_is_not_called_unused():
    dodge = {"when": "roll", "then": "steps += 1", "may": True}
    assert "square-unused" not in findings(race(jumps=[[20, 2]], cards=[dodge]))


def test_a_square_that_wins_on_the_spot_is_not_called_unused():
    assert "square-unused" not in findings(race(cards=[{"when": "land", "squares": [20], "then": "win"}]))


def test_nobody_lands_where_the_board_says_nobody_can():
    dice, checked = random.Random(1), 0
    while checked < 60:
        effects = ["step += steps", "step -= 3", "step = 2", "step += 4", "hold"]
        values = {
            "players": dice.randint(1, 3),
            "length": 20,
            "tokens": dice.randint(1, 2),
            "faces": dice.sample(range(9), 2),
            "finish": dice.choice(["reach", "exact", "bounce", "restart"]),
            "meeting": dice.choice(["share", "send-back", "swap", "block"]),
            "jumps": [dice.sample(range(1, 20), 2) for _ in range(dice.randint(0, 4))],
            "cards": [
                {"when": "land", "squares": dice.sample(range(1, 20), 3), "then": effect}
                for effect in dice.sample(effects, dice.randint(0, 3))
            ],
        }
        try:
            settings = race(**values)
        except SettingsError:
            continue
        game = game_of(settings)
        bots = (game.bot("random"),) * settings.seats
        landed = game.engine.play(settings, bots, 1, range(30)).watch.landings_on.nonzero()[0].tolist()
        assert set(landed) <= {0}.union(*(own.landed_on for own in reach_of(settings))), json.dumps(values)
        checked += 1


def test_each_jump_says_how_often_it_is_taken_and_what_it_does():
    run = finish(simulate(race(players=1, faces=[1, 2], length=60, jumps=[[1, 50], [20, 10]])))
    parts = {part.name: part for part in parts_of(run)}
    ladder = [parts["Ladder from 1 to 50"]]
    assert set(parts) == {"Ladder from 1 to 50", "Snake from 20 to 10"}
    (line,) = part_lines(run, ladder, finish(effects_of(run, *without_parts(run, ladder))))
    # Half of the games skip 49 squares and a snake that costs 2 × 10: 69 / 1.5 / 2 rolls of 6 seconds.
    assert line == "Taken about 5 times in 10 games. Makes games about 2½ minutes shorter."


def test_safe_squares_and_each_square_of_a_card_are_parts_too():
    names = {part.name for part in parts_of(finish(simulate(bundled("quick-ur"), games=50)))}
    assert "Safe square 8" in names
    assert sum(name.endswith(("on square 4", "on square 21")) for name in names) == 2


def test_an_unfair_race_is_offered_head_starts_that_make_it_fair():
    unfair = race(players=3, length=24, jumps=[[4, 14]], cards=[TRAP, TREASURE])
    found = mended(unfair, "unfair-seat")
    assert found.text.startswith("Player 1 wins")
    fair = found.remedy.settings
    assert fair.without(["start_steps"]) == unfair
    wins = finish(simulate(fair, games=40_000, seed=7)).wins
    assert [won / sum(wins) for won in wins] == pytest.approx([1 / 3] * 3, abs=0.02)


def test_head_starts_can_be_swept():
    three = race(players=3)
    points = finish(sweep(three, [axis(three, "head_start", [0, 2])], games=10)).points
    assert [point.settings.start_steps for point in points] == [(), ((0,), (2,), (4,))]


@pytest.mark.parametrize(("tokens", "may"), [(1, False), (2, False), (2, True)])
def test_the_heat_map_counts_a_landing_that_wins_on_the_spot(tokens, may):
    settings = race(tokens=tokens, cards=[{"when": "land", "squares": [20], "may": may, "then": "win"}])
    batch = simulated(settings, "runner", games=300)  # It always takes a `may`.
    assert batch.watch.landings_on[20] == sum(batch.results["ending"] == WON_BY_CARD) > 0
