import io
import re
import zipfile

import pytest

from tests.browser.classroom import open_more, pick
from tests.browser.driving import download, go, open_bundled, press
from tests.classroom.helpers import dogs_and_pigs, enrol, pig, tweak
from tests.ui.papers import LARGEST_BOARD, LARGEST_PIG, TAGS, busiest_student, wordy
from workbench.analysis.jobs import JobQueue
from workbench.classroom import classes, people
from workbench.design import bundled_designs
from workbench.ui.designer.paper.report_files import all_reports, own_report
from workbench.ui.designer.paper.rule_sheet import rule_sheet
from workbench.ui.teaching.seat_cards import seat_cards

QUEUE = JobQueue()
PIXELS_PER_MM = 96 / 25.4
TEXTS = ["Roll again and see. ", "W", "猪と犬のゲーム لعبة игра 🎲 ", TAGS]
# Boxes clip on purpose, so only their sides count.
STICKING_OUT = """() => [...document.querySelectorAll('main *')].filter(inner => {
    const frame = inner.parentElement.closest('td, th, article, .sideways, body');
    const [a, b] = [inner, frame].map(element => element.getBoundingClientRect());
    const is_clipped = inner.parentElement.closest('.box, .report header p');
    return !is_clipped && a.width && (a.left < b.left - 1 || a.right > b.right + 1 || a.bottom > b.bottom + 1)
        || inner.matches('.box') && inner.scrollWidth > inner.clientWidth + 1;
}).map(element => element.outerHTML.slice(0, 80))"""
CUT_PARTS = """() => [...document.querySelectorAll('section .cut')]
    .filter(note => note.offsetHeight).map(note => note.closest('section').firstChild.textContent)"""
# Stands in for the print dialog, which a headless browser does not have.
NOTE_PRINTING = """new MutationObserver(() => document.querySelector('.wb-printing')?.contentWindow
    .addEventListener('beforeprint', event => window.printed = event.target.document.body.textContent)
).observe(document.body, {childList: true})"""


@pytest.fixture
def paper(browser):
    page = browser.new_page()
    page.emulate_media(media="print")
    yield page
    page.close()


def pages_of(paper, html):
    """How many pages it takes on A4 and on Letter. Nothing may stick out."""
    paper.set_content(html)
    assert paper.evaluate(STICKING_OUT) == []
    return [len(re.findall(rb"/Type\s*/Page\b", paper.pdf(format=size))) for size in ("A4", "Letter")]


@pytest.mark.parametrize(
    ("design", "pages"),
    [
        (pig(), 1),
        (pig(target=100), 2),
        (pig(**LARGEST_PIG), 2),
        (dogs_and_pigs(), 2),
        (bundled_designs()["duel"], 2),
        (dogs_and_pigs(columns=5, tokens=1), 2),
        (dogs_and_pigs(**LARGEST_BOARD), 2),
    ],
)
def test_rules_board_and_score_sheet_take_at_most_one_sheet_of_paper(paper, design, pages):
    assert pages_of(paper, rule_sheet(design)) == [pages, pages]


@pytest.mark.parametrize("text", TEXTS)
def test_the_longest_house_rules_run_on_to_more_pages(paper, text):
    design = wordy(dogs_and_pigs(**LARGEST_BOARD), text)
    assert all(3 <= pages <= 6 for pages in pages_of(paper, rule_sheet(design)))
    as_printed = design.house_rules.replace("**b**", "b")  # Emphasis is the only Markdown in them.
    assert as_printed in paper.locator("main").text_content()


def test_a_small_coin_fits_each_square_of_the_widest_board(paper):
    paper.set_content(rule_sheet(dogs_and_pigs(**LARGEST_BOARD)))
    box = paper.locator(".sideways img").bounding_box()
    assert min(box["height"] / 12.24, box["width"] / 3.6) / PIXELS_PER_MM > 20


@pytest.mark.parametrize("stakes", [False, True])
@pytest.mark.parametrize("text", TEXTS)
def test_the_fullest_report_is_one_page_and_says_where_it_is_cut(paper, teacher, text, stakes):
    who = busiest_student(teacher, text, stakes=stakes)
    assert pages_of(paper, own_report(QUEUE, who)) == [1, 1]
    cut = paper.evaluate(CUT_PARTS)
    assert {"Goal", "Change", "Feedback"} <= set(cut)
    assert "Evidence" not in cut


def test_a_report_with_room_to_spare_is_one_page_and_not_cut(paper, teacher):
    who = people.designer(teacher.store)
    tweak(who, target=50)
    assert pages_of(paper, own_report(QUEUE, who)) == [1, 1]
    assert paper.evaluate(CUT_PARTS) == []


def test_a_class_gets_a_page_for_each_report_and_for_every_ten_seat_cards(paper, teacher):
    class_id = busiest_student(teacher, "W").class_id
    assert pages_of(paper, all_reports(QUEUE, teacher, class_id)) == [31, 31]
    assert pages_of(paper, seat_cards(teacher, class_id, "http://127.255.255.254:65535")) == [4, 4]


def printed(page, button):
    page.evaluate(f"window.printed = undefined; {NOTE_PRINTING}; 0")
    press(page, button)
    return page.wait_for_function("window.printed").json_value()


def test_one_click_on_the_save_page_prints_and_a_file_is_the_fallback(page):
    open_bundled(page, "Dogs & Pigs")
    go(page, "Save")
    assert "No pyramid dice?" in printed(page, "Print the rules")
    assert "10,000 games" in printed(page, "Print the report")
    assert "10,000 games" in printed(page, "Print the report")
    name, content = download(page, "Rules as a file")
    assert name == "dogs-and-pigs-rules.html"
    assert b"No pyramid dice?" in content


def test_the_teacher_prints_for_the_class_and_finds_the_reports_in_the_zip(school, visit):
    class_ = school.new_class()
    page = visit(school.teacher_link)
    classes.set_design(school.teacher, class_.id, dogs_and_pigs(stakes=True), [])
    ann = enrol(school.store, class_)
    tweak(ann, tokens=3)
    press(page, "Class list")
    assert people.seat_code(ann) in printed(page, "Print the seat cards")
    page.get_by_role("link", name="Marking").click()
    pick(page, "Reports and ZIP")
    assert ann.nickname in printed(page, "Print the reports")
    archive = zipfile.ZipFile(io.BytesIO(download(page, "Download the ZIP")[1]))
    assert "10,000 games" in archive.read("all-reports.html").decode()

    page.get_by_role("link", name="In class").click()
    open_more(page, "Rules on paper")
    rules = printed(page, "Print the rules")
    assert "pyramid" in rules
    assert "bowl" not in rules  # The class is not allowed stakes.
