"""What every problem has, and its structured form."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, Field

from workedout.errors import InputError
from workedout.inputs.columns import choose_columns, column_values, read_columns
from workedout.inputs.model import Model, reading
from workedout.inputs.names import key_form
from workedout.inputs.numbers import LABELS, Labels, PositiveCount, read_count, read_labels
from workedout.inputs.numerals import json_number
from workedout.inputs.points import table_points
from workedout.inputs.source import DATA_KEYS, Source
from workedout.inputs.tables import NO_LABEL, TextTable, read_table
from workedout.inputs.versions import FORMAT

_KEYS_WITH_ROWS = ("data", "classify", "inputs", "observed", *DATA_KEYS)
_PLAIN = (str, int, float)


class Problem(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT, exclude=True)] = Field(
        default=FORMAT, description="The version of the file format."
    )
    method: str = Field(description="The name of the method.")
    title: str = Field(default="", description="A heading, in place of the method's name.")
    story: str = Field(default="", description="A sentence of context.")
    places: Annotated[int, Field(ge=0, le=10, description="Decimals in results.")] = 3

    @classmethod
    def other_keys(cls) -> Mapping[str, str]:
        """`data` stands for the points, matrix or transactions of a problem that has no table."""
        keys = [key for key in DATA_KEYS if key in cls.model_fields]
        return {"data": keys[0]} if keys else {}

    @classmethod
    def prepare(cls, values: dict[str, Any], source: Source) -> None:
        for key in _KEYS_WITH_ROWS:
            text = values.get(key)
            if isinstance(text, str) and source.is_joined(key) and not set(text) & set("({["):
                raise InputError(
                    "YAML joins these lines into one.", f"Write | after {key}:.", key=key
                )

    @property
    def opening(self) -> str:
        """The story as it is printed."""
        return self.story.strip()

    def structured(self) -> dict[str, Any]:
        """The problem as JSON, with its defaults and assumptions. It reads back as it is."""
        return _fields(self)

    def in_order(self) -> dict[str, Any]:
        """`structured`, with each key in the same place whether it was typed or assumed."""
        keys = self.structured()
        declared = (field.alias or name for name, field in type(self).model_fields.items())
        return {name: keys[name] for name in declared if name in keys} | keys

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.structured() == other.structured()

    def __hash__(self) -> int:
        return hash(self.method)


class PastedProblem(Problem):
    """A problem whose table may have been pasted with one cell to a line."""

    columns: PositiveCount | None = Field(
        default=None, exclude=True, description="For a paste with one cell to a line."
    )

    @staticmethod
    def column_count(values: Mapping[str, Any]) -> int | None:
        with reading("columns"):
            return read_count(values["columns"], least=1) if "columns" in values else None


class PointsProblem(PastedProblem):
    """A problem whose `points` may be some columns of a table."""

    label: str | None = Field(
        default=None, exclude=True, description="The column that names the points, or none."
    )
    ignore: Labels = Field(default=(), exclude=True, description="Columns to leave out.")

    @classmethod
    def prepare(cls, values: dict[str, Any], source: Source) -> None:
        super().prepare(values, source)
        asked = [key for key in ("columns", "label", "ignore") if key in values]
        if not asked:
            return
        if "points" not in values or isinstance(values["points"], Mapping):
            raise InputError("This key is for a table of points.", "Remove it.", key=asked[0])
        columns = cls.column_count(values)
        with reading("points"):
            table = read_table(values["points"], source, columns)
        with reading("ignore"):
            ignored = [table.find(name) for name in read_labels(values.get("ignore", ()))]
        if (label := values.get("label")) is not None:
            label = "" if str(label).casefold() == NO_LABEL else table.find(str(label), "label")
        with reading("points"):
            values["points"] = table_points(table, label, ignored)


class ColumnsProblem(PastedProblem):
    """A problem whose lists, named in `from_columns`, may be columns of `data`.

    Once read, the lists hold the cells, `column_names` holds their headings and `data` is None.
    """

    from_columns: ClassVar[tuple[str, ...]] = ()

    data: TextTable | None = Field(default=None, description="A table to take the lists from.")
    column_names: Mapping[str, str] | None = Field(
        default=None, description="What the answer calls each list, such as {x: Hours}."
    )

    def name_of(self, key: str) -> str:
        return (self.column_names or {}).get(key, key)

    @classmethod
    def prepare(cls, values: dict[str, Any], source: Source) -> None:
        super().prepare(values, source)
        if "data" not in values or not cls.from_columns:
            return
        columns = cls.column_count(values)
        with reading("data"):
            table = read_columns(values.pop("data"), source, columns)
        takes_labels = {key: cls._takes_labels(key) for key in cls.from_columns}
        chosen = choose_columns(table, takes_labels, values)
        for key, name in chosen.items():
            values[key] = column_values(table, name, takes_labels[key])
        names = {key: name for key, name in chosen.items() if key_form(name) != key}
        values.setdefault("column_names", names or None)

    @classmethod
    def _takes_labels(cls, key: str) -> bool:
        field = cls.model_fields[key]
        optional = getattr(field.annotation, "__args__", ())
        return LABELS in field.metadata or any(
            LABELS in getattr(form, "__metadata__", ()) for form in optional
        )


def json_ready(value: Any) -> Any:
    if value is None or (isinstance(value, _PLAIN) and not isinstance(value, Enum)):
        return value
    if type(value) is list or type(value) is tuple:
        return list(map(json_ready, value))
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Fraction):
        return json_number(value)
    if hasattr(value, "structured"):
        return value.structured()
    if isinstance(value, BaseModel):
        return _fields(value)
    if isinstance(value, Mapping):
        return {str(key): json_ready(entry) for key, entry in value.items()}
    return [json_ready(entry) for entry in value]


def _fields(model: BaseModel) -> dict[str, Any]:
    return {
        field.alias or name: json_ready(value)
        for name, field in type(model).model_fields.items()
        if (value := getattr(model, name)) is not None and not field.exclude
    }
