"""One number, as people type it and as JSON holds it."""

from __future__ import annotations

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from workedout.errors import InputError
from workedout.inputs import limits
from workedout.inputs.names import quoted, tidy
from workedout.maths import Expr, Written, given, number_text, sqrt
from workedout.maths.real import fraction

# 1,200,000 and 12,00,000.
GROUPED = re.compile(r"[-+]?(?!0)(\d{1,3}(,\d{3})+|\d{1,2}(,\d{2})+,\d{3})(\.\d+)?")
_SPACED = re.compile(r"[-+]?(?!0)\d{1,3}( \d{3})+(\.\d+)?")
_UNSIGNED = r"(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?"
_DECIMAL = re.compile(rf"[-+]?{_UNSIGNED}")
_TOKEN = re.compile(rf"{_UNSIGNED}|\S")
_SYMBOLS = str.maketrans({**dict.fromkeys("−–‐‑‒－", "-"), "⁄": "/", "×": "*"})
_UNIT_SIGNS = re.compile(r"^([-+]?)(?:[₹$€£]|rs\.?|inr) ?| ?(?:[%₹€]|/-)$")
_LONGEST_FORM = 100


def read_number(value: Any) -> Fraction:
    """0.25, 1/4, 1e-3, sqrt(10) or 1,20,000. Fractions and roots keep their typed form."""
    if type(value) is int and abs(value) < 10**limits.DIGITS:
        return fraction(value)
    if isinstance(value, Fraction):
        return value
    number = number_in(str(value)) if isinstance(value, str | int | float | Decimal) else None
    if number is None:
        found = "nothing" if value in (None, "") else quoted(value)
        raise InputError(
            f"Found {found} instead of a number.",
            "Write a number such as 3, 0.25, 1/4, 1e-3 or sqrt(10).",
        )
    return number


@lru_cache(maxsize=8192)
def number_in(text: str) -> Fraction | None:
    """The number that the text is, if it is one. A number past the limits is refused."""
    plain = plain_signs(text)
    if GROUPED.fullmatch(plain) or _SPACED.fullmatch(plain):
        plain = re.sub("[, ]", "", plain)
    if _DECIMAL.fullmatch(plain):
        return _decimal(plain)
    plain = plain.replace("sqrt", "√")
    if len(plain) > _LONGEST_FORM or not ("/" in plain or "√" in plain):
        return None
    tokens = _TOKEN.findall(plain)[::-1]
    try:
        form = _signed(tokens)
    except (IndexError, SyntaxError):
        return None
    except ArithmeticError:
        raise InputError(
            f"{quoted(text)} has no value.",
            "Check it for a division by zero or the root of a negative number.",
        ) from None
    return None if tokens else Written.of(form)


@lru_cache(maxsize=8192)
def cell_number(text: str) -> Fraction | None:
    """As `number_in`, but in a table 5% and ₹5 are 5."""
    return number_in(bare(text))


def bare(text: str) -> str:
    """A cell without its per cent or currency sign."""
    return _UNIT_SIGNS.sub(r"\1", plain_signs(text))


def plain_signs(text: str) -> str:
    return re.sub(r"^([-+]) ", r"\1", tidy(text).translate(_SYMBOLS).lower())


def json_number(value: Fraction) -> int | float | str:
    """A JSON number where that is exact, else text that reads back the same."""
    if type(value) is Written:
        return number_text(value)
    top, bottom = value.as_integer_ratio()
    if bottom == 1:
        return top if abs(top) < 2**53 else f"{Decimal(top):E}"
    near = float(value)
    return near if Fraction(repr(near)) == value else number_text(value)


def _decimal(text: str) -> Fraction:
    digits, _, exponent = text.partition("e")
    if len(text) <= _LONGEST_FORM and len(exponent) <= 5:
        number = Decimal(text)
        figures = len(re.sub(r"\D", "", digits).strip("0"))
        if figures <= limits.DIGITS and abs(number.adjusted()) <= limits.EXPONENT:
            return Fraction(number)
    raise InputError(
        f"{quoted(text)} is past the limit of {limits.DIGITS} digits "
        f"and a size from 1e-{limits.EXPONENT} to 1e{limits.EXPONENT}.",
        "Round it or rescale the data.",
    )


def _signed(tokens: list[str]) -> Expr:
    """Tokens are taken from the end. One slash at most, so that 1/2/2024 is no number."""
    sign = tokens.pop() if tokens[-1] in "+-" else "+"
    form = _factor(tokens)
    if tokens and tokens[-1] in "*√":
        if tokens[-1] == "*":
            tokens.pop()
        form *= _factor(tokens)
    if tokens and tokens[-1] == "/":
        tokens.pop()
        form /= _factor(tokens)
    return -form if sign == "-" else form


def _factor(tokens: list[str]) -> Expr:
    token = tokens.pop()
    if token == "√":
        return sqrt(_factor(tokens))
    if token == "(":
        form = _signed(tokens)
        if tokens.pop() == ")":
            return form
    elif _DECIMAL.fullmatch(token):
        return given(_decimal(token))
    raise SyntaxError(token)
