"""What the games show about each rule card: how often it acts, and whether it is worth using."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import Enum

from workbench.analysis.effects import Effects
from workbench.analysis.plainly import in_100, roughly
from workbench.analysis.simulation import CardCounts, Simulation
from workbench.games.cards.codes import USE
from workbench.games.cards.field import cards_of
from workbench.games.settings import Settings, SettingsError
from workbench.words import counted, listed, quoted

_FEWEST_OFFERS = 200
_TIMES = {"1": "once", "2": "twice"}
_ALL_BUT = 0.01  # Of the offers.


class Worth(Enum):
    """Of a card that players may decline. Each value ends the sentence 'It is …'."""

    ALWAYS = "always worth using"
    NEVER = "never worth using"
    ONLY_TO_WIN = "never worth using, unless it wins the game on the spot"
    NEARLY_ALWAYS = "used by the expert nearly every time"
    NEARLY_NEVER = "turned down by the expert nearly every time"


def switched_off(settings: Settings, places: Collection[int]) -> Settings | None:
    """None if the game cannot be played without those cards."""
    cards = [replace(card, off=card.off or place in places) for place, card in enumerate(cards_of(settings))]
    try:
        return settings.changed({"cards": cards})
    except SettingsError:
        return None


def without_each(settings: Settings) -> list[Settings | None]:
    """For each card. None if it is switched off already, or if the game needs it."""
    cards = enumerate(cards_of(settings))
    return [None if card.off else switched_off(settings, [place]) for place, card in cards]


def cards_called(settings: Settings, places: Iterable[int]) -> str:
    """'Rule card 2 (“Shield”)', or 'Rule cards 1 and 3'."""
    cards = cards_of(settings)
    each = [f"{place + 1}" + f" ({quoted(cards[place].name)})" * bool(cards[place].name) for place in places]
    return f"Rule card{'s' * (len(each) > 1)} {listed(each)}"


def worth_of(run: Simulation, place: int) -> Worth | None:
    """None if it is a real choice, no choice at all, or nobody knows."""
    card, acts, _, offers = run.cards[place]
    if card.off or not card.may:
        return None
    if run.exact:
        # Best choices leave out positions where an option wins on the spot, but the experts meet those.
        to_use, to_decline = (USE + 2 * place + no in run.exact.verdict.best_choices for no in (0, 1))
        if to_use:
            return None if to_decline or (run.by_experts and acts < offers) else Worth.ALWAYS
        if to_decline:
            return Worth.ONLY_TO_WIN if acts else Worth.NEVER
    if not run.by_experts or offers < _FEWEST_OFFERS:
        return None
    if acts >= (1 - _ALL_BUT) * offers:
        return Worth.NEARLY_ALWAYS
    return Worth.NEARLY_NEVER if acts <= _ALL_BUT * offers else None


def how_often(counts: CardCounts, games: int) -> str:
    if not counts.acts:
        return f"Never acted in {counted(games, 'game')}."
    if counts.acts < games or 2 * counts.games < games:
        return f"Acts in {in_100(counts.games / games)}."
    amount = roughly(counts.acts / games)
    return f"Acts about {_TIMES.get(amount, f'{amount} times')} a game."


def card_lines(run: Simulation, effects: Effects = (), brief: bool = False) -> list[str]:
    """A few short sentences for each card, with the effects that are known so far."""
    lines = []
    for place, (counts, without) in enumerate(zip(run.cards, without_each(run.settings), strict=True)):
        sentences = [how_often(counts, run.games), _choice(run, place, brief)]
        if without is None:
            sentences.append("The game cannot be played without it.")
        elif effects and (effect := effects[place]):
            sentences.append(effect.main_point if brief else effect.text)
        lines.append("Switched off." if counts.card.off else " ".join(filter(None, sentences)))
    return lines


def worth_comparing(run: Simulation) -> list[Settings | None]:
    """The design without each card. None for one that was never even offered, which changed nothing."""
    pairs = zip(run.cards, without_each(run.settings), strict=True)
    return [without if counts.acts or counts.offers else None for counts, without in pairs]


def _choice(run: Simulation, place: int, brief: bool) -> str:
    counts = run.cards[place]
    if worth := worth_of(run, place):
        return f"It is {worth.value}."
    if counts.offers and run.by_experts and not brief:
        return f"The expert says yes to it {in_100(counts.acts / counts.offers, 'time')}."
    return ""
