"""A hand-in that counts for two."""

import pytest

from tests.classroom.helpers import pig, retitle, save_version, settings_of, tweak
from workbench.classroom import (
    class_list,
    classes,
    designs,
    gradebook,
    hand_ins,
    marks,
    pairing,
    people,
    playtests,
    roster,
    stories,
    versions,
)
from workbench.classroom.errors import ConflictError, NotAllowedError
from workbench.classroom.hidden_words import MARK, hidden_words


def hand_in(who, target=50):
    return versions.hand_in(who, save_version(who, target=target).id).version


def ask(author, partner):
    pairing.ask_partner(author, hand_in(author).id, partner.id)
    return pairing.list_pairs(partner)[0]


def paired(author, partner):
    request = ask(author, partner)
    pairing.agree(partner, request.id, request.version_id)
    return request


def mark(teacher, author):
    with teacher.store.reading() as db:
        (hand_in_id,) = db.execute(
            "SELECT max(id) FROM hand_ins WHERE person_id = ?", (author.id,)
        ).fetchone()
    marks.set_comment(teacher, hand_in_id, "Well tested")


def record(teacher, who):
    """Whether they have handed in, and with whom."""
    (row,) = (one for one in roster.live_table(teacher, who.class_id) if one.id == who.id)
    return row.handed_in_at is not None, row.partner_id


def test_it_counts_only_once_the_partner_has_seen_it_and_agreed(teacher, ann, ben, cat):
    before = people.pulse(ben)
    request = ask(ann, ben)
    assert people.pulse(ben) != before
    assert (request.author, request.design.settings.target) == (ann.nickname, 50)
    assert record(teacher, ben) == (False, None)
    for other in (ann, cat):
        with pytest.raises(NotAllowedError):
            pairing.agree(other, request.id, request.version_id)
    assert pairing.list_pairs(cat) == []
    for _ in range(2):
        pairing.agree(ben, request.id, request.version_id)
    assert [record(teacher, one) for one in (ann, ben)] == [(True, ben.id), (True, ann.id)]
    with pytest.raises(NotAllowedError):
        stories.story_of_version(ben, request.version_id)


def test_another_version_needs_another_yes_even_after_marking(teacher, ann, ben):
    request = paired(ann, ben)
    mark(teacher, ann)
    revised = hand_in(ann, 60)
    assert record(teacher, ben) == (False, None)
    assert pairing.list_pairs(ben)[0].state == "changed"
    with pytest.raises(ConflictError, match="another version"):
        pairing.agree(ben, request.id, request.version_id)
    pairing.agree(ben, request.id, revised.id)
    assert record(teacher, ben) == (True, ann.id)


def test_no_is_final_and_closes_the_work(ann, ben, outsider):
    request = ask(ann, ben)
    pairing.decline(ben, request.id)
    assert pairing.list_pairs(ben) == []
    for partner in (ben, ann, outsider):
        with pytest.raises(NotAllowedError):
            pairing.ask_partner(ann, request.version_id, partner.id)


def test_an_author_can_take_back_a_request_but_not_drop_a_partner(ann, ben, cat):
    pairing.take_back_request(ann, ask(ann, cat).id)
    assert pairing.list_pairs(cat) == []
    request = paired(ann, ben)
    with pytest.raises(ConflictError):
        pairing.take_back_request(ann, request.id)
    with pytest.raises(ConflictError):
        pairing.ask_partner(ann, request.version_id, cat.id)


def test_two_who_both_handed_in_and_asked_end_with_one_hand_in(teacher, ann, ben):
    ask(ben, ann)
    request = ask(ann, ben)
    assert request.replaces_own
    pairing.agree(ben, request.id, request.version_id)
    assert versions.get_receipt(ben) is None
    assert len(versions.list_versions(ben)) == len(pairing.list_pairs(ann)) == 1
    assert record(teacher, ben) == (True, ann.id)


def test_a_partners_own_hand_in_comes_first_and_nobody_has_two_partners(teacher, ann, ben, cat):
    paired(ann, ben)
    for taken in (ann, ben):
        request = ask(cat, taken)
        with pytest.raises(ConflictError, match="partner"):
            pairing.agree(taken, request.id, request.version_id)
    hand_in(ben)
    assert [record(teacher, one) for one in (ann, ben)] == [(True, None)] * 2


@pytest.mark.parametrize("marked", [0, 1])
def test_nobody_shops_for_a_mark(teacher, ann, ben, marked):
    hand_in(ben)
    request = ask(ann, ben)
    mark(teacher, (ann, ben)[marked])
    with pytest.raises(NotAllowedError, match="marking"):
        pairing.agree(ben, request.id, request.version_id)


def test_after_marking_only_the_teacher_parts_and_makes_pairs(teacher, ann, ben, cat, outsider):
    request = paired(ann, ben)
    mark(teacher, ann)
    with pytest.raises(NotAllowedError, match="marking"):
        pairing.decline(ben, request.id)
    with pytest.raises(NotAllowedError):
        pairing.set_partner(teacher, request.version_id, outsider.id)
    assert record(teacher, ben) == (True, ann.id)
    pairing.set_partner(teacher, request.version_id, cat.id)
    assert [record(teacher, one) for one in (ben, cat)] == [(False, None), (True, ann.id)]
    roster.remove_student(teacher, ann.id)
    assert [record(teacher, one) for one in (ben, cat)] == [(False, None), (True, None)]


def test_a_request_does_not_carry_hidden_words(teacher, ann, ben):
    retitle(ann, "Something rude")
    playtests.hide_version(teacher, ask(ann, ben).version_id, True)
    assert pairing.list_pairs(ben)[0].design.title == MARK


def test_both_read_the_mark_until_the_teacher_parts_them(teacher, ann, ben, cat):
    def comments():
        return [[one.standing.comment for one in gradebook.own_marks(who)] for who in (ann, ben, cat)]

    paired(ann, ben)
    pairing.ask_partner(cat, hand_in(cat).id, ann.id)
    mark(teacher, ann)
    assert comments() == [["Well tested"], ["Well tested"], []]
    revised = hand_in(ann, 60)
    assert comments() == [["Well tested"], ["Well tested"], []]
    pairing.decline(ben, pairing.list_pairs(ben)[0].id)
    request = ask(cat, ben)
    with pytest.raises(NotAllowedError, match="marking"):
        pairing.agree(ben, request.id, request.version_id)
    pairing.set_partner(teacher, revised.id, None)
    assert comments() == [["Well tested"], [], []]


def test_a_partner_keeps_every_marked_hand_in_of_a_removed_author(teacher, ann, ben):
    request = paired(ann, ben)
    mark(teacher, ann)
    pairing.agree(ben, request.id, hand_in(ann, 60).id)
    roster.remove_student(teacher, ann.id)
    ((_, standing, author),) = gradebook.own_marks(ben)
    assert (standing.status, standing.comment, author) == ("Revised", "Well tested", None)
    receipt = versions.get_receipt(ben)
    assert receipt.version.design.settings.target == 60
    assert [
        one.design.settings.target for one in stories.story_of_version(ben, receipt.version.id).versions
    ] == [50, 60]


def test_one_who_has_left_a_pair_reads_no_later_comment(teacher, class_, ann, ben):
    request = paired(ann, ben)
    hand_in(ann, 60)
    pairing.decline(ben, request.id)
    first = gradebook.gradebook(teacher, class_.id).standings[request.assignment_id][ann.id].goes[0]
    marks.set_comment(teacher, first.id, "For Ann alone")
    assert gradebook.own_marks(ben) == []


def test_a_removed_students_name_leaves_the_disk(store, teacher, ann):
    class_list.set_name(teacher, ann.id, "Unmistakable Surname")
    roster.remove_student(teacher, ann.id)
    assert not any(b"Unmistakable" in file.read_bytes() for file in store.path.parent.iterdir())


@pytest.mark.parametrize("marked_before", [False, True])
def test_handing_in_alone_leaves_the_pair(teacher, ann, ben, marked_before):
    paired(ann, ben)
    if marked_before:
        mark(teacher, ann)
    hand_in(ben, 70)
    assert [pair.state for pair in pairing.list_pairs(ann)] == ["declined"]
    assert pairing.list_pairs(ben) == []
    mark(teacher, ann)
    assert [one.standing.comment for one in gradebook.own_marks(ben)] == ["Well tested"] * marked_before


def test_two_partners_of_a_removed_author_do_not_read_each_others_work(teacher, class_, ann, ben, cat):
    first = paired(ann, ben)
    design_id = designs.current_design(ann).id
    classes.set_design(teacher, class_.id, pig(dice=2))
    designs.switch_to(ann, design_id)
    second = paired(ann, cat)
    roster.remove_student(teacher, ann.id)
    for partner, pair in ((ben, first), (cat, second)):
        story = stories.story_of_version(partner, pair.version_id)
        assert [one.id for one in story.versions] == [pair.version_id]


def test_hidden_words_stay_hidden_when_their_author_is_removed(teacher, ann, ben):
    retitle(ann, "Something rude")
    playtests.hide_version(teacher, save_version(ann, target=30).id)
    request = paired(ann, ben)
    roster.remove_student(teacher, ann.id)
    assert hidden_words(teacher, ben.id).masked("Something rude") == MARK
    save_version(ben, target=60)
    with pytest.raises(NotAllowedError, match="hidden"):
        versions.share(ben, request.version_id)


def test_another_go_at_a_removed_authors_hand_in_opens_that_game(teacher, class_, ann, ben):
    request = paired(ann, ben)
    tweak(ben, target=90)
    (go,) = gradebook.gradebook(teacher, class_.id).standings[request.assignment_id][ann.id].goes
    marks.set_returned(teacher, go.id)
    roster.remove_student(teacher, ann.id)
    hand_ins.have_another_go(ben, go.id)
    assert settings_of(ben).target == 50
