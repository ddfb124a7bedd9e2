import pytest

from tests.analysis.designs import dogs, pig
from workbench.analysis.tournament import Duel, duel, tournament
from workbench.analysis.work import finish
from workbench.errors import WorkbenchError


@pytest.mark.parametrize("players", [2, 3])
def test_rotating_seats_takes_away_the_first_players_edge(players):
    played = finish(duel(pig(players=players), Duel("hold:20", "hold:20"), 30_000, 1))
    assert played.share.value == pytest.approx(1 / players, abs=0.01)


@pytest.mark.parametrize("players", [2, 4])
def test_standings_put_the_stronger_bots_first(players):
    result = finish(tournament(pig(target=100, players=players), ("rolls:1", "HOLD: 20", "expert"), 1500))
    assert [standing.bot for standing in result.standings] == ["expert", "hold:20", "rolls:1"]
    assert len(result.duels) == 6
    assert "1,500 games" in result.basis


def test_the_two_sides_of_a_pairing_share_its_wins():
    duels = finish(tournament(dogs(), ("random", "hunter"), 200)).duels
    assert duels["random", "hunter"].wins + duels["hunter", "random"].wins == duels["random", "hunter"].won


def test_a_lead_that_could_be_chance_is_called_that():
    told = finish(tournament(pig(), ("hold:20", "hold:21"), 200)).text
    assert told.startswith("No clear winner.")
    assert "could be luck" in told


def test_alone_the_fewest_turns_or_the_highest_score_wins():
    race = finish(tournament(pig(players=1, target=100), ("rolls:1", "hold:20")))
    rounds = finish(tournament(pig(players=1, ending="rounds"), ("rolls:1", "hold:20")))
    assert race.standings[0].bot == rounds.standings[0].bot == "hold:20"
    # One roll scores (2 + 3 + 4 + 5 + 6) ÷ 6 on average, and there are five rounds.
    assert rounds.standings[1].figure.estimate.value == pytest.approx(5 * 20 / 6, abs=0.4)


@pytest.mark.parametrize("entrants", [("random",), ("random", "Random"), ("random", "hold:0")])
def test_a_tournament_needs_two_different_real_bots(entrants):
    with pytest.raises(WorkbenchError):
        finish(tournament(pig(), entrants))
