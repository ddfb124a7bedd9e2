"""People, their saved work and their classes: SQLite behind plain functions.

A function that takes `who` is for pages: it opens a transaction and checks who is asking. One that takes
`visit` is for other modules here, inside their transaction. `people` signs someone in, which gives a `who`.

    One person's work   designs, versions, matches (each read through its `_view`), stories, brought,
                        figures, keeping
    A class             classes, roster, class_list, pasted_names, names, projector, class_game
    What it is set      assignments, restrictions, permissions, same_game
    Lessons             library, lessons, steps, answers, predictions, tuner_use
    Sharing             playtests, pooled_games, hidden_words
    Marking             hand_ins, pairing, marks, returns, gradebook, class_work, export
    Getting in          people, access, codes, links, throttle, allowance, limits
    The file            store, migrations/, design_json, backup, copies, errors
"""

from workbench.classroom.access import Who
from workbench.classroom.store import Store

__all__ = ["Store", "Who"]
