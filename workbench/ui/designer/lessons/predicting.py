"""Making a prediction, and seeing it beside the result."""

import re

import streamlit as st
from markupsafe import Markup

from workbench.analysis.measures import seat_label
from workbench.analysis.plainly import duration, in_100
from workbench.classroom import keeping, limits, predictions
from workbench.classroom.predictions import LessonWork, Outcome, Prediction
from workbench.errors import WorkbenchError
from workbench.games.settings import Settings
from workbench.ui.designer.lessons import stepping
from workbench.ui.evidence.gate import usual_run
from workbench.ui.evidence.summaries import changes_in_words
from workbench.ui.kit import drafts, session
from workbench.ui.kit.boxes import number_box, read_whole_number
from workbench.ui.kit.text import say, subheading, table, tag
from workbench.ui.kit.waiting import result_of
from workbench.words import listed, quoted

_PLACE, _JUST_EXPLAINED = "prediction", "just-explained"
_WHERE_TO_PREDICT = "Make your prediction, under the settings, to see what the bots find."  # See theme.css.


def ask_for_prediction(work: LessonWork, settings: Settings) -> None:
    wins, minutes, why = (f"{name}-{work.id}-{len(work.predictions)}" for name in ("wins", "minutes", "why"))

    def commit() -> None:
        typed, saved = st.session_state, session.shown()
        is_late = not stepping.is_on(work.id)
        with session.trying(stepping.TOO_LATE if is_late else _PLACE):
            if is_late:
                raise WorkbenchError(
                    _too_late([typed[key] for key in (wins, minutes, why) if typed.get(key)])
                )
            share = None
            if settings.seats > 1:
                share = read_whole_number(typed[wins], 0, 100, "The number of wins") / 100
            guess = Outcome(share, _read_minutes(typed[minutes]))
            predictions.predict(session.who(), work.id, saved.id, saved.revision, guess, typed[why])

    with st.container(key="card-predict", gap="xsmall"):
        st.html(tag("h2.wb-subheading", "Predict first", data_in_sight=_WHERE_TO_PREDICT))
        say(f"{_occasion(work, settings)} What will happen when expert bots play it?")
        if settings.seats > 1:
            even = f"With {settings.seats} players, a fair game gives each about {100 / settings.seats:.0f}. "
            say(
                f"{even * (settings.seats > 2)}Player 1 goes first. Count only the games that somebody wins.",
                "note",
            )
        with st.form("predict", border=False, enter_to_submit=False):
            with st.grid(2, min_column_width=220):
                if settings.seats > 1:
                    label = f"{seat_label(settings, 0)} wins how many of 100?"
                    number_box(label, key=wins, placeholder="From 0 to 100")
                # Not a number box, whose keypad may have no decimal point.
                st.text_input(
                    "Minutes for one game?",
                    key=minutes,
                    placeholder="How long would people take?",
                    autocomplete="off",
                )
            st.text_input("Why do you think so?", key=why, max_chars=limits.LINE)
            with st.container(horizontal=True, vertical_alignment="center"):
                st.form_submit_button("Lock in my prediction", type="primary", on_click=commit)
                say("You cannot change it afterwards. Being wrong is fine.", "note")
        session.explain(_PLACE)


def _too_late(typed: list[str]) -> str:
    wrote = f" You wrote {listed(quoted(text, limits.LINE) for text in typed)}." if typed else ""
    return f"That lesson has ended, so your prediction was not locked in.{wrote}"


def _read_minutes(typed: str) -> float:
    """2.5 or 2,5, but not 1,000, which could be one or a thousand. Nothing is 0, which is refused later."""
    if not re.fullmatch(r"\d{0,9}([.,]\d{1,2})?", typed.strip()):
        raise WorkbenchError(f"The minutes must be a number such as 5 or 2.5, not {quoted(typed)}.")
    return float(typed.strip().replace(",", ".") or 0)


def _occasion(work: LessonWork, settings: Settings) -> str:
    fresh = work.unpredicted(settings)
    labels = [field.label.lower() for name, field in settings.fields().items() if name in fresh]
    return f"You changed the {listed(labels)}." if labels else "This is the starting game."


def show_newest(work: LessonWork) -> None:
    """It leaves the page once it has been explained."""
    just_explained = st.session_state.pop(_JUST_EXPLAINED, False)
    if work.predictions and (just_explained or not work.predictions[-1].explanation):
        show_prediction(work.predictions[-1], "page")


def show_prediction(prediction: Prediction, place: str) -> None:
    """The prediction beside the result for the settings that it was made on, and a line to explain it."""
    key = f"explanation-{place}-{prediction.id}"

    def save() -> None:
        with session.trying(key):
            predictions.explain(session.who(), prediction.id, st.session_state[key])
            st.session_state[_JUST_EXPLAINED] = True

    with st.container(key=f"card-prediction-{place}-{prediction.id}", gap="xsmall"):
        subheading("Your prediction")
        st.html(tag("p.wb-note", f"{_about(prediction)}. You said: ", tag("q", prediction.why)))
        if result := prediction.result or _find_result(prediction, key):
            with st.grid(2, min_column_width=380):
                st.html(_side_by_side(prediction, result))
                if key not in st.session_state or not session.was_refused(key):
                    session.hold(key, prediction.explanation)
                st.text_input(
                    "Why did it come out like this?",
                    key=key,
                    max_chars=limits.LINE,
                    placeholder="Write one line, then press Enter",
                    on_change=save,
                )
            if session.was_refused(key):
                session.explain(key, keep=True)
                drafts.try_again(key, save)
            elif prediction.explanation:
                say("Your explanation is saved. The Lesson button always leads back to it.", "note")


def for_teacher(prediction: Prediction) -> Markup:
    return tag(
        "div.wb-prediction",
        tag("p.wb-text", tag("strong", f"{_about(prediction)}. "), tag("q", prediction.why)),
        _side_by_side(prediction, prediction.result) if prediction.result else "",
        tag(
            "p.wb-text",
            "Explanation: ",
            tag("q", prediction.explanation) if prediction.explanation else "none",
        ),
    )


def _about(prediction: Prediction) -> str:
    return changes_in_words(prediction.changes) if prediction.changes else "The starting game"


def _find_result(prediction: Prediction, key: str) -> Outcome | None:
    job = usual_run("prediction", prediction.settings)
    keeping.as_result(session.who(), prediction.id, job)
    run = result_of(job, key=key)
    return keeping.outcome_of(run) if run and job.ran_its_course else None


def _side_by_side(prediction: Prediction, result: Outcome) -> Markup:
    guess = prediction.guess
    rows = [("Length", duration(guess.minutes, finely=True), f"About {duration(result.minutes)}")]
    if guess.first_seat_wins is not None:
        found = "Nobody won" if result.first_seat_wins is None else in_100(result.first_seat_wins)
        rows.insert(0, (f"{seat_label(prediction.settings, 0)} wins", in_100(guess.first_seat_wins), found))
    return tag("div.wb-predicted", table(("What", "Predicted", "Bots found"), rows, "Prediction"))
