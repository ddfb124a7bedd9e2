"""How many random cases a test tries: all of them in `.ci/run`, and a third where someone is waiting."""

import os


def tries(thorough):
    return thorough if os.environ.get("THOROUGH") else -(-thorough // 3)
