"""Real numbers as Fractions: exact where rational, else good to 60 significant digits."""

import math
from collections.abc import Callable, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache

from workedout.errors import InputError

_CONTEXT = Context(prec=60)
_LN_2 = _CONTEXT.ln(Decimal(2))
# Values that agree to 40 digits are equal: the last 20 absorb the error of logs and roots.
_CLOSE = 10**40
_LONGEST_BITS = 400
_LARGEST_EXPONENT = 50_000
ZERO = Fraction(0)
PI_VALUE = Fraction("3.14159265358979323846264338327950288419716939937510582097494")
# Making a Fraction is slow, and working meets the same ones again and again.
fraction: Callable[..., Fraction] = lru_cache(maxsize=8192)(Fraction)


def compare(left: Fraction | int, right: Fraction | int) -> int:
    """-1, 0 or 1. Use it instead of < and == wherever a log or root may be involved."""
    if left is right:
        return 0
    (a, under_a), (b, under_b) = left.as_integer_ratio(), right.as_integer_ratio()
    a, b = a * under_b, b * under_a
    if abs(a - b) * _CLOSE <= abs(a):
        return 0
    return 1 if a > b else -1


def add(terms: Sequence[Fraction]) -> Fraction:
    """The sum; exactly zero where the terms cancel."""
    top, bottom = 0, 1
    ratios = [term.as_integer_ratio() for term in terms]
    for over, under in ratios:
        top, bottom = top * under + over * bottom, bottom * under
        if bottom.bit_length() > 4 * _LONGEST_BITS:
            shared = math.gcd(top, bottom)
            top, bottom = top // shared, bottom // shared
    size = abs(top) * _CLOSE
    for over, under in ratios:
        if size * under < abs(over) * bottom:
            return ZERO
    return fraction(top, bottom)


def multiply(factors: Sequence[Fraction]) -> Fraction:
    top = bottom = 1
    for factor in factors:
        over, under = factor.as_integer_ratio()
        top, bottom = top * over, bottom * under
    return fraction(top, bottom)


def shorten(value: Fraction) -> Fraction:
    """Keep long iterations from growing their fractions without bound."""
    top, bottom = value.as_integer_ratio()
    if bottom.bit_length() <= _LONGEST_BITS or top.bit_length() <= _LONGEST_BITS:
        return value
    return Fraction(_decimal(value))


def exponent_of(value: Fraction) -> int:
    """The power of ten of the first significant digit."""
    return _decimal(value).adjusted()


def round_half_up(value: Fraction, decimals: int) -> Fraction:
    return fraction(rounded_units(value, decimals), 10**decimals)


def rounded_units(value: Fraction, decimals: int) -> int:
    """The rounded value in units of its last place, which is quicker to compare."""
    signed, bottom = value.as_integer_ratio()
    top = abs(signed) * 10**decimals
    units: int = (2 * (top + top // _CLOSE) + bottom) // (2 * bottom)
    return -units if signed < 0 else units


def power(base: Fraction, exponent: Fraction) -> Fraction:
    (top, bottom), (times, root) = base.as_integer_ratio(), exponent.as_integer_ratio()
    if root == 1 and abs(times) * max(top.bit_length(), bottom.bit_length()) <= 10 * _LONGEST_BITS:
        return fraction(top**times, bottom**times) if times > 0 else base**times
    if base == 0:
        return base ** (1 if exponent > 0 else -1)
    if base < 0 and root != 1:
        raise ArithmeticError("a negative number has no real root")
    sign = -1 if base < 0 and times % 2 else 1
    return sign * _exp(exponent * _ln(abs(base)))


def _decimal(value: Fraction) -> Decimal:
    return _CONTEXT.divide(Decimal(value.numerator), Decimal(value.denominator))


@lru_cache(maxsize=4096)
def _sqrt(top: int, bottom: int) -> Fraction:
    if top < 0:
        raise ArithmeticError("a negative number has no square root")
    over, under = math.isqrt(top), math.isqrt(bottom)
    if over * over == top and under * under == bottom:
        return Fraction(over, under)
    return Fraction(_CONTEXT.sqrt(_CONTEXT.divide(top, bottom)))


def _exp(value: Fraction) -> Fraction:
    if abs(value) > _LARGEST_EXPONENT:
        raise InputError(
            f"The working needs e to a power beyond ±{_LARGEST_EXPONENT}.",
            "Rescale the data, or check it for a mistyped value.",
        )
    return Fraction(_CONTEXT.exp(_decimal(value)))


@lru_cache(maxsize=4096)
def _natural_log(value: Fraction) -> Decimal:
    if value <= 0:
        raise ArithmeticError("only a positive number has a logarithm")
    return _CONTEXT.ln(_decimal(value))


def _ln(value: Fraction) -> Fraction:
    return Fraction(_natural_log(value))


def _floor(value: Fraction) -> Fraction:
    nearest = round_half_up(value, 0)
    return nearest if compare(value, nearest) >= 0 else nearest - 1


FUNCTIONS: dict[str, Callable[..., Fraction]] = {
    "sqrt": lambda x: _sqrt(*x.as_integer_ratio()),
    "exp": _exp,
    "ln": _ln,
    "log2": lambda x: Fraction(_CONTEXT.divide(_natural_log(x), _LN_2)),
    "log10": lambda x: _ln(x) / _ln(Fraction(10)),
    "tanh": lambda x: shorten(1 - 2 / (_exp(2 * max(min(x, Fraction(99)), Fraction(-99))) + 1)),
    "abs": abs,
    "min": lambda *values: min(values),
    "max": lambda *values: max(values),
    "floor": _floor,
    "ceil": lambda x: -_floor(-x),
}
