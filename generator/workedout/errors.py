"""The errors that reach a user: each says where, what and how to put it right."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True)
class Fault:
    message: str
    remedy: str
    key: KeyPath = ()
    file: str | None = None
    line: int | None = None

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        key = ".".join(part for part in self.key if isinstance(part, str))
        return ": ".join(filter(None, (place, key, f"{self.message} {self.remedy}")))


class InputError(ValueError):
    """Bad input. Whoever finds it names the key; whoever read the file adds the line."""

    def __init__(
        self,
        message: str,
        remedy: str,
        *,
        key: str | KeyPath = (),
        file: str | None = None,
        line: int | None = None,
    ) -> None:
        path = (key,) if isinstance(key, str) else key
        self.faults: tuple[Fault, ...] = (Fault(message, remedy, path, file, line),)

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> InputError:
        error = cls("", "")
        error.faults = tuple(faults)
        return error

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))

    def __reduce__(self) -> tuple[Any, ...]:
        return InputError.of, (self.faults,)


class OutputError(Exception):
    """Good input that could not be written out. The message is one line, with the remedy."""


class MissingWriter(OutputError):
    """A format needs software that is not installed. The other formats can still be written."""


class NoPdfEngine(MissingWriter):
    """Neither PDF engine can load. The message has the line that installs one."""


def offer(name: str, known: Iterable[str]) -> str:
    """The remedy for an unknown name: the nearest known one, and the others if they are few."""
    import difflib

    spelling = {option.casefold(): option for option in known}
    nearest = difflib.get_close_matches(name.casefold(), spelling, n=1)
    hint = [f"Did you mean {spelling[match]}?" for match in nearest]
    if not spelling:
        return "Remove it."
    if len(spelling) > 15 and hint:
        return hint[0]
    more = ", ..." if len(spelling) > 50 else "."
    return " ".join([*hint, f"Choose from: {', '.join(list(spelling.values())[:50])}{more}"])
