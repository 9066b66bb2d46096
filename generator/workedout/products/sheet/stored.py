"""Text, blocks and problems as issued.json holds them. docs/issued.md describes the form.

Every later release must read these, so a key or a default here never changes its meaning.
"""

from __future__ import annotations

import base64
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache, cached_property
from math import isclose
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, model_validator

from workedout import document as doc
from workedout.bank.markup import checked_tex
from workedout.document.figures import Drawing
from workedout.document.plain import plain_text
from workedout.document.walk import all_blocks, rewritten
from workedout.errors import InputError
from workedout.inputs.source import Source
from workedout.products.answer_blocks import DRAWN_ABOVE, example_blocks
from workedout.products.sheet.spec import MOST_MARKS
from workedout.products.solution import solution_facts, true_values
from workedout.solvers.method import Solution
from workedout.solvers.registry import solve_source

_MOST_PIXELS = 5000


def stored_text(text: doc.Text) -> Any:
    match text:
        case tuple():
            runs = [run for run in map(stored_text, text) if run]
            return "".join(runs) if all(isinstance(run, str) for run in runs) else runs
        case doc.Math():
            return {"maths": text.tex}
        case doc.Strong():
            return {"bold": stored_text(text.text)}
        case doc.Emphasis():
            return {"italic": stored_text(text.text)}
    return plain_text(text)


def text_of(stored: Any) -> doc.Text:
    match stored:
        case str():
            return stored
        case list():
            return tuple(map(text_of, stored))
        case {"maths": str(tex)}:
            return doc.Math(checked_tex(tex))
        case {"bold": inner}:
            return doc.Strong(text_of(inner))
        case {"italic": inner}:
            return doc.Emphasis(text_of(inner))
    raise ValueError("this is not text")


def _checked_text(stored: Any) -> Any:
    text_of(stored)
    return stored


Words: TypeAlias = Annotated[Any, AfterValidator(_checked_text)]
Marks: TypeAlias = Annotated[float, Field(ge=0, le=MOST_MARKS, multiple_of=0.5)]
Pixels: TypeAlias = Annotated[float, Field(gt=0, le=_MOST_PIXELS)]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Solved(Stored):
    """A problem as `solve` reads it, with the results that it had when it was issued."""

    problem: dict[str, Any]
    results: Annotated[dict[str, Any], Field(min_length=1)]

    @classmethod
    def of(cls, solution: Solution, **keys: Any) -> Self:
        stored = cls(**solution_facts(solution), **keys)
        vars(stored)["solution"] = solution
        return stored

    @cached_property
    def solution(self) -> Solution:
        solution = solve_source(Source.of(self.problem, "a stored problem"))
        now = true_values(solution.results)
        for name, then in self.results.items():
            if name not in now or not _agree(then, now[name]):
                raise InputError(
                    f"A stored {solution.problem.method} problem no longer gives its stored "
                    f"result for {name}, so the key would differ from the one issued.",
                    "Restore the file if it was edited, or use the release that wrote it.",
                )
        return solution

    @property
    def figures(self) -> list[doc.Figure]:
        blocks = all_blocks([*self.solution.statement.given, *self.solution.steps])
        return [block for block in blocks if isinstance(block, doc.Figure)]


def _agree(then: Any, now: Any) -> bool:
    if isinstance(then, dict) and isinstance(now, dict):
        return then.keys() == now.keys() and all(_agree(then[key], now[key]) for key in then)
    if isinstance(then, list) and isinstance(now, list):
        return len(then) == len(now) and all(map(_agree, then, now))
    if isinstance(then, float) and isinstance(now, float):
        return isclose(then, now, rel_tol=1e-12)
    return bool(then == now)


class Paragraph(Stored):
    kind: Literal["paragraph", "note"]
    text: Words

    def blocks(self) -> list[doc.Block]:
        return [doc.Paragraph(text_of(self.text), "note" if self.kind == "note" else "body")]


class Items(Stored):
    kind: Literal["bullets", "numbers"]
    items: list[Words]

    def blocks(self) -> list[doc.Block]:
        return [doc.Items(list(map(text_of, self.items)), self.kind)]


class Formula(Stored):
    kind: Literal["formula"]
    tex: Annotated[str, AfterValidator(checked_tex)]
    name: Words = ""

    def blocks(self) -> list[doc.Block]:
        return [doc.Formula(self.tex, text_of(self.name))]


class Table(Stored):
    kind: Literal["table"]
    rows: Annotated[list[Annotated[list[Words], Field(min_length=1)]], Field(min_length=2)]
    caption: Words = ""

    @model_validator(mode="after")
    def _is_rectangle(self) -> Self:
        if len(set(map(len, self.rows))) > 1:
            raise ValueError("the rows differ in length")
        return self

    def blocks(self) -> list[doc.Block]:
        header, *rows = (list(map(text_of, row)) for row in self.rows)
        return [doc.Table(header, rows, text_of(self.caption), names_rows=True)]


class _Figure(Stored):
    caption: Words = ""
    alt: Words = ""

    def drawing(self) -> Drawing:
        raise NotImplementedError

    def blocks(self) -> list[doc.Block]:
        return [doc.Figure(self.drawing(), text_of(self.caption), text_of(self.alt))]


class Diagram(_Figure):
    kind: Literal["diagram"]
    figure: dict[str, Any]

    def drawing(self) -> Drawing:
        drawing: Drawing = _figure_reader().validate_python(self.figure).figure().drawing
        return drawing


@cache
def _figure_reader() -> TypeAdapter[Any]:
    from workedout.bank.figures import FigureSpec

    return TypeAdapter(FigureSpec)


class Picture(_Figure):
    kind: Literal["picture"]
    media_type: str
    base64: str
    width: Pixels
    height: Pixels

    def drawing(self) -> Drawing:
        from workedout.bank.figures.image import safe_image

        content = base64.b64decode(self.base64, validate=True)
        image = safe_image(content, is_svg=self.media_type == "image/svg+xml")
        return replace(image, width=self.width, height=self.height)


class SolvedFigure(_Figure, Solved):
    kind: Literal["solved-figure"]
    number: Annotated[int, Field(ge=1)]

    def drawing(self) -> Drawing:
        if self.number > len(self.figures):
            raise ValueError(f"the problem draws no figure {self.number}")
        return self.figures[self.number - 1].drawing


class Example(Solved):
    """Worked within a descriptive answer, which shows the figures in `omit` elsewhere."""

    kind: Literal["example"]
    brief: bool = False
    omit: Sequence[int] = ()

    def blocks(self) -> list[doc.Block]:
        omitted = [id(one) for number, one in enumerate(self.figures, 1) if number in self.omit]
        blocks = example_blocks(self.solution, self.brief)
        return rewritten(blocks, lambda one: [DRAWN_ABOVE if id(one) in omitted else one])


class Section(Stored):
    kind: Literal["section"]
    title: Words = ""
    marks: Marks = 0
    content: list[Block]

    def blocks(self) -> list[doc.Block]:
        inner = [block for stored in self.content for block in stored.blocks()]
        return [doc.Section(text_of(self.title), inner, marks=Fraction(self.marks) or None)]


class Numerical(Solved):
    """A problem that the student is to solve."""

    kind: Literal["problem"]
    marks: Marks
    title: Words = ""


Prose: TypeAlias = (
    Paragraph | Items | Formula | Table | Diagram | Picture | SolvedFigure | Example | Section
)
Block: TypeAlias = Annotated[Prose, Field(discriminator="kind")]
