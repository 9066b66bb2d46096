"""A pool of labelled rows to deal tables from: by a story's rules, or like a given table."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from workedout.inputs.dataset import Attribute, Cell, Dataset
from workedout.solvers.dice import Dice
from workedout.solvers.sampling.numbers import Scale
from workedout.solvers.sampling.patterns import Coded, Column, TablePattern

_POOL_PER_ROW = 4
_NOISE = 0.05
_NOISE_AMONG_REPEATS = 0.2
_UNIT = 1000


class Pool(NamedTuple):
    """`labels` gives each distinct row the position of its class. Noise spares `firm` rows."""

    columns: Sequence[Column]
    classes: Sequence[str]
    labels: Mapping[Coded, int]
    noise: float
    firm: Collection[Coded] = ()
    may_contradict: bool = False


def story_pool(pattern: TablePattern, count: int, dice: Dice) -> Pool:
    def any_row() -> Coded:
        return tuple(dice.integer(0, len(column.values) - 1) for column in pattern.columns)

    rules = {row: pattern.rule_for(row) for row in _rows(pattern.columns, count, any_row)}
    labels = {row: rule.label for row, rule in rules.items()}
    firm = {row for row, rule in rules.items() if rule.is_firm}
    return Pool(pattern.columns, pattern.classes, labels, pattern.noise, firm)


def learned_pool(dataset: Dataset, count: int, dice: Dice) -> Pool:
    """Each value leans to the class that it leans to in the table.

    How much each attribute counts is drawn afresh, so the answer is not the source's again.
    """
    columns = [_column(attribute) for attribute in dataset.attributes]
    known = [[_code(column, row[column.name]) for column in columns] for row in dataset.rows]
    known_labels = [dataset.classes.index(row.label) for row in dataset.rows]
    rows = _rows(columns, count, lambda: _row_near(dice.choice(known), columns, dice))
    leanings = [
        _leaning(column, codes, known_labels, dice)
        for column, codes in zip(columns, zip(*known, strict=True), strict=True)
    ]

    def score(row: Coded, label: int) -> int:
        return sum(leaning(code, label) for leaning, code in zip(leanings, row, strict=True))

    labels = _shared_out(dice.shuffled(rows), known_labels, score)
    cases = [tuple(row.cells.values()) for row in dataset.rows]
    disagrees = len(set(cases)) < len(set(zip(cases, known_labels, strict=True)))
    # Where rows must repeat, other constraints may need repeats that disagree, as these do.
    if disagrees and len(rows) < count and dice.chance(0.5):
        return Pool(columns, dataset.classes, labels, _NOISE_AMONG_REPEATS, may_contradict=True)
    return Pool(columns, dataset.classes, labels, _NOISE)


def _rows(columns: Sequence[Column], count: int, any_row: Callable[[], Coded]) -> list[Coded]:
    """Every possible row if there are few, else several for each one that is needed."""
    sizes = [len(column.values) for column in columns]
    if math.prod(sizes) <= _POOL_PER_ROW * count:
        return list(product(*map(range, sizes)))
    return list(dict.fromkeys(any_row() for _ in range(_POOL_PER_ROW * count)))


@lru_cache(maxsize=64)
def scale_of(attribute: Attribute) -> Scale:
    return Scale.of([value for value in attribute.values if isinstance(value, Fraction)])


def _column(attribute: Attribute) -> Column:
    values = scale_of(attribute) if attribute.is_numeric else attribute.values
    return Column(attribute.name, values, attribute.is_numeric)


def _code(column: Column, cell: Cell) -> int | None:
    if isinstance(column.values, Scale) and isinstance(cell, Fraction):
        return column.values.position(cell)
    return next((code for code in range(len(column.values)) if column.values[code] == cell), None)


def _row_near(known: Sequence[int | None], columns: Sequence[Column], dice: Dice) -> Coded:
    """Numbers stay near one source row, so that a tall person is still a heavy one."""

    def code_near(code: int | None, column: Column) -> int:
        last = len(column.values) - 1
        if code is None or not column.is_numeric:
            return dice.integer(0, last)
        reach = max(last // 4, 2)
        return dice.integer(max(code - reach, 0), min(code + reach, last))

    return tuple(map(code_near, known, columns))


def _leaning(
    column: Column, codes: Sequence[int | None], labels: Sequence[int], dice: Dice
) -> Callable[[int, int], int]:
    """How much more a value resembles the cells of one class than those of the others.

    Scores are whole numbers, because sums of floats differ between versions of Python.
    """
    size = len(column.values)
    known = [(code, label) for code, label in zip(codes, labels, strict=True) if code is not None]
    weight = dice.integer(2, 6)

    def likeness(code: int, others: Sequence[int]) -> int:
        if column.is_numeric:
            total = -sum(abs(code - other) for other in others) * _UNIT // size
        else:
            total = others.count(code) * _UNIT
        return total // max(len(others), 1)

    @cache
    def contrast(code: int, label: int) -> int:
        inside = [other for other, its_label in known if its_label == label]
        outside = [other for other, its_label in known if its_label != label]
        return likeness(code, inside) - likeness(code, outside)

    # Scaled by the strongest, so that an attribute that is weak in the source can lead here.
    strongest = max(abs(contrast(code, label)) for code, label in known) + _UNIT // 10
    return lambda code, label: weight * _UNIT * contrast(code, label) // strongest


def _shared_out(
    rows: list[Coded], known_labels: Sequence[int], score: Callable[[Coded, int], int]
) -> dict[Coded, int]:
    """Each class, the rarest first, takes its share of the rows that score best for it."""
    *rarer, commonest = sorted(dict.fromkeys(known_labels), key=known_labels.count)
    labels: dict[Coded, int] = {}
    size, known = len(rows), len(known_labels)
    for label in rarer:
        share = max((size * known_labels.count(label) + known // 2) // known, 1)
        scores = {row: score(row, label) for row in rows if row not in labels}
        labels |= dict.fromkeys(sorted(scores, key=scores.__getitem__)[-share:], label)
    return {row: labels.get(row, commonest) for row in rows}
