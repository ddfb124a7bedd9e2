"""What the teacher makes of hand-ins: a comment, marks on criteria, a verdict on the goal, another go.

Each belongs to the one hand-in that the teacher had in front of them, so a later hand-in changes none of it.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.errors import ConflictError, LimitError
from workbench.errors import WorkbenchError
from workbench.words import counted, quoted

MOST_CRITERIA = 4
HIGHEST_MARK = 10
LONGEST_COMMENT = 2_000

Status = Literal["Not handed in", "To mark", "Revised", "Part marked", "Marked", "Returned"]

# The hand-ins of assignment ?1, of everyone or of student ?2. `partner` is for whom one also counts: the
# pair's partner while it is the pair's hand-in, and after that only if it was marked.
_GOES = """
    SELECT *, (SELECT json_group_array(json_array(criterion_id, points))
               FROM marks WHERE hand_in_id = hand_ins.id) AS marks,
           coalesce((SELECT partner_id FROM paired_hand_ins AS pair
                     WHERE pair.version_id = hand_ins.version_id AND pair.handed_at = hand_ins.handed_at),
                    iif(marked_at IS NULL, NULL, partner_id)) AS partner
    FROM hand_ins WHERE assignment_id = ?1 AND (?2 IS NULL OR ?2 IN (person_id, partner)) ORDER BY id"""


class Criterion(NamedTuple):
    wording: str
    out_of: int
    id: int | None = None  # None until it is stored.


class Go(NamedTuple):
    """One hand-in, and the teacher's answer to it."""

    id: int
    author_id: int
    partner_id: int | None
    version_id: int | None  # None once the student has deleted a version that was never marked.
    handed_at: float
    marked_at: float | None
    comment: str
    marks: dict[int | None, int]  # By criterion.
    goal_met: bool | None
    returned: bool


@dataclass(frozen=True)
class Standing:
    """Where one student is with one assignment. A mark or verdict stands until a later go gets another."""

    assignment_id: int
    criteria: tuple[Criterion, ...]
    goes: tuple[Go, ...]  # The oldest first.

    @property
    def answered(self) -> list[Go]:
        return [go for go in self.goes if go.marked_at is not None]

    @property
    def marks(self) -> dict[int | None, int]:
        return {criterion: points for go in self.goes for criterion, points in go.marks.items()}

    @property
    def total(self) -> int | None:
        """None until every criterion has a mark: a part would read as a low score."""
        return sum(self.marks.values()) if 0 < len(self.criteria) == len(self.marks) else None

    @property
    def out_of(self) -> int:
        return sum(criterion.out_of for criterion in self.criteria)

    @property
    def goal_met(self) -> bool | None:
        return next((go.goal_met for go in reversed(self.goes) if go.goal_met is not None), None)

    @property
    def comment(self) -> str:
        return next((go.comment for go in reversed(self.goes) if go.comment), "")

    @property
    def status(self) -> Status:
        if not self.goes:
            return "Not handed in"
        if self.goes[-1].marked_at is None:
            return "Revised" if self.answered else "To mark"
        if self.goes[-1].returned:
            return "Returned"
        return "Part marked" if self.criteria and self.total is None else "Marked"

    @property
    def needs_marking(self) -> bool:
        return self.status in ("To mark", "Revised", "Part marked")


def set_criteria(
    who: Who, assignment_id: int, criteria: Sequence[Criterion], *, drop_marks: bool = False
) -> None:
    """Those with an id keep their marks. One that is left out takes its marks along, if `drop_marks`."""
    criteria = _checked_criteria(criteria)
    with writing(who, "teacher") as visit:
        require_assignment(visit, assignment_id)
        kept = {criterion.id: criterion for criterion in criteria}
        for old in _criteria_of(visit, assignment_id):
            _make_way(visit, old, kept.get(old.id), drop_marks)
        for wording, out_of, criterion_id in criteria:
            if criterion_id:
                sql = "SELECT 1 FROM criteria WHERE id = ? AND assignment_id = ?"
                visit.find("criterion", sql, criterion_id, assignment_id)
            visit.run(
                """INSERT INTO criteria VALUES (?, ?, ?, ?)
                   ON CONFLICT (id) DO UPDATE SET wording = excluded.wording, out_of = excluded.out_of""",
                *(criterion_id, assignment_id, wording, out_of),
            )


def latest_criteria(who: Who) -> list[Criterion]:
    """Those that the teacher worded last, in any class, to start another assignment from."""
    with reading(who, "teacher") as visit:
        assignment_id = visit.value("SELECT assignment_id FROM criteria ORDER BY id DESC LIMIT 1")
        return [criterion._replace(id=None) for criterion in _criteria_of(visit, assignment_id)]


def set_comment(who: Who, hand_in_id: int, comment: str, shown: str | None = None) -> None:
    """`shown` is what the tab had in its box. If another tab has written since, both comments are kept."""
    text = tidied(comment)
    with writing(who, "teacher") as visit:
        stored = visit.find("hand-in", "SELECT comment FROM hand_ins WHERE id = ?", hand_in_id)["comment"]
        if shown not in (None, stored) and stored not in text:
            text = f"{stored}\n{text}".strip()
        if len(text) > LONGEST_COMMENT:
            raise LimitError(
                f"A comment can be up to {LONGEST_COMMENT:,} characters long, and this one has {len(text):,}."
            )
        _answer(visit, hand_in_id, "comment", text)


def tidied(comment: str) -> str:
    """A comment as it is stored: each line tidied, and the line breaks kept."""
    return "\n".join(limits.checked_line(line, "", len(line)) for line in comment.splitlines()).strip()


def judge_goal(who: Who, hand_in_id: int, is_met: bool | None) -> None:
    with writing(who, "teacher") as visit:
        _answer(visit, hand_in_id, "goal_met", is_met)


def set_returned(who: Who, hand_in_id: int, returned: bool = True) -> None:
    """Returns it for another go, or takes that back."""
    with writing(who, "teacher") as visit:
        _answer(visit, hand_in_id, "returned", returned)


def set_mark(who: Who, hand_in_id: int, criterion_id: int, points: int | None) -> None:
    """None takes the mark away."""
    with writing(who, "teacher") as visit:
        criterion = visit.find(
            "criterion",
            """SELECT wording, out_of FROM criteria JOIN hand_ins USING (assignment_id)
               WHERE criteria.id = ? AND hand_ins.id = ?""",
            *(criterion_id, hand_in_id),
        )
        visit.run("DELETE FROM marks WHERE hand_in_id = ? AND criterion_id = ?", hand_in_id, criterion_id)
        if points is not None:
            if points not in range(criterion["out_of"] + 1):
                raise WorkbenchError(
                    f"A mark for {quoted(criterion['wording'])} is from 0 to {criterion['out_of']}."
                )
            visit.run("INSERT INTO marks VALUES (?, ?, ?)", hand_in_id, criterion_id, points)
        _note_marking(visit, hand_in_id)


# For the other modules of this package, inside their own transactions.


def require_assignment(visit: Visit, assignment_id: int) -> int:
    """For the teacher only. Gives the id of its class."""
    row = visit.find("assignment", "SELECT class_id FROM assignments WHERE id = ?", assignment_id)
    return int(visit.require_class(row["class_id"])["id"])


def _criteria_of(visit: Visit, assignment_id: int) -> tuple[Criterion, ...]:
    sql = "SELECT wording, out_of, id FROM criteria WHERE assignment_id = ? ORDER BY id"
    return tuple(Criterion(*row) for row in visit.rows(sql, assignment_id))


def standings_in(visit: Visit, assignment_id: int, person_id: int | None = None) -> dict[int, Standing]:
    """By student, for everyone or for one. A student who has handed nothing in has one without goes."""
    goes = defaultdict(list)
    for row in visit.rows(_GOES, assignment_id, person_id):
        go = Go(
            id=row["id"],
            author_id=row["person_id"],
            partner_id=row["partner"],
            version_id=row["version_id"],
            handed_at=row["handed_at"],
            marked_at=row["marked_at"],
            comment=row["comment"],
            marks=dict(json.loads(row["marks"])),
            goal_met=None if row["goal_met"] is None else bool(row["goal_met"]),
            returned=bool(row["returned"]),
        )
        for student in filter(None, (go.author_id, go.partner_id)):
            goes[student].append(go)
    criteria = _criteria_of(visit, assignment_id)
    found = {student: Standing(assignment_id, criteria, tuple(theirs)) for student, theirs in goes.items()}
    return defaultdict(lambda: Standing(assignment_id, criteria, ()), found)


def goal_verdict(visit: Visit, person_id: int, lesson_id: int) -> bool | None:
    """Whether the teacher found the lesson's goal met. None until they have said."""
    assignment_id = visit.value("SELECT id FROM assignments WHERE lesson_id = ?", lesson_id)
    return standings_in(visit, assignment_id, person_id)[person_id].goal_met if assignment_id else None


def _answer(visit: Visit, hand_in_id: int, column: str, value: object) -> None:
    visit.find("hand-in", "SELECT 1 FROM hand_ins WHERE id = ?", hand_in_id)
    visit.run(f"UPDATE hand_ins SET {column} = ? WHERE id = ?", value, hand_in_id)
    _note_marking(visit, hand_in_id)


def _note_marking(visit: Visit, hand_in_id: int) -> None:
    """A hand-in whose answer has all been taken away is unmarked again."""
    visit.run(
        """UPDATE hand_ins SET marked_at = CASE
               WHEN comment != '' OR returned OR goal_met IS NOT NULL
                    OR EXISTS (SELECT 1 FROM marks WHERE hand_in_id = hand_ins.id) THEN ? END
           WHERE id = ?""",
        *(visit.now, hand_in_id),
    )


def _checked_criteria(criteria: Sequence[Criterion]) -> list[Criterion]:
    if len(criteria) > MOST_CRITERIA:
        raise LimitError(f"An assignment can have up to {MOST_CRITERIA} criteria.")
    tidy = [
        one._replace(wording=limits.checked_line(one.wording, "A criterion", limits.NAME)) for one in criteria
    ]
    wordings = [one.wording.casefold() for one in tidy]
    if not all(wordings) or len(set(wordings)) < len(wordings):
        raise WorkbenchError("Give each criterion words of its own.")
    if any(one.out_of not in range(1, HIGHEST_MARK + 1) for one in tidy):
        raise WorkbenchError(f"A criterion can be marked out of 1 to {HIGHEST_MARK}.")
    return tidy


def _make_way(visit: Visit, old: Criterion, new: Criterion | None, drop_marks: bool) -> None:
    """Refuses a change that would spoil marks already given."""
    given = visit.rows("SELECT hand_in_id, points FROM marks WHERE criterion_id = ?", old.id)
    if new is None:
        if given and not drop_marks:
            raise ConflictError(
                f"Removing {quoted(old.wording)} deletes its {counted(len(given), 'mark')} too."
            )
        visit.run("DELETE FROM criteria WHERE id = ?", old.id)
        for hand_in_id, _ in given:
            _note_marking(visit, hand_in_id)
    elif (highest := max((points for _, points in given), default=0)) > new.out_of:
        raise WorkbenchError(
            f"You have given {highest} for {quoted(old.wording)}, so it cannot be out of {new.out_of}."
        )
