"""Makes a database that later formats must still open: `python -m tests.classroom.make_format_4`.

The maker of a later format calls `fill`, adds what is new, and hands that to `make`.
"""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    TWO_PEOPLE,
    Clock,
    finish_game,
    move,
    offer_seat,
    pig,
    retitle,
    save_version,
    share,
    tweak,
)
from tests.classroom.test_keeping import FIGURES
from workbench.classroom import (
    Store,
    classes,
    designs,
    lessons,
    matches,
    people,
    playtests,
    predictions,
    roster,
    versions,
)
from workbench.classroom.store import MIGRATIONS
from workbench.design import bundled_designs
from workbench.games.codes import ROLL
from workbench.games.look import Look, Side
from workbench.lessons import bundled_lessons

FIXTURES = Path(__file__).parents[1] / "fixtures"
TOKENS = {name: name * 12 for name in ("teacher", "ann", "ben", "cat")}
CARD = {"name": "Piggy bank", "when": "bank", "then": "turn_total += 2"}
LOOK = Look((Side("Otters"), Side("Pirates")), "shells", "ring")


class TickingClock(Clock):
    """So that no two things happen at the same time."""

    def __call__(self):
        self.now += 1
        return self.now


def person(store, name):
    return people.signed_in(store, TOKENS[name])


def fill(store):
    teacher = people.sign_in_teacher(store, TOKENS["teacher"], people.teacher_secret(store))
    third, fourth = (classes.create_class(teacher, name) for name in ("Period 3", "Period 4"))
    classes.set_design(teacher, third.id, pig(), frozen=["players"], extra_cards=2)
    classes.set_design(teacher, fourth.id, bundled_designs()["treasure-race"])
    ann, ben = (people.join(store, TOKENS[name], third.code) for name in ("ann", "ben"))
    _cards_and_feedback(teacher, ann, ben)
    _two_lessons(teacher, third, ann, ben)
    _race(people.join(store, TOKENS["cat"], fourth.code))
    roster.set_note(teacher, ann.id, "By the window")


def _cards_and_feedback(teacher, ann, ben):
    """Ann's first and third versions are of one design, and her second is of another."""
    first = retitle(ann, "Cochon à cartes")
    versions.attach_figures(ann, save_version(ann, "Longer games", target=30).id, FIGURES)
    designs.open_design(ann, pig().edited(title="A side line"))
    save_version(ann, "Just to see", target=25)
    saved = designs.switch_to(ann, first.id)
    designs.save_design(ann, saved.id, saved.revision, saved.design.with_look(LOOK))
    version = share(ann, "Banking should pay", cards=[CARD])
    finish_game(ben, matches.start_match(ben, TWO_PEOPLE, version_id=version.id, seed=1))
    playtests.give_feedback(ben, version.id, ["tense"], "choices", "Make the card pay 3")
    versions.hand_in(ann, version.id)
    rude = share(ben, "A rude reason", target=40)
    playtests.give_feedback(ann, rude.id, [], "luck", "A rude remark")
    playtests.hide_feedback(teacher, playtests.feedback_on(ben, rude.id)[0].id)
    playtests.hide_version(teacher, rude.id)


def _two_lessons(teacher, class_, ann, ben):
    lessons.set_lesson(teacher, class_.id, bundled_lessons()["when-should-you-stop"])
    saved = designs.current_design(ben)
    versions.hand_in(ben, versions.save_version(ben, saved.id, saved.revision, "As it came").id)
    lessons.set_lesson(teacher, class_.id, bundled_lessons()["make-pig-fair"])
    saved, work = tweak(ann, target=60, head_start=4), predictions.current_work(ann)
    predictions.predict(ann, work.id, saved.id, saved.revision, (0.7, 2), "Starting helps")
    (made,) = predictions.current_work(ann).predictions
    predictions.attach_result(ann, made.id, (0.5, 3))
    predictions.explain(ann, made.id, "The head start evens it")
    lessons.mark_reached(ann, work.id)
    versions.hand_in(ann, save_version(ann, "Fair at last").id)
    move(ben, matches.start_match(ben, AGAINST_A_BOT, seed=1))
    matches.take_seat(ben, offer_seat(ann).id)


def _race(cat):
    versions.hand_in(cat, share(cat, "Two crews", players=2).id)
    saved = matches.start_match(cat, TWO_PEOPLE, seed=1)
    matches.move(cat, saved.id, saved.match.step, ROLL)


def make(number, fill):
    if len(MIGRATIONS) != number:
        raise SystemExit(f"Format {number} is not today's, and its fixture must stay as it is.")
    with tempfile.TemporaryDirectory() as folder:
        with closing(Store(folder, TickingClock())) as store:
            fill(store)
            store.scrub()
        shutil.copyfile(store.path, FIXTURES / f"store-{number}.sqlite3")


if __name__ == "__main__":
    make(4, fill)
