"""Expression trees that are never simplified, so they print as the solver wrote them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, Self, TypeAlias

from workedout.maths import real

Operand: TypeAlias = "Expr | Fraction | int"
_RUN = 100


class Expr:
    """A node. `true` is its value; `from_shown()` is what a calculator gives from the page."""

    __slots__ = ("is_constant", "operands", "true")

    def __init__(self, *operands: Expr) -> None:
        self.operands = operands
        self.is_constant = True
        values = []
        for operand in operands:
            values.append(operand.true)
            self.is_constant &= operand.is_constant
        self.true: Fraction = self.combine(values)

    def combine(self, values: Sequence[Fraction]) -> Fraction:
        raise NotImplementedError

    def from_shown(self) -> Fraction:
        if self.is_constant:
            return self.true
        shown, is_true = [], True
        for operand in self.operands:
            shown.append(value := operand.from_shown())
            is_true &= value is operand.true
        return self.true if is_true else self.combine(shown)

    def __add__(self, other: Operand) -> Expr:
        return _node(Sum, *_chain(self, Sum), given(other))

    def __radd__(self, other: Operand) -> Expr:
        return given(other) + self

    def __sub__(self, other: Operand) -> Expr:
        return _node(Sum, *_chain(self, Sum), _node(Negation, given(other)))

    def __rsub__(self, other: Operand) -> Expr:
        return given(other) - self

    def __mul__(self, other: Operand) -> Expr:
        return _node(Product, *_chain(self, Product), given(other))

    def __rmul__(self, other: Operand) -> Expr:
        return given(other) * self

    def __truediv__(self, other: Operand) -> Expr:
        return _node(Quotient, self, given(other))

    def __rtruediv__(self, other: Operand) -> Expr:
        return given(other) / self

    def __pow__(self, other: Operand) -> Expr:
        return _node(Power, self, given(other))

    def __neg__(self) -> Expr:
        return _node(Negation, self)


class Given(Expr):
    """An exact number, printed in full."""

    __slots__ = ()

    def __init__(self, value: Fraction) -> None:
        self.operands, self.is_constant, self.true = (), True, value


class Pi(Given):
    __slots__ = ()


class Sum(Expr):
    __slots__ = ()

    def combine(self, values: Sequence[Fraction]) -> Fraction:
        return real.add(values)


class Negation(Expr):
    __slots__ = ()

    def combine(self, values: Sequence[Fraction]) -> Fraction:
        top, bottom = values[0].as_integer_ratio()
        return real.fraction(-top, bottom)


class Product(Expr):
    __slots__ = ()

    def combine(self, values: Sequence[Fraction]) -> Fraction:
        return real.multiply(values)


class Quotient(Expr):
    __slots__ = ()

    def combine(self, values: Sequence[Fraction]) -> Fraction:
        return values[0] / values[1]


class Power(Expr):
    __slots__ = ()

    def combine(self, values: Sequence[Fraction]) -> Fraction:
        return real.power(values[0], values[1])


class Call(Expr):
    __slots__ = ("function",)

    def __init__(self, function: str, *operands: Expr) -> None:
        self.function = function
        super().__init__(*operands)

    def combine(self, values: Sequence[Fraction]) -> Fraction:
        return real.FUNCTIONS[self.function](*values)


class Written(Fraction):
    """An input number that keeps the form it was typed in, such as 1/4 or sqrt(10)."""

    __slots__ = ("form",)
    form: Expr

    @classmethod
    def of(cls, form: Expr) -> Self:
        number = cls(form.true)
        number.form = form
        return number

    def __reduce__(self) -> tuple[Any, ...]:
        return Written.of, (self.form,)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: Any) -> Self:
        return self


PI = Pi(real.PI_VALUE)


def _chain(expr: Expr, kind: type[Expr]) -> tuple[Expr, ...]:
    return expr.operands if type(expr) is kind else (expr,)


@lru_cache(maxsize=8192)
def _node(kind: Callable[..., Expr], *arguments: Any) -> Expr:
    """Nodes never change, so one that recurs, such as (7 - 6)^2, is worked out only once."""
    return kind(*arguments)


@lru_cache(maxsize=4096)
def _number(top: int, bottom: int) -> Given:
    return Given(Fraction(top, bottom))


def given(value: Operand) -> Expr:
    """Start an expression from a plain number: `given(a) - b` prints, `a - b` does not."""
    if isinstance(value, Expr):
        return value
    return value.form if type(value) is Written else _number(*value.as_integer_ratio())


def ratio(top: Operand, bottom: Operand) -> Expr:
    """A fraction left unreduced, as counts are: 3/6."""
    return _node(Quotient, given(top), given(bottom))


def total(terms: Iterable[Operand]) -> Expr:
    parts = [given(term) for term in terms] or [given(0)]
    if len(parts) > 2 * _RUN:
        # Bracketed runs, because calculators and parsers fail on a chain of a thousand terms.
        parts = [total(parts[start : start + _RUN]) for start in range(0, len(parts), _RUN)]
    return _node(Sum, *parts) if len(parts) > 1 else parts[0]


def product(factors: Iterable[Operand]) -> Expr:
    parts = [given(factor) for factor in factors] or [given(1)]
    return _node(Product, *parts) if len(parts) > 1 else parts[0]


def mean(values: Iterable[Operand]) -> Expr:
    terms = list(values)
    return total(terms) / len(terms) if len(terms) > 1 else given(terms[0])


def call(function: str, *arguments: Operand) -> Expr:
    """One of the calculator's functions, by its name in `real.FUNCTIONS`."""
    return _node(Call, function, *map(given, arguments))


def sqrt(value: Operand) -> Expr:
    return call("sqrt", value)


def exp(value: Operand) -> Expr:
    return call("exp", value)


def ln(value: Operand) -> Expr:
    return call("ln", value)


def log2(value: Operand) -> Expr:
    return call("log2", value)
