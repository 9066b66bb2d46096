"""The base of everything that is read from a file: forgiving of spelling, strict about meaning."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, Literal, NamedTuple, Self, TypeVar, get_args, get_origin

from pydantic import (
    AliasChoices,
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import core_schema

from workedout.errors import Fault, InputError, offer
from workedout.inputs.names import key_form, quoted
from workedout.inputs.plain_faults import MOST_FAULTS, faults_of, under
from workedout.inputs.source import Source

ModelT = TypeVar("ModelT", bound="Model")
_NO_SOURCE = Source.of(None)


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        populate_by_name=True,
        coerce_numbers_to_str=True,
    )

    @classmethod
    def other_keys(cls) -> Mapping[str, str]:
        """Further names for this model's keys, in `key_form`."""
        return {}

    @classmethod
    def prepare(cls, values: dict[str, Any], source: Source) -> None:
        """Change the values, whose keys are now spelt as declared, before the fields read them."""

    @model_validator(mode="wrap")
    @classmethod
    def _read(
        cls, data: Any, handler: ModelWrapValidatorHandler[Self], info: ValidationInfo
    ) -> Self:
        if not isinstance(data, Mapping):
            return handler(data)
        values, faults = _declared_spelling(cls, data)
        try:
            cls.prepare(values, info.context or _NO_SOURCE)
            model = handler(values)
        except ValidationError as error:
            faults += faults_of(error, values)
        except InputError as error:
            faults += error.faults
        if faults:
            raise InputError.of(faults[:MOST_FAULTS])
        return model


def validate(model: type[ModelT], source: Source) -> ModelT:
    """The source's data as a model, or an InputError with every fault at its line."""
    try:
        return model.model_validate(source.data, context=source)
    except ValidationError as error:
        faults = faults_of(error, source.data)
    with source.locating():
        raise InputError.of(sorted(faults, key=lambda fault: source.line_of(fault.key) or 0))


@contextmanager
def reading(*key: str | int) -> Iterator[None]:
    """Put the faults raised inside under a key."""
    try:
        yield
    except InputError as error:
        raise InputError.of(under(key, error)) from None


@dataclass(frozen=True, eq=False)
class ReadBy:
    """Makes a field type: `Annotated[T, ReadBy(reader, json_schema)]`.

    A reader that `opens_files` is also given the source.
    """

    reader: Callable[..., Any]
    schema: Mapping[str, Any]
    opens_files: bool = False

    def __get_pydantic_core_schema__(self, *_: Any) -> core_schema.CoreSchema:
        if not self.opens_files:
            return core_schema.no_info_plain_validator_function(self.reader)
        return core_schema.with_info_plain_validator_function(
            lambda value, info: self.reader(value, info.context or _NO_SOURCE)
        )

    def __get_pydantic_json_schema__(self, *_: Any) -> dict[str, Any]:
        return dict(self.schema)


class _Key(NamedTuple):
    name: str
    is_required: bool
    takes_list: bool
    options: Mapping[str, Any]

    def spelt(self, value: Any) -> Any:
        if not self.options:
            return value
        if self.takes_list and isinstance(value, str):
            value = value.split(",")
        if isinstance(value, list | tuple):
            return [self.option(entry) for entry in value]
        return self.option(value)

    def option(self, value: Any) -> Any:
        return self.options.get(key_form(value), value) if isinstance(value, str) else value


def key_names(model: type[Model]) -> dict[str, str]:
    """The declared name for the `key_form` of each key that a model takes."""
    return {key_form(name): key.name for name, key in _keys_of(model).items()} | {
        **model.other_keys()
    }


@cache
def _keys_of(model: type[Model]) -> dict[str, _Key]:
    """Each key under its names and their `key_form`s."""
    if not model.__pydantic_fields_complete__:
        model.model_rebuild()
    keys: dict[str, _Key] = {}
    for name, field in model.model_fields.items():
        alias = field.validation_alias
        aliases = alias.choices if isinstance(alias, AliasChoices) else [alias]
        names = [spelling for spelling in (*aliases, name) if isinstance(spelling, str)]
        forms = [form for form in get_args(field.annotation) if form is not type(None)]
        outer = forms[0] if len(forms) == 1 and get_origin(forms[0]) else field.annotation
        takes_list = bool({get_origin(field.annotation), get_origin(outer)} & {tuple, list})
        key = _Key(names[0], field.is_required(), takes_list, dict(_options(field.annotation)))
        keys = {key_form(spelling): key for spelling in names} | keys | dict.fromkeys(names, key)
    return keys


def _options(annotation: Any) -> Iterator[tuple[str, Any]]:
    if get_origin(annotation) is Literal:
        yield from ((key_form(str(option)), option) for option in get_args(annotation))
    elif isinstance(annotation, type) and issubclass(annotation, Enum):
        yield from ((key_form(str(member.value)), member) for member in annotation)
    elif get_origin(annotation) not in (dict, Mapping):
        for part in get_args(annotation):
            yield from _options(part)


def _declared_spelling(
    model: type[Model], data: Mapping[Any, Any]
) -> tuple[dict[str, Any], list[Fault]]:
    keys = _keys_of(model)
    values: dict[str, Any] = {}
    faults = []
    for typed, value in data.items():
        form = key_form(str(typed))
        key = keys.get(typed) or keys.get(form) or keys.get(model.other_keys().get(form, ""))
        if key is None and model.model_config.get("extra") != "forbid":
            values[typed] = value
        elif key is None:
            remedy = offer(str(typed), [known.name for known in keys.values()])
            faults.append(Fault(f"The key {quoted(typed)} is unknown.", remedy, (str(typed),)))
        elif key.name in values:
            message = f"The key {quoted(typed)} is a duplicate of {key.name}."
            faults.append(Fault(message, "Keep one of them.", (typed,)))
        elif key.is_required or not (value is None or (isinstance(value, str) and not value)):
            values[key.name] = key.spelt(value)
        if len(faults) >= MOST_FAULTS:
            raise InputError.of(faults)
    return values, faults
