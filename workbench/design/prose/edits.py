"""The parts of our own page that we write from the settings: what someone added or changed there by hand."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from workbench.design import headings
from workbench.design.model import Design
from workbench.design.opened import Source
from workbench.design.page import from_settings
from workbench.design.prose.sentences import MARKER, items_of, sentences_of
from workbench.design.prose.statements import READERS, first_of_each, label, read, shown, statements
from workbench.design.text import name_key, one_line
from workbench.games import game_of
from workbench.games.settings import Settings, SettingsError
from workbench.words import listed, quoted, without_names

# What earlier versions wrote in the rules, and this one does not.
RETIRED = ("Pig is a folk dice game. John Scarne described it in print in 1945.",)
# Words in today's rules → what earlier versions wrote for them.
_ONCE_WORDED = {"throw": "toss"}


def other_numbers(stored: Settings, page: Design, as_written: Design) -> tuple[Settings | None, list[str]]:
    """The settings that edited prose now states instead of the stored ones, and notices that name both."""
    game = game_of(stored)
    unedited = {source.sentence for source in _statements(as_written, stored)}
    differing = first_of_each(
        source
        for source in _statements(page, stored)
        if source.sentence not in unedited and source.value != getattr(stored, source.setting)
    )
    notices = [
        f"The text says {shown(game, name, source.value)} for {label(game, name)} (“{source.sentence}”), but "
        f"the saved settings say {shown(game, name, getattr(stored, name))}. We used the saved settings."
        for name, source in differing.items()
    ]
    try:
        changes = {name: source.value for name, source in differing.items()}
        return stored.changed(changes) if changes else None, notices
    except SettingsError as error:
        return None, [*notices, f"The text’s numbers cannot be played. {without_names(one_line(str(error)))}"]


def _statements(page: Design, stored: Settings) -> list[Source]:
    reader = READERS.get(stored.game_id)
    sentences = read(reader, sentences_of(page) or []) if reader else []
    return statements(game_of(stored), sentences, page.facts.get(headings.VERSION, ""))


def with_own_wording(design: Design, *settings: Settings) -> tuple[Design, tuple[str, ...]]:
    """Without the text that the settings give. Added steps become house rules; rewording gets a section."""
    own = own_lines({**design.facts, **design.sections}, *settings)
    titles = {name_key(step.title) for one in settings for step in game_of(one).rulebook(one).steps}
    added = [text for text, is_step in own.items() if is_step and _title(text) not in titles]
    reworded = [text for text, is_step in own.items() if not is_step or _title(text) in titles]
    sections = _others(design.sections)
    if reworded:
        kept = [sections.get(headings.OWN_WORDING, ""), *(f"- {text}" for text in reworded)]
        sections[headings.OWN_WORDING] = "\n".join(kept).strip()
    house_rules = "\n\n".join(filter(None, [design.house_rules, *added]))
    notices = (
        *_notice("These steps are now house rules, which are not simulated", added),
        *_notice(f"Only the settings are played. This text is kept under “{headings.OWN_WORDING}”", reworded),
    )
    return replace(design, house_rules=house_rules, facts=_others(design.facts), sections=sections), notices


def own_lines(parts: Mapping[str, str], *settings: Settings) -> dict[str, bool]:
    """The lines of these facts and sections that we would not have written, and whether each is a step."""
    pages = (from_settings(one) for one in (*settings, settings[0].parse({})))
    written = [text for facts, sections in pages for text, _ in _lines(facts | sections)]
    ours = set(map(name_key, (*written, *map(_as_once_worded, written), *RETIRED)))
    return {text: is_step for text, is_step in _lines(parts) if name_key(text) not in ours}


def _as_once_worded(line: str) -> str:
    return re.sub(r"\w+", lambda word: _ONCE_WORDED.get(word[0], word[0]), line)


def _lines(parts: Mapping[str, str]) -> Iterator[tuple[str, bool]]:
    """Each fact, bullet, step and paragraph as a line of plain text, and whether it is a step."""
    for name in headings.FROM_SETTINGS:
        lead = f"{name}: " if name in headings.LABELS else ""
        for item in items_of(parts.get(name, "")):
            marker = MARKER.match(item)
            if marker and (text := one_line(item[marker.end() :].replace("**", ""))):
                yield lead + text, name == headings.RULES and bool(marker[1])


def _title(step: str) -> str:
    return name_key(re.split("[.?!:]", step[:100])[0])


def _others(parts: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in parts.items() if name not in headings.FROM_SETTINGS}


def _notice(lead: str, texts: list[str]) -> list[str]:
    some = [*(quoted(text, 80) for text in texts[:3]), *([f"{len(texts) - 3:,} more"] if texts[3:] else [])]
    return [f"{lead}: {listed(some)}"] if texts else []
