"""New rows for k-NN, with the row to classify where two classes meet."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from workedout.inputs.dataset import Attribute, Cell, ClassifyProblem
from workedout.solvers.dice import Dice
from workedout.solvers.findings import TIE
from workedout.solvers.sampling.pools import scale_of
from workedout.solvers.sampling.tables import new_table

Record = Mapping[str, Cell]
_FEWEST_ROWS = 6


def new_rows(problem: ClassifyProblem, k: int, dice: Dice) -> Mapping[str, Any]:
    dataset = problem.dataset
    drawn = new_table(problem, dice, count=dice.size(len(dataset.rows), max(k + 2, _FEWEST_ROWS)))
    header, *rows = drawn["data"]
    records = [dict(zip(header, row, strict=True)) for row in rows]
    for query in drawn["classify"]:
        first = dice.choice(records)
        others = [each for each in records if each[dataset.target] != first[dataset.target]]
        query.update(_between(first, dice.choice(others or records), dataset.attributes, dice))
    return drawn


def _between(
    first: Record, second: Record, attributes: Sequence[Attribute], dice: Dice
) -> dict[str, Fraction]:
    """Exactly midway makes the two rows tie under every metric and scaling."""
    middle = {}
    for attribute in attributes:
        ends = first[attribute.name], second[attribute.name]
        if isinstance(ends[0], Fraction) and isinstance(ends[1], Fraction):
            scale = scale_of(attribute)
            midway, reach = (ends[0] + ends[1]) / 2, max(len(scale) // 8, 1)
            near = scale[scale.clipped(scale.position(midway) + dice.integer(-reach, reach))]
            middle[attribute.name] = midway if dice.wants(TIE) else near
    return middle
