"""The columns of a table: their alignment, and a size or a split that keeps them on the page."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from workedout.document import Gap, Math, Table, Text
from workedout.document.plain import plain_text
from workedout.document.text import leaves
from workedout.maths import Expr, Quantity
from workedout.writers.html.boxes import BOLD
from workedout.writers.html.inline import measured, source_of
from workedout.writers.html.metrics import MEASURE, text_width

_NUMBER = re.compile(r"(?:[-−\d./]+ [≈=] )?[-+−]?\d[\d,]*((?:\.\d+)?%?)")
_MATHS = (Math, Expr)
_SYMBOL = re.compile(r".?|\d+/\d+")
# Lengths are in the table's own ems, which page.css makes smaller than the text's.
SIZE = 0.93
_ROOM = MEASURE / SIZE
PADDING, _TIGHT_PADDING = 0.6, 0.3
_SMALLEST_SCALE = 0.78
_PROSE_WIDTH, _LONGEST_WORD = 7.0, 18.0


class _Size(NamedTuple):
    """`decimals` is the width of what follows a number's units, or None for anything else."""

    width: float
    rigid: float
    decimals: float | None
    is_symbol: bool


class Column(NamedTuple):
    """`least` is its width with every cell wrapped; `body` and `heading` are with none.

    `shortfalls` is, by row, how far a number ends before the one with most decimals.
    """

    place: int
    align: str
    least: float
    body: float
    heading: float
    shortfalls: dict[int, float]
    rows: int
    is_centred: bool = False

    def align_in(self, row: int) -> str:
        """The header is row -1."""
        return "centre" if row < 0 and self.is_centred else self.align

    @property
    def natural(self) -> float:
        return max(self.body, self.heading)


class Layout(NamedTuple):
    """Columns that fit a page when their type is scaled. Widths include the padding."""

    columns: list[Column]
    widths: list[float]
    padding: float
    scale: float

    @property
    def spread(self) -> float:
        """Above 1 if cells have to wrap."""
        return _natural(self.columns) / _ROOM

    def wraps(self, place: int, *, is_header: bool) -> bool:
        column = self.columns[place]
        room = self.widths[place] - 2 * self.padding
        return (column.heading if is_header else column.body) > room + 0.01

    def centred(self) -> "Layout":
        """Numbers still line up, but as a block in the middle of their column."""
        rooms = (width - 2 * self.padding for width in self.widths)
        return self._replace(columns=list(map(_centred, self.columns, rooms)))


def _centred(column: Column, room: float) -> Column:
    if column.align != "right":
        return column
    spare = max(0.0, room - column.body) / 2
    shortfalls = {row: column.shortfalls.get(row, 0) + spare for row in range(column.rows)}
    return column._replace(shortfalls=shortfalls, is_centred=True)


def layouts(table: Table) -> list[Layout]:
    """On paper, columns that cannot fit go on in a further piece, which repeats the first."""
    return list(map(_layout, _split(columns_of(table))))


def columns_of(table: Table) -> list[Column]:
    rows = [() if isinstance(cells, Gap) else cells for cells in (*table.rows, table.footer)]
    by_column = zip_longest(table.header, *rows, fillvalue="")
    return [_column(table, index, *cells) for index, cells in enumerate(by_column)]


def _size(cell: Text) -> _Size | None:
    if isinstance(cell, str):
        return _word_size(cell) if cell else None
    if type(cell) is int or (type(cell) is Fraction and cell.denominator == 1):
        return _word_size(cell.numerator)
    if isinstance(cell, Quantity) and "e" not in (digits := source_of(cell)):
        return _word_size(digits)
    width, rigid = measured(cell)
    if any(isinstance(run, _MATHS) and not isinstance(run, Quantity) for run in leaves(cell)):
        return _Size(width, rigid, None, is_symbol=False)
    _, _, decimals, is_symbol = _word_size(plain_text(cell))
    return _Size(width, rigid, decimals, is_symbol)


@lru_cache(maxsize=8192)
def _word_size(word: str | int) -> _Size:
    (width, rigid), text = measured(word), str(word)
    number = _NUMBER.fullmatch(text)
    decimals = text_width(number[1]) if number else None
    return _Size(width, min(rigid, _LONGEST_WORD), decimals, bool(_SYMBOL.fullmatch(text)))


def _column(table: Table, index: int, title: Text, *cells: Text) -> Column:
    sizes = {number: size for number, size in enumerate(map(_size, cells)) if size}
    is_names = index == 0 and table.names_rows
    align, shortfalls = ("", {}) if is_names else _alignment(sizes)
    bold = {*table.marked_rows, *(row for row, column in table.marked_cells if column == index)}
    widths, rigids = [0.0], [0.0]
    for number, (width, rigid, _, _) in sizes.items():
        weight = BOLD if is_names or number in bold else 1
        widths.append(width * weight + shortfalls.get(number, 0))
        rigids.append(rigid * weight)
    natural, (heading, unbroken) = max(widths), measured(title)
    least = max(*rigids, min(natural, _PROSE_WIDTH), min(unbroken * BOLD, _LONGEST_WORD))
    return Column(index, align, least, natural, heading * BOLD, shortfalls, len(cells))


def _alignment(sizes: dict[int, _Size]) -> tuple[str, dict[int, float]]:
    decimals = {n: size.decimals for n, size in sizes.items() if size.decimals is not None}
    # A dash or a question mark may stand in for a number.
    words = [size for size in sizes.values() if size.decimals is None and size.width > 1.1]
    if not decimals or len(words) * 3 > len(decimals):
        return "centre" * all(size.is_symbol for size in sizes.values()), {}
    most = max(decimals.values())
    shortfalls = {n: most - width for n, width in decimals.items() if width < most}
    is_even = not shortfalls and len({round(size.width, 2) for size in set(sizes.values())}) == 1
    return "centre" if is_even else "right", shortfalls


def _least(columns: Sequence[Column], padding: float) -> float:
    return sum(column.least + 2 * padding for column in columns)


def _natural(columns: Sequence[Column]) -> float:
    return sum(column.natural + 2 * PADDING for column in columns)


def has_prose(columns: Sequence[Column]) -> bool:
    """Prose wraps; a table of short cells scrolls instead."""
    return any(column.natural > 2 * _PROSE_WIDTH > column.least for column in columns)


def _split(columns: list[Column]) -> list[list[Column]]:
    """Into as few groups as will fit, of even length."""
    first, rest = columns[:1], columns[1:]
    for count in range(1, len(rest) + 1):
        size = -(-len(rest) // count)
        groups = [first + rest[start : start + size] for start in range(0, len(rest), size)]
        widest = max(_least(group, _TIGHT_PADDING) for group in groups)
        if size == 1 or widest * _SMALLEST_SCALE <= _ROOM:
            return groups
    return [columns]


def _layout(columns: list[Column]) -> Layout:
    padding = _TIGHT_PADDING if _least(columns, PADDING) > _ROOM else PADDING
    scale = min(1.0, _ROOM / max(1.0, _least(columns, padding)))
    return Layout(columns, _widths(columns, padding, _ROOM / scale), padding, scale)


def _widths(columns: Sequence[Column], padding: float, room: float) -> list[float]:
    """Spare room goes to the columns that can use it, with a bias to the narrower ones."""
    if _natural(columns) <= room:
        return [column.natural + 2 * padding for column in columns]
    widths = [column.least for column in columns]
    spare = room - _least(columns, padding)
    wanting = sorted(range(len(columns)), key=lambda n: columns[n].natural - widths[n])
    needs = [columns[n].natural - widths[n] for n in wanting]
    for place, n in enumerate(wanting):
        weight = sum(need**0.6 for need in needs[place:])
        extra = min(needs[place], spare * needs[place] ** 0.6 / weight) if weight else 0
        widths[n] += extra
        spare -= extra
    return [width + 2 * padding for width in widths]
