"""Lessons and their files."""

from workbench.lessons.aim import Aim, check_aim
from workbench.lessons.files import bundled_lessons, is_lesson, lesson_table, read_lesson, write_lesson
from workbench.lessons.model import Lesson, LessonStep
from workbench.lessons.table import lesson_from_table

__all__ = [
    "Aim",
    "Lesson",
    "LessonStep",
    "bundled_lessons",
    "check_aim",
    "is_lesson",
    "lesson_from_table",
    "lesson_table",
    "read_lesson",
    "write_lesson",
]
