"""Expressions as calculator text and as TeX. Both hold the same printed operands."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from workedout.maths.digits import exact_text
from workedout.maths.expression import (
    Call,
    Expr,
    Negation,
    Pi,
    Power,
    Product,
    Quotient,
    Sum,
    given,
)
from workedout.maths.quantity import Quantity

_LONGEST_UNBROKEN = 72
_TEX_FENCES = {
    "sqrt": (r"\sqrt{", "}"),
    "abs": (r"\left|", r"\right|"),
    "ceil": (r"\left\lceil ", r"\right\rceil "),
    "floor": (r"\left\lfloor ", r"\right\rfloor "),
}
_TEX_NAMES = {"log2": r"\log_2", "log10": r"\log_{10}"}


def number_text(value: Fraction | int) -> str:
    """An input number in a form that reads back as the same number."""
    return calculator_text(given(value))


def calculator_text(expr: Expr) -> str:
    """Uses + - * / ^, brackets and function names, with the usual precedence."""
    return _constant(_calculator_text, expr) if expr.is_constant else _calculator_text(expr)


def tex(expr: Expr) -> str:
    return _constant(_tex, expr) if expr.is_constant else _tex(expr)


@lru_cache(maxsize=8192)
def _constant(write: Callable[[Expr], str], expr: Expr) -> str:
    """Equal constants are one node, whose text cannot change."""
    return write(expr)


def _calculator_text(expr: Expr) -> str:
    match expr:
        case Quantity():
            return expr.shown_text
        case Sum():
            return _signed_terms(expr, _plain)
        case Negation(operands=(inner,)):
            return "-" + _plain(inner, _is_loose(inner))
        case Product(operands=factors):
            return " * ".join(
                _plain(part, _is_loose(part) or _is_fraction(part)) for part in factors
            )
        case Quotient(operands=(top, bottom)):
            over = _plain(top, not _is_tight(top) and not isinstance(top, Power))
            return f"{over}/{_plain(bottom, not _is_tight(bottom))}"
        case Power(operands=(base, power)):
            return f"{_plain(base, not _is_tight(base))}^{_plain(power, not _is_tight(power))}"
        case Call(function=name, operands=arguments):
            return f"{name}({', '.join(map(calculator_text, arguments))})"
    return _digits(expr)


def _tex(expr: Expr) -> str:
    match expr:
        case Quantity():
            return digits_tex(expr.shown_text)
        case Sum():
            return _signed_terms(expr, _typeset)
        case Negation(operands=(inner,)):
            return "-" + _typeset(inner, _is_loose(inner))
        case Product(operands=(first, *rest)):
            return _typeset(first, _is_loose(first)) + "".join(map(_next_factor, rest))
        case Quotient(operands=(top, bottom)) if _is_long(top) or _is_long(bottom):
            return " / ".join(tex(e) if _is_tight(e) else f"({tex(e)})" for e in (top, bottom))
        case Quotient(operands=(top, bottom)):
            return rf"\frac{{{tex(top)}}}{{{tex(bottom)}}}"
        case Power(operands=(base, power)):
            bare = _is_tight(base) and not base.operands and "e" not in calculator_text(base)
            bare = bare or (isinstance(base, Call) and base.function == "abs")
            return f"{_typeset(base, not bare)}^{{{_exponent(power)}}}"
        case Call():
            return _tex_call(expr)
    return digits_tex(_digits(expr))


@lru_cache(maxsize=4096)
def digits_tex(text: str) -> str:
    """TeX for a printed value such as `2/27`, `1.215e-9` or `0.2467 ≈ 0.247`."""
    words = []
    for word in text.split():
        if "/" in word:
            top, bottom = word.lstrip("-").split("/")
            word = "-" * word.startswith("-") + rf"\frac{{{top}}}{{{bottom}}}"
        elif "e" in word:
            mantissa, power = word.split("e")
            word = rf"{mantissa} \times 10^{{{power}}}"
        words.append({"≈": r"\approx", "pi": r"\pi "}.get(word, word))
    return " ".join(words)


def _signed_terms(expr: Sum, write: Callable[[Expr, bool], str]) -> str:
    first, *rest = expr.operands
    text = write(first, isinstance(first, Sum))
    for term in rest:
        sign, operand = ("-", term.operands[0]) if isinstance(term, Negation) else ("+", term)
        text += f" {sign} {write(operand, _is_loose(operand))}"
    return text


def _digits(leaf: Expr) -> str:
    return "pi" if isinstance(leaf, Pi) else exact_text(leaf.true)


def _is_loose(expr: Expr) -> bool:
    """Whether it needs brackets after a sign or as a factor."""
    if expr.operands:
        return isinstance(expr, Sum | Negation)
    return expr.from_shown().numerator < 0


def _is_fraction(expr: Expr) -> bool:
    return isinstance(expr, Quotient) or (not expr.operands and "/" in calculator_text(expr))


def _is_tight(expr: Expr) -> bool:
    """Whether it never needs brackets."""
    return isinstance(expr, Call) or not (expr.operands or _is_loose(expr) or _is_fraction(expr))


def _plain(expr: Expr, bracketed: bool) -> str:
    return f"({calculator_text(expr)})" if bracketed else calculator_text(expr)


def _typeset(expr: Expr, bracketed: bool) -> str:
    inner = tex(expr)
    if not bracketed:
        return inner
    is_tall = r"\frac" in inner and not _is_long(expr)
    return rf"\left({inner}\right)" if is_tall else f"({inner})"


def _is_long(expr: Expr) -> bool:
    """Too long for a fraction bar, a root sign or tall brackets, none of which can wrap."""
    return bool(expr.operands) and len(calculator_text(expr)) > _LONGEST_UNBROKEN


def _next_factor(factor: Expr) -> str:
    is_named = isinstance(factor, Call) and factor.function in ("log2", "log10", "ln")
    return (" " if is_named else r" \times ") + _typeset(factor, _is_loose(factor))


def _exponent(power: Expr) -> str:
    if _is_fraction(power) and not any(part.operands for part in power.operands):
        return calculator_text(power)
    return tex(power)


def _tex_call(expr: Call) -> str:
    inside = ", ".join(map(tex, expr.operands))
    if expr.function == "sqrt" and _is_long(expr.operands[0]):
        return f"({inside})^{{1/2}}"
    if expr.function in _TEX_FENCES:
        opening, closing = _TEX_FENCES[expr.function]
        return opening + inside + closing
    if expr.function == "exp" and r"\frac" not in inside:
        return f"e^{{{inside}}}"
    name = _TEX_NAMES.get(expr.function, "\\" + expr.function)
    if expr.function.startswith("l") and isinstance(expr.operands[0], Quotient):
        return f"{name} {inside}"
    return rf"{name}\left({inside}\right)"
