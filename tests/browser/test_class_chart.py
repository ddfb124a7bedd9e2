from playwright.sync_api import expect

from tests.browser.classroom import share_variant


def test_a_dot_of_the_class_chart_opens_that_students_work(school, class_, who, visit):
    share_variant(who, "Short", target=30)
    share_variant(school.enrol(class_), "Long", target=80)
    teacher = visit(school.teacher_link)
    teacher.get_by_role("radio", name="Class chart").first.click()  # The second is the projector's.
    expect(teacher.locator(".wb-point")).to_have_count(2)
    teacher.locator(f'.wb-point[aria-label^="{who.nickname}"] > i').click()
    expect(teacher.get_by_role("heading", name=who.nickname)).to_be_visible()
