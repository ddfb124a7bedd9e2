"""Texts and designs that several tests share. The wording is our own."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from tests.games.random_cards import random_cards
from workbench.design import Design, DesignFileError, bundled_designs, read_design
from workbench.design.vocabulary import FEELINGS, GROUPS
from workbench.games import GAMES
from workbench.games.cards.field import Cards
from workbench.games.fields import Choice, Number, Numbers
from workbench.games.settings import SettingsError

SAMPLES = Path(__file__).parents[3] / "shared" / "samples"

PIG_PAGE = """# Snout — a café game

- From: Pig
- Players: 2–4 players
- Time: 10 min
- Made by: Class 7, 1998
- This version: Played to 30 instead of 100

A quick game for a rainy break.

## What you need

- 1 die

## How to play

1. **Roll.** Throw the die and add it to your turn score.
2. **Push.** Carry on or bank, provided you don't roll a 1.
3. **Bust.** When you roll a 1, you bust.
4. **Goal.** The first player to bank 30 points is the winner.

## Teacher's corner

Bring spare dice.

## Its blocks

- Core mechanic: push your luck; negotiation
- Kind of fun: negotiation
- Victory condition: race to finish
"""

HISTORY = {
    "mechanics": {"core-mechanic": ["push-your-luck", "negotiation"], "victory-condition": "race-to-finish"},
    "chosenFeelings": ["in charge"],
    "previousMechanics": {"theme": "absurd"},
    "previousFeelings": ["silly"],
    "turnNumber": 2,
    "locked": True,
    "turnHistory": [{"turn": 1, "narration": 'Zoë said "again".'}],
    "answers": {"push-your-luck": {"stakes": "small"}},
    "tests": {"push-your-luck": {"feelings": ["tense"], "match": "yes", "note": "loud"}},
    "narrative": "Everyone leans in.",
    "savedAt": "2026-11-30T08:00:00.000Z",
}
HISTORY["mechanics"]["kind-of-fun"] = ["fun-negotiation"]

DOGS_TEXT = """DOGS & PIGS at our club

Dogs race pigs along three rows. Start in your home row and keep off the boulders.

Capturing a rival is worth 1 grey stone.  8 grey stones are equal to 1 white stone.(some make each
capture worth 2 grey stones).

Win by getting home, or by acquiring 2 white stones(16 captures).
"""


def with_state(prose, state):
    return f"{prose}\n## Saved state\n\n```json\n{json.dumps(state, ensure_ascii=False)}\n```\n"


def sample(name):
    if not (SAMPLES / name).exists():
        pytest.skip("The published texts are not in this checkout.")
    return (SAMPLES / name).read_text(encoding="utf-8")


def bundled(name, **changes):
    design = bundled_designs()[name]
    return design.with_settings(design.settings.changed(changes))


def refusal(content):
    with pytest.raises(DesignFileError) as refused:
        read_design(content)
    return refused.value


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def random_value(field, random):
    if isinstance(field, Cards):
        return random_cards(field.item.vocabulary, random)
    if isinstance(field, Number):
        return random.choice([field.low, field.low + 1, field.high, random.randint(field.low, field.high)])
    if isinstance(field, Numbers):
        count = random.randint(field.fewest, min(field.most, field.fewest + 4))
        return [random.randint(field.low, min(field.high, 18)) for _ in range(count)]
    return random.choice(list(field.options) if isinstance(field, Choice) else [True, False])


def random_settings(game, random):
    """Playable settings: random changes to the defaults, skipping those that conflict."""
    chosen = game.settings.parse({})
    for name, field in random.choices(list(chosen.fields().items()), k=12):
        try:
            chosen = chosen.changed({name: random_value(field, random)})
        except SettingsError:
            continue
    return chosen


AWKWARD = [
    *(
        "```json",
        "```JSON\n{}\n```",
        "```",
        "~~~",
        "## Saved state",
        "## How to play",
        "# Title",
        "===",
        "---",
    ),
    *("## Its blocks", "- Made by: me", "<!--", "\\#", '"', "“a”, “b”", "\\", "{", '{"mechanics": 1}', "> "),
    *("\n", "\n", "\n\n", "\r\n", " ", "    ", "\xa0", "\u2028", "\x00", "豚", "é", "🐷", "Saved state"),
    *('game = "pig"', "[settings]", "The first player to bank 77 points wins.", "1. Oink."),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=5), max_size=6).map("".join)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)


def ids(known):
    return st.sampled_from([*list(known)[:4], "new-one", "newer-one"])


def group_entries(group):
    return (
        st.lists(ids(group.blocks), max_size=3, unique=True) if group.multi else ids(group.blocks) | st.none()
    )


states = st.fixed_dictionaries(
    {
        "mechanics": st.fixed_dictionaries(
            {}, optional={group.id: group_entries(group) for group in GROUPS[:4]} | {"new-group": json_values}
        ),
        "chosenFeelings": st.lists(ids(FEELINGS), max_size=3, unique=True),
    },
    optional={
        "savedAt": st.just("2026-11-30T08:00:00.000Z"),
        "turnHistory": st.lists(json_values, max_size=2),
        "tests": st.dictionaries(st.just("drafting"), st.fixed_dictionaries({"note": texts})),
        "narrative": texts,
        "newKey": json_values,
    },
)


@st.composite
def designs(draw) -> Design:
    """A file with any saved state, opened and then edited with awkward text."""
    design = read_design(with_state(draw(st.sampled_from([PIG_PAGE, "# Ours\n"])), draw(states))).design
    if game := draw(st.sampled_from([None, *GAMES.values()])):
        design = design.with_settings(random_settings(game, draw(st.randoms(use_true_random=True))))
    typed = {name: draw(texts) for name in ("credits", "introduction", "house_rules")}
    return design.edited(title=f"{draw(texts)[:100]}!", sections={"Notes": draw(texts)}, **typed)
