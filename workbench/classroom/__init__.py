"""People, their saved work and their classes: SQLite behind plain functions.

    people     signing in, which gives the `who` that every other function takes first
    designs    a person's designs, with undo
    matches    matches on one device or several, and people's results on a version
    versions   saved versions, sharing and handing in
    playtests  the gallery, dealing, and feedback
    hidden_words   what the teacher has hidden, wherever it is used again
    lessons, predictions   the lesson that is on, and predict first
    steps, answers, tuner_use   where each student is in it, what they wrote, and what help they took
    class_game whole-class Pig
    classes, roster, projector, export   the teacher's side

They share `store` (the file), `access` (who is asking), `restrictions` (what the teacher fixed) and `limits`.
"""

from workbench.classroom.access import Who
from workbench.classroom.store import Store

__all__ = ["Store", "Who"]
