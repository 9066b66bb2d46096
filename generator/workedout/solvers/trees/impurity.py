"""The measures of how mixed a set of rows is."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from workedout.maths import Expr, given, log2, ratio, total

Counts = tuple[int, ...]

# Rough values are whole numbers of 1/UNITS, so they are the same on every machine.
UNITS = 10**12
# Two rough values that are this close may be equal.
ROUNDING = 10**4


class Impurity(NamedTuple):
    """`rough` is the impurity times the number of rows: quick, for sifting many splits."""

    of: Callable[[Counts], Expr]
    rough: Callable[[Counts], int]

    def left_by(self, parts: Iterable[Counts]) -> int:
        return sum(map(self.rough, parts))


def is_mixed(counts: Counts) -> bool:
    return max(counts) < sum(counts)


def _shares(counts: Counts) -> list[Expr]:
    return [ratio(count, sum(counts)) for count in counts if count]


@lru_cache(maxsize=4096)
def _entropy(counts: Counts) -> Expr:
    return total(-(share * log2(share)) for share in _shares(counts))


@lru_cache(maxsize=4096)
def _gini(counts: Counts) -> Expr:
    return total([given(1), *(-(share**2) for share in _shares(counts))])


@cache
def _n_log_n(count: int) -> int:
    return int(log2(Fraction(count)).true * count * UNITS) if count else 0


@lru_cache(maxsize=4096)
def _rough_entropy(counts: Counts) -> int:
    return _n_log_n(sum(counts)) - sum(map(_n_log_n, counts))


@lru_cache(maxsize=4096)
def _rough_gini(counts: Counts) -> int:
    size = sum(counts)
    return size and (size * size - sum(count * count for count in counts)) * UNITS // size


ENTROPY = Impurity(_entropy, _rough_entropy)
GINI = Impurity(_gini, _rough_gini)
