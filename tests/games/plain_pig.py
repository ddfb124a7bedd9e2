"""Pig with cards, written a second time from the rules in words. `dice` is answered by the values."""

from tests.games.plain_cards import GameOver, PlainGame, Question, cut


class PlainPig(PlainGame):
    def __init__(self, settings):
        super().__init__(settings, settings["players"])
        self.scores = [seat * settings["head_start"] for seat in range(self.players)]
        self.rounds_left = settings["rounds"] if settings["ending"] == "rounds" else None
        self.turn_total = self.rolls = self.streak = 0
        self.dice = ()

    def standing(self, seat):
        return self.scores[seat]

    def read(self, name):
        match name:
            case "score":
                return self.scores[self.seat]
            case "rival_score":
                return self.scores[self.rival]
            case "turn_total" | "rolls" | "streak":
                return getattr(self, name)
            case "total":
                return self.scores[self.seat] + self.turn_total
            case "target":
                return self.settings["target"]
            case "roll":
                return sum(self.dice)
            case "highest":
                return max(self.dice)
            case "lowest":
                return min(self.dice)
            case "matching":
                return max(map(self.dice.count, self.dice))
            case "bust_dice":
                return sum(die in self.settings["bust_faces"] for die in self.dice)
        return super().read(name)

    def write(self, name, value):
        if name == "turn_total":
            self.turn_total = cut(value, 9999)
        elif name in ("score", "rival_score"):
            self.scores[self.seat if name == "score" else self.rival] = cut(value, 9999)
        else:
            super().write(name, value)

    def roll(self):
        dice = tuple(sorted((yield Question("dice", self.seat))))
        self.streak = min(self.streak + 1, 99) if self.dice and sum(dice) == sum(self.dice) else 1
        self.dice, self.rolls = dice, min(self.rolls + 1, 99)
        if self.read("bust_dice") and self.rolls > self.settings["safe_rolls"]:
            return "bust"
        self.turn_total += sum(dice)
        action = yield from self.moment("roll")
        return {None: "choose", "bust": "bust", "bank": "bank", "roll-on": "roll"}[action]

    def choose(self):
        return (yield Question("bank-or-roll", self.seat, ("bank", "roll")))

    def bust(self):
        action = yield from self.moment("bust")
        if action:
            return {"save": "choose", "bank": "bank", "roll-on": "roll"}[action]
        wiped_out = self.settings["wipe_out"] and self.read("bust_dice") == len(self.dice)
        self.scores[self.seat] = (
            0 if wiped_out else max(0, self.scores[self.seat] - self.settings["bust_penalty"])
        )
        return self.end_turn()

    def bank(self):
        yield from self.moment("bank")
        self.scores[self.seat] += self.turn_total
        return self.end_turn()

    def end_turn(self):
        self.turn_total = self.rolls = self.streak = 0
        self.dice = ()
        if self.settings["ending"] == "race":
            for seat in [self.seat, *self.others()]:
                if self.scores[seat] >= self.settings["target"]:
                    raise GameOver(seat, "target")
        return super().end_turn()

    def end_round(self):
        best = max(self.scores)
        if self.rounds_left:
            self.rounds_left -= 1
        if self.rounds_left == 0 or (
            self.settings["ending"] == "equal-turns" and best >= self.settings["target"]
        ):
            raise (
                GameOver(self.scores.index(best), "points")
                if self.scores.count(best) == 1
                else GameOver(None, "draw")
            )
