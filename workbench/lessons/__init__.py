"""Lessons and their files."""

from workbench.lessons.aim import Aim, check_aim
from workbench.lessons.checking import MOST_QUESTIONS, MOST_STEPS, design_table, lesson_from_table
from workbench.lessons.draft import Draft
from workbench.lessons.files import bundled_lessons, is_lesson, lesson_table, read_lesson, write_lesson
from workbench.lessons.model import Lesson, LessonStep
from workbench.lessons.options import AIDS, DESTINATIONS, HINTS, TOOLS

__all__ = [
    "AIDS",
    "DESTINATIONS",
    "HINTS",
    "MOST_QUESTIONS",
    "MOST_STEPS",
    "TOOLS",
    "Aim",
    "Draft",
    "Lesson",
    "LessonStep",
    "bundled_lessons",
    "check_aim",
    "design_table",
    "is_lesson",
    "lesson_from_table",
    "lesson_table",
    "read_lesson",
    "write_lesson",
]
