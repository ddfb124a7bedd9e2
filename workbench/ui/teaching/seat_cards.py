"""A card for each student, to cut out. Seat codes are secrets, so only the teacher gets these."""

from markupsafe import Markup

from workbench.classroom import Who, class_list, classes, codes, people
from workbench.classroom.class_list import Seat
from workbench.classroom.classes import Class
from workbench.classroom.links import Link
from workbench.errors import WorkbenchError
from workbench.ui.designer.paper.document import document, typed
from workbench.ui.kit.qr import qr_code
from workbench.ui.kit.text import tag
from workbench.ui.teaching.joining import SEAT_LINK

_ON_A_PAGE = 10
_LARGE_NAME = 13  # Characters. So many capitals fit on one line.


def seat_cards(who: Who, class_id: int, address: str, only: int | None = None) -> str:
    """For the whole class, or for one student."""
    class_ = classes.get_class(who, class_id)
    cards = [
        _card(class_, seat, people.seat_link(who, seat.id), address)
        for seat in class_list.seats(who, class_id)
        if only in (None, seat.id)
    ]
    if not cards:
        raise WorkbenchError("Nobody has joined this class yet. To print cards first, paste a class list.")
    pages = (tag("section.cards", *cards[at : at + _ON_A_PAGE]) for at in range(0, len(cards), _ON_A_PAGE))
    return document(f"{class_.name}: seat cards", tag("main", *pages))


def _card(class_: Class, seat: Seat, link: Link, address: str) -> Markup:
    """A listed student gets no class code: with it they would join a second time, without their name."""
    label, value = ("Nickname", seat.nickname) if seat.name else ("Class code", codes.in_halves(class_.code))
    name = seat.name or seat.nickname
    return tag(
        "article",
        tag(
            "div",
            tag("h2.long" if len(name) > _LARGE_NAME else "h2", tag("bdi", name)),
            typed(class_.name, "p.small"),
        ),
        tag(
            "dl",
            *(tag("dt", label), tag("dd", value)),
            *(tag("dt", "Go to"), tag("dd", address)),
            *(tag("dt", "Seat code"), tag("dd.secret", codes.in_halves(link.code))),
        ),
        tag("p.small", "Type or scan it to sign in, on any device. Keep it secret."),
        qr_code(f"{address}{SEAT_LINK}{link}", "QR code for this seat"),
    )
