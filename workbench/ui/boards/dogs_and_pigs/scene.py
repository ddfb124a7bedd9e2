"""One moment of Dogs & Pigs on the table."""

from collections.abc import Sequence
from math import ceil

from markupsafe import Markup

from workbench.games.cards.narration import name_of
from workbench.games.codes import DRAWN, ROLL
from workbench.games.dogs_and_pigs.codes import SLOTS
from workbench.games.dogs_and_pigs.narration import animal
from workbench.games.dogs_and_pigs.rules import (
    ACCEPT,
    ANSWERING,
    CAPTURED,
    DOUBLE,
    MOVING,
    NO_MOVE,
    OFFERING,
    PLAY_ON,
    RACE,
    REFUSE,
    RESTARTING,
    ROLLING,
    SETTING_UP,
    STONES,
    DogsAndPigsState,
    owed_by,
)
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.ui.boards.card_marks import badge, painted
from workbench.ui.boards.dogs_and_pigs.ground import field, piece
from workbench.ui.boards.dogs_and_pigs.tokens import HOP, movers_route, things_on_board
from workbench.ui.boards.markup import icon, joined, tag, when
from workbench.ui.boards.scene import Position, Scene, button
from workbench.words import counted

_MOST_COUNTERS_DRAWN = 12  # For each side. The numbers beside the bowl are exact.
_CREDIT = "This board is our reconstruction of Bombard Games’ Dogs & Pigs."


def scene(settings: DogsAndPigsSettings, position: Position, colours: Sequence[str]) -> Scene:
    stakes = _stakes(settings, position.state, colours) if settings.stakes else ""
    first, second = (_side(settings, position, seat, colour) for seat, colour in enumerate(colours))
    felt = [
        tag("div.sides", first, stakes, second),
        field(settings, *things_on_board(settings, position)),
        _dice(settings, position),
        _key(settings),
    ]
    return Scene(
        joined(felt), _prompt(settings, position.state), _buttons(position), _pause(settings, position)
    )


def how_won(settings: DogsAndPigsSettings, state: DogsAndPigsState) -> str:
    if state.ending == DRAWN:
        return "Neither side can move any more."
    winners, losers = settings.sides[state.winner], settings.sides[1 - state.winner]
    reasons = {
        RACE: f"All the {winners} reached their goal.",
        STONES: f"The {winners} earned {counted(settings.stones_needed, 'white stone')}.",
    }
    return reasons.get(state.ending, f"The {losers} refused the double.")


def cost_of_losing(settings: DogsAndPigsSettings, state: DogsAndPigsState, loser: int) -> str:
    counters = owed_by(state, loser)
    return f"The {settings.sides[loser]} pay {counted(counters, 'counter')}." if settings.stakes else ""


def _prompt(settings: DogsAndPigsSettings, state: DogsAndPigsState) -> str:
    token = animal(settings, state.seat)
    prompts = {
        MOVING: f"pick a {token} to move {counted(state.steps, 'square')}.",
        RESTARTING: f"pick a home for your captured {token}.",
        OFFERING: f"double the stakes to ×{state.cube * 2}?",
        ANSWERING: f"play on at ×{state.cube * 2}, or lose and pay {state.bowl[state.seat] * state.cube}?",
    }
    return prompts.get(state.phase, "roll the dice.")


def _buttons(position: Position) -> list[Markup]:
    phase = position.state.phase if position.can_act else None
    if phase == OFFERING:
        return [button("Play on", PLAY_ON, main=True), button("Offer to double", DOUBLE)]
    if phase == ANSWERING:
        return [button("Accept", ACCEPT, main=True), button("Refuse", REFUSE)]
    return [button("Roll", ROLL, main=True, enabled=phase == ROLLING, aria_keyshortcuts="R")]


def _pause(settings: DogsAndPigsSettings, position: Position) -> int:
    state = position.state
    if route := movers_route(settings, position):
        return HOP * (len(route) - 1) + (900 if state.event == CAPTURED else 350)
    return 1400 if state.event == NO_MOVE else 750


def _side(settings: DogsAndPigsSettings, position: Position, seat: int, colour: str) -> Markup:
    side, state = settings.sides[seat], position.state
    goal = settings.homes(settings.sides[1 - seat])
    arrived = sum(square in goal for square in as_list(state.tokens[seat]))
    return tag(
        f"div.side{when(position.playing and state.seat == seat, 'active')}",
        piece(side),
        tag("b.name", position.names[seat]),
        tag("span.note", f"{arrived} of {settings.tokens} {side} at the goal"),
        _stones(settings, int(state.greys[seat])),
        style=f"--seat:{colour}",
    )


def _stones(settings: DogsAndPigsSettings, earned: int) -> Markup:
    if not settings.capture_value and settings.card_numbers().isdisjoint({"stones", "rival_stones"}):
        return tag("div.stones.note", "Race only: no stones")
    whites, greys = divmod(earned, settings.grey_per_white)
    lacking = max(0, settings.stones_needed * settings.grey_per_white - earned)
    to_go = ceil(lacking / settings.capture_value) if settings.capture_value else 0
    stones = [tag(f"i.white{when(n < whites, 'earned')}") for n in range(settings.stones_needed)]
    stones += [tag(f"i.grey{when(n < greys, 'earned')}") for n in range(settings.grey_per_white)]
    label = f"{whites} of {counted(settings.stones_needed, 'white stone')}, and {greys} grey"
    return tag(
        "div.stones",
        tag("span.pile", *stones, role="img", aria_label=label, title=label),
        tag("span.note", f"{counted(to_go, 'capture')} to win" if to_go else ""),
    )


def _stakes(settings: DogsAndPigsSettings, state: DogsAndPigsState, colours: Sequence[str]) -> Markup:
    bowl = list(zip(settings.sides, state.bowl, strict=True))
    counters = [
        tag(f"i.{side}", style=f"background:{colour}")
        for (side, count), colour in zip(bowl, colours, strict=True)
        for _ in range(min(count, _MOST_COUNTERS_DRAWN))
    ]
    amounts = [tag("span.note", f"{side.capitalize()} ", tag("b", count)) for side, count in bowl]
    cube = tag("b.cube", f"×{state.cube}", role="img", aria_label=f"The cube shows {state.cube}")
    return tag(
        "div.stakes",
        tag("div.bowl", *counters),
        tag("div.amounts", *amounts),
        cube if settings.doubling_cube else "",
        role="group",
        aria_label="Counters in the bowl",
    )


def _dice(settings: DogsAndPigsSettings, position: Position) -> Markup:
    state = position.state
    placing = position.moment > 0 and position.before.phase == SETTING_UP
    dots = [state.last_roll >> die & 1 for die in range(SLOTS if placing else settings.dice)]
    just_rolled = placing or state.rolls > position.before.rolls
    return tag(
        f"div.dice{when(just_rolled, 'thrown')}",
        *(piece("dot" if dot else "blank") for dot in dots),
        tag("b.steps", state.steps if state.rolls else ""),
        role="img",
        aria_label=f"The dice show {counted(sum(dots), 'dot')}",
        data_fresh=state.dice_used,
    )


def _key(settings: DogsAndPigsSettings) -> Markup:
    meanings = {
        "pigs-home": "pigs’ home, dogs’ goal",
        "dogs-home": "dogs’ home, pigs’ goal",
        "boulders": "no landing",
        "safe_squares": "no captures",
    }
    entries = [tag("span", piece(name), words) for name, words in meanings.items()]
    for place, card in painted(settings).items():
        entries.append(tag("span", icon(badge(card, place)), name_of(card, settings.vocabulary)))
    return tag("p.key.note", *entries, tag("span.credit", _CREDIT))
