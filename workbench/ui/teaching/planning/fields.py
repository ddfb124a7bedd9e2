"""Controls that show one value of a draft, and save it as soon as it changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from workbench.classroom import library
from workbench.classroom.errors import ConflictError
from workbench.classroom.library import Entry
from workbench.lessons import Draft
from workbench.lessons.draft import Place
from workbench.ui.kit import drafts, session
from workbench.words import quoted

Widget = Callable[..., object]


@dataclass(frozen=True)
class Fields:
    entry: Entry

    @property
    def draft(self) -> Draft:
        return self.entry.draft

    def edit(self, change: Callable[[Draft], Draft], place: str = session.TOP) -> None:
        with session.trying(place):
            library.edit_entry(session.who(), self.entry.id, change)

    def box(self, widget: Widget, label: str, place: Place, **options: Any) -> None:
        """For text. What could not be saved stays in the box, with the reason."""
        key = self._key(place)
        seen = f"seen-{key}"

        def typed_over(draft: Draft) -> Draft:
            stored = draft.typed(place)
            if stored not in (st.session_state.get(seen, stored), st.session_state[key]):
                raise ConflictError(f"Another tab has changed this to {quoted(stored, 200)}.")
            return draft.with_value(place, st.session_state[key])

        def save() -> None:
            self.edit(typed_over, key)
            if not session.was_refused(key):
                st.session_state[seen] = st.session_state[key]

        if key not in st.session_state:
            session.forget_refusal(key)
        st.session_state[seen] = self.draft.typed(place)
        if not session.was_refused(key):
            session.hold(key, self.draft.typed(place))
        widget(label, key=key, on_change=save, **options)
        if session.was_refused(key):
            session.explain(key, keep=True)
            drafts.try_again(key, save)

    def choice(
        self,
        widget: Widget,
        label: str,
        place: Place,
        shown: object,
        stored_as: Callable[[Any], object] = lambda value: value,
        **options: Any,
    ) -> None:
        """For lists, pills and ticks. `stored_as` turns the widget's value into the draft's."""
        key = self._key(place)

        def save() -> None:
            self.edit(lambda draft: draft.with_value(place, stored_as(st.session_state[key])))

        widget(label, key=session.hold(key, shown), on_change=save, **options)

    def switch(self, label: str, place: Place, **options: Any) -> None:
        self.choice(st.checkbox, label, place, self.draft.get(place, False), **options)

    def _key(self, place: Place) -> str:
        return f"field-{self.entry.id}-{'-'.join(place)}"
