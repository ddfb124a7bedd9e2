import ast
import errno
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from workbench.games import compiled
from workbench.games.cache import compiled_sources, rules_folder


@pytest.fixture
def sources(tmp_path):
    (tmp_path / "games" / "pig").mkdir(parents=True)
    return tmp_path / "games"


def test_a_change_in_any_compiled_source_gets_a_fresh_folder(tmp_path, sources):
    before = rules_folder(tmp_path, sources)
    assert rules_folder(tmp_path, sources) == before
    (sources / "pig" / "rules.py").write_text("@compiled\ndef bank(): ...", encoding="utf-8")
    assert rules_folder(tmp_path, sources) != before


def test_rewording_a_label_recompiles_nothing(tmp_path, sources):
    before = rules_folder(tmp_path, sources)
    (sources / "pig" / "settings.py").write_text("LABEL = 'Target'", encoding="utf-8")
    assert rules_folder(tmp_path, sources) == before


def test_compiled_code_reads_names_only_from_files_that_are_in_the_hash():
    package = Path(compiled.__file__).parents[2]
    hashed = compiled_sources(package / "workbench/games")
    for file in hashed:
        module = ast.parse(file.read_text(encoding="utf-8"))
        unhashed = {
            alias.name
            for line in module.body
            if isinstance(line, ast.ImportFrom) and line.module.startswith("workbench")
            if package / f"{line.module.replace('.', '/')}.py" not in hashed
            for alias in line.names
            if package / f"{line.module.replace('.', '/')}/{alias.name}.py" not in hashed
        }
        for function in module.body:
            if re.search(
                "compiled|entry", "".join(map(ast.unparse, getattr(function, "decorator_list", [])))
            ):
                read = {
                    name.id for line in function.body for name in ast.walk(line) if isinstance(name, ast.Name)
                }
                assert (function.name, read & unhashed) == (function.name, set())


def test_only_rule_folders_unused_for_a_month_are_removed(tmp_path, sources):
    ours, day = rules_folder(tmp_path, sources), 24 * 60 * 60
    for name, days in {"rules-old": 40, "rules-recent": 20, "other": 40, ours.name: 40}.items():
        (tmp_path / name / "inside").mkdir(parents=True)
        os.utime(tmp_path / name, (time.time() - days * day,) * 2)
    rules_folder(tmp_path, sources)
    assert {found.parent.name for found in tmp_path.glob("*/inside")} == {"rules-recent", "other", ours.name}


def test_a_nearly_full_disk_is_left_to_saved_work_and_named(tmp_path, sources, monkeypatch, caplog):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    assert rules_folder(tmp_path, sources) is None
    assert f"{tmp_path}: its disk is nearly full" in caplog.text


def test_rules_compile_when_the_cache_cannot_be_written_and_say_why_it_is_slow(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "rule.py").write_text(
        "import sys, pathlib, workbench.folders as folders\n"
        "folders.cache_folder = lambda: pathlib.Path(sys.argv[1])\n"
        "from workbench.games.compiled import entry\n"
        "print(entry(lambda face: 7 - face)(2))"
    )
    command = [sys.executable, tmp_path / "rule.py", tmp_path / "file" / "cache"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    ran = subprocess.run(command, capture_output=True, check=True, text=True, env=environment)
    assert ran.stdout == "5\n"
    assert ran.stderr.startswith(f"The compiled games cannot be kept in {tmp_path / 'file' / 'cache'}: ")
    assert "every start" in ran.stderr


def opposite(face):
    return 7 - face


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Compiles as a new process would. Gives the result, and whether the code came from a file."""
    monkeypatch.setattr(compiled, "_FOLDER", tmp_path)

    def run(function=opposite, face=2):
        rule = compiled.entry(function)
        return rule(face), bool(rule.stats.cache_hits)

    return run


DAMAGE = {
    "emptied": lambda code: b"",
    "cut off": lambda code: code[: len(code) // 2],
    "one byte short": lambda code: code[:-1],
    "zeroed": lambda code: bytes(len(code)),
    "a hole in the machine code": lambda code: code[:200] + bytes(1000) + code[1200:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_compiled_again_and_replaced(tmp_path, start, damage):
    assert start() == (5, False)
    [file] = tmp_path.iterdir()
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    assert [start(), start()] == [(5, False), (5, True)]


def test_code_is_never_taken_for_another_signature_or_closure(tmp_path, start):
    def plus(extra):
        return lambda face: face + extra

    assert [start(plus(1)), start(plus(10)), start(plus(1), 2.5)] == [(3, False), (12, False), (3.5, False)]
    assert start(plus(10)) == (12, True)
    files = sorted(tmp_path.iterdir())
    for file, content in zip(files, [file.read_bytes() for file in files[1:] + files[:1]], strict=True):
        file.write_bytes(content)
    assert start(plus(10)) == (12, False)


def test_a_disk_that_fills_while_compiling_is_named_once_and_stops_nothing(
    tmp_path, start, monkeypatch, caplog
):
    def fill(path, _):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill)
    assert [start(), start()] == [(5, False)] * 2
    assert caplog.text.count("No space left on device") == 1
    assert list(tmp_path.iterdir()) == []
