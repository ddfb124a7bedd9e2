"""Recognises one of our games in prose, and takes settings from the sentences that state them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from workbench.design import headings
from workbench.design.limits import DesignFileError
from workbench.design.opened import Source
from workbench.design.outline import Outline
from workbench.design.text import folded, name_key, one_line
from workbench.games import GAMES, game_of
from workbench.games.fields import Numbers
from workbench.games.game import Game
from workbench.games.prose import NUMBER, NUMBER_WORDS, OVER
from workbench.games.settings import Settings, SettingsError
from workbench.words import listed

_ITEM = re.compile(r"\n(?=[ \t]*+(?:\n|•|(?:[-*+#]|\d{1,3}[.)])[ \t]))")
_NUMBERED = re.compile(r"\s*+\d{1,3}[.)]\s")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?: |(?=\())")
_MARKUP = re.compile(r"[*_`]|~~[^~\n]{1,40}~~")
_SHOWN = 160
_STEPS_OF_A_NEAR_MISS = 4


def recognised_game(outline: Outline) -> Game | None:
    """A game's usual steps are enough to show it, whatever steps were added to them."""
    rules = outline.sections.get(headings.RULES) or " ".join(
        [outline.introduction, *outline.sections.values()]
    )
    for game in GAMES.values():
        if _shows(game, rules) or _shows(game, " ".join(usual_steps(game, outline))):
            return game
    return None


def near_miss_notice(outline: Outline) -> tuple[str, ...]:
    """For a page with most of a game's usual steps, whose rules are no longer recognised."""
    return tuple(
        f"This looks like {game.name}, but it has a rule that we cannot read from text. "
        f"Try it with {game.name}, and make your changes in the settings."
        for game in GAMES.values()
        if len(usual_steps(game, outline)) >= _STEPS_OF_A_NEAR_MISS
    )


def _shows(game: Game, rules: str) -> bool:
    text = folded(_MARKUP.sub("", rules))
    return all(re.search(sign, text) for sign in game.prose.signs) and not re.search(game.prose.unlike, text)


def items_of(text: str) -> list[str]:
    """The steps, bullets and paragraphs."""
    return _ITEM.split(text)


def usual_steps(game: Game, outline: Outline) -> list[str]:
    items = items_of(outline.sections.get(headings.RULES, ""))
    return [
        item for item in items if _NUMBERED.match(item) and is_usual_step(game, _NUMBERED.sub("", item, 1))
    ]


def is_usual_step(game: Game, step: str) -> bool:
    return name_key(re.split("[.?!:]", step[:100])[0]) in _step_keys(game.prose.step_titles)


@cache
def _step_keys(titles: tuple[str, ...]) -> set[str]:
    return set(map(name_key, titles))


def without_settings(game: Game, text: str) -> str:
    """Folded text without the numbers that we read from it."""
    for _, pattern in game.prose.numbers:
        text = re.sub(pattern, lambda found: found[0].replace(found[1], ""), text)
    return text


def stated_numbers(game: Game, outline: Outline) -> list[Source]:
    """Every statement of a setting: those of the numbered rules first, and then the surest patterns."""
    found = []
    patterns = [(setting, re.compile(pattern)) for setting, pattern in game.prose.numbers]
    for sentence, rank in _sentences(outline).items():
        text = folded(sentence)
        for order, (setting, pattern) in enumerate(patterns):
            if match := pattern.search(text):
                source = Source(setting, _value(game, setting, match[1]), _around(sentence, match.start()))
                found.append(((rank, order), source))
    ranked = [source for _, source in sorted(found, key=lambda entry: entry[0])]
    return [*ranked, *_listed_changes(game, outline.facts.get(headings.VERSION, ""))]


def _listed_changes(game: Game, version: str) -> Iterator[Source]:
    """Our own This version line names every changed setting, so that a page can do without its state."""
    fields = {folded(field.label): (name, field) for name, field in game.settings.fields().items()}
    for change in version.split("; "):
        label, _, values = folded(change).partition(": ")
        typed, instead, _ = values.partition(" instead of ")
        if instead and label in fields:
            name, field = fields[label]
            with suppress(ValueError):
                yield Source(name, field.read(typed), _around(change, 0))


def settings_from_prose(game: Game, outline: Outline) -> tuple[Settings, list[Source], list[str]]:
    """The settings, the sentence behind each, and a notice for each setting that is stated in two ways."""
    stated, standard = stated_numbers(game, outline), game.settings.parse({})
    taken = _first_of_each(stated)
    others = _first_of_each(source for source in stated if source.value != taken[source.setting].value)
    try:
        settings = game.settings.parse(standard.values() | {name: s.value for name, s in taken.items()})
    except SettingsError as error:
        about = {name for problem in error.problems for name in problem.settings}
        sentences = listed(f"“{source.sentence}”" for name, source in taken.items() if name in about)
        raise DesignFileError(f"{error}\nThe text says {sentences} Change it and open it again.") from error
    notices = [
        f"The text disagrees about {_label(game, name)}: “{taken[name].sentence}” but also "
        f"“{other.sentence}” (we used {_shown(taken[name].value)})."
        for name, other in others.items()
    ]
    notices += [
        f"We found no sentence that gives {_label(game, name)}, so we used {_shown(getattr(settings, name))}."
        for name in dict(game.prose.numbers)
        if name not in taken and settings.fields()[name].basic and settings.matters(name)
    ]
    return settings, list(taken.values()), notices


def other_numbers(
    stored: Settings, outline: Outline, as_written: Outline
) -> tuple[Settings | None, list[str]]:
    """The settings that edited prose now states instead of the stored ones, and notices that name both."""
    game = game_of(stored)
    unedited = {(source.setting, source.value) for source in stated_numbers(game, as_written)}
    rules = stated_numbers(game, _only_rules(outline))
    edited = (
        source for source in stated_numbers(game, outline) if (source.setting, source.value) not in unedited
    )
    differing = _first_of_each(
        source for source in (*rules, *edited) if source.value != getattr(stored, source.setting)
    )
    notices = [
        f"The text says {_shown(source.value)} for {_label(game, name)} (“{source.sentence}”), but the saved "
        f"settings say {_shown(getattr(stored, name))}. We used the saved settings."
        for name, source in differing.items()
    ]
    try:
        return stored.changed(
            {name: s.value for name, s in differing.items()}
        ) if differing else None, notices
    except SettingsError as error:
        return None, [*notices, f"The text’s numbers cannot be played. {one_line(str(error))}"]


def _only_rules(outline: Outline) -> Outline:
    return Outline("", "", {}, "", {headings.RULES: outline.sections.get(headings.RULES, "")})


def _first_of_each(sources: Iterable[Source]) -> dict[str, Source]:
    first: dict[str, Source] = {}
    for source in sources:
        first.setdefault(source.setting, source)
    return first


def _sentences(outline: Outline) -> dict[str, int]:
    """Each sentence with its rank: 0 in the numbered rules, up to 3 in unnumbered text elsewhere."""
    ranks: dict[str, int] = {}
    facts = "\n\n".join(f"{label}: {text}" for label, text in outline.facts.items())
    for heading, text in [("", facts), ("", outline.introduction), *outline.sections.items()]:
        if heading in (headings.HOUSE_RULES, headings.TALK, headings.OWN_WORDING):
            continue  # Wishes, questions and the past, not rules.
        for sentence, numbered in _split(text):
            rank = 2 * (heading != headings.RULES) + (not numbered)
            ranks[sentence] = min(rank, ranks.get(sentence, rank))
    return ranks


def _split(text: str) -> Iterator[tuple[str, bool]]:
    for item in items_of(text):
        numbered = bool(_NUMBERED.match(item))
        for sentence in _SENTENCE_END.split(one_line(_MARKUP.sub("", item))):
            yield sentence, numbered


def _around(sentence: str, place: int) -> str:
    """The sentence, or the part of a very long one that matters."""
    if len(sentence) <= 2 * _SHOWN:
        return sentence
    return f"…{sentence[max(place - 20, 0) : place + _SHOWN]}…"


def _value(game: Game, setting: str, typed: str) -> object:
    if isinstance(game.settings.fields()[setting], Numbers):
        numbers = {_number(number) for number in re.findall(NUMBER, re.sub(r"[,/&]| and ", " or ", typed))}
        return tuple(sorted(numbers, key=lambda number: str(number).zfill(20)))
    return _number(typed)


def _number(typed: str) -> int | str:
    """A whole number in digits or words. Anything else stays text, for the setting to refuse."""
    if over := re.match(OVER, typed):
        below = _number(typed[over.end() :])
        return below + 1 if isinstance(below, int) else below
    if not typed[0].isalpha():
        return int(typed) if typed.isdecimal() else typed
    if typed in ("a", "an"):
        return 1
    total = 0
    for word in re.split("[ -]", typed):
        scale = {"hundred": 100, "thousand": 1000}.get(word)
        total = (total or 1) * scale if scale else total + NUMBER_WORDS.get(word, 0)
    return total


def _label(game: Game, setting: str) -> str:
    return f"the {game.settings.fields()[setting].label.lower()}"


def _shown(value: object) -> str:
    return listed(value) if isinstance(value, tuple) else str(value)
