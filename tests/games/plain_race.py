"""The track race with cards, written a second time from the rules in words.

The answer to `dice` is the faces rolled. A token is a list of its step and whether it is held.
"""

from tests.games.plain_cards import GameOver, PlainGame, Question, cut

STEP, HELD = 0, 1


class PlainRace(PlainGame):
    def __init__(self, settings):
        super().__init__(settings, settings["players"])
        self.goal = settings["length"]
        starts = settings["start_steps"] or [[0] * settings["tokens"]] * self.players
        self.tokens = [[[step, False] for step in sorted(own)] for own in starts]
        self.dice = self.steps = self.moving = None

    def route(self, seat):
        routes = self.settings["routes"]
        return [0, *(routes[seat] if routes else range(1, self.goal + 1))]

    def step_of(self, seat, square):
        """None if the square is not on the seat's route."""
        return self.route(seat).index(square) if square in self.route(seat)[1:] else None

    def on(self, square, *but):
        """Each token there with its seat. Nothing meets at the start or the goal."""
        return [
            (seat, token)
            for seat, own in enumerate(self.tokens)
            for token in own
            if 0 < token[STEP] < self.goal and self.route(seat)[token[STEP]] == square
            if not any(token is other for other in but)
        ]

    def standing(self, seat):
        return sum(step for step, _ in self.tokens[seat])

    def place(self):
        return self.moving and self.moving[STEP]

    def square(self):
        return self.route(self.seat)[self.place()]

    def rivals_front(self):
        racing = [token for token in self.tokens[self.rival] if token[STEP] < self.goal]
        return max(racing, key=lambda token: (token[STEP], not token[HELD]))

    def read(self, name):
        numbers = {
            "roll": lambda: sum(self.dice),
            "highest": lambda: max(self.dice),
            "lowest": lambda: min(self.dice),
            "matching": lambda: max(map(self.dice.count, self.dice)),
            "steps": lambda: self.steps,
            "step": self.place,
            "square": self.square,
            "finished": lambda: sum(step == self.goal for step, _ in self.tokens[self.seat]),
            "rival_step": lambda: self.rivals_front()[STEP],
        }
        return numbers[name]() if name in numbers else super().read(name)

    def write(self, name, value):
        if name == "steps":
            self.steps = cut(value, 60)
        elif name in ("step", "square"):
            aim = value if name == "step" else self.step_of(self.seat, value)
            if aim is not None and self.place() < self.goal and self.can_land(self.moving, self.end_for(aim)):
                self.go_for(aim)
        elif name == "rival_step":
            token, step = self.rivals_front(), cut(value, self.goal - 1)
            if step != token[STEP] and not self.is_taken(self.rival, step, token):
                token[:] = step, False
        else:
            super().write(name, value)

    def is_taken(self, seat, step, *but):
        there = [owner for owner, _ in self.on(self.route(seat)[step], *but)]
        if self.settings["meeting"] == "share":
            return seat in there and not self.settings["stacking"]
        return bool(there)

    def end_for(self, aim):
        if aim <= self.goal:
            return max(0, aim)
        ends = {
            "reach": self.goal,
            "exact": None,
            "bounce": max(0, self.goal - (aim - self.goal)),
            "restart": 0,
        }
        return ends[self.settings["finish"]]

    def go_for(self, aim):
        self.moving[STEP] = self.end_for(aim)
        if aim > self.goal and self.settings["finish"] == "bounce":
            self.steps = -abs(self.steps)

    def can_land(self, token, step):
        if step is None:
            return False
        square, meeting = self.route(self.seat)[step], self.settings["meeting"]
        there = self.on(square, token)
        rivals = [(seat, other) for seat, other in there if seat != self.seat]
        if len(rivals) < len(there) and not self.settings["stacking"]:
            return False
        if meeting == "share" or not rivals:
            return True
        seat, rival = rivals[0]
        has_guard = any(0 < at < self.goal and abs(at - rival[STEP]) == 1 for at, _ in self.tokens[seat])
        is_safe = square in self.settings["safe_squares"] or (self.settings["guards"] and has_guard)
        return not (meeting == "block" or is_safe or len(rivals) > 1)

    def can_move(self, token):
        entries = self.settings["enter_on"]
        may_leave = token[STEP] > 0 or not entries or sum(self.dice) in entries
        is_able = self.steps > 0 and not token[HELD] and token[STEP] < self.goal and may_leave
        return is_able and self.can_land(token, self.end_for(token[STEP] + self.steps))

    def roll(self):
        self.dice = yield Question("dice", self.seat)
        self.steps = sum(self.dice)
        return "roll" if (yield from self.moment("roll")) == "reroll" else "move"

    def move(self):
        movable = {token[STEP]: token for token in self.tokens[self.seat] if self.can_move(token)}
        if movable:
            start = (yield Question("move", self.seat, tuple(movable))) if len(movable) > 1 else min(movable)
            self.moving = movable[start]
            self.go_for(start + self.steps)
            is_held = yield from self.land()
            yield from self.rest(self.route(self.seat)[start], is_held)
        return self.end_turn()

    def land(self):
        """Gives whether the token is held."""
        for _ in range(12):
            if self.place() in (0, self.goal):
                break
            end = self.step_of(self.seat, dict(self.settings["jumps"]).get(self.square()))
            if self.can_land(self.moving, end):
                self.moving[STEP] = end
            elif (ended_by := (yield from self.moment("land"))) != "moved":
                return ended_by == "hold" and 0 < self.place() < self.goal
        return False

    def act(self, index, card):
        ended_by = super().act(index, card)
        if ended_by == "swap-places":
            own, theirs = both = self.moving, self.rivals_front()
            is_blocked = self.is_taken(self.seat, theirs[STEP], *both) or self.is_taken(
                self.rival, own[STEP], *both
            )
            if own[STEP] not in (self.goal, theirs[STEP]) and not is_blocked:
                own[STEP], theirs[:] = theirs[STEP], (own[STEP], False)
        return ended_by

    def rest(self, began_on, is_held):
        meeting, captured = self.settings["meeting"], False
        for seat, token in self.on(self.square(), self.moving):
            token[HELD] = False
            if seat != self.seat and meeting in ("send-back", "swap"):
                swaps = meeting == "swap" and not self.on(began_on)
                token[STEP], captured = (swaps and self.step_of(seat, began_on)) or 0, True
        self.moving[HELD] = is_held
        if captured:
            yield from self.moment("capture")
        if self.place() == self.goal:
            yield from self.moment("finish")

    def end_turn(self):
        if self.read("finished") == self.settings["tokens"]:
            if self.settings["ending"] == "first":
                raise GameOver(self.seat, "race")
            if self.coins.count(max(self.coins)) > 1:
                raise GameOver(None, "draw")
            raise GameOver(self.coins.index(max(self.coins)), "coins")
        if all(is_held for own in self.tokens for step, is_held in own if step < self.goal):
            raise GameOver(None, "draw")
        self.dice = self.steps = self.moving = None
        self.acted_in_move = []
        return super().end_turn()
