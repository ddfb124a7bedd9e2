import codecs
import json
import re
from itertools import cycle

import pytest

from tests.design.examples import DOGS_TEXT, HISTORY, PIG_PAGE, bundled, refusal, with_state
from workbench.design import parse_assignments, read_design, write_design
from workbench.errors import WorkbenchError

OURS = bundled("pig", target=50).edited(title="Zoë’s “long” Pig", house_rules='Say "oink", then roll.')
FILES = {
    "page": PIG_PAGE,
    "page with state": with_state(PIG_PAGE, HISTORY),
    "plain text": DOGS_TEXT,
    "bare state": json.dumps(HISTORY, ensure_ascii=False),
} | {form: write_design(OURS, form) for form in ("md", "json", "toml")}


def curly(text):
    """As a word processor types the quotes of the JSON or TOML."""
    quotes = cycle("“”")
    start = max(text.find("```json"), 0)
    return text[:start] + re.sub('"', lambda _: next(quotes), text[start:])


def in_reply(text):
    return "".join(f"> {line}" for line in text.splitlines(keepends=True))


SAVES = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "pasted byte-order mark": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "non-breaking spaces": lambda text: text.replace(" ", "\xa0"),
    "non-breaking spaces after signs": lambda text: re.sub(r"(?<=[#:=]) ", "\xa0", text),
    "curly quotes": curly,
    "spaces at line ends": lambda text: text.replace("\n", "  \n"),
    "blank lines around": lambda text: f"\n\n{text}\n\n",
    "greeting above": lambda text: f"Hi Sam,\n\nhere is our game.\n\n{text}",
    "ruled-off note above": lambda text: f"For Monday\n---\n{text}",
    "subject above": lambda text: f"# Fwd: our game\n\nHi Sam,\n\n{text}",
    "date above": lambda text: f"[2026-12-01] for Monday\n{text}",
    "zero-width space": lambda text: f"\u200b{text}",
    "quoted in a reply": in_reply,
    "quoted twice": lambda text: in_reply(in_reply(text)),
}


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("file", FILES)
def test_a_file_as_people_save_it_gives_the_same_design(file, save):
    assert read_design(SAVES[save](FILES[file])).design == read_design(FILES[file]).design


def on_headings(change):
    return lambda text: re.sub(
        r"^## (?!Teacher)(.*)", lambda found: change(found[1]), text, flags=re.MULTILINE
    )


MARKDOWN_SAVES = {
    "headings in capitals": on_headings(lambda name: f"## {name.upper()}"),
    "headings with stray spaces": on_headings(lambda name: f"  ##   {name.replace(' ', '  ')}  "),
    "headings without a space": on_headings(lambda name: f"##{name}"),
    "headings in bold, with a colon": on_headings(lambda name: f"## **{name}:**"),
    "headings a level down": on_headings(lambda name: f"### {name}"),
    "headings without marks": on_headings(str),
    "fence in capitals": lambda text: text.replace("```json", " ``` JSON "),
    "fence without a language": lambda text: text.replace("```json", "```"),
    "no fences": lambda text: text.replace("```json", "").replace("```", ""),
    "labels in capitals": lambda text: re.sub(
        r"(?m)^- (Made by|Time|Core mech.*)", lambda m: m[0].upper(), text
    ),
    "word-processor bullets": lambda text: re.sub(r"(?m)^- (?=[\w ]+:)", "•\t", text),
    "tabs after bullets and numbers": lambda text: re.sub(r"(?m)^(-|\d\.) ", r"\1\t", text),
    "mail headers above": lambda text: f"From: Ana\nSubject: # our game\n\n{text}",
}


@pytest.mark.parametrize("save", MARKDOWN_SAVES)
@pytest.mark.parametrize("file", ["page", "page with state", "md"])
def test_headings_fences_and_names_may_be_typed_loosely(file, save):
    assert read_design(MARKDOWN_SAVES[save](FILES[file])).design == read_design(FILES[file]).design


@pytest.mark.parametrize("file", ["page with state", "bare state", "md", "json", "toml"])
def test_lines_below_the_saved_state_are_left_out_with_a_notice(file):
    opened = read_design(FILES[file] + "\n\n--\nSent from my phone\n")
    assert opened.design == read_design(FILES[file]).design
    assert "Sent from my phone" in opened.notices[-1]


@pytest.mark.parametrize(
    "line", ["target 50", "Target: 50", "tar", "dice = two", "Thanks\ndice = 2", "[settings"]
)
def test_a_mistyped_last_setting_is_not_taken_for_a_signature(line):
    assert "line 3" in str(refusal(f'game = "pig"\n[settings]\n{line}\n'))


def test_a_saved_state_may_start_in_the_middle_of_a_line():
    assert read_design(f"Here it is: {FILES['json']}").design == OURS


@pytest.mark.parametrize("file", ["md", "json"])
def test_a_saved_state_survives_the_line_breaks_of_e_mail(file):
    assert read_design(FILES[file].replace('\\", then roll', '\\", then\nroll')).design == OURS


def test_a_list_may_have_curly_quotes_around_each_value():
    assert read_design("game = “pig”\nbust_faces = [“1”, “6”]").design.settings.bust_faces == (1, 6)
    assert parse_assignments(["ending=[“race”, “rounds”]"]) == {"ending": ["race", "rounds"]}


def test_a_non_breaking_space_in_a_stored_title_is_a_space():
    assert read_design(FILES["json"].replace("Zoë’s ", "Zoë’s\xa0")).design == OURS


def test_names_in_a_saved_state_may_be_in_another_case():
    ours = {"Game": "Dogs & Pigs", "Settings": {"Capture Value": "2"}}
    state = {
        "Mechanics": {" THEME": "Ｓcience Fiction", "timing": "take-turns"},
        "TESTS": {"Workbench": ours},
    }
    design = read_design(json.dumps(state)).design
    assert design.settings.capture_value == 2
    assert design.mechanics == {"theme": "science-fiction", "timing": ["take-turns"]}


@pytest.mark.parametrize("title", ["Cochon à l’été", "猪のゲーム", "لعبة الخنزير", "Свинья 🐷", "×2"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_titles_keep_their_accents_and_scripts(title, encoding):
    page = PIG_PAGE.replace("Snout — a café game", title)
    assert read_design(page.encode(encoding)).design.title == title


def test_valid_utf_8_is_never_taken_for_windows_1252():
    assert read_design("# ×2\n\nRoll a die. ×2 ×2\n".encode()).design.title == "×2"


def test_toml_takes_quoted_numbers_single_values_and_loose_names():
    text = 'Game = "Pig"\n[Settings]\nTarget = "50"\nbust-faces = 6\nending = "Equal turns"'
    settings = read_design(text).design.settings
    assert (settings.target, settings.bust_faces, settings.ending) == (50, (6,), "equal-turns")


def test_toml_may_be_pasted_inside_a_code_fence():
    assert read_design(f"```toml\n{FILES['toml']}```\n") == read_design(FILES["toml"])


def test_toml_settings_count_without_their_heading():
    assert read_design('game = "pig"\ntarget = 50').design.settings.target == 50


def test_toml_may_hold_a_page_in_a_string():
    note = "Hi\n## Saved state\n```json\n{}\n```"
    assert read_design(f'game = "pig"\nintroduction = """{note}"""').design.introduction == note


def test_a_line_of_prose_with_an_equals_sign_does_not_make_a_page_toml():
    design = read_design("# Sums\n\nOur motto:\n\ntarget = fun\n").design
    assert (design.title, design.game) == ("Sums", None)


def test_an_unknown_line_of_toml_is_kept_but_a_misspelt_one_is_refused():
    assert read_design('game = "pig"\nauthor = "Ana"').design.facts == {"author": "Ana"}
    assert "Did you mean settings?" in str(refusal('game = "pig"\n[setings]\ntarget = 50'))
    assert "Did you mean target?" in str(refusal('game = "pig"\ntraget = 50'))


def test_set_takes_toml_values_and_bare_words():
    typed = ["target=50", " Bust faces = 6", "faces=[1, 2, 6]", "ending=rounds", 'dice="2"', "wipe_out=True"]
    settings = bundled("pig").settings.changed(parse_assignments(typed))
    assert (settings.target, settings.bust_faces, settings.faces) == (50, (6,), (1, 2, 6))
    assert (settings.ending, settings.dice, settings.wipe_out) == ("rounds", 2, True)


@pytest.mark.parametrize(
    "typed",
    [
        "target",
        "=5",
        "target=",
        "target=1.000",
        "target=5\nx=1",
        "faces=" + "[" * 5000,
        "target=0x" + "f" * 5000,
    ],
    ids=lambda typed: typed[:12],
)
def test_set_refuses_what_is_unclear(typed):
    with pytest.raises(WorkbenchError):
        bundled("pig").settings.changed(parse_assignments([typed]))


@pytest.mark.parametrize("form", ["md", "json", "toml"])
def test_a_file_quoted_below_a_few_words_of_reply_is_the_same_design(form):
    mail = f"Well done!\n\nOn Monday you wrote:\n{in_reply(FILES[form])}"
    assert read_design(mail).design == read_design(FILES[form]).design


def test_a_page_that_is_mostly_a_quotation_keeps_it():
    assert read_design("# Poem\n\n" + "> A line\n" * 9).design.introduction.count(">") == 9


def test_true_may_have_a_capital_in_toml():
    assert read_design('game = "pig"\ndice = 2\nwipe_out = True').design.settings.wipe_out


def test_our_toml_cut_off_between_two_settings_says_so():
    (notice,) = read_design(FILES["toml"].partition("target = ")[0]).notices
    assert "may be cut off. It does not give target" in notice
    assert read_design(FILES["toml"]).notices == ()
