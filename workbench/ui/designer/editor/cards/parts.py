"""One card as rows of lists. Each choice carries the card that it gives, so only legal cards can be built."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.games.cards.card import (
    COMPARISONS,
    LARGEST_VALUE,
    MOST_USES,
    Card,
    Condition,
    Effect,
    Swap,
    Update,
    Value,
)
from workbench.games.cards.codes import EVENT_DIE, MOST_CONDITIONS, MOST_EFFECTS
from workbench.games.cards.field import CardSettings
from workbench.games.cards.labels import COMPARISON_LABELS, action_label, moment_label, number_label
from workbench.ui.designer.editor.cards.verbs import VERBS, Verb, verb_of
from workbench.ui.kit.boxes import read_whole_number
from workbench.words import listed

ICONS = [*"⭐🎲🎯🔥⚡💰💎🎁🍀🚀🐢🦊🦁🐍👑💣🌀🟤🍌🌈🧊🧲🔑👻🏆", "🛡️", "❤️"]
_SWAP = "I swap"


class Option(NamedTuple):
    label: str
    card: Card | None  # None if it cannot be picked. Its label then says why.


class Pick(NamedTuple):
    slot: str
    label: str
    options: Sequence[Option]
    chosen: str
    is_aside: bool = False  # It is only an arrow, beside a box.

    def after(self, label: str) -> Card | None:
        return next((option.card for option in self.options if option.label == label), None)


class Box(NamedTuple):
    slot: str
    label: str
    value: int
    lowest: int
    card_with: Callable[[int], Card]

    def after(self, typed: str) -> Card:
        return self.card_with(read_whole_number(typed, self.lowest, LARGEST_VALUE, "The number"))


class Press(NamedTuple):
    slot: str
    label: str
    card: Card

    def after(self, _: str) -> Card:
        return self.card


Piece = Pick | Box | Press | str


class Row(NamedTuple):
    kind: str  # "when", "if", "then" or "how"; or "more", which only adds a row.
    pieces: Sequence[Piece]
    remove: Press | None = None


class Parts:
    def __init__(self, card: Card, settings: CardSettings, squares: Sequence[int]) -> None:
        """`squares` are those where a token can land, the best for a new card first."""
        self._card, self._squares, self._seats = card, squares, settings.seats
        self._vocabulary = vocabulary = settings.vocabulary
        self._readable = vocabulary.readable(card.when, self._seats)
        self._changeable = vocabulary.changeable(card.when, self._seats)

    def after(self, slot: str, value: str) -> Card:
        """The card once this has been picked, typed or pressed."""
        pieces = [self.icon(), *(piece for row in self.rows for piece in (*row.pieces, row.remove))]
        for piece in pieces:
            if isinstance(piece, Pick | Box | Press) and piece.slot == slot and (card := piece.after(value)):
                return card
        raise WorkbenchError("That part of the rule has just changed. Pick it again.")

    def icon(self) -> Pick:
        icons = dict.fromkeys([self._card.icon, *ICONS])
        options = [Option(icon or "–", replace(self._card, icon=icon)) for icon in icons]
        return Pick("icon", "Icon", options, options[0].label)

    @cached_property
    def rows(self) -> list[Row]:
        return list(self._each_row())

    def _each_row(self) -> Iterator[Row]:
        card = self._card
        yield Row("when", ["When", self._moment(), *self._where()])
        for place in range(len(card.conditions)):
            fewer = replace(card, conditions=card.conditions[:place] + card.conditions[place + 1 :])
            remove = Press(f"if{place}-remove", f"Remove “if” {place + 1}", fewer)
            yield Row("if", ["and" if place else "if", *self._condition(place)], remove)
        if len(card.conditions) < MOST_CONDITIONS:
            unused = [name for name in self._readable if all(name != old.number for old in card.conditions)]
            more = replace(card, conditions=(*card.conditions, self._fitted(Condition(unused[0], "=", 2))))
            yield Row("more", [Press("if-add", "Add an “if”", more)])
        for place in range(len(card.effects)):
            fewer = replace(card, effects=card.effects[:place] + card.effects[place + 1 :])
            remove = Press(f"then{place}-remove", f"Remove “then” {place + 1}", fewer)
            pieces = ["and" if place else "then", *self._effect(place)]
            yield Row("then", pieces, remove if fewer.effects else None)
        if len(card.effects) < MOST_EFFECTS:
            longer = replace(card, effects=(*card.effects, Update(self._numbers_for(VERBS[0])[0], "+=", 1)))
            yield Row("more", [Press("then-add", "Add a “then”", longer)])
        yield Row("how", self._how())

    def _moment(self) -> Pick:
        options = []
        for moment in self._vocabulary.moments:
            label = moment_label(moment, self._vocabulary)
            if misfits := self._misfits_at(moment):
                options.append(Option(f"{label} (first change {listed(misfits)})", None))
            else:
                squares = self._card.squares if moment == self._card.when else tuple(self._squares[:1])
                options.append(
                    Option(label, replace(self._card, when=moment, squares=squares * (moment == "land")))
                )
        return Pick("when", "When", options, moment_label(self._card.when, self._vocabulary))

    def _misfits_at(self, moment: str) -> list[str]:
        """The card's parts that this moment lacks."""
        card, vocabulary = self._card, self._vocabulary
        numbers = (card.named - {*vocabulary.readable(moment)}) | (
            card.changed - {*vocabulary.changeable(moment)}
        )
        # A number that has a verb of its own is on the card as that verb.
        verbs = {
            verb.number: verb.label
            for verb in (verb_of(effect) for effect in card.effects if isinstance(effect, Update))
        }
        actions = [name for name in card.actions if name not in vocabulary.actions_at(moment)]
        words = [
            *(verbs.get(name) or number_label(name, self._vocabulary) for name in sorted(numbers)),
            *(action_label(name, vocabulary) for name in actions),
        ]
        return [f"“{word}”" for word in words]

    def _where(self) -> list[Piece]:
        if self._card.when != "land":
            return []
        painted = Option(
            "on a painted square", replace(self._card, squares=self._card.squares or (*self._squares[:1],))
        )
        anywhere = Option("on any square", replace(self._card, squares=()))
        return [
            Pick("where", "Where", [painted, anywhere], (painted if self._card.squares else anywhere).label)
        ]

    def _condition(self, place: int) -> list[Piece]:
        conditions = self._card.conditions
        old, slot, name = conditions[place], f"if{place}", f"“If” {place + 1}"

        def card_with(new: Condition) -> Card:
            return replace(self._card, conditions=(*conditions[:place], new, *conditions[place + 1 :]))

        numbers = self._number_pick(
            f"{slot}-number",
            f"{name}: what to look at",
            [number for number in self._readable if number != old.value],
            old.number,
            lambda number: card_with(
                old if number == old.number else self._fitted(old._replace(number=number))
            ),
        )
        signs = [
            Option(COMPARISON_LABELS[sign], card_with(old._replace(comparison=sign))) for sign in COMPARISONS
        ]
        lowest = -LARGEST_VALUE * (old.number == "lead")
        return [
            numbers,
            Pick(f"{slot}-sign", f"{name}: test", signs, COMPARISON_LABELS[old.comparison]),
            *self._value(
                slot,
                name,
                old,
                self._few_values(old.number),
                lowest,
                lambda value: card_with(old._replace(value=value)),
            ),
        ]

    def _few_values(self, number: str) -> Sequence[int]:
        """All that this number can be, if that makes a short list."""
        few: dict[str, Sequence[int]] = {
            "event": range(1, EVENT_DIE + 1),
            "seat": range(1, self._seats + 1),
            "square": sorted(self._squares),
        }
        return few.get(number, ())

    def _fitted(self, condition: Condition) -> Condition:
        """With a value that its number can have."""
        few = self._few_values(condition.number)
        if isinstance(condition.value, str) or condition.value in few:
            return condition
        signless = condition.value if condition.number == "lead" else abs(condition.value)
        return condition._replace(value=few[-1] if few else signless)

    def _effect(self, place: int) -> Iterator[Piece]:
        effects = self._card.effects
        old, slot, name = effects[place], f"then{place}", f"“Then” {place + 1}"

        def card_with(new: Effect) -> Card:
            return replace(self._card, effects=(*effects[:place], new, *effects[place + 1 :]))

        chosen = self._beginning(old)
        offered = {self._beginning(new): new for new in self._instead_of(place)} | {chosen: old}
        options = [Option(label, card_with(new)) for label, new in offered.items()]
        yield Pick(f"{slot}-verb", f"{name}: what happens", options, chosen)
        if isinstance(old, str):
            return

        def with_part(part: str, value: Value) -> Card:
            return card_with(old._replace(**{part: value}))  # type: ignore[arg-type]

        numbers = partial(self._number_pick, f"{slot}-number", f"{name}: what changes")
        if isinstance(old, Swap):
            both = self._vocabulary.swappable(self._card.when, self._seats)
            yield numbers([n for n in both if n != old.value], old.number, partial(with_part, "number"))
            yield "with"
            others = [number for number in both if number != old.number]
            yield self._number_pick(
                f"{slot}-value", f"{name}: with what", others, old.value, partial(with_part, "value")
            )
            return
        verb = verb_of(old)
        for word in verb.rest.split():
            if word == "{number}":
                yield numbers(self._numbers_for(verb), old.number, partial(with_part, "number"))
            elif word == "{value}":
                few = self._few_values(verb.number)
                yield from self._value(
                    slot, name, old, few, int(old.change == "/="), partial(with_part, "value")
                )
            else:
                yield word.split("|")[0 if old.value == 1 else -1]

    def _beginning(self, effect: Effect) -> str:
        if isinstance(effect, str):
            return action_label(effect, self._vocabulary)
        return _SWAP if isinstance(effect, Swap) else verb_of(effect).label

    def _instead_of(self, place: int) -> Iterator[Effect]:
        """One effect for each beginning that suits this place, keeping what it can of the old one."""
        card, vocabulary = self._card, self._vocabulary
        old = card.effects[place]
        number = "" if isinstance(old, str) else old.number
        others = [new for at, new in enumerate(card.effects) if at != place and isinstance(new, str)]
        has_ending = any(vocabulary.actions[other].ends_moment for other in others)
        for verb in VERBS:
            if numbers := self._numbers_for(verb):
                new = Update(number if number in numbers else numbers[0], verb.change, verb.value)
                if verb.number == "square":
                    new = new._replace(value=min(self._squares, key=card.squares.__contains__))
                elif isinstance(old, Update) and {old.change, new.change} == {"+=", "-="}:
                    new = new._replace(value=old.value)
                yield new
        if len(both := vocabulary.swappable(card.when, self._seats)) > 1:
            pairs = [(one, f"rival_{one}") for one in both if f"rival_{one}" in both]
            yield Swap(*(pairs[0] if pairs else both[:2]))
        for action in vocabulary.actions_at(card.when, self._seats):
            if action not in others and not (has_ending and vocabulary.actions[action].ends_moment):
                yield action

    def _numbers_for(self, verb: Verb) -> list[str]:
        """Without those that another verb says better, as "miss 1 turn" does."""
        if verb.number:
            return [verb.number] * (verb.number in self._changeable)
        return [
            number
            for number in self._changeable
            if verb_of(Update(number, verb.change, verb.value)) == verb
            and (verb.change == "=" or not self._vocabulary.numbers[number].moves)
        ]

    def _number_pick(
        self, slot: str, label: str, numbers: Iterable[str], chosen: str, card_with: Callable[[str], Card]
    ) -> Pick:
        """The chosen one is always there, since a card from a file may have more than we offer."""
        names = dict.fromkeys([*numbers, chosen])
        options = [Option(number_label(name, self._vocabulary), card_with(name)) for name in names]
        return Pick(slot, label, options, number_label(chosen, self._vocabulary))

    def _value(
        self,
        slot: str,
        name: str,
        part: Condition | Update,
        few: Sequence[int],
        lowest: int,
        card_with: Callable[[Value], Card],
    ) -> Iterator[Piece]:
        """A whole number, from the few or typed, or else a number in the game."""
        value, label = part.value, f"{name}: number"
        is_typed = isinstance(value, int) and not few
        in_game = [] if few else [number for number in self._readable if number != part.number]
        values = dict.fromkeys([*few, *in_game, *[value] * (not is_typed)])
        options = [Option(self._shown(each), card_with(each)) for each in values]
        if not few:
            options.insert(0, Option("a number that I type", card_with(value if is_typed else 1)))
        if isinstance(value, int) and is_typed:
            yield Box(f"{slot}-typed", label, value, lowest, card_with)
            yield Pick(f"{slot}-value", f"{name}: or one from the game", options, options[0].label, True)
        else:
            yield Pick(f"{slot}-value", label, options, self._shown(value))

    def _shown(self, value: Value) -> str:
        return number_label(value, self._vocabulary) if isinstance(value, str) else str(value)

    def _how(self) -> list[Piece]:
        card = self._card
        ways = [
            Option("It just happens", replace(card, may=False)),
            Option("I may choose it", replace(card, may=True)),
        ]
        often = ["every time", "once a game", "twice a game"]
        often += [f"{uses} times a game" for uses in range(len(often), MOST_USES + 1)]
        times = [Option(label, replace(card, uses=uses)) for uses, label in enumerate(often)]
        return [
            Pick("may", "Who decides", ways, ways[card.may].label),
            Pick("uses", "How often", times, often[card.uses]),
        ]
