"""What a simulation writes down about every game. A family's `measures.py` adds its own."""

from typing import Annotated

from workbench.games.cards.codes import MOST_CARDS
from workbench.games.codes import MOST_SEATS
from workbench.games.compiled import Ints, compiled, lowest_bit
from workbench.games.state import NOBODY, State, times_acted, turns_missed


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
    last_choice: int
    acted_in_game: int  # A set of cards.
    standings: Annotated[Ints, MOST_SEATS]
    furthest_behind: Annotated[Ints, MOST_SEATS]
    # By card, over the whole batch.
    card_acts: Annotated[Ints, MOST_CARDS]
    card_games: Annotated[Ints, MOST_CARDS]  # In which it acted.
    card_offers: Annotated[Ints, MOST_CARDS]  # Times that its `may` was asked.


@compiled
def start_watching(watch: Watch) -> None:
    watch.leader, watch.had_choice, watch.acted_in_game = NOBODY, False, 0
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


@compiled
def note_cards(state: State, watch: Watch, result: Result) -> None:
    """Counts the cards that acted in the last action, and the turns that were missed after it."""
    acted = state.acted  # Five bits for each card.
    while acted:
        card = lowest_bit(acted) // 5
        watch.card_acts[card] += times_acted(state, card)
        watch.card_games[card] += 1 - (watch.acted_in_game >> card & 1)
        watch.acted_in_game |= 1 << card
        acted &= ~(31 << 5 * card)
    for seat in range(MOST_SEATS if state.missed else 0):
        result.lost_turns += turns_missed(state, seat)
