"""New numbers with the range and the roundness of given ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from workedout.maths.real import exponent_of, fraction
from workedout.solvers.dice import Dice

Numbers = Sequence[Fraction | int]
_FIGURES = 3


@dataclass(frozen=True)
class Scale:
    """The whole multiples of `step`, from `first` steps to `last` steps."""

    step: Fraction
    first: int
    last: int

    @classmethod
    def of(cls, values: Numbers, room: int = 1) -> Self:
        """The range and grain of the values, widened if need be to hold `room` numbers."""
        step = grain(values)
        first = math.ceil(min(values) / step)
        last = max(math.floor(max(values) / step), first)
        short = max(room - (last - first + 1), 0)
        # Widening never takes positive values to zero, nor zero below it.
        lowest = first - short // 2 if first < 0 else max(first - short // 2, min(first, 1))
        return cls(step, lowest, last + short - (first - lowest))

    def __len__(self) -> int:
        return self.last - self.first + 1

    def __getitem__(self, position: int) -> Fraction:
        top, bottom = self.step.as_integer_ratio()
        return fraction(top * range(self.first, self.last + 1)[position], bottom)

    def position(self, value: Fraction | int) -> int:
        """Where the nearest number of the scale is, counting from 0."""
        return self.clipped(math.floor(value / self.step + Fraction(1, 2)) - self.first)

    def clipped(self, position: int) -> int:
        return min(max(position, 0), self.last - self.first)

    def draw(self, dice: Dice) -> Fraction:
        return self.step * dice.integer(self.first, self.last)


def grain(values: Numbers) -> Fraction:
    """The roundest step (..., 0.1, 0.5, 1, 5, 10, ...) that the values are all multiples of.

    It is never finer than three figures of their spread, so that new numbers are hand-sized.
    """
    distinct = set(map(Fraction, values))
    spread = max(distinct) - min(distinct) or abs(max(distinct))
    if not spread:
        return Fraction(1)
    top = exponent_of(spread)
    for exponent in range(top, top - _FIGURES, -1):
        unit = Fraction(10) ** exponent
        # One or two values may end in 5, or be round, by accident.
        for step in (5 * unit, unit) if len(distinct) > 2 else (unit,):
            is_roomy = spread >= 4 * step or step <= 1
            if is_roomy and all(value % step == 0 for value in distinct):
                return step
    return Fraction(10) ** (top - 1 if top < 0 else top - _FIGURES + 1)


def numbers_like(
    values: Numbers, dice: Dice, count: int | None = None, *, distinct: bool = False
) -> list[Fraction]:
    """Evenly spread over the same range, in no order. `count` defaults to as many as given."""
    count = len(values) if count is None else count
    scale = Scale.of(values, room=count + count // 2 if distinct else 2)
    numbers: list[Fraction] = []
    while len(numbers) < count:
        number = scale.draw(dice)
        if not (distinct and number in numbers):
            numbers.append(number)
    return numbers


def number_near(value: Fraction | int, dice: Dice) -> Fraction:
    """Within about a third of the value, and as round.

    It keeps its sign, zero stays zero, and a size below 1 stays below 1.
    """
    if value <= 0:
        return -number_near(-value, dice) if value else Fraction(0)
    step = grain([value])
    steps = max(math.floor(value / step), 1)
    reach = max(steps // 3, 2)
    last = min(steps + reach, math.ceil(1 / step) - 1) if value < 1 else steps + reach
    return Scale(step, max(steps - reach, 1), last).draw(dice)
