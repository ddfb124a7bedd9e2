"""An unfinished draft as a lesson, for the preview only. What is missing is shown as a gap to fill."""

from workbench.classroom.restrictions import CARDS
from workbench.games.cards.codes import MOST_CARDS
from workbench.lessons import MOST_QUESTIONS, Draft, Lesson, LessonStep
from workbench.lessons.aim import Aim

_NO_TITLE, _NO_TEXT = "(No title yet)", "(Nothing written yet)"


def sketch(draft: Draft) -> Lesson:
    steps = tuple(_step(draft, step_id) for step_id in draft.step_ids)
    return Lesson(
        title=draft.title,
        design=draft.design,
        open=tuple(draft.open),
        goal=Aim(
            text=draft.typed(("goal", "text")).strip() or _NO_TEXT,
            judged=draft.get(("goal", "judged"), False),
        ),
        steps=steps or (LessonStep(_NO_TITLE, _NO_TEXT),),
        predict=draft.get(("predict",), False),
        extra_cards=draft.get(("extra_cards",), MOST_CARDS) if CARDS in draft.open else MOST_CARDS,
        held=draft.get(("held",), False),
        off=tuple(draft.get(("off",), [])),
    )


def _step(draft: Draft, step_id: str) -> LessonStep:
    def typed(key: str) -> str:
        return draft.typed(("steps", step_id, key)).strip()

    questions = [line for line in typed("questions").splitlines() if line.strip()]
    return LessonStep(
        typed("title") or _NO_TITLE,
        typed("text") or _NO_TEXT,
        questions=tuple(questions[:MOST_QUESTIONS]),
        leads_to=typed("leads_to"),
    )
