"""A lesson: a design to start from, the settings that are open, a goal, and steps."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from workbench.design import Design
from workbench.games.cards.codes import MOST_CARDS
from workbench.games.settings import Settings
from workbench.lessons.aim import Aim


class LessonStep(NamedTuple):
    title: str
    text: str  # For the student.
    minutes: int = 0
    teacher: str = ""  # What the teacher does meanwhile.
    questions: tuple[str, ...] = ()  # Each student answers them in writing.
    leads_to: str = ""  # One of DESTINATIONS, for the main button. Without one, pages keep their own.


@dataclass(frozen=True)
class Lesson:
    title: str
    design: Design  # It always has a game.
    open: tuple[str, ...]  # The settings that students may change.
    goal: Aim
    steps: tuple[LessonStep, ...]
    predict: bool = False
    ages: str = ""
    summary: str = ""
    answers: tuple[str, ...] = ()
    misconceptions: tuple[str, ...] = ()
    extra_cards: int = MOST_CARDS  # How many students may have beyond the number in the design.
    held: bool = False  # Students go no further than the step that the teacher has opened.
    off: tuple[str, ...] = ()  # The AIDS that students do without.

    @property
    def start(self) -> Settings:
        assert self.design.settings
        return self.design.settings

    @property
    def closed(self) -> frozenset[str]:
        return frozenset(self.start.fields()).difference(self.open)

    @property
    def file_format(self) -> int:
        """The oldest format that can hold it. `extra_cards` needs open cards, so `open` covers it."""
        guides = any(step.questions or step.leads_to for step in self.steps)
        if guides or self.held or self.off or self.goal.judged:
            return 2
        return max(self.design.file_format, *(self.start.fields()[name].since_format for name in self.open))

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.steps)

    def without_notes(self) -> Self:
        """What a student may read."""
        steps = tuple(step._replace(teacher="") for step in self.steps)
        return replace(self, steps=steps, answers=(), misconceptions=())
