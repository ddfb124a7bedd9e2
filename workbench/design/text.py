"""Text as people save and type it."""

import re
import unicodedata

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
_LINE_BREAK = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_TYPED = str.maketrans("“”„‟‘’‚–—−", '""""\'\'\'---', "\u200b\xad")


def plain(text: str) -> str:
    """With ordinary line ends and spaces, and without characters that cannot be shown or saved."""
    return _ODD_SPACE.sub(" ", _UNPRINTABLE.sub("", _LINE_BREAK.sub("\n", text)))


def tidy(text: str) -> str:
    """Plain, and without spaces at the ends of its lines or blank lines around it."""
    return "\n".join(map(str.rstrip, plain(text).split("\n"))).strip()


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def folded(text: str) -> str:
    """One line in lower case, without what a word processor does to quotes and dashes."""
    return one_line(text.translate(_TYPED).replace("…", "...")).casefold()


def name_key(name: str) -> str:
    """What is left of a name when case, spaces and punctuation do not count."""
    letters = unicodedata.normalize("NFKC", name[:100]) + name[100:]  # Normalising can take quadratic time.
    return _NOT_A_LETTER.sub("", letters.casefold().replace("&", "and")) or name.strip()


def alike(one: str, other: str) -> bool:
    return folded(one).replace(" ", "") == folded(other).replace(" ", "")
