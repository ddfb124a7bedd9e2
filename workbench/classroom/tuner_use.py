"""Which students have let Tune for me search for them, in each assignment."""

from workbench.classroom.access import Visit, Who, reading, writing


def note_use(who: Who) -> None:
    """Nothing is kept about someone who is in no class."""
    with writing(who) as visit:
        if visit.assignment_id:
            visit.run("INSERT OR IGNORE INTO tuner_uses VALUES (?, ?)", visit.assignment_id, visit.person_id)


def tuner_users(who: Who, class_id: int, assignment_id: int | None = None) -> set[int]:
    """Students' ids, in the class's current assignment unless another is named."""
    with reading(who, "teacher") as visit:
        current = visit.require_class(class_id)["assignment_id"]
        return tuner_users_in(visit, class_id, assignment_id or current)


def tuner_users_in(visit: Visit, class_id: int, assignment_id: int) -> set[int]:
    sql = """SELECT person_id FROM tuner_uses JOIN people ON people.id = person_id
             WHERE class_id = ? AND assignment_id = ?"""
    return {student for (student,) in visit.rows(sql, class_id, assignment_id)}
