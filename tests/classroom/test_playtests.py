from collections import Counter
from functools import partial

import pytest

from tests.classroom.helpers import AGAINST_A_BOT, at_once, enrol, retitle, save_version, share
from workbench.classroom import matches, playtests, versions
from workbench.classroom.errors import NotAllowedError
from workbench.design.vocabulary import FEELINGS
from workbench.errors import WorkbenchError

FEELING = next(iter(FEELINGS))


def answer(who, version, rule="Fewer busts"):
    playtests.give_feedback(who, version.id, [FEELING], "luck", rule)


def test_the_gallery_holds_what_is_shared_in_ones_own_class(ann, ben, outsider):
    save_version(ann, target=30)
    versions.unshare(ann, share(ann, target=40).id)
    shared = share(ann, target=50)
    assert (playtests.gallery(ben), playtests.gallery(outsider)) == ([shared], [])


def test_nobody_is_dealt_their_own(ann):
    share(ann)
    assert playtests.deal(ann) is None


def test_the_least_tested_is_dealt(ann, ben, cat):
    untested, tested = share(ann), share(ben)
    answer(ann, tested)
    assert playtests.deal(cat) == untested


def test_a_deal_stays_until_feedback_or_a_request_for_another(ann, ben, cat):
    both = {share(ann).id, share(ben).id}
    first = playtests.deal(cat)
    assert playtests.deal(cat) == playtests.current_playtest(cat) == first
    second = playtests.deal(cat, another=True)
    assert {first.id, second.id} == both
    answer(cat, second)
    assert playtests.current_playtest(cat) is None
    answer(cat, playtests.deal(cat))
    assert playtests.deal(cat) is None


def test_thirty_who_ask_at_once_spread_out(store, class_):
    students = [enrol(store, class_) for _ in range(30)]
    for who in students:
        share(who)
    dealt = at_once(*(partial(playtests.deal, who) for who in students))
    assert all(version.author_id != who.id for who, version in zip(students, dealt, strict=True))
    # The last to ask may find that only their own is left.
    assert len({version.id for version in dealt}) >= 29


def test_sharing_many_versions_does_not_take_all_the_testers(store, class_, ann, ben):
    share(ben)
    for target in range(30, 35):
        share(ann, target=target)
    assert Counter(playtests.deal(enrol(store, class_)).author_id for _ in range(2)) == {ann.id: 1, ben.id: 1}


def test_an_abandoned_deal_stops_counting(store, class_, clock, ann, ben, cat):
    older, abandoned = share(ann), share(ben)
    playtests.choose_playtest(cat, abandoned.id)
    clock.now += playtests.DEAL_COUNTS_FOR + 1
    assert [playtests.deal(enrol(store, class_)) for _ in range(2)] == [abandoned, older]


def test_feedback_stays_with_its_version_and_a_second_answer_replaces_the_first(ann, ben):
    version, later = share(ann, target=30), share(ann, target=40)
    answer(ben, version)
    answer(ben, version, "More dice")
    versions.unshare(ann, version.id)
    (feedback,) = playtests.feedback_on(ann, version.id)
    assert (feedback.feelings, feedback.luck_or_choices) == ((FEELING,), "luck")
    assert (feedback.tester, feedback.rule_to_change) == (ben.nickname, "More dice")
    assert (playtests.feedback_on(ann, later.id), playtests.feedback_given(ben)) == ([], [feedback])


def test_nobody_reviews_their_own(ann):
    with pytest.raises(NotAllowedError, match="your own"):
        answer(ann, share(ann))


@pytest.mark.parametrize(
    "answers", [(["rude word"], "luck", ""), ([], "rude word", ""), ([], "luck", "x" * 501)], ids=range(3)
)
def test_feedback_must_fit_the_form(ann, ben, answers):
    version = share(ann)
    with pytest.raises(WorkbenchError):
        playtests.give_feedback(ben, version.id, *answers)
    assert playtests.feedback_on(ann, version.id) == []


def test_a_hidden_version_is_gone_from_everywhere_that_classmates_look(teacher, class_, ann, ben):
    retitle(ann, "Something rude")
    version = share(ann)
    assert matches.start_match(ben, AGAINST_A_BOT, version_id=version.id).title == "Something rude"
    playtests.hide_version(teacher, version.id)
    assert (playtests.gallery(ben), playtests.current_playtest(ben), playtests.deal(ben)) == ([], None, None)
    assert matches.current_match(ben).title == "Pig"
    with pytest.raises(NotAllowedError, match="hidden"):
        versions.share(ann, version.id)
    assert playtests.class_gallery(teacher, class_.id)[0].hidden
    playtests.hide_version(teacher, version.id, False)
    assert playtests.gallery(ben) == [version]


def test_hidden_feedback_stays_hidden_from_the_author_when_sent_again(teacher, class_, ann, ben):
    version = share(ann)
    answer(ben, version, "Rude")
    playtests.hide_feedback(teacher, playtests.class_feedback(teacher, class_.id)[0].id)
    answer(ben, version, "Ruder")
    assert [playtests.feedback_on(who, version.id)[0].rule_to_change for who in (ann, teacher)] == [
        "",
        "Ruder",
    ]
