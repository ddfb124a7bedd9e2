"""A class at work on a real server, driven through Streamlit's websocket on loopback.

Run it with `uv run python -m benchmarks.load`, or name some of the scenarios. Each has a fresh server and
scratch data, and the teacher's live table is open throughout. It exits with status 1 if a goal is missed.

  class    30 students act every 2 s, a fifth each on Pig, Dogs & Pigs, a race, Big Pig and Treasure race.
           Of 20 actions, 14 are moves against the expert, 3 change a setting or, in the last two designs,
           a rule card (each simulates 10,000 games), 2 switch page and 1 starts a new match.
  rush     30 students open Simulate at the same moment, each on a design of their own, while 10 more play.
  sweep    The same, while one more student runs a sweep of a million games a point.
  cards    30 students, half on each game, each edit a different rule card at the same moment, while 10 play.
  together 30 students play whole-class Pig.
  hundred  As `class`, with 100 students, for 16 minutes, since memory grows for eight while the caches fill.
  limit    As `class`, with ever more students, until the goals for 100 are missed. It only reports.
"""

import asyncio
import sys
import time
from collections import Counter
from itertools import chain, cycle, islice, product
from statistics import median

from benchmarks.load.room import new_room
from benchmarks.load.students import DOGS, MIX, PIG, ROUND
from benchmarks.machine import machine
from workbench.classroom import class_game
from workbench.design import bundled_designs

VARIANTS = {
    PIG: [{"target": target} for target in range(13, 101, 3)],
    DOGS: [
        {"boulders": [7, boulder, 21], "capture_value": value, "stones_needed": stones}
        for boulder, value, stones in product((12, 13, 14, 15, 16), (2, 3, 4), (1, 2))
    ],
}
CARDS = {  # The number in the effect is the one that is edited.
    PIG: {"when": "roll", "if": "roll = 6", "then": "turn_total += 20"},
    DOGS: {"when": "land", "squares": [10], "then": "step += 20"},
}
MOST_STUDENTS, MOST_MEGABYTES = 400, 1000
MOST_GROWTH = 0.05  # From the run's third quarter to its last.


def line(label, figure, goal="", met=True):
    print(f"  {label:<34}{figure:<44}{goal}{'' if met else '  MISSED'}".rstrip(), flush=True)
    return met


def timing(room, label, what, share=0.95, goal=None):
    """Prints how long something took, and says whether this share of them met the goal, in seconds."""
    shown = (f"{1000 * room.within(what, part):,.0f}".replace("inf", "late") for part in (0.5, 0.95, 1))
    figure = f"{' / '.join(shown)} ms, of {len(room.times[what]):,}"
    if goal is None:
        return line(label, figure)
    return line(label, figure, f"{share:.0%} within {1000 * goal:,.0f} ms", room.within(what, share) <= goal)


def no_errors(room):
    for error, count in Counter(room.errors).most_common(5):
        print(f"    {count} × {error}")
    return line("errors", str(len(room.errors)), "none", not room.errors)


def memory_levels_off(room):
    quarter = len(room.megabytes) // 4
    levels = [median(room.megabytes[n * quarter : (n + 1) * quarter]) for n in range(4)]
    figure = f"{', '.join(f'{level:.0f}' for level in levels)} MB; peak {max(room.megabytes):.0f}"
    met = max(room.megabytes) < MOST_MEGABYTES and levels[3] <= levels[2] * (1 + MOST_GROWTH)
    return line("memory, by quarter", figure, "under 1 GB, and level", met)


async def lesson(students, seconds, goal, check_memory=False):
    async with new_room() as room:
        work = []
        for number, game in enumerate(islice(cycle(MIX), students)):
            student, start = room.enrol(game, **MIX[game]), number // len(MIX) * 7 % len(ROUND)
            is_tweaking = ROUND[start] in ("tweak", "open_play")
            await student.tab.open(*(("tweak", student.query) if is_tweaking else ("play",)))
            work.append(student.keep_acting(ROUND, start))
        await room.measure(asyncio.sleep(seconds), *work)
    print(f"{students} students play and tweak ({room.usage})")
    return all(
        [
            timing(room, "move", "move", goal=goal),
            timing(room, "changed setting shown", "tweak", goal=1),
            timing(room, "first figures (late: over 1.6 s)", "first"),
            timing(room, "those of 10,000 games", "figures"),
            timing(room, "page or new match", "page", goal=1.5),
            not check_memory or memory_levels_off(room),
            no_errors(room),
        ]
    )


async def rush(game, with_sweep=False):
    async with new_room() as room:
        students = [room.enrol(game, **changes) for changes in VARIANTS[game]]
        players = [room.enrol(played) for played in (PIG, DOGS) * 5]
        for student in students:
            await student.tab.open("designs")
        for player in players:
            await player.tab.open("play")
        if with_sweep:
            sweeper = room.enrol(game)
            await sweeper.start_huge_sweep()
        everyone = asyncio.gather(*(room.checked(student.simulate()) for student in students))
        await room.measure(everyone, *(player.keep_acting(["move"]) for player in players))
        if with_sweep and sweeper.tab.ended_at:
            room.errors.append("The sweep ended before the class had its results.")
    print(f"{len(students)} simulate {game} at once{', beside a huge sweep' * with_sweep} ({room.usage})")
    return all(
        [
            timing(room, "first results", "first", 1, goal=3),
            timing(room, "final results, with charts", "final", 1, goal=15),
            timing(room, "findings, with ideas tried out", "findings"),
            timing(room, "move", "move", 1, goal=0.3),
            no_errors(room),
        ]
    )


async def editing_cards(count=30):
    async with new_room() as room:
        students = [room.enrol(game, cards=[CARDS[game]]) for game in islice(cycle(CARDS), count)]
        players = [room.enrol(game) for game in islice(cycle(CARDS), count // 3)]
        for student in students:
            await student.tab.open("tweak", "rule=1")
        for player in players:
            await player.tab.open("play")
        edits = (student.edit_card(1 + place // 2) for place, student in enumerate(students))
        everyone = asyncio.gather(*map(room.checked, edits))
        await room.measure(everyone, *(player.keep_acting(["move"]) for player in players))
    print(f"{count} edit different cards at once ({room.usage})")
    return all(
        [
            timing(room, "first figures", "first", 1, goal=5),
            timing(room, "all figures, and the card's line", "lines"),
            timing(room, "move", "move", goal=0.3),
            no_errors(room),
        ]
    )


async def whole_class_pig(rounds=4):
    async with new_room() as room:
        students = [room.enrol(PIG) for _ in range(30)]
        class_game.start_game(room.teacher, room.class_.id, bundled_designs()[PIG], rounds)
        for student in students:
            await student.tab.open("")
        await room.measure(roll_for_class(room, rounds))
    print(f"{len(students)} play whole-class Pig ({room.usage})")
    return all(
        [
            timing(room, "roll shown (they ask each second)", "roll"),
            timing(room, "bank", "bank", goal=0.15),
            no_errors(room),
        ]
    )


async def roll_for_class(room, rounds):
    """Each round is 4, 4, 4 and a bust, at least 2 s apart. A third of the class banks after each 4."""
    thirds = [room.students[start::3] for start in range(3)]
    for rolls, face in enumerate([4, 4, 4, 1] * rounds):
        place = rolls % 4
        playing = class_game.watch_game(room.teacher, room.class_.id)
        class_game.roll(room.teacher, playing.id, rolls, [face])
        now, total = time.perf_counter(), 4 * (place + 1)
        still_in = chain(*thirds[place:])
        await asyncio.gather(
            asyncio.sleep(2), *(one.follow_roll(now, total, one in thirds[place]) for one in still_in)
        )
    playing = class_game.watch_game(room.teacher, room.class_.id)
    scores = Counter(map(playing.game.score, playing.all_banks))
    if scores != {4 * rounds: 10, 8 * rounds: 10, 12 * rounds: 10}:
        room.errors.append(f"The stored scores are wrong: {scores}")


async def limit():
    for students in range(150, MOST_STUDENTS + 1, 50):
        if not await lesson(students, 30, goal=0.25):
            print(f"It stops coping at {students} students.")
            break
    else:
        print(f"It copes with {MOST_STUDENTS} students.")
    return True


SCENARIOS = {
    "class": lambda: [lesson(30, 60, goal=0.15)],
    "rush": lambda: [rush(game) for game in VARIANTS],
    "sweep": lambda: [rush(game, with_sweep=True) for game in VARIANTS],
    "cards": lambda: [editing_cards()],
    "together": lambda: [whole_class_pig()],
    "hundred": lambda: [lesson(100, 960, goal=0.25, check_memory=True)],
    "limit": lambda: [limit()],
}


def main(names):
    if not set(names) <= set(SCENARIOS):
        return __doc__
    print(f"{machine()}\nTimes are median / 95% / slowest.")
    met = [asyncio.run(run) for name in names or SCENARIOS for run in SCENARIOS[name]()]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
