"""What one browser tab knows: who is here, the design it shows, and refusals still to be explained."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import streamlit as st

from workbench.analysis.jobs import JobQueue
from workbench.classroom import Store, Who, designs
from workbench.classroom.designs import SavedDesign
from workbench.design import Design
from workbench.errors import WorkbenchError
from workbench.folders import bundled_folder
from workbench.games.settings import SettingsError
from workbench.ui.kit.network import Network
from workbench.ui.kit.text import plain
from workbench.words import without_names

COOKIE = "workbench_device"
CLASS = "class"  # The id of the class that the teacher last looked at, as text.
TOP = "top"  # The place for refusals that belong to no one control.


@dataclass(frozen=True)
class Site:
    """What all tabs share."""

    store: Store
    queue: JobQueue
    class_mode: bool = False
    network: Network = field(default_factory=Network)
    wait_to_draw_page: Callable[[float], None] = lambda patience: None  # See `Line.wait_as_page`.


def begin(site: Site, who: Who | None) -> None:
    """Starts a run of the page, from what is stored now. Nothing is kept from one person to the next."""
    before = st.session_state.get("who")
    if before and (who is None or who.id != before.id):
        st.session_state.clear()
    st.session_state.update(site=site, who=who, shown=who and designs.current_design(who))


def token() -> str | None:
    """What this browser's cookie holds."""
    return st.context.cookies.get(COOKIE)


def site() -> Site:
    found: Site = st.session_state["site"]
    return found


def who() -> Who:
    found: Who = st.session_state["who"]
    return found


def shown() -> SavedDesign:
    """The open design as this tab last showed it. Saving from here notices another tab's changes."""
    found: SavedDesign = st.session_state["shown"]
    return found


@cache
def page(name: str) -> Path:
    """A page's script, for `st.page_link` and `st.switch_page`."""
    return bundled_folder("pages") / f"{name}.py"


@contextmanager
def trying(place: str = TOP) -> Iterator[None]:
    """Keeps a refusal for `explain(place)`, since a callback runs before the page is drawn."""
    forget_refusal(place)
    try:
        yield
    except WorkbenchError as error:
        _refusals()[place] = without_names(str(error)) if isinstance(error, SettingsError) else str(error)


def _refusals() -> dict[str, str]:
    """By place."""
    found: dict[str, str] = st.session_state.setdefault("refusals", {})
    return found


def forget_refusal(place: str) -> None:
    _refusals().pop(place, None)


def refused_places(prefix: str = "") -> list[str]:
    return [place for place in _refusals() if place.startswith(prefix)]


def carry_refusals(prefix: str) -> None:
    """Takes refusals along to the top of the next page, for someone who leaves before they are shown."""
    if texts := [_refusals().pop(place) for place in refused_places(prefix)]:
        _refusals()[TOP] = "\n".join([*texts, "So that change was not made."])


def was_refused(place: str) -> bool:
    return place in _refusals()


def raise_refusal(place: str) -> None:
    """Passes on the refusal, if there is one, to a caller that shows it in its own way."""
    if was_refused(place):
        raise WorkbenchError(_refusals().pop(place))


def explain(place: str = TOP, keep: bool = False) -> None:
    """Shows the refusal, if there is one: once, or with `keep` until the next try."""
    if was_refused(place):
        st.error(plain(_refusals()[place] if keep else _refusals().pop(place)), icon=":material/error:")


def tell(news: str) -> None:
    """Keeps word of what a callback did, for the top of the page. Streamlit's toasts fail screen readers."""
    st.session_state["news"] = news


def show_news() -> None:
    if news := st.session_state.pop("news", None):
        st.success(plain(news), icon=":material/check:")


def edit(change: Callable[[Design], Design], place: str = TOP) -> None:
    """Saves a change to the open design."""
    with trying(place):
        saved = shown()
        st.session_state["shown"] = designs.save_design(who(), saved.id, saved.revision, change(saved.design))


def for_this_design(callback: Callable[[], object]) -> Callable[[], None]:
    """A control's callback, which does nothing once the tab has moved on to another design.

    If a click crosses that redraw, Streamlit takes every control of the old page for changed.
    """
    design_id = shown().id

    def call_if_still_shown() -> None:
        if shown().id == design_id:
            callback()

    return call_if_still_shown


def go_back(step: Callable[[Who, int, int], SavedDesign]) -> None:
    """Takes `designs.undo` or `designs.reset_design`. What was refused leaves its box too."""
    with trying():
        st.session_state["shown"] = step(who(), shown().id, shown().revision)
        for place in refused_places():
            forget_refusal(place)


def hold(key: str, value: object) -> str:
    """Gives the widget with this key the stored value. It is sent only if it differs, to spare typing."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return key
