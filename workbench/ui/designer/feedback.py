"""Feedback after a playtest: giving it, and seeing what one's own versions got."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence

import streamlit as st
from markupsafe import Markup

from workbench.analysis.plainly import in_100, of_100
from workbench.classroom import designs, limits, matches, playtests, versions
from workbench.classroom.figures import Figures
from workbench.classroom.matches import PlayedGame
from workbench.classroom.playtests import LUCK_OR_CHOICES, Feedback, Owed
from workbench.classroom.versions import Version
from workbench.design import Design
from workbench.design.retold import retold
from workbench.design.vocabulary import FEELINGS, feeling_name
from workbench.ui.evidence import figures, gate
from workbench.ui.kit import axes, session
from workbench.ui.kit.charts import Numbers, show_chart
from workbench.ui.kit.plot import Bars, Plot
from workbench.ui.kit.text import bullets, plain, say, subheading, table, tag
from workbench.ui.kit.theme import HIGHLIGHT, OTHER
from workbench.words import counted, quoted

_PLACE = "feedback"


def ask_after_game(version_id: int) -> None:
    """Under the table, for a student who is testing this version."""
    who = session.who()
    owed = playtests.feedback_owed(who)
    if owed and owed.version_id == version_id:
        with st.container(key="card-feedback-form", gap="xsmall"):
            subheading(f"Tell {owed.author} how it was")
            _show_form(owed, at_table=True)
    elif any(given.version_id == version_id for given in playtests.feedback_given(who)):
        with st.container(key="card-thanks", horizontal=True, vertical_alignment="center"):
            say("Thank you. Your feedback has reached the designer.")
            st.page_link(session.page("class"), label="Test another game", icon=":material/groups:")


def ask_in_fold() -> None:
    """For a tester who has left the table, or who played on a partner's device."""
    if owed := playtests.feedback_owed(session.who()):
        with st.expander(f"Played {owed.author}’s game? Give your feedback"):
            _show_form(owed)


def _show_form(owed: Owed, at_table: bool = False) -> None:
    """It does not say which feelings the designer aimed for, so as not to lead the tester."""
    keys = [f"{question}-{owed.version_id}" for question in ("felt", "decided", "rule")]

    def send() -> None:
        """A form that is about to go cannot show the answer, so then the top of the page does."""
        who = session.who()
        is_going = playtests.feedback_owed(who) != owed
        with session.trying(session.TOP if is_going else _PLACE):
            playtests.give_feedback(who, owed.version_id, *(st.session_state[key] for key in keys))
            if is_going or not at_table:
                session.tell(f"Thank you. Your feedback has reached {owed.author}.")
        if is_going:
            st.rerun()

    with st.form(f"feedback-{owed.version_id}", border=False):
        st.pills(
            "How did it feel? Pick any.",
            FEELINGS,
            format_func=feeling_name,
            selection_mode="multi",
            wrap=True,
            key=keys[0],
        )
        st.pills(
            "What decided it?",
            LUCK_OR_CHOICES,
            format_func=LUCK_OR_CHOICES.__getitem__,
            wrap=True,
            key=keys[1],
        )
        st.text_input("One rule you would change", max_chars=limits.LINE, key=keys[2])
        session.explain(_PLACE)
        st.form_submit_button("Send feedback", type="primary", on_click=send)


def show_received() -> None:
    tested = {version.id: version for version in versions.list_versions(session.who()) if version.playtests}
    if not tested:
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        subheading("What your testers said")
        chosen = next(iter(tested))
        if len(tested) > 1:
            is_one_story = len({version.story_id for version in tested.values()}) == 1
            names = None if is_one_story else designs.design_names(designs.list_designs(session.who()))
            chosen = st.pills(
                "On which version",
                tested,
                default=chosen,
                required=True,
                wrap=True,
                format_func=lambda id: plain(_name(tested[id], names)),
                label_visibility="collapsed",
            )
    [version] = figures.caught_up([tested[chosen]])
    left, right = st.columns(2)
    with left:
        _show_answers(version, playtests.feedback_on(session.who(), version.id))
    with right:
        if version.is_sealed:
            say(gate.HIDDEN, "note")
        elif version.figures and (played := matches.results_on(session.who(), version.id)):
            _show_results(version.design, version.figures, played)
    figures.redraw_when_caught_up([version])


def _name(version: Version, design_names: Mapping[int, str] | None) -> str:
    if design_names is None:
        return f"Version {version.number}"
    return f"{design_names.get(version.story_id, version.design.title)}, version {version.number}"


def _show_answers(version: Version, answers: Sequence[Feedback]) -> None:
    decided = Counter(LUCK_OR_CHOICES[answer.luck_or_choices].lower() for answer in answers)
    rules = [
        tag("span", tag("q", one.rule_to_change), f" ({one.tester})") for one in answers if one.rule_to_change
    ]
    with st.container(key="card-answers", gap="xsmall", height="stretch"):
        say(
            f"Version {version.number}, {quoted(version.design.title)}: {counted(len(answers), 'playtest')}.",
            "note",
        )
        st.html(_feelings(version.design.feelings, answers))
        if not version.design.feelings:
            say(
                "You aimed for no feelings in this version. Pick some in Tweak, under Story and blocks.",
                "note",
            )
        say(
            "What decided it: "
            + ", ".join(f"{times} said {what}" for what, times in decided.most_common())
            + "."
        )
        if rules:
            st.html(tag("div", tag("strong", "Rules they would change"), bullets(rules, "ul.wb-list")))


def _feelings(aimed: Sequence[str], answers: Sequence[Feedback]) -> Markup:
    felt = Counter(feeling for answer in answers for feeling in answer.feelings)
    rows = [
        (
            feeling_name(feeling).capitalize(),
            tag("span.wb-chip", "Yes") if feeling in aimed else "No",
            tag(
                "span.wb-tally",
                tag("i", style=f"width:{felt[feeling] / len(answers) * 5:.1f}rem"),
                f"{felt[feeling]} of {len(answers)}",
            ),
        )
        for feeling in sorted({*aimed, *felt}, key=lambda one: (one not in aimed, -felt[one], one))
    ]
    return (
        table(("Feeling", "You aimed for it", "Testers felt it"), rows, "Feelings")
        if rows
        else tag("p.wb-text", "Nobody picked a feeling.")
    )


def _show_results(design: Design, bots: Figures, played: Sequence[PlayedGame]) -> None:
    starts, labels, shares = list(bots.lengths.starts), list(bots.lengths.labels), list(bots.lengths.shares)
    rolls = [game.outcome.rolls for game in played]
    # People can be quicker or slower than any bot was.
    labels[-1] = f"{starts[-1]:,} or more"
    if min(rolls) < starts[0]:
        starts, labels, shares = [0, *starts], [f"under {starts[0]:,}", *labels], [0, *shares]
    in_bar = Counter(bisect_right(starts, length) - 1 for length in rolls)
    rise = max(shares) / max(8, *in_bar.values())
    plot = Plot(
        axes.naming("Rolls in a game", labels),
        axes.measuring("Bots’ games", [0, *shares], shares=True),
    )
    plot.bars(Bars("Bots", OTHER, dict(enumerate(shares)), labels))
    for bar, games in in_bar.items():
        for row in range(games):
            plot.dot(bar, (row + 0.5) * rise, HIGHLIGHT, size=13, name="A tester’s game", tip=labels[bar])
    sentence = (
        f"Your testers finished {counted(len(rolls), 'game')}, "
        f"of {sum(rolls) / len(rolls):,.0f} rolls on average. "
        f"Bots take {bots.rolls:,.0f} rolls.{retold(design)(_first_seat(bots, played))}"
    )
    rows = [(label, of_100(shares[bar]), in_bar[bar]) for bar, label in enumerate(labels)]
    show_chart(
        "People beside bots",
        sentence,
        plot,
        Numbers(
            ("Rolls", "Bots’ games in 100", "People’s games"),
            rows,
            f"Bots: {bots.basis} A few games can differ a lot by chance.",
        ),
    )


def _first_seat(bots: Figures, played: Sequence[PlayedGame]) -> str:
    won = sum(game.outcome.winner == 0 for game in played)
    return (
        f" Player 1 won {won} of them. Between bots, Player 1 wins {in_100(bots.wins[0])}{bots.not_counting}."
        if bots.wins
        else ""
    )
