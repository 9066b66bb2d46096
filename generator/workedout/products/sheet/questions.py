"""A question of the bank in stored form, so that its answer outlives any change to the bank."""

import base64
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from workedout import document as doc
from workedout.bank import Bank
from workedout.bank.model import USUAL_MARKS, BankQuestion, QuestionPart, SolvedFigure
from workedout.bank.outline import Outline, outline, outline_question
from workedout.bank.pieces import Piece
from workedout.bank.place import Place
from workedout.bank.worked import Worked
from workedout.document.walk import all_blocks
from workedout.products.answer import checked_marks, set_question, usual_wording
from workedout.products.answer_blocks import Setter
from workedout.products.sheet import stored
from workedout.products.sheet.record import Version
from workedout.products.sheet.stored import stored_text
from workedout.solvers.method import Solution


def planned(bank: Bank, name: str, marks: Fraction | None) -> tuple[BankQuestion, Outline]:
    """The name is a question's id, or `TOPIC[/ASPECT][:FRAME]`."""
    reference, _, frame = name.partition(":")
    if name not in bank.questions and reference.partition("/")[0] in bank.topics:
        parts = [QuestionPart(topic=reference, frame=frame)]
        return BankQuestion(parts=parts), outline(bank, parts, checked_marks(marks or USUAL_MARKS))
    question = bank.questions[name]
    if marks and len(question.problem_ids) < len(question.parts):
        checked_marks(marks)
    return question, outline_question(bank, name, marks)


def version_of(
    bank: Bank, question: BankQuestion, plan: Outline, drawn: Mapping[str, Solution]
) -> Version:
    """`drawn` has this copy's numbers for each problem that the question sets."""
    worked = _Remembering(bank, drawn)
    setter = _Storing(worked, kept=worked.kept)
    composed = set_question(question, plan, setter)
    answer: list[stored.Numerical | stored.Prose] = []
    for index, block in enumerate(composed.answer):
        clause = plan.clauses[index] if index < len(plan.clauses) else None
        if clause is None or not clause.problem_id:
            answer.append(_stored(block, worked.kept))
            continue
        is_alone = len(plan.clauses) == 1
        title = "" if is_alone or not isinstance(block, doc.Section) else stored_text(block.title)
        solution, marks = drawn[clause.problem_id], float(clause.marks)
        answer.append(stored.Numerical.of(solution, kind="problem", marks=marks, title=title))
        if is_alone:
            break
    wording = composed.wording if question.wording else usual_wording(plan, setter)
    return Version(
        wording=stored_text(wording), hindi=stored_text(composed.translation), answer=answer
    )


# The stored form of each figure and example, by the identity of its block, which is kept alive.
_Kept = dict[int, tuple[doc.Block, stored.Prose]]


class _Remembering(Worked):
    def __init__(self, bank: Bank, drawn: Mapping[str, Solution]) -> None:
        super().__init__(bank)
        self.kept: _Kept = {}
        self._drawn = drawn

    def solution(self, problem_id: str) -> Solution:
        return self._drawn.get(problem_id) or super().solution(problem_id)

    def figure(self, piece: Piece) -> doc.Figure:
        figure = super().figure(piece)
        self.kept[id(figure)] = figure, self._stored(figure, piece)
        return figure

    def _stored(self, figure: doc.Figure, piece: Piece) -> stored.Prose:
        from workedout.document.figures.diagrams import Image

        words = {"caption": stored_text(figure.caption), "alt": stored_text(figure.alt)}
        if isinstance(spec := piece.value, SolvedFigure):
            solution = self.example_solution(piece.subject.named("examples", spec.example))
            return stored.SolvedFigure.of(
                solution, kind="solved-figure", number=spec.number, **words
            )
        if isinstance(image := figure.drawing, Image):
            return stored.Picture(
                kind="picture",
                media_type=image.media_type,
                base64=base64.b64encode(image.content).decode(),
                width=image.width,
                height=image.height,
                **words,
            )
        return stored.Diagram(kind="diagram", figure=_as_typed(piece.place), **words)


@dataclass
class _Storing(Setter):
    kept: _Kept = field(default_factory=dict)

    def solved_example(self, piece: Piece) -> list[doc.Block]:
        holder = doc.Section("", super().solved_example(piece))
        solution = self.worked.example_solution(piece)
        shown = set(map(id, all_blocks(holder.blocks)))
        figures = stored.Solved.of(solution).figures
        omit = [number for number, one in enumerate(figures, 1) if id(one) not in shown]
        example = stored.Example.of(solution, kind="example", brief=self.is_brief, omit=omit)
        self.kept[id(holder)] = holder, example
        return [holder]


def _as_typed(place: Place) -> Any:
    """From the last file that gives it, as that one is in force."""
    for source in reversed(place.sources[1:]):
        with suppress(LookupError, TypeError):
            return source.at(*place.key).data
    return place.sources[0].at(*place.key).data


def _stored(block: doc.Block, kept: _Kept) -> stored.Prose:
    if id(block) in kept:
        return kept[id(block)][1]
    match block:
        case doc.Section():
            content = [_stored(inner, kept) for inner in block.blocks]
            title, marks = stored_text(block.title), float(block.marks or 0)
            return stored.Section(kind="section", title=title, marks=marks, content=content)
        case doc.Paragraph():
            text = stored_text(block.text)
            return stored.Paragraph(kind="note" if block.role == "note" else "paragraph", text=text)
        case doc.Items():
            items = list(map(stored_text, block.items))
            return stored.Items(
                kind="numbers" if block.style == "numbers" else "bullets", items=items
            )
        case doc.Formula():
            return stored.Formula(kind="formula", tex=block.tex, name=stored_text(block.name))
        case doc.Table():
            rows = (row for row in (block.header, *block.rows) if not isinstance(row, doc.Gap))
            cells = [list(map(stored_text, row)) for row in rows]
            return stored.Table(kind="table", rows=cells, caption=stored_text(block.caption))
    raise TypeError(f"A {type(block).__name__} has no stored form.")
