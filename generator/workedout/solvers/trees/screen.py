"""New tables for a tree. Most would tie somewhere, so each is first grown roughly, unworked."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from operator import itemgetter, or_
from typing import Any, NamedTuple

from workedout.solvers.dice import Dice
from workedout.solvers.findings import TIE
from workedout.solvers.sampling.tables import Draft, new_table
from workedout.solvers.trees.candidates import groups_to_try
from workedout.solvers.trees.impurity import ROUNDING, UNITS, Counts, Impurity, is_mixed
from workedout.solvers.trees.induction import CLEAR_LEAD, TreeProblem

_CLEAR = int(CLEAR_LEAD * UNITS)
# A tree with more splits than this is mostly fitting the noise.
_ROWS_PER_NODE = 4
_USUAL_NODES = 3
# With more values, trying their groupings for every draft would cost more than it saves.
_MOST_GROUPED = 6

# A set of rows is an int, with a bit for each row. A split is a list of such sets.
Parts = Sequence[int]


class RoughSplit(NamedTuple):
    """An attribute's best. It is tied if another of its splits, or an empty branch's class, is."""

    gain: int
    is_tied: bool
    parts: Parts


def _by_gain(splits: Sequence[RoughSplit]) -> list[tuple[int, RoughSplit]]:
    return [(split.gain, split) for split in splits]


class Screen(NamedTuple):
    """`score` gives each split that may be chosen its merit. The highest wins."""

    impurity: Impurity
    score: Callable[[Sequence[RoughSplit]], list[tuple[int, RoughSplit]]] = _by_gain

    def draw(self, problem: TreeProblem, dice: Dice) -> Mapping[str, Any]:
        wants_tie = dice.wants(TIE)
        sizes = (len(each.values) for each in problem.dataset.attributes if not each.is_numeric)
        if problem.is_binary and max(sizes, default=0) > _MOST_GROUPED:
            return new_table(problem, dice)

        def looks_fit(draft: Draft) -> bool:
            nodes = 0
            most = dice.workload or max(len(draft.rows) // _ROWS_PER_NODE, _USUAL_NODES)
            for lead in self._leads(draft, problem):
                nodes += 1
                is_as_wanted = lead < ROUNDING if wants_tie and nodes == 1 else lead >= _CLEAR
                if nodes > most or not is_as_wanted:
                    return False
            is_long_enough = nodes > 1 or problem.depth == 1
            return nodes == dice.workload if dice.workload else is_long_enough

        return new_table(problem, dice, looks_fit)

    def _leads(self, draft: Draft, problem: TreeProblem) -> Iterator[int]:
        """At each node, by how much the best split beats the next."""
        classes = _by_code(draft.labels)
        columns = [
            (column.is_numeric, _by_code(codes))
            for column, codes in zip(draft.pool.columns, zip(*draft.rows, strict=True), strict=True)
        ]
        rough, is_binary = self.impurity.rough, problem.is_binary
        waiting = [((1 << len(draft.rows)) - 1, 0)]
        while waiting:
            rows, level = waiting.pop()
            if level == problem.depth or not is_mixed(counts := _counts(rows, classes)):
                continue
            splits = [
                _best(counts, ways, classes, rough)
                for is_numeric, by_value in columns
                if (ways := _ways(rows, by_value, classes, is_numeric, is_binary))
            ]
            if splits:
                (merit, best), *rest = sorted(self.score(splits), key=itemgetter(0), reverse=True)
                yield 0 if best.is_tied else merit - rest[0][0] if rest else UNITS
                waiting += [(part, level + 1) for part in best.parts]


def _best(
    counts: Counts, ways: Sequence[Parts], classes: Parts, rough: Callable[[Counts], int]
) -> RoughSplit:
    rated = []
    for parts in ways:
        left = 0
        for part in parts:
            left += rough(_counts(part, classes))
        rated.append((left, parts))
    (least, best), *rest = sorted(rated)
    is_tied = bool(rest) and rest[0][0] - least < ROUNDING
    is_tied |= 0 in best and counts.count(max(counts)) > 1
    return RoughSplit((rough(counts) - least) // sum(counts), is_tied, best)


def _ways(
    rows: int, by_value: Parts, classes: Parts, is_numeric: bool, is_binary: bool
) -> Sequence[Parts]:
    """The splits that one column offers."""
    every = [members & rows for members in by_value]
    if rows in every:
        return []
    if not (is_numeric or is_binary):
        return [every]
    parts = [part for part in every if part]
    if is_numeric:
        sides = list(accumulate(parts[:-1], or_))
    else:
        groups = groups_to_try([_counts(part, classes) for part in parts])
        sides = [sum(parts[at] for at in group) for group in groups]
    return [[side, rows ^ side] for side in sides]


def _counts(rows: int, classes: Parts) -> Counts:
    counts: Counts = ()
    for members in classes:
        counts += ((rows & members).bit_count(),)
    return counts


def _by_code(codes: Sequence[int]) -> Parts:
    """The rows that have each code, in order of code."""
    sets, bit = dict.fromkeys(sorted(set(codes)), 0), 1
    for code in codes:
        sets[code] += bit
        bit += bit
    return list(sets.values())
