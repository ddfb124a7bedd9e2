"""The Designs page: its pictures, and the limits that a student's file meets before it is parsed."""

from types import SimpleNamespace

import pytest

from workbench.classroom.errors import LimitError
from workbench.design import bundled_designs
from workbench.ui.designer import opening
from workbench.ui.evidence.summaries import cover
from workbench.ui.kit import session


@pytest.fixture
def parsed(monkeypatch, store):
    student = SimpleNamespace(id=1, role="student", store=store)
    contents = []
    monkeypatch.setattr(session, "who", lambda: student)
    monkeypatch.setattr(opening.st, "session_state", {})
    monkeypatch.setattr(opening, "is_lesson", contents.append)
    return contents


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (b"a" * 250_001, "250,000 bytes"),
        ("a" * 250_001, "250,000 characters"),
        (b"a\r" * 5001, "5,000 lines"),
    ],
    ids=["file", "pasted", "lines"],
)
def test_a_file_over_a_limit_is_never_parsed(parsed, content, limit):
    with pytest.raises(LimitError, match=limit):
        opening._read_once(content, "file")
    assert parsed == []


def test_a_file_that_is_given_again_is_parsed_once(parsed):
    for _ in range(3):
        assert opening._read_once(b"# Ours", "file").design.title == "Ours"
    assert parsed == [b"# Ours"]


def test_every_ready_made_design_has_a_picture_of_its_own_that_is_light_enough_for_a_gallery():
    covers = [cover(design) for design in bundled_designs().values()]
    assert len(set(covers)) == len(covers)
    assert max(map(len, covers)) < 16_000
