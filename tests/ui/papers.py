"""Designs and classes at their limits, for the tests of what is printed."""

from dataclasses import replace

from tests.classroom.helpers import dogs_and_pigs, enrol, pig
from workbench.classroom import classes, designs, lessons, playtests, predictions, versions
from workbench.classroom.predictions import Outcome
from workbench.design.vocabulary import FEELINGS
from workbench.lessons import Aim, Lesson, LessonStep

TAGS = '</title></style><script>alert(1)</script><img src="x" onerror=alert(1)> &amp; **b**'
LARGEST_PIG = {
    "players": 8,
    "ending": "rounds",
    "rounds": 20,
    "dice": 3,
    "wipe_out": True,
    "head_start": 9,
    "faces": tuple(range(81, 101)),
    "bust_faces": (81, 88),
    "safe_rolls": 2,
    "bust_penalty": 4,
}
LARGEST_BOARD = {
    "columns": 12,
    "stakes": True,
    "random_boulders": True,
    "grey_per_white": 12,
    "stones_needed": 8,
    "moves": (0, 1, 2, 3, 4, 5, 8),
}


def filled(text, length):
    return (text * length)[:length].strip()


def wordy(design, text):
    lengths = {"title": 120, "credits": 500, "introduction": 5000, "house_rules": 5000}
    return design.edited(**{name: filled(text, length) for name, length in lengths.items()})


def lesson(goal="Make Pig fair.", design=None):
    design = design or pig()
    steps = (LessonStep("Try", "Try it."),)
    return Lesson("Fair", design, tuple(design.settings.fields()), Aim(goal, fair=True), steps, predict=True)


def work_on(who, design):
    saved = designs.current_design(who)
    return designs.save_design(who, saved.id, saved.revision, design)


def predict(who, why="Longer games even out."):
    saved, work = designs.current_design(who), predictions.current_work(who)
    predictions.predict(who, work.id, saved.id, saved.revision, Outcome(0.55, 4), why)
    return predictions.current_work(who).predictions[-1]


def busiest_student(teacher, text, testers=30, stakes=False):
    """Everything is filled in with this text, at its longest."""
    start, changes = (dogs_and_pigs(), LARGEST_BOARD) if stakes else (pig(), LARGEST_PIG)
    class_, line = classes.create_class(teacher, filled(text, 60)), filled(text, 500)
    classes.allow(teacher, class_.id, ["stakes"])
    lessons.set_lesson(teacher, class_.id, lesson(filled(text, 1000), start))
    who = enrol(teacher.store, class_)
    design = replace(wordy(start, text), settings=start.settings.changed(changes))
    saved = work_on(who, design)
    prediction = predict(who, line)
    predictions.attach_result(who, prediction.id, Outcome(0.125, 97.3))
    predictions.explain(who, prediction.id, line)
    version = versions.share(who, versions.save_version(who, saved.id, saved.revision, line).id)
    versions.hand_in(who, version.id)
    for _ in range(testers):
        playtests.give_feedback(enrol(teacher.store, class_), version.id, list(FEELINGS)[:3], "both", line)
    return who
