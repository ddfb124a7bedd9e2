"""What people write in answer to a lesson's questions. Only they and the teacher read it.

An answer is kept with the words that it answered, so no edit to the lesson can put it under another question.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from workbench.classroom import limits
from workbench.classroom.access import Visit, Who, reading, writing
from workbench.classroom.errors import LimitError
from workbench.classroom.lessons import set_lesson_from
from workbench.lessons import Lesson

LONGEST = 1000  # Characters.
_MOST_ANSWERS = 200  # Per person and lesson, with those to questions that have since been reworded.


class Question(NamedTuple):
    text: str
    repeat: int = 0  # How many earlier steps ask the same.


class Answer(NamedTuple):
    question: Question
    text: str  # Empty if they have not answered.
    step: int | None  # From 0. None if the lesson no longer asks it.


def _questions_in(lesson: Lesson) -> dict[Question, int]:
    """In order, each with its step."""
    asked: Counter[str] = Counter()
    found: dict[Question, int] = {}
    for at, step in enumerate(lesson.steps):
        found |= {Question(text, asked[text]): at for text in step.questions}
        asked.update(step.questions)
    return found


def answer(who: Who, lesson_id: int, question: Question, text: str) -> None:
    """It is kept even if the teacher moved on, reworded the question or ended the lesson as they typed."""
    with writing(who) as visit:
        _require_own(visit, lesson_id)
        text = _tidied(text)
        theirs, own = "WHERE lesson_id = ? AND person_id = ?", (lesson_id, visit.person_id)
        visit.run(f"DELETE FROM answers {theirs} AND question = ? AND repeat = ?", *own, *question)
        if text:
            if visit.value(f"SELECT count(*) FROM answers {theirs}", *own) >= _MOST_ANSWERS:
                raise LimitError(f"One lesson can keep up to {_MOST_ANSWERS} of your answers.")
            visit.run("INSERT INTO answers VALUES (?, ?, ?, ?, ?)", *own, *question, text)


def _tidied(text: str) -> str:
    """Checks the length of the whole, and keeps the line breaks."""
    limits.checked_line(text, "An answer", LONGEST)
    return "\n".join(filter(None, (limits.checked_line(line, "", LONGEST) for line in text.splitlines())))


def own_answers(who: Who, lesson_id: int) -> list[Answer]:
    with reading(who) as visit:
        _require_own(visit, lesson_id)
        return answers_in(visit, lesson_id, visit.person_id)[visit.person_id]


def answers_of(who: Who, student_id: int, assignment_id: int | None = None) -> list[Answer]:
    """A student's, in the class's current assignment unless another is named."""
    with reading(who) as visit:
        lesson_id = _lesson_of(visit, visit.require_student(student_id)["class_id"], assignment_id)
        return answers_in(visit, lesson_id, student_id)[student_id] if lesson_id else []


def class_answers(who: Who, class_id: int, assignment_id: int | None = None) -> dict[int, list[Answer]]:
    """By student. It is empty if the assignment is not a lesson."""
    with reading(who, "teacher") as visit:
        lesson_id = _lesson_of(visit, visit.require_class(class_id)["id"], assignment_id)
        students = [
            student for (student,) in visit.rows("SELECT id FROM people WHERE class_id = ?", class_id)
        ]
        return answers_in(visit, lesson_id, *students) if lesson_id else {}


def answers_in(visit: Visit, lesson_id: int, *people: int) -> dict[int, list[Answer]]:
    """For each of them: every question in order, and then their answers to those that are no longer asked."""
    row = visit.find("lesson", "SELECT * FROM lessons WHERE id = ?", lesson_id)
    asked = _questions_in(set_lesson_from(visit, row).lesson)
    written: dict[int, dict[Question, str]] = defaultdict(dict)
    sql = f"""SELECT person_id, question, repeat, answer FROM answers
              WHERE lesson_id = ? AND person_id IN ({", ".join("?" * len(people))})"""
    for person, question, repeat, text in visit.rows(sql, lesson_id, *people):
        written[person][Question(question, repeat)] = text
    blank = dict.fromkeys(asked, "")
    return {
        person: [
            Answer(question, text, asked.get(question))
            for question, text in (blank | written[person]).items()
        ]
        for person in people
    }


def _require_own(visit: Visit, lesson_id: int) -> None:
    """The lesson must be of one's class or one's design. It may have ended."""
    sql = """SELECT 1 FROM lessons LEFT JOIN designs ON designs.id = design_id
             WHERE lessons.id = ? AND (class_id = ? OR person_id = ?)"""
    visit.find("lesson", sql, lesson_id, visit.class_id, visit.person_id)


def _lesson_of(visit: Visit, class_id: int, assignment_id: int | None) -> int | None:
    lesson_id: int | None = visit.value(
        """SELECT lesson_id FROM assignments JOIN classes ON classes.id = class_id
           WHERE class_id = ? AND assignments.id = coalesce(?, assignment_id)""",
        *(class_id, assignment_id),
    )
    return lesson_id
