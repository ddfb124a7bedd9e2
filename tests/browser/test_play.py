from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.driving import (
    LAPTOP,
    PHONE,
    go,
    open_bundled,
    press,
    scrolls_sideways,
    serious_faults,
    settle,
    type_into,
)
from tests.browser.table import TWO_PEOPLE, act, deal, has_ended, play_to_the_end, step_shown, stored
from workbench.games import GAMES
from workbench.games.codes import ROLL
from workbench.games.dogs_and_pigs.rules import DOUBLE, REFUSE
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.games.match import Player

PIG, DOGS = "pig", "dogs-and-pigs"
NO_BUST_YET = {"faces": [1, 5, 5, 5], "safe_rolls": 3, "target": 100}
ALWAYS_THREE = {"moves": [3, 3], "extra_roll": False}
SMALL = {"columns": 7, "tokens": 2, "moves": [1, 1], "extra_roll": False, "boulders": [], "safe_squares": []}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def walk_to_a_capture():
    """On SMALL, each side's two tokens leave home, and a dog takes the front pig on square 11."""
    pigs, dogs = [2, 3, 1, 2, *range(4, 11)], [20, 19, 21, 20, *range(18, 11, -1)]
    return [action for pig, dog in zip(pigs, dogs, strict=True) for action in (ROLL, pig, ROLL, dog)]


def test_a_new_user_plays_a_match_of_pig_against_the_expert(server, page):
    open_bundled(page, "Pig")
    go(page, "Play")
    expect(page.get_by_text("perfect").first).to_be_visible()
    press(page, "Start the match")
    play_to_the_end(page)
    winner = ["You", "Expert bot"][stored(server).outcomes[0].winner]
    expect(page.locator(".headline")).to_have_text(f"{winner} won!")
    log = page.locator(".log li").all_inner_texts()
    assert sum(" rolled " in line for line in log) == stored(server).outcomes[0].rolls
    expect(page.locator(".tally li").filter(has_text=winner)).to_have_text(f"{winner}1")
    expect(page.get_by_role("link", name="Simulate it")).to_be_visible()
    act(page, button(page, "Next game").click)
    expect(page.locator(".track .name")).to_have_text(["Expert bot", "You"])


def test_each_seat_takes_a_person_or_any_bot(server, visit):
    page = visit(deal(server, PIG, **NO_BUST_YET))
    press(page, "New match")
    page.get_by_text("Choose each player").click()
    page.get_by_role("combobox", name="Player 2").click()
    page.get_by_role("option", name="Hold at").click()
    page.get_by_label("Number for bot 2").fill("7")
    page.get_by_label("Name of Player 1").fill("<b>*Ada*</b>")
    press(page, "Start the match")
    expect(page.locator(".track .name")).to_have_text(["<b>*Ada*</b>", "Hold at 7 bot"])
    assert stored(server).players[1].bot == "hold:7"


def test_people_without_names_are_not_called_after_a_place_in_the_order(server, visit):
    page = visit(deal(server, PIG, **NO_BUST_YET))
    press(page, "New match")
    page.get_by_text("People here").click()
    expect(page.get_by_label("Starts as Player 2")).to_be_visible()
    press(page, "Start the match")
    expect(page.locator(".track .name")).to_have_text(["Player A", "Player B"])


def test_a_match_that_was_left_can_be_taken_up_again(server, visit):
    page = visit(deal(server, PIG, actions=[ROLL], **NO_BUST_YET))
    total = page.locator(".total").inner_text()
    press(page, "New match")
    page.get_by_role("button", name="Back to your unfinished match").first.click()
    expect(page.locator(".total")).to_have_text(total, use_inner_text=True)


@pytest.mark.parametrize("delay", [0, 120])
@pytest.mark.serial
def test_a_double_click_rolls_once(server, visit, delay):
    page = visit(deal(server, PIG, **NO_BUST_YET))
    button(page, "Roll").dblclick(delay=delay)
    settle(page)
    assert stored(server).games == ((ROLL,),)


def test_a_held_key_rolls_once(server, visit):
    page = visit(deal(server, PIG, **NO_BUST_YET))
    act(page, lambda: page.keyboard.down("r"))
    page.keyboard.down("r")
    settle(page)
    assert stored(server).games == ((ROLL,),)


def test_a_refresh_resumes_the_same_game_with_the_same_dice(server, visit):
    def second_roll(refresh):
        page = visit(deal(server, PIG, seed=11, faces=list(range(1, 21)), dice=3, safe_rolls=3, target=500))
        act(page, button(page, "Roll").click)
        first = page.locator(".scene").aria_snapshot()
        if refresh:
            page.reload()
            step_shown(page)
            assert page.locator(".scene").aria_snapshot() == first
        act(page, lambda: button(page, "Roll").press("Enter"))
        return page.locator(".log li").all_inner_texts()

    assert second_roll(refresh=True) == second_roll(refresh=False)


def test_the_seed_never_reaches_the_browser(server, visit):
    seed, page, received = 987654321987, visit(server.url), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    page.goto(deal(server, PIG, seed=seed))
    act(page, button(page, "Roll").click)
    assert any(b"You rolled" in frame for frame in received)
    assert not any(str(seed).encode() in frame for frame in received)


@pytest.mark.serial
def test_a_bots_turn_is_shown_move_by_move_and_a_press_only_skips_it(server, visit):
    players = (Player("You"), Player("Bot", "rolls:3"))
    page = visit(deal(server, PIG, players, actions=[ROLL], **NO_BUST_YET))
    page.keyboard.press("b")
    expect(page.locator(".log li")).to_have_count(2)
    expect(page.locator(".log li")).to_have_count(3)
    expect(page.locator(".headline")).to_have_text("Bot’s turn")
    step = stored(server).step
    page.keyboard.press("r")
    expect(page.locator(".log li")).to_have_count(6)
    settle(page)
    assert stored(server).step == step
    expect(page.locator("[aria-live=polite].announcer")).to_contain_text("Bot banked")


@pytest.mark.serial
def test_bots_alone_play_on_to_the_end(server, visit):
    page = visit(deal(server, PIG, (Player("A", "rolls:1"), Player("B", "rolls:1")), target=60))
    assert stored(server).mover is not None
    while not has_ended(page):
        shown = page.locator(".frame").get_attribute("data-showing")
        page.locator(".headline").dispatch_event("click")
        expect(page.locator(f".frame:not([data-showing='{shown}']), .dock.ended").first).to_be_visible()
    assert stored(server).outcomes[0].ending == "target"


def test_giving_up_asks_first_and_can_decide_the_match(server, visit):
    page = visit(deal(server, PIG, length=1))
    button(page, "Give up").press("Enter")
    assert stored(server).outcomes == ()
    act(page, lambda: page.keyboard.press("Enter"))
    expect(page.locator(".dock")).to_contain_text("Random bot won!You gave up.")
    expect(page.get_by_role("heading", name="Random bot won the match")).to_be_visible()
    expect(button(page, "New match")).to_be_focused()


def test_a_changed_design_offers_a_match_with_the_new_rules(server, visit):
    page = visit(deal(server, PIG, TWO_PEOPLE))
    go(page, "Tweak")
    type_into(page, "Target", 100)
    go(page, "Play")
    expect(page.locator(".goal b")).to_have_text("First to bank 20")
    press(page, "Play with the new rules")
    expect(page.locator(".goal b")).to_have_text("First to bank 100")
    assert stored(server).players == TWO_PEOPLE


@pytest.mark.parametrize(
    ("game", "settings"), [(PIG, {}), (DOGS, {"columns": 5, "tokens": 1, "stakes": True})]
)
def test_a_game_can_be_finished_by_keyboard_alone(server, visit, game, settings):
    page = visit(deal(server, game, **settings))
    for presses in count():
        if step_shown(page) and has_ended(page):
            break
        if presses % 2:
            page.keyboard.press("ArrowRight")
        act(page, lambda: page.keyboard.press("Enter"))
    assert len(stored(server).outcomes) == 1
    expect(button(page, "Next game")).to_be_focused()


def test_a_blocked_token_gives_its_reason_and_a_legal_one_moves(server, visit):
    page = visit(deal(server, DOGS, TWO_PEOPLE, **ALWAYS_THREE))
    act(page, button(page, "Roll").click)
    expect(page.locator(".landing")).to_have_count(2)  # 2 → 5 and 3 → 6.
    for square, reason in ((4, "a boulder"), (1, "another pig")):
        page.get_by_role("button", name=f"The pig on {square}").click()
        expect(page.locator(".detail")).to_have_text(
            f"The pig on {square} cannot move 3: it would land on {reason}."
        )
    act(page, page.locator(".landing").last.click)
    assert as_list(stored(server).states[-1].tokens[0]) == [1, 2, 4, 6]


@pytest.mark.parametrize(("motion", "animated"), [("no-preference", True), ("reduce", False)])
def test_a_token_hops_unless_motion_is_reduced(server, visit, motion, animated):
    url = deal(server, DOGS, TWO_PEOPLE, actions=[ROLL], **ALWAYS_THREE)
    page = visit(url, PHONE, reduced_motion=motion, has_touch=True)
    page.locator(".frame").evaluate(
        """frame => new MutationObserver(() => {
            window.moves ||= frame.getAnimations({subtree: true}).length > 0;
        }).observe(frame, {attributes: true})"""
    )
    act(page, button(page, "Move the pig from 3 to 6").tap)
    assert page.evaluate("window.moves") == animated


def test_the_victim_picks_a_home_and_may_refuse_a_double(server, visit):
    page = visit(deal(server, DOGS, TWO_PEOPLE, actions=walk_to_a_capture(), stakes=True, **SMALL))
    act(page, button(page, "Restart on square 1").click)
    act(page, button(page, "Offer to double").click)
    act(page, lambda: button(page, "Refuse").press("Enter"))
    assert stored(server).games[0][-3:] == (1, DOUBLE, REFUSE)
    expect(page.locator(".dock")).to_contain_text("Bo won!The pigs refused the double.")


@pytest.mark.parametrize("viewport", [LAPTOP, PHONE], ids=["laptop", "phone"])
@pytest.mark.parametrize(
    ("game", "settings"),
    [
        (PIG, {"players": 8, "dice": 3, "safe_rolls": 1}),
        (DOGS, {"columns": 12, "stakes": True, **ALWAYS_THREE}),
    ],
)
def test_the_largest_tables_are_in_view_and_accessible(server, visit, viewport, game, settings):
    seats = GAMES[game].settings.parse(settings).seats
    players = [Player(f"A rather long name {seat}") for seat in range(seats)]
    page = visit(deal(server, game, players, actions=[ROLL], **settings), viewport)
    bottom = viewport["height"] - (56 if viewport == PHONE else 0)  # The navigation is there.
    for part in page.locator(".field, .tray, .dock" if viewport == PHONE else ".table").all():
        box = part.bounding_box()
        assert box["y"] + box["height"] <= bottom
    sizes = [control.bounding_box() for control in page.locator(".frame button").all()]
    assert min(min(size["width"], size["height"]) for size in sizes) >= 44
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []


def test_quick_clicks_in_the_layout_editor_all_arrive(server, page):
    open_bundled(page, "Dogs & Pigs")
    for square in (7, 8, 17, 16, 2, 5, 6, 9):  # A boulder moves, then a safe square; 2 is a home.
        page.locator(f"[data-square='{square}']").click()
    expect(page.locator(".wb-chip")).to_contain_text("change")
    settle(page)
    page.reload()
    expect(page.locator("[data-thing=boulders]")).to_have_count(3)
    assert squares_with(page, "boulders") == [8, 14, 21]
    assert squares_with(page, "safe_squares") == [5, 6, 9, 11, 16]


def squares_with(page, thing):
    return page.locator(f"[data-thing={thing}]").evaluate_all("all => all.map(one => +one.dataset.square)")


@pytest.mark.parametrize(("viewport", "key"), [(LAPTOP, "ArrowRight"), (PHONE, "ArrowDown")])
def test_the_layout_editor_works_by_keyboard(server, visit, viewport, key):
    deal(server, DOGS)
    page = visit(f"{server.url}/tweak", viewport)
    page.locator("[data-tool=boulders]").press("ArrowRight")
    for name in ("Enter", "Tab", "Enter"):
        page.keyboard.press(name)
    expect(page.locator(".hint")).to_have_text("The pigs start on square 1, so it must stay clear.")
    for name in (*[key] * 4, "Enter"):
        page.keyboard.press(name)
    expect(page.locator(".wb-chip")).to_contain_text("1 change")
    expect(button(page, "Square 5: safe square")).to_be_focused()
