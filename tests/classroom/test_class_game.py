from contextlib import closing

import pytest

from tests.classroom.helpers import enrol, pig
from workbench.classroom import Store, class_game, classes, people
from workbench.classroom.errors import ConflictError, NotAllowedError


class Room:
    def __init__(self, teacher, class_):
        self.teacher, self.class_id = teacher, class_.id
        class_game.start_game(teacher, class_.id, pig(), 2, seed=1)
        self.id = self.now.id

    @property
    def now(self):
        return class_game.watch_game(self.teacher, self.class_id)

    def roll(self, *faces):
        for face in faces:
            class_game.roll(self.teacher, self.id, len(self.now.game.rolls), [face])

    def bank(self, who, round_seen=1):
        class_game.bank(who, self.id, class_game.take_part(who).players[0].id, round_seen)

    def score(self, name):
        return next(self.now.game.score(player.banks) for player in self.now.players if player.name == name)


@pytest.fixture
def room(teacher, class_, ann, ben):
    return Room(teacher, class_)


def test_students_bank_for_themselves_once_a_round(room, ann, ben):
    room.roll(4)
    room.bank(ann)
    room.roll(5)
    room.bank(ann)
    room.bank(ben)
    assert (room.score(ann.nickname), room.score(ben.nickname), room.now.still_in) == (4, 9, 0)


def test_a_bank_that_arrives_after_a_bust_is_too_late_and_never_carries_into_the_next_round(room, ann):
    room.roll(4, 1)
    for next_round in ([], [6]):
        room.roll(*next_round)
        with pytest.raises(ConflictError, match="bust came before"):
            room.bank(ann, round_seen=1)
    assert room.score(ann.nickname) == 0


def test_the_teacher_banks_for_a_student_or_a_guest_without_a_device(room, teacher, ann):
    class_game.add_guest(teacher, room.id, 0)
    room.roll(3)
    for player in room.now.players:
        if player.name in (ann.nickname, "Guest 1"):
            class_game.bank(teacher, room.id, player.id, 1)
    assert (room.score(ann.nickname), room.score("Guest 1"), room.now.all_banks) == (3, 3, ((1,), (1,)))


def test_only_those_who_were_there_count_and_a_latecomer_joins_in(room, store, class_):
    room.roll(4, 1, 6)
    late = enrol(store, class_)
    room.bank(late, round_seen=2)
    assert (room.score(late.nickname), len(room.now.all_banks)) == (6, 1)


def test_a_request_to_roll_counts_once(room, teacher):
    class_game.roll(teacher, room.id, 0)
    with pytest.raises(ConflictError):
        class_game.roll(teacher, room.id, 0)
    assert len(room.now.game.rolls) == 1


def test_taking_back_a_mistyped_roll_takes_back_only_the_banks_made_on_it(room, teacher, ann, ben):
    room.roll(4)
    room.bank(ann)
    room.roll(6)
    room.bank(ben)
    class_game.take_back(teacher, room.id, 2)
    assert (room.score(ann.nickname), room.score(ben.nickname), room.now.still_in) == (4, 0, 1)


def test_finishing_a_round_rolls_on_to_its_bust(room, teacher):
    room.roll(4)
    class_game.finish_round(teacher, room.id, 1)
    assert [round_.busted for round_ in room.now.game.rounds] == [True]


def test_a_student_sees_no_other_name_and_cannot_roll_or_bank_for_another(room, ann, ben, outsider):
    room.roll(4)
    (bens,) = class_game.take_part(ben).players
    assert [player.name for player in class_game.take_part(ann).players] == [ann.nickname]
    assert class_game.take_part(outsider) is None
    for who in (ann, outsider):
        with pytest.raises(NotAllowedError):
            class_game.bank(who, room.id, bens.id, 1)
        for act in (class_game.roll, class_game.finish_round, class_game.take_back):
            with pytest.raises(NotAllowedError):
                act(who, room.id, 1)


def test_the_game_survives_a_restart(room, store, ann):
    room.roll(4)
    room.bank(ann)
    with closing(Store(store.path.parent)) as reopened:
        again = class_game.take_part(people.resume(reopened, people.new_token(), people.seat_code(ann)))
    assert again.game.score(again.players[0].banks) == 4


def test_starting_ends_a_pause_and_closing_frees_the_screens(teacher, class_, ann):
    classes.pause_class(teacher, class_.id)
    Room(teacher, class_)
    assert (class_game.is_on(ann), people.pulse(ann).paused) == (True, False)
    class_game.close_game(teacher, class_.id)
    assert not class_game.is_on(ann)


def test_nobody_can_roll_while_nobody_can_bank(room, teacher, class_):
    classes.pause_class(teacher, class_.id)
    with pytest.raises(NotAllowedError, match="paused"):
        room.roll(4)
