"""Inline text. A plain `str` is always literal, so users' words can never become markup."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import TypeAlias

from workedout.maths import Expr


@dataclass(frozen=True)
class Math:
    tex: str


@dataclass(frozen=True)
class Strong:
    text: Text


@dataclass(frozen=True)
class Emphasis:
    text: Text


@dataclass(frozen=True)
class Link:
    """A reference to a section's or question's anchor. In print it can add the page number."""

    text: Text
    anchor: str
    with_page: bool = False


# A number prints exactly, a Quantity as its `text`, and any other Expr as its operands.
Run: TypeAlias = str | int | Fraction | Expr | Math | Strong | Emphasis | Link
Text: TypeAlias = Run | tuple["Text", ...]

_STYLES = (Strong, Emphasis, Link)
_MARKUP = re.compile(r"(\$[^$]+\$|\*\*.+?\*\*|\{\w+\})")


def rich(template: str, /, **values: Text) -> Text:
    """Fill a literal template that has `$maths$`, `**bold**` and, outside maths, `{name}`.

    Users' text goes in `values`, never in the template.
    """
    runs: list[Text] = []
    for mark, piece in _pieces(template):
        if not mark:
            runs.append(piece)
        elif mark == "$":
            runs.append(Math(piece[1:-1]))
        elif mark == "*":
            runs.append(Strong(rich(piece[2:-2], **values)))
        elif not isinstance(value := values[piece[1:-1]], str) or value:
            runs.append(value)
    return tuple(runs)


@cache
def _pieces(template: str) -> list[tuple[str, str]]:
    """Each with the sign that opens it, if it is markup."""
    pieces = enumerate(_MARKUP.split(template))
    return [(piece[0] * (index % 2), piece) for index, piece in pieces if piece]


def joined(items: Iterable[Text], separator: str = ", ", last: str | None = None) -> Text:
    runs: list[Text] = []
    for item in items:
        runs += [separator, item]
    if last is not None and len(runs) > 2:
        runs[-2] = last
    return tuple(runs[1:])


def listed(items: Iterable[Text]) -> Text:
    """A, B and C."""
    return joined(items, last=" and ")


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def leaves(text: Text) -> Iterator[str | int | Fraction | Expr | Math]:
    """The runs in reading order, without their styles."""
    waiting = [text]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            waiting += part[::-1]
        elif isinstance(part, _STYLES):
            waiting.append(part.text)
        else:
            yield part
