"""Times the first chart on a cheap device: Chromium with its processor slowed 4 times, at 5 Mbit/s.

Run it with `uv run python -m benchmarks.slow_device`. Each visit has an empty cache. A student changes
a setting, stays for half a minute in all or not at all, and clicks Simulate. The clock runs in the page, from
that click to just after the first frame with a chart. It exits with status 1 if a goal is missed.
"""

import sys
import tempfile
import time

from playwright.sync_api import sync_playwright

from benchmarks.machine import machine
from tests.browser.driving import LAPTOP, Server, find_chromium, settle, type_into, watch_runs

SLOWED, MEGABITS, LATENCY = 4, 5, 40  # Times; a second; milliseconds.
GOAL = 5  # Seconds.
VISITS = {"after half a minute": (30, 60), "at once": (0, 70)}  # Seconds in the app, and the new target.
STOPWATCH = """() => {
    const seen = (window.seen = {emptyBoxes: []});
    let clickedAt;
    addEventListener("mouseup", event => (clickedAt = event.timeStamp), {once: true, capture: true});
    const isShown = one => one.checkVisibility({visibilityProperty: true});
    setInterval(() => {
        for (const box of document.querySelectorAll("[class*=st-key-card-], [data-testid=stSkeleton]")) {
            if (!isShown(box) || box.innerText.trim()) continue;
            seen.emptyBoxes.push(box.className.match(/st-key-\\S+/)?.[0] ?? "a control");
        }
        if (clickedAt && document.querySelector(".wb-plot")) {
            requestAnimationFrame(() => setTimeout(() => (seen.chart ??= performance.now() - clickedAt)));
        }
    }, 100);
}"""


def slow_page(browser):
    page = watch_runs(browser.new_context(viewport=LAPTOP)).new_page()
    tools, rate = page.context.new_cdp_session(page), MEGABITS * 1e6 / 8
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    tools.send("Network.enable")
    link = {"offline": False, "latency": LATENCY, "downloadThroughput": rate, "uploadThroughput": rate}
    tools.send("Network.emulateNetworkConditions", link)
    return page


def visit(page, url, stay, target):
    """Seconds until the first page and until the first chart, and the boxes that were ever seen empty."""
    begun = time.perf_counter()
    page.goto(f"{url}/tweak")
    page.get_by_label("Target", exact=True).wait_for()
    arrived = time.perf_counter()
    type_into(page, "Target", target)
    time.sleep(max(0, arrived + stay - time.perf_counter()))
    page.locator(".st-key-navigation").get_by_role("link", name="Simulate").hover()
    page.evaluate(STOPWATCH)
    page.mouse.down()
    page.mouse.up()
    page.wait_for_function("seen.chart", polling=250)
    settle(page)
    seen = page.evaluate("seen")
    return arrived - begun, seen["chart"] / 1000, sorted(set(seen["emptyBoxes"]))


def main():
    print(f"{machine()}\nThe processor is slowed {SLOWED} times, at {MEGABITS} Mbit/s.")
    missed = False
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for name, (stay, target) in VISITS.items():
            page = slow_page(browser)
            first_page, chart, empty = visit(page, server.url, stay, target)
            page.context.close()
            is_late = bool(stay) and chart >= GOAL
            goal = f" (goal {GOAL} s){'  MISSED' * is_late}" * bool(stay)
            print(f"Simulate, {name}\n  first page   {first_page:.1f} s\n  first chart  {chart:.1f} s{goal}")
            print(f"  empty boxes  {', '.join(empty) or 'none'} (goal none){'  MISSED' * bool(empty)}")
            missed |= is_late or bool(empty)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
