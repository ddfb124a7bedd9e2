"""What a draft still needs: it is checked as a lesson file is, and told in the words of the form."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic_core import ErrorDetails

from workbench.games.refusals import in_plain_words
from workbench.games.settings import Settings
from workbench.lessons.checking import errors_in

# By key: the part of the form, and what it is called there.
_FIELDS = {
    "title": ("Game", "The title"),
    "summary": ("Game", "The summary"),
    "ages": ("Game", "The ages"),
    "answers": ("Notes", "The answers"),
    "misconceptions": ("Notes", "What students may think"),
}
_OF_THE_GOAL = {
    "text": "The goal",
    "minutes": "The length in minutes",
    "real_choices": "The turns in 100 with a real choice",
    "champion": "The bot that must win",
    "rivals": "The bots to beat",
}
_OF_A_STEP = {
    "title": "The title",
    "text": "The text",
    "minutes": "The minutes",
    "teacher": "Your note",
    "questions": "The questions",
    "leads_to": "The main button",
}
_PARTS = ("Game", "Goal", "Steps", "Notes")


class Need(NamedTuple):
    part: str  # Of the form.
    text: str


def needs_of(table: Mapping[str, Any], start: Settings) -> tuple[Need, ...]:
    """In the order of the form."""
    needs = (_need(error, table["goal"]) for error in errors_in(table, start))
    return tuple(sorted(needs, key=lambda need: _PARTS.index(need.part)))


def _need(error: ErrorDetails, goal: Mapping[str, Any]) -> Need:
    is_missing = error["type"] == "missing"
    match error["loc"]:
        case ("title",) if is_missing:
            return Need("Game", "Give the lesson a title.")
        case ("open",):
            return Need("Game", "Choose what students may change.")
        case ("goal", "text") if is_missing:
            return Need("Goal", "Write the goal.")
        case ("goal", str(key), *_):
            return Need("Goal", _in_words(error, _OF_THE_GOAL[key]))
        case ("goal",):
            return Need("Goal", _for_the_goal(error, goal))
        case ("steps",):
            return Need("Steps", "Add a step.")
        case ("steps", int(place), "title") if is_missing:
            return Need("Steps", f"Give step {place + 1} a title.")
        case ("steps", int(place), "text") if is_missing:
            return Need("Steps", f"Write what students do in step {place + 1}.")
        case ("steps", int(place), "leads_to"):
            return Need("Steps", f"Write a question for step {place + 1}, or change its main button.")
        case ("steps", int(place), str(key), *_):
            return Need("Steps", _in_words(error, f"{_OF_A_STEP[key]} of step {place + 1}"))
    part, name = _FIELDS[str(error["loc"][0])]
    return Need(part, _in_words(error, name))


def _for_the_goal(error: ErrorDetails, goal: Mapping[str, Any]) -> str:
    words = _in_words(error, "The goal")
    if "nothing to check" in words:
        return "Choose a check for the goal, or judge it yourself."
    if "as rivals" in words:
        return "Choose other bots to beat." if goal.get("champion") else "Choose the bot that must win."
    return words[0].upper() + words[1:]


def _in_words(error: ErrorDetails, subject: str) -> str:
    if isinstance(line := error["loc"][-1], int):
        subject = f"{subject}: line {line + 1}"
    return in_plain_words(error, subject, (), "There is nothing")
