"""Opening and changing a design, through the whole app but with no browser."""

import json

import pytest
from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.testing.v1 import AppTest

from tests.classroom.helpers import pig, settings_of
from tests.design.examples import bundled
from workbench.analysis.jobs import JobQueue
from workbench.classroom import designs
from workbench.design import write_design
from workbench.ui.kit import session

QUEUE = JobQueue()


class Tab:
    """The single designer's tab, on the Designs page. AppTest forgets folds, so `state` is kept here."""

    def __init__(self, who):
        def script(site):
            from workbench import app

            app.run(site)

        self.who, self.state = who, {}
        self.app = AppTest.from_function(script, args=[session.Site(who.store, QUEUE)], default_timeout=120)
        self.run()

    def run(self):
        for key, value in self.state.items():
            self.app.session_state[key] = value
        assert not self.app.run().exception

    def open(self, name):
        self.app.button(key=f"open-{name}").click()
        self.run()

    def upload(self, content):
        self.app.file_uploader[0].upload("game.md", content)
        self.run()

    def unfold(self, key):
        self.state[key] = True
        self.run()

    def widget(self, label):
        [found] = [each for each in self.app.main if getattr(each, "label", None) == label]
        return found

    def set(self, label, value):
        self.widget(label).set_value(value)
        self.run()

    def press(self, label):
        self.widget(label).click()
        self.run()

    @property
    def words(self):
        """What the page says, in its text and its alerts."""
        alerts = [alert.value for alert in (*self.app.error, *self.app.info)]
        shown = [text.replace("\\", "").replace("\N{WORD JOINER}", "") for text in alerts]
        return " ".join([*shown, *(element.proto.body for element in self.app.get("html"))])


@pytest.fixture
def tab(designer):
    return Tab(designer)


def test_an_impossible_setting_is_explained_and_changes_nothing(tab):
    tab.open("pig")
    tab.set("Target", "900")
    assert "from 1 to 500" in tab.app.container(key="card-basics").error[0].value
    assert tab.widget("Target").value == "20"
    tab.set("Bust faces", [])
    assert "You need at least one" in tab.app.container(key="card-basics").info[0].value
    tab.unfold("more-settings")
    tab.set(pig().settings.fields()["wipe_out"].label, True)
    assert "needs 2 or 3 dice" in tab.widget("More settings").error[0].value
    assert designs.current_design(tab.who).is_untouched


@pytest.mark.parametrize(
    ("name", "first"),
    [
        ("pig", ["Target", "Usual die faces", "Bust faces", "Dice", "Head start"]),
        ("five-rounds", ["Ending", "Rounds", "Usual die faces"]),
        ("two-dice-pig", ["Wipe-out", "Target"]),
        ("dogs-and-pigs-with-stakes", ["Stakes", "Starting stake"]),
    ],
)
def test_what_sets_a_design_apart_comes_first(tab, name, first):
    tab.open(name)
    assert in_sight(tab)[: len(first)] == first


def test_no_control_moves_when_it_is_used(tab):
    tab.open("two-dice-pig")
    before = in_sight(tab)
    tab.set("Wipe-out", False)
    tab.unfold("more-settings")
    tab.set("Safe rolls", 1)
    assert in_sight(tab) == before


def in_sight(tab):
    return [each.label for each in tab.app.container(key="card-basics") if hasattr(each, "label")]


def test_the_top_bar_says_which_copy_is_open(designer):
    for target in (30, 40):
        designs.open_design(designer, pig(target=target))
    assert '"wb-open"><strong>Pig (copy 2)</strong>' in Tab(designer).words


def test_a_die_can_be_a_usual_one_or_have_its_own_faces(tab):
    tab.open("pig")
    tab.set("Usual die faces", "d4")
    assert "Die faces: 1, 2, 3, 4 instead" in tab.words
    tab.set("Usual die faces", "My own")
    tab.set("Die faces", "1, 10, 10")
    assert "Die faces: 1, 10, 10 instead" in tab.words
    tab.press("Undo")
    assert tab.widget("Die faces").value == "1, 2, 3, 4"


def test_resizing_the_board_lays_it_out_again_and_says_so(tab):
    tab.open("dogs-and-pigs")
    tab.unfold("more-settings")
    tab.set(settings_of(tab.who).fields()["columns"].label, 10)
    assert "boulders and safe squares have changed too" in tab.widget("More settings").info[0].value
    assert "Boulders: 7, 15, 16 and 24" in tab.words


def test_a_block_that_a_setting_decides_is_locked_and_shows_in_the_saved_state(tab):
    tab.open("five-rounds")
    tab.set("What to change", "story")
    assert tab.widget("Victory condition").disabled
    tab.unfold("saved-state")
    assert '"victory-condition": "most-points"' in tab.app.code[0].value


def test_text_that_is_too_long_stays_in_its_box_with_the_reason(tab):
    tab.open("pig")
    tab.set("What to change", "story")
    tab.set("Title", "x" * 121)
    tab.set("Made by", "Table 4")
    assert "up to 120 characters" in tab.words
    assert tab.widget("Title").value == "x" * 121


def test_numbers_edited_in_the_prose_are_offered_beside_the_stored_ones(tab):
    tab.upload(write_design(bundled("pig"), "md").replace("bank 20 points", "bank 50 points").encode())
    assert tab.widget("Target").value == "20"
    tab.press("Use the numbers in the text")
    assert tab.widget("Target").value == "50"
    assert "Got it" not in [button.label for button in tab.app.button]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7 ...", "PDF"),
        (b"word " * 300_000, "1 MB"),
        (b"[" * 99 + b"]" * 99, "nested"),
    ],
    ids=["empty", "pdf", "oversized", "nested"],
)
def test_a_refused_file_names_the_cause_and_leaves_the_open_design(designer, content, cause):
    designs.open_design(designer, bundled("pig-to-100"))
    tab = Tab(designer)
    tab.upload(content)
    assert cause in tab.app.error[0].value
    assert "<strong>Pig to 100</strong>" in tab.words
    assert tab.app.file_uploader[0].value is None
    tab.upload(write_design(pig(target=33), "md").encode())
    assert tab.widget("Target").value == "33"


@pytest.mark.parametrize("view", ["rules", "story"])
def test_a_click_that_crosses_the_redraw_for_another_design_copies_nothing_into_it(tab, view):
    tab.open("two-dice-pig")
    tab.unfold("make-it-mine")
    tab.set("Name for Player 1", "Foxes")
    tab.app.button_group(key="view").set_value(view)
    tab.run()
    in_the_browser = tab.app._tree.get_widget_states()
    designs.open_design(tab.who, bundled("five-rounds"))
    tab.run()
    assert not tab.app._run(in_the_browser).exception
    assert designs.current_design(tab.who).is_untouched
    assert not tab.app.error


def test_a_stroke_on_its_way_never_lands_on_the_next_design(tab):
    def cross_the_redraw_for(name):
        [board] = [one for one in tab.app.get("bidi_component") if one.proto.id.endswith("-layout")]
        in_the_browser = tab.app._tree.get_widget_states()
        edits = [{"event": "event", "value": [{"length": "45", "number": 1}]}]
        in_the_browser.widgets.add(
            id=_make_trigger_id(board.proto.id, "events"), json_trigger_value=json.dumps(edits)
        )
        designs.open_design(tab.who, bundled(name))
        tab.run()
        assert not tab.app._run(in_the_browser).exception
        return settings_of(tab.who).length

    tab.open("race")
    assert cross_the_redraw_for("rethrow-race") == 50
    assert cross_the_redraw_for("rethrow-race") == 45  # With no swap, the same stroke arrives.
