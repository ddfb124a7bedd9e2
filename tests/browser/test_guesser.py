"""A class gets in while a script at the same address guesses codes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from benchmarks.load.tab import Tab
from tests.browser.classroom import School, enter_code
from tests.browser.driving import press
from workbench.classroom import people


async def guess_until_refused(port):
    answers = []
    while not any("Someone has tried" in answer for answer in answers):
        assert len(answers) < 200
        tab = Tab(port, people.new_token(), answers)
        await tab.open("")
        await tab.choose(tab.find("text_input"), string_value="CCCCCC")
        await tab.press(await tab.until("button", label="Join"))
        await tab.until_ended()
        await tab.close()


def test_links_let_students_past_a_guesser(visit, tmp_path):
    """It has a server of its own, because it uses up the allowance of wrong codes."""
    with School(tmp_path) as school, ThreadPoolExecutor() as beside_playwright:
        class_ = school.new_class()
        ann = school.enrol(class_)
        teacher = visit(school.teacher_link)
        link = teacher.get_by_role("img", name="QR code").get_attribute("alt").split()[-1]
        beside_playwright.submit(asyncio.run, guess_until_refused(school.port)).result()
        expect(teacher.get_by_text("Someone is trying a lot of wrong codes")).to_be_visible()

        newcomer = visit(link)
        press(newcomer, "Join")
        expect(newcomer.get_by_role("heading", name="Period 3")).to_be_visible()
        returning = visit(link)
        enter_code(returning, people.seat_code(ann))
        with_a_card = visit(f"{school.url}/seat-link/{people.seat_link(school.teacher, ann.id)}")
        for page in (returning, with_a_card):
            expect(page.locator(".st-key-not-you")).to_contain_text(ann.nickname)
