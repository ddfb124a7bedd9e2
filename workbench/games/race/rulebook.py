"""The rules of the track race in words."""

from workbench.games.cards.codes import MOST_LANDINGS
from workbench.games.cards.phrases import with_article
from workbench.games.cards.rulebook import with_cards
from workbench.games.race import route_words
from workbench.games.race.route_words import kind_of, shared_squares, spans, squares_named
from workbench.games.race.settings import JUMP, LADDER, SNAKE, USUAL_DICE, RaceSettings
from workbench.games.rulebook import Rulebook, sentences, steps
from workbench.words import counted, listed

_COIN = USUAL_DICE["coin"]
_ANY_ORDER = "Choose who goes first, then take turns."
_ROUTES = {
    route_words.OPPOSITE: "You race along the same track in opposite directions.",
    route_words.OWN_STARTS: "Everyone goes once round the same loop, each joining it at their own square.",
    route_words.MIRRORED: "The two routes mirror each other, and rivals can meet only on {}.",
    route_words.APART: "Each player has a lane of their own, so rival tokens never meet.",
    route_words.OWN: "Each player has their own route, and rivals can meet only on {}.",
}
_FINISHES = {
    "reach": "You do not need the exact number: a move that would go past the goal ends on it.",
    "exact": "You need the exact number to reach the goal. A token that would go past it cannot move.",
    "bounce": "You need the exact number to reach the goal. With too many, go up to the goal and "
    "count the rest backwards, but no further than the start.",
    "restart": "You need the exact number to reach the goal. With too many, go back to the start.",
}
_JUMPS = {
    LADDER: "Land at the foot of a ladder, and you climb to its top.",
    SNAKE: "Land on the head of a snake, and you slide down to its tail.",
    JUMP: "Land where a jump begins, and you go to its end, whether that helps you or not.",
}


def write_rules(settings: RaceSettings) -> Rulebook:
    jumps = _jumps_by_name(settings)
    texts = {
        "Draw the board": _board(settings),
        "Routes": _routes(settings) if settings.routes else "",
        "Mark the squares": _marks(settings),
        "Set up": _set_up(settings),
        "Roll": _roll(settings),
        "Move": _move(settings),
        listed(f"{name}s" for name in jumps).capitalize(): _jumping(settings) if jumps else "",
        "Capture": _capture(settings) if _can_capture(settings) else "",
        "Reach the goal": _goal(settings),
        "Win": _win(settings),
    }
    rulebook = Rulebook(counted(settings.players, "player"), _equipment(settings), steps(texts), "")
    return with_cards(rulebook, settings, "progress", _card_notes(settings))


def _can_meet(settings: RaceSettings) -> bool:
    return bool(shared_squares(settings.all_routes))


def _can_capture(settings: RaceSettings) -> bool:
    return settings.captures and _can_meet(settings)


def _equipment(settings: RaceSettings) -> tuple[str, ...]:
    tokens = counted(settings.tokens, "token")
    return (
        f"a board of {len(settings.squares)} squares, drawn on paper",
        tokens if settings.players == 1 else f"{tokens} for each player, in a colour of their own",
        _dice(settings),
    )


def _dice(settings: RaceSettings) -> str:
    faces, dice = tuple(sorted(settings.faces)), counted(settings.dice, "die", "dice")
    if faces == _COIN:
        return f"{counted(settings.dice, 'coin')} to throw"
    if faces in USUAL_DICE.values():
        return f"{dice} numbered 1 to {len(faces)}"
    return f"{dice} marked {listed(faces)} (or draw from slips of paper, and put each one back)"


def _board(settings: RaceSettings) -> str:
    squares = settings.squares
    if settings.routes:
        return (
            f"Draw {len(squares)} squares along the routes below, and number them {listed(spans(squares))}. "
            "The start is off the board, just before the first square of your route."
        )
    return (
        f"Draw a track of {len(squares)} squares, and number them from 1. "
        f"The start is off the board, just before square 1, and square {settings.length} is the goal."
    )


def _routes(settings: RaceSettings) -> str:
    def way(route: tuple[int, ...]) -> str:
        return f"along squares {', then '.join(spans(route[:-1]))}, to the goal on square {route[-1]}"

    if len({*settings.routes}) == 1:
        return f"Every token goes {way(settings.routes[0])}."
    shared = squares_named(shared_squares(settings.routes))
    return sentences(
        _ROUTES.get(kind_of(settings.routes), "").format(shared),
        *(
            f"{name}: go {way(route)}."
            for name, route in zip(settings.seat_names, settings.routes, strict=True)
        ),
    )


def _jumps_by_name(settings: RaceSettings) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {name: [] for name in _JUMPS}
    for start, end in sorted(settings.jumps):
        found[settings.jump_kind(start, end)].append(f"{start} to {end}")
    return {name: jumps for name, jumps in found.items() if jumps}


def _marks(settings: RaceSettings) -> str:
    return sentences(
        *(
            f"Draw {f'{name}s' if jumps[1:] else f'a {name}'} from {listed(jumps)}."
            for name, jumps in _jumps_by_name(settings).items()
        ),
        bool(settings.safe_squares and _can_capture(settings))
        and f"Draw a star on {squares_named(settings.safe_squares)}: a star marks a safe square.",
        *(
            f"Mark {squares_named(card.squares)} for card {number}."
            for number, card in enumerate(settings.cards, 1)
            if card.squares and not card.off
        ),
    )


def _set_up(settings: RaceSettings) -> str:
    own = "your token" if settings.tokens == 1 else f"your {settings.tokens} tokens"
    if any(map(any, settings.start_steps)):
        places = [
            f"{name}: put {own} {_starting_places(settings, seat)}."
            for seat, name in enumerate(settings.seat_names)
        ]
    else:
        places = [f"Put {own} at the start."]
    has_seats = any(map(any, settings.start_steps)) or len({*settings.routes}) > 1
    order = f"Take turns in this order: {', '.join(settings.seat_names)}." if has_seats else _ANY_ORDER
    return sentences(
        *places,
        _starts_on_a_mark(settings) and "Starting on a square does not count as landing on it.",
        settings.players > 1 and order,
    )


def _starts_on_a_mark(settings: RaceSettings) -> bool:
    marked = {*settings.jump_ends, *(square for card in settings.cards_in_play for square in card.squares)}
    return any(
        step and route[step - 1] in marked
        for seat, route in enumerate(settings.all_routes)
        for step in settings.starts(seat)
    )


def _starting_places(settings: RaceSettings, seat: int) -> str:
    squares = [settings.route(seat)[step - 1] for step in sorted(settings.starts(seat)) if step]
    if not squares:
        return "at the start"
    waiting = settings.tokens - len(squares)
    return f"on {squares_named(squares)}" + f", with {waiting} left at the start" * bool(waiting)


def _roll(settings: RaceSettings) -> str:
    is_one = settings.dice == 1
    if tuple(sorted(settings.faces)) != _COIN:
        how = "roll the die" if is_one else f"roll the {settings.dice} dice and add them up"
    else:
        how = "throw the coin: heads is 1 and tails is 0" if is_one else "throw the coins and count the heads"
    changes_moves = settings.cards_change("steps")
    return sentences(
        f"On your turn, {how}.",
        how != "roll the die" and "That is your roll.",
        0 in settings.faces and f"With a 0 you do not move{', unless a card says so' * changes_moves}.",
    )


def _obstacles(settings: RaceSettings) -> list[str]:
    captures, several = _can_capture(settings), settings.tokens > 1
    obstacles = {
        "on one of your own tokens": several and not settings.stacking,
        "on another player's token": settings.meeting == "block" and _can_meet(settings),
        "on a rival on a safe square": captures and settings.safe_squares,
        "on two or more rival tokens": captures and several and settings.stacking,
        "on a guarded rival": captures and several and settings.guards,
    }
    return [obstacle for obstacle, applies in obstacles.items() if applies]


def _move(settings: RaceSettings) -> str:
    several, obstacles = settings.tokens > 1, _obstacles(settings)
    entering = listed(map(with_article, settings.enter_on), "or")
    can_be_stuck = obstacles or settings.enter_on or settings.finish == "exact"
    return sentences(
        f"Move {'one of your tokens' if several else 'your token'} forward as many squares as you rolled.",
        bool(settings.enter_on) and f"A token can leave the start only when you roll {entering}.",
        (several or _can_meet(settings)) and "Pass over any tokens in the way, and count their squares too.",
        bool(obstacles) and f"You cannot land {listed(obstacles, 'or')}.",
        "on a guarded rival" in obstacles
        and "A token is guarded when another of its side is on the square just before or after it, "
        "not counting the start or the goal.",
        several and settings.stacking and "Your own tokens may share a square, but they move one at a time.",
        settings.meeting == "share" and _can_meet(settings) and "Rival tokens may share a square.",
        "You must move if you can. If you cannot, your turn ends." if can_be_stuck else "",
    )


def _jumping(settings: RaceSettings) -> str:
    starts, routes = {start for start, _ in settings.jumps}, settings.all_routes
    leaves_a_route = any(
        start in route and end not in route for start, end in settings.jumps for route in routes
    )
    return sentences(
        *(_JUMPS[name] for name in _jumps_by_name(settings)),
        any(end in starts for _, end in settings.jumps)
        and f"If another begins there, follow that too, up to {MOST_LANDINGS} in one move.",
        bool(_obstacles(settings)) and "If you cannot land at the far end, stay at the near one.",
        leaves_a_route and "Ignore one that leads off your route.",
        any(route[-1] in starts for route in routes) and "Ignore one that begins on the goal.",
    )


def _capture(settings: RaceSettings) -> str:
    if settings.meeting == "send-back":
        return "When your token comes to rest on a rival's, you capture it: send it back to the start."
    pushes = settings.cards_change("rival_step")
    problems = {
        "you came from the start": True,
        "that square is not empty": (settings.stacking and settings.tokens > 1) or pushes,
        "that square is not on its route": len({frozenset(route[:-1]) for route in settings.all_routes}) > 1,
    }
    return (
        "When your token comes to rest on a rival's, you capture it and swap places: put it on the square "
        f"where your move began. If {listed((text for text in problems if problems[text]), 'or')}, "
        "it goes back to the start instead."
    )


def _goal(settings: RaceSettings) -> str:
    return sentences(
        _FINISHES[settings.finish],
        settings.tokens > 1 and "The goal holds any number of tokens, and they never move again.",
    )


def _win(settings: RaceSettings) -> str:
    tokens = {1: "token", 2: "two tokens"}.get(settings.tokens, f"{settings.tokens} tokens")
    if settings.players == 1:
        win = f"You win when you get your {tokens} to the goal. Try to do it in as few turns as you can."
    elif settings.ending == "first":
        win = f"The first player to get their {tokens} to the goal wins."
    else:
        win = (
            f"The game ends as soon as a player gets their {tokens} to the goal. Then whoever has the most "
            "coins wins, wherever they are. If two or more tie for the most, it is a draw."
        )
    return sentences(
        win,
        settings.upshot,
        "hold" in settings.card_actions()
        and "If every token still in the race is waiting to be freed, the game is a draw.",
    )


def _card_notes(settings: RaceSettings) -> list[str]:
    cards, named, actions = settings.cards_in_play, settings.card_numbers(), settings.card_actions()
    moments, changed = {card.when for card in cards}, {name for card in cards for name in card.changed}
    swaps, pushes = "swap-places" in actions, "rival_step" in changed
    picks_rival = settings.players > 2 and any(map(settings.vocabulary.about_rivals, cards))
    reads_the_move = any("steps" in card.named for card in cards if card.when != "roll")
    takers = "any token" if settings.meeting != "share" else "a token of the same side"
    can_be_taken = settings.meeting != "share" or (settings.tokens > 1 and not settings.stacking)
    notes = {
        "A card for a roll comes before you move.": "roll" in moments,
        "If you follow a ladder, snake or jump, only the square at its far end counts for cards.": (
            "land" in moments and settings.jumps
        ),
        "Reaching the start or the goal does not count as landing on a square.": any(
            card.when == "land" and (not card.squares or {*card.squares} & settings.goals) for card in cards
        ),
        "A card for landing comes before any capture.": "land" in moments and _can_capture(settings),
        "A card for a capture comes after the captured token has moved.": "capture" in moments,
        "A card for reaching the goal comes before the game ends.": "finish" in moments,
        "The rule for reaching the goal holds for a card's move too, and nothing goes back past the start.": (
            changed & {"step", "square"}
        ),
        "A card does not move your token to a square that is not on its route.": "square" in changed,
        "Once you have bounced off the goal, your move counts as backwards, below 0, so the same distance "
        "again takes you further back.": settings.finish == "bounce" and reads_the_move,
        "A waiting token is also freed when someone else moves it.": "hold" in actions and (swaps or pushes),
        "While one of your tokens waits, the others can still move.": "hold" in actions
        and settings.tokens > 1,
        "Your rival's front token is their furthest one that is not at the goal.": (
            (swaps or "rival_step" in named) and settings.tokens > 1
        ),
        "A card moves a rival's token no further than the start or the square before the goal.": pushes,
        "To swap places, each token goes as far along its own route as the other had come.": (
            swaps and len({*settings.routes}) > 1
        ),
        f"A card does not push or swap a token onto a square where {takers} is in the way.": (
            (swaps or pushes) and can_be_taken
        ),
        "A token that is pushed or swapped sets off nothing on its new square.": swaps or pushes,
        "Your progress is the total of the squares that your tokens have come from the start.": (
            "lead" in named or picks_rival
        ),
    }
    return [note for note, applies in notes.items() if applies]
