"""A student's file is checked against the class's limits before it is parsed."""

from types import SimpleNamespace

import pytest

from workbench.classroom.errors import LimitError
from workbench.ui.designer import library
from workbench.ui.kit import session


@pytest.fixture
def parsed(monkeypatch, store):
    student = SimpleNamespace(id=1, role="student", store=store)
    contents = []
    monkeypatch.setattr(session, "who", lambda: student)
    monkeypatch.setattr(library.st, "session_state", {})
    monkeypatch.setattr(library, "is_lesson", contents.append)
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
        library._read_once(content, "file")
    assert parsed == []


def test_a_file_that_stays_in_its_box_is_parsed_once(parsed):
    for _ in range(3):
        assert library._read_once(b"# Ours", "file").design.title == "Ours"
    assert parsed == [b"# Ours"]
