"""Makes a database and design files for later formats to open: `python -m tests.classroom.make_format_5`."""

from tests.classroom import make_format_4
from tests.classroom.helpers import save_version
from tests.classroom.make_format_4 import FIXTURES, make, person
from workbench.classroom import (
    answers,
    class_list,
    designs,
    gradebook,
    lessons,
    library,
    marks,
    pairing,
    steps,
    stories,
    tuner_use,
    versions,
)
from workbench.design import read_design
from workbench.lessons import Draft, read_lesson

FILES = FIXTURES / "format-2"
QUESTION = answers.Question("When was it close?")


def fill(store):
    make_format_4.fill(store)
    teacher, ann, ben, cat = (person(store, name) for name in ("teacher", "ann", "ben", "cat"))
    class_list.add_names(teacher, ann.class_id, ["Zoë Absent"])
    class_list.set_name(teacher, ann.id, "Ann Listed")
    lesson_id = _own_lesson(teacher, ann.class_id)
    answers.answer(ann, lesson_id, QUESTION, "On the last square")
    tuner_use.note_use(ann)
    _marked_pair(teacher, ann, ben)
    _files(cat)


def _own_lesson(teacher, class_id):
    lesson = read_lesson((FILES / "lesson.toml").read_bytes())
    library.add_entry(teacher, Draft.blank(lesson.design).with_value(("title",), "Half written"))
    lessons.set_lesson(teacher, class_id, lesson, library.add_entry(teacher, Draft.of(lesson)))
    lesson_id = lessons.class_lesson(teacher, class_id).id
    steps.hold(teacher, class_id, lesson_id, 1)
    return lesson_id


def _marked_pair(teacher, ann, ben):
    version = save_version(ann, "Shorter", length=18)
    versions.hand_in(ann, version.id)
    pairing.set_partner(teacher, version.id, ben.id)
    marks.set_criteria(teacher, version.assignment_id, [marks.Criterion("Tension", 4)])
    standing = gradebook.gradebook(teacher, ann.class_id).standings[version.assignment_id][ann.id]
    go = standing.goes[-1].id
    marks.set_mark(teacher, go, standing.criteria[0].id, 3)
    marks.set_comment(teacher, go, "Try a snake")
    marks.judge_goal(teacher, go, True)
    marks.set_returned(teacher, go)


def _files(cat):
    """A race with cards, a look and a story, which Cat then opens again."""
    version = save_version(cat, "A longer voyage", length=32)
    for form in ("md", "toml", "json"):
        text = stories.version_file(cat, version.id, form)
        (FILES / f"treasure.{form}").write_text(text, encoding="utf-8")
    designs.open_design(cat, read_design(text))


if __name__ == "__main__":
    make(5, fill)
