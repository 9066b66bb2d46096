"""Blocks as HTML. Sections do not nest in the markup, since a flat page lays out faster."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import count, groupby

from markupsafe import Markup

from workedout import document as doc
from workedout.document import Block, Text, walk
from workedout.document.marks import marks_text
from workedout.document.plain import plain_text
from workedout.writers import svg
from workedout.writers.html.calculations import calculation_lines
from workedout.writers.html.flow import Piece, paginated
from workedout.writers.html.inline import Inline, measured
from workedout.writers.html.metrics import MEASURE
from workedout.writers.html.references import Entry, References
from workedout.writers.html.tables import table_pieces
from workedout.writers.html.templates import Templates

# Stands for the contents until the whole document has been seen. Text can never hold a comment.
CONTENTS = "<!--contents-->"
# The sentence before one of these stays with it.
_INTRODUCED = (doc.Table, doc.Formula, doc.Items, doc.Calculation)
_MOST_UNBROKEN_LINES = 4
_NAME_COLUMN = 11.5
_SPACE_STRIP = 20
_TALLEST_FIGURE = 310


class Composer:
    def __init__(self, blocks: Iterable[Block], templates: Templates, *, is_paged: bool) -> None:
        self.references = References(blocks, is_paged=is_paged)
        self.inline = Inline(self.references.link, is_spoken=not is_paged)
        self.numbers: Counter[str] = Counter()
        self._templates, self._is_paged = templates, is_paged
        # A bank's CSS may change the width of anything.
        self._is_measured = is_paged and not templates.restyles_paper

    def html(self, blocks: Sequence[Block]) -> str:
        return self._joined(self._pieces(blocks, level=2))

    def _joined(self, pieces: Iterable[Piece]) -> str:
        return paginated(pieces) if self._is_paged else "".join(piece.html for piece in pieces)

    def _markup(self, text: Text) -> Markup:
        return Markup(self.inline(text))

    def _pieces(
        self, blocks: Sequence[Block], level: int, *, is_nested: bool = False
    ) -> list[Piece]:
        """`level` is that of the next heading. `is_nested` is true within a question."""
        pieces: list[Piece] = []
        steps = count(1)
        for kind, group in groupby(blocks, type):
            run = list(group)
            if kind in _INTRODUCED and pieces and pieces[-1].html.startswith("<p>"):
                pieces[-1] = pieces[-1]._replace(leads=True)
            if lines := [line for line in run if isinstance(line, doc.Calculation)]:
                pieces += calculation_lines(lines, self.inline, is_measured=self._is_measured)
            for block in run:
                if isinstance(block, doc.Section):
                    step = next(steps) if block.role == "step" else None
                    pieces += self._section(block, level, step, is_nested)
                elif isinstance(block, doc.Question):
                    pieces += self._question(block, level, is_nested)
                else:
                    pieces += self._leaf(block)
        return pieces

    def _leaf(self, block: Block) -> Iterator[Piece]:
        match block:
            case doc.Paragraph():
                html = self.inline(block.text)
                role = f' class="{block.role}"' * (block.role != "body")
                yield Piece(f"<p{role}>{html}</p>", is_long=self._is_long(block.text))
            case doc.Items():
                yield self._items(block)
            case doc.Formula():
                room = MEASURE - (_NAME_COLUMN if block.name else 0) - 2
                formula = Markup(self.inline.formula(block.tex, is_display=True, room=room))
                yield self._filled("formula", formula=formula, name=self._markup(block.name))
            case doc.Table():
                yield from self._table(block)
            case doc.Figure():
                yield self._figure(block)
            case doc.Result():
                yield self._filled("result", text=self._markup(block.text))
            case doc.Space():
                # In strips, so that it can run on to the next page.
                for start in range(0, block.millimetres, _SPACE_STRIP):
                    height = min(_SPACE_STRIP, block.millimetres - start)
                    yield Piece(f'<div class="space" style="height:{height}mm"></div>')
            case doc.Masthead():
                yield self._masthead(block)
            case doc.Cover():
                fields = ("above", "title", "subtitle", "note")
                texts = {name: self._markup(getattr(block, name)) for name in fields}
                pin = Markup(
                    self.references.pin(self.references.claim()).replace(":at/", ":cover/")
                )
                cover = self._filled("cover", lines=list(map(self._markup, block.lines)), **texts)
                yield Piece(f'<header class="cover">{pin}{cover.html}</header>')
            case doc.Contents():
                yield Piece(CONTENTS)

    def _is_long(self, text: Text) -> bool:
        return self._is_paged and measured(text)[0] > _MOST_UNBROKEN_LINES * MEASURE

    def _filled(self, template: str, **values: object) -> Piece:
        return Piece(self._templates.render(f"{template}.html", **values))

    def _items(self, block: doc.Items) -> Piece:
        tag = "ol" if block.style == "numbers" else "ul"
        items = "".join(f"<li>{self.inline(item)}</li>" for item in block.items)
        is_long = len(block.items) > 3 or self._is_long(tuple(block.items))
        return Piece(f'<{tag} class="{block.style}">{items}</{tag}>', is_long=is_long)

    def _numbered(self, kind: str, caption: Text) -> int | None:
        self.numbers[kind] += bool(caption)
        return self.numbers[kind] if caption else None

    def _table(self, table: doc.Table) -> Iterator[Piece]:
        number = self._numbered("table", table.caption)
        pieces = table_pieces(
            table, self.inline, is_paged=self._is_paged, is_measured=self._is_measured
        )
        for index, piece in enumerate(pieces):
            if number or index:
                text = self._markup(table.caption)
                caption = self._filled("caption", number=number, text=text, continued=index > 0)
                yield caption._replace(leads=True)
            yield piece

    def _figure(self, figure: doc.Figure) -> Piece:
        drawing = svg.svg_markup(figure.drawing, plain_text(figure.alt))
        box = re.search(r'viewBox="\S+ \S+ ([\d.]+) ([\d.]+)"', drawing)
        width, height = (float(box[1]), float(box[2])) if box else (600, 400)
        if self._is_paged:
            # A tall figure leaves a tall gap when it moves to the next page.
            width *= min(0.9, max(0.8, _TALLEST_FIGURE / height), 820 / height)
        return self._filled(
            "figure",
            drawing=Markup(drawing),
            width=round(width),
            number=self._numbered("figure", figure.caption),
            caption=self._markup(figure.caption),
        )

    def _masthead(self, head: doc.Masthead) -> Piece:
        corner = self.inline(head.top_right)
        if "{pages}" in corner:
            # A screen has no pages to count.
            corner = corner.replace("{pages}", self.references.slot("pages")) * self._is_paged
        return self._filled(
            "masthead",
            top_left=self._markup(head.top_left),
            top_right=Markup(corner),
            blanks=[list(blank) for blank in head.blanks],
            lines=list(map(self._markup, head.lines)),
            left=self._markup(head.left),
            right=self._markup(head.right),
        )

    def _pin(self, kind: str, wanted: str, title: Text) -> Markup:
        """Units, chapters and answered questions enter the outline; others may have an anchor."""
        is_listed = kind in ("unit", "chapter", "question") and bool(title)
        if not (is_listed or wanted):
            return Markup()
        anchor = self.references.claim(wanted)
        if is_listed:
            html = Inline(lambda _, text: text, is_spoken=not self._is_paged)(title)
            self.references.outline.append(Entry(kind, anchor, plain_text(title), html))
        return Markup(self.references.pin(anchor))

    def _section(
        self, section: doc.Section, level: int, step: int | None, is_nested: bool
    ) -> list[Piece]:
        level = {"unit": 1, "chapter": 2}.get(section.role, max(3, level))
        head = self._filled(
            "heading",
            role=section.role,
            level=min(level, 6),
            step=step,
            title=self._pin(section.role, section.anchor, section.title)
            + self._markup(section.title),
            is_titled=bool(section.title or step or section.badge),
            badge=self._markup(section.badge),
            marks=_marks(section.marks),
        )
        pieces = self._pieces(section.blocks, level + 1, is_nested=is_nested)
        if section.role == "unit":
            return [head._replace(is_long=True), *pieces]
        if head.html.strip():
            pieces.insert(0, head._replace(leads=bool(pieces)))
        if section.role != "aside":
            return pieces
        is_long = len(pieces) > 4 or sum(len(piece.html) for piece in pieces) > 1800
        html = f"<aside{'' if is_long else ' class=keep'}>{self._joined(pieces)}</aside>"
        return [Piece(html, is_long=is_long)]

    def _question(self, question: doc.Question, level: int, is_nested: bool) -> list[Piece]:
        is_answered = walk.is_answered(question)
        title = f"{question.number} {plain_text(question.wording)}".strip()
        kind = "question" if is_answered and not is_nested else ""
        head = self._filled(
            "question",
            number=question.number,
            wording=self._pin(kind, question.anchor, title) + self._markup(question.wording),
            is_worded=bool(question.wording),
            translation=self._markup(question.translation),
            tags=list(map(self._markup, question.tags)),
            marks=_marks(question.marks),
            is_answered=is_answered,
            is_nested=is_nested,
        )
        given = self._pieces(question.given, max(level, 4), is_nested=True)
        if not is_answered:
            indent = '<div class="given">{}</div>'.format
            given = [piece._replace(html=indent(piece.html)) for piece in given]
        pieces = [head._replace(leads=bool(given or question.answer)), *given]
        answer = self._pieces(question.answer, max(level, 4), is_nested=True)
        if not answer:
            return pieces
        if self._is_paged:
            return [
                *pieces,
                *[Piece('<p class="answer">Answer</p>', leads=True)] * bool(given),
                *answer,
            ]
        fold = f'<details open><summary class="answer">Answer</summary>{self._joined(answer)}'
        return [*pieces, Piece(fold + "</details>")]


def _marks(marks: Fraction | None) -> str:
    return marks_text(marks) if marks else ""
