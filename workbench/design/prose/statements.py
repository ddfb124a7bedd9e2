"""The settings that a text states, each with its sentence."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from workbench.design.opened import Source
from workbench.design.prose.dogs_and_pigs import DOGS_AND_PIGS
from workbench.design.prose.pig import PIG
from workbench.design.prose.reader import Meaning, Reader
from workbench.design.prose.sentences import Place, Sentence
from workbench.design.text import folded
from workbench.games.game import Game
from workbench.words import listed

READERS = {reader.game_id: reader for reader in (PIG, DOGS_AND_PIGS)}
_LONGEST_QUOTE = 320

Read = list[tuple[Sentence, Meaning]]


def read(reader: Reader, sentences: Sequence[Sentence]) -> Read:
    """A variant states nothing about the game itself."""
    own = iter(
        reader.meanings([sentence.text for sentence in sentences if sentence.place is not Place.VARIANT])
    )
    return [(one, Meaning({}, False) if one.place is Place.VARIANT else next(own)) for one in sentences]


def statements(game: Game, sentences: Read, version: str) -> list[Source]:
    """The surest first. A sentence that was only partly understood counts among the rules alone."""

    def among(*places: Place, is_whole: bool) -> Iterator[Source]:
        for sentence, meaning in sentences:
            if sentence.place in places and meaning.is_whole == is_whole:
                for name, value in meaning.stated.items():
                    yield Source(name, value, shortened(sentence.text))

    partly = [*among(Place.RULES, is_whole=False)]
    basic = (source for source in partly if game.settings.fields()[source.setting].basic)
    return [
        *among(Place.RULES, is_whole=True),
        *basic,
        *_listed_changes(game, version),
        *among(Place.ASIDE, Place.NOTE, is_whole=True),
        *partly,
    ]


def _listed_changes(game: Game, version: str) -> Iterator[Source]:
    """Our own This version line names every changed setting, so that a page can do without its state."""
    fields = {folded(field.label): (name, field) for name, field in game.settings.fields().items()}
    for change in version.split("; ", len(fields)):
        label, _, values = folded(change[:_LONGEST_QUOTE]).partition(": ")
        typed, instead, _ = values.partition(" instead of ")
        if instead and label in fields:
            name, field = fields[label]
            with suppress(ValueError):
                yield Source(name, field.read(typed), shortened(change))


def first_of_each(sources: Iterable[Source]) -> dict[str, Source]:
    first: dict[str, Source] = {}
    for source in sources:
        first.setdefault(source.setting, source)
    return first


def shortened(sentence: str) -> str:
    return sentence if len(sentence) <= _LONGEST_QUOTE else f"{sentence[:_LONGEST_QUOTE]}…"


def label(game: Game, setting: str) -> str:
    return f"the {game.settings.fields()[setting].label.lower()}"


def shown(game: Game, setting: str, value: object) -> str:
    return listed(value) if isinstance(value, tuple) else game.settings.fields()[setting].show(value)
