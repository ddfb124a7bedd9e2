"""What a simulation writes down about every game. Each game's `measures.py` adds its own."""

from typing import Annotated

from workbench.games.compiled import Ints, compiled
from workbench.games.state import MOST_SEATS, NOBODY


class Result:
    """One simulated game. Its `ending` is still PLAYING if it was cut short."""

    winner: int
    ending: int
    rolls: int
    turns: int
    choice_turns: int
    lost_turns: int
    lead_changes: int
    comeback: int


class Watch:
    """Notes on the game in progress. A game's subclass adds counts that run over the whole batch."""

    leader: int
    had_choice: bool
    furthest_behind: Annotated[Ints, MOST_SEATS]


@compiled
def start_watching(watch: Watch) -> None:
    watch.leader = NOBODY
    watch.had_choice = False
    for seat in range(MOST_SEATS):
        watch.furthest_behind[seat] = 0


@compiled
def note_turn(watch: Watch, result: Result, lost: bool) -> None:
    result.turns += 1
    result.lost_turns += lost
    result.choice_turns += watch.had_choice
    watch.had_choice = False


@compiled
def note_leader(watch: Watch, result: Result, leader: int) -> None:
    """A tie, given as NOBODY, leaves the lead where it was. Taking the first lead is no change."""
    if leader != NOBODY:
        result.lead_changes += (watch.leader != NOBODY) & (leader != watch.leader)
        watch.leader = leader


@compiled
def note_gap(watch: Watch, seat: int, behind: int) -> None:
    watch.furthest_behind[seat] = max(watch.furthest_behind[seat], behind)


@compiled
def note_win(watch: Watch, result: Result, winner: int, standing: int) -> None:
    """A comeback is a win after trailing by a quarter of the standing that won."""
    result.comeback = 4 * watch.furthest_behind[winner] >= standing
