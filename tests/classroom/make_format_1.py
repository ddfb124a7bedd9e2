"""Makes the database that later formats must still open: `python -m tests.classroom.make_format_1`."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    Clock,
    dogs_and_pigs,
    enrol,
    move,
    offer_seat,
    pig,
    retitle,
    share,
    tweak,
)
from tests.classroom.test_keeping import FIGURES
from workbench.classroom import (
    Store,
    class_game,
    classes,
    designs,
    lessons,
    matches,
    people,
    playtests,
    predictions,
    projector,
    roster,
    versions,
)
from workbench.classroom.store import MIGRATIONS
from workbench.design import Opened, Source
from workbench.lessons import bundled_lessons

FIXTURE = Path(__file__).parents[1] / "fixtures" / "store-1.sqlite3"
TEACHER_TOKEN = "teacher" * 6
AUTHOR_TOKEN = "author" * 7


def fill_for_designer(who):
    designs.open_design(who, dogs_and_pigs(stakes=True))
    designs.open_design(who, Opened(pig(), ("A notice.",), (Source("target", 20, "Play to 20."),)))
    tweak(who, target=30)
    tweak(who, target=50)
    match = matches.start_match(who, AGAINST_A_BOT, seed=1)
    match = move(who, match)
    matches.give_up(who, match.id, match.match.step)


def fill_for_class(store):
    teacher = people.sign_in_teacher(store, TEACHER_TOKEN, people.teacher_secret(store))
    class_ = classes.create_class(teacher, "Period 3")
    classes.set_design(teacher, class_.id, pig(), frozen=["players"])
    author, tester = people.join(store, AUTHOR_TOKEN, class_.code), enrol(store, class_)
    retitle(author, "Cochon à cent")
    version = share(author, "Longer games", target=100)
    versions.attach_figures(author, version.id, FIGURES)
    matches.take_seat(author, offer_seat(tester, version_id=version.id).id)
    playtests.give_feedback(tester, version.id, ["tense"], "luck", "Fewer busts")
    versions.hand_in(author, version.id)
    roster.set_note(teacher, author.id, "By the window")
    projector.show_version(teacher, version.id)
    classes.lock_class(teacher, class_.id)
    class_game.start_game(teacher, class_.id, pig(), 3, seed=1)
    playing = class_game.take_part(tester)
    class_game.roll(teacher, playing.id, 0, [5])
    class_game.bank(tester, playing.id, playing.players[0].id, 1)


def fill_for_lesson(store):
    """The teacher tries a lesson out."""
    teacher, lesson = people.signed_in(store, TEACHER_TOKEN), bundled_lessons()["make-pig-fair"]
    lessons.start_lesson(teacher, lesson)
    saved, work = tweak(teacher, target=60), predictions.current_work(teacher)
    predictions.predict(teacher, work.id, saved.id, saved.revision, (0.7, 2), "Starting helps")
    (made,) = predictions.current_work(teacher).predictions
    predictions.attach_result(teacher, made.id, (0.54, 3))
    predictions.explain(teacher, made.id, "Less so in a long game")
    lessons.mark_reached(teacher, work.id)


if __name__ == "__main__":
    if len(MIGRATIONS) > 1:
        raise SystemExit("Format 1 is past, and its fixture must stay as it is.")
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(folder, Clock())) as store:
            fill_for_designer(people.designer(store))
            fill_for_class(store)
            fill_for_lesson(store)
            store.scrub()
        shutil.copyfile(store.path, FIXTURE)
