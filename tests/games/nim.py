"""A whole family, with choices but no dice: take some matches from a pile, and the last match wins."""

from typing import Annotated

from workbench.games.compiled import compiled, record
from workbench.games.family import Family
from workbench.games.fields import Number
from workbench.games.game import Game
from workbench.games.rulebook import Rulebook, steps
from workbench.games.settings import Settings
from workbench.games.state import Rules, State, begin_turn, finish, new_rules, offer

LAST_MATCH = 1


class NimSettings(Settings):
    game_id = "nim"
    seat_names = property(lambda self: ("Player 1", "Player 2"))
    ways_to_win = property(lambda self: ("last-match",))

    pile: Annotated[int, Number("Pile", "How many matches there are.", 1, 200)] = 21
    most: Annotated[int, Number("Most", "How many you may take at once.", 1, 8)] = 3


class NimRules(Rules):
    most: int


class NimState(State):
    pile: int


def rules_of(settings):
    rules = new_rules(NimRules, seats=2, goal=1)
    rules.most = settings.most
    return rules


def start(settings):
    state = record(NimState)
    state.pile = settings.pile
    ask(rules_of(settings), state, 0)
    return state


@compiled
def ask(rules, state, seat):
    begin_turn(rules, state, seat)
    for matches in range(1, min(rules.most, state.pile) + 1):
        offer(state, matches)


@compiled
def take(rules, state, matches):
    state.pile -= matches
    if state.pile:
        ask(rules, state, 1 - state.seat)
    else:
        finish(state, LAST_MATCH, state.seat)


@compiled
def traits(rules, state, seat, found):
    found[0] = state.pile
    return 1


NIM = Game(
    name="Nim",
    settings=NimSettings,
    endings={"last-match": "Took the last match"},
    rulebook=lambda settings: Rulebook(
        "2 players", ("matches",), steps({"Take": f"Take 1 to {settings.most}. The last match wins."}), ""
    ),
    load=lambda: Family(
        rules_of=rules_of, start=start, endings={"last-match": LAST_MATCH}, apply_choice=take, traits=traits
    ),
)
