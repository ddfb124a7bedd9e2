"""What the lab says about rule cards."""

import re

import pytest

from tests.analysis.designs import dogs, pig
from workbench.analysis.card_use import card_lines, worth_comparing
from workbench.analysis.dials import dials
from workbench.analysis.effects import effect_of_part, effects_of
from workbench.analysis.evidence import examine
from workbench.analysis.findings import findings_of
from workbench.analysis.first_look import first_look
from workbench.analysis.goals import Lasts, RealChoices, checked_on
from workbench.analysis.measures import measures_of
from workbench.analysis.report import report
from workbench.analysis.simulation import simulate
from workbench.analysis.sweep import axis, sweep
from workbench.analysis.work import finish
from workbench.games.cards.naming import named_like, unnamed

EXACT = {"when": "roll", "if": "total > target", "then": "bust"}
DOUBLE = {"name": "Six", "when": "roll", "if": "roll = 6", "then": "turn_total *= 2"}
SHIELD = {"when": "bust", "then": "save", "may": True, "uses": 1}
IMPOSSIBLE = {"name": "Seven", "when": "roll", "if": "roll = 7", "then": "bust"}
SECOND_SEAT_WINS = {"when": "turn", "if": "seat = 2", "then": "win"}


def findings(settings, bots=("expert",), games=1000):
    return {found.id: found for found in findings_of(finish(examine(settings, bots, games)))}


def lines(settings, bots=("expert",)):
    run = finish(simulate(settings, bots, 2000))
    return card_lines(run, finish(effects_of(run, *worth_comparing(run))))


def test_a_card_that_never_acts_is_named_unless_it_is_switched_off():
    idle = findings(pig(cards=[DOUBLE, IMPOSSIBLE]))["card-idle"]
    assert idle.text.startswith("Rule card 2 (“Seven”) never acts.")
    assert "card-idle" not in findings(pig(cards=[DOUBLE, IMPOSSIBLE | {"off": True}]))


@pytest.mark.parametrize("players", [2, 3])  # Solved, and left to the searching expert.
@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ({"when": "bust", "then": "save", "may": True}, {"card-always-used"}),
        ({"when": "turn", "then": "lose", "may": True}, {"card-never-used"}),
        ({"when": "roll", "then": "turn_total = 10", "may": True}, set()),  # Good only below 10.
    ],
)
def test_a_choice_that_is_no_choice_is_found(players, card, expected):
    found = findings(pig(players=players, cards=[card]))
    assert found.keys() & {"card-always-used", "card-never-used"} == expected


def test_simple_bots_say_nothing_about_what_is_worth_using():
    assert "card-always-used" not in findings(pig(players=3, cards=[SHIELD]), ["hold:20"])


@pytest.mark.parametrize(("target", "players"), [(20, 2), (50, 6), (20, 1)])
def test_the_exact_target_card_leaves_a_player_stuck_one_short(target, players):
    stuck = findings(pig(target=target, players=players, cards=[DOUBLE, EXACT]), games=100)["card-stuck"]
    assert stuck.text.startswith(f"Rule card 2 can leave a player stuck on a score of {target - 1},")


def test_a_game_that_is_slow_for_random_play_or_has_a_way_out_is_not_stuck():
    big_turns_only = {"when": "bank", "if": "turn_total < 36", "then": "turn_total = 0"}
    assert "card-stuck" not in findings(pig(target=30, cards=[big_turns_only]), games=100)
    assert "card-stuck" not in findings(pig(bust_faces=6, cards=[EXACT]), games=100)


def test_each_line_says_how_often_a_card_acts_and_what_it_changes():
    wins, idle, off = lines(pig(cards=[SECOND_SEAT_WINS, IMPOSSIBLE, DOUBLE | {"off": True}]))
    assert "shorter" in wins
    # Player 2 wins 38 games in 100 of Pig to 20. With the card, only a first turn of 20 beats them.
    first_turn_wins = 0.3755  # Hold at 20 busts 62.45% of its turns.
    (more,) = re.findall(r"Helps Player 2 win (\d+) more games in 100", wins)
    assert int(more) == pytest.approx(100 * (1 - first_turn_wins - 0.3844), abs=1)
    assert (idle, off) == ("Never acted in 2,000 games.", "Switched off.")


def test_a_card_that_only_counts_has_no_effect():
    (line,) = lines(pig(ending="rounds", cards=[{"when": "turn", "then": "coins += 1"}]), ["hold:20"])
    assert line == "Acts about 10 times a game. No clear effect on how long games take or who wins."


def test_a_card_that_the_game_needs_is_not_taken_out():
    (line,) = lines(pig(bust_faces=[], cards=[{"when": "roll", "if": "roll <= rolls", "then": "bust"}]))
    assert line.endswith("The game cannot be played without it.")


def test_any_change_of_settings_has_an_effect_in_words():
    run = finish(simulate(pig(target=100), ["hold:20"], 2000))
    assert "minutes longer" in finish(effect_of_part(run, pig())).text


def test_the_idea_for_a_game_that_a_card_makes_endless_is_to_switch_it_off():
    never = {"when": "bank", "then": "turn_total = 0"}
    first = finish(report(pig(cards=[never]), ["hold:20"], 100)).findings[0]
    assert (first.id, first.remedy.settings) == ("drags-on", pig(cards=[never | {"off": True}]))


@pytest.mark.parametrize(
    "settings",
    [
        pig(cards=[{"when": "turn", "then": "win"}]),
        dogs(tokens=1, cards=[{"when": "roll", "then": "reroll"}]),
    ],
    ids=["no rolls", "no turns"],
)
def test_a_game_of_nothing_has_a_report(settings):
    found = finish(report(settings, ["random"], 40))
    assert found.summary
    assert found.card
    assert not checked_on(found.simulation, [Lasts(5), RealChoices(0.2)]).met
    assert card_lines(
        found.simulation, finish(effects_of(found.simulation, *worth_comparing(found.simulation)))
    )


def test_numbers_in_cards_have_plain_labels_and_sensible_values():
    catch_up = {"when": "bank", "if": "lead <= -20", "then": "turn_total += 5", "uses": 2}
    settings = pig(cards=[DOUBLE, catch_up, IMPOSSIBLE | {"off": True}])
    axes = [axis(settings, name) for name in dials(settings) if name.startswith("cards.")]
    assert {one.label: one.values for one in axes} == {
        "Card 1: if the roll is": (1, 2, 3, 4, 5, 6),
        "Card 1: then multiply my turn total by": (1, 2, 3, 4, 5),
        "Card 2: if my lead over my rival is at most": (-60, -50, -40, -30, -20, -10, 0),
        "Card 2: then increase my turn total by": tuple(range(16)),
        "Card 2: uses in a game": tuple(range(1, 10)),
    }
    assert "start_coins" not in dials(settings)


def test_a_sweep_says_which_expert_played_where():
    said = finish(sweep(pig(), [axis(pig(), "players", [2, 3, 4])], games=50)).experts
    assert "At players 2: The expert plays perfectly" in said
    assert "At players 3 and 1 more: The expert is not perfect" in said


def test_the_help_for_real_choices_follows_the_cards():
    assert "an expert would bank" in measures_of(pig())["choice_turns"].help
    assert measures_of(pig(cards=[SHIELD]))["choice_turns"].help == (
        "Turns in which the bot chooses to bank before it has reached the target, "
        "or a card lets the player choose."
    )


def test_a_first_look_is_one_step_and_claims_nothing_exact():
    ((_, look),) = first_look(pig(target=23, cards=[DOUBLE]), 1)
    assert look.basis == "400 games between Hold at 20 bots."
    assert not any(figure.exact for figure in look.best_figures.values())


def test_names_come_off_and_go_back_on():
    settings = pig(cards=[DOUBLE, SHIELD])
    assert unnamed(settings) == pig(cards=[DOUBLE | {"name": ""}, SHIELD]) != settings
    assert named_like(unnamed(settings), settings) == settings
