"""Edits, moves and hands in as fast as it can, and prints each acknowledgement, until a test kills it."""

import sys

from tests.classroom.helpers import TWO_PEOPLE, move, pig, retitle
from workbench.classroom import Store, designs, limits, matches, people, versions

if __name__ == "__main__":
    who = people.signed_in(Store(sys.argv[1]), sys.argv[2])
    designs.open_design(who, pig(target=500))
    match = matches.start_match(who, TWO_PEOPLE, seed=1)
    for number in range(1, limits.VERSIONS):
        saved = retitle(who, str(number))
        print("edit", number, flush=True)
        match = move(who, match)
        print("move", match.match.step, flush=True)
        versions.hand_in(who, versions.save_version(who, saved.id, saved.revision, "").id)
        print("hand-in", number, flush=True)
