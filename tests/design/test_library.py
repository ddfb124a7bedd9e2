import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.design.examples import PIG_PAGE
from workbench.design import DesignFileError, bundled_designs, open_design, write_design
from workbench.folders import bundled_folder
from workbench.games import GAMES

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.settings.is_one_game])
def test_each_game_is_bundled_with_its_defaults_exactly_as_we_write_it(game):
    design = bundled_designs()[game]
    assert design.settings == GAMES[game].settings.parse({})
    assert write_design(design, "md") == (bundled_folder("designs") / f"{game}.md").read_text(
        encoding="utf-8"
    )


def test_the_games_come_first_and_every_design_has_its_own_settings_and_a_short_blurb():
    designs = bundled_designs()
    assert list(designs)[:2] == ["pig", "dogs-and-pigs"]
    assert len({design.settings for design in designs.values()}) == len(designs)
    assert all(20 < len(design.blurb) < 100 for design in designs.values())


def test_a_design_opens_by_name_or_by_path_whatever_its_extension(tmp_path):
    assert open_design("Pig-to-100").design.settings.target == 100
    (tmp_path / "pig.json").write_text(PIG_PAGE, encoding="utf-8")
    assert open_design(tmp_path / "pig.json").design.settings.target == 30


def test_what_is_not_a_design_file_is_refused_by_cause(tmp_path):
    causes = {
        "pigg": "Did you mean pig",
        tmp_path: "is a folder",
        os.devnull: "not an ordinary file|is empty",
    }
    for path, cause in causes.items():
        with pytest.raises(DesignFileError, match=cause):
            open_design(path)


def test_work_on_files_does_not_load_numba():
    script = "import sys, workbench.design as d; d.bundled_designs(); sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0


@pytest.mark.parametrize("form", ["md", "json", "toml"])
def test_format_1_still_opens_with_its_settings(form):
    design = open_design(FORMAT_1 / f"long-pig.{form}").design
    changes = {"target": 50, "bust_faces": [6], "dice": 2}
    assert design.settings == GAMES["pig"].settings.parse(changes)
    assert (design.title, design.credits, design.introduction) == ("Long Pig", "Zoë", "Sixes hurt.")


@pytest.mark.parametrize("form", ["md", "json"])
def test_format_1_still_opens_with_its_text_blocks_and_history(form):
    design = open_design(FORMAT_1 / f"long-pig.{form}").design
    assert (design.house_rules, design.feelings) == ("Say oink.", ("in charge",))
    assert design.sections == {"Teacher's corner": "Bring spare dice."}
    assert design.blocks("core-mechanic") == ("push-your-luck", "new-block")
    assert (design.saved_state["turnNumber"], design.saved_state["newKey"]) == (2, [1])
