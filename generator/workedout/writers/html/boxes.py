"""The boxes that formulas are built from, as HTML that every engine lays out alike.

Each box knows the room that CSS will give it, so fences, roots and baselines can be placed
without a layout pass. The constants match the fonts and templates/css/maths.css.
"""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from html import escape
from typing import NamedTuple

from workedout.writers.fonts import FONT_FOLDER
from workedout.writers.html.metrics import text_width

ASCENT, DESCENT, AXIS, RULE = 0.812, 0.288, 0.26, 0.06
SCRIPT, SMALL, ITALIC_GAP = 0.74, 0.8, 0.04
# How much wider bold type is, at most.
BOLD = 1.1
# Anything wider must be able to break.
WIDEST_UNBROKEN = 27.0
THIN = "\u202f"
_SUM_OF_NUMBERS = re.compile(r"[0-9.+−× \xa0]+")
_BLOCK = re.compile(r'<span (?!class="(?:over|under)\b)')
# Reads back what `_overprinted` writes.
OVERPRINTED = re.compile(
    r'<span class="over(?P<small> small)?">(?P<over>[^<]*)</span>'
    r'<span [^>]*margin-left:-(?P<back>[\d.]+)em">(?P<under>[^<]*)</span>'
)
_SCRIPT_DIGITS = {
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
    "sup": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
}


class Box(NamedTuple):
    """Lengths are in ems. `rigid` is the widest stretch that cannot break."""

    html: str
    width: float = 0.0
    up: float = ASCENT
    down: float = DESCENT
    rigid: float = 0.0


EMPTY = Box("")


@lru_cache(maxsize=8192)
def characters(text: str, *tags: str) -> Box:
    html, width = escape(text, quote=False), text_width(text)
    for tag in tags:
        html = f"<{tag}>{html}</{tag}>"
    width = width * (BOLD if "b" in tags else 1) + ITALIC_GAP * ("i" in tags)
    return Box(html, width, rigid=max(map(text_width, text.split(" "))))


def row(boxes: Sequence[Box]) -> Box:
    if len(boxes) < 2:
        return boxes[0] if boxes else EMPTY
    html, widths, ups, downs, rigids = zip(*boxes, strict=True)
    return Box("".join(html).replace("</i><i>", ""), sum(widths), max(ups), max(downs), max(rigids))


def classed(box: Box, name: str, style: str = "") -> Box:
    attributes = f'class="{name}" style="{style}"' if style else f'class="{name}"'
    return Box(f"<span {attributes}>{box.html}</span>", *box[1:])


def has_blocks(html: str) -> bool:
    """Whether it holds more than text, scripts and fractions of numbers."""
    return bool(_BLOCK.search(html))


def space(width: float) -> Box:
    return Box(f'<span style="margin-left:{width:.2f}em"></span>', width)


def scaled(box: Box, scale: float) -> Box:
    return Box(box.html, box.width * scale, box.up * scale, box.down * scale, box.rigid * scale)


def fraction(top: Box, bottom: Box, scale: float, *, ruled: bool = True) -> Box:
    """An inline block stands on its last line, so it is lowered to put the rule on the axis."""
    drop = bottom.up + RULE / 2 - AXIS / scale
    width = max(top.width, bottom.width) + 0.44
    style = f' style="vertical-align:{-drop:.2f}em"' if bottom.up > ASCENT else ""
    name = "frac" + " small" * (scale < 1) + " unruled" * (not ruled)
    html = f'<span class="{name}"{style}><span class="num">{top.html}</span>{bottom.html}</span>'
    if ruled and _SUM_OF_NUMBERS.fullmatch(top.html) and _SUM_OF_NUMBERS.fullmatch(bottom.html):
        html = _overprinted(top, bottom, " small" * (scale < 1))
    up = bottom.up + RULE + top.down + top.up - drop
    return scaled(Box(html, width, up, drop + bottom.down, width), scale)


def _overprinted(top: Box, bottom: Box, size: str) -> str:
    """Numbers are as wide in every face, so the bottom can step back under the top.

    That lays out in half the time of an inline block.
    """
    thin, widest = text_width(THIN), max(top.width, bottom.width)
    pads = [THIN * (1 + round((widest - box.width) / 2 / thin)) for box in (top, bottom)]
    over, under = (
        pad + box.html.replace(" ", "\xa0") + pad
        for pad, box in zip(pads, (top, bottom), strict=True)
    )
    back = (text_width(over) + text_width(under)) / 2
    return (
        f'{THIN}<span class="over{size}">{over}</span>'
        f'<span class="under{size}" style="margin-left:-{back:.2f}em">{under}</span>{THIN}'
    )


def scripts(base: Box, lower: Box | None, upper: Box | None) -> Box:
    """Scripts follow a tall base outwards. Their shifts are in their own, smaller ems."""
    rise = max(0.0, base.up - 1.0) / SCRIPT
    drop = max(0.0, base.down - 0.45) / SCRIPT
    if lower and upper:
        drop += 0.38
        gap = max(0.0, 0.62 + rise + drop - lower.up - upper.down)
        above = classed(upper, "line", f"padding-bottom:{gap:.2f}em" * (gap > 0))
        up = lower.up + gap + upper.down + upper.up - drop
        both = Box(above.html + lower.html, max(lower.width, upper.width), up, drop + lower.down)
        script = classed(both, "scripts", f"vertical-align:{-drop:.2f}em")
    else:
        only = lower or upper or EMPTY
        tag, shift = ("sub", -0.26 - drop) if lower else ("sup", 0.5 + rise)
        style = f' style="vertical-align:{shift:.2f}em"' if (drop if lower else rise) else ""
        html = f"<{tag}{style}>{only.html}</{tag}>"
        if not style and only.html.isascii() and only.html.isdecimal():
            # The font's own small digits need no box.
            return row([base, characters(only.html.translate(_SCRIPT_DIGITS[tag]))])
        script = Box(html, only.width, only.up + shift, only.down - shift)
    return row([base, scaled(script._replace(rigid=script.width), SCRIPT)])


def limits(base: Box, lower: Box | None, upper: Box | None) -> Box:
    below, above = (
        scaled(classed(limit, "limit"), SCRIPT) if limit else Box("", 0, 0, 0)
        for limit in (lower, upper)
    )
    drop = base.down + below.up if lower else 0.0
    width = max(base.width, below.width, above.width)
    up, down = base.up + above.up + above.down, base.down + below.up + below.down
    stack = Box(above.html + base.html + below.html, width, up, down, width)
    return classed(stack, "stack", f"vertical-align:{-drop:.2f}em")


def accented(base: Box, mark: str, *, is_short: bool) -> Box:
    """The font draws accents to suit short letters, so they are lifted over anything else."""
    lift = 0.0 if is_short else 0.2 + base.up - ASCENT
    sign = classed(characters(mark), "accent", f"top:{-lift:.2f}em" * (lift > 0))
    return classed(base._replace(html=sign.html + base.html, rigid=base.width), "stack")


def ruled(base: Box, side: str) -> Box:
    """`side` is overline, underline or boxed."""
    above, below = RULE * (side != "underline"), RULE * (side != "overline")
    width = base.width + 0.5 * (side == "boxed")
    return classed(Box(base.html, width, base.up + above, base.down + below, width), side)


@cache
def _sizes() -> dict[str, list[tuple[float, float]]]:
    """The top and the height of each size of each character that has several."""
    extents = json.loads((FONT_FOLDER / "sizes.json").read_text(encoding="utf-8"))
    return {
        sign: [(top / 1000, (top - bottom) / 1000) for top, bottom in sizes]
        for sign, sizes in extents.items()
    }


def _size_for(sign: str, height: float) -> tuple[int, float, float]:
    """The first size that is tall enough, or else the last: its number, top and height."""
    sizes = _sizes().get(sign, [(0.73, 0.93)])
    number = next((n for n, size in enumerate(sizes) if size[1] >= height), len(sizes) - 1)
    return number, *sizes[number]


def fence(sign: str, height: float) -> Box:
    plain = characters(sign)
    if height < 1.15:
        return plain
    number, _, drawn = _size_for(sign, height)
    width = plain.width + 0.03 * number
    grown = Box(plain.html, width, rigid=width)
    if drawn >= height:
        return classed(grown, f"sized z{number}")
    return classed(grown, f"sized z{number} pulled", f"transform:scale(1,{height / drawn:.2f})")


def fence_height(boxes: Iterable[Box]) -> float:
    """Fences are centred on the axis, and need not cover the leading."""
    return 2 * max(max(box.up - AXIS, box.down + AXIS) for box in boxes) - 0.38


def large_operator(sign: str, *, is_display: bool) -> Box:
    plain = characters(sign)
    if not is_display or sign not in "∑∏":
        return classed(plain, "large") if is_display else plain
    return classed(Box(plain.html, 1.2, 0.962, 0.438, 1.2), "sized z1 sum")


def radical(body: Box, index: Box | None) -> Box:
    top = body.up + RULE
    number, tip, drawn = _size_for("√", top + body.down - 0.35)
    scale = max(1.0, (top + body.down - 0.35) / drawn)
    style = f"vertical-align:{top / scale - tip:.2f}em" + f";font-size:{scale:.2f}em" * (scale > 1)
    sign = classed(Box("√", (1.05 if number else 0.85) * scale), f"sized z{number} surd", style)
    parts = [sign, ruled(body, "overline")]
    if index:
        height = (top - 0.4 * drawn * scale) / 0.55
        parts.insert(0, scaled(classed(index, "index", f"vertical-align:{height:.2f}em"), 0.55))
    whole = row(parts)
    return classed(whole._replace(rigid=whole.width), "term")


def grid(rows: Sequence[Sequence[Box]]) -> Box:
    """Each cell is already of class `cell`. The whole is centred on the axis."""
    lines = [row(cells) for cells in rows]
    height = sum(line.up + line.down + 0.24 for line in lines)
    columns = range(max(map(len, rows), default=0))
    width = sum(max(cells[n].width for cells in rows if n < len(cells)) + 0.7 for n in columns)
    html = "".join(classed(line, "cells").html for line in lines)
    return classed(Box(html, width, height / 2 + AXIS, height / 2 - AXIS, width), "grid")
