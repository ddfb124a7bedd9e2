"""The class list's pages, where the teacher corrects something or it changes under their hands."""

from tests.classroom.helpers import save_version, unzipped
from tests.ui.test_class_pages import click, drawn
from tests.ui.test_paper import QUEUE
from workbench.classroom import class_list, classes, pairing, roster, versions
from workbench.ui.designer import partner
from workbench.ui.designer.paper.report_files import all_reports
from workbench.ui.teaching.class_list import show_class_list
from workbench.ui.teaching.seat_cards import seat_cards
from workbench.ui.teaching.student_seat import show_seat


def listed(teacher, class_):
    return [seat.name for seat in class_list.seats(teacher, class_.id)]


def test_a_refused_paste_stays_in_its_box_and_the_columns_can_be_changed(teacher, class_):
    app = drawn(teacher, lambda: show_class_list(class_))
    app.text_area[0].set_value('Lee\tAnn\n"Chen\tBo')
    click(app, "Check the list")
    assert "Line 2" in app.error[0].value
    assert "Chen" in app.text_area[0].value
    app.text_area[0].set_value("Lee\tAnn\nChen\tBo")
    click(app, "Check the list")
    app.multiselect[0].set_value([]).run()
    assert [button.label for button in app.button] == ["Change the text"]
    app.multiselect[0].set_value([1, 0]).run()
    click(app, "Add 2 names")
    assert listed(teacher, class_) == ["Ann Lee", "Bo Chen"]


def test_a_preview_stays_with_its_class(teacher, class_):
    shown = [class_]
    app = drawn(teacher, lambda: show_class_list(shown[-1]))
    app.text_area[0].set_value("Ann Lee")
    click(app, "Check the list")
    shown.append(classes.create_class(teacher, "Period 4"))
    assert app.run().text_area[0].value == ""


def test_a_match_survives_the_arrival_of_other_students(store, teacher, class_, ann, request):
    class_list.add_names(teacher, class_.id, ["Ann Lee", "Bo Chen"])
    app = drawn(teacher, lambda: show_class_list(class_))
    app.selectbox[1].set_value(class_list.seats(teacher, class_.id)[0].id)
    request.getfixturevalue("ben")
    click(app, "Match them")
    assert class_list.seats(teacher, class_.id)[0].id == ann.id


def test_the_teacher_names_and_pairs_on_a_students_page(teacher, class_, ann, ben):
    def show():
        show_seat(class_, next(one for one in roster.live_table(teacher, class_.id) if one.id == ann.id))

    versions.hand_in(ann, save_version(ann, target=30).id)
    app = drawn(teacher, show)
    app.text_input[0].set_value("Ann Lee").run()
    assert listed(teacher, class_) == ["Ann Lee", ""]
    app.selectbox[0].set_value(ben.id).run()
    assert pairing.list_pairs(ben)[0].state == "counts"
    click(app, "Remove the name")
    assert listed(teacher, class_) == ["", ""]


def test_a_yes_meant_for_one_version_does_not_land_on_the_next(ann, ben):
    pairing.ask_partner(ann, versions.hand_in(ann, save_version(ann, target=30).id).version.id, ben.id)
    app = drawn(ben, partner.show_partner)
    versions.hand_in(ann, save_version(ann, target=40).id)
    click(app, "Yes, it is ours")
    assert "another version" in app.error[0].value
    assert pairing.list_pairs(ben)[0].state == "asked"


def test_a_listed_students_card_has_their_name_as_text_and_no_class_code(teacher, class_, ann):
    class_list.add_names(teacher, class_.id, ["<i>Bo</i>"])
    card = seat_cards(teacher, class_.id, "http://127.0.0.1:1", class_list.seats(teacher, class_.id)[0].id)
    assert "&lt;i&gt;Bo" in card
    assert ann.nickname not in card
    assert "Class code" not in card


def test_names_are_in_the_teachers_reports_and_tables(teacher, class_, ann):
    class_list.set_name(teacher, ann.id, "=Ann <Lee>")
    assert "=Ann &lt;Lee&gt;" in all_reports(QUEUE, teacher, class_.id)
    assert b"'=Ann <Lee>" in unzipped(teacher, class_)["summary.csv"]
