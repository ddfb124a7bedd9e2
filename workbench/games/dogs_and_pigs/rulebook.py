"""The rules of Dogs & Pigs in words."""

from workbench.games.cards.rulebook import with_cards
from workbench.games.dogs_and_pigs.codes import ROWS, SLOTS
from workbench.games.dogs_and_pigs.settings import SIDES, DogsAndPigsSettings
from workbench.games.rulebook import Rulebook, sentences, steps
from workbench.words import counted, listed

CREDIT = "Dogs & Pigs is by Bombard Games. The board is our reconstruction, and the wording is ours."


def write_rules(settings: DogsAndPigsSettings) -> Rulebook:
    texts = {
        "Draw the board": _board(settings),
        "Mark the squares": _marks(settings),
        "Place the boulders": _random_boulders(settings) if settings.random_boulders else "",
        "Set up": _set_up(settings),
        "Roll": _roll(settings),
        "Move": _move(settings),
        "Capture": _CAPTURE,
        "Collect stones": _stones(settings) if _has_stones(settings) else "",
        "The bowl": _bowl(settings) if settings.stakes else "",
        "Double": _DOUBLE if settings.stakes and settings.doubling_cube else "",
        "Win": _win(settings),
    }
    rulebook = Rulebook("2 players", _equipment(settings), steps(texts), CREDIT)
    return with_cards(rulebook, settings, "progress", _card_notes(settings))


def _card_notes(settings: DogsAndPigsSettings) -> list[str]:
    moments, named = {card.when for card in settings.cards_in_play}, settings.card_numbers()
    notes = {
        "Each roll is a turn of its own, an extra roll too.": moments & {"turn"}
        or named & {"misses", "rival_misses"}
        or "again" in settings.card_actions(),
        "A card for a roll comes before anything else that the roll does.": "roll" in moments,
        "A card for landing comes first: a token captures only where it finally stops.": "land" in moments,
        "A card for a capture comes after you take its stones, and before the token goes back.": "capture"
        in moments,
        f"On a card, each white stone counts as {counted(settings.grey_per_white, 'grey stone')}.": named
        & {"stones", "rival_stones"},
        "Your progress is the total of how far along their path your tokens are, counting from 1.": "lead"
        in named,
    }
    return [note for note, applies in notes.items() if applies]


def _has_stones(settings: DogsAndPigsSettings) -> bool:
    return "stones" in settings.ways_to_win


def _equipment(settings: DogsAndPigsSettings) -> tuple[str, ...]:
    dice = max(settings.dice, SLOTS) if settings.random_boulders else settings.dice
    things = {
        f"a board of {ROWS} rows of {settings.columns} squares, drawn on paper": True,
        f"{counted(settings.tokens, 'pig token')} and {counted(settings.tokens, 'dog token')}": True,
        f"{counted(dice, 'pyramid die', 'pyramid dice')} with dots on two of the four tips "
        f"(or {counted(dice, 'coin')}: heads is a dot)": True,
        "grey and white stones, or a tally on paper": _has_stones(settings),
        "a bowl, and plenty of counters in two colours": settings.stakes,
        "a doubling cube showing 1, 2, 4, 8, 16 and 32": settings.stakes and settings.doubling_cube,
    }
    return tuple(thing for thing, needed in things.items() if needed)


def _span(squares: range) -> str:
    return f"square {squares[0]}" if len(squares) == 1 else f"squares {min(squares)} to {max(squares)}"


def _squares(squares: tuple[int, ...]) -> str:
    return f"{'square' if len(squares) == 1 else 'squares'} {listed(squares)}"


def _board(settings: DogsAndPigsSettings) -> str:
    width = settings.columns
    return (
        f"Number the squares like a snake: 1 to {width} from left to right along the top row, "
        f"{width + 1} to {2 * width} back along the middle row, and {2 * width + 1} to {settings.squares} "
        "from left to right along the bottom row. The top row is the pigs' home row, "
        "and the bottom row is the dogs' home row."
    )


def _marks(settings: DogsAndPigsSettings) -> str:
    boulders, safe = settings.boulders, settings.safe_squares
    if settings.random_boulders:
        boulders = tuple(square for square in boulders if settings.columns < square <= 2 * settings.columns)
    return sentences(
        bool(boulders) and f"Draw a boulder on {_squares(boulders)}.",
        not boulders and not settings.random_boulders and "This board has no boulders.",
        f"Draw a star on {_squares(safe)}: a star marks a safe square." if safe else "No square is safe.",
        *(
            f"Mark {_squares(card.squares)} for card {number}."
            for number, card in enumerate(settings.cards, 1)
            if card.squares and not card.off
        ),
    )


def _random_boulders(settings: DogsAndPigsSettings) -> str:
    slots = zip(*map(settings.slots, SIDES), strict=True)
    places = "; ".join(f"{counted(dots, 'dot')}, {_squares(pair)}" for dots, pair in enumerate(slots, 1))
    return (
        f"Before each game roll {SLOTS} dice, and again if they show no dots. "
        f"The dots say where two boulders go: {places}."
    )


def _set_up(settings: DogsAndPigsSettings) -> str:
    return (
        f"The pigs start at home on {_span(settings.homes('pigs'))} and walk up the numbers. "
        f"The dogs start at home on {_span(settings.homes('dogs'))} and walk down the numbers. "
        f"Your goal is the other side's home. The {settings.first_side} go first, then you take turns."
    )


def _roll(settings: DogsAndPigsSettings) -> str:
    moves = "; ".join(
        f"{counted(dots, 'dot')}, {counted(move, 'square') if move else 'no move'}"
        for dots, move in enumerate(settings.moves)
    )
    return sentences(
        f"Roll {counted(settings.dice, 'die', 'dice')} and count the dots on top.",
        f"They give your move: {moves}.",
        settings.extra_roll and "A dot on every die also gives you another roll, even if you could not move.",
    )


def _move(settings: DogsAndPigsSettings) -> str:
    blocks = {
        "past the end of the board": True,
        "on a boulder": settings.boulders or settings.random_boulders,
        "on your own token": settings.tokens > 1,
        "on an opponent on a safe square": settings.safe_squares,
        "on an opponent standing anywhere in your home row": True,
    }
    return (
        "Move one of your tokens forward by the whole move. Jump over anything in the way, and count those "
        f"squares too. You cannot land {listed((block for block in blocks if blocks[block]), 'or')}. "
        "If any token can move, even one that has reached the goal, you must move. "
        "If none can, the roll is lost."
    )


_CAPTURE = (
    "Land on any other opponent to capture it. Its owner puts it back on a free square of their home, "
    "and chooses which. If none is free, it goes on the first free square along its path "
    "that has no boulder."
)


def _stones(settings: DogsAndPigsSettings) -> str:
    return (
        f"Each capture earns you {counted(settings.capture_value, 'grey stone')}. "
        f"Swap {counted(settings.grey_per_white, 'grey stone')} for 1 white stone."
    )


def _bowl(settings: DogsAndPigsSettings) -> str:
    return sentences(
        f"Each side starts with {counted(settings.stake, 'counter')} of its own colour in the bowl.",
        "Add one of yours when you roll no dots, and when your token is captured.",
        settings.skip_costs and "Add one too when you roll at least one dot and cannot move.",
        "Take one of yours back, if any is there, when you roll a dot on every die, and when you capture.",
    )


_DOUBLE = (
    "The cube starts at 1. After your move captures, or brings a token into the goal from outside it, "
    "you may offer to double. A captured token goes back first. If your opponent accepts, double the number "
    "on the cube. If they refuse, they lose at once and the cube stays as it was. Nobody can double past 32."
)


def _win(settings: DogsAndPigsSettings) -> str:
    tokens = "your token" if settings.tokens == 1 else f"all {settings.tokens} of your tokens"
    captures = settings.captures_to_win
    by_cards = settings.cards_change("stones", "rival_stones")
    takes = f", which takes {counted(captures, 'capture')}" if captures and not by_cards else ""
    can_be_blocked = not any(card.when in ("turn", "roll") for card in settings.cards_in_play)
    cube = ", times the number on the cube" if settings.doubling_cube else ""
    return sentences(
        f"You win as soon as you have {tokens} in the other side's home.",
        f"You also win by collecting {counted(settings.stones_needed, 'white stone')}{takes}."
        if _has_stones(settings)
        else "Captures earn no stones, so only the race counts.",
        can_be_blocked and "If neither side could move on any roll, the game is a draw.",
        settings.stakes
        and f"The loser gives the winner as many counters as the loser has in the bowl{cube}. "
        "In a draw nobody gives any.",
    )
