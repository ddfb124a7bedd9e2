"""A class list from paste to seat cards, and a pair's hand-in, with names on the teacher's screen only."""

from playwright.sync_api import expect

from tests.browser.classroom import enter_code, look_at, pick, share_variant, sit_down
from tests.browser.driving import PHONE, go, press, scrolls_sideways, serious_faults, settle
from tests.browser.test_paper import printed
from workbench.classroom import class_list, people, projector, versions

MARKUP = "<b>Roy</b> **x**"
PASTED = f"ID\tSurname\tFirst name\tEmail\n1\tQuist\tAnn\ta@school.test\n\n2\t{MARKUP}\tZephyr\tz@school.test"


def choose(page, label, option):
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()
    settle(page)


def test_names_stay_with_the_teacher_while_a_pair_hands_in(school, class_, who, visit):
    teacher = visit(school.teacher_link)
    press(teacher, "Class list")
    teacher.get_by_label("Paste from a spreadsheet").fill(PASTED)
    press(teacher, "Check the list")
    press(teacher, "Change the text")
    expect(teacher.get_by_label("Paste from a spreadsheet")).to_have_value(PASTED)
    press(teacher, "Check the list")
    expect(teacher.get_by_role("cell", name=f"Zephyr {MARKUP}")).to_be_visible()
    assert [seat.name for seat in class_list.seats(school.teacher, class_.id)] == [""]
    press(teacher, "Add 2 names")
    expect(teacher.get_by_label("Paste from a spreadsheet")).to_have_value("")
    choose(teacher, "Their name on your list", "Ann Quist")
    press(teacher, "Match them")
    ann, zephyr = class_list.seats(school.teacher, class_.id)
    assert (ann.id, ann.name) == (who.id, "Ann Quist")
    code, cards = people.seat_code(school.teacher, zephyr.id), printed(teacher, "Print the seat cards")
    assert code in cards
    assert "Ann Quist" in cards
    assert serious_faults(teacher) == []

    partner = visit(school.url, PHONE)
    enter_code(partner, code)
    version = versions.hand_in(who, share_variant(who, "Our Pig", target=30).id).version
    author = sit_down(visit(school.url), who)
    go(author, "Save")
    press(author, "I worked with a partner")
    choose(author, "Their nickname", zephyr.nickname)
    press(author, "Ask them")
    expect(partner.locator("[class*=st-key-card-request]")).to_contain_text("Target: 30")
    assert not scrolls_sideways(partner)
    press(partner, "Yes, it is ours")
    expect(partner.get_by_text("It now counts for you and")).to_be_visible()
    expect(author.get_by_text(f"counts for you and {zephyr.nickname}")).to_be_visible()

    press(teacher, "Back to the class")
    expect(teacher.get_by_role("row").last).to_contain_text("With Ann Quist")
    pick(teacher, "Shared text")
    expect(teacher.get_by_role("rowheader", name="Ann Quist")).to_be_visible()
    pick(teacher, "Students")
    look_at(teacher, "Ann Quist")
    projector.show_version(school.teacher, version.id)
    teacher.goto(f"{school.url}/projector")
    expect(teacher.locator(".wb-pick")).to_contain_text(who.nickname)
    for page in (teacher, author, partner):
        assert "Quist" not in page.content()
        assert "Zephyr" not in page.content()
