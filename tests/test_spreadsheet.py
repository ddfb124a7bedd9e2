import csv
import io

import pytest

from workbench.spreadsheet import csv_text


def read(text, **options):
    return list(csv.reader(io.StringIO(text, newline=""), **options))


@pytest.mark.parametrize(
    "formula", ["=1+1", "+1", "-1+2", "@SUM(A1)", "  =1", "\t=1", "\r=1", "＝1", "\ufeff=1"]
)
def test_text_that_looks_like_a_formula_stays_text(formula):
    assert read(csv_text([[formula]]))[0][0].lstrip().startswith("'")


@pytest.mark.parametrize("delimiter", [";", "\t"])
def test_no_formula_appears_where_lists_are_split_at_another_mark(delimiter):
    (cells,) = read(csv_text([["first", f"a{delimiter}=1+1{delimiter} @b"]]), delimiter=delimiter)
    assert not any(cell.strip().startswith(("=", "@")) for cell in cells)


def test_a_chance_or_a_score_does_not_become_a_date():
    row = ["1/6", " 5 : 1", "3-1", "about 1/6", "2026-12-30 09:15", "16"]
    assert read(csv_text([row])) == [["'1/6", "' 5 : 1", "'3-1", *row[3:]]]


def test_numbers_and_ordinary_text_are_left_alone():
    row = [-3, -0.5, None, 'Zoë said "go", then\nleft; a-b']
    assert read(csv_text([row])) == [["-3", "-0.5", "", row[3]]]


@pytest.mark.parametrize("padding", [" " * 25, "\u200b"], ids=ascii)
def test_padding_does_not_hide_a_formula_after_a_semicolon(padding):
    assert csv_text([[f"a;{padding}=1"]]) == f"a;{padding}'=1\r\n"


def test_half_a_character_in_a_title_does_not_stop_the_file_being_saved():
    assert csv_text([["Pig \ud83d", "🐷"]]).encode() == "Pig ?,🐷\r\n".encode()
