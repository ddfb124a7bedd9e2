"""Random legal cards, for any family's vocabulary, as a file would hold them."""

from workbench.games.cards.card import CHANGES, COMPARISONS


def random_card(vocabulary, random, seats=2, squares=range(1, 16)):
    when = random.choice(list(vocabulary.moments))
    readable = vocabulary.readable(when, seats)

    def value():
        small, large = random.randint(0, 6), random.randint(-999, 999)
        return random.choice([small, small, small, random.randint(-12, 30), large, random.choice(readable)])

    def effect():
        if random.random() < 0.1:
            return "swap {} {}".format(*random.choices(vocabulary.swappable(when, seats), k=2))
        return f"{random.choice(vocabulary.changeable(when, seats))} {random.choice(CHANGES)} {value()}"

    effects = [effect() for _ in range(random.randint(1, 3))]
    if random.random() < 0.4:
        effects[random.randrange(len(effects))] = random.choice(vocabulary.actions_at(when, seats))
    return {
        "when": when,
        "squares": random.sample(squares, random.randint(0, 4)) if when == "land" else [],
        "if": [
            f"{random.choice(readable)} {random.choice(COMPARISONS)} {value()}"
            for _ in range(random.choice([0, 1, 1, 1, 2, 3]))
        ],
        "then": effects,
        "may": random.random() < 0.3,
        "uses": random.choice([0, 0, 0, 1, 2, 9]),
    }


def random_cards(vocabulary, random, **table):
    return [random_card(vocabulary, random, **table) for _ in range(random.choice([1, 1, 2, 2, 3, 5, 12]))]
