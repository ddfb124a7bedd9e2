"""The six lessons. Each number in their notes is read from the text, and none is left unchecked."""

import re
from functools import cache
from math import comb, sqrt

import pytest

from tests.lessons.arithmetic import D6, bare_race, beats, best_holds, mean_turn, turn_scores
from workbench.analysis.limits import USUAL_GAMES
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish
from workbench.design import bundled_designs
from workbench.folders import bundled_folder
from workbench.lessons import Aim, bundled_lessons, check_aim

UNIT = STOP, FAIR, INVENT, GOOSE, REPAIR, RACE = tuple(bundled_lessons().values())
ROUNDED, SIMULATED = "{}", "{~}"  # A simulated figure may be off by 1 in its last digit.
REPAIRED = {"tokens": 3, "stones_needed": 1, "grey_per_white": 7}
GIFT = {"when": "bust", "then": ["rival_score += turn_total"]}
HOTTER = {"when": "roll", "if": ["roll <= rolls"], "then": ["bust"]}
DOUBLE = {"when": "roll", "if": ["roll = 6"], "then": ["turn_total *= 2"]}
GEESE, INN, TRAPS, SKULL = GOOSE.start.values()["cards"]
FEWER_GEESE = GEESE | {"squares": [square for square in GEESE["squares"] if square != 9]}
ONE_TRAP = [FEWER_GEESE, INN, TRAPS | {"squares": [31]}, SKULL]
SHORT_STAYS = [FEWER_GEESE, INN, TRAPS | {"then": ["misses += 3"]}, SKULL]
CHASE = {"length": 20, "tokens": 2, "meeting": "send-back"}


@cache
def run(settings, bot="expert"):
    return finish(simulate(settings, (bot,)))


def figures(lesson, *names, bot="expert", **changes):
    """As the workbench shows them to a student who makes these changes. Shares are in 100."""
    found = run(lesson.start.changed(changes), bot).best_figures
    return [found[name].estimate.value * (100 if found[name].measure.is_share else 1) for name in names]


def verdicts(lesson, **changes):
    assert set(changes) <= set(lesson.open)
    settings = lesson.start.changed(changes)
    assert lesson.closed.isdisjoint(change.setting for change in settings.changes_from(lesson.start))
    return [verdict.met for verdict in finish(check_aim(lesson.goal, run(settings))).verdicts]


def unconfirmed(lesson, claims):
    """Checks each claim against the notes, and gives the numbers that no claim covers."""
    notes = "\n".join([*lesson.answers, *lesson.misconceptions, *(step.teacher for step in lesson.steps)])
    for claim, values in claims.items():
        found = re.search(r"(\d+(?:\.\d+)?)".join(map(re.escape, re.split(r"\{~?\}", claim))), notes)
        assert found, claim
        for written, kind, value in zip(found.groups(), re.findall(r"\{~?\}", claim), values, strict=True):
            last_digit = 10 ** -len(written.partition(".")[2])
            assert abs(float(written) - value) <= last_digit * {ROUNDED: 0.5, SIMULATED: 1}[kind], claim
        notes = notes.replace(found[0], "", 1)
    return re.findall(r".{0,20}\d.{0,20}", notes)


def test_the_unit_holds_every_lesson_file():
    assert set(bundled_lessons()) == {path.stem for path in (bundled_folder("designs") / "lessons").iterdir()}


@pytest.mark.parametrize("lesson", UNIT, ids=list(bundled_lessons()))
def test_a_lesson_takes_fifty_minutes_leads_every_step_and_gives_no_answer_away(lesson):
    assert lesson.minutes == 50
    assert all(step.leads_to and step.teacher for step in lesson.steps)
    assert any(step.questions for step in lesson.steps)
    assert {"tuner", "remedies"} <= set(lesson.off)


def test_no_lesson_needs_stakes():
    assert not any(
        lesson.start.has_stakes or "stakes" in lesson.open for lesson in (STOP, FAIR, INVENT, REPAIR)
    )


def test_the_separate_arithmetic_gives_nellers_value():
    assert turn_scores(20)[0] == pytest.approx(0.624541, abs=1e-6)


def test_a_wrong_or_unchecked_figure_is_noticed():
    with pytest.raises(AssertionError):
        unconfirmed(FAIR, {"first right at a target of {}": [40]})
    assert any("61.6" in text for text in unconfirmed(FAIR, {"first right at a target of {}": [39]}))


def test_the_figures_of_when_should_you_stop():
    assert (STOP.start.target, STOP.start.faces, STOP.start.bust_faces) == (100, D6, (1,))
    two, three = {"bust": (1, 2)}, {"bust": (1, 2, 3)}
    claims = {
        "for one turn is {}. Stopping at {} ties": best_holds(),
        "averages {} points, although {} turns in 100": [mean_turn(20), 100 * turn_scores(20)[0]],
        "gain {} + {} + {} + {} + {} = {} points": [*D6[1:], sum(D6[1:])],
        "game, Hold at 10 beats Hold at 5 in about {} games in 100": [beats(10, 5)],
        "beats Hold at 20 in only about {}": [beats(10, 20)],
        "bust faces 1 and 2, the best stopping number is {}.": best_holds(**two)[:1],
        "Hold at 10 then beats Hold at 5 in about {} games in 100": [beats(10, 5, **two)],
        "and Hold at 20 in about {}": [beats(10, 20, **two)],
        "on 1 also meets the goal, with a best stopping number of {}": best_holds(faces=D6[:4])[:1],
        "bust faces 1, 2 and 3, the best stopping number is {}.": best_holds(**three)[:1],
        "risky: Hold at 10 beats Hold at 5 in only about {} games in 100": [beats(10, 5, **three)],
        "busts {} time in {}": [1, len(D6)],
        "Hold at 10 scores nothing in only {} turns in 100": [100 * turn_scores(10)[0]],
        "averages just {} points": [mean_turn(10)],
        "With bust face 6, the best stopping number falls to {}": best_holds(bust=(6,))[:1],
    }
    assert unconfirmed(STOP, claims) == []


def test_the_figures_of_make_pig_fair():
    def banks_early(target):
        return run(FAIR.start.changed({"target": target})).exact.banks_early

    first = 0.6155585  # The known value for a target of 20.
    assert (FAIR.start.target, banks_early(20), banks_early(38), banks_early(39)) == (20, False, False, True)
    claims = {
        "with perfect play, Player 1 wins {} games in 100": [100 * first],
        "so {} turns in 100 hold a real choice. A game takes about {~} seconds": [
            *figures(FAIR, "choice_turns"),
            60 * figures(FAIR, "minutes")[0],
        ],
        "first right at a target of {}": [39],
        "target of 100, Player 1 still wins {} games in 100": [53.06],  # Neller and Presser.
        ", and a game takes about {~} minutes.\nA head": figures(FAIR, "minutes", target=100),
        "head start of 8, Player 1 wins {} games in 100, and {} turns in 100": figures(
            FAIR, "seat_1", "choice_turns", head_start=8
        ),
        "target of 60 with a head start of 4. Player 1 wins {} games "
        "in 100, about {~} turns in 100 hold a real choice, "
        "and a game takes about {~}": figures(
            FAIR, "seat_1", "choice_turns", "minutes", target=60, head_start=4
        ),
        "“finish the round”, Player 2 wins about {~} games in 100": figures(
            FAIR, "seat_2", ending="equal-turns"
        ),
        "Player 1 wins at most half of 10 games {} times in 100": [
            100 * sum(comb(10, wins) * first**wins * (1 - first) ** (10 - wins) for wins in range(6))
        ],
    }
    assert unconfirmed(FAIR, claims) == []


def test_the_figures_of_repair_an_old_game():
    both = ("minutes", "ending_stones")
    doubled, halved = (REPAIR.start.changed(one) for one in ({"capture_value": 2}, {"stones_needed": 1}))
    assert doubled.captures_to_win == halved.captures_to_win
    claims = {
        "expert bots, a game takes about {~} minutes": figures(REPAIR, "minutes"),
        "takes {} captures to win on stones": [2 * 8],
        ", and stones decide about {~} games in 100.\nCheaper": figures(REPAIR, "ending_stones"),
        "With 1 stone needed, a game takes about {~} minutes, but "
        "stones decide about {~} games in 100": figures(REPAIR, *both, stones_needed=1),
        "With 3 tokens, a game takes about {~} minutes, and stones decide about {~} game in 100": figures(
            REPAIR, *both, tokens=3
        ),
        "3 tokens, 1 stone needed and 7 greys per white. A game takes about {~} minutes, Player 1 wins about "
        "{~} games in 100, and stones decide about {~} games in 100": figures(
            REPAIR, "minutes", "seat_1", "ending_stones", **REPAIRED
        ),
        "A capture value of 2 gives the same game as 1 stone needed": [],
        f"Over {USUAL_GAMES:,} games, a share near a half is only good to about {{}} point": [
            196 * sqrt(0.25 / USUAL_GAMES)
        ],
        "With random bots, stones decide only about {} starting games in 100": [
            3.8
        ],  # Simulated by two separate programs.
    }
    assert unconfirmed(REPAIR, claims) == []


def test_the_figures_of_invent_a_rule():
    def with_card(card, *names):
        return figures(INVENT, *names, cards=[card])

    shield = {"when": "bust", "then": ["save"], "may": True, "uses": 1}
    assert not run(INVENT.start).exact.banks_early
    claims = {
        "so {} turns in 100 hold a real choice. Player 1 wins {} games in 100": figures(
            INVENT, "choice_turns", "seat_1"
        ),
        "gets your turn total” gives a real choice in about {~} turns in 100": with_card(
            GIFT, "choice_turns"
        ),
        "than the last. It gives a real choice in about {~} turns in 100": with_card(HOTTER, "choice_turns"),
        "“a 6 doubles your turn total”, {} turns in 100 hold a real "
        "choice, and Player 1 wins {} games in 100": with_card(DOUBLE, "choice_turns", "seat_1"),
        "ignore a bust” scores about {~} turns in 100": with_card(shield, "choice_turns"),
        "you score 1”, Player 1 wins {} games in 100": with_card(
            {"when": "bust", "then": ["score += 1"]}, "seat_1"
        ),
    }
    assert unconfirmed(INVENT, claims) == []


def test_the_figures_of_repair_goose():
    assert GOOSE.start == bundled_designs()["goose"].settings
    hops = list(range(9, GOOSE.start.length, 9))
    assert set(hops) <= set(GEESE["squares"])
    nines = sum(one + other == 9 for one in D6 for other in D6)
    first, drawn = 0.4349836, 0.1606811  # Known from two separate programs.
    claims = {
        "roll of 9 hops along the geese on {}, {}, {}, {}, {} and {}, straight to the goal on {}": [
            *hops,
            63,
        ],
        "make 9 in {} of their {} rolls, so {} games in 100": [nines, 36, 100 * nines / 36],
        "free them, and {} games in 100": [100 * drawn],
        "square 9 mends the first bug and makes the second worse: {} games in 100": figures(
            GOOSE, "draws", cards=[FEWER_GEESE, INN, TRAPS, SKULL]
        ),
        "prison off square {}.": TRAPS["squares"][1:],
        "No game is drawn, Player 1 wins {} games in 100, and a game takes about {~}": figures(
            GOOSE, "seat_1", "minutes", cards=ONE_TRAP
        ),
        "square 9 and has both traps cost 3 turns instead. Player 1 "
        "wins {} games in 100, in about {~}": figures(GOOSE, "seat_1", "minutes", cards=SHORT_STAYS),
        "With 4 players, {} games in 100 are drawn": figures(GOOSE, "draws", players=4),
        "Player 1 wins {} in 100 of the starting games": [100 * first / (1 - drawn)],
        "no geese. It takes about {~} minutes": figures(GOOSE, "minutes", cards=[]),
    }
    assert figures(GOOSE, "draws", cards=ONE_TRAP) == [0]
    assert unconfirmed(GOOSE, claims) == []


def test_the_figures_of_build_a_race():
    claims = {
        "Player 1 wins {} games in 100, Player 2 wins {} and Player 3 wins {}. An even share is {}": [
            *bare_race(30, 3),
            100 / 3,
        ],
        "takes about {~} minutes, and {} turns in 100": figures(RACE, "minutes", "choice_turns"),
        "length of 20, 2 tokens each and rivals sent back, about {~} turns in 100 hold a real choice. "
        "Player 1 still wins about {~} games in 100": figures(RACE, "choice_turns", "seat_1", **CHASE),
        "2 on square 1, and one of Player 3 on square 2, Player 1 "
        "wins about {~} games in 100, in about {~}": figures(
            RACE, "seat_1", "minutes", **CHASE, start_steps=[[0, 0], [0, 1], [0, 2]]
        ),
        "track of 60 squares, Player 1 still wins about {} games in 100": bare_race(60, 3)[:1],
    }
    assert unconfirmed(RACE, claims) == []


@pytest.mark.parametrize(
    ("lesson", "changes", "met"),
    [
        (STOP, {}, [True, False]),
        (STOP, {"bust_faces": (1, 2, 3)}, [False, True]),
        (FAIR, {}, [False, False, False]),
        (FAIR, {"target": 100}, [False, True, False]),
        (INVENT, {}, [False]),
        (INVENT, {"cards": [DOUBLE]}, [False]),
        (GOOSE, {}, [True, False, False, False]),  # Also: a winner, and none on the first roll.
        (GOOSE, {"cards": [FEWER_GEESE, INN, TRAPS, SKULL]}, [True, True, False]),
        (GOOSE, {"cards": [GEESE, *ONE_TRAP[1:]]}, [True, False, False]),
        (GOOSE, {"cards": []}, [True, False]),
        (RACE, {}, [False, False, False]),
        (RACE, CHASE, [False, True, True]),
        (REPAIR, {}, [True, False, True]),
        (REPAIR, {"stones_needed": 1}, [True, True, False]),
    ],
)
def test_the_starting_design_and_the_first_idea_miss_the_goal(lesson, changes, met):
    assert verdicts(lesson, **changes) == met


@pytest.mark.parametrize(
    ("lesson", "changes"),
    [
        (STOP, {"bust_faces": (1, 2)}),
        (STOP, {"faces": (1, 2, 3, 4)}),
        (FAIR, {"target": 60, "head_start": 4}),
        (REPAIR, REPAIRED),
        (INVENT, {"cards": [GIFT]}),
        (INVENT, {"cards": [HOTTER]}),
        (GOOSE, {"cards": ONE_TRAP}),
        (GOOSE, {"cards": SHORT_STAYS}),
        (RACE, CHASE | {"start_steps": [[0, 0], [0, 1], [0, 2]]}),
    ],
)
def test_the_answers_in_the_notes_reach_the_goal_with_the_open_settings(lesson, changes):
    assert set(verdicts(lesson, **changes)) == {True}


def test_gooses_verdicts_name_both_bugs_with_the_figures_of_the_notes():
    assert [verdict.text for verdict in finish(check_aim(GOOSE.goal, run(GOOSE.start))).verdicts[2:]] == [
        "There is no winner in 16 games in 100.",
        "A first roll of 9 wins the game on the spot.",
    ]


def test_a_champion_that_plays_just_like_its_rivals_does_not_beat_them():
    assert verdicts(STOP, faces=(1, 30)) == [False, False]  # Every plan banks after one good roll.


@pytest.mark.parametrize("players", [3, 4, 6])
def test_fairness_is_judged_by_the_player_furthest_from_an_even_share(players):
    settings = RACE.start.changed({"players": players, "length": 12})
    [verdict] = finish(check_aim(Aim("Fair", fair=True), run(settings))).verdicts
    gap = max(abs(share - 100 / players) for share in bare_race(12, players))
    assert verdict.miss == pytest.approx(gap / 2, abs=0.5)
    assert f"Fair is {100 / players - 2:.0f} to {100 / players + 2:.0f}." in verdict.text


def test_a_last_player_who_is_behind_makes_a_race_unfair_though_the_first_has_an_even_share():
    played = run(RACE.start.changed({"start_steps": [[0], [2], [1]]}))
    assert played.best_figures["seat_1"].estimate.value == pytest.approx(1 / 3, abs=0.02)
    assert not finish(check_aim(Aim("Fair", fair=True), played)).met


@pytest.mark.parametrize(
    ("champion", "rival", "met"), [("hunter", "random", True), ("random", "hunter", False)]
)
def test_a_champion_among_three_needs_more_than_a_third_of_the_wins(champion, rival, met):
    aim = Aim("Win", champion=champion, rivals=(rival,))
    assert finish(check_aim(aim, run(RACE.start.changed(CHASE), "runner"))).met == met
