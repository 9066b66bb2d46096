"""The splits that one attribute offers at a node."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, combinations
from operator import add, sub
from typing import Any, NamedTuple

from workedout.errors import InputError
from workedout.inputs import limits
from workedout.inputs.dataset import Attribute
from workedout.solvers.trees.impurity import ROUNDING, Counts, Impurity, is_mixed
from workedout.solvers.trees.induction import Site
from workedout.solvers.trees.splits import Split, ThresholdSplit, ValueSplit

# Up to this many splits are all shown; of more, only the best few.
_MOST_SHOWN = 8
_BEST_FEW = 4
_VALUES_SHOWN_IN_FULL = 4


class Candidates(NamedTuple):
    """The splits worth showing, each with its branches' class counts. `offered` counts them all."""

    shown: Sequence[tuple[Split, Sequence[Counts]]]
    offered: int = 1


def candidates(site: Site, attribute: Attribute, impurity: Impurity) -> Candidates:
    by_value = _counts_by_value(site, attribute)
    if attribute.is_numeric:
        return _thresholds(attribute, by_value, site.problem.thresholds == "all", impurity)
    if site.problem.is_binary:
        return _pairs_of_groups(attribute, by_value, impurity)
    nobody = (0,) * len(site.problem.dataset.classes)
    split = ValueSplit(attribute, [[value] for value in attribute.values])
    return Candidates([(split, [by_value.get(value, nobody) for value in attribute.values])])


def groups_to_try(counts: Sequence[Counts]) -> Iterator[tuple[int, ...]]:
    """One side of each way to put values into two groups: the smaller first, then the earlier.

    With two classes, the best way is a cut in the values' order by class share (Breiman).
    """
    size = len(counts)
    if size <= _VALUES_SHOWN_IN_FULL or len(classes := _classes_in(counts)) > 2:
        for length in range(1, size // 2 + 1):
            groups = combinations(range(size), length)
            yield from (group for group in groups if 2 * length < size or 0 in group)
        return
    order = sorted(range(size), key=lambda at: Fraction(counts[at][classes[0]], sum(counts[at])))
    cuts = ([tuple(sorted(order[:cut])), tuple(sorted(order[cut:]))] for cut in range(1, size))
    yield from sorted((min(sides, key=_simplest) for sides in cuts), key=_simplest)


def _simplest(group: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    return len(group), group


def _classes_in(counts: Sequence[Counts]) -> list[int]:
    return [index for index, count in enumerate(_sum(counts)) if count]


def _counts_by_value(site: Site, attribute: Attribute) -> dict[Any, Counts]:
    position = {label: index for index, label in enumerate(site.problem.dataset.classes)}
    counts: dict[Any, list[int]] = {}
    for row in site.rows:
        counts.setdefault(row[attribute.name], [0] * len(position))[position[row.label]] += 1
    return {value: tuple(tally) for value, tally in counts.items()}


def _thresholds(
    attribute: Attribute, by_value: dict[Fraction, Counts], every: bool, impurity: Impurity
) -> Candidates:
    """Each midpoint, or only those where the class changes."""
    values = sorted(by_value)
    counts = [by_value[value] for value in values]
    *below, whole = accumulate(counts, lambda so_far, more: tuple(map(add, so_far, more)))
    cuts = [cut for cut in range(len(below)) if every or is_mixed(_sum(counts[cut : cut + 2]))]
    sides = [_with_rest(below[cut], whole) for cut in cuts]
    shown = [
        (ThresholdSplit(attribute, values[cuts[index]], values[cuts[index] + 1]), sides[index])
        for index in _shortlist(sides, impurity)
    ]
    return Candidates(shown, len(cuts))


def _pairs_of_groups(
    attribute: Attribute, by_value: dict[str, Counts], impurity: Impurity
) -> Candidates:
    values = [value for value in attribute.values if value in by_value]
    counts = [by_value[str(value)] for value in values]
    if len(values) > limits.GROUPED_VALUES and len(_classes_in(counts)) > 2:
        raise InputError(
            f"{attribute.name} has {len(values)} values. With more than two classes, the limit "
            f"for a binary split is {limits.GROUPED_VALUES}.",
            "Set split: multiway, or merge some of the values.",
            key="data",
        )
    whole, groups = _sum(counts), list(groups_to_try(counts))
    sides = [_with_rest(_sum([counts[at] for at in group]), whole) for group in groups]
    shown = []
    for index in _shortlist(sides, impurity):
        inside = [values[at] for at in groups[index]]
        outside = [value for value in values if value not in inside]
        way = 1 if values[0] in inside else -1
        shown.append((ValueSplit(attribute, [inside, outside][::way]), sides[index][::way]))
    return Candidates(shown, 2 ** (len(values) - 1) - 1)


def _shortlist(splits: Sequence[Sequence[Counts]], impurity: Impurity) -> Sequence[int]:
    """The positions of those to show, in order. The first of any that tie for best is kept."""
    if len(splits) <= _MOST_SHOWN:
        return range(len(splits))
    left = [impurity.left_by(parts) for parts in splits]
    as_good_as_best = min(left) + ROUNDING
    ranked = sorted(range(len(left)), key=lambda index: max(left[index], as_good_as_best))
    return sorted(ranked[:_BEST_FEW])


def _sum(counts: Sequence[Counts]) -> Counts:
    return tuple(map(sum, zip(*counts, strict=True)))


def _with_rest(part: Counts, whole: Counts) -> list[Counts]:
    return [part, tuple(map(sub, whole, part))]
