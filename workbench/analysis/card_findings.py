"""Problems with rule cards. Each finding names all the cards that have it."""

from collections.abc import Iterator

from workbench.analysis.card_use import Worth, cards_called, worth_of
from workbench.analysis.dead_ends import DeadEnd
from workbench.analysis.evidence import Evidence
from workbench.analysis.simulation import PERFECT_PLAY, Simulation
from workbench.words import counted, listed

CARD_STUCK, CARD_IDLE = "card-stuck", "card-idle"
CARD_ALWAYS, CARD_NEVER = "card-always-used", "card-never-used"
IDLE_UNDER = 0.01
_WORTHS = {
    CARD_NEVER: (
        (Worth.NEVER, Worth.ONLY_TO_WIN, Worth.NEARLY_NEVER),
        "Make the reward bigger or the cost smaller, and players will have something to decide.",
    ),
    CARD_ALWAYS: (
        (Worth.ALWAYS, Worth.NEARLY_ALWAYS),
        "Add a cost or allow fewer uses, and players will have something to decide.",
    ),
}
Found = tuple[str, str, str]  # A finding's id, text and evidence.


def card_findings(evidence: Evidence) -> Iterator[Found]:
    run = evidence.simulation
    if evidence.dead_end:
        yield _stuck(run, evidence.dead_end)
    yield from _idle(run)
    yield from _no_choice(run)


def _stuck(run: Simulation, dead_end: DeadEnd) -> Found:
    cards, where = cards_called(run.settings, dead_end.cards), f" {dead_end.where}".rstrip()
    text = f"{cards} can leave a player stuck{where}, with no way to win. Give players a way out."
    table = f" for {dead_end.seats}" * (dead_end.seats != run.settings.seats)
    evidence = (
        f"In {dead_end.stuck:,} of {counted(dead_end.games, 'game')}{table} with random play, "
        "everyone got stuck and the game never ended. An expert may see it coming, but people may not."
    )
    return CARD_STUCK, text, evidence


def _idle(run: Simulation) -> Iterator[Found]:
    idle = {
        place: counts.games
        for place, counts in enumerate(run.cards)
        if not counts.card.off and counts.games < IDLE_UNDER * run.games
    }
    if idle and IDLE_UNDER * run.games >= 1:  # Fewer games cannot show so small a share.
        how = f"{'hardly ever' if any(idle.values()) else 'never'} act{'s' * (len(idle) == 1)}"
        text = f"{cards_called(run.settings, idle)} {how}. Players would learn a rule that they do not use."
        games = listed(f"{games:,}" for games in idle.values())
        yield CARD_IDLE, text, f"{run.basis} {'It' if len(idle) == 1 else 'They'} acted in {games} of them."


def _no_choice(run: Simulation) -> Iterator[Found]:
    worths = {place: worth_of(run, place) for place in range(len(run.cards))}
    for finding, (kinds, advice) in _WORTHS.items():
        found = {place: worth for place, worth in worths.items() if worth and worth in kinds}
        if found:
            texts = [f"{cards_called(run.settings, [place])} is {found[place].value}." for place in found]
            bases = dict.fromkeys(_basis(run, place, worth) for place, worth in found.items())
            yield finding, " ".join([*texts, advice]), " ".join(bases)


def _basis(run: Simulation, place: int, worth: Worth) -> str:
    if worth not in (Worth.NEARLY_ALWAYS, Worth.NEARLY_NEVER):
        return PERFECT_PLAY
    counts = run.cards[place]
    return f"Card {place + 1} was used {counts.acts:,} times out of {counts.offers:,}, in {run.basis}"
