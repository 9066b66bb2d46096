"""Tables as HTML."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from workedout.document import Gap, Table, Text
from workedout.writers.html.columns import (
    PADDING,
    SIZE,
    Column,
    Layout,
    columns_of,
    has_prose,
    layouts,
)
from workedout.writers.html.flow import Piece
from workedout.writers.html.inline import Inline
from workedout.writers.html.strips import Cell, strip

_MOST_UNBROKEN_LINES = 15


def table_pieces(
    table: Table, inline: Inline, *, is_paged: bool, is_measured: bool
) -> Iterator[Piece]:
    """`is_measured` says that the type is known to be ours, so that spaces can do for cells."""
    if not is_paged:
        columns = columns_of(table)
        fit = "" if has_prose(columns) else ' class="fits"'
        html = f"<table{fit}>{_rows(table, columns, inline, PADDING)}</table>"
        yield Piece(f'<div class="scroll" tabindex="0">{html}</div>')
        return
    for layout in layouts(table):
        yield _printed(table, layout.centred(), inline, is_measured)


def _printed(table: Table, layout: Layout, inline: Inline, is_measured: bool) -> Piece:
    """The widths are stated, which is faster than the engines' own search and alike in both."""
    columns, widths, padding, scale = layout
    spread = layout.spread
    style = f"width:{sum(widths):.2f}em" + f";font-size:{SIZE * scale:.3f}em" * (scale < 1)
    if is_measured and not any(layout.wraps(n, is_header=False) for n in range(len(columns))):
        return _in_strips(table, layout, inline, style)
    rows = _rows(table, columns, inline, padding)
    is_long = _is_long(table, rows, spread)
    names = "fixed " + ("wraps" if spread > 1 else "fits")
    names += " tight" * (padding < PADDING) + " keep" * (not is_long)
    stated = "".join(f'<col style="width:{width:.2f}em">' for width in widths)
    return Piece(f'<table class="{names}" style="{style}">{stated}{rows}</table>', is_long=is_long)


def _is_long(table: Table, html: str, spread: float) -> bool:
    has_fractions = 'class="frac' in html or 'class="over' in html
    lines = len(table.rows) * (1.8 * spread if spread > 1 else 1.5 if has_fractions else 1)
    return lines > _MOST_UNBROKEN_LINES and len(table.rows) > 3


def _in_strips(table: Table, layout: Layout, inline: Inline, style: str) -> Piece:
    marked_cells = set(map(tuple, table.marked_cells))

    def line(number: int, cells: Sequence[Text] | Gap, name: str = "") -> str:
        if isinstance(cells, Gap):
            return f'<p class="gap">{inline(cells.text)}</p>'
        name = "marked" if number in table.marked_rows else name
        placed = (
            Cell(
                inline(cells[column.place]) if column.place < len(cells) else "",
                layout.widths[place],
                layout.padding,
                layout.padding + column.shortfalls.get(number, 0),
                column.align_in(number),
                is_bold=column.place == 0 and table.names_rows,
                is_marked=(number, column.place) in marked_cells,
                wraps=number < 0 and layout.wraps(place, is_header=True),
            )
            for place, column in enumerate(layout.columns)
        )
        opening = f'<p class="{name}">' if name else "<p>"
        return f"{opening}{strip(placed, is_bold=name in ('head', 'marked'))}</p>"

    head = line(-1, table.header, "head") if any(text != "" for text in table.header) else ""
    lines = [line(*row) for row in enumerate(table.rows)]
    if table.footer:
        lines.append(line(len(table.rows), table.footer, "total"))
    if not _is_long(table, "".join(lines), 1):
        return Piece(f'<div class="strips keep" style="{style}">{head}{"".join(lines)}</div>')
    # Only a real table repeats its header on the next page.
    row = "<tr><td>{}</td></tr>".format
    # No row is left alone at the foot of a page or the top of the next.
    lines = ["".join(lines[:2]), *lines[2:-2], "".join(lines[-2:])]
    rows = f"<thead>{row(head)}</thead>" * bool(head) + "".join(map(row, lines))
    return Piece(f'<table class="strips fixed" style="{style}">{rows}</table>', is_long=True)


def _rows(table: Table, columns: list[Column], inline: Inline, padding: float) -> str:
    marked_cells = set(map(tuple, table.marked_cells))

    def line(number: int, cells: Sequence[Text] | Gap) -> str:
        if isinstance(cells, Gap):
            return f'<tr><td class="gap" colspan="{len(columns)}">{inline(cells.text)}</td></tr>'
        html = '<tr class="marked">' if number in table.marked_rows else "<tr>"
        for column in columns:
            place, shortfall = column.place, column.shortfalls.get(number)
            opening, closing = _tags(
                column.align_in(number),
                "col" if number < 0 else "row" if place == 0 and table.names_rows else "",
                (number, place) in marked_cells,
                None if shortfall is None else padding + shortfall,
            )
            html += opening + inline(cells[place] if place < len(cells) else "") + closing
        return html + "</tr>"

    html = f"<tbody>{''.join(line(*row) for row in enumerate(table.rows))}</tbody>"
    if any(text != "" for text in table.header):
        html = f"<thead>{line(-1, table.header)}</thead>{html}"
    if table.footer:
        html += f'<tbody class="totals">{line(len(table.rows), table.footer)}</tbody>'
    return html


@lru_cache(maxsize=1024)
def _tags(align: str, heads: str, is_marked: bool, after: float | None) -> tuple[str, str]:
    """A cell that `heads` a row or a column is a heading. `after` is its padding on the right."""
    names = (align + " marked" * is_marked).strip()
    tag, attributes = "th" if heads else "td", f' class="{names}"' if names else ""
    if heads == "row":
        attributes += ' scope="row"'
    elif after is not None:
        attributes += f' style="padding-right:{after:.2f}em"'
    return f"<{tag}{attributes}>", f"</{tag}>"
