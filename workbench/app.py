"""One run of the app: who is here, which pages are theirs, and the page they asked for."""

from copy import copy
from functools import cache

import streamlit as st

from workbench.classroom import Who, class_game, people
from workbench.errors import WorkbenchError
from workbench.ui import frame
from workbench.ui.kit import drafts, session
from workbench.ui.kit.session import Site
from workbench.ui.teaching import joining, pulse
from workbench.ui.teaching.class_game import student
from workbench.ui.teaching.places import PLACES

_WORKBENCH = ("designs", "tweak", "play", "simulate", "save")
# By role. The first is the home page.
_PAGES = {
    None: ("join",),
    "designer": _WORKBENCH,
    "student": ("class", *_WORKBENCH),
    "teacher": (*PLACES, *_WORKBENCH, "projector"),
}
# A page without an icon is not in the navigation, and has no bar.
_ICONS = {
    "class": "groups",
    "teacher": "school",
    "designs": "grid_view",
    "tweak": "tune",
    "play": "casino",
    "simulate": "bar_chart",
    "save": "save",
}


def paths_for(who: Who | None) -> list[str]:
    """The addresses that this person can open."""
    return ["/", *(f"/{name}" for name in _PAGES[who.role if who else None][1:])]


def run(site: Site) -> None:
    st.set_page_config(page_icon="🎲", layout="wide")
    try:
        who = joining.who_is_here(site) if site.class_mode else people.designer(site.store)
        pages = _pages_of(who)
        current = st.navigation(list(pages.values()), position="hidden")
        session.begin(site, who)
        pulse.keep_up(who, current.title, with_news=current is pages.get("class"))
        is_playing = who is not None and class_game.is_on(who)
        drafts.keep_drafts(who, current.title, set_aside=is_playing)
        if is_playing:
            student.show_game()
            return
        in_bar = pages["teacher"] if any(current is pages.get(name) for name in PLACES) else current
        if in_bar.icon:
            frame.top_bar([page for page in pages.values() if page.icon], in_bar)
        current.run()
    except WorkbenchError as error:
        frame.show_failure(error)


def _pages_of(who: Who | None) -> dict[str, st.Page]:
    names = _PAGES[who.role if who else None]
    return {name: copy(_page(name, is_home=name == names[0])) for name in names}  # A run marks its own.


@cache
def _page(name: str, is_home: bool) -> st.Page:
    icon = f":material/{_ICONS[name]}:" if name in _ICONS else None
    return st.Page(session.page(name), title=name.capitalize(), icon=icon, default=is_home)
