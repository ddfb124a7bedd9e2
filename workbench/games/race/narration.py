"""What happened in a race, and why a token cannot move, in plain sentences."""

from collections.abc import Iterator, Sequence

from workbench.games.cards.codes import MOST_LANDINGS
from workbench.games.codes import DRAWN
from workbench.games.race import track
from workbench.games.race.journeys import (
    BY_JUMP,
    BY_ROLL,
    Leg,
    held_steps,
    is_ladder,
    legs_between,
    square_at,
    steps_of,
)
from workbench.games.race.rules import (
    CAPTURED,
    MOVED,
    NO_MOVE,
    RACE,
    ROLLED,
    faces_shown,
    may_leave,
    rules_of,
)
from workbench.games.race.settings import USUAL_DICE, RaceSettings
from workbench.games.race.track import RaceState
from workbench.words import counted, listed

_OBSTACLES = {
    track.OWN_TOKEN: "a token of the same side is on {}",
    track.RIVAL_BLOCKS: "a rival blocks {}",
    track.SEVERAL_RIVALS: "there are several rivals on {}",
    track.RIVAL_IS_SAFE: "the rival on {} is on a safe square",
    track.RIVAL_IS_GUARDED: "the rival on {} is guarded by the token next to it",
}


def narrate(settings: RaceSettings, before: RaceState, after: RaceState, names: Sequence[str]) -> str:
    """One beat: a roll, a choice, or what followed the cards of a moment."""
    seat, legs = int(before.seat), legs_between(settings, before, after)
    has_rolled = not (before.moment or before.option_count)
    deeds = [_roll(settings, after)] * has_rolled
    deeds += filter(None, (_leg(settings, seat, leg) for leg in legs))
    if after.event == NO_MOVE:
        deeds.append(f"could not move{_why_not(settings, before, after)}")
    elif after.event == ROLLED and not (has_rolled or legs):
        deeds.append(f"got a move of {after.steps}")
    sentences = [f"{names[seat]} {listed(deeds)}."] if deeds else []
    if after.event in (MOVED, CAPTURED):
        sentences += _coming_to_rest(settings, before, after, names)
    return " ".join(sentences)


def how_won(settings: RaceSettings, state: RaceState) -> str:
    has_finished = steps_of(settings, state, state.seat)[settings.length] == settings.tokens
    if not has_finished:
        return "Every token that is still in the race is held, so nobody can move."
    if state.ending != RACE:
        most = f"the most coins: {max(state.coins[: settings.players])}"
        return (
            f"The race is over, and {'several share' if state.ending == DRAWN else 'the winner has'} {most}."
        )
    if settings.players == 1:
        return f"It took {counted(int(state.turns), 'turn')} to finish."
    return "First to the goal." if settings.tokens == 1 else "First with every token at the goal."


def place_name(settings: RaceSettings, seat: int, step: int) -> str:
    """'the start', '12' or 'the goal'."""
    return {0: "the start", settings.length: "the goal"}.get(step) or str(square_at(settings, seat, step))


def throws_coins(settings: RaceSettings) -> bool:
    return tuple(sorted(settings.faces)) == USUAL_DICE["coin"]


def landing(settings: RaceSettings, state: RaceState, step: int) -> int:
    """The step on which the roll would put the token that is on this one, before any jump or card."""
    return int(track.end_of_move(rules_of(settings), step + int(state.steps)))


def blocked_moves(settings: RaceSettings, state: RaceState) -> dict[int, str]:
    """The step of each token that cannot use the roll → why: 'a rival blocks 12'. None is at the goal."""
    rules, seat, blocked = rules_of(settings), int(state.seat), {}
    # Of a held and a free token on one step, the free one is last.
    for step, is_held in dict(track.tokens_of(rules, state, seat)).items():
        end = landing(settings, state, step)
        if step == settings.length:
            continue
        if is_held:
            blocked[step] = (
                f"the token on {place_name(settings, seat, step)} is held until another lands there"
            )
        elif not may_leave(rules, state, 2 * step + track.FREE):
            blocked[step] = f"it takes a roll of {listed(settings.enter_on, 'or')} to leave the start"
        elif (obstacle := track.obstacle(rules, state, step, end)) == track.PAST_THE_GOAL:
            here = place_name(settings, seat, step)
            blocked[step] = f"it takes exactly {settings.length - step} to reach the goal from {here}"
        elif obstacle != track.CAN_LAND:
            blocked[step] = _OBSTACLES[obstacle].format(place_name(settings, seat, end))
    return blocked


def _roll(settings: RaceSettings, after: RaceState) -> str:
    faces = faces_shown(settings, int(after.last_roll))
    if throws_coins(settings):
        return f"threw {counted(sum(faces), 'head') if any(faces) else 'no heads'}"
    return f"rolled {sum(faces)}" + f" ({' + '.join(map(str, faces))})" * (len(faces) > 1)


def _why_not(settings: RaceSettings, before: RaceState, after: RaceState) -> str:
    if after.steps <= 0:
        return ""
    rolled = before.copy()  # type: ignore[attr-defined]
    rolled.steps, rolled.last_roll = after.steps, after.last_roll
    return f": {'; '.join(blocked_moves(settings, rolled).values())}"


def _leg(settings: RaceSettings, seat: int, leg: Leg) -> str:
    """A card tells its own leg."""
    start, end = place_name(settings, seat, leg.start), place_name(settings, seat, leg.end)
    if leg.by == BY_JUMP:
        climbs = is_ladder(settings, square_at(settings, seat, leg.start), square_at(settings, seat, leg.end))
        return f"{'climbed the ladder' if climbs else 'slid down the snake'} to {end}"
    if leg.overshoots:
        return f"ran past the goal from {start}, back to {end}"
    return f"moved from {start} to {end}" if leg.by == BY_ROLL else ""


def _coming_to_rest(
    settings: RaceSettings, before: RaceState, after: RaceState, names: Sequence[str]
) -> Iterator[str]:
    seat, step = int(before.seat), int(after.moving)
    square = square_at(settings, seat, step)
    if 0 < step < settings.length:
        if after.landings >= MOST_LANDINGS:
            yield f"After {MOST_LANDINGS} landings in one move, the token rests on {square}."
        elif (end := int(rules_of(settings).jump_to[square])) in settings.route(seat):
            yield f"The token could not go on to {end}, and rests on {square}."
    if after.event == CAPTURED:
        goes_to = place_name(settings, int(after.victim), int(after.victim_to))
        yield f"{_whose(names[after.victim])} token was captured, and went to {goes_to}."
        return
    for other, name in enumerate(names):
        freed = held_steps(settings, before, other) - held_steps(settings, after, other)
        if any(square_at(settings, other, held) == square for held in freed):
            yield f"{_whose(name)} token is free again."


def _whose(name: str) -> str:
    return "Your" if name == "You" else f"{name}’s"
