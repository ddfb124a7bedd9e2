"""The compiled part of summing up a batch of results."""

from typing import NamedTuple

from workbench.games.compiled import Int32s, Ints, entry


class Plan(NamedTuple):
    """The columns to make from the results. A field is given by its place in a Result."""

    marks: Ints  # Rows of (field, lowest, highest). Each gives a column: 1 where the field is in range.
    counts: Ints  # Fields that are copied as they are, into the columns after those.


@entry
def fill_columns(results: Ints, plan: Plan, columns: Int32s) -> None:
    marks, counts = plan
    for game in range(len(results)):
        for column in range(len(marks)):
            value = results[game, marks[column, 0]]
            columns[column, game] = (marks[column, 1] <= value) & (value <= marks[column, 2])
        for place in range(len(counts)):
            columns[len(marks) + place, game] = results[game, counts[place]]


@entry
def fill_products(columns: Int32s, products: Ints) -> None:
    """`columns @ columns.T`, without NumPy's threads, which crawl when the computer is busy."""
    width, games = columns.shape
    for one in range(width):
        for other in range(one + 1):
            total = 0
            for game in range(games):
                total += columns[one, game] * columns[other, game]
            products[one, other] = products[other, one] = total
