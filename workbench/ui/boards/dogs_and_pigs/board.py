"""Plugs the drawing of Dogs & Pigs into the pages."""

from collections.abc import Collection, Mapping, Sequence

from markupsafe import Markup

from workbench.games.cards.card import Card
from workbench.games.dogs_and_pigs.narration import narrate
from workbench.games.dogs_and_pigs.rules import DogsAndPigsState
from workbench.games.dogs_and_pigs.settings import DogsAndPigsSettings
from workbench.games.dogs_and_pigs.starters import free_squares
from workbench.ui.boards.board import Board, OnChange
from workbench.ui.boards.cover import cover
from workbench.ui.boards.dogs_and_pigs import editor, ground, paper, pictures, scene
from workbench.ui.boards.dogs_and_pigs.art import COLOUR, PRINT, dressed
from workbench.ui.boards.heat import Label
from workbench.ui.boards.scene import Position, Scene


class DogsAndPigsBoard(Board[DogsAndPigsSettings, DogsAndPigsState]):
    styles = ("boards/dogs_and_pigs/field.css", "boards/dogs_and_pigs/scene.css")
    layout_settings = tuple(editor.THINGS)
    is_played_on = True
    how_won = staticmethod(scene.how_won)
    cost_of_losing = staticmethod(scene.cost_of_losing)
    narrate = staticmethod(narrate)
    score_sheet = staticmethod(paper.score_sheet)
    free_squares = staticmethod(free_squares)
    stand_ins = staticmethod(paper.stand_ins)

    def picture(self, settings: DogsAndPigsSettings, *, for_print: bool = False) -> str:
        return pictures.starting_layout(settings, self.look, PRINT if for_print else COLOUR)

    def cover(self, settings: DogsAndPigsSettings) -> str:
        return cover(settings, self.look, pictures.sketch(settings, self.look))

    def heat_map(self, settings: DogsAndPigsSettings, counts: Mapping[int, float], label: Label) -> str:
        return pictures.heat_map(settings, self.look, counts, label)

    def edit_layout(
        self,
        settings: DogsAndPigsSettings,
        on_change: OnChange,
        locked: Collection[str] = (),
        key: str = "layout",
        starters: Sequence[Card] = (),
    ) -> None:
        editor.edit_layout(settings, self.look, on_change, locked, key, starters)

    def seat_colours(self, settings: DogsAndPigsSettings) -> Sequence[str]:
        coats = dressed(COLOUR, settings, self.look).coats
        return [coats[side].main for side in settings.sides]

    def artwork(self, settings: DogsAndPigsSettings) -> Markup:
        return ground.artwork(settings, self.look)

    def scene(self, settings: DogsAndPigsSettings, position: Position) -> Scene:
        return scene.scene(settings, position, self.seat_colours(settings))
