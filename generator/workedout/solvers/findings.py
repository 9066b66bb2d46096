"""What a solver notices about a problem that bears on whether it is fit to set."""

from typing import NamedTuple


class Finding(NamedTuple):
    """New numbers must have no finding, except a trap that the source has or a teacher asks for.

    `constraint` words the opposite, to name what could not be met.
    """

    name: str
    constraint: str
    is_trap: bool = False


TIE = Finding("tie", "no tie that changes the answer", is_trap=True)
ZERO_COUNT = Finding("zero-count", "no zero count", is_trap=True)
MISSING_VALUE = Finding("missing-value", "no missing value", is_trap=True)
CONTRADICTION = Finding("contradiction", "no contradictory rows")
EXTRA_PLACES = Finding("extra-places", "working needs at most one extra place")
TRIVIAL = Finding("trivial", "the method has real work to do")


class Unfit(Exception):
    """Ends a solve as soon as its numbers are known to be no use as a variant."""

    def __init__(self, finding: Finding) -> None:
        self.finding = finding
