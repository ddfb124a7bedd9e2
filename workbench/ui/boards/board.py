"""What pages know about a game's board. A new one must give its `picture`, `scene` and `narrate`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import ClassVar, Generic

from markupsafe import Markup

from workbench.games.cards.card import Card
from workbench.games.family import FamilyState
from workbench.games.look import PLAIN, Look
from workbench.games.settings import GameSettings
from workbench.ui.boards.heat import Label
from workbench.ui.boards.scene import Position, Scene
from workbench.ui.kit.text import table
from workbench.ui.kit.theme import SEAT_COLOURS

SHARED_FILES = ("boards/dom.js", "boards/base.css")  # Every table and editor starts with these.
_GAMES_ON_A_SHEET = 10
LOOK = "look"  # Among the changes to settings, the key of a new Look that comes with them.
OnChange = Callable[[Mapping[str, object]], object]


class Board(ABC, Generic[GameSettings, FamilyState]):
    styles: ClassVar[tuple[str, ...]] = ()  # The CSS files of its table.
    layout_settings: ClassVar[tuple[str, ...]] = ()  # What `edit_layout` edits.
    is_played_on: ClassVar[bool] = False  # Whether pieces move on its picture, which then prints large.

    def __init__(self, look: Look = PLAIN) -> None:
        self.look = look

    @abstractmethod
    def picture(self, settings: GameSettings, *, for_print: bool = False) -> str:
        """An SVG of the game before it starts; for print, in black and white."""

    def cover(self, settings: GameSettings) -> str:
        """A small SVG for a design's card. Usually its picture."""
        return self.picture(settings)

    def heat_map(self, settings: GameSettings, counts: Mapping[int, float], label: Label) -> str | None:
        """An SVG of the board shaded by a count for each square, or None if the game has no squares."""
        return None

    def edit_layout(
        self,
        settings: GameSettings,
        on_change: OnChange,
        locked: Collection[str] = (),
        key: str = "layout",
        starters: Sequence[Card] = (),
    ) -> None:
        """Shows an editor for `layout_settings`. `on_change` runs as a callback, with valid changes only,
        and LOOK may be among them. If it refuses them, the session has its reason under `key`.

        Landing cards are its brushes, and so are the first few among `starters`.
        """
        return

    def free_squares(self, settings: GameSettings) -> Sequence[int]:
        """The squares where a token can land, beginning with the best for a new landing card."""
        return ()

    def seat_colours(self, settings: GameSettings) -> Sequence[str]:
        return [self.look.colour(seat) or SEAT_COLOURS[seat] for seat in range(settings.seats)]

    # What the printed rules ask for. Their styles are in paper/paper.css.

    def score_sheet(self, settings: GameSettings) -> Markup:
        """Usually, who won each of a few games."""
        rows = [[number, *[""] * settings.seats] for number in range(1, _GAMES_ON_A_SHEET + 1)]
        return table(["Game", *settings.seat_names], rows, "Scores")

    def stand_ins(self, settings: GameSettings) -> Markup:
        """How to play with what a classroom has, if the game needs anything unusual."""
        return Markup()

    # What the table asks for.

    def artwork(self, settings: GameSettings) -> Markup:
        """SVG definitions that the scenes use by id."""
        return Markup()

    @abstractmethod
    def scene(self, settings: GameSettings, position: Position) -> Scene: ...

    @abstractmethod
    def narrate(
        self, settings: GameSettings, before: FamilyState, after: FamilyState, names: Sequence[str]
    ) -> str:
        """One action in words, or nothing if it is not worth a line."""

    def how_won(self, settings: GameSettings, state: FamilyState) -> str:
        """A sentence on why the rules ended this game as they did."""
        return ""

    def cost_of_losing(self, settings: GameSettings, state: FamilyState, loser: int) -> str:
        """A sentence on what this seat owes if it loses here, by the rules or by giving up."""
        return ""
