"""A named value in the working, with its true value and the one that the page shows."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from workedout.errors import InputError
from workedout.maths import real
from workedout.maths.digits import exact_text, rounded_text
from workedout.maths.expression import Expr, Quotient, Sum

FEWEST_DECIMALS = 2
_LARGEST = 10**100
_LONGEST_EXACT = 12

# "significant" reports a value below 0.1 to significant figures. "exact" leaves it unrounded
# (2.5, 11/3). "counts" also leaves its fraction unreduced (3/12).
Form = Literal["rounded", "significant", "exact", "counts"]


@dataclass(eq=False)
class Stage:
    """A stretch of working whose lines all carry the same number of places."""

    places: int
    extra: int = 0


class Quantity(Expr):
    """As an operand it prints, and counts, as its shown value.

    The printed forms are filled in by `precision.settle`, once the whole working is known.
    """

    is_operand = is_result = has_line = False

    def __init__(self, label: object, expr: Expr, stage: Stage, form: Form = "rounded") -> None:
        self.operands, self.is_constant = (), False
        self.true = real.shorten(expr.true)
        top, bottom = self.true.as_integer_ratio()
        if abs(top) > _LARGEST * bottom:
            raise InputError("The working reaches a number above 1e100.", "Rescale the data.")
        # The label is document text, which this layer only carries.
        self.label, self.expr, self.stage, self.form = label, expr, stage, form
        self.sources: tuple[Quantity, ...] = _quantities_in(expr)
        for source in self.sources:
            source.is_operand = True
        self._zeros = _leading_zeros(expr) if 0 < abs(top) * 10 < bottom else 0
        is_small = self._zeros > 1 or form == "significant"
        self.result_decimals = stage.places + (self._zeros if is_small else 0)
        # More than result_decimals where a close decision needs them to be seen.
        self.decisive_decimals = self.result_decimals
        self.shown = self.rough = self.true
        self.shown_text = ""

    def from_shown(self) -> Fraction:
        return self.shown

    def show(self) -> None:
        """Work this line from its shown operands, to the places that its stage carries."""
        value = self.expr.from_shown()
        carried = max(self.stage.places, FEWEST_DECIMALS) + self.stage.extra + self._zeros
        most = max(carried, self.decisive_decimals)
        is_true = real.compare(value, self.true) == 0
        if is_true and (in_full := self._in_full(value)):
            self.shown, self.shown_text = value, in_full
            return
        # A table cell that feeds nothing needs no guard digits, and a short exact value is kept.
        ends_here = self.is_result and not (self.has_line or self.is_operand)
        fewest = max(self.decisive_decimals, FEWEST_DECIMALS) if ends_here else most
        if is_true:
            exact = real.round_half_up(value, fewest if ends_here else most + 1)
            if real.compare(exact, value) == 0:
                self.shown, self.shown_text = exact, exact_text(exact)
                return
        for decimals in range(fewest, most + 1):
            self.shown = real.round_half_up(value, decimals)
            if decimals == most or self.is_right():
                self.shown_text = rounded_text(self.shown, decimals)
                return

    def _in_full(self, value: Fraction) -> str:
        """The unrounded value, if the form asks for it and it is short enough to read."""
        if self.form == "counts" and isinstance(self.expr, Quotient):
            top, bottom = (operand.from_shown() for operand in self.expr.operands)
            if top.denominator == bottom.denominator == 1 and bottom > 0:
                return f"{top}/{bottom}"
        if self.form in ("exact", "counts") and value.denominator < 10**_LONGEST_EXACT:
            text = exact_text(value)
            return text if len(text) <= _LONGEST_EXACT else ""
        return ""

    def is_right(self) -> bool:
        """Whether rounding the shown value gives the correctly rounded true one."""
        for decimals in {self.result_decimals, self.decisive_decimals}:
            if real.rounded_units(self.shown, decimals) != real.rounded_units(self.true, decimals):
                return False
        return True

    @property
    def result(self) -> Fraction:
        return real.round_half_up(self.true, self.result_decimals)

    @property
    def result_text(self) -> str:
        """The true value, correctly rounded."""
        return self._true_text(self.result_decimals)

    @property
    def full_text(self) -> str:
        """What ends this quantity's line: `0.2467 ≈ 0.247`."""
        if not self.is_result:
            return self.shown_text
        is_shown = self.result.as_integer_ratio() == self.shown.as_integer_ratio()
        if is_shown and "/" not in self.shown_text:
            return self.shown_text
        return f"{self.shown_text} {'=' if is_shown else '≈'} {self.result_text}"

    @property
    def text(self) -> str:
        """How it reads in a sentence or a table cell."""
        if not self.has_line:
            return self.full_text
        return self._true_text(self.decisive_decimals) if self.is_result else self.shown_text

    @property
    def accepted(self) -> tuple[Fraction, Fraction]:
        """The range for a marker: it holds the result, and what carrying only `places` gives."""
        if real.compare(self.result, self.true) == 0 and self.rough == self.result:
            return self.result, self.result
        unit = Fraction(1, 10**self.result_decimals)
        rough = real.round_half_up(self.rough, self.result_decimals)
        return min(self.result - unit, rough), max(self.result + unit, rough)

    @property
    def accepted_text(self) -> tuple[str, str]:
        low, high = self.accepted
        if low == high:
            return self.result_text, self.result_text
        return rounded_text(low, self.result_decimals), rounded_text(high, self.result_decimals)

    def _true_text(self, decimals: int) -> str:
        value = real.round_half_up(self.true, decimals)
        is_exact = real.compare(value, self.true) == 0
        return exact_text(value) if is_exact else rounded_text(value, decimals)


def _quantities_in(expr: Expr) -> tuple[Quantity, ...]:
    found, waiting = [], [expr]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Quantity):
            found.append(part)
        elif not part.is_constant:
            waiting += part.operands
    return tuple(found)


def _leading_zeros(expr: Expr) -> int:
    """Small values keep their significant figures, but a difference has only its terms'."""
    parts = (expr, *(expr.operands if isinstance(expr, Sum) else ()))
    largest = max(abs(part.true) for part in parts)
    return 0 if largest * 10 >= 1 else -real.exponent_of(largest) - 1
