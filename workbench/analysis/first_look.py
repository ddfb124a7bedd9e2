"""Rough figures at once, while a design is being solved or the expert practises it."""

from workbench.analysis.simulation import Simulation, play
from workbench.analysis.tally import tally_of
from workbench.analysis.work import Step, Work, waiting_for
from workbench.games import game_of
from workbench.games.settings import Settings

_GAMES, _PILOT_GAMES = 400, 10


def first_look(settings: Settings, seed: int) -> Work[Simulation]:
    """The best simple bot plays a few games. It is a single step, so it never waits for a second turn."""
    game = game_of(settings)
    bots = game.simple_bots[-1:] * settings.seats
    seated = yield from waiting_for(game.engine.seating(settings, tuple(map(game.bot, bots))))

    def played(games: int) -> Simulation:
        tally = tally_of(settings, play(settings, seated, seed, range(games)))
        return Simulation(settings, bots, seed, games, tally, None)

    pilot = played(_PILOT_GAMES)
    yield Step(1, pilot if 2 * pilot.unfinished > pilot.games else played(_GAMES))
