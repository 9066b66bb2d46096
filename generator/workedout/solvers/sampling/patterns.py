"""What a table story says: its columns, and the rules that label a row."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple, Protocol, TypeAlias

# A row as the position of each cell among its column's values: quick to draw and to compare.
Coded: TypeAlias = tuple[int, ...]


class Values(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, position: int, /) -> str | Fraction: ...


class Column(NamedTuple):
    """A numeric column's values rise in equal steps."""

    name: str
    values: Values
    is_numeric: bool


class Rule(NamedTuple):
    """`allowed` maps a column's position to the codes that meet the condition on it.

    Noise never changes the label that a firm rule gives.
    """

    allowed: Mapping[int, Collection[int]]
    label: int
    is_firm: bool = False


@dataclass(frozen=True)
class TablePattern:
    """The first rule that a row meets labels it. The last rule has no conditions."""

    columns: Sequence[Column]
    classes: Sequence[str]
    rules: Sequence[Rule]
    noise: float
    _found: dict[Coded, Rule] = field(default_factory=dict, init=False, repr=False)

    def rule_for(self, row: Coded) -> Rule:
        if row not in self._found:
            self._found[row] = next(
                rule
                for rule in self.rules
                if all(row[column] in codes for column, codes in rule.allowed.items())
            )
        return self._found[row]
