"""Rule cards in a class: the teacher's limit, names as students' text, and predictions."""

from dataclasses import replace

import pytest

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    dogs_and_pigs,
    move,
    offer_seat,
    pig,
    released_lesson,
    save_version,
    settings_of,
    share,
    summary,
    tweak,
    unzipped,
)
from workbench.classroom import (
    classes,
    designs,
    lessons,
    matches,
    people,
    playtests,
    predictions,
    projector,
    roster,
    versions,
)
from workbench.classroom.errors import NotAllowedError, RestrictedError
from workbench.classroom.hidden_words import MARK
from workbench.classroom.restrictions import Restrictions
from workbench.design import DesignFileError, bundled_designs, read_design, write_design
from workbench.lessons import lesson_from_table, lesson_table, read_lesson, write_lesson

RUDE, ICON = "Smelly Sam", "💩"


def card(name, points=1, **more):
    return {"name": name, "when": "bank", "then": f"turn_total += {points}", **more}


A, B, C, GIVEN = card("A", 1), card("B", 2), card("C", 3), card("Given", 9)


def names(settings):
    return [one.name for one in settings.cards]


def room(who):
    saved = designs.current_design(who)
    return saved.restrictions.room_for_cards(saved.design.settings)


def card_lesson(**changes):
    return lesson_from_table(lesson_table(released_lesson()) | {"open": ["cards"]} | changes)


@pytest.fixture
def limit(teacher, class_):
    classes.set_design(teacher, class_.id, pig())
    return lambda extra=12, frozen=(): lessons.freeze(teacher, class_.id, frozen, extra)


def test_the_room_for_cards_says_why_there_is_none(limit, ann):
    assert room(ann) == (12, "")
    limit(2)
    tweak(ann, cards=[A | {"off": True}])
    assert room(ann) == (1, "")
    tweak(ann, cards=[A, B])
    assert room(ann) == (0, "Your teacher allows 2 rule cards in this game. Remove one to make room.")
    with pytest.raises(RestrictedError, match="allows 2 rule cards"):
        tweak(ann, cards=[A, B, C])
    limit(frozen=["cards"])
    assert room(ann) == (0, "Your teacher has closed rule cards.")
    designs.open_design(ann, dogs_and_pigs())
    assert room(ann) == (12, "")


@pytest.mark.parametrize(("rule", "left"), [({"extra": 1}, ["A"]), ({"frozen": ["cards"]}, [])])
def test_undo_restore_and_upload_are_no_way_round_and_lose_nothing(limit, ann, ben, rule, left):
    version = share(ann, cards=[A, B, C])
    tweak(ann, cards=[])
    limit(**rule)
    saved = designs.current_design(ann)
    assert names(designs.undo(ann, saved.id, saved.revision).design.settings) == left
    assert names(versions.restore_version(ann, version.id).design.settings) == left
    uploaded = designs.open_design(ann, read_design(write_design(version.design, "md").encode()))
    assert names(uploaded.design.settings) == left
    assert any("put aside" in notice for notice in uploaded.notices)
    assert playtests.gallery(ben) == []
    with pytest.raises(RestrictedError):
        matches.start_match(ann, AGAINST_A_BOT, version_id=version.id)
    tweak(ann, target=33)
    limit()
    assert (names(settings_of(ann)), settings_of(ann).target) == (["A", "B", "C"], 33)


def test_cards_that_were_put_aside_outlast_edits_of_the_others(limit, ann):
    tweak(ann, cards=[A, B, C, card("D", 4)])
    limit(2)
    assert names(tweak(ann, cards=[B, card("New A", 5)]).design.settings) == ["B", "New A"]
    assert names(tweak(ann, cards=[card("New A", 5)]).design.settings) == ["New A", "C"]
    limit()
    assert names(settings_of(ann)) == ["New A", "C", "D"]


def test_the_limit_is_beyond_the_set_designs_cards_which_stay(teacher, class_, ann):
    classes.set_design(teacher, class_.id, pig(cards=[GIVEN]))
    tweak(ann, cards=[A, B, GIVEN])
    lessons.freeze(teacher, class_.id, (), 1)
    assert names(settings_of(ann)) == ["A", "Given"]


def test_a_setting_that_needed_a_card_put_aside_follows_it(limit, ann):
    tweak(ann, cards=[A, {"when": "roll", "if": "roll = 2", "then": "bust"}], bust_faces=[])
    limit(1)
    assert settings_of(ann) == pig(cards=[A]).settings


def test_a_lesson_limits_cards_with_and_without_a_class_until_it_ends(store, teacher, class_, ann):
    alone = people.designer(store)
    lessons.set_lesson(teacher, class_.id, card_lesson(extra_cards=1))
    lessons.start_lesson(alone, card_lesson(extra_cards=1))
    for who, limiter in ((ann, "Your teacher"), (alone, "This lesson")):
        tweak(who, cards=[A])
        with pytest.raises(RestrictedError, match=f"{limiter} allows 1 rule card in"):
            tweak(who, cards=[A, B])
    lessons.end_lesson(teacher, class_.id)
    lessons.leave_lesson(alone, predictions.current_work(alone).id)
    assert room(ann) == room(alone) == (11, "")


def test_only_a_lesson_that_uses_cards_is_written_as_format_2():
    assert write_lesson(released_lesson()).startswith("format = 1\n")
    assert "extra_cards" not in write_lesson(released_lesson())
    long = card("A long name, with a comma", may=True, uses=2, **{"if": ["score > 3", "lead < 0"]})
    with_cards = replace(card_lesson(), open=("target",), design=pig(cards=[A, long]))
    for lesson in (card_lesson(), card_lesson(extra_cards=0), with_cards):
        assert write_lesson(lesson).startswith("format = 2\n")
        read = read_lesson(write_lesson(lesson))
        assert (read.start, read.open, read.extra_cards) == (lesson.start, lesson.open, lesson.extra_cards)


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"extra_cards": 13}, "from 0 to 12"), ({"extra_cards": 2, "open": ["target"]}, "they are closed")],
)
def test_a_wrong_limit_in_a_lesson_is_refused(changes, words):
    with pytest.raises(DesignFileError, match=words):
        card_lesson(**changes)


def test_a_new_or_changed_card_is_a_change_to_predict_and_a_name_is_not(teacher, class_, ann):
    lesson = card_lesson(predict=True)
    lessons.set_lesson(teacher, class_.id, replace(lesson, design=pig(cards=[GIVEN])))
    saved = tweak(ann, cards=[GIVEN, A])
    work = predictions.current_work(ann)
    predictions.predict(ann, work.id, saved.id, saved.revision, predictions.Outcome(0.5, 3), "A hunch")

    def is_open(*cards):
        return predictions.current_work(ann).reveals(pig(cards=cards).settings)

    assert is_open(GIVEN, A)
    assert is_open(GIVEN | {"name": "Mine"}, A | {"name": "Z", "icon": ICON})
    assert is_open(GIVEN, A | {"off": True}, B | {"off": True})
    assert not is_open(GIVEN, A, B)
    assert not is_open(GIVEN, A, A)
    assert not is_open(GIVEN, card("A", 2))
    assert not is_open(GIVEN | {"off": True}, A)


def test_a_guest_never_gets_the_card_names_of_an_unshared_design(teacher, ann, ben):
    tweak(ann, cards=[card(RUDE, icon=ICON)])
    hosted = offer_seat(ann)
    nameless = pig(cards=[card("")]).settings.cards
    assert matches.open_offers(ben)[0].match.settings.cards == nameless
    assert matches.take_seat(ben, hosted.id).match.settings.cards == nameless
    while matches.current_match(ann).my_turn:
        move(ann, matches.current_match(ann))
    assert move(ben, matches.current_match(ben)).match.settings.cards == nameless
    assert names(matches.current_match(ann).match.settings) == [RUDE]
    roster.remove_student(teacher, ann.id)
    assert matches.current_match(ben).match.settings.cards == nameless


def test_a_testers_match_has_the_names_only_while_the_version_is_in_the_gallery(teacher, ann, ben):
    version = share(ann, cards=[card(RUDE)])
    assert names(
        move(ben, matches.start_match(ben, AGAINST_A_BOT, version_id=version.id)).match.settings
    ) == [RUDE]
    playtests.hide_version(teacher, version.id)
    assert names(matches.current_match(ben).match.settings) == [""]
    playtests.hide_version(teacher, version.id, False)
    assert names(matches.current_match(ben).match.settings) == [RUDE]
    versions.delete_version(ann, version.id)
    assert names(matches.current_match(ben).match.settings) == [""]


def test_hidden_names_and_icons_stay_off_the_projector_and_out_of_the_zip(teacher, class_, ann):
    save_version(ann, "First", cards=[A])
    playtests.hide_version(teacher, share(ann, "Second", cards=[A, card(RUDE, 2, icon=ICON)]).id)
    assert save_version(ann, "Third", cards=[card(RUDE.upper(), 3)]).hidden
    assert save_version(ann, "Fourth", cards=[card("Fine", 3, icon=ICON)]).hidden
    assert not save_version(ann, "Fifth", cards=[A, B]).hidden
    saved = tweak(ann, cards=[A, card(RUDE, 2, icon=ICON)])
    with pytest.raises(NotAllowedError, match="card names and card icons"):
        projector.show_design(teacher, saved.id, saved.revision)
    files = unzipped(teacher, class_)
    everything = b"".join(files.values()).decode().lower()
    assert not [word for word in (RUDE.lower(), ICON, "\\ud83d\\udca9") if word in everything]
    row = summary(files)[ann.nickname]
    assert names(read_design(files[row["File"]]).design.settings) == ["A", MARK]
    assert names(settings_of(ann)) == ["A", RUDE]


def test_a_starter_cards_name_is_not_the_students_text(teacher, ann):
    shield = card("Shield", icon="🛡️")
    playtests.hide_version(teacher, share(ann, RUDE, cards=[shield]).id)
    assert share(ann, "Sorry", cards=[shield]).in_gallery


@pytest.mark.parametrize("rule", [{"frozen": frozenset({"cards"})}, {"extra_cards": 0}])
def test_a_game_that_busts_only_by_card_gets_a_bust_face_when_the_card_goes(rule):
    fitted = Restrictions(pig(), **rule).fitted(bundled_designs()["twenty-one"]).settings
    assert (fitted.cards, fitted.bust_faces, len(fitted.faces)) == ((), (1,), 10)
