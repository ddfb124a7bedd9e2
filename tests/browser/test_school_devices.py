"""Old browsers, a plain-HTTP address and a server that has gone."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import School, expect_join_page, sit_down
from tests.browser.driving import LAPTOP, find_chromium, go, press, settle, type_into, upload, watch_runs
from tests.server.test_streamlit_patches import main_script
from workbench.classroom import designs
from workbench.design import open_design, safe_name

LIKE_AN_OLD_IPAD = """
    for (const name of Object.getOwnPropertyNames(Iterator.prototype)) delete Iterator.prototype[name];
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
    for (const name of ["union", "intersection", "difference", "isSubsetOf"]) delete Set.prototype[name];
    delete window.Iterator, delete Promise.withResolvers, delete Promise.try, delete Array.fromAsync;
    delete Object.groupBy, delete Map.groupBy, delete URL.canParse, delete URL.parse, delete AbortSignal.any;
    delete window.requestIdleCallback, delete Element.prototype.checkVisibility;
    delete RegExp.prototype.unicodeSets;
    window.NewRegExp = RegExp;
    const refusingV = (native, given) => {
        if (given[1]?.includes("v")) throw new SyntaxError("Invalid flags");
        return native(...given);
    };
    window.RegExp = new Proxy(RegExp, { construct: refusingV, apply: (f, _, given) => refusingV(f, given) });
"""


class NamedSchool(School):
    """On loopback a server answers to no other name, so this one is told of laptop.test."""

    program = (
        "-c",
        "from workbench.server import options; options._LOOPBACK += ('laptop.test',)\n"
        "import workbench.__main__",
    )


@pytest.fixture
def named_school(browser, tmp_path):
    with NamedSchool(tmp_path) as running:
        yield running


@pytest.fixture
def student(school):
    return school.enrol(school.new_class())


@pytest.fixture
def blank(browser):
    """A tab in which a script can be planted before the first visit."""
    with browser.new_context(viewport=LAPTOP) as profile:
        yield watch_runs(profile).new_page()


@pytest.fixture
def chromebook(browser, tmp_path):
    """A tab that handles downloads as Chrome does for people, into `tmp_path`/saved."""
    (tmp_path / "profile/Default").mkdir(parents=True)
    (tmp_path / "saved").mkdir()
    preferences = {"download": {"default_directory": str(tmp_path / "saved")}}
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(preferences), encoding="utf-8")
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=find_chromium(),
        args=["--host-resolver-rules=MAP laptop.test 127.0.0.1"],
        viewport=LAPTOP,
    ) as profile:
        page = watch_runs(profile).pages[0]
        profile.new_cdp_session(page).send("Browser.setDownloadBehavior", {"behavior": "default"})
        yield page


def saved_file(page, path):
    for _ in range(600):
        if path.exists() and path.stat().st_size:
            return path
        page.wait_for_timeout(100)
    pytest.fail(f"{path.name} was not saved: {list(path.parent.iterdir())}")


def test_over_plain_http_a_student_leaves_with_what_is_stored_now(named_school, chromebook, tmp_path):
    student = named_school.enrol(named_school.new_class())
    page, folder = chromebook, tmp_path / "saved"
    page.goto(f"http://laptop.test:{named_school.port}")
    go(sit_down(page, student), "Save")
    saved = designs.current_design(student)
    changed = saved.design.with_settings(saved.design.settings.changed({"target": 77}))
    designs.save_design(student, saved.id, saved.revision, changed)  # As another tab would.

    press(page, "Download Markdown")
    expect(page.locator(".st-key-card-download")).to_contain_text("choose Keep")
    stem = safe_name("Pig", "", student.nickname)
    for button, ending in {"JSON": "json", "TOML": "toml.txt"}.items():
        press(page, f"Download {button}")
        assert open_design(saved_file(page, folder / f"{stem}{ending}")).design.settings.target == 77
    assert not (folder / f"{stem}md").exists()  # Chrome really does hold files back here.
    press(page, "Rules as a file")
    expect(page.locator(".st-key-card-paper")).to_contain_text("Save as PDF")

    saved = designs.current_design(student)
    designs.reset_design(student, saved.id, saved.revision)
    upload(page, "pig.toml.txt", (folder / f"{stem}toml.txt").read_bytes())
    expect(page.get_by_label("Target", exact=True)).to_have_value("77")


def test_a_browser_without_the_newest_features_joins_tweaks_plays_and_sees_charts(school, student, blank):
    page, errors = blank, []
    page.on("pageerror", lambda error: errors.append(error))
    page.add_init_script(LIKE_AN_OLD_IPAD)
    page.goto(school.url)
    go(sit_down(page, student), "Tweak")
    type_into(page, "Target", 30)
    assert designs.current_design(student).design.settings.target == 30
    go(page, "Play")
    go(page, "Simulate")
    expect(page.locator(".wb-plot .wb-column").first).to_be_visible()
    assert errors == []

    written = re.findall(r"RegExp\(`((?:[^`$]|\$(?!\{))*)`,`([a-z]*v[a-z]*)`\)", main_script())
    assert sum("--" in pattern for pattern, _ in written) == 2
    differing = page.evaluate(
        """written => written.filter(([source, flags]) => {
            const pattern = eval("`" + source + "`");
            const text = String.fromCodePoint(...Array(0x2100).keys()) + "a[12]";
            return text.replace(RegExp(pattern, flags), "_") !== text.replace(NewRegExp(pattern, flags), "_");
        })""",
        written,
    )
    assert differing == []


def test_an_older_browser_gets_a_sentence(school, blank):
    blank.add_init_script("CSS.supports = () => false")
    blank.goto(f"{school.url}/tweak")
    expect(blank.locator("body")).to_contain_text(
        "This browser is too old for the workbench", use_inner_text=True
    )
    expect(blank.get_by_test_id("stApp")).to_have_count(0)


def test_a_stopped_server_is_called_stopped_and_the_page_carries_on_after_it(school, visit):
    page = visit(school.url)
    notice = page.get_by_text("The workbench has stopped.")
    expect(notice).to_be_hidden()
    school.kill()
    expect(notice).to_be_visible()
    internet = page.get_by_text("connected to the internet")
    expect(internet).to_be_attached()
    expect(internet).to_be_hidden()
    school.start()
    expect(notice).to_be_hidden(timeout=90_000)
    settle(page)
    expect_join_page(page)
