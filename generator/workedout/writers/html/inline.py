"""Inline text as HTML."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from html import escape

from workedout.document import Emphasis, Link, Math, Strong, Text
from workedout.document.plain import tex_text
from workedout.maths import Expr, Quantity, number_text, tex
from workedout.writers.html.blanks import blanked, filled
from workedout.writers.html.boxes import BOLD, characters, has_blocks
from workedout.writers.html.formulas import typeset
from workedout.writers.html.metrics import MEASURE

_PHONE_MEASURE = 17.0
# The widest that print.css makes the room for a page number.
_PAGE_SLOT = 3.65
_OVERLONG = re.compile(r"(\S{24})(?=\S{4})")
_SIGN = re.compile(r"(?:^|(?<=[\s(\[]))-(?=\.?\d)")
_is_symbol = re.compile(r"<i>\w+</i>(?:[₀-₉²]*|<sub><i>\w+</i></sub>)").fullmatch
_POWER_OF_TEN = re.compile(r"e(-?\d+)")


def with_minus_signs(text: str) -> str:
    """A hyphen that starts a number becomes a minus sign. Ranges such as 10-20 are left alone."""
    return _SIGN.sub("−", text) if "-" in text else text


@lru_cache(maxsize=8192)
def _words_html(text: str) -> str:
    """An overlong word is given places to break. CSS cannot do it: plutoprint would split any."""
    pieces = _OVERLONG.split(with_minus_signs(text))
    return "".join(
        escape(piece, quote=False) + "<wbr>" * (index % 2) for index, piece in enumerate(pieces)
    )


@lru_cache(maxsize=8192)
def digits_html(text: str) -> str:
    """A printed value, such as -0.25 or 1.22e-9."""
    text = text.replace("-", "−") if "e" not in text else _POWER_OF_TEN.sub(_times_ten, text)
    return with_minus_signs(text).replace(" ", "\xa0")


@lru_cache(maxsize=4096)
def _number_html(top: int, bottom: int) -> str:
    return digits_html(number_text(Fraction(top, bottom)))


def _times_ten(power: re.Match[str]) -> str:
    return f" × 10<sup>{with_minus_signs(power[1])}</sup>"


@lru_cache(maxsize=2048)
def source_of(expr: Expr) -> str:
    """A quantity's digits or an expression's TeX. A table asks twice: to measure, then to set."""
    return expr.text if isinstance(expr, Quantity) else tex(expr)


def measured(text: Text) -> tuple[float, float]:
    """Its width, and that of its widest stretch that cannot break."""
    match text:
        case str():
            box = characters(with_minus_signs(text))
        case tuple():
            width = rigid = 0.0
            for across, unbroken in map(measured, text):
                width, rigid = width + across, max(rigid, unbroken)
            return width, rigid
        case Math():
            box = typeset(text.tex)
        case Strong():
            width, rigid = measured(text.text)
            return width * BOLD, rigid * BOLD
        case Emphasis() | Link():
            slot = _PAGE_SLOT if isinstance(text, Link) and text.with_page else 0
            width, rigid = measured(text.text)
            return width + slot, max(rigid, slot)
        case Expr() if not isinstance(text, Quantity):
            box = typeset(source_of(text))
        case _:
            digits = source_of(text) if isinstance(text, Quantity) else number_text(text)
            box = characters(digits_html(digits).replace("<sup>", "").replace("</sup>", ""))
    return box.width, box.rigid


class Inline:
    """`link` gives a link's HTML from its text's. Only screens need formulas labelled aloud."""

    def __init__(self, link: Callable[[Link, str], str], *, is_spoken: bool) -> None:
        self._link, self._is_spoken = link, is_spoken

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return _words_html(text)
        if isinstance(text, tuple):
            return "".join(map(self, text))
        if type(text) is Fraction or type(text) is int:
            return _number_html(*text.as_integer_ratio())
        match text:
            case Quantity():
                return digits_html(source_of(text))
            case Math():
                return self.formula(text.tex)
            case Strong():
                return f"<strong>{self(text.text)}</strong>"
            case Emphasis():
                return f"<em>{self(text.text)}</em>"
            case Link():
                return self._link(text, self(text.text))
            case Expr():
                return self.formula(source_of(text))
        return digits_html(number_text(text))

    def formula(self, source: str, *, is_display: bool = False, room: float = MEASURE) -> str:
        """One that cannot break to fit `room` is set smaller."""
        return _formula_html(source, is_display, room, self._is_spoken)


@lru_cache(maxsize=4096)
def _formula_html(source: str, is_display: bool, room: float, is_spoken: bool) -> str:
    box = typeset(source, is_display=is_display)
    extra = f' style="font-size:{room / box.rigid:.2f}em"' if box.rigid > room else ""
    if is_spoken:
        pattern, digits = blanked(source)
        extra += f' role="math" aria-label="{escape(filled(tex_text(pattern), digits))}"'
    elif not (extra or has_blocks(box.html)) and (blanked(source)[1] or _is_symbol(box.html)):
        # These take nothing from the wrapper, and on paper every box costs time.
        return box.html
    names = "m wide" if box.rigid > _PHONE_MEASURE else "m"
    return f'<span class="{names}"{extra}>{box.html}</span>'
