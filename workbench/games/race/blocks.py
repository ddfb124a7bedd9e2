"""The blocks of the track race."""

from collections.abc import Callable, Mapping

from workbench.games.blocks import Blocks, DecidedBlock, PlayableBlock
from workbench.games.cards.blocks import has_card_for, played_by_card, with_card
from workbench.games.race.settings import RaceSettings

_EXAMPLES: dict[str, dict[str, object]] = {
    "catch-up-help": {"name": "Catch up", "when": "roll", "if": "lead <= -5", "then": "steps += 2"},
    "different-powers": {
        "name": "Head wind",
        "when": "roll",
        "if": ["seat = 1", "steps > 1"],
        "then": "steps -= 1",
    },
    "one-use-powers": {"name": "Sprint", "when": "roll", "then": "steps *= 2", "may": True, "uses": 1},
    "spend-to-use": {
        "name": "Buy a boost",
        "when": "roll",
        "if": "coins >= 1",
        "then": ["coins -= 1", "steps += 2"],
        "may": True,
    },
}
_Changes = Mapping[str, object]


def _followed(
    group: str,
    block: str,
    is_played: Callable[[RaceSettings], bool],
    changes: Callable[[RaceSettings], _Changes],
) -> PlayableBlock:
    """A block that is picked and dropped for the designer as the rules come to play it or cease to."""
    return PlayableBlock(group, block, is_played, changes, is_played)


def _has_special_squares(settings: RaceSettings) -> bool:
    is_marked = settings.jumps or (settings.safe_squares and settings.captures)
    return bool(is_marked) or has_card_for("special-squares", settings)


def _with_ladder_and_snake(settings: RaceSettings) -> _Changes:
    route, fifth = settings.route(0), settings.length // 5
    return {"jumps": [(route[fifth - 1], route[2 * fifth - 1]), (route[-2], route[3 * fifth - 1])]}


def _with_best_roll_again(settings: RaceSettings) -> _Changes:
    best = max(settings.faces) * settings.dice
    return with_card(settings, {"name": "Go again", "when": "roll", "if": f"roll = {best}", "then": "again"})


def _is_a_fight(settings: RaceSettings) -> bool:
    return settings.captures or has_card_for("direct-confrontation", settings)


def _only_blocks(settings: RaceSettings) -> bool:
    return settings.meeting == "block" and settings.players > 1 and not _is_a_fight(settings)


def _with_two_tokens(settings: RaceSettings) -> _Changes:
    return {"tokens": 2, "start_steps": [(0, *steps) for steps in settings.start_steps]}


def _with_treasure(settings: RaceSettings) -> _Changes:
    if settings.cards_change("coins"):
        return {"ending": "coins"}
    squares = settings.route(0)[1:-1:3]
    card = {"name": "Treasure", "icon": "💎", "when": "land", "squares": [*squares], "then": "coins += roll"}
    return {"ending": "coins", **with_card(settings, card)}


def _meeting(meeting: str) -> Callable[[RaceSettings], _Changes]:
    return lambda settings: {"meeting": meeting, "players": max(2, settings.players)}


BLOCKS = Blocks(
    usual={
        "core-mechanic": ("roll-and-move",),
        "kind-of-fun": ("fun-chance", "fun-competition"),
        "victory-condition": ("race-to-finish",),
        "player-interaction": ("solo-in-parallel",),
        "chance-skill": ("mostly-chance",),
        "theme": ("abstract",),
        "information": ("full-information",),
        "timing": ("take-turns",),
    },
    decided=(
        DecidedBlock(
            "core-mechanic", "landing-sends-back", "meeting", "send-back", "Landing on a token sends it back."
        ),
        DecidedBlock("victory-condition", "most-points", "ending", "coins", "The most coins win."),
        DecidedBlock("player-interaction", "playing-alone", "players", 1, "There is only one player."),
    ),
    playable=(
        *(played_by_card(block, card) for block, card in _EXAMPLES.items()),
        _followed("core-mechanic", "special-squares", _has_special_squares, _with_ladder_and_snake),
        _followed(
            "timing",
            "extra-turn",
            lambda settings: has_card_for("extra-turn", settings),
            _with_best_roll_again,
        ),
        _followed(
            "victory-condition",
            "finish-on-exact-number",
            lambda settings: settings.finish != "reach" and settings.ending == "first",
            lambda _: {"finish": "exact", "ending": "first"},
        ),
        _followed("player-interaction", "direct-confrontation", _is_a_fight, _meeting("send-back")),
        _followed("player-interaction", "indirect-via-board", _only_blocks, _meeting("block")),
        _followed(
            "chance-skill", "chance-with-mitigation", lambda settings: settings.has_choices, _with_two_tokens
        ),
        PlayableBlock(
            "core-mechanic", "landing-sends-back", lambda settings: settings.captures, _meeting("send-back")
        ),
        PlayableBlock(
            "victory-condition", "most-points", lambda settings: settings.ending == "coins", _with_treasure
        ),
        PlayableBlock(
            "player-interaction",
            "playing-alone",
            lambda settings: settings.players == 1,
            lambda _: {"players": 1},
        ),
    ),
)
