"""A new table like a given one."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, cycle, islice
from typing import Any, NamedTuple

from workedout.inputs import limits
from workedout.inputs.dataset import Cell, ClassifyProblem, TableProblem
from workedout.solvers.dice import Dice
from workedout.solvers.findings import MISSING_VALUE
from workedout.solvers.sampling.names import names_like
from workedout.solvers.sampling.patterns import Coded
from workedout.solvers.sampling.pools import Pool, learned_pool, story_pool

_FEWEST_ROWS = 6
_FEW_POSSIBLE_ROWS = 12
# The rows dealt in all, in the search for one table that is accepted.
_MOST_DEALT = 4000


class Draft(NamedTuple):
    """A table in codes. A numeric column's codes are in the order of its values."""

    pool: Pool
    rows: Sequence[Coded]
    labels: Sequence[int]
    queries: Sequence[Coded]

    def cells(self, row: Coded) -> dict[str, Cell]:
        pairs = zip(self.pool.columns, row, strict=True)
        return {column.name: column.values[code] for column, code in pairs}

    def records(self, target: str) -> list[dict[str, Cell]]:
        return [
            self.cells(row) | {target: self.pool.classes[label]}
            for row, label in zip(self.rows, self.labels, strict=True)
        ]


def new_table(
    problem: TableProblem,
    dice: Dice,
    accept: Callable[[Draft], bool] = lambda _: True,
    count: int | None = None,
) -> dict[str, Any]:
    """`data`, header first, and `classify` if the source has it.

    `accept` is a cheap test that spares the solver most unfit tables; the solver still decides.
    `count` is the number of rows: by default the source's, scaled by difficulty.
    """
    dataset = problem.dataset
    if count is None:
        count = min(dice.size(len(dataset.rows), _FEWEST_ROWS), limits.ROWS)
    asked = problem.queries if isinstance(problem, ClassifyProblem) else ()
    draft = deal(_pool(problem, count, dice), count, len(asked), dice, accept)
    records = draft.records(dataset.target)
    if dice.wants(MISSING_VALUE):
        _leave_gaps(records, problem, dice)
    columns = [
        [record[name] for record in records]
        if name in records[0]
        else _spare_column(problem.data.column(name), count, dice)
        for name in problem.data.header
    ]
    data = [list(problem.data.header), *map(list, zip(*columns, strict=True))]
    queries = [
        {name: cell for name, cell in draft.cells(row).items() if query[name] is not None}
        for row, query in zip(draft.queries, asked, strict=True)
    ]
    return {"data": data, "classify": queries} if asked else {"data": data}


def deal(pool: Pool, count: int, asked: int, dice: Dice, accept: Callable[[Draft], bool]) -> Draft:
    """The first table that shows every value and class and is accepted, else the last tried."""
    shares = Counter(pool.labels.values())
    fewest = {
        label: max(share * count * 4 // (5 * len(pool.labels)), 1)
        for label, share in shares.items()
    }
    draft = None
    for tries_left in reversed(range(max(_MOST_DEALT // count, 1))):
        order = dice.shuffled(pool.labels)
        distinct = _distinct_rows(len(order), count, dice)
        rows, unseen = order[:distinct], order[distinct:]
        if distinct < count:
            rows = dice.shuffled(rows + [dice.choice(rows) for _ in range(count - distinct)])
        labels = _noisy_labels(pool, rows, dice)
        is_balanced = all(labels.count(label) >= least for label, least in fewest.items())
        if (is_balanced and _shows_every_value(pool, rows)) or not (draft or tries_left):
            spare = islice(chain(unseen, cycle(order)), asked)
            queries = [_query(pool, row, rows, dice) for row in spare]
            draft = Draft(pool, rows, labels, queries)
            if accept(draft):
                break
    assert draft is not None
    return draft


def _pool(problem: TableProblem, count: int, dice: Dice) -> Pool:
    """A story's rules apply unless an option has changed which columns are used."""
    dataset, pattern = problem.dataset, dice.pattern
    used = [attribute.name for attribute in dataset.attributes]
    if pattern and used == [column.name for column in pattern.columns]:
        return story_pool(pattern, count, dice)
    return learned_pool(dataset, count, dice)


def _distinct_rows(possible: int, count: int, dice: Dice) -> int:
    """A small table that always showed every possible row would have very few variants."""
    if possible > min(count + 1, _FEW_POSSIBLE_ROWS):
        return min(possible, count)
    return min(possible - dice.integer(0, possible // 4), count)


def _noisy_labels(pool: Pool, rows: Sequence[Coded], dice: Dice) -> list[int]:
    """The noise is a share of the rows, rounded up or down by chance."""
    labels = [pool.labels[row] for row in rows]
    expected = pool.noise * len(rows)
    for _ in range(int(expected) + dice.chance(expected % 1)):
        index = dice.integer(0, len(rows) - 1)
        if rows[index] in pool.firm or len(pool.classes) == 1:
            continue
        other = (labels[index] + dice.integer(1, len(pool.classes) - 1)) % len(pool.classes)
        labels[index] = other
        if not pool.may_contradict:
            labels = [other if r == rows[index] else a for r, a in zip(rows, labels, strict=True)]
    return labels


def _shows_every_value(pool: Pool, rows: Sequence[Coded]) -> bool:
    """As far as chance allows: a column with many values need only show some."""
    enough = max(len(rows) // 2, 3)
    for column, codes in zip(pool.columns, zip(*rows, strict=True), strict=True):
        if (shown := len(set(codes))) < enough and shown < len(column.values):
            return False
    return True


def _query(pool: Pool, query: Coded, rows: Sequence[Coded], dice: Dice) -> Coded:
    """A row to classify holds only categories that the table shows."""
    return tuple(
        code if column.is_numeric or code in codes else dice.choice(codes)
        for column, code, codes in zip(pool.columns, query, zip(*rows, strict=True), strict=True)
    )


def _leave_gaps(records: Sequence[dict[str, Cell]], problem: TableProblem, dice: Dice) -> None:
    """As many as the source has, each in a row of its own and in a category where there is one."""
    dataset = problem.dataset
    gaps = sum(cell is None for row in dataset.rows for cell in row.cells.values())
    categories = [attribute for attribute in dataset.attributes if not attribute.is_numeric]
    for record in dice.sample(records, max(gaps, 1)):
        record[dice.choice(categories or dataset.attributes).name] = "?"


def _spare_column(cells: Sequence[str], count: int, dice: Dice) -> Sequence[Cell]:
    """The row names, or a column that is ignored."""
    if len(set(cells)) == len(cells):
        return names_like(cells, count)
    return [dice.choice(cells) for _ in range(count)]
