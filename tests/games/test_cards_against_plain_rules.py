"""Rule cards, against a second implementation of each game that shares no code with the first."""

from contextlib import suppress
from random import Random

import numpy as np
import pytest

from tests.games.plain_solving import bounded_values
from tests.games.side_by_side import PAIRS, DogsAndPigsPair, PigPair
from workbench.games import engine
from workbench.games.bots import SEARCHER, Bot
from workbench.games.expert import practice
from workbench.games.solver import solver
from workbench.games.solver.solving import Effort
from workbench.games.state import times_acted
from workbench.games.studies import Studies, done

SMALL_EFFORT = Effort(20_000, 8_000_000)
each_family = pytest.mark.parametrize("family", PAIRS)


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setitem(solver._SOLVED, SMALL_EFFORT, Studies(1, lambda solved: 1))
    monkeypatch.setattr(engine, "_JUDGEMENTS", Studies(1, lambda judgement: 1))
    monkeypatch.setattr(practice, "WORK", 8000)


def play_both(pair, pick, most_actions):
    """`pick` takes a question and its answers by number, and gives a number. Returns the plain game."""
    plain, state = pair.plain_type(pair.values), pair.engine.start(pair.settings)
    game, answer, acted = plain.play(), None, np.zeros(len(plain.cards), int)
    for action in range(most_actions + 1):
        question = None
        with suppress(StopIteration):
            question = game.send(answer)
        pair.check(plain, question, state)
        acted += [times_acted(state, card) for card in range(len(acted))]
        assert acted.tolist() == np.sum(plain.acted, axis=0).tolist()
        if question is None or action == most_actions:
            break
        answers = pair.answers(plain, question)
        number = pick(question, answers)
        state, answer = pair.after(state, question, number), answers[number]
    return plain


def check_play(family, seed):
    random = Random(seed)
    play_both(PAIRS[family].drawn(random), lambda question, answers: random.choice(list(answers)), 150)


def check_nothing_hangs(family, seed):
    pair = PAIRS[family].drawn(Random(seed))
    for strategy, games, most_actions in (("random", 3, 50_000), (SEARCHER, 1, 200)):
        bots = (Bot(strategy),) * pair.settings.seats
        results = pair.engine.play(pair.settings, bots, seed, range(games), most_actions=most_actions).results
        assert (results["winner"] < pair.settings.seats).all()
    solved = done(pair.engine.solver.generally(pair.settings, SMALL_EFFORT, False))
    assert isinstance(solved, str) or sum(solved.verdict.wins) + solved.verdict.draws < 1 + 1e-7


def check_solution(pair, most_positions=500):
    """Gives how far apart the plain bounds were at the start, or None if the design was too large."""
    solved = done(pair.engine.solver.generally(pair.settings, SMALL_EFFORT, False))
    if isinstance(solved, str):
        return None
    states, least, most = bounded_values(pair, most_positions)
    for state, low, high in zip(states, least, most, strict=True):
        first, second = solved.win_chances(state)
        assert low - 1e-6 <= first - second <= high + 1e-6
    return most[0] - least[0]


@each_family
def test_random_games_agree_at_every_step(family):
    for seed in range(150):
        check_play(family, seed)


@each_family
@pytest.mark.usefixtures("little_effort")
def test_no_cards_hang_simulation_the_searching_expert_or_the_solver(family):
    for seed in range(30):
        check_nothing_hangs(family, seed)


@each_family
@pytest.mark.usefixtures("little_effort")
def test_the_solver_agrees_with_plain_value_iteration_in_every_position(family):
    gaps = [check_solution(PAIRS[family].drawn(Random(seed), tiny=True)) for seed in range(12)]
    assert sum(gap is not None and gap < 1e-3 for gap in gaps) >= 4


def card(when, conditions, *effects, **more):
    return {"when": when, "if": conditions, "then": list(effects), **more}


def scripted(pair, *script):
    """Plays these answers in both games."""
    answers_left = iter(script)

    def pick(question, answers):
        wanted = next(answers_left)
        return next(number for number, answer in answers.items() if answer == wanted)

    return play_both(pair, pick, len(script))


BIG_PIG = [
    card("bust", ["bust_dice = 2"], "turn_total += 25", "save"),
    card("roll", ["matching = 2"], "turn_total += roll"),
]
SHIELD = card("bust", ["turn_total >= 10"], "save", may=True, uses=1)


@pytest.mark.parametrize(
    ("cards", "script", "scores"),
    [
        ([card("roll", ["roll = 6"], "turn_total *= 2")], [[3], "roll", [6], "bank"], [18, 0]),
        ([card("roll", ["streak >= 3"], "bust")], [[2], "roll", [2], "roll", [2], [5], "bank"], [0, 5]),
        ([card("bust", [], "rival_score += turn_total")], [[4], "roll", [5], "roll", [1]], [0, 9]),
        ([card("bank", ["lead <= -6"], "turn_total += 5")], [[6], "bank", [2], "bank"], [6, 7]),
        ([card("roll", ["roll <= rolls"], "bust")], [[2], "roll", [2], [3], "bank"], [0, 3]),
        ([SHIELD], [[5], "roll", [5], "roll", [1], True, "bank"], [10, 0]),
        ([SHIELD], [[5], "roll", [5], "roll", [1], True, "roll", [1], [2], "bank"], [0, 2]),
        (BIG_PIG, [[1, 1], "roll", [3, 3], "bank", [1, 4]], [37, 0]),
    ],
)
def test_pig_examples_worked_by_hand(cards, script, scores):
    assert scripted(PigPair(target=100, dice=len(script[0]), cards=cards), *script).scores == scores


@pytest.mark.parametrize(
    ("rule", "script", "tokens", "seat"),
    [
        (card("land", [], "misses += 1", squares=[3]), [2, 1, 1, 1], [[3], [2]], 1),
        (card("land", [], "square = 19", squares=[3]), [2, 1], [[19], [1]], 1),
        (card("land", [], "square = 14", squares=[3]), [2, 1], [[3], [1]], 1),
        (card("land", ["event >= 5"], "again", squares=[3]), [2, 1, 5], [[3], [1]], 0),
        (card("roll", ["coins >= 1"], "coins -= 1", "reroll", may=True), [4, True, 1, 1], [[2], [1]], 1),
        (card("roll", ["seat = 2", "steps > 0"], "steps += 1"), [2, 1, 2, 1], [[3], [4]], 0),
    ],
)
def test_dogs_and_pigs_examples_worked_by_hand(rule, script, tokens, seat):
    plain = scripted(DogsAndPigsPair(tokens=1, boulders=[14], start_coins=1, cards=[rule]), *script)
    assert (plain.tokens, plain.seat) == (tokens, seat)


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize(
    "cards",
    [
        [card("bust", [], "rival_score += turn_total")],
        [card("bust", [], "rival_score += turn_total", "save", uses=1)],
        [card("bust", [], "rival_score += turn_total"), card("bust", [], "save", may=True, uses=1)],
        [card("roll", ["total > target"], "bust")],
        [card("roll", ["streak >= 2"], "bust")],
        [card("roll", ["roll <= rolls"], "bust")],
        [card("roll", ["roll = 2"], "swap score rival_score", may=True)],
    ],
)
def test_a_position_of_pig_keeps_all_that_these_cards_can_see(cards):
    assert check_solution(PigPair(target=4, faces=[1, 2], head_start=1, cards=cards), 250) is not None


@pytest.mark.usefixtures("little_effort")
@pytest.mark.parametrize(
    ("target", "cards"),
    [
        (3, [card("bank", ["turn_total > 2"], "lose"), card("bust", [], "again")]),
        (4, [card("bust", [], "turn_total = 0", "save", may=True), card("bust", [], "save", may=True)]),
    ],
)
def test_a_tiny_game_is_solved_even_if_a_player_could_stall_for_ever(target, cards):
    assert check_solution(PigPair(target=target, faces=[1, 2, 3], cards=cards), 250) is not None


@each_family
def test_a_state_has_no_gap_in_which_rubbish_could_change_its_key(family):
    pair = PAIRS[family]()
    layout = pair.engine.start(pair.settings).dtype
    assert sum(layout[name].itemsize for name in layout.names) == layout.itemsize


def test_big_pig_to_100_has_its_known_value():
    pair = PigPair(target=100, dice=2, cards=BIG_PIG)
    assert pair.engine.solver.solve(pair.settings).verdict.wins[0] == pytest.approx(0.5359631, abs=5e-8)
