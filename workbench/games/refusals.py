"""Why a value in a file or a command was refused, in plain words."""

from collections.abc import Iterable

from pydantic_core import ErrorDetails

from workbench.words import did_you_mean, quoted


class RefusalError(ValueError):
    """Raised while reading a value, with whole sentences that are shown as they are."""


class MustBeError(ValueError):
    """Raised while reading a value, with the end of the sentence 'It must be …'."""


def in_plain_words(error: ErrorDetails, subject: str, known: Iterable[str], nothing: str) -> str:
    """One of pydantic's errors as a sentence about `subject`, such as 'Target (target)'.

    If its table has no such key, the sentence starts with `nothing` and offers one of the `known` keys.
    """
    typed, details = error["input"], error.get("ctx", {})
    match error["type"], details.get("error"):
        case "value_error", RefusalError() as own:
            return str(own)
        case "value_error", MustBeError() as allowed:
            instead = "" if typed == "" else f", not {quoted(typed)}"
            return f"{subject} must be {allowed}{instead}."
        case "extra_forbidden", _:
            return f"{nothing} called {subject}. {did_you_mean(str(error['loc'][-1]).lower(), known)}"
        case "missing" | "string_too_short", _:
            return f"{subject} is missing or empty."
        case "string_too_long" | "too_long", _:
            unit = "characters" if isinstance(typed, str) else "entries"
            return f"{subject} can have up to {details['max_length']:,} {unit}, not {len(typed):,}."
    return f"{subject} cannot be {quoted(typed)}."
