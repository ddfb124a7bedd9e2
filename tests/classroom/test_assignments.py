"""Work stays with the design or lesson that it was done for."""

import json
from dataclasses import replace

import pytest

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    csv_rows,
    dogs_and_pigs,
    pig,
    save_version,
    settings_of,
    share,
    summary,
    tweak,
    unzipped,
)
from workbench.classroom import (
    assignments,
    classes,
    designs,
    gradebook,
    lessons,
    matches,
    playtests,
    predictions,
    roster,
    stories,
    versions,
)
from workbench.classroom.errors import ConflictError, NotAllowedError
from workbench.design import read_design, write_design
from workbench.lessons import bundled_lessons

STOP, FAIR, REPAIR = map(
    bundled_lessons().get, ("when-should-you-stop", "make-pig-fair", "repair-an-old-game")
)


def settings_in(files):
    return {
        name.partition("/")[0]: read_design(text).design.settings
        for name, text in files.items()
        if name.endswith(".md")
    }


def test_the_next_design_leaves_earlier_work_in_the_zip_as_it_was_made(teacher, class_, ann):
    classes.set_design(teacher, class_.id, pig())
    tweak(ann, bust_faces=[1, 2])
    classes.set_design(teacher, class_.id, pig(target=30), ["bust_faces"])
    assert [settings.bust_faces for settings in settings_in(unzipped(teacher, class_)).values()] == [(1, 2)]


def test_the_next_design_asks_for_a_new_hand_in_and_the_earlier_one_is_kept(teacher, class_, ann):
    first = versions.hand_in(ann, save_version(ann, target=50).id)
    tweak(ann, target=51)
    classes.set_design(teacher, class_.id, pig(target=30))
    assert roster.live_table(teacher, class_.id)[0].handed_in_at is None
    assert summary(unzipped(teacher, class_))[ann.nickname]["Receipt"] == first.code
    second = versions.hand_in(ann, save_version(ann, target=70).id)
    files = unzipped(teacher, class_)
    assert summary(files)[ann.nickname]["Receipt"] == second.code
    targets = [
        read_design(text).design.settings.target for name, text in files.items() if name.endswith(".md")
    ]
    assert sorted(targets) == [50, 51, 70]
    with pytest.raises(NotAllowedError, match="handed this version in"):
        versions.delete_version(ann, first.version.id)


def credit(teacher, class_, student):
    row = summary(unzipped(teacher, class_))[student.nickname]
    return row["Lesson"], row["Goal reached in any try"], row["Receipt"]


@pytest.fixture
def done(teacher, class_, ann):
    """Ann's receipt for a lesson whose goal she reached."""
    lessons.set_lesson(teacher, class_.id, FAIR)
    lessons.mark_reached(ann, predictions.current_work(ann).id)
    return versions.hand_in(ann, share(ann, target=60).id)


def test_teaching_the_wrong_lesson_by_mistake_can_be_undone(teacher, class_, ann, ben, done):
    tweak(ann, target=77)
    lessons.set_lesson(teacher, class_.id, REPAIR)
    lessons.set_lesson(teacher, class_.id, FAIR)
    assert (settings_of(ann).target, settings_of(ben)) == (77, FAIR.start)
    assert versions.get_receipt(ann) == done
    assert [version.id for version in playtests.gallery(ben)] == [done.version.id]
    assert credit(teacher, class_, ann) == (FAIR.title, "yes", done.code)


def test_a_missed_lesson_does_not_take_the_credit_for_earlier_work(teacher, class_, ann, done):
    lessons.set_lesson(teacher, class_.id, STOP)
    lessons.end_lesson(teacher, class_.id)
    assert credit(teacher, class_, ann) == (FAIR.title, "yes", done.code)


def test_a_design_set_after_a_lesson_is_not_credited_to_it(teacher, class_, ann, done):
    classes.set_design(teacher, class_.id, pig(target=10))
    tweak(ann, target=11)
    assert credit(teacher, class_, ann) == ("", "", "")
    assert predictions.work_on_open_design(ann) is None


def test_two_lessons_on_one_design_have_a_hand_in_each(teacher, class_, ann, done):
    lessons.set_lesson(teacher, class_.id, replace(FAIR, title="Again"))
    second = versions.hand_in(ann, save_version(ann, target=70).id)
    rows = csv_rows(unzipped(teacher, class_)["versions.csv"])
    assert [(row["Lesson"], row["Receipt"]) for row in rows] == [
        (FAIR.title, done.code),
        ("Again", second.code),
    ]


def test_the_next_lesson_starts_with_an_empty_gallery_chart_and_table(teacher, class_, ann, ben, done):
    playtests.give_feedback(ben, done.version.id, [], "luck", "")
    draft = save_version(ann, target=61)
    lessons.set_lesson(teacher, class_.id, REPAIR)
    assert (playtests.gallery(ben), playtests.deal(ben)) == ([], None)
    assert roster.latest_versions(teacher, class_.id) == []
    for row in roster.live_table(teacher, class_.id):
        assert (row.versions, row.playtests_given, row.playtests_got, row.handed_in_at) == (0, 0, 0, None)
    for act in (versions.share, versions.hand_in):
        with pytest.raises(NotAllowedError, match="has set another game"):
            act(ann, draft.id)


def test_a_design_that_an_earlier_release_wrote_otherwise_is_still_the_same(store, teacher, class_, ann):
    classes.set_design(teacher, class_.id, pig(target=30))
    receipt = versions.hand_in(ann, save_version(ann, target=60).id)
    with store.writing() as db:
        (text,) = db.execute("SELECT design FROM assignments WHERE design IS NOT NULL").fetchone()
        db.execute("UPDATE assignments SET design = ? WHERE design = ?", (json.dumps(json.loads(text)), text))
    classes.set_design(teacher, class_.id, pig(target=30), ["dice"])
    assert (settings_of(ann).target, versions.get_receipt(ann)) == (60, receipt)


def test_a_version_with_feedback_stays_so_that_its_testers_keep_their_credit(ann, ben):
    version = share(ann)
    playtests.give_feedback(ben, version.id, [], "luck", "")
    with pytest.raises(NotAllowedError, match="has feedback"):
        versions.delete_version(ann, version.id)


def test_changing_an_earlier_lessons_design_leaves_it_in_that_lesson(teacher, class_, ann, done):
    lessons.set_lesson(teacher, class_.id, REPAIR)
    designs.switch_to(ann, done.version.design_id)
    tweak(ann, target=77)
    assert credit(teacher, class_, ann) == (FAIR.title, "yes", done.code)
    lessons.set_lesson(teacher, class_.id, FAIR)
    assert settings_of(ann).target == 77


def test_a_version_restored_and_saved_afresh_counts_for_the_new_lesson(teacher, class_, ann, done):
    lessons.set_lesson(teacher, class_.id, replace(FAIR, title="Again", design=pig(target=30)))
    versions.restore_version(ann, done.version.id)
    save_version(ann)
    files = unzipped(teacher, class_)
    row = summary(files)[ann.nickname]
    assert (row["Lesson"], read_design(files[row["File"]]).design.settings.target) == ("Again", 60)
    assert predictions.work_on_open_design(ann).lesson.title == "Again"


def test_a_revised_start_reaches_those_who_have_not_begun(teacher, class_, ann, ben, done):
    revised = FAIR.design.edited(house_rules="Say oink.")
    lessons.revise_lesson(teacher, class_.id, replace(FAIR, design=revised))
    assert [saved.design for saved in designs.list_designs(ben)] == [revised]
    assert (settings_of(ann).target, versions.get_receipt(ann)) == (60, done)


def test_setting_the_pig_that_a_new_class_starts_with_keeps_its_gallery(teacher, class_, ann, ben):
    version = share(ann, target=60)
    designs.open_design(ben, dogs_and_pigs())
    classes.set_design(teacher, class_.id, pig(), ["dice"])
    assert playtests.gallery(ben) == [version]
    assert (settings_of(ann).target, settings_of(ben)) == (60, pig().settings)


def test_the_next_lesson_puts_a_playtest_aside(teacher, class_, ben, done):
    matches.start_match(ben, AGAINST_A_BOT, version_id=done.version.id)
    lessons.set_lesson(teacher, class_.id, REPAIR)
    assert (matches.current_match(ben), len(matches.list_matches(ben))) == (None, 1)


@pytest.mark.parametrize("following", [REPAIR, STOP, replace(FAIR, title="Again")], ids=lambda one: one.title)
def test_a_version_saved_just_after_a_switch_stays_in_its_lesson(teacher, class_, ann, following):
    lessons.set_lesson(teacher, class_.id, FAIR)
    on_screen = tweak(ann, target=60)
    lessons.set_lesson(teacher, class_.id, following)
    late = versions.save_version(ann, on_screen.id, on_screen.revision, "Longer")
    assert (late.is_earlier, late.design.settings.target, late.objections) == (True, 60, ())
    assert late.changes == (f"Target: 60 instead of {FAIR.start.target}",)
    assert roster.live_table(teacher, class_.id)[0].versions == 0
    lessons.set_lesson(teacher, class_.id, FAIR)
    assert not versions.hand_in(ann, late.id).version.is_earlier


def test_a_late_click_on_an_untouched_copy_does_not_reach_the_next_lesson(teacher, class_, ann):
    lessons.set_lesson(teacher, class_.id, FAIR)
    on_screen = designs.current_design(ann)
    lessons.set_lesson(teacher, class_.id, replace(FAIR, title="Again"))
    with pytest.raises(ConflictError):
        versions.save_version(ann, on_screen.id, on_screen.revision, "As it is")


def test_renaming_a_lesson_leaves_earlier_hand_ins_as_they_were_labelled(teacher, class_, ann, ben, done):
    saved_before = save_version(ben, target=70)
    lessons.revise_lesson(teacher, class_.id, replace(FAIR, title="Week 2"))
    versions.hand_in(ben, saved_before.id)
    files, expected = unzipped(teacher, class_), {ann.nickname: FAIR.title, ben.nickname: "Week 2"}
    for table in ("summary.csv", "versions.csv"):
        assert {row["Nickname"]: row["Lesson"] for row in csv_rows(files[table])} == expected
    assert len(playtests.gallery(ben)) == 1


def test_an_earlier_design_comes_back_with_what_was_frozen_in_it(teacher, class_, ann, ben):
    classes.set_design(teacher, class_.id, pig(target=30), ["players"])
    version = share(ann, dice=2)
    lessons.set_lesson(teacher, class_.id, STOP)
    assert designs.list_designs(ann)[1].design.settings.dice == 2
    (before,) = assignments.set_before(teacher, class_.id)
    assert (before.set_design, before.frozen) == (pig(target=30), {"players"})
    classes.set_design(teacher, class_.id, before.set_design, before.frozen)
    assert (settings_of(ann).dice, playtests.gallery(ben)) == (2, [version])


def test_a_design_gets_its_gallery_back_straight_after_a_lesson_on_it(teacher, class_, ann, ben):
    classes.set_design(teacher, class_.id, FAIR.design)
    version = share(ann, dice=2)
    lessons.set_lesson(teacher, class_.id, FAIR)
    lessons.freeze(teacher, class_.id, ["players"])
    assert (predictions.current_work(ann).lesson.title, playtests.gallery(ben)) == (FAIR.title, [])
    classes.set_design(teacher, class_.id, FAIR.design)
    assert (predictions.current_work(ann), playtests.gallery(ben)) == (None, [version])


def test_the_way_back_leads_to_this_lessons_copy(teacher, class_, ann, done):
    lessons.set_lesson(teacher, class_.id, replace(FAIR, title="Again"))
    assert assignments.is_on_set_design(tweak(ann, target=70))
    assert not assignments.is_on_set_design(designs.switch_to(ann, done.version.design_id))
    assert assignments.back_to_set_design(ann).design.settings.target == 70


def test_the_summary_is_of_one_assignment_for_everyone(teacher, class_, ann, ben, done):
    lessons.set_lesson(teacher, class_.id, REPAIR)
    save_version(ben)

    def rows(**chosen):
        found = summary(unzipped(teacher, class_, **chosen))
        return [(found[who.nickname]["Lesson"], found[who.nickname]["Receipt"]) for who in (ann, ben)]

    assert rows() == [(REPAIR.title, ""), (REPAIR.title, "")]
    first, second = gradebook.gradebook(teacher, class_.id).assignments
    assert (first.title, second.title) == (FAIR.title, REPAIR.title)
    assert rows(assignment_id=first.id) == [(FAIR.title, done.code), (FAIR.title, "")]


@pytest.mark.parametrize("how", ["unshared", "hidden", "next lesson"])
def test_feedback_counts_although_the_version_has_just_left_the_gallery(teacher, class_, ann, ben, cat, how):
    version = share(ann)
    matches.start_match(ben, AGAINST_A_BOT, version_id=version.id)
    if how == "unshared":
        versions.unshare(ann, version.id)
        assert playtests.feedback_owed(ben) == (version.id, ann.nickname)
    elif how == "hidden":
        playtests.hide_version(teacher, version.id)
    else:
        lessons.set_lesson(teacher, class_.id, REPAIR)
    playtests.give_feedback(ben, version.id, [], "luck", "More dice")
    with pytest.raises(NotAllowedError):
        playtests.give_feedback(cat, version.id, [], "luck", "I never saw it")
    assert [one.rule_to_change for one in playtests.feedback_on(ann, version.id)] == ["More dice"]


def test_the_gallerys_poll_does_no_more_work_after_earlier_assignments(store, teacher, class_, ann, ben):
    def steps():
        counted = []
        with store.reading() as db:  # The next read takes this connection again.
            db.set_progress_handler(lambda: counted.append(1), 1)
        playtests.news(ann)
        db.set_progress_handler(None, 1)
        return len(counted)

    def one_assignment(target):
        classes.set_design(teacher, class_.id, pig(target=target))
        playtests.give_feedback(ben, share(ann).id, [], "luck", "")

    one_assignment(30)
    steps()  # The first read also prepares its statements.
    first = steps()
    for target in range(31, 41):
        one_assignment(target)
    assert 0 < steps() <= first + 5


def test_downloads_reopen_with_the_design_that_they_started_from(teacher, class_, ann, ben):
    version = versions.hand_in(ann, save_version(ann, target=60).id).version
    files = unzipped(teacher, class_)
    in_zip = files[summary(files)[ann.nickname]["File"]]
    for text in (stories.version_file(ann, version.id), in_zip, write_design(pig(target=60), "json", pig())):
        saved = designs.open_design(ben, read_design(text))
        assert (saved.design.settings.target, saved.original) == (60, pig())
        assert saved.restrictions.changes(saved.design, saved.original) == ("Target: 60 instead of 20",)
