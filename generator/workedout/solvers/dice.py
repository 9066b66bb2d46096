"""Random choices that are the same in any process and any version of Python."""

from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from itertools import repeat, starmap
from random import Random
from typing import Literal, TypeAlias, TypeVar

from workedout.solvers.findings import Finding
from workedout.solvers.sampling.patterns import TablePattern

Difficulty: TypeAlias = Literal["easy", "standard", "hard"]
Option = TypeVar("Option")

SIZE_PERCENT: dict[Difficulty, int] = {"easy": 70, "standard": 100, "hard": 140}


class Dice:
    """A stream of choices. Offer it sequences, never sets, whose order varies between runs.

    Python keeps only `Random.random` stable across versions, so all else is built on that.
    `pattern` is the table story that is drawn from. `workload` is what the run's variants have,
    once that is known: a draw that aims at it is rejected less often. `throws` measures effort.
    """

    def __init__(
        self,
        seed: str,
        difficulty: Difficulty = "standard",
        traps: Collection[Finding] = (),
        pattern: TablePattern | None = None,
        workload: int | None = None,
    ) -> None:
        self.difficulty = difficulty
        self.pattern = pattern
        self.workload = workload
        self.throws = 0
        self._traps = traps
        self._next = Random(int.from_bytes(sha256(seed.encode()).digest())).random

    def integer(self, low: int, high: int) -> int:
        """Both ends are included."""
        return low + int(self._random() * (high - low + 1))

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def choice(self, options: Sequence[Option]) -> Option:
        return options[int(self._random() * len(options))]

    def shuffled(self, options: Iterable[Option]) -> list[Option]:
        listed = list(options)
        self.throws += len(listed)
        keys = list(starmap(self._next, repeat((), len(listed))))
        return [listed[index] for index in sorted(range(len(listed)), key=keys.__getitem__)]

    def sample(self, options: Iterable[Option], count: int) -> list[Option]:
        """Without replacement, in random order; all of them if there are too few."""
        return self.shuffled(options)[:count]

    def size(self, usual: int, least: int = 2) -> int:
        """The source's size, scaled by difficulty. Easy goes no lower than `least`."""
        return max((usual * SIZE_PERCENT[self.difficulty] + 50) // 100, min(least, usual))

    def wants(self, finding: Finding) -> bool:
        """Whether this trap has to be built in."""
        return finding in self._traps

    def _random(self) -> float:
        self.throws += 1
        return self._next()
