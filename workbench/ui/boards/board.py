"""What pages know about a game's board."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, Generic

from markupsafe import Markup

from workbench.games.settings import GameSettings
from workbench.ui.boards.scene import Position, Scene
from workbench.ui.kit.theme import SEAT_COLOURS

SHARED_FILES = ("boards/dom.js", "boards/base.css")  # Every table and editor starts with these.
OnChange = Callable[[dict[str, Any]], object]


class Board(ABC, Generic[GameSettings]):
    styles: ClassVar[tuple[str, ...]]  # The CSS files of its table.
    layout_settings: ClassVar[tuple[str, ...]] = ()  # What `edit_layout` edits.
    is_played_on: ClassVar[bool] = False  # Whether pieces move on its picture, which then prints large.

    @abstractmethod
    def picture(self, settings: GameSettings, *, for_print: bool = False) -> str:
        """An SVG of the game before it starts; for print, in black and white."""

    def heat_map(
        self, settings: GameSettings, counts: Mapping[int, float], label: Callable[[float], str] | None = None
    ) -> str | None:
        """An SVG of the board shaded by a count for each square, or None if the game has no squares."""
        return None

    def edit_layout(
        self, settings: GameSettings, on_change: OnChange, locked: Collection[str] = (), key: str = "layout"
    ) -> None:
        """Shows an editor for `layout_settings`. `on_change` runs as a callback, with valid changes only."""
        return

    def seat_colours(self, settings: GameSettings) -> Sequence[str]:
        return SEAT_COLOURS[: settings.seats]

    # What the printed rules ask for. Their styles are in paper/paper.css.

    @abstractmethod
    def score_sheet(self, settings: GameSettings) -> Markup: ...

    @abstractmethod
    def stand_ins(self, settings: GameSettings) -> Markup:
        """How to play with what a classroom has, if the game needs anything unusual."""

    # What the table asks for.

    def artwork(self, settings: GameSettings) -> Markup:
        """SVG definitions that the scenes use by id."""
        return Markup()

    @abstractmethod
    def scene(self, settings: GameSettings, position: Position) -> Scene: ...

    @abstractmethod
    def narrate(self, settings: GameSettings, before: Any, after: Any, names: Sequence[str]) -> str:
        """One action in words, or nothing if it is not worth a line."""

    @abstractmethod
    def how_won(self, settings: GameSettings, state: Any) -> str:
        """A sentence on why the rules ended this game as they did."""

    def cost_of_losing(self, settings: GameSettings, state: Any, loser: int) -> str:
        """A sentence on what this seat owes if it loses here, by the rules or by giving up."""
        return ""
