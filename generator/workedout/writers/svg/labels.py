"""Text measured and broken into lines, ready to go on a canvas."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from workedout.document.text import Text
from workedout.writers.fonts import DEVANAGARI_FAMILY
from workedout.writers.svg.geometry import Point
from workedout.writers.svg.glyphs import Shaped, shape
from workedout.writers.svg.spans import NO_BREAK_SPACE, Span, Style, spans
from workedout.writers.svg.style import TEXT_SIZE, Colour, paint

_LINE_HEIGHT = 1.18
_DEVANAGARI_LINE_HEIGHT = 1.4
_BASELINE_BELOW_MIDDLE = 0.3
# A word is cut only when it is wider than this and than its line.
_WIDEST_WORD = 130
_BREAKS = re.compile(rf"(\n|[^\S\n{NO_BREAK_SPACE}]+)")


class _Piece(NamedTuple):
    shaped: Shaped
    style: Style
    x: float


class _Line(NamedTuple):
    pieces: list[_Piece]
    width: float  # in ems, as is each piece's x


@dataclass(frozen=True)
class Label:
    """Made by `label`. An empty one is false and takes no room."""

    lines: tuple[_Line, ...]
    size: float
    width: float
    height: float

    def __bool__(self) -> bool:
        return bool(self.lines)

    def markup(self, corner: Point, colour: Colour, justify: float, outlined: bool) -> str:
        """`justify` is the share of each line's spare room that goes on its left."""
        elements = []
        for number, line in enumerate(self.lines):
            left = corner[0] + (self.width - line.width * self.size) * justify
            middle = corner[1] + (number + 0.5) * self.height / len(self.lines)
            for shaped, style, x in line.pieces:
                baseline = middle + (_BASELINE_BELOW_MIDDLE - style.rise) * self.size
                origin = left + x * self.size, baseline
                size = self.size * style.scale
                elements.append(shaped.markup(origin, size, paint(colour), outlined))
        return "".join(elements)


def label(
    text: Text,
    size: float = TEXT_SIZE,
    *,
    bold: bool = False,
    italic: bool = False,
    max_width: float = math.inf,
) -> Label:
    """Break at each newline, and at spaces so as to keep within `max_width`."""
    return _label(tuple(spans(text, Style(bold, italic))), size, max_width)


# Ticks, legends and the names of points recur from figure to figure.
@lru_cache(maxsize=4096)
def _label(stretches: tuple[Span, ...], size: float, max_width: float) -> Label:
    lines = tuple(
        _set(line)
        for words in _paragraphs(stretches)
        for line in _wrap(words, max_width / size, max(max_width, _WIDEST_WORD) / size)
    )
    families = {piece.shaped.family for line in lines for piece in line.pieces}
    leading = _DEVANAGARI_LINE_HEIGHT if DEVANAGARI_FAMILY in families else _LINE_HEIGHT
    width = max((line.width for line in lines), default=0)
    return Label(lines, size, width * size, len(lines) * leading * size)


def _paragraphs(stretches: Iterable[Span]) -> list[list[list[Span]]]:
    paragraphs: list[list[list[Span]]] = [[[]]]
    for text, style in stretches:
        for index, part in enumerate(_BREAKS.split(unicodedata.normalize("NFC", text))):
            if part == "\n":
                paragraphs.append([[]])
            elif index % 2:
                paragraphs[-1].append([])
            elif part:
                paragraphs[-1][-1].append(Span(part, style))
    return [[word for word in words if word] for words in paragraphs]


def _wrap(words: list[list[Span]], limit: float, widest_word: float) -> Iterator[list[Span]]:
    line: list[Span] = []
    for word in (part for whole in words for part in _cut(whole, widest_word)):
        if not line:
            line = word
            continue
        space = Span(" ", line[-1].style if line[-1].style == word[0].style else Style())
        longer = [*line, space, *word]
        if limit < math.inf and _set(longer).width > limit:
            yield line
            longer = word
        line = longer
    if line:
        yield line


def _cut(word: list[Span], limit: float) -> Iterator[list[Span]]:
    if limit == math.inf or len(word) > 1 or _set(word).width <= limit:
        yield word
        return
    text, style = word[0]
    start = 0
    for end in range(1, len(text)):
        is_mark = unicodedata.category(text[end]).startswith("M")
        if not is_mark and _set([Span(text[start : end + 1], style)]).width > limit:
            yield [Span(text[start:end], style)]
            start = end
    yield [Span(text[start:], style)]


def _set(line: list[Span]) -> _Line:
    pieces: list[_Piece] = []
    x = 0.0
    for style, alike in groupby(line, lambda span: span.style):
        text = "".join(span.text for span in alike).replace(NO_BREAK_SPACE, " ")
        space = shape(" ", style.bold, style.italic)[0].width * style.scale
        for shaped in shape(re.sub(" +", " ", text), style.bold, style.italic):
            width = shaped.width * style.scale
            if style.is_accent and pieces:
                pieces.append(_accent(shaped, style, pieces[-1], x))
                continue
            # SVG drops spaces at the ends of a text element, so they become gaps.
            for ink in shape(shaped.text.strip(), style.bold, style.italic):
                pieces.append(_Piece(ink, style, x + space * shaped.text.startswith(" ")))
            x += width
    return _Line(pieces, x)


def _accent(shaped: Shaped, style: Style, base: _Piece, end: float) -> _Piece:
    last = base.shaped.text[-1]
    lift = 0.2 if last.isupper() or last in "bdfhklθβλδ" else 0
    width = shape(last, base.style.bold, base.style.italic)[0].width
    x = end - (width + shaped.width) * style.scale / 2 + 0.06
    return _Piece(shaped, style._replace(rise=style.rise + lift), x)
