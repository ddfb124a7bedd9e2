"""Driving the Play page, for the browser tests and the click benchmark."""

from contextlib import closing

from playwright.sync_api import expect

from workbench.classroom import Store, designs, matches, people
from workbench.design import Design
from workbench.games import GAMES
from workbench.games.match import Player

YOU_AND_BOT = (Player("You"), Player("Random bot", "random"))
TWO_PEOPLE = (Player("Ada"), Player("Bo"))


def deal(server, game, seated=YOU_AND_BOT, *, seed=0, actions=(), length=3, rules=(), **settings):
    """Puts a match with known dice on the designer's table, and gives its address.

    `rules` can hold a setting that shares its name with an argument.
    """
    with closing(Store(server.data)) as store:
        who = people.designer(store)
        designs.open_design(who, Design("Trial", GAMES[game].settings.parse(dict(rules) | settings)))
        saved = matches.start_match(who, seated, seed=seed, length=length)
        for action in actions:
            saved = matches.move(who, saved.id, saved.match.step, action)
    return f"{server.url}/play"


def stored(server):
    """The match on the designer's table, as the database has it."""
    with closing(Store(server.data)) as store:
        return matches.current_match(people.designer(store)).match


def step_shown(page):
    """The match's step, once the table has nothing left to animate."""
    return page.locator(".frame[data-step]:not([data-step=''])").get_attribute("data-step")


def act(page, press):
    """Presses something, and skips the replies' animation."""
    before = step_shown(page)
    press()
    expect(page.locator(".frame")).not_to_have_attribute("data-step", before)
    page.locator(".headline").dispatch_event("click")
    step_shown(page)


def has_ended(page):
    return page.locator(".dock.ended").count() == 1


def play_to_the_end(page):
    """Finishes the game on the table, taking the last thing on offer each time: in Pig, that banks."""
    while step_shown(page) and not has_ended(page):
        act(page, lambda: page.locator(".scene button[data-action]").last.press("Enter"))
