"""Sets each plain implementation beside the workbench's: the same designs, dice and choices."""

from contextlib import suppress

from tests.games.plain_dogs_and_pigs import PlainDogsAndPigs
from tests.games.plain_pig import PlainPig
from tests.games.plain_race import PlainRace
from tests.games.random_cards import random_cards
from workbench.games import game_of
from workbench.games.cards.codes import USE
from workbench.games.codes import DRAWN, PLAYING, ROLL
from workbench.games.dogs_and_pigs import rules as dogs_and_pigs
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.squares import as_list
from workbench.games.pig import rules as pig
from workbench.games.pig.settings import PigSettings
from workbench.games.race import rules as race
from workbench.games.race.settings import RaceSettings
from workbench.games.race.track import tokens_of
from workbench.games.settings import SettingsError
from workbench.games.state import options_of, times_used

CHANCE = ("dice", "event", "set-up")


class Pair:
    """One design, in both implementations."""

    def __init__(self, **values):
        self.settings = self.settings_type(**values)
        self.engine = game_of(self.settings).engine
        self.values = {name: getattr(self.settings, name) for name in self.settings.fields()}
        self.values["cards"] = values.get("cards", [])

    @classmethod
    def drawn(cls, random, tiny=False):
        while True:
            values = cls.tiny_values(random) if tiny else cls.any_values(random)
            squares = range(1, values.get("length", 3 * values.get("columns", 5)) + 1)
            cards = random_cards(
                cls.settings_type.vocabulary, random, seats=values.get("players", 2), squares=squares
            )
            with suppress(SettingsError):
                return cls(
                    **values, start_coins=random.choice([0, 0, 2, 99]), cards=cards[: 3 if tiny else None]
                )

    def answers(self, plain, question):
        """By the engine's outcome or option, the plain game's answer."""
        if question.kind == "event":
            return {outcome: outcome + 1 for outcome in range(6)}
        if question.kind == "may":
            use = USE + 2 * question.options[0]
            return {use: True, use + 1: False}
        return self.own_answers(plain, question)

    def after(self, state, question, number):
        actions, rolls = ([ROLL], [number]) if question.kind in CHANCE else ([number], [])
        return self.engine.replay(self.settings, 0, 0, actions, state, real_rolls=rolls)[1]

    def check(self, plain, question, state):
        """`question` is None once the plain game is over."""
        seats = range(plain.players)
        assert self.ending(state) == plain.ending
        assert state.coins[: plain.players].tolist() == plain.coins
        assert state.misses[: plain.players].tolist() == plain.misses
        for index, card in enumerate(plain.cards):
            if card.get("uses"):
                assert [times_used(state, seat, index) for seat in seats] == [
                    own[index] for own in plain.acted
                ]
        if question:
            assert (state.seat, min(state.rounds_played + 1, 99)) == (question.seat, plain.round)
            assert state.side_roll == {"event": 6, "set-up": 16}.get(question.kind, 0)
            assert options_of(state) == (
                [] if question.kind in CHANCE else sorted(self.answers(plain, question))
            )
        self.check_own(plain, question, state)

    def ending(self, state):
        if state.ending in (PLAYING, DRAWN):
            return None if state.ending == PLAYING else (None, "draw")
        return state.winner, {code: name for name, code in self.engine.family.endings.items()}[state.ending]


class PigPair(Pair):
    settings_type, plain_type = PigSettings, PlainPig

    @staticmethod
    def any_values(random):
        faces = random.choice([[1, 2, 3, 4, 5, 6], random.choices([*range(7), 100], k=random.randint(2, 7))])
        return {
            "players": random.choice([1, 2, 2, 2, 3, 4, 8]),
            "target": random.choice([10, 30, 100, 500]),
            "faces": faces,
            "bust_faces": random.sample(faces, random.choice([0, 1, 1, 2])),
            "dice": random.randint(1, 3),
            "wipe_out": random.random() < 0.4,
            "bust_penalty": random.choice([0, 0, 3, 50]),
            "safe_rolls": random.choice([0, 0, 1, 3]),
            "head_start": random.choice([0, 0, 3]),
            "ending": random.choice(["race", "race", "equal-turns", "rounds"]),
            "rounds": random.randint(1, 20),
        }

    @staticmethod
    def tiny_values(random):
        return {
            "target": random.randint(2, 6),
            "faces": random.choice([[1, 2], [1, 2], [1, 2, 3], [0, 1, 2]]),
            "dice": random.choice([1, 1, 2]),
            "wipe_out": random.random() < 0.3,
            "bust_penalty": random.choice([0, 0, 1]),
            "safe_rolls": random.choice([0, 0, 1]),
            "ending": random.choice(["race", "race", "race", "equal-turns", "rounds"]),
            "rounds": 2,
        }

    def own_answers(self, plain, question):
        if question.kind == "dice":
            outcomes = range(len(self.settings.faces) ** self.settings.dice)
            return {outcome: pig.faces_shown(self.settings, outcome) for outcome in outcomes}
        return {pig.BANK: "bank", pig.AGAIN: "roll"}

    def check_own(self, plain, question, state):
        assert (state.scores[: plain.players].tolist(), state.turn_total) == (plain.scores, plain.turn_total)


class DogsAndPigsPair(Pair):
    settings_type, plain_type = DogsAndPigsSettings, PlainDogsAndPigs

    @staticmethod
    def any_values(random):
        tokens, columns = random.randint(1, 4), random.randint(5, 12)
        squares = random.sample(range(tokens + 1, 3 * columns - tokens + 1), 7)
        switches = ("extra_roll", "stakes", "skip_costs", "doubling_cube", "random_boulders")
        return {
            "tokens": tokens,
            "columns": columns,
            "boulders": squares[: random.randint(0, 5)],
            "safe_squares": squares[random.randint(5, 7) :],
            "capture_value": random.randint(0, 8),
            "grey_per_white": random.randint(1, 12),
            "stones_needed": random.randint(1, 8),
            "moves": random.choice([[0, 1, 2, 3, 5], random.choices(range(9), k=random.randint(2, 7))]),
            "first_side": random.choice(["pigs", "dogs"]),
            "stake": random.randint(1, 3),
            **{name: random.random() < 0.5 for name in switches},
        }

    @staticmethod
    def tiny_values(random):
        return {
            "tokens": 1,
            "columns": 5,
            "capture_value": random.choice([0, 1, 2]),
            "grey_per_white": 1,
            "moves": random.choice([[1, 2], [2, 3], [0, 1, 4]]),
            "extra_roll": random.random() < 0.5,
            "first_side": random.choice(["pigs", "dogs"]),
        }

    def own_answers(self, plain, question):
        match question.kind:
            case "dice" | "set-up":
                dice = 4 if question.kind == "set-up" else len(self.settings.moves) - 1
                return {outcome: outcome.bit_count() for outcome in range(2**dice)}
            case "offer":
                return {dogs_and_pigs.PLAY_ON: False, dogs_and_pigs.DOUBLE: True}
            case "accept":
                return {dogs_and_pigs.ACCEPT: True, dogs_and_pigs.REFUSE: False}
        return {plain.square_of(question.seat, step): step for step in question.options}

    def check_own(self, plain, question, state):
        for seat, steps in enumerate(plain.tokens):
            assert as_list(state.tokens[seat]) == sorted(plain.square_of(seat, step) for step in steps)
        assert as_list(state.boulders) == sorted(plain.boulders)
        assert (state.greys.tolist(), state.bowl.tolist(), state.cube) == (
            plain.stones,
            plain.bowl,
            plain.cube,
        )


class RacePair(Pair):
    settings_type, plain_type = RaceSettings, PlainRace

    @staticmethod
    def any_values(random):
        players, tokens = random.choice([1, 2, 2, 2, 3, 6]), random.choice([1, 1, 2, 3, 7])
        length = random.choice([8, 12, 30])
        squares = range(1, length + 1)
        routes = [[*random.sample(range(1, length + 3), length - 1), 144] for _ in range(players)]
        starts = [random.choices([0] * 4 * length + [*range(length)], k=tokens) for _ in range(players)]
        return {
            "players": players,
            "length": length,
            "tokens": tokens,
            "routes": random.choice([[], routes]),
            "start_steps": random.choice([[], starts]),
            "faces": random.choice([[1, 2, 3, 4, 5, 6], [0, 1], [1, 2, 30]]),
            "dice": random.randint(1, 3),
            "enter_on": random.choice([[], [], [2, 3, 6]]),
            "finish": random.choice(["reach", "exact", "bounce", "restart"]),
            "meeting": random.choice(["share", "send-back", "swap", "block"]),
            "stacking": random.random() < 0.4,
            "guards": random.random() < 0.4,
            "safe_squares": random.sample(squares, random.randint(0, 2)),
            "jumps": [random.sample(squares, 2) for _ in range(random.randint(0, 4))],
            "ending": random.choice(["first", "first", "coins"]),
        }

    @staticmethod
    def tiny_values(random):
        return {
            "length": 5,
            "faces": random.choice([[1, 2], [2, 3]]),
            "finish": random.choice(["reach", "bounce"]),
            "meeting": random.choice(["share", "send-back", "swap"]),
        }

    def own_answers(self, plain, question):
        if question.kind == "dice":
            outcomes = range(len(self.settings.faces) ** self.settings.dice)
            return {outcome: race.faces_shown(self.settings, outcome) for outcome in outcomes}
        return {step: step for step in question.options}

    def check_own(self, plain, question, state):
        for seat, tokens in enumerate(plain.tokens):
            assert sorted(tokens_of(self.engine.rules(self.settings), state, seat)) == sorted(
                map(tuple, tokens)
            )


PAIRS = {"pig": PigPair, "dogs-and-pigs": DogsAndPigsPair, "race": RacePair}
