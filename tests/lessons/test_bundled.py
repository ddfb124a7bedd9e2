"""The three lessons. Each number in their notes is read from the text, and none is left unchecked."""

import re
from functools import cache
from math import comb, sqrt

import pytest

from tests.lessons.arithmetic import D6, beats, best_holds, mean_turn, turn_scores
from workbench.analysis.limits import USUAL_GAMES
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish
from workbench.lessons import bundled_lessons, check_aim

STOP, FAIR, REPAIR = bundled_lessons().values()
ROUNDED, SIMULATED = "{}", "{~}"  # A simulated figure may be off by 1 in its last digit.
REPAIRED = {"tokens": 3, "stones_needed": 1, "grey_per_white": 7}


@cache
def run(settings, bot="expert"):
    return finish(simulate(settings, (bot,)))


def figures(lesson, *names, bot="expert", **changes):
    """As the workbench shows them to a student who makes these changes. Shares are percentages."""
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


def test_the_lessons_take_fifty_minutes_and_come_in_order_of_age():
    assert [(lesson.ages, lesson.minutes, lesson.predict) for lesson in (STOP, FAIR, REPAIR)] == [
        (ages, 50, True) for ages in ("12–14", "14–16", "16–19")
    ]


def test_no_lesson_needs_stakes():
    assert not any(lesson.start.has_stakes or "stakes" in lesson.open for lesson in (STOP, FAIR, REPAIR))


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
        "averages {} points, although {}% of those": [mean_turn(20), 100 * turn_scores(20)[0]],
        "gain {} + {} + {} + {} + {} = {} points": [*D6[1:], sum(D6[1:])],
        "game, Hold at 10 beats Hold at 5 in about {}% of games": [beats(10, 5)],
        "beats Hold at 20 in only about {}%": [beats(10, 20)],
        "bust faces 1 and 2, the best stopping number is {}.": best_holds(**two)[:1],
        "Hold at 10 then beats Hold at 5 in about {}% of games": [beats(10, 5, **two)],
        "and Hold at 20 in about {}%": [beats(10, 20, **two)],
        "on 1 also meets the goal, with a best stopping number of {}": best_holds(faces=D6[:4])[:1],
        "bust faces 1, 2 and 3, the best stopping number is {}.": best_holds(**three)[:1],
        "risky: Hold at 10 beats Hold at 5 in only about {}%": [beats(10, 5, **three)],
        "busts {} time in {}": [1, len(D6)],
        "Hold at 10 scores nothing in only {}% of its turns": [100 * turn_scores(10)[0]],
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
        "with perfect play, seat 1 wins {}%": [100 * first],
        "so {}% of turns hold a real choice. A game takes about {~}": figures(
            FAIR, "choice_turns", "minutes"
        ),
        "first right at a target of {}": [39],
        "target of 100, seat 1 still wins {}%": [53.06],  # Neller and Presser.
        ", and a game takes about {~} minutes.\nA head": figures(FAIR, "minutes", target=100),
        "head start of 8, seat 1 wins {}%, and {}% of": figures(FAIR, "seat_1", "choice_turns", head_start=8),
        "target of 60 with a head start of 4. Seat 1 wins {}%, about {~}% of turns hold a real choice, "
        "and a game takes about {~}": figures(
            FAIR, "seat_1", "choice_turns", "minutes", target=60, head_start=4
        ),
        "“finish the round”, seat 2 wins about {~}%": figures(FAIR, "seat_2", ending="equal-turns"),
        "seat 1 wins at most half of 10 games {}% of the time": [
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
        ", and stones decide about {~}% of games.\nCheaper": figures(REPAIR, "ending_stones"),
        "With 1 stone needed, a game takes about {~} minutes, but stones decide about {~}%": figures(
            REPAIR, *both, stones_needed=1
        ),
        "With 3 tokens, a game takes about {~} minutes, and stones decide about {~}%": figures(
            REPAIR, *both, tokens=3
        ),
        "3 tokens, 1 stone needed and 7 greys per white. A game takes about {~} minutes, seat 1 wins about "
        "{~}%, and stones decide about {~}%": figures(
            REPAIR, "minutes", "seat_1", "ending_stones", **REPAIRED
        ),
        "A capture value of 2 gives the same game as 1 stone needed": [],
        f"Over {USUAL_GAMES:,} games, a share near a half is only good to about {{}} point": [
            196 * sqrt(0.25 / USUAL_GAMES)
        ],
        "With random bots, stones decide only about {}%": [3.8],  # Simulated by two separate programs.
    }
    assert unconfirmed(REPAIR, claims) == []


@pytest.mark.parametrize(
    ("lesson", "changes", "met"),
    [
        (STOP, {}, [True, False]),
        (STOP, {"bust_faces": (1, 2, 3)}, [False, True]),
        (FAIR, {}, [False, False, False]),
        (FAIR, {"target": 100}, [False, True, False]),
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
    ],
)
def test_the_answers_in_the_notes_reach_the_goal_with_the_open_settings(lesson, changes):
    assert set(verdicts(lesson, **changes)) == {True}


def test_a_champion_that_plays_just_like_its_rivals_does_not_beat_them():
    assert verdicts(STOP, faces=(1, 30)) == [False, False]  # Every plan banks after one good roll.
