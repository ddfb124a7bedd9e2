"""Shows that reading a design takes time in proportion to its size, whatever the file holds.

It also gives the worst time for a file within a student's limits, since that holds up the whole class.

Run it with `uv run python -m benchmarks.reading`. It exits with status 1 if a file four times the size takes
more than eight times as long; quadratic time would be sixteen.
"""

import sys
import time
from collections.abc import Callable

from workbench.design import DesignFileError, bundled_designs, read_design, write_design

SIZES = (240_000, 960_000)
STUDENT_SIZES, STUDENT_LINES = (15_000, 245_000), 5_000  # The smaller is read sentence by sentence.
MOST_GROWTH = 8
TOO_QUICK_TO_TIME = 0.02
OURS = write_design(bundled_designs()["pig"], "md")
PROSE, STATE = OURS.split("## Saved state")
HEAD, TAIL = PROSE.split("## After playing")

File = Callable[[int], str]


def repeated(piece: str, before: str = "", after: str = "") -> File:
    """A file of a given size in bytes. `<n>` in the piece becomes a running number."""

    def file(size: int) -> str:
        count = size // len(piece.replace("<n>", "000000").encode())
        return before + "".join(piece.replace("<n>", f"{n:06}") for n in range(count)) + after

    return file


def in_rules(piece: str, with_state: bool = False) -> File:
    return repeated(piece, HEAD, f"\n\n## After playing{TAIL}" + (f"## Saved state{STATE}" * with_state))


FILES = {
    "ordinary prose": in_rules("Rule <n> says that the youngest player keeps the score.\n\n"),
    "the same, above our saved state": in_rules("Rule <n> says who keeps the score.\n\n", with_state=True),
    "one long line": repeated("word "),
    "one long word": repeated("a"),
    "one long line of spaces": repeated(" ", "# Title\nx", "x"),
    "one long line of near-rules": in_rules("first player to bank roll a 1 or a 2 or "),
    "one long number": in_rules("1"),
    "sentences that state a target": in_rules("The first to bank <n> wins. "),
    "numbered steps": in_rules("7. Shout <n>.\n"),
    "blank lines": repeated("\n", "# Title", "x"),
    "short lines": repeated("a\n"),
    "short lines, above our saved state": in_rules("a\n", with_state=True),
    "json fences": repeated("```json\n", "# Title\n"),
    "closed fences": repeated("```\nx\n```\n", "# Title\n"),
    "backticks": repeated("`"),
    "headings": repeated("## Part <n>\n"),
    "Saved state headings": repeated("## Saved state\n"),
    "bullets under the title": repeated("- From: x\n", "# Title\n"),
    "unknown blocks": repeated("- Core mechanic: block <n>\n", "# Title\n## Its blocks\n"),
    "nested quotes": repeated("> "),
    "combining accents": repeated("\u0301\u0316", "# Title\na"),
    "JSON keys": repeated('"key<n>":1,', "{", '"mechanics":{}}'),
    "JSON history": repeated('{"turn":1},', '{"turnHistory":[', "{}]}"),
    "JSON in curly quotes": repeated("“key<n>”:“x”,", "{", "“mechanics”:{}}"),
    "unclosed curly quotes": repeated("“ ", "{"),
    "JSON nesting": repeated("[", '{"answers":'),
    "TOML keys": repeated("key<n> = 1\n", 'game = "pig"\n[settings]\n'),
    "TOML dotted key": repeated("a.", 'game = "pig"\n', "a = 1"),
    "TOML list": repeated("1,", 'game = "pig"\n[settings]\nfaces = [', "]"),
    "TOML quotes": repeated(',"', 'game = "pig"\ntitle = '),
}


def timed(content: bytes) -> tuple[float, str]:
    """The least CPU time of two readings, and how they ended."""
    seconds, outcome = [], "opens"
    for _ in range(2):
        start = time.process_time()
        try:
            read_design(content)
        except DesignFileError:
            outcome = "refused"
        seconds.append(time.process_time() - start)
    return min(seconds), outcome


def within_a_students_limits(text: str) -> bytes:
    """Without the middle of a file that has too many lines."""
    lines = text.split("\n")
    half = STUDENT_LINES // 2
    return "\n".join(lines[:half] + lines[half:][-half:]).encode()


def main() -> int:
    print(f"{'File':36}{'240 kB':>9}{'960 kB':>9}{'Growth':>8}")
    too_slow = []
    for name, file in FILES.items():
        (small, _), (large, outcome) = (timed(file(size).encode()) for size in SIZES)
        growth = large / max(small, TOO_QUICK_TO_TIME)
        print(f"{name:36}{small:8.2f}s{large:8.2f}s{growth:7.1f}×  {outcome}", flush=True)
        if growth > MOST_GROWTH:
            too_slow.append(name)
    worst, name = max(
        (timed(within_a_students_limits(file(size)))[0], name)
        for name, file in FILES.items()
        for size in STUDENT_SIZES
    )
    print(f"Worst within a student's limits: {worst:.2f}s, {name}")
    print(f"Not in proportion: {', '.join(too_slow)}" if too_slow else "All in proportion to size.")
    return bool(too_slow)


if __name__ == "__main__":
    sys.exit(main())
