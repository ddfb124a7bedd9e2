import json
import tomllib

import pytest
from hypothesis import given
from markdown_it import MarkdownIt

from tests.design.builder import builder_opens, builder_saves, through_builder
from tests.design.examples import HISTORY, PIG_PAGE, bundled, designs, seeded, states, with_state
from workbench.design import MOST_BYTES, read_design, restore_design, write_design
from workbench.errors import WorkbenchError


def reopened(design, form="md"):
    return read_design(write_design(design, form).encode()).design


@seeded(100)
@given(designs())
def test_a_saved_file_reopens_as_the_same_design_and_saves_as_the_same_file(design):
    for form in ("md", "json"):
        text = write_design(design, form)
        opened = read_design(text.encode())
        assert opened.design == design
        assert [
            notice for notice in opened.notices if not notice.startswith("We do not know the block")
        ] == []
        assert write_design(opened.design, form) == text
    assert restore_design(write_design(design, "json")) == design


@seeded(100)
@given(designs())
def test_a_design_survives_boardgamebuilder(design):
    text = write_design(design, "md")
    assert text.lower().count("```json") == 1
    assert "\r" not in text
    assert not {"feelings", "match", "note"} & builder_opens(text)["tests"]["workbench"].keys()
    assert read_design(through_builder(text)).design == design


@seeded(60)
@given(designs())
def test_what_a_user_types_never_becomes_a_heading_or_a_json_block(design):
    def structure(design):
        tokens = MarkdownIt().parse(write_design(design, "md"))
        fences = [token for token in tokens if token.type == "fence" and token.info.lower() == "json"]
        return sum(token.tag in ("h1", "h2") and token.level == 0 for token in tokens), len(fences)

    harmless = design.edited(
        title="Plain",
        credits="",
        introduction="",
        house_rules=design.house_rules and "Plain.",
        sections={"Notes": "Plain." if "Notes" in design.sections else ""},
    )
    assert structure(design) == structure(harmless)


@seeded(60)
@given(designs())
def test_toml_reopens_with_the_same_settings_and_words(design):
    again = reopened(design, "toml")
    for name in ("settings", "title", "credits", "introduction"):
        assert getattr(again, name) == getattr(design, name)
    assert write_design(again, "toml") == write_design(design, "toml")


@seeded(60)
@given(states)
def test_every_key_and_id_of_a_saved_state_comes_back_unchanged(state):
    written = builder_opens(write_design(read_design(with_state(PIG_PAGE, state)).design, "md"))
    del written["tests"]["workbench"]
    assert {key: written[key] for key in state} == state


def test_history_answers_tests_and_narrative_come_back_after_an_edit():
    design = read_design(with_state(PIG_PAGE, HISTORY)).design
    design = design.with_settings(design.settings.changed({"target": 70}))
    written = json.loads(write_design(design, "json"))
    assert written["tests"].pop("workbench")["settings"]["target"] == 70
    assert written == HISTORY


def test_changes_made_in_boardgamebuilder_arrive_beside_the_ids_that_it_dropped():
    mechanics = {"core-mechanic": ["new-one", "drafting"], "theme": "new-theme"}
    design = read_design(json.dumps({"mechanics": mechanics})).design
    state = builder_opens(write_design(design, "md"))
    state |= {"mechanics": {"core-mechanic": ["bidding"], "theme": "absurd"}, "narrative": "Louder now."}
    again = read_design(builder_saves(state)).design
    assert again.blocks("core-mechanic") == ("bidding", "new-one")
    assert again.blocks("theme") == ("absurd",)
    assert again.narrative == "Louder now."


def test_unknown_keys_in_our_own_data_are_kept():
    state = {"tests": {"workbench": {"format": 1, "game": "pig", "colour": "pink"}}}
    written = json.loads(write_design(read_design(json.dumps(state)).design, "json"))
    assert written["tests"]["workbench"]["colour"] == "pink"


def test_a_kept_section_is_written_back_with_its_json_fence_disarmed():
    page = PIG_PAGE.replace("Bring spare dice.", '```json\n{"dice": 2}\n# not a heading\n```')
    text = write_design(read_design(page).design, "md")
    assert '## Teacher\'s corner\n\n```text\n{"dice": 2}\n# not a heading\n```' in text
    assert builder_opens(text)["mechanics"]["victory-condition"] == "race-to-finish"


def test_the_page_describes_the_current_settings():
    design = read_design(PIG_PAGE).design
    text = write_design(design.with_settings(design.settings.changed({"target": 50, "players": 3})), "md")
    page = text.partition("## Saved state")[0].replace("(original): Played to 30", "")
    prose, earlier = page.split("## How to play (original)")
    assert "bank 30 points" in earlier
    assert "- Players: 3 players\n" in prose
    assert "- This version: Players: 3 instead of 2; Target: 50 instead of 20\n" in prose
    assert "bank 50 points" in prose
    assert "30" not in prose


def test_toml_holds_every_setting_under_a_comment():
    text = write_design(bundled("pig", target=50), "toml")
    assert tomllib.loads(text)["settings"].keys() == bundled("pig").settings.fields().keys() - {
        "start_coins",
        "cards",
    }
    assert "# Allowed: a whole number from 1 to 500.\ntarget = 50\n" in text


@pytest.mark.parametrize(
    "content",
    [
        PIG_PAGE + "\n## Diary\n\n" + "word " * 198_000,
        json.dumps({"mechanics": {}, "newKey": "x" * 990_000}),
        json.dumps({"turnHistory": [[1]] * 190_000}),
    ],
    ids=["prose", "unknown key", "history"],
)
def test_a_design_near_the_size_limit_is_saved_within_it(content):
    design = read_design(content).design
    for form in ("md", "json"):
        text = write_design(design, form).encode()
        assert len(text) <= MOST_BYTES
        assert read_design(text).design == design


def test_an_edit_that_could_not_be_saved_is_refused():
    design = read_design("# Long\n\n## Diary\n\n" + "x" * 1_010_000).design
    with pytest.raises(WorkbenchError, match="1 MB"):
        design.edited(house_rules="豚" * 5000)


def test_a_key_nested_to_the_limit_survives_boardgamebuilder():
    design = read_design('{"mechanics": {}, "deep": ' + "[" * 49 + "]" * 49 + "}").design
    assert read_design(through_builder(write_design(design, "md"))).design == design
