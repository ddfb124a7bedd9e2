"""What a board is asked to draw, and what it hands back."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

from workbench.games.cards.beats import Beat
from workbench.ui.boards.markup import tag, when

if TYPE_CHECKING:
    from workbench.games.compiled import Records


class Position(NamedTuple):
    """One moment of a game."""

    states: "Records"  # From the opening state to this one.
    names: Sequence[str]  # By seat.
    playing: bool  # False once the game has ended, also by giving up.
    can_act: bool  # Whether the person at this screen acts now.
    beats: Sequence[Beat] = ()  # Of the last action.

    @property
    def state(self) -> Any:
        return self.states[-1]

    @property
    def before(self) -> Any:
        """The state before the last action. At the opening it is the opening state."""
        return self.states[-2:][0]

    @property
    def moment(self) -> int:
        """As `data-fresh`, this makes an element's animation play."""
        return len(self.states) - 1


class Scene(NamedTuple):
    felt: Markup  # Everything but the words and buttons at the bottom.
    prompt: str  # What the seat to act is asked, in lower case: 'roll the dice.'
    buttons: Sequence[Markup]
    pause: int  # Milliseconds that people need to take in the last action.


def button(
    label: str, action: int | str, *, main: bool = False, enabled: bool = True, **attributes: object
) -> Markup:
    """A button that sends an action. It can keep the keyboard's focus while it is not enabled."""
    return tag(
        f"button.button{when(main, 'main')}",
        label,
        data_action=action if enabled else None,
        aria_disabled=None if enabled else "true",
        **attributes,
    )
