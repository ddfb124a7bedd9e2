"""What students do. Every action is timed from the click to the answer, and checked against the database."""

import asyncio
import json
import random
import re
import time
from dataclasses import replace
from itertools import cycle, islice

from benchmarks.load.tab import FailureError, Tab
from workbench.analysis.jobs import TIME_LIMIT
from workbench.classroom import designs, matches, people
from workbench.design import bundled_designs
from workbench.games.match import Player

PIG, DOGS, RACE = "pig", "dogs-and-pigs", "race"
EDITED_CARD = {"big-pig": 1, "treasure-race": 2}  # In these, a change is to this card's first effect.
# Everyone plays one bot: the table takes longer than `EVERY` to show the turns of more.
MIX = {PIG: {}, DOGS: {}, RACE: {"jumps": [[4, 12], [17, 7]]}, "big-pig": {}, "treasure-race": {"players": 2}}
EVERY = 2  # Seconds between one student's actions.
ROUND = ["move"] * 14 + ["open_tweak"] + ["tweak"] * 3 + ["open_play", "play_new_rules"]
PLAYERS, MATCH_LENGTH = (Player("You"), Player("Expert bot", "expert")), 15
MIDDLE_BOULDER = {12, 13, 14, 15, 16}
TABLE = {"kind": "bidi_component", "id": "-table$"}
CHART = 'class="wb-plot"'  # Charts are drawn only from all the games.
FIGURES, ALL_GAMES = 'class="wb-(figures|lead)"', "10,000 games"


class Student:
    def __init__(self, room, game, **changes):
        token = people.new_token()
        self.room, self.game, self.who = room, game, people.join(room.store, token, room.class_.code)
        self.tab, self.dice = Tab(room.server.port, token, room.errors), random.Random(self.who.id)
        design = bundled_designs()[game]
        saved = designs.open_design(self.who, design)
        changed = design.with_settings(design.settings.changed(changes))
        designs.save_design(self.who, saved.id, saved.revision, changed)
        self.query = f"rule={EDITED_CARD[game]}" if game in EDITED_CARD else ""  # Of the Tweak page.
        matches.start_match(self.who, PLAYERS, length=MATCH_LENGTH, seed=self.who.id)

    @property
    def settings(self):
        return designs.current_design(self.who).design.settings

    async def keep_acting(self, actions, start=0):
        """Goes round these actions for ever. Someone who is kept waiting acts as soon as they can."""
        due = time.perf_counter() + self.dice.uniform(0, EVERY)
        for action in islice(cycle(actions), start, None):
            await asyncio.sleep(due - time.perf_counter())
            due = max(due, time.perf_counter()) + EVERY * self.dice.uniform(0.8, 1.2)
            await getattr(self, action)()

    async def move(self):
        table = await self._table()
        actions = re.findall(r'data-action="([^"]+)"', table["frames"][-1]["html"])
        action = self.dice.choice(actions[:1] * 2 + actions)  # In Pig the first one rolls.
        sent = await self._send(table, int(action) if action.lstrip("-").isdigit() else action)
        answer = await self.tab.until(**TABLE)
        self.room.note("move", answer.arrived - sent)
        step = json.loads(answer.proto.json)["step"]
        if not table["step"] < step == people.pulse(self.who).match[1]:
            raise FailureError("A move was not stored.")

    async def _table(self):
        """The table, once it has sent what it sends by itself."""
        while (table := json.loads((await self.tab.until(**TABLE)).proto.json))["then"]:
            await self._send(table, table["then"])
        return table

    async def _send(self, table, action):
        index = table["frames"][-1]["index"]
        event = {"game": table["game"], "step": table["step"], "index": index, "action": action}
        return await self.tab.trigger(self.tab.find(**TABLE), event)

    async def open_tweak(self):
        sent = await self.tab.go("tweak", self.query)
        self.room.note("page", (await self._tweak_page()) - sent)

    async def _tweak_page(self):
        return (await self.tab.until("html", body="The rules now")).arrived

    async def tweak(self):
        """Changes a basic setting. The figures may come late: the student does not wait for them."""
        before = self.settings
        if self.game == PIG:
            change = self.dice.choice([self._set_target, self._set_bust_face])
        elif self.game == RACE:
            change = self._set_length
        elif self.game in EDITED_CARD:
            change = self._set_card
        else:
            change = self.dice.choice([self._move_boulder, self._set_capture_value, self._set_stones])
        sent, expected = await change(before)
        self.room.note("tweak", (await self._tweak_page()) - sent)
        if self.settings != before.changed(expected):
            raise FailureError(f"A change was not stored: {expected}.")
        for what, body in (("first", FIGURES), ("figures", ALL_GAMES)):
            try:
                async with asyncio.timeout(sent + 0.8 * EVERY - time.perf_counter()):
                    self.room.note(what, (await self.tab.until("html", body=body)).arrived - sent)
            except TimeoutError:
                self.room.note(what, None)

    def _other(self, values, now):
        return self.dice.choice([value for value in values if value != now])

    async def _set_target(self, settings):
        target = self._other(range(10, 101), settings.target)
        box = self.tab.find("text_input", id="-target$")
        return await self.tab.choose(box, string_value=str(target)), {"target": target}

    async def _set_length(self, settings):
        length = self._other(range(20, 61), settings.length)
        return await self._edit("layout", length=str(length)), {"length": length}

    async def _set_card(self, settings):
        cards, place = list(settings.cards), EDITED_CARD[self.game] - 1
        first, *others = cards[place].effects
        number = self._other(range(1, 31), first.value)
        cards[place] = replace(cards[place], effects=(first._replace(value=number), *others))
        return await self._type_into_card(place, number), {"cards": cards}

    async def _type_into_card(self, place, number):
        return await self._edit(f"rule-{place}", slot="then0-typed", value=str(number), arrangement=0)

    async def _edit(self, key, **edit):
        """In one of our own editors, which number their edits."""
        editor = self.tab.find("bidi_component", id=f"-{key}$")
        return await self.tab.trigger(editor, [edit | {"number": time.monotonic_ns() // 1000}])

    async def _set_bust_face(self, settings):
        face = self._other(settings.faces, settings.bust_faces[0])
        return await self._pick("bust_faces", face), {"bust_faces": [face]}

    async def _set_capture_value(self, settings):
        value = self._other(range(1, 9), settings.capture_value)
        return await self._pick("capture_value", value), {"capture_value": value}

    async def _set_stones(self, settings):
        stones = self._other(range(1, 5), settings.stones_needed)
        return await self._pick("stones_needed", stones), {"stones_needed": stones}

    async def _pick(self, setting, value):
        buttons = self.tab.find("button_group", id=f"-{setting}$")
        return await self.tab.choose(buttons, string_array_value={"data": [str(value)]})

    async def _move_boulder(self, settings):
        (old,) = MIDDLE_BOULDER.intersection(settings.boulders)
        new = self._other(sorted(MIDDLE_BOULDER), old)
        sent = await self._edit("layout", thing="boulders", source=old, target=new)
        return sent, {"boulders": sorted({*settings.boulders, new} - {old})}

    async def edit_card(self, number):
        """Types a number into the first card's effect, and waits for all that the lab says."""
        sent = await self._type_into_card(0, number)
        self.room.note("first", (await self.tab.until("html", body=FIGURES)).arrived - sent)
        if self.settings.cards[0].effects[0].value != number:
            raise FailureError("An edit of a card was not stored.")
        self.room.note("lines", await self.tab.until_ended(patience=2 * TIME_LIMIT + 10) - sent)

    async def open_play(self):
        sent = await self.tab.go("play")
        self.room.note("page", (await self.tab.until(**TABLE)).arrived - sent)

    async def play_new_rules(self):
        button = self.tab.find("button", label="Play with the new rules")
        if button is None:  # Their changes cancelled out.
            return await self.move()
        sent = await self.tab.press(button)
        self.room.note("page", (await self.tab.until(**TABLE)).arrived - sent)
        if matches.current_match(self.who).match.settings != self.settings:
            raise FailureError("The new match has the old rules.")
        return None

    async def simulate(self):
        """Opens the Simulate page, which starts 10,000 games, and waits for all of it."""
        sent = await self.tab.go("simulate")
        self.room.note("first", (await self.tab.until("html", body=FIGURES)).arrived - sent)
        self.room.note("final", (await self.tab.until("html", body=CHART)).arrived - sent)
        self.room.note("findings", await self.tab.until_ended() - sent)

    async def follow_roll(self, rolled_at, total, banks):
        """In whole-class Pig: waits to see the new total, and perhaps banks it within the next second."""

        def button():
            return self.tab.find("button", label=f"^Bank {total}$")

        self.room.note("roll", (await self.tab.wait_for(button)).arrived - rolled_at)
        if banks:
            await asyncio.sleep(self.dice.random())
            sent = await self.tab.press(await self.tab.wait_for(button))
            answer = await self.tab.wait_for(lambda: self.tab.find("alert", body="You have banked"))
            self.room.note("bank", answer.arrived - sent)

    async def start_huge_sweep(self):
        await self.tab.open("simulate", "tool=Sweep")
        await self.tab.choose(self.tab.find("selectbox", id="-games$"), string_value="1,000,000")
        await self.tab.until_ended()
        if self.game == PIG:
            targets = " ".join(map(str, range(200, 100, -1)))
            await self.tab.choose(self.tab.find("text_input", label="target"), string_value=targets)
            await self.tab.until_ended()
        await self.tab.press(self.tab.find("button", label="Run the sweep"))
        await self.tab.until("progress")
