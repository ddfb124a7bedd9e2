"""What differs between two designs, in words."""

from collections.abc import Iterator, Mapping, Sequence

from workbench.design.model import Design
from workbench.design.vocabulary import block_name, feeling_name, group_of
from workbench.games.look import Look
from workbench.words import listed, quoted


def differences(original: Design, current: Design) -> list[str]:
    """One line of plain text for each difference: settings first, then look, text, blocks, feelings."""
    found = [*_settings(original, current), *_look(original.look, current.look)]
    if current.title != original.title:
        found.append(f"Title: {quoted(current.title)} instead of {quoted(original.title)}")
    found += _texts(_named_texts(original), _named_texts(current))
    for group in {**original.mechanics, **current.mechanics}:
        before, after = (
            [block_name(group, id) for id in design.blocks(group)] for design in (original, current)
        )
        found += _choices(group_of(group).name, before, after)
    before, after = ([*map(feeling_name, design.feelings)] for design in (original, current))
    return [*found, *_choices("Feelings", before, after)]


def _settings(original: Design, current: Design) -> Iterator[str]:
    before, after = original.game, current.game
    if after and after is not before:
        yield f"Game: {after.name} instead of {before.name}" if before else f"Now played as {after.name}"
    elif before and not after:
        yield f"No longer played as {before.name}"
    if current.settings is not None:
        same_game = original.settings if original.game is current.game else None
        yield from map(str, current.settings.changes_from(same_game or current.settings.parse({})))


def _look(before: Look, after: Look) -> Iterator[str]:
    """It quotes none of the names that the designer typed, so anyone may read the line."""
    sides = [(before.side(seat), after.side(seat)) for seat in range(len(before.sides + after.sides))]
    parts = {
        "names": (before.coins, before.coin) != (after.coins, after.coin)
        or any(old.name != new.name for old, new in sides),
        "tokens": any(old.token != new.token for old, new in sides),
        "colours": any(old.colour != new.colour for old, new in sides),
        "the shape of the track": (before.shape, before.cells) != (after.shape, after.cells),
    }
    if changed := [part for part, differs in parts.items() if differs]:
        yield f"A new look: {listed(changed)}"


def _named_texts(design: Design) -> dict[str, str]:
    own = {"Credits": design.credits, "Introduction": design.introduction, "House rules": design.house_rules}
    kept = {
        quoted(name.removesuffix(" (original)")): text
        for name, text in {**design.facts, **design.sections}.items()
    }
    return own | kept


def _texts(before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[str]:
    for name in {**before, **after}:
        old, new = before.get(name, ""), after.get(name, "")
        if old != new:
            yield f"{name}: {'edited' if old and new else 'added' if new else 'removed'}"


def _choices(name: str, before: Sequence[str], after: Sequence[str]) -> Iterator[str]:
    added, removed = sorted(set(after) - set(before)), sorted(set(before) - set(after))
    if added and removed:
        yield f"{name}: {listed(added)} instead of {listed(removed)}"
    elif added or removed:
        yield f"{name}: {'added' if added else 'removed'} {listed(added or removed)}"
