"""A look in a class: it is saved like any change, and its names are students' text."""

import pytest

from tests.classroom.helpers import AGAINST_A_BOT, move, offer_seat, share, tweak, unzipped
from workbench.classroom import designs, matches, playtests, projector, roster
from workbench.classroom.errors import NotAllowedError
from workbench.games.look import PLAIN, Look, Side

LOOK = Look((Side("Stinkers", "👤", "#000000"), Side("Pirates")), "boogers", "ring")
NAMELESS = Look((Side("", "👤", "#000000"),), "", "ring")


def dress(who):
    saved = designs.current_design(who)
    return designs.save_design(who, saved.id, saved.revision, saved.design.with_look(LOOK))


def test_a_look_outlasts_other_changes_and_is_one_undo(ann):
    dress(ann)
    saved = tweak(ann, target=30)
    assert designs.current_design(ann).design.look == LOOK
    saved = designs.undo(ann, saved.id, saved.revision)
    assert saved.design.look == LOOK
    assert designs.undo(ann, saved.id, saved.revision).design.look == PLAIN


def test_a_guest_sees_an_unshared_look_without_its_names(teacher, ann, ben):
    dress(ann)
    assert matches.take_seat(ben, offer_seat(ann).id).match.look == NAMELESS
    while matches.current_match(ann).my_turn:
        move(ann, matches.current_match(ann))
    assert move(ben, matches.current_match(ben)).match.look == NAMELESS
    assert matches.current_match(ann).match.look == LOOK
    roster.remove_student(teacher, ann.id)
    assert matches.current_match(ben).match.look == NAMELESS


def test_the_teacher_can_hide_its_names(teacher, class_, ann, ben):
    saved = dress(ann)
    version = share(ann)
    assert move(ben, matches.start_match(ben, AGAINST_A_BOT, version_id=version.id)).match.look == LOOK
    playtests.hide_version(teacher, version.id)
    assert matches.current_match(ben).match.look == NAMELESS
    with pytest.raises(NotAllowedError, match="names of the sides and names of the coins"):
        projector.show_design(teacher, saved.id, designs.current_design(ann).revision)
    everything = b"".join(unzipped(teacher, class_).values()).decode().lower()
    assert not [word for word in ("stinkers", "booger") if word in everything]
