"""Exact widths of simple HTML, and runs of spaces that fill a given width. Lengths are in ems.

With these a line of text can be set out in columns, at no cost in boxes.
"""

import re
from functools import cache, lru_cache
from html import unescape
from itertools import combinations_with_replacement

from workedout.writers.fonts import TEXT_FAMILY, characters_of
from workedout.writers.html.boxes import ITALIC_GAP, OVERPRINTED, SMALL
from workedout.writers.html.metrics import text_width
from workedout.writers.svg.glyphs import shape

# Each is as wide in bold as in roman, is never kerned, and is not collapsed by HTML.
_SPACES = "\u2003\u2002\u2004\u2005\u2006\u2009\u200a\u205f"
_RUN = re.compile(OVERPRINTED.pattern + r"|<i>(?P<letters>[^<]*)</i>|(?P<words>[^<]+)|<")
_FORMULA = re.compile(r'<span class="m">((?:[^<]|</?i>)*)</span>')
_COLLAPSES = re.compile(r"^ | $|  |[^\S \xa0\u202f]")


@lru_cache(maxsize=8192)
def exact_width(html: str, *, is_bold: bool = False) -> float | None:
    """Known for words, italic letters and fractions of numbers, in the text face."""
    html = _FORMULA.sub(r"\1", html)
    # This sign is in the maths face, which has no bold and whose other spaces differ.
    letters = html if is_bold else html.replace("≈\xa0", "")
    if _COLLAPSES.search(html) or not characters_of(TEXT_FAMILY).issuperset(letters):
        return None

    def shaped(text: str, is_italic: bool = False) -> float:
        return sum(run.width for run in shape(unescape(text), is_bold, is_italic))

    width = 0.0
    for run in _RUN.finditer(html):
        if run["words"]:
            width += shaped(run["words"])
        elif run["letters"]:
            width += shaped(run["letters"], is_italic=True) + ITALIC_GAP
        elif run["over"]:
            across = shaped(run["over"]) - float(run["back"]) + shaped(run["under"])
            width += across * (SMALL if run["small"] else 1)
        else:
            return None
    return width


def spaces(width: float) -> tuple[str, float]:
    """The spaces that come nearest to `width`, and how wide they are."""
    return _spaces(round(width * 100))


@cache
def _spaces(hundredths: int) -> tuple[str, float]:
    ems = max(0, hundredths - 40) // 100
    rest, mixes = hundredths / 100 - ems, _mixes()
    run = _SPACES[0] * ems + min(mixes, key=lambda mix: abs(mixes[mix] - rest) + len(mix) / 500)
    return run, text_width(run)


@cache
def _mixes() -> dict[str, float]:
    mixes = (combinations_with_replacement(_SPACES, count) for count in range(4))
    return {mix: text_width(mix) for some in mixes for mix in map("".join, some)}
