"""TeX as boxes, by way of MathML, which the PDF engines cannot lay out themselves."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal
from xml.etree.ElementTree import Element

from workedout.document.tex import mathml
from workedout.errors import InputError
from workedout.writers.html import boxes
from workedout.writers.html.blanks import blanked, filled
from workedout.writers.html.boxes import EMPTY, WIDEST_UNBROKEN, Box, characters, row
from workedout.writers.html.breaks import BREAK, TIE, line

Style = Literal["display", "inline", "nested", "script"]

_BINARY = "+−±∓×÷⋅·∗∘∙•∪∩∧∨⊕⊖⊗⊘⊙∖⋆⋈⊓⊔"
_LARGE = "∑∏∐⋃⋂⋀⋁⨀⨁⨂⨄⨆"
_INTEGRALS = "∫∬∭∮"
_UNSPACED = "|‖′″‴∀∃∄¬∂∇√"
_INVISIBLE = "\u2061\u2062\u2063\u2064"
_RULES = "¯‾_\u0332\u0305\u0304⏟⏞⎴⎵⏜⏝"
_SPACING_ACCENTS = {"\u0302": "ˆ", "\u0303": "˜", "\u030c": "ˇ", "\u20d7": "\xa0\u20d7"}
_SHORT_LETTERS = set("acegmnopqrsuvwxyzαγεηικμνπρστυχω")
_CELL_STYLE = re.compile(r"(?:text-align|padding-\w+|border-\w+): ?[\w. ]+")
_THIN = Box(boxes.THIN, 0.125)


@lru_cache(maxsize=8192)
def typeset(tex: str, *, is_display: bool = False) -> Box:
    pattern, digits = blanked(tex)
    if pattern != tex:
        # A fault is reported below, in the formula's own digits.
        with suppress(InputError):
            box = typeset(pattern, is_display=is_display)
            return Box(filled(box.html, digits), *box[1:])
    try:
        return line(_atoms(mathml(tex), "display" if is_display else "inline"))
    except _UnknownElementError as error:
        raise InputError(
            f"The formula ${tex[:80]}$ uses a layout ({error}) that cannot be typeset.",
            "Write it with fractions, scripts, roots, accents, brackets or matrices.",
        ) from None


class _UnknownElementError(Exception):
    pass


def _group(elements: Iterable[Element], style: Style) -> Box:
    return row(list(_atoms(elements, style)))


def _atoms(elements: Iterable[Element], style: Style, height: float = 0.0) -> Iterator[Box]:
    for element in elements:
        match element.tag, list(element):
            case (("mi" | "mn"), _):
                yield _identifier(element.text or "", element.get("mathvariant") == "normal")
            case "mo", _:
                yield from _spaced(element, _operator(element, style, height), style)
            case "mtext", _:
                yield _words(element)
            case "mspace", _:
                yield _space(element)
            case (("mrow" | "mstyle" | "mpadded"), children):
                yield from _fenced(children, _style_within(element, style))
            case "mfrac", [top, bottom]:
                yield from _fraction(element, top, bottom, style)
            case "msqrt", children:
                yield from _root(children, None, style)
            case "mroot", [body, index]:
                yield from _root([body], _group([index], "script"), style)
            case (("msub" | "msup" | "msubsup" | "munder" | "mover" | "munderover"), [_, _, *_]):
                yield from _scripted(element, style)
            case "mtable", rows:
                inner = _style_within(element, style)
                yield boxes.grid([[_cell(cell, inner) for cell in cells] for cells in rows])
            case "mphantom", children:
                yield boxes.classed(_group(children, style), "phantom")
            case "menclose", children if element.get("notation") == "box":
                yield boxes.ruled(_group(children, style), "boxed")
            case _:
                raise _UnknownElementError(element.tag)


def _style_within(element: Element, style: Style) -> Style:
    if element.get("displaystyle") == "true":
        return "display"
    return "inline" if style == "display" and element.get("displaystyle") else style


@cache
def _letter(letter: str) -> tuple[str, tuple[str, ...]]:
    """Unicode's styled letters become ordinary ones in tags, so that a search finds them."""
    name = unicodedata.name(letter, "")
    if not name.startswith(("MATHEMATICAL", "PLANCK")) or re.search("SCRIPT|DOUBLE-STRUCK", name):
        return letter, ()
    tags = ("b",) * ("BOLD" in name) + ("i",) * ("ITALIC" in name or "PLANCK" in name)
    return unicodedata.normalize("NFKC", letter), tags


@lru_cache(maxsize=4096)
def _identifier(text: str, is_upright: bool) -> Box:
    text = re.sub("[\ufe00\ufe01]", "", text)
    if len(text) == 1 and not is_upright and text.isalpha() and text < "\u0900":
        return characters(text, "i")
    runs = groupby(map(_letter, text), lambda letter: letter[1])
    return row([characters("".join(letter for letter, _ in run), *tags) for tags, run in runs])


def _words(element: Element) -> Box:
    """math-core ties all the words together; a long phrase must be able to break."""
    text = "".join(element.itertext())
    if len(text) > 30:
        text = re.sub(r"(?<=\S)\xa0(?=\S)", " ", text)
    return characters(text, *(inner.tag for inner in element.iter() if inner.tag in ("b", "i")))


def _ems(length: str) -> float:
    """Other units are taken as points. Huge lengths are cut down to stay on the page."""
    found = re.search(r"(-?\d*\.?\d+)(r?em)?", length)
    return max(-2.0, min(10.0, float(found[1]) / (1 if found[2] else 10))) if found else 0.0


def _space(element: Element) -> Box:
    width = _ems(element.get("width") or element.get("style", ""))
    if width >= 0.9:
        return row([boxes.space(width - BREAK.width), BREAK])
    if 0 <= width < 0.3:
        return _gap(width)
    return boxes.space(width)


def _gap(width: float) -> Box:
    return EMPTY if width <= 0 else _THIN if width < 0.2 else TIE


@cache
def _usual_spacing(sign: str) -> tuple[float, float]:
    if sign in (",", ";"):
        return 0, 0.22
    if len(sign) != 1 or sign in _UNSPACED:
        return 0, 0
    if sign in _LARGE or sign in _INTEGRALS:
        return 0.17, 0.17
    return (0.25, 0.25) if sign in _BINARY or unicodedata.category(sign) == "Sm" else (0, 0)


def _spaced(operator: Element, box: Box, style: Style) -> list[Box]:
    sign = operator.text or ""
    before, after = _usual_spacing(sign)
    if "lspace" in operator.attrib:
        before = _ems(operator.attrib["lspace"])
    if "rspace" in operator.attrib:
        after = _ems(operator.attrib["rspace"])
    if sign in _INVISIBLE:
        return [TIE if before or after else EMPTY]
    if style == "script":
        return [box]
    trailing = BREAK if sign in ",;" and after else _gap(after)
    return [BREAK if before > 0.2 else _gap(before), box, trailing]


def _operator(element: Element, style: Style, height: float) -> Box:
    sign = element.text or ""
    if sign in _INVISIBLE:
        return EMPTY
    if sign in _LARGE or sign in _INTEGRALS:
        return boxes.large_operator(sign, is_display=style == "display")
    if "minsize" in element.attrib:
        return boxes.fence(sign, _ems(element.attrib["minsize"]) - 0.03)
    return boxes.fence(sign, height if _is_stretchy(element) else 0)


def _is_stretchy(element: Element) -> bool:
    sign = element.text or ""
    if element.tag != "mo" or len(sign) != 1 or "minsize" in element.attrib:
        return False
    is_fence = sign in "|‖" or unicodedata.category(sign) in ("Ps", "Pe")
    return element.get("stretchy", "true" if is_fence else "false") == "true"


def _fenced(children: list[Element], style: Style) -> Iterator[Box]:
    """The stretchy operators of a row grow to the height of the rest."""
    rest = {child: list(_atoms([child], style)) for child in children if not _is_stretchy(child)}
    height = 0.0
    if len(rest) < len(children):
        height = boxes.fence_height([EMPTY, *(box for atoms in rest.values() for box in atoms)])
    for child in children:
        yield from rest[child] if child in rest else _atoms([child], style, height)


def _bracketed(atoms: list[Box]) -> list[Box]:
    height = boxes.fence_height([EMPTY, *atoms])
    return [boxes.fence("(", height), *atoms, boxes.fence(")", height)]


def _fraction(element: Element, top: Element, bottom: Element, style: Style) -> list[Box]:
    """One too wide for a line is written with a slash, so that it can break."""
    style = _style_within(element, style)
    inner: Style = "nested" if style != "script" else style
    over, under = list(_atoms([top], inner)), list(_atoms([bottom], inner))
    ruled = element.get("linethickness") != "0"
    scale = 1 if style == "display" else boxes.SMALL
    box = boxes.fraction(row(over), row(under), scale, ruled=ruled)
    if box.width <= WIDEST_UNBROKEN or not ruled:
        return [box]
    under = under if bottom.tag in ("mn", "mi") else _bracketed(under)
    # The outer brackets keep it one operand of whatever stands beside it.
    return _bracketed([*_bracketed(over), BREAK, characters("/"), TIE, *under])


def _root(children: list[Element], index: Box | None, style: Style) -> list[Box]:
    """One too wide for a line takes brackets in place of its bar."""
    body = list(_atoms(children, style))
    box = boxes.radical(row(body), index)
    if box.width <= WIDEST_UNBROKEN:
        return [box]
    return [
        boxes.scripts(EMPTY, None, index) if index else EMPTY,
        characters("√"),
        *_bracketed(body),
    ]


def _scripted(element: Element, style: Style) -> list[Box]:
    base, *marks = element
    is_operator = base.tag == "mo"
    atoms = [_operator(base, style, 0)] if is_operator else list(_atoms([base], style))
    while atoms and atoms[-1] in (EMPTY, _THIN):
        atoms.pop()
    body, mark = row(atoms), marks[0].text or ""
    if element.get("accent") == "true" or element.get("accentunder") == "true":
        return [_accented(body, mark, "".join(base.itertext()), is_under=element.tag == "munder")]
    if element.tag == "msup" and mark in ("′", "″", "‴"):
        return [*atoms, characters(mark)]
    small = [_group([script], "script") for script in marks]
    lower = small[0] if element.tag not in ("msup", "mover") else None
    upper = small[-1] if element.tag not in ("msub", "munder") else None
    moves_aside = style != "display" and re.fullmatch(
        rf"[{_LARGE}]|[a-z]+", "".join(base.itertext())
    )
    if element.tag.startswith("msu") or moves_aside:
        # The base keeps its own breaks: a squared bracket may be longer than a line.
        result = [*atoms, boxes.scripts(body._replace(html="", width=0, rigid=0), lower, upper)]
    else:
        result = [boxes.limits(body, lower, upper)]
    return _spaced(base, row(result), style) if is_operator else result


def _accented(body: Box, mark: str, letters: str, *, is_under: bool) -> Box:
    if is_under:
        return boxes.ruled(body, "underline")
    if mark in _RULES and (mark != "¯" or len(letters) > 1):
        return boxes.ruled(body, "overline")
    is_short = unicodedata.normalize("NFKC", letters) in _SHORT_LETTERS
    return boxes.accented(body, _SPACING_ACCENTS.get(mark, mark), is_short=is_short)


def _cell(cell: Element, style: Style) -> Box:
    atoms = [TIE if atom is BREAK else atom for atom in _atoms(cell, style)]
    # math-core spaces a matrix entry's leading sign as a subtraction.
    if len(cell) and cell[0].text in ("−", "+") and "padding-left: 0" not in cell.get("style", ""):
        atoms = [atoms[1], *atoms[3:]] if cell[0].tag == "mo" else atoms
    return boxes.classed(row(atoms), "cell", ";".join(_CELL_STYLE.findall(cell.get("style", ""))))
