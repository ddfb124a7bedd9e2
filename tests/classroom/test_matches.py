from functools import partial

import pytest

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    TWO_PEOPLE,
    at_once,
    finish_game,
    move,
    offer_seat,
    pig,
    retitle,
    share,
    tweak,
)
from workbench.classroom import designs, limits, matches, people, playtests, roster
from workbench.classroom.errors import ConflictError, LimitError, NotAllowedError
from workbench.errors import WorkbenchError
from workbench.games.codes import ROLL
from workbench.games.match import Match, Player


def start(who, players=TWO_PEOPLE, **options):
    return matches.start_match(who, players, seed=1, **options)


def test_a_refresh_resumes_the_same_game_with_the_same_dice(designer):
    assert matches.current_match(designer) is None
    saved = start(designer)
    moved = matches.move(designer, saved.id, saved.match.step, ROLL)
    assert matches.current_match(designer) == moved
    assert moved.match == Match.start(saved.match.settings, TWO_PEOPLE, 1).after(ROLL)


def test_each_match_has_its_own_dice(designer):
    assert len({matches.start_match(designer, TWO_PEOPLE).match.seed for _ in range(5)}) == 5


def test_a_match_keeps_its_settings_when_the_design_changes(designer):
    start(designer)
    tweak(designer, target=99)
    assert matches.current_match(designer).match.settings.target == 20


def test_a_double_click_moves_once(designer):
    saved = start(designer)
    moved = move(designer, saved)
    with pytest.raises(ConflictError):
        move(designer, saved)
    assert matches.current_match(designer) == moved


def test_simultaneous_moves_apply_once(designer):
    saved = start(designer)
    for _ in range(5):
        results = at_once(*[partial(move, designer, saved)] * 4)
        (saved,) = (result for result in results if not isinstance(result, ConflictError))
        assert matches.current_match(designer) == saved


def test_a_move_that_is_overtaken_while_the_bots_think_is_dropped(designer, monkeypatch):
    saved = start(designer)
    after = Match.after

    def slow_after(match, action):
        matches.give_up(designer, saved.id, saved.match.step)
        return after(match, action)

    monkeypatch.setattr(Match, "after", slow_after)
    with pytest.raises(ConflictError):
        move(designer, saved)
    assert matches.current_match(designer).match.outcomes[0].ending == "gave-up"


def test_an_illegal_move_changes_nothing(designer):
    saved = start(designer)
    with pytest.raises(WorkbenchError, match="not allowed"):
        matches.move(designer, saved.id, saved.match.step, 17)
    assert matches.current_match(designer) == saved


def test_a_match_runs_to_its_end_and_stays_for_review(designer):
    saved = finish_game(designer, start(designer, AGAINST_A_BOT, length=2))
    saved = finish_game(designer, matches.next_game(designer, saved.id, saved.match.step))
    assert saved.match.is_over
    newer = start(designer)
    assert matches.list_matches(designer) == [newer, saved]
    assert matches.return_to(designer, saved.id) == matches.current_match(designer) == saved


def test_bots_alone_play_on_when_asked(designer):
    tweak(designer, target=500)
    saved = start(designer, [Player("A", "hold:20"), Player("B", "random")])
    assert matches.let_bots_play(designer, saved.id, saved.match.step).match.step > saved.match.step


def test_only_the_latest_matches_are_kept(designer, monkeypatch):
    monkeypatch.setattr(limits, "PAST_MATCHES", 2)
    started = [start(designer) for _ in range(3)]
    assert matches.list_matches(designer) == [started[2], started[1]]


def test_a_players_name_has_a_limit(designer):
    with pytest.raises(LimitError):
        start(designer, [Player("x" * 1000), Player("y")])


def test_an_offer_is_seen_by_classmates_only(ann, ben, outsider, teacher, designer):
    offered = offer_seat(ann)
    assert [(offer.id, offer.host) for offer in matches.open_offers(ben)] == [(offered.id, ann.nickname)]
    assert not any(matches.open_offers(who) for who in (ann, outsider, teacher, designer))
    with pytest.raises(ConflictError):
        matches.take_seat(outsider, offered.id)


def test_a_match_with_no_offer_cannot_be_joined(ann, ben):
    with pytest.raises(ConflictError):
        matches.take_seat(ben, start(ann).id)


def test_an_offer_goes_when_its_host_leaves(ann, ben):
    offer_seat(ann)
    matches.leave_match(ann)
    assert matches.open_offers(ben) == []


@pytest.mark.parametrize(
    ("players", "offer"), [(TWO_PEOPLE, [0, 1]), (TWO_PEOPLE, [2]), (AGAINST_A_BOT, [1])]
)
def test_an_offer_needs_a_seat_for_each_side(ann, players, offer):
    with pytest.raises(WorkbenchError, match="To invite the class"):
        start(ann, players, offer=offer)


def test_nobody_moves_while_a_seat_is_open(ann):
    with pytest.raises(NotAllowedError, match="Wait for a classmate"):
        move(ann, offer_seat(ann))


def test_of_two_who_take_a_seat_at_once_one_gets_it(ann, ben, cat):
    offered = offer_seat(ann)
    results = at_once(*(partial(matches.take_seat, who, offered.id) for who in (ben, cat)))
    assert sorted(isinstance(result, ConflictError) for result in results) == [False, True]


def test_across_devices_each_moves_only_for_their_own_player(ann, ben):
    saved = matches.take_seat(ben, offer_seat(ann).id)
    while (mover := saved.match.mover) is not None:
        with pytest.raises(NotAllowedError, match="not your turn"):
            move((ben, ann)[mover], saved)
        saved = move((ann, ben)[mover], saved)
    assert matches.current_match(ann).match == matches.current_match(ben).match == saved.match


def test_a_guest_gives_up_only_for_themselves(ann, ben):
    saved = matches.take_seat(ben, offer_seat(ann).id)
    assert matches.give_up(ben, saved.id, saved.match.step).match.tally == (1, 0)


def test_several_classmates_can_share_a_match(ann, ben, cat):
    tweak(ann, players=3)
    offered = start(ann, [Player("")] * 3, offer=[1, 2])
    assert [matches.take_seat(who, offered.id).mine for who in (ben, ben, cat)] == [{1}, {1}, {2}]
    assert matches.current_match(ann).my_turn


def test_a_guest_sees_no_text_that_the_host_typed(ann, ben):
    retitle(ann, "Something rude")
    saved = matches.take_seat(ben, offer_seat(ann).id)
    assert saved.title == "Pig"
    assert [player.name for player in saved.match.players] == [ann.nickname, ben.nickname]


def test_the_pulse_tells_the_host_of_arrivals_moves_and_departures(ann, ben):
    offered = offer_seat(ann)
    pulses = [people.pulse(ann)]
    for event in (partial(matches.take_seat, ben, offered.id), partial(move, ann, offered)):
        event()
        pulses.append(people.pulse(ann))
    matches.leave_match(ben)
    assert len({*pulses, people.pulse(ann)}) == 4
    assert matches.current_match(ann).gone == {1}


@pytest.mark.parametrize("removed", ["host", "guest"])
def test_a_removed_students_seat_stays_empty_until_the_other_player_offers_it(
    teacher, ann, ben, cat, removed
):
    saved = matches.take_seat(ben, offer_seat(ann).id)
    gone, seat, stays = (ann, 0, ben) if removed == "host" else (ben, 1, ann)
    roster.remove_student(teacher, gone.id)
    left = matches.current_match(stays)
    assert (left.vacated, left.my_turn, matches.open_offers(cat)) == ({seat}, False, [])
    assert gone.nickname not in repr(left)
    with pytest.raises(ConflictError):
        matches.take_seat(cat, saved.id)
    matches.offer_again(stays, saved.id)
    assert matches.take_seat(cat, saved.id).mine == {seat}


def test_a_finished_match_with_a_removed_student_waits_for_nobody(teacher, ann, ben):
    saved = matches.take_seat(ben, offer_seat(ann, length=1).id)
    matches.give_up(ben, saved.id, saved.match.step)
    roster.remove_student(teacher, ben.id)
    left = matches.current_match(ann)
    assert (left.open_seats, left.match.tally, left.match.players[1].name) == (set(), (1, 0), "Empty place")


def test_a_match_keeps_the_designs_words_for_those_who_may_read_them(teacher, ann, ben):
    def write(**texts):
        own = designs.current_design(ann)
        designs.save_design(ann, own.id, own.revision, own.design.edited(**texts))

    def words(saved):
        return saved.introduction, saved.house_rules

    write(introduction="A farm race.", house_rules="Say oink.")
    version = share(ann)
    assert words(matches.take_seat(ben, offer_seat(ann).id)) == ("", "")
    write(house_rules="Say moo.")
    assert words(matches.current_match(ann)) == ("A farm race.", "Say oink.")
    assert words(matches.start_match(ben, AGAINST_A_BOT, version_id=version.id)) == (
        "A farm race.",
        "Say oink.",
    )
    playtests.hide_version(teacher, version.id)
    assert words(matches.current_match(ben)) == ("", "")


def test_both_players_of_a_playtest_are_asked_for_feedback(ann, ben, cat):
    version = share(cat, target=10)
    saved = matches.take_seat(ben, offer_seat(ann, version_id=version.id).id)
    assert saved.match.settings.target == 10
    assert playtests.current_playtest(ann) == playtests.current_playtest(ben) == version


def test_results_are_the_finished_games_on_that_version_with_seats_rotated(ann, ben):
    version, other = share(ann, target=10), share(ann, target=11)
    saved = finish_game(ben, start(ben, AGAINST_A_BOT, version_id=version.id))
    saved = finish_game(ben, matches.next_game(ben, saved.id, saved.match.step))
    quitter = start(ben, version_id=version.id)
    matches.give_up(ben, quitter.id, quitter.match.step)
    start(ben, [Player("A", "random"), Player("B", "random")], version_id=version.id)
    first, second = saved.match.outcomes
    assert matches.results_on(ann, version.id) == [(first, (None, "hold:20")), (second, ("hold:20", None))]
    assert matches.results_on(ann, other.id) == []


def test_opening_another_design_puts_a_match_aside_but_not_one_with_a_classmate(ann, ben):
    alone = matches.start_match(ann, AGAINST_A_BOT, seed=1)
    designs.switch_to(ann, designs.current_design(ann).id)
    assert matches.current_match(ann).id == alone.id
    designs.open_design(ann, pig(target=99))
    assert (matches.current_match(ann), matches.list_matches(ann)[0].id) == (None, alone.id)
    together = matches.take_seat(ben, offer_seat(ann).id)
    designs.open_design(ben, pig(target=98))
    assert matches.current_match(ben).id == together.id
