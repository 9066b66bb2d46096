"""The files of a bank, as docs/bank.md describes them.

A file may change one key of a built-in file, so keys that a whole topic or course needs are
optional here and required once the files are merged.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, Self, TypeAlias

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidatorFunctionWrapHandler,
    model_validator,
)
from pydantic_core import core_schema

from workedout.bank.frames import Frame, Lengths, PickText
from workedout.errors import InputError
from workedout.inputs.model import Model
from workedout.inputs.names import key_form
from workedout.inputs.versions import FORMAT

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
USUAL_MARKS = 7


def check_id(name: str) -> str:
    if not re.fullmatch(r"\w+(-\w+)*", name):
        raise InputError(f"{name!r} cannot be an id.", "Use words joined by hyphens: k-means.")
    return name


def _with_lead(item: Any) -> Any:
    """YAML reads `- Lead: sentence` as a mapping."""
    if not isinstance(item, dict):
        return item
    if len(item) != 1 or not isinstance(sentence := next(iter(item.values())), str):
        raise InputError(
            "An item of this list is a sentence, or `Lead: sentence`.",
            "Start each item with a dash, and put a sentence that holds a colon after >-.",
        )
    return f"**{next(iter(item))}:** {sentence}"


def _month_and_year(date: str) -> str:
    written = re.fullmatch(r"([A-Za-z]{3})[a-z]*[.,]?[ -]*(\d{4})", date.strip())
    if not written or written[1].title() not in MONTHS:
        raise InputError(f"{date!r} is not a month and a year.", "Write it like Dec 2024.")
    return f"{written[1].title()} {written[2]}"


Id: TypeAlias = Annotated[str, AfterValidator(check_id)]
Item: TypeAlias = Annotated[
    str, BeforeValidator(_with_lead, json_schema_input_type=str | dict[str, str])
]
Marks: TypeAlias = Annotated[int, Field(ge=1, le=100)]


class AspectPoint(Model):
    """A point that is an aspect's definition."""

    aspect: str


class SolvedFigure(Model):
    """A figure that a solved example draws."""

    example: str
    number: Annotated[int, Field(ge=1)] = 1
    caption: str = ""


@dataclass(frozen=True, eq=False)
class _Either:
    """`marked` if it is a mapping with `key`, else `usual`. A union reports each fault twice."""

    usual: Any
    marked: type[Model]
    key: str

    def __get_pydantic_core_schema__(self, _: Any, handler: Any) -> core_schema.CoreSchema:
        usual = handler.generate_schema(self.usual)
        either = core_schema.union_schema([usual, handler.generate_schema(self.marked)])
        return core_schema.no_info_wrap_validator_function(
            self._read, usual, json_schema_input_schema=either
        )

    def _read(self, value: Any, usual: ValidatorFunctionWrapHandler) -> Any:
        is_marked = isinstance(value, dict) and self.key in value and "kind" not in value
        return self.marked.model_validate(value) if is_marked else usual(value)


class _Drawn:
    """Any kind of figure. The kinds are slow to import, and a sheet of numericals needs none."""

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, handler: Any) -> Any:
        from workedout.bank.figures import FigureSpec

        return handler.generate_schema(FigureSpec)


Point: TypeAlias = Annotated[str | AspectPoint, _Either(Item, AspectPoint, "aspect")]
AnyFigure: TypeAlias = Annotated[Any, _Either(_Drawn, SolvedFigure, "example")]


class FormulaSpec(Model):
    tex: str
    name: str = ""
    where: str = ""


class TableSpec(Model):
    columns: Annotated[list[str], Field(min_length=1, max_length=12)]
    rows: Annotated[list[list[str]], Field(min_length=1, max_length=100)]
    caption: str = ""

    @model_validator(mode="after")
    def _rows_are_whole(self) -> Self:
        for index, row in enumerate(self.rows):
            if len(row) != len(self.columns):
                raise InputError(
                    f"This row has {len(row)} cells, but there are {len(self.columns)} columns.",
                    "Give one cell for each column, and quote a cell that holds a comma.",
                    key=("rows", index),
                )
        return self


class Example(Model):
    title: str = ""
    text: str = ""
    problem: str = ""
    table: TableSpec | None = None
    comment: str = ""


class Faq(Model):
    question: str
    answer: str


class Content(Model):
    """What an answer can draw on."""

    title: str = ""
    definition: str = ""
    points: list[Point] = Field(default_factory=list)
    steps: list[Item] = Field(default_factory=list)
    formulas: list[FormulaSpec] = Field(default_factory=list)
    table: TableSpec | None = None
    figures: dict[Id, AnyFigure] = Field(default_factory=dict)
    examples: dict[Id, Example] = Field(default_factory=dict)
    advantages: list[Item] = Field(default_factory=list)
    limitations: list[Item] = Field(default_factory=list)
    applications: list[Item] = Field(default_factory=list)
    closing: str = ""


class Aspect(Content):
    aliases: list[str] = Field(default_factory=list)
    method: str = ""


class BankFile(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT)]


class Topic(Aspect, BankFile):
    sources: list[Item] = Field(default_factory=list)
    aspects: dict[Id, Aspect] = Field(default_factory=dict)
    comparisons: dict[Id, Aspect] = Field(default_factory=dict)
    revision: list[Item] = Field(default_factory=list)
    hook: str = ""
    mistakes: list[Item] = Field(default_factory=list)
    glossary: dict[str, str] = Field(default_factory=dict)
    faq: list[Faq] = Field(default_factory=list)
    frames: dict[str, Frame] = Field(default_factory=dict)


class Sitting(Model):
    paper: str
    date: Annotated[str, AfterValidator(_month_and_year)]
    marks: Marks | None = None

    @property
    def when(self) -> tuple[int, int]:
        month, year = self.date.split()
        return int(year), MONTHS.index(month)


class QuestionPart(Content):
    """One clause of a question. What it holds of `Content` replaces the topic's."""

    topic: str
    frame: str = ""
    problem: str = ""
    share: Annotated[int, Field(ge=1, le=100)] = 1
    show: list[PickText] = Field(default_factory=list)

    @property
    def topic_id(self) -> str:
        return self.topic.partition("/")[0]


class BankQuestion(Model):
    wording: str = ""
    hindi: str = ""
    sittings: list[Sitting] = Field(default_factory=list)
    marks: Marks | None = None
    courses: list[str] = Field(default_factory=list)
    outcome: str = ""
    bloom: str = ""
    any_length: bool = False
    parts: list[QuestionPart] = Field(default_factory=list, max_length=12)

    @property
    def usual_marks(self) -> Fraction:
        known = [sitting for sitting in self.sittings if sitting.marks]
        latest = max(known, key=lambda sitting: sitting.when).marks if known else None
        return Fraction(self.marks or latest or USUAL_MARKS)

    @property
    def topic_ids(self) -> list[str]:
        return list(dict.fromkeys(part.topic_id for part in self.parts))

    @property
    def problem_ids(self) -> list[str]:
        return [part.problem for part in self.parts if part.problem]


class QuestionFile(BankFile):
    questions: dict[Id, BankQuestion]


class QuestionIndex(BankFile):
    """A file of questions that are yet to be read, so that a fault in one spoils no other."""

    questions: dict[Id, Any]


class Unit(Model):
    title: str = ""
    topics: list[str] = Field(default_factory=list)
    syllabus: dict[str, list[str]] = Field(default_factory=dict)
    numericals: list[str] | None = None


class Course(BankFile):
    code: str = ""
    title: str = ""
    degree: str = ""
    semester: str = ""
    university: str = ""
    outcomes: dict[str, str] = Field(default_factory=dict)
    lengths: Lengths | None = None
    units: dict[int, Unit] = Field(default_factory=dict)

    @property
    def topic_ids(self) -> list[str]:
        return [topic for _, unit in sorted(self.units.items()) for topic in unit.topics]

    def has_set(self, sitting: Sitting) -> bool:
        """Whether the sitting was of this course's own paper, and not a related one."""
        return key_form(sitting.paper) == key_form(self.code)


class FrameFile(BankFile):
    lengths: Lengths | None = None
    frames: dict[Id, Frame] = Field(default_factory=dict)
