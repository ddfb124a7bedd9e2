"""Getting in while somebody guesses codes or makes students."""

import random
from collections import Counter
from contextlib import closing, suppress
from itertools import count, product

import pytest

from tests.classroom.helpers import enrol
from workbench.classroom import Store, classes, codes, limits, links, people, roster
from workbench.classroom.errors import LimitError, TooManyTriesError, WrongCodeError
from workbench.classroom.links import Link

SCHOOL, ELSEWHERE = "10.0.0.1", "10.0.0.2"
# They have the form of ours, and are never handed out.
NO_CLASS, NO_SEAT = "CCCCCC", "CCCCCCCC"
HOUR = 3600


def was_looked_up(store, code, address, link=None):
    """One wrong code, with a fresh cookie."""
    enter = people.join if len(code) == codes.CLASS_CODE_LENGTH else people.resume
    with pytest.raises(WrongCodeError) as refusal:
        enter(store, people.new_token(), code, address, link)
    return refusal.type is not TooManyTriesError


def use_up(store, addresses, code=NO_CLASS, link=None):
    """Guesses until refused, and says how many were looked up."""
    for tries, address in zip(range(1000), addresses, strict=False):
        if not was_looked_up(store, code, address, link):
            return tries
    pytest.fail("The guesser was never refused.")


def always(address):
    return iter(lambda: address, None)


def ever_new_addresses():
    return (f"address {number}" for number in count())


def codes_of_length(length):
    """How many `new_code` draws from. None of its rules looks at more than three characters."""
    by_ending = Counter({"": 1})
    for _ in range(length):
        before, by_ending = by_ending, Counter()
        for (ending, ways), character in product(before.items(), codes.ALPHABET):
            if not codes._COULD_OFFEND.search(ending + character):
                by_ending[(ending + character)[-2:]] += ways
    return by_ending.total()


def test_the_count_of_codes_agrees_with_listing_them():
    listed = map("".join, product(codes.ALPHABET, repeat=4))
    assert codes_of_length(4) == sum(not codes._COULD_OFFEND.search(code) for code in listed)


def test_an_hour_of_guessing_at_ten_full_classes_has_less_than_one_chance_in_a_thousand(store, clock):
    addresses, tries, tries_with_a_link = ever_new_addresses(), 0, 0
    for _ in range(0, HOUR + 1, 4):
        for code in (NO_CLASS, NO_SEAT):
            tries += use_up(store, addresses, code)
        with suppress(TooManyTriesError):
            for address in addresses:
                store.throttle.owner_of(NO_SEAT, [], address, class_id=1)
                tries_with_a_link += 1
        clock.now += 4
    assert tries == tries_with_a_link == 200 + HOUR / 12

    class_codes, seat_codes = codes_of_length(6), codes_of_length(8)
    assert (class_codes, seat_codes) == (12_284_984, 2_546_273_727)
    a_seat_in_one_class = limits.STUDENTS_PER_CLASS / seat_codes
    stranger = tries * max(10 / class_codes, 10 * a_seat_in_one_class)
    holder_of_all_ten_links = stranger + 10 * tries_with_a_link * a_seat_in_one_class
    assert stranger < 0.00041
    assert holder_of_all_ten_links < 0.00081


def tries_in_thirty_days(store, clock, addresses):
    tries = 0
    for _ in range(30 * 24 + 1):
        with suppress(TooManyTriesError):
            for address in addresses:
                store.throttle.owner_of(NO_SEAT, [], address)
                tries += 1
        clock.now += HOUR
    return tries


def test_a_server_that_is_always_on_gives_guessers_288_tries_a_day(store, clock):
    assert tries_in_thirty_days(store, clock, ever_new_addresses()) == 2000 + 30 * 288
    in_a_year = 2000 + 365 * 288
    assert in_a_year * 300 / codes_of_length(8) < 0.013
    assert in_a_year / codes_of_length(6) < 0.009


def test_a_month_of_guessing_at_one_address_leaves_a_school_its_typos(store, clock):
    assert tries_in_thirty_days(store, clock, always(ELSEWHERE)) == 1000 + 30 * 144
    assert use_up(store, always(SCHOOL)) == 80


def test_a_refusal_does_not_tell_a_right_code_from_a_wrong_one(store, class_, ann):
    use_up(store, ever_new_addresses())
    for enter, code in ((people.join, class_.code), (people.resume, people.seat_code(ann))):
        with pytest.raises(TooManyTriesError, match="Wait 12 seconds"):
            enter(store, people.new_token(), code, SCHOOL)


def test_a_guesser_at_one_address_never_holds_up_another(store, clock, class_):
    for _ in range(0, HOUR, 60):
        use_up(store, always(ELSEWHERE))
        assert was_looked_up(store, NO_CLASS, SCHOOL)
        clock.now += 60
    assert people.join(store, people.new_token(), class_.code, SCHOOL).class_id == class_.id


def test_thirty_students_behind_one_address_get_in_at_once_with_two_typos_each(store, class_):
    tokens = [people.new_token() for _ in range(30)]
    turns, typos = random.Random(1).sample(tokens * 3, 90), Counter()
    for token in turns:
        if typos[token] < 2:
            typos[token] += 1
            with pytest.raises(WrongCodeError, match="No class has that code"):
                people.join(store, token, NO_CLASS, SCHOOL)
        else:
            people.join(store, token, class_.code, SCHOOL)
    assert all(people.signed_in(store, token) for token in tokens)


def test_slips_that_could_not_be_a_code_use_up_nothing(store):
    assert all(was_looked_up(store, slip, SCHOOL) for slip in ["CCCCC", "OOOOOO", "CCCCCCC"] * 100)
    assert use_up(store, always(SCHOOL)) == 80


def test_everybody_gets_in_beside_a_guesser_who_has_used_up_every_try(store, teacher, class_, ann):
    link, returning = classes.door(teacher, class_.id).link, people.new_token()
    people.resume(store, returning, people.seat_code(ann))
    assert not classes.door(teacher, class_.id).too_many_wrong_codes
    use_up(store, always(SCHOOL))
    use_up(store, ever_new_addresses())
    assert classes.door(teacher, class_.id).too_many_wrong_codes
    assert len({people.join(store, people.new_token(), link.code, SCHOOL, link).id for _ in range(30)}) == 30
    assert people.signed_in(store, returning).id == ann.id
    assert people.resume(store, people.new_token(), people.seat_code(ann), SCHOOL, link).id == ann.id
    assert people.sign_in_teacher(store, people.new_token(), people.teacher_secret(store)).id == teacher.id


def test_a_seat_card_works_beside_a_guesser_who_is_in_the_class(store, teacher, class_, ann):
    link = classes.door(teacher, class_.id).link
    use_up(store, always(SCHOOL), NO_SEAT, link)
    with pytest.raises(TooManyTriesError):
        people.resume(store, people.new_token(), people.seat_code(ann), SCHOOL, link)
    assert people.resume_by_link(store, people.new_token(), people.seat_link(teacher, ann.id)).id == ann.id


def test_a_link_buys_no_tries_at_other_classes(store, teacher, class_, outsider):
    link, theirs = classes.door(teacher, class_.id).link, classes.get_class(teacher, outsider.class_id).code
    assert people.resume(store, people.new_token(), people.seat_code(outsider), SCHOOL, link)
    use_up(store, always(SCHOOL))
    for enter, code in ((people.join, theirs), (people.resume, people.seat_code(outsider))):
        for given in (link, Link(theirs, link.key), Link(theirs, ""), Link("\ud800", "é")):
            with pytest.raises(TooManyTriesError):
                enter(store, people.new_token(), code, SCHOOL, given)


def test_a_seat_link_needs_its_key_and_ends_with_its_code(store, teacher, ann, ben):
    card = people.seat_link(teacher, ann.id)
    roster.reset_seat_code(teacher, ann.id)
    bens = people.seat_link(teacher, ben.id)
    for link in (card, Link(bens.code, card.key), Link(bens.code, ""), Link("", "")):
        with pytest.raises(WrongCodeError):
            people.resume_by_link(store, people.new_token(), link)


def test_links_outlast_a_restart_and_differ_between_workbenches(store, teacher, ann, tmp_path):
    card = people.seat_link(teacher, ann.id)
    with closing(Store(store.path.parent)) as restarted:
        assert people.resume_by_link(restarted, people.new_token(), card).id == ann.id
    with closing(Store(tmp_path / "other")) as other, other.reading() as db:
        assert links.link_to(db, card.code) != card


def test_waiting_for_a_guesser_is_not_held_against_a_student(store, clock, class_):
    token = people.new_token()
    use_up(store, always(SCHOOL))
    for _ in range(10):
        with pytest.raises(TooManyTriesError, match="Someone has tried"):
            people.join(store, token, class_.code, SCHOOL)
    clock.now += 30
    assert people.join(store, token, class_.code, SCHOOL)


def test_putting_the_clock_back_shuts_nobody_out_for_longer(store, clock):
    use_up(store, always(SCHOOL))
    clock.now -= 24 * HOUR
    assert not was_looked_up(store, NO_CLASS, SCHOOL)
    clock.now += 30
    assert use_up(store, always(SCHOOL)) == 1


def test_one_address_makes_forty_students_until_the_teacher_lets_more_join(store, teacher, class_):
    link = classes.door(teacher, class_.id).link
    for _ in range(190):
        with suppress(LimitError):
            people.join(store, people.new_token(), class_.code, SCHOOL, link)
    assert classes.get_class(teacher, class_.id).students == 40
    assert classes.door(teacher, class_.id).too_many_newcomers
    assert people.join(store, people.new_token(), class_.code, ELSEWHERE)
    assert people.join(store, people.new_token(), classes.create_class(teacher, "Next").code, SCHOOL)
    classes.let_more_join(teacher, class_.id)
    assert not classes.door(teacher, class_.id).too_many_newcomers
    assert people.join(store, people.new_token(), class_.code, SCHOOL)


def test_large_files_are_read_slowly_and_for_each_student_apart(store, clock, class_, ann):
    for _ in range(4):
        store.throttle.admit_file(ann.id, 250_000)
    with pytest.raises(LimitError, match="Wait 50 seconds"):
        store.throttle.admit_file(ann.id, 250_000)
    store.throttle.admit_file(enrol(store, class_).id, 250_000)
    clock.now += 50
    store.throttle.admit_file(ann.id, 250_000)
