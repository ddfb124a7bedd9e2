"""Opens a design file of any form. The content decides the form, never the file's name."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from workbench.design import headings, toml_form
from workbench.design.decoding import text_of
from workbench.design.filing import refiled_state, unknown_blocks_notice
from workbench.design.json_text import load_json
from workbench.design.limits import DesignFileError, TooNewError
from workbench.design.model import Design
from workbench.design.opened import Opened, left_out
from workbench.design.outline import known_heading
from workbench.design.prose import MAIL_SUBJECT, open_prose, open_stored
from workbench.design.state import KEYS, design_of, original_in, our_data, respelled, story_in
from workbench.design.story import read_story, story_data, unknown_keys
from workbench.design.toml_text import load_toml, split_toml
from workbench.errors import WorkbenchError
from workbench.words import listed, quoted

_FLAGS = re.IGNORECASE | re.MULTILINE
_SPACE = r"[^\S\n]*+"
_MARKS = r"(?:[#*_:]|[^\S\n])*+"
_STATE_HEADING = re.compile(rf"^{_MARKS}saved{_SPACE}state{_MARKS}$", _FLAGS)
_JSON_FENCE = re.compile(rf"^{_SPACE}(?:`{{3,}}+|~{{3,}}+){_SPACE}json\b\s*+", _FLAGS)
_OBJECT = re.compile(rf"^{_SPACE}(?=\{{)", _FLAGS)
_STATE_KEY = re.compile(rf"""["“”„]{_SPACE}(?:{"|".join(KEYS)}){_SPACE}["“”]{_SPACE}:""", _FLAGS)
_INLINE_STATE = re.compile(rf"(?=\{{\s*+{_STATE_KEY.pattern})", _FLAGS)
_CLOSING_FENCE = re.compile(r"\s*+(?:`++|~{3,}+)")
_NOT_A_NOTE = re.compile(r"^(?:.*(?:boardgamebuilder|```|~~~)|[^\w\n]*+(?:json)?$).*", _FLAGS)
_SECTION = re.compile(rf"^{_SPACE}##[^#]", _FLAGS)
_BARE_JSON = re.compile(r"""\s*+(?=\{|\[\s*+(?:[\[{\]"]|\d++\s*+[,\]]|$))""")
# A known-game page has one of these lines near its top and ends with its blocks, so a cut shows.
_KNOWN_GAME = re.compile(r"^made with boardgamebuilder \d|^- this version: ", _FLAGS)


def read_design(content: bytes | str, skip_saved_state: bool = False) -> Opened:
    """The design in a file or in pasted text, or a DesignFileError that names the cause."""
    text = text_of(content)
    if (bare := _BARE_JSON.match(text)) and not _is_page(text):
        opened = _read_json(text, bare.end())
    else:
        opened = _read_toml(text) or _read_page(text, skip_saved_state)
    try:
        opened.design.checked_for_size()
    except WorkbenchError as error:
        raise DesignFileError(str(error)) from error
    return opened.noting(*unknown_blocks_notice(opened.design))


def _read_toml(text: str) -> Opened | None:
    """None if the text is a page after all, whose prose has a line such as `game = fun`."""
    if not (parts := split_toml(text)):
        return None
    above, toml = parts
    if _is_page(above) or (above and _SECTION.search(text) and "[settings]" not in toml):
        return None
    may_be_prose = _is_page(text) or (above and not re.search(r"\[settings|^game\b", toml, _FLAGS))
    try:
        table, below = load_toml(toml)
    except DesignFileError:
        if may_be_prose:
            return None
        raise
    if below and may_be_prose:
        return None
    notices = left_out("above the first setting", above) + left_out("below the last setting", below)
    design = toml_form.design_from_table(table)
    notices += toml_form.cut_off_notice(text, table, design) + toml_form.misplaced_look_notice(design)
    opened = Opened(design, notices)
    opened = _with_original(opened, lambda: toml_form.original_in(toml))
    return _with_story(opened, lambda: toml_form.story_in(toml))


def _with_original(opened: Opened, read: Callable[[], Design | None]) -> Opened:
    """The work itself still opens if the copy of what it started from is damaged."""
    try:
        original = read()
        return replace(opened, original=original and original.checked_for_size())
    except WorkbenchError:
        return opened.noting(
            "The file’s copy of the game that it started from is damaged, so changes are counted from here."
        )


def _with_story(opened: Opened, find: Callable[[], object]) -> Opened:
    try:
        data = find()
        story = read_story(data)
    except WorkbenchError:
        return opened.noting("The story of the versions in this file is damaged, so we left it out.")
    if unknown := unknown_keys(data):
        named = [*map(quoted, unknown[:3]), *([f"{len(unknown) - 3:,} more"] if unknown[3:] else [])]
        opened = opened.noting(
            f"We left {listed(named)} out of the story of the versions, which has nothing called that."
        )
    if too_many := len(story) - len(story_data(story)):
        opened = opened.noting("The story of the versions in this file is too long, so we kept only its end.")
    return replace(opened, story=story[too_many:])


def _is_page(text: str) -> bool:
    return bool(_JSON_FENCE.search(text)) or any(map(known_heading, re.findall("^ *+##.*", text, _FLAGS)))


def _read_json(text: str, start: int) -> Opened:
    state, end = _state_at(text, start)
    if state and not any(key in KEYS for key in respelled(state, KEYS)):
        if "game" not in state:
            raise DesignFileError(
                "This JSON file is not a saved state: it has no “mechanics” and no “tests”."
            )
        state = {"tests": {"workbench": state}}  # Someone copied out only our part.
    notices = left_out("above the saved state", text[:start]) + left_out("below the saved state", text[end:])
    design, moved = _saved_design(state)
    opened = _with_original(Opened(design, notices + moved), lambda: original_in(state, design))
    return _with_story(opened, lambda: story_in(state))


def _saved_design(state: dict[str, Any]) -> tuple[Design, tuple[str, ...]]:
    state = respelled(state, KEYS)
    if not isinstance(state.get("mechanics"), dict):
        return design_of(state), ()
    mechanics, notices = refiled_state(state["mechanics"])
    return design_of(state | {"mechanics": mechanics}), notices


def _state_at(text: str, start: int) -> tuple[dict[str, Any], int]:
    state, end = load_json(text, start)
    if not isinstance(state, dict):
        raise DesignFileError("The saved state must be a JSON object, in { and }.")
    if re.match(r"""\s*+[,:}\]"]""", text[end:]):
        line, column = text.count("\n", 0, end) + 1, end - text.rfind("\n", 0, end) - 1
        raise DesignFileError(
            f"The saved state is broken JSON: the }} at line {line}, column {column} ends it early."
        )
    return state, end


def _read_page(text: str, skip_saved_state: bool) -> Opened:
    prose_end, start = _find_state(text)
    prose = text[:prose_end]
    _refuse_a_second_design(prose)
    if skip_saved_state:
        opened = open_prose(prose, Design(), set())
        return replace(opened, notices=("We opened the text without its saved state.", *opened.notices))
    if start is None:
        _refuse_if_cut_off(text, prose_end)
        return open_prose(prose, Design(), set())
    if not text[prose_end:start].strip() and not re.search(
        rf"^{_SPACE}#", MAIL_SUBJECT.sub("", prose), _FLAGS
    ):
        return _read_json(text, start)
    return _read_with_state(text, prose_end, start)


def _read_with_state(text: str, prose_end: int, start: int) -> Opened:
    try:
        state, end = _state_at(text, start)
        saved, moved = _saved_design(state)
    except TooNewError:
        raise
    except DesignFileError as error:
        raise DesignFileError(str(error), can_skip_saved_state=bool(text[:prose_end].strip())) from error
    below, sections = _split_at_section(text[end:])
    prose = f"{text[:prose_end]}\n{sections}"
    keys = set(respelled(state, KEYS))
    opened = open_stored(prose, saved) if our_data(state) else open_prose(prose, saved, keys)
    notes = _NOT_A_NOTE.sub("", text[prose_end:start].partition("\n")[2])
    lost = left_out("under Saved state", notes) + left_out("below the saved state", below)
    opened = _with_original(opened.noting(*moved, *lost), lambda: original_in(state, saved))
    return _with_story(opened, lambda: story_in(state))


def _refuse_a_second_design(prose: str) -> None:
    """Except in boardgameBuilder's saved games, where a designer's notes may quote a saved state."""
    heading = _STATE_HEADING.search(prose)
    fence = heading and _JSON_FENCE.search(prose, heading.end())
    if fence and _STATE_KEY.search(prose, fence.end()) and headings.SAVED_GAME_TITLE not in prose:
        first, second = (prose.count("\n", 0, place) + 1 for place in (fence.start(), len(prose)))
        raise DesignFileError(
            f"This file has two saved states, near lines {first} and {second}. Keep one design in each file."
        )


def _find_state(text: str) -> tuple[int, int | None]:
    """Where the prose ends, and where the saved state's JSON starts if there is any."""
    if heading := _last(_STATE_HEADING, text):
        found = _JSON_FENCE.search(text, heading.end()) or _OBJECT.search(text, heading.end())
        if found or "#" in heading[0]:
            return heading.start(), found.end() if found else None
    found = _last(_JSON_FENCE, text) or _OBJECT.search(text) or _INLINE_STATE.search(text)
    if not found:
        return len(text), None
    json_text, fence, below = text[found.end() :].partition("\n```")
    if _STATE_KEY.search(json_text) or (fence and json_text.startswith("{") and not below.strip()):
        return found.start(), found.end()
    return len(text), None


def _last(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    return max(pattern.finditer(text), key=re.Match.start, default=None)


def _refuse_if_cut_off(text: str, prose_end: int) -> None:
    if prose_end < len(text):
        missing = "its Saved state section has no JSON"
    elif _KNOWN_GAME.search(text) and headings.BLOCKS not in map(known_heading, text.split("\n")):
        missing = "it stops before its blocks"
    else:
        return
    raise DesignFileError(
        f"This file looks cut off: {missing}. Get the whole file again.",
        can_skip_saved_state=bool(text[:prose_end].strip()),
    )


def _split_at_section(below: str) -> tuple[str, str]:
    """What follows the JSON: loose lines such as an e-mail's signature, and sections that someone added."""
    fence, section = _CLOSING_FENCE.match(below), _SECTION.search(below)
    split = section.start() if section else len(below)
    return below[fence.end() if fence else 0 : split], below[split:]
