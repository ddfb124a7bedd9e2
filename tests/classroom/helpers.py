"""Short ways to do what the tests of the classroom do again and again."""

import csv
import io
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from workbench.classroom import designs, export, matches, people, versions
from workbench.design import bundled_designs
from workbench.errors import WorkbenchError
from workbench.games.codes import ROLL
from workbench.games.match import Player
from workbench.games.pig.rules import BANK
from workbench.lessons import read_lesson

TWO_PEOPLE = (Player("Left"), Player("Right"))
AGAINST_A_BOT = (Player("Me"), Player("Bot", "hold:20"))


class Clock:
    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


def new_teacher(store):
    return people.sign_in_teacher(store, people.new_token(), people.teacher_secret(store))


def enrol(store, class_):
    return people.join(store, people.new_token(), class_.code)


def variant(design, **changes):
    return design.with_settings(design.settings.changed(changes))


def pig(**changes):
    return variant(bundled_designs()["pig"], **changes)


def dogs_and_pigs(**changes):
    return variant(bundled_designs()["dogs-and-pigs"], **changes)


def settings_of(who):
    return designs.current_design(who).design.settings


def tweak(who, **changes):
    saved = designs.current_design(who)
    return designs.save_design(who, saved.id, saved.revision, variant(saved.design, **changes))


def retitle(who, title):
    saved = designs.current_design(who)
    return designs.save_design(who, saved.id, saved.revision, saved.design.edited(title=title))


def save_version(who, why="To see", **changes):
    saved = tweak(who, **changes)
    return versions.save_version(who, saved.id, saved.revision, why)


def share(who, why="To see", **changes):
    return versions.share(who, save_version(who, why, **changes).id)


def offer_seat(host, **options):
    return matches.start_match(host, TWO_PEOPLE, offer=[1], seed=1, **options)


def move(who, saved):
    """One move of Pig: roll, or bank when there is a choice."""
    return matches.move(
        who, saved.id, saved.match.step, BANK if saved.match.states[-1].option_count else ROLL
    )


def finish_game(who, saved):
    while saved.match.mover is not None:
        saved = move(who, saved)
    return saved


def unzipped(teacher, class_, **options):
    with zipfile.ZipFile(io.BytesIO(export.class_zip(teacher, class_.id, **options))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def csv_rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def summary(files):
    return {row["Nickname"]: row for row in csv_rows(files["summary.csv"])}


def at_once(*calls):
    """Runs each call on its own thread, released together. Gives each one's result or refusal."""
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except WorkbenchError as error:
            return error

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def released_lesson():
    """One that uses nothing newer than format 1."""
    return read_lesson((Path(__file__).parents[1] / "fixtures/format-1/lesson.toml").read_bytes())
