"""The same page from fewer boxes, for WeasyPrint, whose time goes by their number.

Each rewriting restates a rule of our stylesheets, so none suits a bank that has its own.
"""

import re
from base64 import b64encode
from functools import lru_cache
from html import escape, unescape

from workedout.writers import stand_ins
from workedout.writers.fonts import FAMILIES
from workedout.writers.html.boxes import OVERPRINTED, SMALL
from workedout.writers.html.styles import font_face
from workedout.writers.svg.glyphs import shape

_FIGURE = re.compile(r'<svg [^>]*class="drawing".*?</svg>', re.DOTALL)
_LABEL = re.compile(r'<text x="([^"]*)" y="([^"]*)" [^>]*>([^<]*)</text>')
_ALIKE_LABELS = re.compile(
    r'<text x="[^"]*" y="[^"]*"( [^>]*font-size="([\d.]+)"[^>]*)>[^<]*</text>'
    r'(?:<text x="[^"]*" y="[^"]*"\1>[^<]*</text>)+'
)
_ITALIC = re.compile(r"<i>(\w)</i>")
_BOLD = re.compile(r"(?<!<i>)<b>([^<]*)</b>")
_TABLE = re.compile(r'<div class="strips keep".*?</div>|<table class="strips .*?</table>')
_ROW = re.compile(r'<p(?: class="(marked|total)")?()>(.*?)</p>')
_CALCULATION = re.compile(r'<p class="(calc)"( style="[^"]*")?>(.*?)</p>')
# Any other element may take its height from its line's.
_OTHER_TAG = re.compile(r'<(?!/|i>|su[bp]>|b class="marked">|span class="(?:m|value|over|under)\b)')
_PLAIN = r'(?:[^<\t\r]|<b class="marked">|</?b>)*'
_ALIKE_ROWS = re.compile(f'(<p(?: class="(tall)")?>){_PLAIN}</p>(?:\\1{_PLAIN}</p>)+')

# The heights are those that the spans of a fraction give a line, and that padding gives a row.
CSS = "".join(font_face(face, face.path.as_uri()) for face in stand_ins.FACES) + (
    f"html {{ font-family: {', '.join(map(repr, (*FAMILIES, stand_ins.FAMILY)))}, serif }}"
    ".drawing > img { display: block; width: 100% }"
    "p.tall { line-height: 1.808 }"
    "p.taller { line-height: 2.26 }"
    ".strips p.rows { white-space: pre; padding: .05em 0 0; margin-bottom: -.05em }"
    "p.rows { line-height: 1.55 }"
    "p.rows.tall { line-height: 2.108 }"
)


def economised(html: str) -> str:
    html = _FIGURE.sub(_as_image, html)
    html = _ITALIC.sub(lambda found: stand_ins.spelt(found[1], "italic") or found[0], html)
    return _TABLE.sub(_table, _CALCULATION.sub(_with_fractions_spelt, html))


def _as_image(figure: re.Match[str]) -> str:
    """An image is read by a quick XML parser, and no CSS is matched against its parts."""
    svg = _ALIKE_LABELS.sub(_as_one_text, figure[0])
    return f'<img src="data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}">'


def _as_one_text(labels: re.Match[str]) -> str:
    """Each letter is given its own place, which is how WeasyPrint sets it anyway."""
    style, size = labels[1], float(labels[2])
    face = 'weight="bold"' in style, 'style="italic"' in style
    xs, ys, letters = [], [], ""
    for left, y, words in _LABEL.findall(labels[0]):
        x = float(left)
        for letter in unescape(words):
            xs.append(f"{x:.2f}")
            ys.append(y)
            letters += letter
            x += size * sum(run.width for run in shape(letter, *face))
    return f'<text x="{" ".join(xs)}" y="{" ".join(ys)}"{style}>{escape(letters)}</text>'


def _table(table: re.Match[str]) -> str:
    html = _BOLD.sub(lambda name: stand_ins.spelt(unescape(name[1]), "bold") or name[0], table[0])
    return _ALIKE_ROWS.sub(_as_one_paragraph, _ROW.sub(_with_fractions_spelt, html))


def _as_one_paragraph(rows: re.Match[str]) -> str:
    opening, height = rows.groups("")
    lines = rows[0].removeprefix(opening).replace(f"</p>{opening}", "\n")
    return f'<p class="rows {height}">{lines}'


def _with_fractions_spelt(line: re.Match[str]) -> str:
    """A fraction of stand-ins cannot make room for itself, so its line is made taller."""
    name, style, content = line.groups("")
    if not OVERPRINTED.search(content) or _OTHER_TAG.search(content):
        return line[0]
    height = "taller" if '<span class="over">' in content else "tall"
    content = OVERPRINTED.sub(lambda parts: _fraction(*parts.groups("")) or parts[0], content)
    return f'<p class="{f"{name} {height}".strip()}"{style}>{content}</p>'


@lru_cache(maxsize=1024)
def _fraction(size: str, top: str, back: str, bottom: str) -> str | None:
    over = stand_ins.spelt(top, "over" + size)
    under = stand_ins.spelt(bottom.rstrip(), "under" + size)
    rule = stand_ins.rule(float(back) * (SMALL if size else 1))
    return over and rule and under and over + rule + under
