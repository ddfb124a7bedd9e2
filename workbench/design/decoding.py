"""From a file's bytes to its text, or to the name of what it is instead."""

import re

import charset_normalizer

from workbench.design.limits import MOST_BYTES, DesignFileError

_COPY = "Open it, copy its text and paste that on the Designs page, or save it as plain text (.txt)."
_ORIGINAL = "Use the .md, .json or .toml file of the design instead, or paste its text."
_OTHER_FILES = (
    (rb"(?s)PK\x03\x04.*word/", f"a Word document (.docx). {_COPY}"),
    (rb"(?s)PK\x03\x04.{0,99}opendocument", f"an OpenDocument file. {_COPY}"),
    (rb"PK\x03\x04|PK\x05\x06", f"a ZIP archive, or a document such as .docx. Unpack it. {_ORIGINAL}"),
    (rb"\xd0\xcf\x11\xe0", f"an older Word or Office document (.doc). {_COPY}"),
    (rb"\{\\rtf", f"a Rich Text document (.rtf). {_COPY}"),
    (rb"\s*%PDF-", f"a PDF. {_COPY}"),
    (rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html)", f"a web page (HTML). {_COPY}"),
    (
        rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|II\*\0|MM\0\*|BM.{4}\0{4}"
        rb"|(<\?xml[^>]*>\s*)?<svg",
        f"a picture. {_ORIGINAL}",
    ),
)
_DESIGN_LINE = re.compile(r"\s*+(?:[#{\[`]|\w++ *+=)")
_MOST_REPLIES = 5
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_NOT_TEXT = f"This file is not text, or it is damaged or cut off. {_ORIGINAL}"


def text_of(content: bytes | str) -> str:
    """The text with `\\n` line ends."""
    data = content[: MOST_BYTES + 1].encode(errors="replace") if isinstance(content, str) else content
    for signature, kind in _OTHER_FILES:
        if re.match(signature, data[:MOST_BYTES]):
            raise DesignFileError(f"This file is {kind}")
    if len(data) > MOST_BYTES:
        raise DesignFileError("This file is too large. A design file can be up to 1 MB.")
    text = content if isinstance(content, str) else _decoded(data)
    text = re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff\u200b").rstrip("\x00\x1a")
    if not text.replace("\u200b", "").strip():
        raise DesignFileError("This file is empty. Save the design again, or choose another file.")
    if len(re.findall("[\x00-\x08\x0e-\x1f]", text)) > len(text) // 50:
        raise DesignFileError(_NOT_TEXT)
    text = _unquoted(text)
    return text if " " in text else text.replace("\xa0", " ")


def line_count(content: bytes | str) -> int:
    return len(text_of(content).splitlines())


def _unquoted(text: str) -> str:
    """A file quoted in a reply, perhaps again and again, with a few plain words around it."""
    for _ in range(_MOST_REPLIES):
        own = re.findall(r"^[^>\n].*", text, re.MULTILINE)
        if len(own) >= text.count("\n>") + text.startswith(">") or any(map(_DESIGN_LINE.match, own)):
            break
        text = re.sub(r"^> ?", "", text, flags=re.MULTILINE)
    return text


def _decoded(data: bytes) -> str:
    # The usual threshold refuses short texts with many signs, and the best match can pass over valid UTF-8.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False
    )
    if not matches:
        raise DesignFileError(_NOT_TEXT)
    return str(min(matches, key=lambda match: match.encoding != "utf_8"))
