"""The bots at a table, as compiled code reads them."""

from typing import Annotated

from workbench.games.codes import MOST_SEATS
from workbench.games.compiled import Ints


class Bots:
    """A family's subclass adds what its own expert has worked out."""

    strategies: Annotated[Ints, MOST_SEATS]
    numbers: Annotated[Ints, MOST_SEATS]  # As in `hold:20`.
