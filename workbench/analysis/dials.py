"""The things that a sweep or the tuner can turn, and turning them."""

from collections.abc import Iterator, Mapping
from typing import Any

from workbench.analysis.card_dials import card_dials
from workbench.errors import WorkbenchError
from workbench.games import game_of
from workbench.games.fields import Choice, Field, Number, Part, Switch
from workbench.games.lab import Dial
from workbench.games.refusals import RefusalError
from workbench.games.settings import Problem, Settings, SettingsError, setting_name
from workbench.words import did_you_mean, quoted


def dials(settings: Settings) -> dict[str, Dial]:
    """Those worth offering, by name: they have values to try, and an effect on this design."""
    return {
        name: dial
        for name, dial in _all_dials(settings).items()
        if len(dial.values) > 1 and has_effect(settings, name)
    }


def dial_named(settings: Settings, typed: str) -> Dial:
    """Any setting, a number inside one (`jumps.2.to`), or one of the game's own dials."""
    known, name = _all_dials(settings), setting_name(typed)
    if name not in known:
        raise WorkbenchError(f"There is no setting called {quoted(typed)}. {did_you_mean(name, known)}")
    return known[name]


def read(dial: Dial, typed: object) -> Any:
    """A value as people type it, in its proper form."""
    try:
        return dial.field.read(typed)
    except RefusalError as error:
        raise WorkbenchError(str(error)) from None
    except ValueError:
        text = f"{dial.label} ({dial.name}) must be {dial.field.allowed}, not {quoted(typed)}."
        raise SettingsError([Problem((dial.name,), text)]) from None


def has_effect(settings: Settings, name: str) -> bool:
    setting = name.partition(".")[0]
    return setting not in settings.fields() or game_of(settings).lab.has_effect(settings, setting)


def turned(settings: Settings, values: Mapping[str, Any]) -> Settings:
    """Settings change together. The other dials come after, since their meaning may depend on those."""
    own = [dial.name for dial in _other_dials(settings) if dial.name not in settings.fields()]
    settings = settings.changed({name: value for name, value in values.items() if name not in own})
    for name in own:
        if name in values:
            dial = dial_named(settings, name)
            settings = settings.changed(dial.changes(read(dial, values[name])))
    return settings


def _all_dials(settings: Settings) -> dict[str, Dial]:
    plain = [Dial.of_setting(settings, name, _values(field)) for name, field in settings.fields().items()]
    return {dial.name: dial for dial in (*plain, *_other_dials(settings))}


def _other_dials(settings: Settings) -> Iterator[Dial]:
    for name, field in settings.fields().items():
        if name != "cards":
            yield from (_inside(name, part) for part in field.parts(getattr(settings, name)))
    yield from card_dials(settings)
    yield from game_of(settings).lab.dials(settings)


def _inside(setting: str, part: Part) -> Dial:
    name, values = f"{setting}.{part.name}", _values(part.field)
    return Dial(name, part.field, values, part.now, lambda number: {setting: part.turned(number)})


def _values(field: Field) -> tuple[Any, ...]:
    if isinstance(field, Number):
        return tuple(range(field.low, field.high + 1))
    if isinstance(field, Choice):
        return tuple(field.options)
    return (False, True) if isinstance(field, Switch) else ()
