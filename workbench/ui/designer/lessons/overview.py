"""A lesson in words: what the student reads, and the teacher's notes."""

from markupsafe import Markup

from workbench.design import safe_name
from workbench.games.cards.codes import MOST_CARDS
from workbench.games.settings import Settings
from workbench.lessons import AIDS, Lesson, write_lesson
from workbench.ui.kit import files
from workbench.ui.kit.text import bullets, table, tag
from workbench.words import counted, listed


def goal_line(lesson: Lesson, chip: str = "") -> Markup:
    return tag("p.wb-goal", tag("span.wb-question", "Goal"), tag("strong", lesson.goal.text), chip)


def at_step(lesson: Lesson, at: int, chip: str = "") -> Markup:
    """The lesson for a student. Of the other steps they see only the titles."""
    titles = (
        tag("li", step.title, aria_current="step" if place == at else "false")
        for place, step in enumerate(lesson.steps)
    )
    steps = tag("div.wb-steps", tag("ol", *titles), tag("p.wb-lead", lesson.steps[at].text))
    return tag("div", tag("h2.wb-subheading", lesson.title), goal_line(lesson, chip), steps)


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


def aids_for(settings: Settings) -> dict[str, str]:
    """The tools and hints that this game has, with their labels."""
    return {name: label for name, label in AIDS.items() if name != "banking" or settings.game_id == "pig"}


def terms(lesson: Lesson) -> str:
    """What students may do, for the teacher."""
    labels = listed(lesson.start.fields()[name].label for name in lesson.open) if lesson.open else "none yet"
    off = [label for name, label in aids_for(lesson.start).items() if name in lesson.off]
    sentences = (
        f"Open settings: {labels}.{card_limit_note(lesson.extra_cards)}",
        lesson.predict and "Students predict before they see figures.",
        off and f"Switched off: {listed(off)}.",
        lesson.held and "The class waits at each step until you move it on.",
        lesson.goal.judged and "You judge the goal when you mark.",
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def notes(lesson: Lesson) -> Markup:
    lists = {"Answers": lesson.answers, "What students may think": lesson.misconceptions}
    return tag(
        "div.wb-lesson-notes",
        goal_line(lesson),
        tag("p.wb-note", terms(lesson)),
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
        read = tag("div", step.text, bullets(step.questions, "ul.wb-list") if step.questions else "")
        rows.append([tag("span", step.title, tag("small", when)), read, step.teacher])
        minute += step.minutes
    return table(("Step", "Students read", "You"), rows, f"Plan of {lesson.title}")


def offer_file(lesson: Lesson) -> None:
    name = safe_name(f"Lesson {lesson.title}", "toml")
    files.download_button("Download the lesson", write_lesson(lesson).encode(), name)
