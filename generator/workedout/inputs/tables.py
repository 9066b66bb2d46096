"""A table of text with a header, and what its columns hold."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from operator import itemgetter
from typing import Any

from workedout.errors import InputError, KeyPath
from workedout.inputs.grid import read_grid, recurring
from workedout.inputs.lines import Line, is_missing
from workedout.inputs.model import ReadBy
from workedout.inputs.names import find_name, quoted, repeated
from workedout.inputs.source import Source
from workedout.inputs.stray_lines import refuse_totals

UNNAMED = "Row"
NO_LABEL = "none"
_ID_HEADER = re.compile(
    r"[rt]?id|.*[ _]id|(s|sl|sr|serial|roll|row|enrol+ment|reg|registration)[. _]*(no|number)\.?|"
    r"#|roll|enrol+ment",
    re.IGNORECASE,
)
_COUNTING_HEADER = re.compile(
    r"(.*[ _.])?(no\.?|#)|number|day|row|sn|serial|index|point|object|instance|example|sample|"
    r"record|case|item|student|customer|person|patient|subject|individual|tuple|transaction|"
    r"observation|obs|data point|क्रमांक",
    re.IGNORECASE,
)
_NAME_HEADER = re.compile(r"((student|full|first|last)\S* ?)?name( of .*)?|नाम", re.IGNORECASE)
REMARKS = re.compile(r"(.* )?(remarks?|notes|comments?)( .*)?|टिप्पणी", re.IGNORECASE)
# These count neither for nor against a column being numeric.
_GAP_WORDS = ("na", "n/a", "nan", "null")
_FIELD = {"type": ["string", "array", "object"], "description": "Text, rows, or a file name."}


@dataclass(frozen=True)
class TextTable:
    """As a field type it takes every form of table."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lines: Sequence[Line] = field(compare=False, repr=False)

    @classmethod
    def of(cls, grid: Sequence[Line]) -> TextTable:
        """The first line is the header. Its repeats, left by page breaks, are dropped."""
        first, *rest = grid
        if len(first.cells) > 1:
            _refuse_bad_header(grid)
            heading = "\t".join(first.cells).casefold()
            rest = [line for line in rest if "\t".join(line.cells).casefold() != heading]
        if not rest:
            raise first.error(
                f"The table has the header {quoted(' '.join(first.cells))} but no rows.",
                "Write | after the key, then the header and each row on a line of its own.",
            )
        refuse_totals(rest)
        header = (first.cells[0] or UNNAMED, *first.cells[1:])
        return cls(header, tuple(line.cells for line in rest), rest)

    def find(self, name: str, key: str | KeyPath = ()) -> str:
        return find_name(name, self.header, "column", key)

    def column(self, name: str) -> tuple[str, ...]:
        return tuple(map(itemgetter(self.header.index(name)), self.rows))

    def numbers(self, name: str) -> list[Fraction | None]:
        """A column's numbers, with None for each cell that is no number."""
        return list(map(Line.number, self.lines, self.column(name)))

    def is_mostly_numbers(self, name: str) -> bool:
        filled = sum(not (is_missing(c) or c.lower() in _GAP_WORDS) for c in self.column(name))
        return 2 * sum(number is not None for number in self.numbers(name)) > filled

    def first_column_names_rows(self) -> bool:
        name = self.header[0]
        cells = self.column(name)
        if len(self.header) == 1 or any(map(is_missing, cells)) or repeated(cells):
            return False
        if _ID_HEADER.fullmatch(name) or not self.is_mostly_numbers(name):
            return True
        counts = [[Fraction(start + step) for step in range(len(cells))] for start in (0, 1)]
        return bool(_COUNTING_HEADER.fullmatch(name)) and self.numbers(name) in counts

    def is_bookkeeping(self, name: str) -> bool:
        """A column of names, of roll numbers or of occasional remarks, as on a mark sheet."""
        cells = self.column(name)
        if REMARKS.fullmatch(name):
            return "" in cells
        is_naming = _ID_HEADER.fullmatch(name) or _NAME_HEADER.fullmatch(name)
        # Two students may share a name.
        return bool(is_naming) and len(cells) > 2 and 4 * len(set(cells)) > 3 * len(cells)

    def structured(self) -> list[list[str]]:
        return [list(row) for row in (self.header, *self.rows)]

    @classmethod
    def __get_pydantic_core_schema__(cls, *arguments: Any) -> Any:
        return _READER.__get_pydantic_core_schema__(*arguments)

    @classmethod
    def __get_pydantic_json_schema__(cls, *arguments: Any) -> Any:
        return _READER.__get_pydantic_json_schema__(*arguments)


def read_table(value: Any, source: Source, columns: int | None = None) -> TextTable:
    if isinstance(value, TextTable):
        return value
    grid = read_grid(value, source, columns)
    table = TextTable.of(grid)
    if len(table.rows) < len(grid) - 1:
        source.assume("Where the header is repeated, it is left out.")
    return table


def one_column(key: str | KeyPath = ()) -> InputError:
    return InputError(
        "The table has only one column.",
        "If it was pasted with one cell to a line, add columns: N, the number of columns.",
        key=key,
    )


def missing_value(line: Line, column: str, key: tuple[str, ...]) -> InputError:
    return line.error(
        f"The value of {column} is missing in the row {quoted(' '.join(line.cells))}.",
        "Fill it in, or remove the row.",
        key,
    )


def _refuse_bad_header(grid: Sequence[Line]) -> None:
    first = grid[0]
    numbers = sum(first.number(cell) is not None for cell in first.cells)
    has_text_over_number = any(
        first.number(name) is None and line.number(cell) is not None
        for line in grid[1:2]
        for name, cell in zip(first.cells, line.cells, strict=True)
    )
    if not has_text_over_number and 2 * (numbers + recurring(grid)) > len(first.cells):
        raise first.error(
            f"The first row, {quoted(' '.join(first.cells))}, looks like data.",
            "Put a header above it, with a name for each column.",
        )
    if "" in first.cells[1:]:
        position = first.cells.index("", 1) + 1
        raise first.error(f"Column {position} has no name.", "Name it in the header.")
    if name := repeated((first.cells[0] or UNNAMED, *first.cells[1:])):
        raise first.error(f"The column name {quoted(name)} is a duplicate.", "Rename one of them.")


_READER = ReadBy(read_table, _FIELD, opens_files=True)
