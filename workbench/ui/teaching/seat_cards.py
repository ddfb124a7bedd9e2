"""A card for each student, to cut out. Seat codes are secrets, so only the teacher gets these."""

from markupsafe import Markup

from workbench.classroom import Who, classes, codes, people, roster
from workbench.classroom.classes import Class
from workbench.classroom.links import Link
from workbench.errors import WorkbenchError
from workbench.ui.designer.paper.document import document, typed
from workbench.ui.kit.qr import qr_code
from workbench.ui.kit.text import tag
from workbench.ui.teaching.joining import SEAT_LINK

_ON_A_PAGE = 10


def seat_cards(who: Who, class_id: int, address: str) -> str:
    class_ = classes.get_class(who, class_id)
    cards = [
        _card(class_, student.nickname, people.seat_link(who, student.id), address)
        for student in roster.live_table(who, class_id)
    ]
    if not cards:
        raise WorkbenchError("Nobody has joined this class yet, so there are no seat cards.")
    pages = (tag("section.cards", *cards[at : at + _ON_A_PAGE]) for at in range(0, len(cards), _ON_A_PAGE))
    return document(f"{class_.name}: seat cards", tag("main", *pages))


def _card(class_: Class, nickname: str, seat: Link, address: str) -> Markup:
    return tag(
        "article",
        tag("div", tag("h2", nickname), typed(class_.name, "p.small")),
        tag(
            "dl",
            *(tag("dt", "Class code"), tag("dd", codes.in_halves(class_.code))),
            *(tag("dt", "Go to"), tag("dd", address)),
            *(tag("dt", "Seat code"), tag("dd.secret", codes.in_halves(seat.code))),
        ),
        tag("p.small", "Type or scan it to get your work back. Keep it secret."),
        qr_code(f"{address}{SEAT_LINK}{seat}", "QR code for this seat"),
    )
