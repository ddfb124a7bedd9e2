"""The compiled measures, against the same definitions worked out from a list of states."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from tests.games.playing import bots_named, played_by_hand, simulated
from workbench.games.bots import Bot
from workbench.games.codes import PLAYING, ROLL
from workbench.games.dogs_and_pigs import rules as dogs
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.games.pig import PIG
from workbench.games.pig.rules import BANK
from workbench.games.pig.settings import PigSettings
from workbench.games.state import options_of

GAMES = 15


def steps_of(settings, names, game):
    actions, states = played_by_hand(settings, bots_named(settings, *names), 1, game)
    return list(zip(states, actions, states[1:], strict=False))


def lead_changes(standings):
    leaders = [row.index(max(row)) for row in standings if row.count(max(row)) == 1]
    return sum(one != other for one, other in pairwise(leaders))


def furthest_behind(standings, seat):
    return max(max(row) - row[seat] for row in standings)


def counted(counts):
    return Counter({value: count for value, count in enumerate(counts.tolist()) if count})


@pytest.mark.parametrize(
    "changes",
    [{"target": 60}, {"players": 3, "bust_penalty": 4}, {"ending": "rounds"}, {"ending": "equal-turns"}],
    ids=str,
)
def test_pig_measures_follow_their_definitions(changes):
    settings, turn_scores = PigSettings(**changes), Counter()
    batch = simulated(settings, "rolls:5", games=GAMES)
    for game, result in enumerate(batch.results):
        standings, busts, turns_with_choice = [], 0, set()
        for before, action, after in steps_of(settings, ["rolls:5"], game):
            wins = (
                settings.ending == "race"
                and before.scores[before.seat] + before.turn_total >= settings.target
            )
            if not wins and PIG.engine.bot_action(settings, Bot("expert"), before, 1, game) == BANK:
                turns_with_choice.add(len(standings))
            if action == BANK or (action == ROLL and not after.option_count):
                standings.append(after.scores[: settings.players].tolist())
                turn_scores[before.turn_total if action == BANK else 0] += 1
                busts += action == ROLL
        second, best = sorted(standings[-1])[-2:]
        assert (result.turns, result.lost_turns) == (len(standings), busts)
        assert (result.choice_turns, result.margin) == (len(turns_with_choice), best - second)
        assert result.lead_changes == lead_changes(standings)
        assert result.comeback == (best > second and furthest_behind(standings, result.winner) >= best / 4)
    assert counted(batch.watch.turn_scores) == turn_scores


def nearness(settings, state):
    """For each seat, the share of the race or of the stones that it has, whichever is more."""
    shares = []
    for seat, side in enumerate(settings.sides):
        walked = sum(map(settings.path(side).index, as_list(state.tokens[seat]))) - sum(
            range(settings.tokens)
        )
        race = Fraction(walked, settings.tokens * (settings.squares - settings.tokens))
        shares.append(
            max(race, Fraction(int(state.greys[seat]), settings.stones_needed * settings.grey_per_white))
        )
    return shares


@pytest.mark.parametrize(
    "changes",
    [{}, {"capture_value": 3, "stakes": True, "random_boulders": True, "first_side": "dogs"}],
    ids=str,
)
def test_dogs_and_pigs_measures_follow_their_definitions(changes):
    settings, names = DogsAndPigsSettings(**changes), ["hunter", "expert"]
    batch, landings, captures = simulated(settings, *names, games=GAMES), Counter(), Counter()
    for game, result in enumerate(batch.results):
        steps = steps_of(settings, names, game)
        rolls = [len(options_of(after)) for before, _, after in steps if before.phase == dogs.ROLLING]
        assert (result.turns, result.lost_turns) == (len(rolls), rolls.count(0))
        assert result.choice_turns == sum(options > 1 for options in rolls)

        captured_before = captures.total()
        for before, _, after in steps:
            if before.phase == dogs.MOVING:
                (landing,) = as_list(after.tokens[before.seat] & ~before.tokens[before.seat])
                landings[landing] += 1
                captures[landing] += landing in as_list(before.tokens[1 - before.seat])
        assert result.captures == captures.total() - captured_before

        last = steps[-1][-1]
        between_turns = [after for *_, after in steps if after.ending == PLAYING and not after.option_count]
        standings = [nearness(settings, state) for state in between_turns]
        standings.append([int(last.winner == seat) for seat in (0, 1)])
        assert result.lead_changes == lead_changes(standings)
        assert result.comeback == (furthest_behind(standings, last.winner) >= Fraction(1, 4))
        assert result.payout == last.bowl[1 - last.winner] * last.cube
    assert (counted(batch.watch.landings_on), counted(batch.watch.captures_on)) == (landings, +captures)


def test_pig_to_20_has_no_real_choice():
    assert not simulated(PigSettings(), "hold:30", games=2000).results["choice_turns"].any()
