"""Writes down how the released workbench played. Run it only in a checkout of the release, 86587a3."""

import json
import sys

from workbench import finish, simulate
from workbench.games import GAMES
from workbench.games.match import Match, Player

PIG_BOTS, DOG_BOTS = ["random", "hold:12", "rolls:3", "expert"], ["random", "runner", "hunter", "expert"]
DESIGNS = [
    ("pig", {}, PIG_BOTS),
    ("pig", {"target": 60, "dice": 2, "wipe_out": True, "bust_penalty": 2, "head_start": 3}, PIG_BOTS),
    ("pig", {"players": 4, "ending": "equal-turns", "safe_rolls": 1, "faces": [0, 1, 3, 3, 9]}, PIG_BOTS),
    ("pig", {"players": 3, "ending": "rounds", "rounds": 3, "dice": 3, "bust_faces": [6]}, PIG_BOTS),
    ("pig", {"players": 1, "target": 40}, PIG_BOTS[:3]),
    ("dogs-and-pigs", {}, DOG_BOTS),
    ("dogs-and-pigs", {"stakes": True, "skip_costs": True, "random_boulders": True}, DOG_BOTS),
    (
        "dogs-and-pigs",
        {"first_side": "dogs", "capture_value": 3, "moves": [1, 0, 4], "columns": 12},
        DOG_BOTS,
    ),
    ("dogs-and-pigs", {"tokens": 2, "columns": 6, "extra_roll": False, "boulders": [5, 6, 7]}, DOG_BOTS[:3]),
]


def cases():
    for game, values, bots in DESIGNS:
        settings = GAMES[game].settings.parse(values)
        for first in range(len(bots)):
            seated = [bots[(first + seat) % len(bots)] for seat in range(settings.seats)]
            match = Match.start(settings, [Player(bot, bot) for bot in seated], seed=first, length=2)
            while not match.is_over:
                match = match.next_game() if match.mover is None else match.after_bots()
            played = finish(simulate(settings, seated, 300, seed=7))
            yield {
                "match": match.to_json(),
                "figures": {name: figure.estimate.value for name, figure in played.figures.items()},
                "charts": {chart.id: list(played.histogram(chart).items()) for chart in played.charts},
            }


if __name__ == "__main__":
    sys.stdout.writelines(json.dumps(case, separators=(",", ":")) + "\n" for case in cases())
