"""Labelled rows to learn from, and the rows to classify."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from workedout.errors import InputError, KeyPath
from workedout.inputs.attributes import Attribute, Cell, read_attribute, refuse_near_twins
from workedout.inputs.lines import is_missing
from workedout.inputs.model import ReadBy, reading
from workedout.inputs.names import find_name, match_name, one_spelling, quoted, repeated
from workedout.inputs.numbers import Labels
from workedout.inputs.numerals import json_number
from workedout.inputs.problem import PastedProblem, json_ready
from workedout.inputs.queries import Query, load_queries, read_queries
from workedout.inputs.source import Source
from workedout.inputs.tables import (
    NO_LABEL,
    REMARKS,
    TextTable,
    missing_value,
    one_column,
    read_table,
)

__all__ = ["Attribute", "Cell", "ClassifyProblem", "Dataset", "Row", "TableProblem", "TextTable"]

_MOST_SINGLE_CLASSES = 4


@dataclass(frozen=True, eq=False)
class Row:
    """`number` counts from 1. `cells` holds the attributes, and `label` the class."""

    number: int
    name: str
    cells: Mapping[str, Cell]
    label: str

    def __getitem__(self, attribute: str) -> Cell:
        return self.cells[attribute]


class Dataset(NamedTuple):
    """`header` is every column that is not ignored, in typed order."""

    attributes: tuple[Attribute, ...]
    target: str
    classes: tuple[str, ...]
    rows: tuple[Row, ...]
    label_column: str | None
    ignored: tuple[str, ...]
    header: tuple[str, ...]

    def attribute(self, name: str, key: str | KeyPath = ()) -> Attribute:
        named = {attribute.name: attribute for attribute in self.attributes}
        return named[find_name(name, named, "attribute", key)]

    def cell(self, row: Row, column: str) -> Cell:
        """The cell under any column of `header`."""
        if column == self.target:
            return row.label
        return row.name if column == self.label_column else row[column]


class TableProblem(PastedProblem):
    data: TextTable = Field(description="A table with headings, and a row for each example.")
    target: str | None = Field(default=None, description="The column of classes.")
    label: str | None = Field(default=None, description="The column that names the rows, or none.")
    ignore: Labels = Field(default=(), description="Columns to leave out.")
    categorical: Labels = Field(default=(), description="Columns whose numbers are categories.")

    @classmethod
    def prepare(cls, values: dict[str, Any], source: Source) -> None:
        super().prepare(values, source)
        if "data" in values and (columns := cls.column_count(values)):
            with reading("data"):
                values["data"] = read_table(values["data"], source, columns)

    @cached_property
    def dataset(self) -> Dataset:
        table = self.data
        if len(table.header) == 1:
            raise one_column("data")
        ignored = tuple(table.find(name, "ignore") for name in self.ignore)
        categorical = [table.find(name, "categorical") for name in self.categorical]
        ignored += self._bookkeeping([*ignored, *categorical])
        header = tuple(name for name in table.header if name not in ignored)
        target = self._target_among(header)
        label = self._label_among([name for name in header if name != target], categorical)
        names = [name for name in header if name not in (target, label)]
        if not names:
            raise InputError(
                f"No column is left to predict {target} from.",
                "Add one, or check label and ignore.",
                key="data",
            )
        with reading("data"):
            read = [read_attribute(table, name, name in categorical) for name in names]
            classes = _classes(table, target)
            row_names = _row_names(table, label)
        cells = zip(*(column for _, column in read), strict=True)
        rows = tuple(
            Row(index + 1, row_names[index], dict(zip(names, row, strict=True)), classes[index])
            for index, row in enumerate(cells)
        )
        attributes = tuple(attribute for attribute, _ in read)
        distinct = tuple(dict.fromkeys(classes))
        return Dataset(attributes, target, distinct, rows, label, ignored, header)

    def refuse_missing(self) -> None:
        for line, row in zip(self.data.lines, self.dataset.rows, strict=True):
            for name, cell in row.cells.items():
                if cell is None:
                    raise missing_value(line, name, ("data",))

    def structured(self) -> dict[str, Any]:
        dataset, header = self.dataset, self.data.header
        columns = [
            self.data.column(name)
            if name in dataset.ignored
            else [_json_cell(dataset.cell(row, name)) for row in dataset.rows]
            for name in header
        ]
        return super().structured() | {
            "data": [list(header), *map(list, zip(*columns, strict=True))],
            "target": dataset.target,
            "ignore": list(dataset.ignored),
            "label": dataset.label_column or NO_LABEL,
        }

    @model_validator(mode="after")
    def _read_dataset(self) -> Self:
        self.dataset  # noqa: B018 (reading it finds the table's faults)
        return self

    def _bookkeeping(self, spoken_for: Sequence[str]) -> tuple[str, ...]:
        """The columns that describe no row, unless the user has given them a part."""
        table = self.data
        if self._has_no_label:
            return ()
        named = [match_name(name, table.header) for name in (self.target, self.label) if name]
        free = [name for name in table.header if name not in (*spoken_for, *named)]
        if self.target is None and free and not REMARKS.fullmatch(free[-1]):
            free.pop()  # It may be the class.
        with reading("data"):
            if self.label is None and table.first_column_names_rows():
                free = [name for name in free if name != table.header[0]]
        return tuple(filter(table.is_bookkeeping, free))

    @property
    def _has_no_label(self) -> bool:
        return (self.label or "").casefold() in (NO_LABEL, "null")

    def _target_among(self, header: Sequence[str]) -> str:
        if self.target is None:
            return match_name("Class", header) or self._last_of(header or self.data.header)
        target = self.data.find(self.target, "target")
        if target not in header:
            raise InputError(f"{target} is the target.", "Do not ignore it.", key="ignore")
        return target

    def _last_of(self, header: Sequence[str]) -> str:
        last = header[-1]
        cells = self.data.column(last)
        if len(cells) > _MOST_SINGLE_CLASSES and not repeated(cells):
            doubt = "differs in every row"
        elif REMARKS.fullmatch(last) and len(header) > 2:
            doubt = "is headed like a column of notes"
        else:
            return last
        raise InputError(
            f"The last column, {last}, {doubt}, so it may not be the class.",
            f"Add target: with one of {', '.join(header)}. To leave it out, add ignore: {last}.",
            key="data",
        )

    def _label_among(self, names: Sequence[str], categorical: Sequence[str]) -> str | None:
        if self._has_no_label:
            return None
        if self.label is not None:
            return find_name(self.label, names, "spare column", "label")
        first = self.data.header[0]
        is_spare = first in names and len(names) > 1 and first not in categorical
        with reading("data"):
            return first if is_spare and self.data.first_column_names_rows() else None


class ClassifyProblem(TableProblem):
    classify: Annotated[
        Sequence[Any] | TextTable,
        ReadBy(load_queries, {"type": ["array", "object", "string"]}, opens_files=True),
    ] = Field(default=(), exclude=True, description="The rows whose class is asked for.")

    @cached_property
    def queries(self) -> tuple[Query, ...]:
        """Each holds every attribute, with None where it gives no value."""
        with reading("classify"):
            return read_queries(self.classify, self.dataset.attributes, self.data.header)

    def require_queries(self) -> None:
        if not self.queries:
            raise InputError("There is no row to classify.", "List one under `classify`.")

    def structured(self) -> dict[str, Any]:
        queries = [
            {name: json_ready(cell) for name, cell in query.items() if cell is not None}
            for query in self.queries
        ]
        return super().structured() | {"classify": queries}

    @model_validator(mode="after")
    def _read_queries(self) -> Self:
        self.queries  # noqa: B018 (reading them finds their faults)
        return self


def _classes(table: TextTable, target: str) -> list[str]:
    """Classes as typed. Two spellings of one number, such as 1 and +1, are one class."""
    refuse_near_twins(table, target)
    texts = one_spelling(table.column(target))
    first: dict[Cell, str] = {}
    for line, text in zip(table.lines, texts, strict=True):
        if is_missing(text):
            raise missing_value(line, target, ())
    return [
        first.setdefault(text if number is None else number, text)
        for text, number in zip(texts, table.numbers(target), strict=True)
    ]


def _row_names(table: TextTable, label: str | None) -> Sequence[str]:
    if label is None:
        return [str(number + 1) for number in range(len(table.rows))]
    names = table.column(label)
    if "" in names:
        raise missing_value(table.lines[names.index("")], label, ())
    if name := repeated(names):
        raise InputError(
            f"Two rows are named {quoted(name)}.", f"Rename one, or list {label} under ignore."
        )
    return names


def _json_cell(cell: Cell) -> Any:
    return "?" if cell is None else cell if isinstance(cell, str) else json_number(cell)
