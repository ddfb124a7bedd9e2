from tests.analysis.designs import pig
from workbench.analysis.evidence import Evidence
from workbench.analysis.findings import fairness
from workbench.analysis.side_effects import new_problems
from workbench.analysis.simulation import simulate
from workbench.analysis.work import finish


def played(target, games):
    return Evidence(finish(simulate(pig(target=target), ("hold:20",), games, seed=1)))


def test_a_figure_that_reads_as_before_is_no_new_problem():
    unsure, sure = played(100, 2000), played(100, 20_000)
    assert fairness(unsure).text == fairness(sure).text
    assert (fairness(unsure).is_problem, fairness(sure).is_problem) == (False, True)
    assert new_problems(unsure, sure) == ""
    assert "Player 1 wins" in new_problems(unsure, played(50, 20_000))
