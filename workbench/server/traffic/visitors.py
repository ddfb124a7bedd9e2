"""Whose allowance a request comes out of."""

from typing import NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection
from starlette.types import Scope

from workbench.classroom import Store, people
from workbench.classroom.access import Role
from workbench.classroom.links import Link
from workbench.ui.kit.session import COOKIE
from workbench.ui.teaching.joining import LINK_COOKIE


class Visitor(NamedTuple):
    """A person on any of their devices, or else all the strangers at one address."""

    role: Role | None
    person_id: int | None = None
    address: str | None = None
    invited_to: int | None = None  # Strangers with a class's link are counted apart from the others.


async def visitor_behind(scope: Scope, store: Store) -> Visitor:
    return await run_in_threadpool(_look_up, HTTPConnection(scope), store)


def _look_up(connection: HTTPConnection, store: Store) -> Visitor:
    if who := people.signed_in(store, connection.cookies.get(COOKIE)):
        return Visitor(who.role, who.id)
    link = Link.parse(connection.cookies.get(LINK_COOKIE, ""))
    return Visitor(None, None, connection.scope["client"][0], people.invited_to(store, link))
