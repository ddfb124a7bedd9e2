import pytest

from workbench.classroom.figures import Figures, Lengths
from workbench.ui.evidence.figures import in_words


@pytest.mark.parametrize(
    ("fairness", "wins", "told"),
    [
        ("Fair", (0.518, 0.482), "Fair."),
        ("Not fair", (0.523, 0.477), "Not fair. Player 1 wins 52.3 games in 100."),
        ("Not fair", (0.384, 0.616), "Not fair. Player 2 wins 62 games in 100."),
        ("", (0.523, 0.477), "Player 1 wins 52 games in 100."),
    ],
)
def test_an_unfair_share_is_never_rounded_to_a_fair_one(fairness, wins, told):
    lengths = Lengths(starts=(), labels=(), shares=())
    figures = Figures(basis="", wins=wins, minutes=2, rolls=30, lengths=lengths, fairness=fairness)
    assert in_words(figures) == f"{told} A game takes about 2 minutes."
