"""The compiled part of summing up a batch of results."""

from typing import NamedTuple

from workbench.games.compiled import Ints, Places, entry


class Plan(NamedTuple):
    marks: Ints  # A column of 0 or 1 for each row: a field, and the lowest and highest value that count.
    counts: Ints  # Then a column for each of these fields, as it is.


@entry
def fill_columns(results: Ints, plan: Plan, columns: Places) -> None:
    marks, counts = plan
    for game in range(len(results)):
        for column in range(len(marks)):
            value = results[game, marks[column, 0]]
            columns[column, game] = (marks[column, 1] <= value) & (value <= marks[column, 2])
        for place in range(len(counts)):
            columns[len(marks) + place, game] = results[game, counts[place]]


@entry
def fill_products(columns: Places, products: Ints) -> None:
    """NumPy's own product would start threads, which crawl when the computer is busy."""
    width, games = columns.shape
    for one in range(width):
        for other in range(one + 1):
            total = 0
            for game in range(games):
                total += columns[one, game] * columns[other, game]
            products[one, other] = products[other, one] = total
