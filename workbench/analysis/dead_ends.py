"""Cards that leave players stuck. Experts steer round a dead end, so random play goes looking for one."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any, NamedTuple

from workbench.analysis.card_use import switched_off
from workbench.analysis.simulation import play
from workbench.analysis.work import Step, in_chunks, waiting_for
from workbench.games import game_of
from workbench.games.bots import RANDOM, Bot
from workbench.games.cards.field import cards_of
from workbench.games.codes import MOST_ROLLS, PLAYING
from workbench.games.engine import Seated
from workbench.games.settings import Settings, SettingsError

_GAMES, _PILOT_GAMES = 1000, 50
_FEWEST_STUCK, _FEWEST_ENDED = 3, 20
_LOOKED_AT, _MOST_NAMED = 8, 3


class DeadEnd(NamedTuple):
    cards: tuple[int, ...]  # The places of those to blame.
    where: str  # As in 'on a score of 19'. Empty if that is not known.
    stuck: int  # Games in which every player was stuck,
    games: int  # out of these,
    seats: int  # at a table for so many.


def dead_end_in(settings: Settings, seed: int) -> Generator[Step[Any], None, DeadEnd | None]:
    """With a dead end, games end either soon or never. A design that is only slow has all lengths."""
    in_play = [place for place, card in enumerate(cards_of(settings)) if not card.off]
    if not in_play:
        return None
    settings = _for_two(settings)
    pilot = yield from _lengths(settings, seed, _PILOT_GAMES)
    if pilot.count(None) == len(pilot):
        return None
    lengths = yield from _lengths(settings, seed, _GAMES)
    stuck = [game for game, rolls in enumerate(lengths) if rolls is None]
    ended = [rolls for rolls in lengths if rolls is not None]
    if len(stuck) < _FEWEST_STUCK or len(ended) < _FEWEST_ENDED or max(ended) > MOST_ROLLS / 2:
        return None
    to_blame = []
    for place in in_play:
        if (yield from _is_cured(switched_off(settings, [place]), seed, len(stuck))):
            to_blame.append(place)
    plain = switched_off(settings, in_play)
    if plain and not to_blame and not (yield from _is_cured(plain, seed, len(stuck))):
        return None
    where = yield from _where(settings, seed, stuck[:_LOOKED_AT])
    return DeadEnd(tuple(to_blame or in_play), where, len(stuck), _GAMES, settings.seats)


def _for_two(settings: Settings) -> Settings:
    """A game stops only when everyone is stuck, which a large table would hardly ever show."""
    with suppress(SettingsError):
        return settings.changed({"players": min(2, settings.seats)})
    return settings


def _random_players(settings: Settings) -> Generator[Step[Any], None, Seated]:
    return waiting_for(game_of(settings).engine.seating(settings, (Bot(RANDOM),) * settings.seats))


def _lengths(settings: Settings, seed: int, games: int) -> Generator[Step[Any], None, list[int | None]]:
    """The rolls in each game, or None if it never ended."""
    seated = yield from _random_players(settings)

    def of_chunk(chunk: range) -> list[int | None]:
        results = play(settings, seated, seed, chunk).results[["ending", "rolls"]].tolist()
        return [None if ending == PLAYING else rolls for ending, rolls in results]

    lengths: list[int | None] = []
    for _, lengths in in_chunks(of_chunk, range(games)):  # noqa: B007 (the last one has them all)
        yield Step(0, None)
    return lengths


def _is_cured(without: Settings | None, seed: int, stuck: int) -> Generator[Step[Any], None, bool]:
    return without is not None and 10 * (yield from _lengths(without, seed, _GAMES)).count(None) < stuck


def _where(settings: Settings, seed: int, games: list[int]) -> Generator[Step[Any], None, str]:
    seated = yield from _random_players(settings)
    last = [play(settings, seated, seed, range(game, game + 1)).watch.standings for game in games]
    standings = sorted({int(standing) for each in last for standing in each[: settings.seats]})
    return game_of(settings).lab.standing_in_words(standings) if len(standings) <= _MOST_NAMED else ""
