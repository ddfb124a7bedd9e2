"""Dogs & Pigs with cards, written a second time from the rules in words.

The answer to `dice` is the dots rolled. A token is its step along its own side's path, and the options of
`move` and `restart` are steps too.
"""

from tests.games.plain_cards import GameOver, PlainGame, Question, cut


class PlainDogsAndPigs(PlainGame):
    def __init__(self, settings):
        super().__init__(settings, 2)
        self.length = 3 * settings["columns"]
        self.homes = range(1, settings["tokens"] + 1)
        self.tokens = [list(self.homes), list(self.homes)]
        self.boulders = sorted(settings["boulders"])
        self.stones = [0, 0]
        self.bowl = [settings["stake"] if settings["stakes"] else 0] * 2
        self.cube = 1
        self.dots = self.steps = self.moving = None
        if settings["random_boulders"]:
            self.phase = "place_boulders"

    def square_of(self, seat, step):
        """Also turns a square back into a step."""
        plays_pigs = (seat == 0) == (self.settings["first_side"] == "pigs")
        return step if plays_pigs else self.length + 1 - step

    def from_the_other_end(self, step):
        return self.length + 1 - step

    def standing(self, seat):
        return sum(self.tokens[seat])

    def place(self):
        return self.moving

    def square(self):
        return self.square_of(self.seat, self.moving)

    def read(self, name):
        match name:
            case "stones":
                return self.stones[self.seat]
            case "rival_stones":
                return self.stones[self.rival]
            case "roll":
                return self.dots
            case "steps":
                return self.steps
            case "step":
                return self.moving
            case "square":
                return self.square()
        return super().read(name)

    def write(self, name, value):
        if name in ("stones", "rival_stones"):
            self.stones[self.seat if name == "stones" else self.rival] = cut(value, 99)
        elif name == "steps":
            self.steps = cut(value, 12)
        elif name in ("step", "square"):
            step = value if name == "step" else self.square_of(self.seat, value)
            if self.can_land(self.seat, step):
                self.shift(self.moving, step)
        else:
            super().write(name, value)

    def can_land(self, seat, step):
        square = self.square_of(seat, step)
        if not 1 <= step <= self.length or square in self.boulders or step in self.tokens[seat]:
            return False
        protected = square in self.settings["safe_squares"] or step <= self.settings["columns"]
        return not (protected and self.from_the_other_end(step) in self.tokens[1 - seat])

    def movable(self, seat, steps):
        return tuple(step for step in self.tokens[seat] if steps and self.can_land(seat, step + steps))

    def shift(self, start, end):
        self.tokens[self.seat] = sorted(end if step == start else step for step in self.tokens[self.seat])
        self.moving = end

    def on_goal(self, step):
        return self.from_the_other_end(step) in self.homes

    def add_to_bowl(self, seat, counters):
        if self.settings["stakes"]:
            self.bowl[seat] = max(0, self.bowl[seat] + counters)

    def place_boulders(self):
        slot = yield Question("set-up", self.seat)
        if not slot:
            return "place_boulders"
        columns, step = self.settings["columns"], self.settings["tokens"] + slot
        middle_row = [square for square in self.boulders if columns < square <= 2 * columns]
        self.boulders = [step, *middle_row, self.from_the_other_end(step)]
        return "begin_turn"

    def begin_turn(self):
        moves = self.settings["moves"]
        cards_may_help = any(card["when"] in ("turn", "roll") for card in self.cards)
        if not cards_may_help and not any(self.movable(seat, steps) for seat in (0, 1) for steps in moves):
            raise GameOver(None, "draw")
        return super().begin_turn()

    def roll(self):
        moves = self.settings["moves"]
        self.dots = yield Question("dice", self.seat)
        self.steps = moves[self.dots]
        if (yield from self.moment("roll")) == "reroll":
            return "roll"
        if self.dots == 0:
            self.add_to_bowl(self.seat, 1)
        if self.dots == len(moves) - 1:
            self.add_to_bowl(self.seat, -1)
            self.again = self.again or self.settings["extra_roll"]
        if self.movable(self.seat, self.steps):
            return "move"
        if self.dots and self.settings["skip_costs"]:
            self.add_to_bowl(self.seat, 1)
        self.see_who_won()
        return self.end_turn()

    def move(self):
        start = yield Question("move", self.seat, self.movable(self.seat, self.steps))
        self.shift(start, start + self.steps)
        for _ in range(12):
            if (yield from self.moment("land")) != "moved":
                break
        other, victim = 1 - self.seat, self.from_the_other_end(self.moving)
        captured = victim in self.tokens[other]
        if captured:
            self.tokens[other].remove(victim)
            self.stones[self.seat] += self.settings["capture_value"]
            self.add_to_bowl(other, 1)
            self.add_to_bowl(self.seat, -1)
            yield from self.moment("capture")
        self.see_who_won()
        if captured:
            yield from self.restart(other)
        if captured or (self.on_goal(self.moving) and not self.on_goal(start)):
            yield from self.double()
        return self.end_turn()

    def see_who_won(self):
        if all(map(self.on_goal, self.tokens[self.seat])):
            raise GameOver(self.seat, "race")
        for seat in (self.seat, 1 - self.seat):
            if self.stones[seat] >= self.settings["stones_needed"] * self.settings["grey_per_white"]:
                raise GameOver(seat, "stones")

    def restart(self, seat):
        taken = [*self.tokens[seat], *map(self.from_the_other_end, self.tokens[1 - seat])]
        path = range(1, self.length + 1)
        free = [
            step for step in path if step not in taken and self.square_of(seat, step) not in self.boulders
        ]
        homes = tuple(step for step in free if step in self.homes)
        step = (yield Question("restart", seat, homes)) if len(homes) > 1 else free[0]
        self.tokens[seat] = sorted([*self.tokens[seat], step])

    def double(self):
        may_offer = self.settings["stakes"] and self.settings["doubling_cube"] and self.cube < 32
        if may_offer and (yield Question("offer", self.seat, (False, True))):
            if not (yield Question("accept", 1 - self.seat, (False, True))):
                raise GameOver(self.seat, "forfeit")
            self.cube *= 2

    def end_turn(self):
        self.dots = self.steps = self.moving = None
        self.acted_in_move = []
        return super().end_turn()
