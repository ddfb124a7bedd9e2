"""What the whole room sees. No secrets, names or notes, and no student's text but what the teacher picked."""

import json
from typing import Literal, NamedTuple, get_args

from workbench.classroom.access import Visit, Who, not_there, reading, writing
from workbench.classroom.classes import Class, class_of
from workbench.classroom.design_json import design_from, design_text
from workbench.classroom.design_view import fitted_design, readable_design
from workbench.classroom.errors import ConflictError, NotAllowedError
from workbench.classroom.figures import Figures
from workbench.classroom.hidden_words import hidden_words_of
from workbench.classroom.links import Link, link_to
from workbench.classroom.roster import latest_versions_in
from workbench.classroom.version_view import readable_version
from workbench.design import Design
from workbench.words import listed

View = Literal["join", "chart", "design", "blank"]


class Dot(NamedTuple):
    author: str
    changes: tuple[str, ...]  # In our words, not the student's.
    figures: Figures


class Pick(NamedTuple):
    author: str
    design: Design
    why: str
    changes: tuple[str, ...]


class Projection(NamedTuple):
    view: View
    class_name: str
    students: int
    locked: bool
    paused: bool
    link: Link | None  # In the join view only, and not once the class is locked.
    dots: tuple[Dot, ...]  # In the chart view only.
    pick: Pick | None  # In the design view only.


def projection(who: Who, class_id: int) -> Projection:
    """A new class shows how to join. When a pick is hidden or its author removed, the screen goes blank."""
    with reading(who, "teacher") as visit:
        class_ = class_of(visit, class_id)
        view = visit.value("SELECT projector FROM classes WHERE id = ?", class_id)
        pick = _pick(visit, class_) if view == "design" else None
        return Projection(
            view="blank" if view == "design" and pick is None else view,
            class_name=class_.name,
            students=class_.joined,
            locked=class_.locked,
            paused=class_.paused,
            link=link_to(visit.db, class_.code) if view == "join" and not class_.locked else None,
            dots=_dots(visit, class_id) if view == "chart" else (),
            pick=pick,
        )


def show(who: Who, class_id: int, view: View) -> None:
    """The design view brings back the last pick."""
    if view not in get_args(View):
        raise not_there("view")
    with writing(who, "teacher") as visit:
        visit.require_class(class_id)
        visit.run("UPDATE classes SET projector = ? WHERE id = ?", view, class_id)


def show_version(who: Who, version_id: int) -> None:
    """Puts a student's version on their class's projector."""
    with writing(who, "teacher") as visit:
        version = readable_version(visit, version_id)
        if version.hidden:
            raise NotAllowedError("You have hidden this version. Unhide it to show it.")
        _put_up(visit, version.author_id, version_id, version.design, version.why, version.changes)


def show_design(who: Who, design_id: int, revision: int) -> None:
    """Puts up a student's design, provided that it is still the revision that the teacher has read."""
    with writing(who, "teacher") as visit:
        row = readable_design(visit, design_id)
        if row["revision"] != revision:
            raise ConflictError("The student has just changed this design. Look again before you show it.")
        saved = fitted_design(visit, row)
        changes = saved.restrictions.changes(saved.design, saved.original)
        _put_up(visit, row["person_id"], None, saved.design, "", changes)


def _put_up(
    visit: Visit, student_id: int, version_id: int | None, design: Design, why: str, changes: tuple[str, ...]
) -> None:
    class_id = visit.require_student(student_id)["class_id"]
    if parts := hidden_words_of(visit, student_id).parts_of(design, why):
        raise NotAllowedError(
            f"This has words that you have hidden, in its {listed(parts)}. "
            "To show it, unhide their version first, or ask the student to change them."
        )
    visit.run(
        "REPLACE INTO picks VALUES (?, ?, ?, ?, ?, ?)",
        *(class_id, student_id, version_id, why, json.dumps(changes), design_text(design)),
    )
    visit.run("UPDATE classes SET projector = 'design' WHERE id = ?", class_id)


def _pick(visit: Visit, class_: Class) -> Pick | None:
    row = visit.row(
        "SELECT * FROM picks JOIN people ON people.id = person_id WHERE picks.class_id = ?", class_.id
    )
    if row is None:
        return None
    design = class_.restrictions.unfrozen.fitted(design_from(row["design"]))
    return Pick(row["nickname"], design, row["why"], tuple(json.loads(row["changes"])))


def _dots(visit: Visit, class_id: int) -> tuple[Dot, ...]:
    return tuple(
        Dot(version.author, version.changes, version.figures)
        for version in latest_versions_in(visit, class_id)
        if version.figures and not version.hidden
    )
