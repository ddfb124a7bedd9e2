import re
from contextlib import closing
from functools import partial

import pytest

from tests.classroom.helpers import at_once, enrol, new_teacher, settings_of, tweak
from workbench.classroom import Store, classes, codes, designs, limits, people, roster
from workbench.classroom.errors import (
    LimitError,
    NotAllowedError,
    SignedOutError,
    TooManyTriesError,
    WrongCodeError,
)
from workbench.errors import WorkbenchError


def guess(store, token, times):
    for _ in range(times):
        with pytest.raises(WrongCodeError, match="Nobody has that seat code"):
            people.resume(store, token, "AAAA-AAAA")


@pytest.mark.parametrize("token", [None, "", "designer", "x" * 43, "é" * 43, "' OR 1=1 --"])
def test_a_stranger_is_nobody(store, ann, token):
    assert people.signed_in(store, token) is None


def test_a_browser_without_a_cookie_cannot_join(store, class_):
    with pytest.raises(WorkbenchError, match="cookie"):
        people.join(store, "", class_.code)


def test_a_cookie_resumes_after_a_restart(store, class_):
    token = people.new_token()
    ann = people.join(store, token, class_.code)
    with closing(Store(store.path.parent)) as restarted:
        again = people.signed_in(restarted, token)
    assert (again.id, again.role, again.nickname) == (ann.id, "student", ann.nickname)
    assert again.class_name == "Period 3"


def test_tokens_are_not_stored(store, class_):
    token = people.new_token()
    people.join(store, token, class_.code)
    store.close()
    assert token.encode() not in store.path.read_bytes()


def test_codes_are_accepted_in_any_case_with_stray_spaces(store, class_):
    ann = people.join(store, people.new_token(), f" {' '.join(class_.code.lower())}\u00a0\n")
    typed = people.seat_code(ann).lower().replace("-", " – ")
    assert people.resume(store, people.new_token(), typed).id == ann.id


@pytest.mark.parametrize("typed", ["", "%", "é", "\ud800", "x" * 100_000], ids=range(5))
@pytest.mark.parametrize("sign_in", [people.join, people.resume, people.sign_in_teacher])
def test_a_wrong_code_lets_nobody_in(store, ann, sign_in, typed):
    token = people.new_token()
    with pytest.raises(WrongCodeError):
        sign_in(store, token, typed)
    assert people.signed_in(store, token) is None


def test_a_seat_code_is_not_the_teachers_secret(store, ann):
    with pytest.raises(WrongCodeError):
        people.sign_in_teacher(store, people.new_token(), people.seat_code(ann).replace("-", ""))


def test_joining_twice_at_once_makes_one_student(store, class_):
    first, second = at_once(*[partial(people.join, store, people.new_token(), class_.code)] * 2)
    assert first == second


def test_a_seat_code_brings_the_work_to_another_device(store, ann):
    tweak(ann, target=64)
    assert settings_of(people.resume(store, people.new_token(), people.seat_code(ann))).target == 64


def test_not_you_signs_out_that_device_only(store, ann):
    token = people.new_token()
    shared_device = people.resume(store, token, people.seat_code(ann))
    people.sign_out(shared_device)
    assert people.signed_in(store, token) is None
    with pytest.raises(SignedOutError):
        people.pulse(shared_device)
    assert tweak(ann, target=64).design.settings.target == 64


def test_an_old_tab_cannot_act_as_the_next_user_of_the_device(store, ben, class_):
    token = people.new_token()
    old_tab = people.join(store, token, class_.code)
    people.resume(store, token, people.seat_code(ben))
    with pytest.raises(SignedOutError):
        designs.current_design(old_tab)


def test_a_locked_class_takes_seat_codes_but_nobody_new(store, teacher, class_, ann):
    classes.lock_class(teacher, class_.id)
    with pytest.raises(NotAllowedError, match="locked"):
        enrol(store, class_)
    assert people.resume(store, people.new_token(), people.seat_code(ann)).id == ann.id


def test_resetting_a_seat_code_shuts_out_the_old_one_and_keeps_the_work(store, teacher, ann):
    tweak(ann, target=64)
    old, new = people.seat_code(teacher, ann.id), roster.reset_seat_code(teacher, ann.id)
    with pytest.raises(SignedOutError):
        designs.current_design(ann)
    with pytest.raises(WrongCodeError):
        people.resume(store, people.new_token(), old)
    assert settings_of(people.resume(store, people.new_token(), new)).target == 64


def test_a_removed_student_is_out_at_once(store, teacher, ann):
    code = people.seat_code(ann)
    roster.remove_student(teacher, ann.id)
    with pytest.raises(SignedOutError):
        designs.current_design(ann)
    with pytest.raises(WrongCodeError):
        people.resume(store, people.new_token(), code)


def test_resetting_the_teachers_secret_shuts_out_other_devices(store, teacher):
    old, peeker = people.teacher_secret(store), new_teacher(store)
    assert people.reset_teacher_secret(teacher) == people.teacher_secret(store) != old
    assert classes.list_classes(teacher) == []
    with pytest.raises(SignedOutError):
        classes.list_classes(peeker)


def test_wrong_codes_make_that_device_wait_longer_and_longer(store, clock):
    token = people.new_token()
    guess(store, token, 5)
    for wait in (5, 10, 20, 40, 60, 60):
        with pytest.raises(TooManyTriesError, match=f"Wait {wait} seconds"):
            people.resume(store, token, "AAAA-AAAA")
        clock.now += wait
        guess(store, token, 1)


def test_one_guesser_does_not_slow_the_rest(store, class_):
    guess(store, people.new_token(), 5)
    assert enrol(store, class_).class_id == class_.id


def test_a_right_code_buys_no_more_guesses(store, ann):
    token = people.new_token()
    guess(store, token, 4)
    people.resume(store, token, people.seat_code(ann))
    guess(store, token, 1)
    with pytest.raises(TooManyTriesError):
        people.resume(store, token, "AAAA-AAAA")


def test_right_codes_are_never_slowed(store, ann):
    token = people.new_token()
    assert {people.resume(store, token, people.seat_code(ann)).id for _ in range(10)} == {ann.id}


def test_a_full_class_has_all_different_nicknames_and_takes_no_more(store, class_):
    nicknames = {enrol(store, class_).nickname for _ in range(limits.STUDENTS_PER_CLASS)}
    assert len(nicknames) == limits.STUDENTS_PER_CLASS
    with pytest.raises(LimitError, match="full"):
        enrol(store, class_)


def test_codes_have_no_look_alikes_and_spell_nothing():
    made = {codes.new_code(codes.SEAT_CODE_LENGTH) for _ in range(300)}
    assert len(made) > 295
    assert not any(re.search("[0O1IL5SZGBUVAE]|[A-Z]{3}", code) for code in made)


def test_a_handle_shows_no_secret_in_a_log(ann):
    assert ann.device not in repr(ann)


def test_the_pulse_changes_with_an_edit_or_a_pause_and_not_otherwise(teacher, class_, ann, ben):
    designs.current_design(ann)
    first = people.pulse(ann)
    tweak(ben, target=31)
    assert people.pulse(ann) == first
    tweak(ann, target=31)
    assert people.pulse(ann).design != first.design
    classes.pause_class(teacher, class_.id)
    assert people.pulse(ann).paused
