"""The one table reader: from any form to rows of equal length, with titles left out."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from workedout.errors import InputError
from workedout.inputs import limits
from workedout.inputs.decimal_commas import with_decimal_points
from workedout.inputs.lines import ALIGNED, SPACES, Line, Text
from workedout.inputs.names import quoted
from workedout.inputs.source import Source
from workedout.inputs.stray_lines import is_odd_one_out, load_uncaptioned, names_a_table

_MOST_TITLES = 6


def read_grid(value: Any, source: Source, columns: int | None = None) -> list[Line]:
    """`columns` folds a paste that has one cell to a line."""
    loaded = load_uncaptioned(value, source)
    if isinstance(loaded, Text):
        separator, lines = _best_splitting(loaded, columns)
        above = Text(loaded.lines[: lines[0].position]).whole_lines()
    else:
        separator, lines = "", _rectangle(loaded, "")
        above = [line for line in loaded if line.position < lines[0].position]
    for line in above:
        source.left_out(line.cells)
    width = len(lines[0].cells)
    limits.refuse_past(limits.ROWS, len(lines) - 1, "rows")
    limits.refuse_past(limits.COLUMNS, width, "columns")
    if columns not in (None, width):
        raise lines[0].error(
            f"The table has {width} columns, but columns is {columns}.",
            "Remove columns: it is for a paste with one cell to a line.",
        )
    for line in lines:
        if len(longest := max(line.cells, key=len)) > limits.CELL_CHARACTERS:
            raise line.error(
                f"{quoted(longest)} is past the limit of {limits.CELL_CHARACTERS} characters.",
                "Shorten it, or close its quotation marks.",
            )
    pointed = with_decimal_points(lines, separator)
    if pointed != lines:
        source.assume("A comma in a number is read as its decimal point.")
    return pointed


def is_text(line: Line) -> bool:
    return all(line.number(cell) is None for cell in line.cells)


def recurring(lines: Sequence[Line]) -> int:
    """How many cells of the first line occur again in their column, as data would."""
    first, *rest = lines
    columns = zip_longest(*(line.cells for line in rest if line.cells != first.cells))
    return sum(cell in below for cell, below in zip(first.cells, columns, strict=False) if cell)


def _best_splitting(text: Text, columns: int | None) -> tuple[str, list[Line]]:
    """The separator that makes a rectangle and leaves out the fewest lines."""
    whole = text.whole_lines()
    if not whole:
        raise _empty()
    fits: list[tuple[str, list[Line]]] = []
    misfits: list[tuple[int, InputError]] = []
    for separator, lines in text.splittings():
        widths = Counter(len(line.cells) for line in lines)
        if 2 * widths[1] > len(lines) or (columns and widths[1] > 1):
            continue
        try:
            fits.append((separator, _rectangle(lines, separator)))
        except InputError as error:
            odd = len(lines) - max(widths.values(), default=0)
            misfits.append((odd if separator in (ALIGNED, SPACES) else 0, error))
        if fits and fits[-1][1][0].position == whole[0].position:
            break
    if fits:
        return min(fits, key=lambda fit: fit[1][0].position)
    if columns:
        return "", _folded(whole, columns)
    if misfits and not _is_one_column(whole):
        raise min(misfits, key=lambda misfit: misfit[0])[1]
    for line in whole[1:]:
        if re.fullmatch(r"[\d.]+( [\d.]+)+", line.cells[0]):
            raise line.error(
                f"{quoted(line.cells[0])} holds several numbers, but most lines hold one.",
                "Give every row the same number of cells.",
            )
    return "", whole


def _is_one_column(whole: Sequence[Line]) -> bool:
    """A heading over numbers such as 40,000."""
    first, *rest = whole
    numbers = [line.number(line.cells[0]) for line in rest if " " not in line.cells[0]]
    return "," not in first.cells[0] and 0 < len(rest) == sum(n is not None for n in numbers)


def _folded(cells: Sequence[Line], columns: int) -> list[Line]:
    if len(cells) % columns:
        raise cells[-1].error(
            f"{len(cells)} cells do not fill rows of {columns}.",
            "Check columns, remove any title, and put ? on the line of a missing value.",
        )
    return [
        cells[start].with_cells(line.cells[0] for line in cells[start : start + columns])
        for start in range(0, len(cells), columns)
    ]


def _rectangle(lines: list[Line], separator: str) -> list[Line]:
    if not lines:
        raise _empty()
    lines = _without_empty_columns(lines)
    lines = lines[_count_titles(lines, separator) :]
    first, *rest = lines = _without_empty_columns(lines)
    width = _filled_width(first)
    _refuse_doubtful_ends(lines, separator)
    if separator in (ALIGNED, SPACES) and _lacks_corner(first, rest):
        return [first.with_cells(("", *first.cells)), *rest]
    for line in rest:
        if len(line.cells) < width or _filled_width(line) > width:
            count = len(line.cells) if len(line.cells) < width else _filled_width(line)
            raise line.error(
                f"The row {quoted(' '.join(line.cells))} has {count} cell{'s' * (count != 1)}, "
                f"but the first row, {quoted(' '.join(first.cells))}, has {width}.",
                _ragged_remedy(separator, count < width),
            )
    return [line.with_cells(line.cells[:width]) if line.cells[width:] else line for line in lines]


def _ragged_remedy(separator: str, is_short: bool) -> str:
    if separator in (ALIGNED, SPACES):
        return (
            "Write ? for a missing value, and put commas between the cells if any holds a space. "
            "A paste with one cell to a line needs columns: N."
        )
    if is_short:
        return "Write ? for a missing value, and remove any note under the table."
    return "Name every column, and put double quotes around a cell that holds the separator."


def _refuse_doubtful_ends(lines: Sequence[Line], separator: str) -> None:
    """A title or a note may happen to have as many words as the table has columns."""
    first, last = lines[0], lines[-1]
    by_spaces = separator == SPACES
    if _may_be_title(lines, by_spaces):
        remedy = "put commas between the cells" if by_spaces else "rename the first column"
        raise first.error(
            f"{quoted(' '.join(first.cells))} may be a title or the header.",
            f"Remove it if it is a title. If not, {remedy}.",
        )
    is_header = [*map(str.casefold, last.cells)] == [*map(str.casefold, first.cells)]
    if by_spaces and not is_header and is_odd_one_out(last, lines[1:]):
        raise last.error(
            f"{quoted(' '.join(last.cells))} may be a note or a row.",
            "Remove it if it is a note. If not, put commas between the cells.",
        )


def _may_be_title(lines: Sequence[Line], by_spaces: bool) -> bool:
    """Whether the second line could be the header too: none of its words occurs below it."""
    if len(lines) < 4 or not is_text(lines[1]) or recurring(lines[1:]):
        return False
    if not by_spaces:
        return names_a_table(lines[0].cells[:1])
    first, second, third = (line.position for line in lines[:3])
    return len(lines) > 6 or second - first > third - second or is_odd_one_out(lines[1], lines[1:])


def _lacks_corner(first: Line, rest: Sequence[Line]) -> bool:
    """Headings over columns of numbers, and none over the names of the rows."""
    return (
        len(rest) > 1
        and is_text(first)
        and all(len(line.cells) == len(first.cells) + 1 for line in rest)
        and all(line.number(line.cells[0]) is None for line in rest)
        and all(line.number(cell) is not None for line in rest for cell in line.cells[1:])
    )


def _count_titles(lines: Sequence[Line], separator: str) -> int:
    """Leading lines are titles only if they cannot be the header and the next line can be."""
    counts = [sum(map(bool, line.cells)) for line in lines]
    usual = Counter(counts[::-1]).most_common(1)[0][0]
    for index, line in enumerate(lines[: min(_MOST_TITLES + 1, len(lines) - 1)]):
        is_set_apart = lines[index + 1].position > line.position + 1
        if separator == SPACES:
            is_title = counts[index] != usual or names_a_table(line.cells)
        else:
            is_title = counts[index] == 1 < usual and _filled_width(line) < usual
            is_title = is_title or (counts[index] < usual and is_set_apart)
        if is_title and not all(line.number(cell) is not None for cell in line.cells if cell):
            continue
        return index if index and _is_header(lines[index:], lines[index - 1], separator) else 0
    return 0


def _is_header(lines: Sequence[Line], title: Line, separator: str) -> bool:
    first, second = lines[:2]
    if recurring(lines) or not is_text(first):
        return False
    gaps = first.position - title.position, second.position - first.position
    is_one_cell = sum(map(bool, title.cells)) == 1 and separator != ALIGNED
    is_title = is_one_cell or names_a_table(title.cells)
    return is_title or gaps[0] > gaps[1] or not is_text(second) or len(lines) > 5


def _filled_width(line: Line) -> int:
    width = len(line.cells)
    while not line.cells[width - 1]:
        width -= 1
    return width


def _without_empty_columns(lines: list[Line]) -> list[Line]:
    columns = zip_longest(*(line.cells for line in lines))
    used = {index for index, cells in enumerate(columns) if any(cells)}
    if len(used) > max(used):
        return lines
    return [
        line.with_cells(cell for index, cell in enumerate(line.cells) if index in used)
        for line in lines
    ]


def _empty() -> InputError:
    return InputError("The table is empty.", "Give a header and at least one row.")
