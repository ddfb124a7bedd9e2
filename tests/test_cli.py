import csv
import doctest
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from workbench.cli import main, running

ROOT = Path(__file__).parents[1]
SAMPLE = ROOT.parent / "shared" / "samples" / "pig-boardgamebuilder.md"
COMMAND = [sys.executable, "-m", "workbench"]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def workbench(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        with pytest.raises(SystemExit) as stopped:
            main([*line.split(), *map(str, more)])
        return Ran(stopped.value.code, *capsys.readouterr())

    return run


def test_show_gives_every_setting_with_the_changes(workbench):
    shown = workbench("show pig --set target=50 --set bust-faces=6 --set ending=rounds --json").json
    assert (shown["title"], shown["game"], shown["notices"]) == ("Pig", "pig", [])
    assert len(shown["settings"]) == 11
    assert (shown["settings"]["target"], shown["settings"]["bust_faces"]) == (50, [6])
    assert shown["mechanics"]["victory-condition"] == "most-points"


def test_a_design_without_a_game_can_be_shown_but_not_simulated(workbench):
    Path("tag.md").write_text(
        "# Tag\n\n## Its blocks\n\n- **Core mechanic:** chase and tag\n", encoding="utf-8"
    )
    assert workbench("show tag.md --json").json["game"] is None
    assert "chase and tag" in workbench("show tag.md").out
    assert "no playable game" in workbench("simulate tag.md").err


@pytest.mark.parametrize("form", ["md", "json", "toml"])
def test_an_export_reopens_with_the_same_settings_and_has_plain_line_ends(workbench, form):
    export = f"export dogs-and-pigs --set capture_value=2 --to {form}"
    assert workbench(f"{export} -o saved").status == 0
    assert Path("saved").read_bytes() == workbench(export).out.encode()
    assert b"\r" not in Path("saved").read_bytes()
    assert workbench("show saved --json").json["settings"]["capture_value"] == 2


def test_a_failed_export_leaves_the_old_file_and_nothing_else(workbench, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("saved").write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    ran = workbench("export pig --to md -o saved")
    assert (ran.status, "No space left" in ran.err) == (2, True)
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"saved": b"old"}


def test_simulate_gives_the_documented_fields(workbench):
    result = workbench(
        "simulate dogs-and-pigs --set stakes=true --bots hunter,runner --games 300 --seed 4 --json"
    ).json
    assert (result["bots"], result["games"], result["seed"]) == (["hunter", "runner"], 300, 4)
    assert (
        sum(result["wins"]) == sum(result["endings"].values()) == 300 - result["draws"] - result["unfinished"]
    )
    for name in ("rolls", "captures", "payout"):
        measure = result["measures"][name]
        assert measure["low"] < measure["value"] < measure["high"]
    assert result["seconds"] > 0


@pytest.mark.parametrize("design", ["pig --bots expert,hold:5", "goose", "dogs-and-pigs --bots random"])
def test_a_row_for_each_game_adds_up_to_the_simulation(workbench, design):
    found = workbench(f"simulate {design} --games 300 --seed 7 --json --csv games.csv").json
    with Path("games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["game"] for row in rows] == [str(number) for number in range(1, 301)]
    assert {(row["bots"], row["seed"]) for row in rows} == {(",".join(found["bots"]), "7")}
    assert [sum(row["winner"].startswith(f"Player {n}") for row in rows) for n in (1, 2)] == found["wins"]
    assert sum(int(row["player_1_won"]) for row in rows) == found["wins"][0]
    for ending, count in {**found["endings"], "draw": found["draws"]}.items():
        assert sum(row["ending"] == ending for row in rows) == count
    for name in ("rolls", "lead_changes"):
        assert sum(int(row[name]) for row in rows) / 300 == pytest.approx(found["measures"][name]["value"])


@pytest.mark.skipif(not SAMPLE.exists(), reason="The published Pig text is not here.")
def test_the_published_pig_is_told_what_is_wrong_and_what_to_try(workbench):
    out = workbench("simulate", SAMPLE).out
    for words in ("Player 1 wins 62 games in 100", "Banking early is never right", "Try:", "10,000 games"):
        assert words in out


def test_solve_reproduces_neller_and_presser(workbench):
    result = workbench("solve pig --set target=100 --json").json
    assert (result["first_seat_wins"], result["banks_early"]) == (pytest.approx(0.5306, abs=5e-5), True)
    assert "61.56%" in workbench("solve pig").out


def test_solve_gives_each_seats_chance_and_for_one_player_the_turns(workbench):
    alone = workbench("solve pig --set target=100 --set players=1 --json").json
    assert (alone["wins"], alone["turns"]) == ([1], pytest.approx(12.54523, abs=5e-6))
    assert (alone["draws"], alone["unfinished"], alone["choices_matter"]) == (0, 0, True)
    dogs = workbench("solve dogs-and-pigs --set tokens=1 --set capture_value=8 --json").json
    assert (dogs["banks_early"], dogs["choices_matter"], "turns" in dogs) == (None, False, False)
    assert sum(dogs["wins"]) + dogs["draws"] == pytest.approx(1)
    assert dogs["positions"] > 2 * 23 * 22


def test_a_sweep_is_a_list_of_simulations_and_a_spreadsheet(workbench):
    results = workbench("sweep pig --vary target=20..45:10 --games 200 --json --csv out.csv").json
    alone = workbench("simulate pig --set target=40 --games 200 --json").json
    assert [result["settings"]["target"] for result in results] == [20, 30, 40]
    assert results[2] | {"seconds": 0} == alone | {"seconds": 0}
    rows = list(csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert float(rows[2]["rolls"]) == alone["measures"]["rolls"]["value"]


@pytest.mark.parametrize(
    ("options", "name", "values"),
    [
        ("pig --vary bust_faces=[[1],[1,2]]", "bust_faces", [[1], [1, 2]]),
        ("pig --vary ending=[race,rounds]", "ending", ["race", "rounds"]),
        ("pig --set wipe_out=true --vary dice=2..3", "dice", [2, 3]),
        ("dogs-and-pigs --set boulders=[14] --vary columns=9,10", "boulders", [[14], [14]]),
        ("dogs-and-pigs --vary boulder_slot=1", "boulders", [[5, 14, 23]]),
    ],
)
def test_a_sweep_reads_values_as_people_write_them(workbench, options, name, values):
    assert [
        result["settings"][name] for result in workbench(f"sweep {options} --games 5 --json").json
    ] == values


def test_sweeping_a_setting_without_effect_gets_a_note(workbench):
    assert "no effect" in workbench("sweep pig --vary rounds=1..2 --games 5").err


def test_a_sweep_for_people_has_a_line_for_each_point(workbench):
    assert workbench("sweep pig --vary players=1..2 --vary target=5,9 --games 50").out.count(", target ") == 4


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("show nothing", "no file or bundled design"),
        ("show pig --set tarjet=5", "Did you mean target"),
        ("show pig --set target", "name=value"),
        ("export pig --to pdf", "no file form"),
        ("export pig --to md -o missing/file.md", "folder does not exist"),
        ("export pig --to md -o .", "is a folder"),
        ("simulate pig --games 0", "number of games"),
        ("simulate pig --games 99999999999999999999", "number of games"),
        ("simulate pig --games many", "--games"),
        ("simulate pig --games 1,000", "digits alone"),
        ("sweep pig --vary target=10,20 --csv -", "name of a file"),
        ("simulate pig --csv missing/games.csv", "folder does not exist"),
        ("simulate pig --games 1000001 --csv games.csv", "up to 1,000,000 games"),
        ("simulate pig --seed -1", "seed"),
        ("simulate pig --bots hunter", "no bot called"),
        ("simulate pig --bots random,random,random", "2 players"),
        ("solve dogs-and-pigs", "Try fewer tokens"),
        ("solve pig --set players=3", "2 players"),
        ("sweep pig --vary target=50..20", "low to high"),
        ("sweep pig --vary target=20..50:0", "step"),
        ("sweep pig --vary target=1..999999999", "up to 500"),
        ("sweep pig --vary target=[]", "at least one"),
        ("sweep pig --vary head_start=[0,30]", "head start 30"),
        ("sweep pig --vary target=1..500 --games 10000000", "games in all"),
        ("--port 70000", "--port"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_gets_status_2_and_a_plain_message(workbench, line, words):
    status, out, err = workbench(line)
    assert (status, out) == (2, "")
    assert words in err


def test_work_that_would_take_too_long_is_refused_early(workbench, monkeypatch):
    monkeypatch.setattr(running, "_SECONDS_TO_JUDGE", 0)
    monkeypatch.setattr(running, "_STEPS_TO_JUDGE", 3)
    monkeypatch.setattr(running, "MOST_MINUTES", 0.01)  # No computer plays 50 billion rolls in that time.
    ran = workbench("simulate pig --set target=500 --set bust_penalty=50 --bots hold:1000 --games 10000000")
    assert (ran.status, "fewer games" in ran.err) == (2, True)


def test_serve_is_the_default_command_and_gets_its_flags(workbench, monkeypatch):
    calls = []
    monkeypatch.setattr("workbench.server.serve", lambda *arguments: calls.append(arguments))
    workbench("")
    workbench("--class --host 127.0.0.1 --port 9000 --data here --no-browser")
    workbench("--public-url https://games.test --proxy 127.0.0.2")
    assert calls == [
        (False, None, None, None, True, None, None),
        (True, "127.0.0.1", 9000, Path("here"), False, None, None),
        (False, None, None, None, True, "https://games.test", "127.0.0.2"),
    ]


def test_control_characters_do_not_reach_the_terminal(workbench):
    Path("odd.toml").write_text('game = "pig"\ntitle = "A\\u001b[2J\\u202eB"', encoding="utf-8")
    shown = workbench("show odd.toml").out + workbench("show pig --set", "\x1b[2J=1").err
    assert "[2J" in shown
    assert not {"\x1b", "\u202e"} & set(shown)


def test_an_ascii_console_gets_the_nearest_letters(tmp_path):
    (tmp_path / "d.toml").write_text('game = "pig"\ntitle = "“Café” 豚"', encoding="utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    shown = subprocess.check_output([*COMMAND, "show", tmp_path / "d.toml"], cwd=ROOT, env=environment)
    assert shown.splitlines()[0] == b'"Cafe" ?'


def test_a_closed_pipe_is_not_an_error():
    reader, writer = os.pipe()
    os.close(reader)
    ran = subprocess.run([*COMMAND, "show", "pig"], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("line", ["show dogs-and-pigs", "export pig --to md"])
def test_work_on_files_loads_neither_numba_nor_streamlit(line):
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], *line.split()]
    imports = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stderr
    assert b"workbench.design" in imports
    assert b"numba" not in imports
    assert b"streamlit" not in imports


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one process.")
def test_ctrl_c_ends_a_long_run():
    command = [
        sys.executable,
        "-X",
        "importtime",
        *COMMAND[1:],
        "simulate",
        "dogs-and-pigs",
        "--games=10000000",
    ]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as process:
        next(line for line in process.stderr if b"analysis.report" in line)
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == 130


def test_the_notebook_example_in_the_docs_runs():
    results = doctest.testfile(str(ROOT / "docs" / "lab.md"), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_a_guessed_game_is_said_to_be_one_and_can_be_kept_as_text(workbench):
    rules = "Roll a die, add it to your turn total, or hold. Roll a 1 and you bust. First to 40 wins. Sing."
    Path("ours.txt").write_text(rules, encoding="utf-8")
    shown = workbench("show ours.txt --json").json
    assert (shown["settings"]["target"], shown["guessed"], shown["not_played"]) == (40, True, ["Sing."])
    notes = workbench("export ours.txt --to md -o ours.md").err
    assert "looks like Pig" in notes
    assert "“Sing.”" in notes
    text = workbench("export ours.md --as-text --to json").json["tests"]["workbench"]
    assert (text["game"], text["introduction"]) == (None, rules)
    assert workbench("show pig --as-text").status == 2


def test_a_sound_design_is_told_so_once(workbench):
    assert workbench("simulate pig --set target=60 --set head_start=4").out.count("found no problems") == 1
