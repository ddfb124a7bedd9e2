"""Hypothesis strategies for playable settings, over the whole range that each game allows."""

from contextlib import suppress
from random import Random

import hypothesis
from hypothesis import strategies as st

from tests.games.random_cards import random_cards
from workbench.games.bots import SEARCHER, Bot, Strategy
from workbench.games.cards.field import Cards
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.fields import Choice, Items, Number, Numbers
from workbench.games.pig.settings import PigSettings
from workbench.games.settings import SettingsError


@st.composite
def pig_settings(draw, players=range(1, 9), highest_target=500, endings=("race", "equal-turns", "rounds")):
    scoring = draw(st.integers(1, 100))
    others = st.integers(0, 6) | st.integers(0, 100)
    others = draw(st.lists(others.filter(lambda face: face != scoring), min_size=1, max_size=19))
    seats, dice = draw(st.sampled_from(players)), draw(st.integers(1, 3))
    target = draw(st.integers(1, highest_target))
    return PigSettings(
        players=seats,
        target=target,
        faces=draw(st.permutations([scoring, *others])),
        bust_faces=draw(st.lists(st.sampled_from(others), min_size=1, max_size=3)),
        dice=dice,
        wipe_out=dice > 1 and draw(st.booleans()),
        bust_penalty=draw(st.just(0) | st.integers(0, 50)),
        safe_rolls=draw(st.just(0) | st.integers(0, 3)),
        head_start=draw(st.just(0) | st.integers(0, (target - 1) // max(1, seats - 1))),
        ending=draw(st.sampled_from(endings)),
        rounds=draw(st.integers(1, 20)),
    )


@st.composite
def dogs_and_pigs_settings(draw):
    tokens = draw(st.integers(1, 4))
    columns, random_boulders = draw(st.integers(tokens + 4, 12)), draw(st.booleans())
    open_squares = range(tokens + 1, 3 * columns - tokens + 1)
    boulders = draw(st.sets(st.sampled_from(open_squares)))
    safe_squares = draw(st.sets(st.sampled_from(open_squares[4:-4] if random_boulders else open_squares)))
    return DogsAndPigsSettings(
        columns=columns,
        tokens=tokens,
        boulders=sorted(boulders),
        safe_squares=sorted(safe_squares - boulders),
        random_boulders=random_boulders,
        capture_value=draw(st.integers(0, 8)),
        grey_per_white=draw(st.integers(1, 12)),
        stones_needed=draw(st.integers(1, 8)),
        moves=draw(st.lists(st.integers(0, 8), min_size=2, max_size=7).filter(any)),
        first_side=draw(st.sampled_from(["pigs", "dogs"])),
        stake=draw(st.integers(1, 20)),
        **{name: draw(st.booleans()) for name in ("extra_roll", "stakes", "skip_costs", "doubling_cube")},
    )


seeded = hypothesis.settings(
    derandomize=True, deadline=None, database=None, suppress_health_check=list(hypothesis.HealthCheck)
)


def values_of(field):
    if isinstance(field, Cards):
        return st.integers(0, 10**6).map(lambda seed: random_cards(field.item.vocabulary, Random(seed)))
    if isinstance(field, Items):
        return st.lists(values_of(field.item), max_size=min(field.most, 4))
    if isinstance(field, Number):
        return st.integers(field.low, field.high)
    if isinstance(field, Numbers):
        numbers = st.integers(field.low, min(field.high, 6)) | st.integers(field.low, field.high)
        return st.lists(numbers, min_size=field.fewest, max_size=field.most)
    return st.sampled_from(list(field.options)) if isinstance(field, Choice) else st.booleans()


@st.composite
def settings_of(draw, game):
    """Of any family, from its fields alone: a walk from its default that skips the steps that are refused."""
    settings = game.settings()
    for name in draw(st.lists(st.sampled_from(list(settings.fields())), max_size=20)):
        with suppress(SettingsError):
            settings = settings.changed({name: draw(values_of(settings.fields()[name]))})
    return settings


def bots_of(game, seats):
    bot = st.one_of(
        st.builds(Bot, st.just(name), st.sampled_from(strategy.numbers or [0]))
        for name, strategy in {**game.strategies, SEARCHER: Strategy("", "")}.items()
    )
    return st.tuples(*[bot] * seats)
