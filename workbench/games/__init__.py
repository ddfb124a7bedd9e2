"""The games that can be played. A new family is a folder here and an entry in GAMES.

Describing a game, without numba:

    game                what the rest of the workbench knows about a family
    settings, fields    its settings and their kinds; `refusals` words what is wrong with one
    look, look_reading  names, tokens and shapes, which `retelling` puts into sentences
    rulebook, blocks    the forms of its rules in words, and of its boardgameBuilder blocks
    bots, lab           the names of its bots, and what analysis needs to know

Playing it:

    match, engine       a match, and the rules as Python calls them
    family, hooks       what a family gives to the shared code
    state, seats        the records for rules, states and bots
    actions, loops      one action, and whole games, with chance from `dice`
    results, summing    what a simulation notes, and its totals
    studies             long work that is done once for everyone
    compiled            numba's settings, with our `cache` and `linking`

A family's folder uses the same names for its own parts. `rules` plays it, `position` has the hooks for the
solver and the expert, `measures` those for a simulation, and `family` plugs them in.
"""

from workbench.games.dogs_and_pigs import DOGS_AND_PIGS
from workbench.games.game import Game
from workbench.games.pig import PIG
from workbench.games.race import TRACK_RACE
from workbench.games.settings import Settings

GAMES = {game.id: game for game in (PIG, DOGS_AND_PIGS, TRACK_RACE)}


def game_of(settings: Settings) -> Game:
    return GAMES[settings.game_id]
