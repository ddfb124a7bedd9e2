"""What a simulation writes down about every game. A family's `measures.py` adds its own."""

from typing import Annotated

from workbench.games.codes import MOST_SEATS
from workbench.games.compiled import Ints, compiled
from workbench.games.state import NOBODY


class Result:
    """One simulated game. Its `ending` is still PLAYING if it was cut short. Every field is an int."""

    winner: int
    ending: int
    rolls: int
    turns: int
    choice_turns: int
    lost_turns: int
    lead_changes: int
    comeback: int  # 1 if the winner once trailed by a quarter of the standing that won.


class Watch:
    """Notes on the game in progress. A family's subclass adds counts that run over the whole batch."""

    leader: int
    had_choice: bool  # In this turn.
    standings: Annotated[Ints, MOST_SEATS]
    furthest_behind: Annotated[Ints, MOST_SEATS]


@compiled
def start_watching(watch: Watch) -> None:
    watch.leader = NOBODY
    for seat in range(MOST_SEATS):
        watch.furthest_behind[seat] = 0


@compiled
def note_leader(watch: Watch, result: Result, leader: int) -> None:
    """A tie, given as NOBODY, leaves the lead where it was. Taking the first lead is no change."""
    if leader != NOBODY:
        result.lead_changes += (watch.leader != NOBODY) & (leader != watch.leader)
        watch.leader = leader


@compiled
def note_gap(watch: Watch, seat: int, behind: int) -> None:
    watch.furthest_behind[seat] = max(watch.furthest_behind[seat], behind)
