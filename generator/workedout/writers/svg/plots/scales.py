"""Round ticks for any range of values, and the map from values to pixels."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import TypeAlias

from workedout.document.figures.plots import Coordinate
from workedout.document.text import Math, Text

Interval: TypeAlias = tuple[float, float]

# Values closer than this, relative to their size, are one value to a float.
_INDISTINCT = 1e-13
_LONGEST_NUMBER = 8


def interval(values: Iterable[Coordinate]) -> Interval:
    """The range to show: never empty, and from 0 if the values come near it."""
    numbers = [float(value) for value in values] or [0, 1]
    low, high = min(numbers), max(numbers)
    if high - low <= _INDISTINCT * abs(high):
        margin = 10.0 ** math.floor(math.log10(abs(high))) if high else 1
        return low - margin, high + margin
    return (0 if 0 < low <= high / 4 else low), high


@lru_cache(maxsize=256)
def round_step(least: float) -> Fraction:
    """The first of 1, 2 and 5 times a power of ten that is at least this."""
    power = Fraction(10) ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least * 0.999)


def step_for(values: list[Coordinate], most_steps: float) -> Fraction:
    low, high = interval(values)
    step = round_step((high - low) / most_steps)
    are_counts = high - low > 1 and all(value == int(value) for value in values)
    return max(step, Fraction(1)) if are_counts else step


def value_text(value: Coordinate) -> Text:
    """A value to six significant figures, for a figure that was given no label for it."""
    digits = Decimal(f"{float(value):.{15 if value == int(value) else 6}g}")
    return _decimal_texts([digits])[0]


def _decimal_texts(numbers: list[Decimal]) -> list[Text]:
    """All with the same decimals, or all as powers of ten if that is much shorter."""
    shortest = [number.normalize() for number in numbers]
    decimals = max(0, *(-int(number.as_tuple().exponent) for number in shortest))
    plain = [f"{number:z.{decimals}f}".replace("-", "−") for number in numbers]
    digits = max(len(number.as_tuple().digits) for number in shortest)
    if max(map(len, plain)) <= max(_LONGEST_NUMBER, digits + 5):
        return list(plain)
    powers = (f"{number:e}".partition("e") for number in shortest)
    return [
        "0" if mantissa == "0" else Math(rf"{mantissa}{{\times}}10^{{{int(exponent)}}}")
        for mantissa, _, exponent in powers
    ]


@dataclass(frozen=True)
class Ticks:
    """Ascending values. The first and the last are the ends of the axis."""

    values: list[float]
    texts: list[Text]

    @classmethod
    @lru_cache(maxsize=256)
    def covering(cls, span: Interval, step: Fraction) -> Ticks:
        # Rounding stops a float's last bit from adding a whole step.
        first = math.floor(round(Fraction(span[0]) / step, 6))
        last = max(first + 1, math.ceil(round(Fraction(span[1]) / step, 6)))
        unit = Decimal(step.numerator) / step.denominator
        numbers = [unit * count for count in range(first, last + 1)]
        return cls([float(number) for number in numbers], _decimal_texts(numbers))

    @classmethod
    def of(cls, values: Iterable[Coordinate], most_steps: float) -> Ticks:
        listed = list(values)
        return cls.covering(interval(listed), step_for(listed, most_steps))

    @property
    def length(self) -> float:
        return self.values[-1] - self.values[0]


@dataclass(frozen=True)
class Scale:
    ticks: Ticks
    start: float
    end: float

    @cached_property
    def pixels_per_unit(self) -> float:
        return (self.end - self.start) / self.ticks.length

    def __call__(self, value: Coordinate) -> float:
        return self.start + (float(value) - self.ticks.values[0]) * self.pixels_per_unit
