"""The class list: seats made ahead of the lesson, and names that only the teacher reads."""

from contextlib import suppress

import pytest

from tests.classroom.helpers import offer_seat, share
from tests.classroom.test_access import FUNCTIONS, call, private_work
from workbench.classroom import (
    class_list,
    classes,
    matches,
    pairing,
    people,
    playtests,
    projector,
    roster,
    versions,
)
from workbench.classroom.errors import ConflictError, LimitError, WrongCodeError
from workbench.classroom.names import student_names
from workbench.errors import WorkbenchError


def listed(teacher, class_):
    return [seat.name for seat in class_list.seats(teacher, class_.id)]


def on_disk(store):
    return b"".join(path.read_bytes() for path in store.path.parent.glob("*.*") if "-shm" not in path.name)


def test_a_listed_student_signs_in_with_their_card_even_in_a_locked_class(store, teacher, class_):
    class_list.add_names(teacher, class_.id, ["Zed Young", "Ann Lee"])
    classes.lock_class(teacher, class_.id)
    assert projector.projection(teacher, class_.id).students == 0
    seat = class_list.seats(teacher, class_.id)[1]
    people.resume_by_link(store, people.new_token(), people.seat_link(teacher, seat.id))
    table = roster.live_table(teacher, class_.id)
    assert [(one.name, one.has_joined) for one in table] == [("Zed Young", False), ("Ann Lee", True)]
    assert projector.projection(teacher, class_.id).students == 1


def test_pasting_again_adds_only_the_new(teacher, class_):
    class_list.add_names(teacher, class_.id, ["Ann Lee", "Sam Roy", "Tom James"])
    again = ["LEE ANN", "Sam Roy", "Sam Roy", "James Tom", "Tom James"]
    assert class_list.already_listed(teacher, class_.id, again) == [
        "Ann Lee",
        "Sam Roy",
        None,
        None,
        "Tom James",
    ]
    assert [class_list.add_names(teacher, class_.id, again) for _ in range(2)] == [2, 0]
    first, second = (seat for seat in class_list.seats(teacher, class_.id) if seat.name == "Sam Roy")
    called = student_names(teacher, class_.id)
    assert [called[one.id] for one in (first, second)] == [
        f"Sam Roy ({one.nickname})" for one in (first, second)
    ]


def test_a_list_that_overfills_the_class_adds_nobody(teacher, class_, ann):
    with pytest.raises(LimitError, match="201"):
        class_list.add_names(teacher, class_.id, [f"Student {n}" for n in range(200)])
    assert listed(teacher, class_) == [""]


def test_a_student_who_joined_is_matched_and_keeps_their_work_and_code(
    store, teacher, class_, ann, ben, outsider
):
    version, code = share(ann), people.seat_code(ann)
    class_list.add_names(teacher, class_.id, ["Ann Lee", "Bo Chen"])
    seat = class_list.seats(teacher, class_.id)[0]
    card = people.seat_code(teacher, seat.id)
    with pytest.raises(ConflictError, match="Match them"):
        class_list.set_name(teacher, ann.id, "ann lee")
    with pytest.raises(ConflictError):
        class_list.match(teacher, outsider.id, seat.id)
    class_list.match(teacher, ann.id, seat.id)
    assert listed(teacher, class_) == ["Ann Lee", "Bo Chen", ""]
    assert (versions.list_versions(ann)[0].id, people.seat_code(ann)) == (version.id, code)
    with pytest.raises(WrongCodeError):
        people.resume(store, people.new_token(), card)
    for taken in (seat.id, ann.id):
        with pytest.raises(ConflictError):
            class_list.match(teacher, ben.id, taken)


def test_names_are_corrected_and_removed_without_trace_and_work_stays(store, teacher, class_, ann, ben):
    share(ann)
    for student in (ann, ben):
        class_list.set_name(teacher, student.id, f"TRACE {student.id}")
    class_list.add_names(teacher, class_.id, ["TRACE absent"])
    class_list.set_name(teacher, ann.id, "TRACE\nright")
    class_list.remove_name(teacher, ben.id)
    assert listed(teacher, class_) == ["TRACE right", "TRACE absent", ""]
    assert b"TRACE" in on_disk(store)
    class_list.remove_names(teacher, class_.id)
    assert listed(teacher, class_) == ["", ""]
    assert len(versions.list_versions(ann)) == 1
    assert b"TRACE" not in on_disk(store)


def test_names_go_with_their_class(store, teacher, class_):
    class_list.add_names(teacher, class_.id, ["TRACE"])
    classes.delete_class(teacher, class_.id)
    assert b"TRACE" not in on_disk(store)


def test_no_function_gives_a_name_to_a_student_or_the_projector(teacher, class_, ann, ben):
    for student in (ann, ben):
        class_list.set_name(teacher, student.id, f"TRACE {student.id}")
    version = share(ann)
    versions.attach_figures(ann, version.id, None)
    versions.hand_in(ann, version.id)
    pairing.set_partner(teacher, version.id, ben.id)
    playtests.give_feedback(ben, version.id, [], "luck", "Shorter")
    projector.show_version(teacher, version.id)
    seen = []
    for view in ("design", "chart", "join"):
        projector.show(teacher, class_.id, view)
        seen.append(projector.projection(teacher, class_.id))
    for student in (ben, ann):
        arguments = {**private_work(student), "version_id": version.id, "figures": None}
        matches.take_seat(ben, offer_seat(ann).id)
        for function in sorted(FUNCTIONS, key=lambda one: one.__name__.startswith("delete")):
            with suppress(WorkbenchError):
                seen.append(call(function, student, arguments))
    assert ann.nickname in repr(seen)
    assert "TRACE" not in repr(seen)
