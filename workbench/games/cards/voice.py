"""Retells a phrase about "you" as one about "me", or about a named player in the past."""

import re
from typing import NamedTuple

_VERB = re.compile(r"\[([^|]*)\|([^]]*)]")
_PERSON = re.compile(r"\b(your rival|you were|your|you)\b")


def of_you(phrase: str) -> str:
    return _VERB.sub(r"\1", phrase)


def of_me(phrase: str) -> str:
    mine = re.sub(r"\byour\b", "my", of_you(phrase).replace("you are", "I am"))
    return re.sub(r"\byou\b", "I", mine)


class Voice(NamedTuple):
    """Tells what happened. The names may be anyone's text: they go in last, and are never read."""

    player: str = "you"  # Or a name.
    rival: str = ""  # A name, or "you". With none, "their rival".

    def told(self, phrase: str) -> str:
        """The player is named once, and is "they" from then on."""
        is_named = False

        def person(found: re.Match[str]) -> str:
            nonlocal is_named
            word = found[0]
            if word == "your rival" and self.rival:
                return self.rival
            if self.player.lower() == "you":
                return word
            if is_named:
                return word.replace("your", "their").replace("you", "they")
            is_named = True
            return self.player + {"you": "", "you were": " was", "your": "'s"}.get(word, "'s rival")

        past = _VERB.sub(r"\2", phrase)
        if self.rival.lower() == "you" and self.player.lower() != "you":
            past = past.replace("your rival lose all their", "your rival lose all your rival's")
            return "your".join(_PERSON.sub(person, part) for part in past.split("your rival's"))
        return _PERSON.sub(person, past)
