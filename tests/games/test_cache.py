import os
import subprocess
import sys
import time

import pytest

from workbench.games.cache import rules_folder


@pytest.fixture
def sources(tmp_path):
    (tmp_path / "games" / "pig").mkdir(parents=True)
    return tmp_path / "games"


def test_a_change_in_any_source_gets_a_fresh_folder(tmp_path, sources):
    before = rules_folder(tmp_path, sources)
    assert rules_folder(tmp_path, sources) == before
    (sources / "pig" / "rules.py").write_text("BANK = 1", encoding="utf-8")
    assert rules_folder(tmp_path, sources) != before


def test_only_rule_folders_unused_for_a_month_are_removed(tmp_path, sources):
    ours, day = rules_folder(tmp_path, sources), 24 * 60 * 60
    for name, days in {"rules-old": 40, "rules-recent": 20, "other": 40, ours.name: 40}.items():
        (tmp_path / name / "inside").mkdir(parents=True)
        os.utime(tmp_path / name, (time.time() - days * day,) * 2)
    rules_folder(tmp_path, sources)
    assert {found.parent.name for found in tmp_path.glob("*/inside")} == {"rules-recent", "other", ours.name}


def test_rules_compile_when_the_cache_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    code = (
        "import sys, pathlib, workbench.folders as folders\n"
        "folders.cache_folder = lambda: pathlib.Path(sys.argv[1])\n"
        "from workbench.games.state import how_many\n"
        "print(how_many(0b1011), how_many.stats.cache_path)"
    )
    command = [sys.executable, "-c", code, str(tmp_path / "file" / "cache")]
    assert subprocess.run(command, capture_output=True, check=True).stdout.split() == [b"3", b"None"]
