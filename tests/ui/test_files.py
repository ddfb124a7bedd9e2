from types import SimpleNamespace

import pytest

from workbench.classroom import designs
from workbench.design import bundled_designs
from workbench.folders import PACKAGE, bundled_folder
from workbench.ui.kit import files

SCHOOL = "http://192.168.1.23:8501/save"


@pytest.mark.parametrize(
    ("address", "name", "saved_as", "says_how"),
    [
        (SCHOOL, "pig.md", "pig.md.txt", False),
        (SCHOOL, "pig.toml", "pig.toml.txt", False),
        (SCHOOL, "pig.json", "pig.json", False),
        (SCHOOL, "pig.csv", "pig.csv", False),
        (SCHOOL, "class.zip", "class.zip", True),
        ("http://127.0.0.1:8501/save", "pig.md", "pig.md", False),
        ("http://localhost:8501", "class.zip", "class.zip", False),
        ("https://school.test/save", "pig.md", "pig.md", False),
    ],
)
def test_a_file_saves_at_once_or_comes_with_what_to_do(monkeypatch, address, name, saved_as, says_how):
    names, notes = [], []
    streamlit = SimpleNamespace(
        context=SimpleNamespace(url=address), download_button=lambda *given, **_: names.append(given[2])
    )
    monkeypatch.setattr(files, "st", streamlit)
    monkeypatch.setattr(files, "say", lambda text, _: notes.append(text))
    files.download_button("Download", b"", name)
    assert (names, bool(notes)) == ([saved_as], says_how)


def test_every_download_goes_through_the_one_button():
    sources = [*PACKAGE.rglob("*.py"), *bundled_folder("pages").glob("*.py")]
    texts = {path: path.read_text(encoding="utf-8").replace("files.download_button(", "") for path in sources}
    assert [path.name for path, text in texts.items() if ".download_button(" in text] == ["files.py"]


def test_a_tab_downloads_the_design_that_it_names_as_another_tab_left_it(designer):
    shown = designs.current_design(designer)
    designs.save_design(designer, shown.id, shown.revision, shown.design.edited(title="Later"))
    designs.open_design(designer, bundled_designs()["pig-to-100"])
    assert files.stored_now(designer, shown).design.title == "Later"
