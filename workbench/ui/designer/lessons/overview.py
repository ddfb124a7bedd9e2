"""A lesson in words: what the student reads, and the teacher's notes."""

from markupsafe import Markup

from workbench.design import safe_name
from workbench.games.cards.codes import MOST_CARDS
from workbench.lessons import Lesson, write_lesson
from workbench.ui.kit import files
from workbench.ui.kit.text import bullets, table, tag
from workbench.words import counted, listed


def goal_line(lesson: Lesson, chip: str = "") -> Markup:
    return tag("p.wb-goal", tag("span.wb-question", "Goal"), tag("strong", lesson.goal.text), chip)


def steps(lesson: Lesson) -> Markup:
    parts = (tag("div", tag("strong", step.title), tag("p.wb-note", step.text)) for step in lesson.steps)
    return bullets(parts, "ol.wb-steps")


def summary(lesson: Lesson) -> Markup:
    facts = (lesson.ages and f"Ages {lesson.ages}", lesson.minutes and f"{lesson.minutes} minutes")
    chips = (tag("span.wb-chip", fact) for fact in facts if fact)
    return tag("div.wb-design", tag("h3", lesson.title), tag("p", lesson.summary), *chips)


def card_limit_in_words(extra: int) -> str:
    if extra == 0:
        return "Students may change the rule cards, but not have more"
    return f"Students may add {counted(extra, 'rule card') if extra < MOST_CARDS else 'rule cards freely'}"


def card_limit_note(extra: int) -> str:
    """To follow another sentence. Without a limit it is empty."""
    return f" {card_limit_in_words(extra)}." if extra < MOST_CARDS else ""


def notes(lesson: Lesson) -> Markup:
    labels = listed(lesson.start.fields()[name].label for name in lesson.open)
    predict = " Students predict before they see figures." * lesson.predict
    lists = {"Answers": lesson.answers, "What students may think": lesson.misconceptions}
    return tag(
        "div.wb-lesson-notes",
        goal_line(lesson),
        tag("p.wb-note", f"Open settings: {labels}.{card_limit_note(lesson.extra_cards)}{predict}"),
        tag("h3", "Plan"),
        _plan(lesson),
        *(
            tag("div", tag("h3", name), bullets(items, "ul.wb-list"))
            for name, items in lists.items()
            if items
        ),
    )


def folded_notes(lesson: Lesson, label: str = "Teacher’s notes, with the answers") -> Markup:
    return tag("details.wb-numbers", tag("summary", label), notes(lesson))


def _plan(lesson: Lesson) -> Markup:
    rows, minute = [], 0
    for step in lesson.steps:
        when = f"Minutes {minute}–{minute + step.minutes}" if step.minutes else ""
        rows.append([tag("span", step.title, tag("small", when)), step.text, step.teacher])
        minute += step.minutes
    return table(("Step", "Students read", "You"), rows, f"Plan of {lesson.title}")


def offer_file(lesson: Lesson) -> None:
    name = safe_name(f"Lesson {lesson.title}", "toml")
    files.download_button("Download the lesson", write_lesson(lesson).encode(), name)
