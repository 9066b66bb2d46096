"""Lines of working, with their equals signs in a column."""

from collections.abc import Iterator, Sequence

from workedout.document import Calculation
from workedout.document.walk import label_of
from workedout.maths import tex
from workedout.maths.printing import digits_tex
from workedout.writers.html.flow import Piece
from workedout.writers.html.formulas import typeset
from workedout.writers.html.inline import Inline, digits_html, measured
from workedout.writers.html.metrics import MEASURE
from workedout.writers.html.spacing import exact_width, spaces

_WIDEST_ALIGNED_LABEL = 14.0
_HANG, _SPACE = 2.0, 0.235
_ROOM = MEASURE - 1.5


def calculation_lines(
    lines: Sequence[Calculation], inline: Inline, *, is_measured: bool
) -> Iterator[Piece]:
    """`is_measured` says that the type is known to be ours, so that spaces can do for a box."""
    widths = [measured(label_of(line.quantity))[0] for line in lines]
    column = max((width for width in widths if width <= _WIDEST_ALIGNED_LABEL), default=0) + 0.2
    for line, width in zip(lines, widths, strict=True):
        yield Piece(_line(line, inline, column if 0 < width < column else 0, is_measured))


def _line(line: Calculation, inline: Inline, column: float, is_measured: bool) -> str:
    """With no `column`, the label runs on and later lines hang under it."""
    quantity = line.quantity
    label, substitution = inline(label_of(quantity)), tex(quantity.expr)
    is_worked = substitution != digits_tex(quantity.shown_text)
    source = "{}= " * bool(label) + substitution
    if is_worked and typeset(source, is_display=True).rigid > _ROOM - column:
        column = 0
    sides = ["=\xa0" * bool(label or is_worked) + _value(line, inline)]
    if is_worked:
        sides.insert(0, inline.formula(source, is_display=True, room=_ROOM - _HANG))
    if line.remark:
        sides.append(f'<span class="remark">{inline(line.remark)}</span>')
    if not column:
        return f'<p class="calc">{label} {" ".join(sides)}</p>'
    indent = f"{column + _SPACE:.2f}em"
    if is_measured and (width := exact_width(label)):
        label += spaces(column - width)[0]
    else:
        label = f'<span class="label" style="width:{column:.2f}em">{label}</span>'
    style = f"padding-left:{indent};text-indent:-{indent}"
    return f'<p class="calc" style="{style}">{label} {" ".join(sides)}</p>'


def _value(line: Calculation, inline: Inline) -> str:
    text = line.quantity.full_text
    if "/" not in text:
        return digits_html(text)
    return f'<span class="value">{inline.formula(digits_tex(text), is_display=True)}</span>'
