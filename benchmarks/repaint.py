"""Times a click on the table until the board is repainted, in Chromium against a real server.

Run it with `uv run python -m benchmarks.repaint`. A person plays the expert, so a click's time includes the
database write and the bot's replies. The clock runs in the page, from the mouse button's release to just
after the first frame that shows the move. It exits with status 1 if a 95th percentile misses the goal.
"""

import statistics
import sys
import tempfile
import time
from functools import partial

from playwright.sync_api import sync_playwright

from tests.browser.driving import LAPTOP, Server, find_chromium, settle, watch_runs
from tests.browser.table import act, deal, has_ended
from workbench.games.match import Player

GOAL, CLICKS = 100, 100  # Milliseconds, and clicks for each game.
STILL = 0.3  # Seconds. Twice this is also longer than a double click.
PLAYERS = (Player("You"), Player("Expert bot", "expert"))
RACE = {"length": 100, "tokens": 2, "meeting": "send-back", "jumps": [[4, 38], [28, 84], [62, 19], [95, 56]]}
GAMES = {"pig": {"target": 100}, "dogs-and-pigs": {}, "race": RACE}
STOPWATCH = """frame => {
    let clickedAt, shown;
    window.times = [];
    frame.addEventListener("mouseup", event => [clickedAt, shown] = [event.timeStamp, frame.dataset.showing]);
    new MutationObserver(() => {
        if (!clickedAt || frame.dataset.showing === shown) return;
        const start = clickedAt;
        clickedAt = undefined;
        requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - start)));
    }).observe(frame, {attributeFilter: ["data-showing"]});
}"""


def click_undisturbed(page, control):
    """Playwright searches the page on the page's own thread, so it keeps still around the click."""
    control.hover()
    time.sleep(STILL)
    page.mouse.down()
    page.mouse.up()
    time.sleep(STILL)


def click_times(page, url):
    page.goto(url)
    settle(page)
    page.locator(".frame").evaluate(STOPWATCH)
    for click in range(CLICKS):
        choices = page.locator(".scene button[data-action]")
        # In Pig the last button banks, which hands the turn to the bot.
        choice = choices.last if click % 4 == 3 and not has_ended(page) else choices.first
        act(page, partial(click_undisturbed, page, choice))
    return page.evaluate("window.times")


def main():
    slowest = 0
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = watch_runs(browser.new_context(viewport=LAPTOP)).new_page()
        for game, settings in GAMES.items():
            times = click_times(page, deal(server, game, PLAYERS, length=15, rules=settings))
            median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{game}: {len(times)} clicks, median {median:.0f} ms, 95% within {high:.0f} ms, ", end="")
            print(f"slowest {max(times):.0f} ms")
            slowest = max(slowest, high)
    return int(slowest >= GOAL)


if __name__ == "__main__":
    sys.exit(main())
