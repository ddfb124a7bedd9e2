"""Gives a text the game that it describes, and accounts for every sentence of its rules.

A sentence is either played, or quoted in a notice and kept as a house rule.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from workbench.design import headings
from workbench.design.limits import DesignFileError
from workbench.design.model import Design
from workbench.design.opened import Opened, Source
from workbench.design.page import from_settings
from workbench.design.prose.edits import RETIRED, own_lines
from workbench.design.prose.reader import Meaning, Reader
from workbench.design.prose.sentences import MOST_RULES, MOST_SENTENCES, Place, Sentence, sentences_of, split
from workbench.design.prose.statements import (
    READERS,
    Read,
    first_of_each,
    label,
    read,
    shortened,
    shown,
    statements,
)
from workbench.design.text import folded, name_key, one_line
from workbench.games.game import Game
from workbench.games.settings import Settings, SettingsError
from workbench.words import counted, listed, without_names

NOT_PLAYED = "Not played, but kept as a house rule:"
_MOST_QUOTED = 40
_LIKE_A_RULE = re.compile(
    r"\b(?:if|when|whenever|must|cannot|never)\b.*\b(?:roll|throw|score|point|turn|win|bank)"
    r"|\b(?:doubles?|twice|bonus|extra|\d+ points?"
    r"|an? \d|ones|twos|threes|fours|fives|sixes|\ds|counts? as|go(?:es)? first)\b"
)


def with_game(text: Design, has_chosen_blocks: bool = False) -> Opened:
    """Gives a design the game that its text describes. If there is none, it stays as it is."""
    if (sentences := sentences_of(text)) is None:
        notice = (
            f"We look for a game only in rules of up to {MOST_RULES:,} characters "
            f"and {MOST_SENTENCES} sentences, so this stays text."
        )
        return Opened(text, (notice,))
    for reader in READERS.values():
        meanings = read(reader, sentences)
        if _is_recognised(reader, meanings):
            return _played(text, reader, meanings, has_chosen_blocks or bool(text.mechanics))
    return Opened(text)


def tried_with(text: Design, game: Game) -> Opened:
    """Gives a design a game that its text does not describe, and says what became of its own rules."""
    design = _design(text, game.settings.parse({}), [])
    notice = f"This plays by the usual rules of {game.name}. The rules in your text are not played."
    return Opened(design, (notice, *_where_it_went(design, text)))


def game_name(text: Design) -> str:
    """The name of the game that a text looks like, if any."""
    sentences = sentences_of(text) or []
    return next((r.game.name for r in READERS.values() if _is_recognised(r, read(r, sentences))), "")


def _is_recognised(reader: Reader, sentences: Read) -> bool:
    return reader.recognises([meaning for sentence, meaning in sentences if sentence.place is Place.RULES])


def _played(text: Design, reader: Reader, sentences: Read, has_blocks: bool) -> Opened:
    game = reader.game
    rules = [sentence for sentence, _ in sentences if sentence.place in (Place.RULES, Place.VARIANT)]
    is_published = {reader.fingerprint(sentence.text) for sentence in rules} == reader.published
    if is_published:  # Its options are ours too, and the game's notice says that they are off.
        sentences = [(s, m._replace(is_whole=True) if s.place is Place.VARIANT else m) for s, m in sentences]
    version = text.facts.get(headings.VERSION, "")
    stated = statements(game, sentences, version)
    taken = first_of_each(stated)
    for name in set(reader.required).difference(taken):
        return _kept_as_text(text, game, f"We could not read {label(game, name)} from it.")
    try:
        # A sentence that the others make untrue is not played, so none of it may count.
        agreeing = [(s, m) for s, m in sentences if _agrees(m, taken)]
        settings = _settings(game, first_of_each(statements(game, agreeing, version)))
        true = [(s, m) for s, m in agreeing if _is_true(m._replace(is_whole=True), settings)]
        taken = first_of_each(statements(game, true, version))
        settings = _settings(game, taken)
    except SettingsError as error:
        about = {name for problem in error.problems for name in problem.settings}
        quotes = listed(
            dict.fromkeys(f"“{source.sentence}”" for name, source in taken.items() if name in about)
        )
        if is_published:
            raise DesignFileError(f"{error}\nThe text says {quotes} Change it and open it again.") from error
        problems = without_names(one_line(str(error)))
        return _kept_as_text(text, game, f"{problems} The text says {quotes}")
    left = [*_not_played(reader, sentences, settings)]
    not_played = [sentence for sentence in left if _is_a_rule(sentence)]
    design = replace(_design(text, settings, not_played), credits=text.credits or reader.made_by)
    if not has_blocks:
        design = replace(design, mechanics=Design.of(settings).mechanics)
    notices = [*_doubts(reader, settings, stated, taken), *_notes(left), *_where_it_went(design, text)]
    if notice := reader.notice(settings):
        notices.append(notice)
    quoted = tuple(shortened(sentence.text) for sentence in not_played)
    return Opened(
        design,
        (*_quotes(quoted), *notices),
        tuple(taken.values()),
        is_guess=not is_published,
        not_played=quoted,
    )


def _kept_as_text(text: Design, game: Game, why: str) -> Opened:
    return Opened(text, (f"This is a little like {game.name}, but we kept it as text. {why}",))


def _agrees(meaning: Meaning, taken: Mapping[str, Source]) -> bool:
    return all(name not in taken or taken[name].value == value for name, value in meaning.stated.items())


def _settings(game: Game, taken: Mapping[str, Source]) -> Settings:
    """What is not stated has its standard value, even where a default would follow another setting."""
    standard = game.settings.parse({}).values()
    return game.settings.parse(standard | {name: source.value for name, source in taken.items()})


def _not_played(reader: Reader, sentences: Read, settings: Settings) -> Iterator[Sentence]:
    facts, sections = from_settings(settings)
    ours = {
        name_key(one.text) for text in (*facts.values(), *sections.values(), *RETIRED) for one in split(text)
    }
    for sentence, meaning in sentences:
        is_known = (
            name_key(sentence.text) in ours or reader.fingerprint(sentence.text) in reader.published_notes
        )
        if not (is_known or _is_true(meaning, settings)):
            yield sentence


def _is_a_rule(sentence: Sentence) -> bool:
    is_aside = sentence.place in (Place.ASIDE, Place.NOTE)
    return not is_aside or bool(_LIKE_A_RULE.search(folded(sentence.text[:500])))


def _notes(not_played: list[Sentence]) -> Iterator[str]:
    """Notes are quoted in case one is a rule. They stay out of the house rules, as most are only tips."""
    notes = [
        f"“{shortened(one.text)}”" for one in not_played if one.place is Place.NOTE and not _is_a_rule(one)
    ]
    if more := len(notes[_MOST_QUOTED:]):
        notes[_MOST_QUOTED:] = [f"and {counted(more, 'more sentence')}."]
    if notes:
        yield f"Not played, but kept as notes: {' '.join(notes)}"


def _is_true(meaning: Meaning, settings: Settings) -> bool:
    return (
        meaning.is_whole
        and all(settings.matters(name) and getattr(settings, name) == v for name, v in meaning.stated.items())
        and all(condition(settings) for condition in meaning.conditions)
    )


def _quotes(not_played: tuple[str, ...]) -> Iterator[str]:
    yield from (f"{NOT_PLAYED} “{sentence}”" for sentence in not_played[:_MOST_QUOTED])
    if more := len(not_played[_MOST_QUOTED:]):
        yield f"{NOT_PLAYED} {counted(more, 'more sentence')}."


def _doubts(
    reader: Reader, settings: Settings, stated: list[Source], taken: Mapping[str, Source]
) -> Iterator[str]:
    game = reader.game
    for name, other in first_of_each(
        one for one in stated if one.value != taken.get(one.setting, one).value
    ).items():
        yield (
            f"The text disagrees about {label(game, name)}: “{taken[name].sentence}” but also "
            f"“{other.sentence}” (we used {shown(game, name, taken[name].value)})."
        )
    for name in reader.expected:
        if name not in taken and settings.matters(name):
            used = shown(game, name, getattr(settings, name))
            yield f"We found no sentence that gives {label(game, name)}, so we used {used}."


def _design(text: Design, settings: Settings, not_played: list[Sentence]) -> Design:
    """The text's own account of the game is set aside whole, unless it is word for word ours."""
    facts, sections = (
        {name: part for name, part in parts.items() if not _is_all_ours(name, part, settings)}
        for parts in (text.facts, text.sections)
    )
    design = replace(text, facts=facts, sections=sections)
    if headings.RULES not in text.sections and text.introduction:
        # The rules are somewhere in this text, and will not follow the settings. Its heading says so.
        design = replace(
            design, introduction="", sections={headings.ORIGINAL_TEXT: text.introduction, **sections}
        )
    house_rules = dict.fromkeys(f"{sentence.label} {sentence.text}".strip() for sentence in not_played)
    return replace(
        design,
        house_rules="\n\n".join(filter(None, [text.house_rules, *house_rules])),
        as_text=text,
    ).with_settings(settings)


def _is_all_ours(name: str, part: str, settings: Settings) -> bool:
    return name in headings.FROM_SETTINGS and not own_lines({name: part}, settings)


def _where_it_went(design: Design, text: Design) -> Iterator[str]:
    kept = {**design.facts, **design.sections}.keys() - {**text.facts, **text.sections}.keys()
    if kept:
        yield (
            "We write the rules afresh from the settings. "
            f"The file’s own words are kept under {listed(f'“{name}”' for name in sorted(kept))}."
        )
