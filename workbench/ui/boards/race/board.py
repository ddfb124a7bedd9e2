"""Plugs the drawing of the track race into the pages."""

from collections.abc import Collection, Mapping, Sequence

from markupsafe import Markup

from workbench.games.cards.card import Card
from workbench.games.race import narration
from workbench.games.race.settings import RaceSettings
from workbench.games.race.starters import free_squares
from workbench.games.race.track import RaceState
from workbench.ui.boards.board import Board, OnChange
from workbench.ui.boards.cover import cover
from workbench.ui.boards.heat import Label
from workbench.ui.boards.race import art, editor, paper, pictures, scene
from workbench.ui.boards.scene import Position, Scene


class RaceBoard(Board[RaceSettings, RaceState]):
    styles = ("boards/race/scene.css",)
    layout_settings = editor.LAYOUT_SETTINGS
    is_played_on = True
    free_squares = staticmethod(free_squares)
    how_won = staticmethod(narration.how_won)
    narrate = staticmethod(narration.narrate)
    stand_ins = staticmethod(paper.stand_ins)

    def picture(self, settings: RaceSettings, *, for_print: bool = False) -> str:
        return pictures.starting_layout(settings, self.look, art.PRINT if for_print else art.COLOUR)

    def cover(self, settings: RaceSettings) -> str:
        return cover(settings, self.look, pictures.sketch(settings, self.look))

    def heat_map(self, settings: RaceSettings, counts: Mapping[int, float], label: Label) -> str:
        return pictures.heat_map(settings, self.look, counts, label)

    def edit_layout(
        self,
        settings: RaceSettings,
        on_change: OnChange,
        locked: Collection[str] = (),
        key: str = "layout",
        starters: Sequence[Card] = (),
    ) -> None:
        editor.edit_layout(settings, self.look, on_change, locked, key, starters)

    def score_sheet(self, settings: RaceSettings) -> Markup:
        return paper.score_sheet(settings, self.look)

    def artwork(self, settings: RaceSettings) -> Markup:
        return scene.artwork(settings, self.look)

    def scene(self, settings: RaceSettings, position: Position) -> Scene:
        return scene.scene(settings, self.look, position)
