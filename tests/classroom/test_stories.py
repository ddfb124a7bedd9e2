import json
import sqlite3
from contextlib import closing

import pytest

from tests.classroom.helpers import new_teacher, pig, retitle, save_version, share, tweak
from tests.classroom.test_keeping import FIGURES
from workbench.classroom import Store, classes, designs, lessons, playtests, predictions, stories, versions
from workbench.classroom import store as storing
from workbench.classroom.design_json import design_text
from workbench.classroom.errors import LimitError, NotAllowedError
from workbench.classroom.hidden_words import MARK
from workbench.classroom.predictions import Outcome
from workbench.design import FORMS, read_design, write_design
from workbench.design.story import Chapter, Found, Said
from workbench.lessons import bundled_lessons
from workbench.ui.evidence.chapters import chapters, figures_in_words


def story(who):
    saved = designs.current_design(who)
    return stories.story_of_design(who, saved.id).leading_to(saved.design)


def file_of(who, form="json"):
    saved = designs.current_design(who)
    return write_design(saved.design, form, saved.original, story(who))


def outline(who):
    return [(chapter.version, *chapter.changes) for chapter in story(who)]


def test_each_design_counts_its_own_versions_and_copies_have_names(ann):
    first = save_version(ann, target=30)
    designs.open_design(ann, pig())
    other = save_version(ann, target=40)
    designs.switch_to(ann, first.design_id)
    assert [first.number, other.number, save_version(ann, target=50).number] == [1, 1, 2]
    names = designs.design_names(designs.list_designs(ann))
    assert names == {first.design_id: "Pig", other.design_id: "Pig (copy 2)"}


def test_each_version_is_told_from_the_one_before_even_after_one_is_deleted(ann):
    assert story(ann) == ()
    save_version(ann, target=30)
    middle = save_version(ann, target=40)
    save_version(ann, dice=2)
    assert outline(ann)[:3] == [(0,), (1, "Target: 30 instead of 20"), (2, "Target: 40 instead of 30")]
    assert len(story(ann)[3].changes) == 1
    versions.delete_version(ann, middle.id)
    assert story(ann)[2].version == 3
    assert "Target: 40 instead of 30" in story(ann)[2].changes


def test_testers_are_counted_and_quoted_but_never_named(teacher, ann, ben):
    version = share(ann, target=30)
    playtests.give_feedback(ben, version.id, [], "luck", "Fewer ones")
    assert story(ann)[1].testers == Said(count=1, decided_by={"mostly luck": 1}, would_change=("Fewer ones",))
    kept = file_of(ann)
    assert ben.nickname not in kept + "".join(chapters(stories.story_of_version(teacher, version.id)))
    playtests.hide_feedback(teacher, playtests.feedback_on(teacher, version.id)[0].id)
    assert stories.story_of_version(teacher, version.id).entries[1].chapter.testers.would_change == ()
    designs.open_design(ann, read_design(kept.replace('"target": 30', '"target": 31')))
    assert "Fewer ones" not in file_of(ann)


@pytest.mark.parametrize("form", FORMS)
def test_a_story_goes_home_and_comes_back(ann, designer, clock, form):
    versions.attach_figures(ann, save_version(ann, "At school", target=30).id, FIGURES)
    tweak(ann, target=35)
    taken = file_of(ann, form)
    designs.open_design(designer, read_design(taken))
    assert file_of(designer, form) == taken
    clock.now += 3600
    assert save_version(designer, "At home", target=40).number == 2
    designs.open_design(ann, read_design(file_of(designer, form)))
    version = save_version(ann, "Back again", target=50)
    assert outline(ann) == [
        (0,),
        (1, "Target: 30 instead of 20"),
        (None, "Target: 35 instead of 30"),
        (2, "Target: 40 instead of 35"),
        (3, "Target: 50 instead of 40"),
    ]
    assert story(ann)[1].figures.minutes == FIGURES.minutes
    entries = stories.story_of_version(ann, version.id).entries
    assert [entry.is_brought for entry in entries] == [True] * 4 + [False]


def test_reopening_ones_own_file_doubles_nothing_and_another_story_replaces_nothing(ann, ben, clock):
    mine = save_version(ann, "Mine", target=30)
    assert designs.open_design(ann, read_design(file_of(ann))).id == mine.design_id
    assert [chapter.why for chapter in story(ann)] == ["", "Mine"]
    clock.now += 60
    save_version(ben, "His", target=30)
    assert designs.open_design(ann, read_design(file_of(ben))).id != mine.design_id
    assert [chapter.why for chapter in story(ann)] == ["", "His"]


def test_a_story_that_leaves_no_numbers_for_more_versions_is_refused(ann):
    def bring(number):
        text = write_design(pig(target=30), "json", pig(), (Chapter(version=number),))
        designs.open_design(ann, read_design(text))

    with pytest.raises(LimitError, match="1,000,000"):
        bring(1_000_000)
    bring(100_000)
    save_version(ann, target=40)
    assert [chapter.version for chapter in story(ann)] == [100_000, 100_001]


def test_a_versions_file_ends_with_that_version(ann):
    first = save_version(ann, target=30)
    save_version(ann, target=40)
    assert [one.version for one in read_design(stories.version_file(ann, first.id)).story] == [0, 1]


def test_versions_that_outlast_their_design_stay_one_story(ann, teacher):
    share(ann, target=30)
    last = share(ann, target=40)
    designs.delete_design(ann, last.design_id)
    told = stories.story_of_version(teacher, last.id).leading_to(last.design)
    assert [one.changes for one in told] == [("Target: 30 instead of 20",), ("Target: 40 instead of 30",)]


def test_hidden_words_stay_out_even_of_a_story_that_was_saved_before(teacher, ann):
    retitle(ann, "Poo")
    version = share(ann, "Ben smells", target=30)
    retitle(ann, "Nice")
    save_version(ann, "Sorry")
    kept = file_of(ann)
    assert "Poo" in kept
    playtests.hide_version(teacher, version.id)
    for _ in range(2):
        assert "Poo" not in file_of(ann)
        assert [chapter.why for chapter in story(ann)[1:3]] == [MARK, "Sorry"]
        designs.open_design(ann, read_design(kept.replace('"target": 30', '"target": 31')))


def test_figures_wait_for_a_prediction(teacher, class_, ann, designer):
    versions.attach_figures(designer, save_version(designer, target=30).id, FIGURES)
    lessons.set_lesson(teacher, class_.id, bundled_lessons()["make-pig-fair"])
    version = save_version(ann, target=30)
    versions.attach_figures(teacher, version.id, FIGURES)
    stories.attach_start_figures(teacher, version.design_id, FIGURES)
    assert [chapter.figures for chapter in story(ann)] == [None, None]
    assert stories.story_of_version(ann, version.id).unplayed_start is None
    assert all(entry.chapter.figures for entry in stories.story_of_version(teacher, version.id).entries)
    saved = designs.current_design(ann)
    predictions.predict(
        ann, predictions.current_work(ann).id, saved.id, saved.revision, Outcome(0.5, 2), "So"
    )
    assert all(chapter.figures for chapter in story(ann))
    designs.open_design(ann, read_design(file_of(designer).replace('"target": 30', '"target": 31')))
    assert "minutes" not in json.dumps(json.loads(file_of(ann))["tests"]["workbench"]["story"])


def test_handing_in_saves_a_version_only_if_there_is_something_new(teacher, class_, ann):
    def hand_in(why=""):
        saved = designs.current_design(ann)
        return versions.save_and_hand_in(ann, saved.id, saved.revision, why)

    version = save_version(ann, target=30)
    assert hand_in().version.id == version.id
    tweak(ann, target=40)
    assert hand_in("Longer") == hand_in("Longer") == hand_in() == versions.get_receipt(teacher, ann.id)
    assert [one.why for one in versions.list_versions(ann)] == ["Longer", "To see"]
    saved = tweak(ann, target=50)
    classes.set_design(teacher, class_.id, pig(dice=2))
    with pytest.raises(NotAllowedError, match="another game"):
        versions.save_and_hand_in(ann, saved.id, saved.revision, "Too late")
    assert versions.list_versions(ann)[0].why == "Too late"


def test_older_versions_are_numbered_afresh_and_keep_all_else(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(storing, "MIGRATIONS", storing.MIGRATIONS[:4])
        old = Store(tmp_path)
        old.close()
    text, other = design_text(pig()), design_text(pig().edited(title="Other"))
    kept = "SELECT id, design_id, saved_at, shared, why, changes, design FROM versions ORDER BY id"
    with closing(sqlite3.connect(old.path)) as db, db:
        for _ in range(2):
            db.execute(
                "INSERT INTO designs (person_id, used_at, original, design) VALUES (2, 0, ?1, ?1)", [text]
            )
        made = [(1, text), (2, text), (1, text), (None, text), (None, other), (None, text), (2, text)]
        for number, (design_id, design) in enumerate(made, 1):
            db.execute(
                """INSERT INTO versions (person_id, design_id, number, saved_at, why, changes, design)
                   VALUES (2, ?, ?, 1800000000, ?, '[]', ?)""",
                (design_id, number, f"Why {number}", design),
            )
        db.execute("DELETE FROM versions WHERE id = 7")
        before = db.execute(kept).fetchall()
    with closing(Store(tmp_path)) as store:
        with store.reading() as db:
            assert [*map(tuple, db.execute(kept))] == before
        teacher = new_teacher(store)
        assert [one.number for one in versions.list_versions(teacher)][::-1] == [1, 1, 2, 1, 1, 2]
        version = versions.save_version(teacher, 1, 1, "Next")
        assert (version.id, version.number) == (8, 3)


@pytest.mark.parametrize(
    ("wins", "minutes", "told"),
    [
        (
            (0.52, 0.48),
            3.24,
            "Fairer. Player 1 wins 52 games in 100, down from 56. "
            "Longer. A game takes about 3 minutes, up from 40 seconds.",
        ),
        (
            (0.3, 0.7),
            0.25,
            "Less fair. Player 2 wins 70 games in 100, up from 44. "
            "Shorter. A game takes about 15 seconds, down from 40 seconds.",
        ),
        (
            (0.56, 0.44),
            0.68,
            "Player 1 wins 56 games in 100, much as before. A game takes about 40 seconds, much as before.",
        ),
        (
            (0.4, 0.3, 0.3),
            0.68,
            "Player 1 wins 40 games in 100. A fair share is 33. "
            "A game takes about 40 seconds, much as before.",
        ),
        (
            (0.502, 0.498),
            0.68,
            "Fairer. Each player wins about 50 games in 100. A game takes about 40 seconds, much as before.",
        ),
    ],
)
def test_what_the_figures_did_is_said_plainly(wins, minutes, told):
    before = Found(wins=(0.56, 0.44), minutes=0.67)
    assert " ".join(figures_in_words(Found(wins=wins, minutes=minutes), before)) == told
