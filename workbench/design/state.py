"""The saved state: boardgameBuilder's JSON object, with our data at `tests.workbench`."""

import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from workbench.design.json_text import dump_json, load_json
from workbench.design.limits import LONGEST_HEADING, DesignFileError, check_format
from workbench.design.model import Design, block_ids, is_known, stored_blocks
from workbench.design.story import Chapters, story_data
from workbench.design.text import name_key
from workbench.design.vocabulary import FEELINGS, find_block, find_feeling, find_group, group_of
from workbench.errors import WorkbenchError
from workbench.games import GAMES
from workbench.games.look import Look
from workbench.games.look_reading import read_look
from workbench.games.settings import Settings, SettingsError
from workbench.words import did_you_mean, quoted

# boardgameBuilder's own keys, as they are in a game without history. A design holds only those that differ.
_BLANK: dict[str, Any] = {
    "previousMechanics": {},
    "previousFeelings": [],
    "turnNumber": 0,
    "locked": False,
    "turnHistory": [],
    "answers": {},
    "tests": {},
    "narrative": "",
}
KEYS = ("mechanics", "chosenFeelings", *_BLANK, "savedAt")
_TEXTS = ("title", "credits", "introduction", "house_rules")
_PARTS = ("facts", "sections")
_COPIES = ("spare", "original", "as_text")
_OUR_KEYS = ("format", "game", "settings", "look", *_TEXTS, *_PARTS, *_COPIES, "from_cards", "story")
_READ_AS_A_TEST = ("feelings", "match", "note")  # boardgameBuilder would show these as a playtest's.
_MOST_SETTINGS = 100
_KINDS: dict[type, str] = {dict: "an object in { }", list: "a list in [ ]", str: "text in quotes"}


def state_of(
    design: Design, original: Design | None = None, story: Chapters = (), with_copies: bool = True
) -> dict[str, Any]:
    """The copies are `spare`, `as_text` and `original`. A design near the size limit has no room for them."""
    state = {"mechanics": dict(design.mechanics), "chosenFeelings": list(design.feelings)}
    state |= {**_BLANK, **design.saved_state}
    tests = design.saved_state.get("tests", {})
    ours: dict[str, Any] = {
        "format": design.file_format,
        "game": design.game and design.game.id,
        "title": design.title,
        "settings": design.settings.values() if design.settings else {},
    }
    if look := design.look.plain():
        ours["look"] = look
    ours |= {key: getattr(design, key) for key in (*_TEXTS, *_PARTS, "from_cards") if getattr(design, key)}
    if with_copies:
        copies = {
            "spare": _spare(design),
            "as_text": design.as_text and _earlier(design.as_text, design),
            "original": original and original != design and _earlier(original, design),
        }
        # As text, so that they add no nesting to what may already be at the limit.
        ours |= {key: dump_json(copy, compact=True) for key, copy in copies.items() if copy}
    if told := story_data(story):
        # It needs no new format: an older workbench hands back keys that it does not know.
        ours["story"] = told
    return state | {"tests": {**tests, "workbench": ours | tests.get("workbench", {})}}


def _spare(design: Design) -> dict[str, Any]:
    """A copy of the keys and ids that boardgameBuilder would drop."""
    spare = {key: value for key, value in design.saved_state.items() if key not in KEYS}
    if blocks := {group: value for group, value in design.mechanics.items() if not is_known(group, value)}:
        spare["mechanics"] = blocks
    if not set(design.feelings) <= set(FEELINGS):
        spare["chosenFeelings"] = design.feelings
    return spare


def _earlier(earlier: Design, design: Design) -> dict[str, Any]:
    """An earlier form of a design, without the history, and with null for each section that they share."""
    sections = {
        name: None if design.sections.get(name) == text else text for name, text in earlier.sections.items()
    }
    state = state_of(replace(earlier, saved_state={}), with_copies=False)
    ours = state["tests"]["workbench"] | {"sections": sections}
    return {key: value for key, value in state.items() if key not in _BLANK} | {"tests": {"workbench": ours}}


def _read_earlier(ours: Mapping[str, Any], key: str, design: Design) -> Design | None:
    if not (text := _entry(ours, key, str)):
        return None
    state = _entry({key: load_json(text)[0]}, key, dict)
    earlier, written = _design_alone(state), _entry(our_data(state), "sections", dict)
    sections = {
        name: design.sections.get(name, "") if text is None else text for name, text in written.items()
    }
    return replace(earlier, sections=sections, saved_state=design.saved_state)


def original_in(state: Mapping[str, Any], design: Design) -> Design | None:
    """The design that the one in this saved state started from."""
    original = _read_earlier(our_data(state), "original", design)
    return original and replace(original, as_text=design.as_text if original.settings else None)


def story_in(state: Mapping[str, Any]) -> object:
    """As JSON values, for `read_story`."""
    return _entry(our_data(state), "story", list)


def restore_design(json_text: str) -> Design:
    """The inverse of `write_design(design, "json")`. It is for our own text, and repairs nothing."""
    return design_of(json.loads(json_text))


def our_data(state: Mapping[str, Any]) -> dict[str, Any]:
    tests = _entry(respelled(state, KEYS), "tests", dict)
    return respelled(_entry(respelled(tests, ["workbench"]), "workbench", dict), _OUR_KEYS)


def design_of(state: Mapping[str, Any]) -> Design:
    design = _design_alone(state)
    return replace(design, as_text=_read_earlier(our_data(state), "as_text", design))


def _design_alone(state: Mapping[str, Any]) -> Design:
    ours, state = our_data(state), respelled(state, KEYS)
    check_format(ours.get("format", 1))
    spare = _read_spare(_entry(ours, "spare", str))
    settings = settings_of(ours.get("game"), _entry(ours, "settings", dict))
    blank = Design.of(settings) if settings else Design()
    mechanics = _mechanics(_entry(state, "mechanics", dict), _entry(spare, "mechanics", dict))
    texts = {key: _entry(ours, key, str).replace("\xa0", " ") for key in _TEXTS}
    design = Design(
        **texts | {"title": checked_title(texts["title"]) or blank.title},
        settings=settings,
        look=look_of(_entry(ours, "look", dict)),
        as_text=None,
        from_cards=block_ids(ours.get("from_cards")) if "mechanics" in state else blank.from_cards,
        feelings=_restored(_feelings(state), _feelings(spare), FEELINGS),
        mechanics=mechanics if "mechanics" in state else blank.mechanics,
        facts=_parts(ours, "facts"),
        sections=_parts(ours, "sections"),
        saved_state=_kept(state | {key: spare[key] for key in spare if key not in state}, ours),
    )
    return design.with_settings(settings) if settings else design


def checked_title(title: str) -> str:
    if len(title) > LONGEST_HEADING:
        raise DesignFileError(f"The title can have up to {LONGEST_HEADING} characters, not {len(title):,}.")
    return title


def settings_of(game_name: object, typed: Mapping[str, Any]) -> Settings | None:
    if len(typed) > _MOST_SETTINGS:
        raise DesignFileError(f"The file lists {len(typed):,} settings, far more than any game has.")
    if game_name is None and not typed:
        return None
    if game_name is None:
        raise DesignFileError(f"The file has settings but names no game. {did_you_mean('', GAMES)}")
    for game in GAMES.values():
        if name_key(str(game_name)) in (name_key(game.id), name_key(game.name)):
            try:
                return game.settings.parse(typed)
            except SettingsError as error:
                raise DesignFileError(str(error)) from error
    raise DesignFileError(
        f"There is no game called {quoted(game_name)}. {did_you_mean(str(game_name).lower(), GAMES)}"
    )


def look_of(typed: Mapping[str, Any]) -> Look:
    try:
        return read_look(typed)
    except WorkbenchError as error:
        raise DesignFileError(str(error)) from error


def respelled(table: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    """With each of these names in its proper spelling, where it was typed in another."""
    missing = {name_key(name): name for name in names if name not in table}
    return {key if key in names else missing.pop(name_key(key), key): value for key, value in table.items()}


def _entry(table: Mapping[str, Any], key: str, kind: type) -> Any:
    """The value, which must be of this kind. A missing one is empty."""
    value = table.get(key)
    if value is None or value == []:
        return kind()
    if not isinstance(value, kind):
        raise DesignFileError(
            f"In the saved state, {quoted(key)} must be {_KINDS[kind]}, not {quoted(value)}."
        )
    return value


def _read_spare(text: str) -> dict[str, Any]:
    spare: dict[str, Any] = _entry({"spare": load_json(text)[0] if text else None}, "spare", dict)
    return {key: value for key, value in spare.items() if key not in (*_BLANK, "savedAt")}


def _parts(ours: Mapping[str, Any], key: str) -> dict[str, str]:
    parts = _entry(ours, key, dict)
    return {name: _entry(parts, name, str) for name in parts}


def _kept(state: Mapping[str, Any], ours: Mapping[str, Any]) -> dict[str, Any]:
    """What we do not use and only write back, such as boardgameBuilder's history and unknown keys."""
    tests = respelled(_entry(state, "tests", dict), ["workbench"])
    tests.pop("workbench", None)
    if others := {key: value for key, value in ours.items() if key not in (*_OUR_KEYS, *_READ_AS_A_TEST)}:
        tests["workbench"] = others
    return {
        key: value
        for key, value in {**state, "tests": tests}.items()
        if key not in ("mechanics", "chosenFeelings") and not (key in _BLANK and value == _BLANK[key])
    }


def _feelings(state: Mapping[str, Any]) -> tuple[str, ...]:
    typed = state.get("chosenFeelings")
    feelings = [typed] if isinstance(typed, str) else _entry(state, "chosenFeelings", list)
    return tuple(
        dict.fromkeys(find_feeling(_entry({"feeling": id}, "feeling", str)) for id in feelings if id)
    )


def _mechanics(typed: Mapping[str, Any], spare: Mapping[str, Any]) -> dict[str, Any]:
    mechanics = {}
    for name, value in typed.items():
        group = name if find_group(name) in typed else find_group(name)
        mechanics[group] = _group_entry(group, value)
    for group, before in spare.items():
        known, now = group_of(group).blocks, block_ids(mechanics.get(group))
        if not known:
            mechanics.setdefault(group, before)
        elif (blocks := _restored(now, block_ids(before), known)) != now:
            mechanics[group] = stored_blocks(group, blocks)
    return mechanics


def _group_entry(group_id: str, value: object) -> object:
    """One group's blocks in their proper spelling and shape. A group that we do not know stays as it is."""
    group = group_of(group_id)
    if not group.blocks:
        return value
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(block, str | None) for block in values):
        raise DesignFileError(f"In the saved state, {group.id} must hold block ids, not {quoted(value)}.")
    blocks = dict.fromkeys(find_block(group_id, block) for block in block_ids(value))
    if len(blocks) > 1 and not group.multi:
        raise DesignFileError(
            f"In the saved state, {group.id} takes one block, not {quoted(value)}. Keep one."
        )
    return stored_blocks(group_id, blocks)


def _restored(now: tuple[str, ...], before: tuple[str, ...], known: Mapping[str, str]) -> tuple[str, ...]:
    """Puts back the ids that boardgameBuilder dropped, in their old places if nothing else changed."""
    if now == tuple(id for id in before if id in known):
        return before
    return tuple(dict.fromkeys([*now, *(id for id in before if id not in known)]))
