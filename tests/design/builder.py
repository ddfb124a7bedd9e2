"""A small model of how boardgameBuilder opens and saves a file, written from docs/files.md."""

import json

from workbench.design.vocabulary import FEELINGS, GROUPS

KEPT = {
    "previousMechanics": {},
    "previousFeelings": [],
    "turnNumber": 0,
    "locked": False,
    "turnHistory": [],
    "answers": {},
    "tests": {},
    "narrative": "",
}


def refuse(constant):
    raise ValueError(f"{constant} is not JSON")


def builder_opens(text):
    """The object between the first line-ending json fence and a closing fence that ends the file."""
    _, fence, rest = text.partition("```json\n")
    assert fence
    assert rest.rstrip().endswith("```")
    state = json.loads(rest.rstrip().removesuffix("```"), parse_constant=refuse)
    assert isinstance(state, dict)
    return state


def builder_saves(state):
    """Its saved-game layout: known ids and keys only, a new time, and none of the prose."""
    mechanics = {}
    for group in GROUPS:
        chosen = state.get("mechanics", {}).get(group.id)
        if group.multi:
            mechanics[group.id] = [block for block in chosen or [] if block in group.blocks]
        else:
            mechanics[group.id] = chosen if chosen in group.blocks else None
    feelings = [feeling for feeling in state.get("chosenFeelings", []) if feeling in FEELINGS]
    saved = {key: state.get(key, blank) for key, blank in KEPT.items()}
    saved |= {"mechanics": mechanics, "chosenFeelings": feelings, "savedAt": "2027-01-05T09:00:00.000Z"}
    return (
        "# A board game designed in boardgameBuilder\n\nSaved 5 January 2027 at 09:00.\n\n"
        f"## What we want our game to feel like\n\n{', '.join(feelings) or 'Nothing chosen.'}\n\n"
        "## Our game\n\nSome blocks.\n\n"
        f"## How our game plays\n\n{saved['narrative']}\n\n"
        f"## Saved state\n\n```json\n{json.dumps(saved, ensure_ascii=False, separators=(',', ':'))}\n```\n"
    )


def through_builder(text):
    return builder_saves(builder_opens(text))
