"""Inline text and formulas as plain characters."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from xml.etree.ElementTree import Element

from workedout.document.tex import mathml
from workedout.document.text import Math, Text, leaves
from workedout.maths import Expr, Quantity, calculator_text, given

_SPACED = set("=≠<>≤≥≈∝≡∼→←⇒⇔∈∉⊂⊆∪∩∧∨+−±×⋅∣")
_INVISIBLE = dict.fromkeys(map(ord, "\u2061\u2062\u2063\u2064\ufe00\ufe01"))
_ACCENTS = {"¯": "\u0304", "‾": "\u0304", "ˆ": "\u0302", "^": "\u0302", "→": "\u20d7"}

# These pass for one name or one function's value: 2n, N(N - 1), σsqrt(2).
_PRODUCT = re.compile(r"[\d.]+[^\d.]|\w\(.*[-+−]|\w+sqrt\(")


def plain_text(text: Text) -> str:
    return text if isinstance(text, str) else "".join(map(_run_text, leaves(text)))


@lru_cache(maxsize=4096)
def tex_text(tex: str) -> str:
    """A formula on one line, with / for fractions and _ and ^ for scripts."""
    return " ".join(_spell(mathml(tex)).split()).replace("−", "-").replace(" )", ")")


def _run_text(run: str | int | Fraction | Expr | Math) -> str:
    match run:
        case str():
            return run
        case Math():
            return tex_text(run.tex)
        case Quantity():
            return run.text
    return calculator_text(given(run))


def _spell(element: Element) -> str:
    parts = [_spell(child) for child in element]
    match element.tag, parts:
        case "mfrac", [top, bottom] if element.get("linethickness") == "0":
            return f"{top} choose {bottom}"
        case "mfrac", [top, bottom]:
            is_product = _PRODUCT.match(bottom := bottom.strip())
            return f"{_grouped(top)}/{f'({bottom})' if is_product else _grouped(bottom)} "
        case "msqrt", _:
            return f"sqrt({''.join(parts)})"
        case "mroot", [base, index]:
            return f"{_grouped(base)}^(1/{index})"
        case "mover", [base, accent] if accent.strip() in _ACCENTS:
            return base + _ACCENTS[accent.strip()]
        case "msup" | "mover", [base, upper]:
            return base + (upper if upper in "′″" else f"^{_grouped(upper)}") + _gap_after(base)
        case "msub" | "munder", [base, lower]:
            return f"{base}_{_grouped(lower)}{_gap_after(base)}"
        case "msubsup" | "munderover", [base, lower, upper]:
            return f"{base}_{_grouped(lower)}^{_grouped(upper)}{_gap_after(base)}"
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return " ".join(parts)
        case "mspace", _:
            return " " if element.get("width") else ""
        case _, []:
            return _token(element)
    return _row(element, parts)


def _row(element: Element, parts: list[str]) -> str:
    """A subscript is parted from a following letter, so that w_i x_i does not run together."""
    spelt = ""
    for index, part in enumerate(parts):
        after_script = index and element[index - 1].tag in ("msub", "msup", "msubsup")
        spelt += " " + part if after_script and part[:1].isalnum() else part
    return spelt


def _token(element: Element) -> str:
    characters = (element.text or "").translate(_INVISIBLE)
    if element.tag == "mi":
        return unicodedata.normalize("NFKC", characters)
    if element.tag != "mo":
        return characters
    if characters in _SPACED and element.get("lspace") != "0":
        return f" {characters} "
    return ", " if characters == "," else characters or " " * bool(element.get("lspace"))


def _gap_after(base: str) -> str:
    return " " if base in ("∑", "∏", "∫") else ""


def _grouped(text: str) -> str:
    text = text.strip()
    is_one_piece = re.fullmatch(r"[\w.]+(\([^()]*\))?|\|[^|]*\||\([^()]*\)|.", text)
    return text if is_one_piece else f"({text})"
