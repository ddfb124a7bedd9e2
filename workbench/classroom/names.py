"""The teacher's names for students. Pages, reports and tables get them here, and nobody else can."""

from collections import Counter

from workbench.classroom.access import Visit, Who, reading


def student_names(who: Who, class_id: int) -> dict[int, str]:
    """What the teacher calls each student: their name on the class list, or else their nickname."""
    with reading(who, "teacher") as visit:
        return names_in(visit, visit.require_class(class_id)["id"])


def by_nickname(who: Who, class_id: int) -> dict[str, str]:
    """The same, for what comes with a nickname, such as versions and feedback."""
    with reading(who, "teacher") as visit:
        called = names_in(visit, visit.require_class(class_id)["id"])
        rows = visit.rows("SELECT id, nickname FROM people WHERE class_id = ?", class_id)
        return {nickname: called[id] for id, nickname in rows}


def names_in(visit: Visit, class_id: int) -> dict[int, str]:
    """By id, in the list's order and then by nickname. Anyone but the teacher gets only nicknames.

    Namesakes have their nicknames added, so no two are the same.
    """
    rows = visit.rows(
        """SELECT people.id, coalesce(name, nickname), nickname FROM people
           LEFT JOIN names ON person_id = people.id AND ? = 'teacher'
           WHERE class_id = ? ORDER BY names.id IS NULL, names.id, nickname""",
        *(visit.role, class_id),
    )
    uses = Counter(name for _, name, _ in rows)
    return {id: name if uses[name] == 1 else f"{name} ({nickname})" for id, name, nickname in rows}
