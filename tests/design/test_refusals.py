import io
import json
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.design.builder import builder_opens
from tests.design.examples import AWKWARD, DOGS_TEXT, HISTORY, PIG_PAGE, bundled, refusal, seeded, with_state
from workbench.design import FORMS, DesignFileError, read_design, write_design

OURS = {form: write_design(bundled("pig", target=50, safe_rolls=1), form) for form in FORMS}
FILES = [PIG_PAGE, with_state(PIG_PAGE, HISTORY), DOGS_TEXT, *OURS.values()]


def zipped(name):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(name, "<w/>")
    return content.getvalue()


def ours(**data):
    return json.dumps({"tests": {"workbench": {"format": 1, "game": "pig", **data}}})


CAUSES = {
    "docx": (zipped("word/document.xml"), "Word document (.docx). Open it, copy its text"),
    "zip": (zipped("pig.md"), "ZIP"),
    "pdf": (b"%PDF-1.7\n" + b"x" * 2_000_000, "PDF. Open it, copy its text"),
    "rtf": (rb"{\rtf1\ansi Pig}", "Rich Text"),
    "png": (b"\x89PNG\r\n\x1a\n\0\0", "picture. Use the .md"),
    "jpeg": (b"\xff\xd8\xff\xe0\0\x10JFIF", "picture"),
    "web page": (b"<!DOCTYPE html><p>Pig", "web page"),
    "binary": (bytes(range(256)), "not text"),
    "empty": (b"", "empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "empty"),
    "oversized": (b"x" * (2**20 + 1), "1 MB"),
    "oversized paste": ("é" * 600_000, "1 MB"),
    "one level too deep": ('{"answers": ' + "[" * 50 + "]" * 50 + "}", "limit is 50"),
    "far too deep": ("[" * 500_000, "limit is 50"),
    "deep TOML": ('game = "pig"\nx = ' + "[" * 5000, "limit is 50"),
    "dotted TOML": ('game = "pig"\n' + "a." * 5000 + "a = 1", "limit is 50"),
    "too new": (ours(format=3, settings={"future": 1}), "Update the workbench"),
    "too new TOML": ('format = 3\ngame = "pig"', "Update the workbench"),
    "format in words": (ours(format="one"), "whole number"),
    "unknown game": (ours(game="pigg"), "Did you mean pig?"),
    "no game": ("[settings]\ntarget = 50", "names no game"),
    "NaN": ('{"turnNumber":\n NaN}', "line 2, column 2"),
    "endless number": ('{"turnNumber": 1e999}', "not a number"),
    "a key twice": ('{"locked": true, "locked": false}', "given twice"),
    "closed early": ('{"mechanics": {}}, "locked": true}', "line 1, column 17"),
    "two designs": (with_state("# A", HISTORY) * 2, "two saved states, near lines 4 and 8"),
    "a list": ("[1, 2]", "JSON object"),
    "other JSON": ('{"name": "left-pad"}', "not a saved state"),
    "wrong shape": ('{"mechanics": "drafting"}', "“mechanics” must be an object"),
    "two themes": ('{"mechanics": {"theme": ["absurd", "poetic"]}}', "takes one block"),
    "bare word in TOML": ('game = "pig"\n[settings]\nending = rounds', "line 3"),
    "half a letter": ("# Snout é".encode("utf-16")[:-1], "cut off"),
}


@pytest.mark.parametrize("case", CAUSES)
def test_a_refusal_names_its_cause(case):
    content, cause = CAUSES[case]
    assert cause in str(refusal(content))


def test_a_refusal_lists_every_bad_setting_with_allowed_values_and_the_nearest_name():
    lines = str(refusal(ours(settings={"targit": 5, "dice": 9, "ending": "never"}))).splitlines()
    assert len(lines) == 3
    assert "Did you mean target?" in lines[0]
    assert "from 1 to 3" in lines[1]
    assert "race, equal-turns or rounds" in lines[2]


def test_broken_json_is_placed_by_the_line_and_column_of_the_whole_file():
    error = refusal('# Ours\n\n## Saved state\n\n```json\n{"locked": true,\n  oops}\n```\n')
    assert "line 7, column 3" in str(error)


def test_a_page_with_broken_json_can_be_opened_without_it():
    broken = OURS["md"].replace('"locked":', '"locked"')
    assert refusal(broken).can_skip_saved_state
    opened = read_design(broken, skip_saved_state=True)
    assert opened.design.settings == bundled("pig", target=50, safe_rolls=1).settings
    assert "without its saved state" in opened.notices[0]


def test_nothing_is_offered_for_bare_json_or_a_newer_format():
    assert not refusal(OURS["json"][:-30]).can_skip_saved_state
    assert not refusal(OURS["md"].replace('"format": 1', '"format": 3')).can_skip_saved_state


@pytest.mark.parametrize("end", ["## How to play", "```json", '"mechanics"', '"turnNu', '"target": 5'])
def test_a_page_that_stops_early_is_called_cut_off(end):
    assert "cut off" in str(refusal("".join(OURS["md"].partition(end)[:2])))


def check_opens_or_is_refused(content):
    try:
        design = read_design(content).design
    except DesignFileError as error:
        message = str(error)
    else:
        page = write_design(design, "md")
        assert builder_opens(page)["tests"]["workbench"]["title"] == design.title
        assert read_design(page.encode()).design == design
        assert read_design(write_design(design, "toml").encode()).design.settings == design.settings
        return
    assert 20 < len(message.encode()) < 5000


pieces = st.sampled_from(AWKWARD).map(str.encode) | st.binary(max_size=3)
damage = st.tuples(st.floats(0, 1), st.sampled_from([0, 1, 5, 80, 100_000]), pieces)


@seeded(400)
@given(st.sampled_from(FILES), st.lists(damage, min_size=1, max_size=4))
def test_a_damaged_file_gives_a_design_or_a_clear_refusal(text, damages):
    content = text.encode()
    for share, lost, added in damages:
        place = int(share * len(content))
        content = content[:place] + added + content[place + lost :]
    check_opens_or_is_refused(content)


def places(value):
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


@pytest.mark.parametrize("wrong", [None, 7, "x", "\ud800", [], [[1]], {"a": {}}], ids=ascii)
def test_a_value_of_the_wrong_kind_anywhere_gives_a_design_or_a_clear_refusal(wrong):
    design = read_design(json.dumps(HISTORY | {"newKey": 1})).design.with_settings(bundled("pig").settings)
    state = json.loads(write_design(design.edited(facts={"Time": "1"}, sections={"Notes": "a"}), "json"))
    for parent, key in list(places(state)):
        right, parent[key] = parent[key], wrong
        check_opens_or_is_refused(json.dumps(state))
        parent[key] = right
