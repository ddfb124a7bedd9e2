from dataclasses import replace

from tests.classroom.helpers import AGAINST_A_BOT, TWO_PEOPLE, finish_game, move, offer_seat, pig, tweak
from workbench.classroom import designs, matches, roster
from workbench.classroom.pooled_games import games_around, games_of_class
from workbench.games import GAMES
from workbench.games.match import Player

SHORT = pig(target=5)
RULES = SHORT.settings


def begin(who, players=TWO_PEOPLE, design=SHORT):
    designs.open_design(who, design)
    return matches.start_match(who, players, seed=1)


def test_a_class_pools_only_its_finished_games_of_these_rules(teacher, class_, ann, ben, cat, outsider):
    first = finish_game(ann, begin(ann))
    move(ann, matches.next_game(ann, first.id, first.match.step))  # Still going.
    second = finish_game(ben, begin(ben, AGAINST_A_BOT))
    given_up = begin(ben)
    matches.give_up(ben, given_up.id, given_up.match.step)
    assert begin(ben, [Player("A", "random"), Player("B", "random")]).match.outcomes
    finish_game(ben, begin(ben, design=pig(target=6)))
    for other in (outsider, teacher):
        finish_game(other, begin(other))
    expected = [(first.match.outcomes[0], False, None), (second.match.outcomes[0], True, None)]
    assert games_around(cat, RULES) == games_of_class(teacher, class_.id, RULES) == expected
    assert len(games_around(outsider, RULES)) == len(games_around(teacher, RULES)) == 1
    roster.remove_student(teacher, ann.id)
    assert games_around(cat, RULES) == expected[1:]


def test_a_game_across_two_devices_counts_once(ann, ben):
    designs.open_design(ann, SHORT)
    saved = matches.take_seat(ben, offer_seat(ann).id)
    while saved.match.mover is not None:
        saved = move((ann, ben)[saved.match.mover], saved)
    assert len(games_around(ann, RULES)) == len(games_around(ben, RULES)) == 1


def test_the_names_of_cards_make_no_difference_but_their_rules_do(designer):
    card = {"name": "Mine", "when": "bank", "then": "turn_total += 1"}
    finish_game(designer, begin(designer, design=pig(target=5, cards=[card])))
    assert games_around(designer, tweak(designer, cards=[card | {"name": "Yours"}]).design.settings)
    assert not games_around(designer, RULES)


def test_games_from_before_a_rule_was_corrected_are_left_out(designer, monkeypatch):
    finish_game(designer, begin(designer))
    monkeypatch.setitem(GAMES, "pig", replace(GAMES["pig"], rules_version=99))
    assert not games_around(designer, RULES)


def test_a_game_alone_has_its_turns(designer):
    design = pig(players=1, target=9, faces=[1, 3], bust_faces=[1])
    rolls = finish_game(designer, begin(designer, [Player("Me")], design)).match.outcomes[0].rolls
    assert [game.turns for game in games_around(designer, design.settings)] == [rolls]  # One roll a turn.
