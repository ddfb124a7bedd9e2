import pytest

from tests.classroom.helpers import (
    AGAINST_A_BOT,
    csv_rows,
    dogs_and_pigs,
    offer_seat,
    pig,
    retitle,
    save_version,
    settings_of,
    share,
    summary,
    tweak,
    unzipped,
)
from tests.classroom.test_keeping import FIGURES
from workbench.classroom import (
    classes,
    designs,
    matches,
    people,
    playtests,
    projector,
    roster,
    versions,
)
from workbench.classroom.errors import ConflictError, SignedOutError
from workbench.design import read_design
from workbench.errors import WorkbenchError


def table(teacher, class_):
    return {student.id: student for student in roster.live_table(teacher, class_.id)}


def test_classes_have_their_own_codes_and_count_arrivals(teacher, ann, ben, outsider):
    newer, older = classes.list_classes(teacher)
    assert [(newer.name, newer.students), (older.name, older.students)] == [("Period 4", 1), ("Period 3", 2)]
    assert newer.code != older.code


def test_a_class_needs_a_name(teacher, class_):
    assert classes.rename_class(teacher, class_.id, " 7B ").name == "7B"
    with pytest.raises(WorkbenchError, match="name"):
        classes.create_class(teacher, " \n")


def test_the_live_table_follows_the_lesson(teacher, class_, clock, ann, ben, cat, outsider):
    version = share(ann, target=50)
    for tester in (ben, cat):
        playtests.give_feedback(tester, version.id, [], "both", "")
    versions.hand_in(ann, version.id)
    rows = table(teacher, class_)
    assert rows.keys() == {ann.id, ben.id, cat.id}
    assert rows[ann.id].changes == ("Target: 50 instead of 20",)
    progress = {key: (row.playtests_given, row.playtests_got, row.handed_in_at) for key, row in rows.items()}
    assert progress == {ann.id: (0, 2, clock.now), ben.id: (1, 0, None), cat.id: (1, 0, None)}


def test_here_means_heard_from_in_the_last_minute(teacher, class_, clock, ann, ben):
    clock.now += 61
    people.pulse(ann)
    assert {key: row.here for key, row in table(teacher, class_).items()} == {ann.id: True, ben.id: False}


def test_the_teacher_can_read_and_play_any_students_work(teacher, ann):
    version = save_version(ann, target=50)
    assert designs.list_designs(teacher, ann.id) == designs.list_designs(ann)
    assert versions.list_versions(teacher, ann.id) == [version]
    assert (
        matches.start_match(teacher, AGAINST_A_BOT, design_id=version.design_id).match.settings.target == 50
    )


def test_the_class_chart_has_the_newest_version_of_each_design(teacher, class_, ann, ben):
    save_version(ann, target=30)
    newest = [save_version(ann, target=40), save_version(ben)]
    designs.open_design(ann, dogs_and_pigs())
    newest.append(save_version(ann))
    assert roster.latest_versions(teacher, class_.id) == newest[::-1]


def test_the_projector_shows_no_secret_note_or_unpicked_text(store, teacher, class_, ann):
    retitle(ann, "Rude title")
    versions.attach_figures(ann, share(ann, "Rude why").id, FIGURES)
    roster.set_note(teacher, ann.id, "Private note")
    shown = {}
    for view in ("join", "chart", "design", "blank"):
        projector.show(teacher, class_.id, view)
        shown[view] = projector.projection(teacher, class_.id)
    for text in ("Rude", "Private", people.teacher_secret(store), people.seat_code(ann).replace("-", "")):
        assert text not in repr(shown)
    assert [one.link and one.link.code for one in shown.values()] == [class_.code, None, None, None]
    assert shown["chart"].dots == ((ann.nickname, (), FIGURES),)


def test_the_projector_shows_the_design_that_the_teacher_read(teacher, class_, ann):
    read = retitle(ann, "Polite")
    projector.show_design(teacher, read.id, read.revision)
    retitle(ann, "Rude")
    with pytest.raises(ConflictError):
        projector.show_design(teacher, read.id, read.revision)
    assert projector.projection(teacher, class_.id).pick.design.title == "Polite"


def test_hiding_a_version_takes_its_authors_open_design_off_the_projector_too(teacher, class_, ann):
    rude = retitle(ann, "Rude")
    projector.show_design(teacher, rude.id, rude.revision)
    playtests.hide_version(teacher, share(ann).id)
    assert projector.projection(teacher, class_.id).pick is None


@pytest.mark.parametrize("how", ["hide", "remove"])
def test_hiding_or_removing_blanks_the_projector(teacher, class_, ann, how):
    version = share(ann, "Faster", target=10)
    projector.show_version(teacher, version.id)
    assert projector.projection(teacher, class_.id).pick.why == "Faster"
    if how == "hide":
        playtests.hide_version(teacher, version.id)
    else:
        roster.remove_student(teacher, ann.id)
    shown = projector.projection(teacher, class_.id)
    assert (shown.view, shown.pick) == ("blank", None)


def test_the_zip_reopens_as_what_was_handed_in_or_else_worked_on(teacher, class_, ann, ben, cat, outsider):
    receipt = versions.hand_in(ann, save_version(ann, target=50).id)
    tweak(ann, target=60)
    tweak(ben, target=70)
    tweak(outsider, target=80)
    classes.set_design(teacher, class_.id, dogs_and_pigs())
    files = unzipped(teacher, class_)
    rows = summary(files)
    for who, design in ((ann, pig(target=50)), (ben, pig(target=70))):
        name = rows[who.nickname]["File"]
        for file in (name, name.replace(".md", ".json")):
            assert read_design(files.pop(file)).design.settings == design.settings
    assert (rows[cat.nickname]["Starting game"], rows[cat.nickname]["File"]) == ("Pig", "")
    del files["summary.csv"], files["versions.csv"]
    assert [read_design(data).design.settings.target for data in files.values()] == [60, 60]
    assert (rows[ann.nickname]["Receipt"], rows[ben.nickname]["Receipt"]) == (receipt.code, "")


def test_the_zip_has_every_version_and_all_feedback_but_hidden_text(teacher, class_, ann, ben, cat):
    version = share(ann, "=Shorter", target=11)
    playtests.give_feedback(ben, version.id, ["tense"], "luck", "@Two dice")
    playtests.give_feedback(cat, version.id, [], "choices", "Something unkind")
    playtests.hide_feedback(teacher, playtests.feedback_given(cat)[0].id)
    tweak(ann, target=20)
    files = unzipped(teacher, class_)
    (row,) = csv_rows(files["versions.csv"])
    assert (row["Why"], read_design(files[row["File"]]).design.settings.target) == ("'=Shorter", 11)
    assert [list(row.values()) for row in csv_rows(files["feedback.csv"])] == [
        [ann.nickname, ann.nickname, "Pig", "1", ben.nickname, "tense", "Mostly luck", "'@Two dice"],
        [ann.nickname, ann.nickname, "Pig", "1", cat.nickname, "", "Mostly choices", ""],
    ]


def test_a_student_who_did_nothing_is_in_the_summary(teacher, class_, ann):
    assert summary(unzipped(teacher, class_))[ann.nickname]["File"] == ""


def test_students_text_stays_text_in_the_zip(teacher, class_, ann):
    retitle(ann, "../../evil")
    designs.open_design(ann, pig())
    retitle(ann, "=1+1")
    versions.hand_in(ann, save_version(ann, "@SUM(A1)").id)
    files = unzipped(teacher, class_)
    row = summary(files)[ann.nickname]
    assert (row["Title"], row["Why"]) == ("'=1+1", "'@SUM(A1)")
    assert all(".." not in name and name.count("/") <= 1 for name in files)


def test_the_zip_has_no_secrets_and_notes_only_on_request(store, teacher, class_, ann):
    tweak(ann, target=50)
    roster.set_note(teacher, ann.id, "Second row")
    everything = b"".join(unzipped(teacher, class_).values()).decode()
    seat = people.seat_code(ann)
    for secret in (class_.code, seat, seat.replace("-", ""), people.teacher_secret(store), "Second row"):
        assert secret not in everything
    assert summary(unzipped(teacher, class_, with_notes=True))[ann.nickname]["Note"] == "Second row"


def test_a_deleted_class_is_gone_from_the_file_and_others_stay(store, teacher, class_, ann, ben, outsider):
    tweak(outsider, target=80)
    classes.set_design(teacher, class_.id, pig().edited(title="TRACE set"))
    for number in range(5):
        retitle(ann, f"TRACE {number}")
    version = share(ann, "TRACE why")
    versions.hand_in(ann, version.id)
    playtests.give_feedback(ben, version.id, [], "luck", "TRACE feedback")
    matches.take_seat(ben, offer_seat(ann).id)
    matches.start_match(teacher, AGAINST_A_BOT, version_id=version.id)
    matches.start_match(teacher, AGAINST_A_BOT, design_id=version.design_id)
    roster.set_note(teacher, ann.id, "TRACE note")
    projector.show_version(teacher, version.id)
    traces = ["TRACE", "Period 3", class_.code, people.seat_code(ann).replace("-", ""), ann.device]

    classes.delete_class(teacher, class_.id)

    on_disk = b"".join(path.read_bytes() for path in store.path.parent.glob("*") if "-shm" not in path.name)
    assert [trace for trace in traces if trace.encode() in on_disk] == []
    with pytest.raises(SignedOutError):
        people.pulse(ann)
    assert settings_of(outsider).target == 80
