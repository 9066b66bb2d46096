"""Ruled tables, with the columns and the alignment that the PDF has."""

from collections.abc import Sequence

from workedout.document import Gap, Table, Text
from workedout.writers.docx.inline import Inline
from workedout.writers.docx.markup import border, paragraph, shading, tag
from workedout.writers.docx.styles import INK, KEEP, TABLE_SIZE, TINT
from workedout.writers.html.columns import Layout, layouts

_MOST_UNBROKEN_ROWS = 16
_ALIGNMENTS = {"": "left", "centre": "center", "right": "right"}
# Word's fonts are not ours, so a column is given a little more than was measured.
_SLACK = 1.12
# LibreOffice does not shrink an equation to the size of the table's type.
_EQUATION_EM = 270


def table_markup(table: Table, inline: Inline, room: int) -> str:
    """Word joins tables that touch, so each is followed by a paragraph."""
    grids = (_Grid(table, layout, inline, room) for layout in layouts(table))
    return "".join(grid.markup() + paragraph("Spacer") for grid in grids)


class _Grid:
    def __init__(self, table: Table, layout: Layout, inline: Inline, room: int) -> None:
        self._table, self._layout, self._inline = table, layout, inline
        self._size = int(2 * TABLE_SIZE * layout.scale) / 2
        self._em = 20 * self._size
        self._is_prose = any(
            column.natural > width
            for column, width in zip(layout.columns, layout.widths, strict=True)
        )
        twips = min(self._em * _SLACK, room / max(1.0, sum(layout.widths)))
        self._widths = [round(width * twips) for width in layout.widths]

    def markup(self) -> str:
        table, padding = self._table, round(0.8 * self._layout.padding * self._em)
        margins = "".join(tag(side, w=padding, type="dxa") for side in ("left", "right"))
        properties = (
            tag("tblStyle", val="Ruled")
            + tag("tblW", w=sum(self._widths), type="dxa")
            + tag("jc", val="center")
            + tag("tblLayout", type="fixed")
            + tag("tblCellMar", margins)
        )
        rows = [(-1, table.header)] * any(text != "" for text in table.header)
        lines = [*rows, *enumerate([*table.rows, *[table.footer] * bool(table.footer)])]
        is_short = len(lines) <= _MOST_UNBROKEN_ROWS
        body = "".join(
            self._row(number, cells, KEEP * (number < lines[-1][0] and (is_short or number < 1)))
            for number, cells in lines
        )
        grid = "".join(tag("gridCol", w=width) for width in self._widths)
        return tag("tbl", tag("tblPr", properties) + tag("tblGrid", grid) + body)

    def _row(self, number: int, cells: Sequence[Text] | Gap, keep: str) -> str:
        if isinstance(cells, Gap):
            words = self._inline(cells.text, italic=True)
            span = tag("tcPr", tag("gridSpan", val=len(self._widths)))
            content = tag("tc", span + paragraph("TableText", words, keep, tag("jc", val="center")))
        else:
            content = "".join(self._cell(number, cells, n, keep) for n in range(len(self._widths)))
        return tag("tr", tag("trPr", tag("cantSplit") + tag("tblHeader") * (number < 0)) + content)

    def _cell(self, number: int, cells: Sequence[Text], place: int, keep: str) -> str:
        table, column = self._table, self._layout.columns[place]
        is_marked = number in table.marked_rows or (number, column.place) in table.marked_cells
        is_bold = is_marked or number < 0 or (table.names_rows and column.place == 0)
        side = {-1: "bottom", len(table.rows): "top"}.get(number)
        properties = (
            tag("tcW", w=self._widths[place], type="dxa")
            + (tag("tcBorders", border(side, INK, 4)) if side else "")
            + shading(TINT) * is_marked
            + tag("vAlign", val="bottom" if number < 0 else "top" if self._is_prose else "center")
        )
        text = cells[column.place] if column.place < len(cells) else ""
        inline = self._inline.within(self._widths[place] / _EQUATION_EM)
        words = inline(text, bold=is_bold, size=self._size * (self._size != TABLE_SIZE))
        shortfall = round(column.shortfalls.get(number, 0) * self._em)
        placing = (
            tag("ind", right=shortfall) * bool(shortfall),
            tag("jc", val=_ALIGNMENTS[column.align]),
        )
        return tag("tc", tag("tcPr", properties) + paragraph("TableText", words, keep, *placing))
