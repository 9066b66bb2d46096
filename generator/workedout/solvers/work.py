"""The board that a solver writes on."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cmp_to_key
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from workedout.document import (
    Block,
    Calculation,
    Checkpoint,
    Formula,
    Paragraph,
    Result,
    Section,
    Text,
    rich,
)
from workedout.maths import Expr, Operand, Quantity, compare, given
from workedout.maths.precision import settle
from workedout.maths.quantity import FEWEST_DECIMALS, Form, Stage
from workedout.solvers.findings import EXTRA_PLACES, Finding, Unfit

Key = TypeVar("Key")


class Choice(NamedTuple, Generic[Key]):
    """`tied` holds the others that equal the winner; `lead` is its gap to the best of the rest."""

    winner: Key
    tied: Sequence[Key]
    lead: Fraction | None


class Work:
    """Collects blocks, quantities, decisions and findings. A solver never formats a number.

    With `allowed` set, noting any other finding raises `Unfit`.
    """

    def __init__(self, places: int, allowed: Collection[Finding] | None = None) -> None:
        self.blocks: list[Block] = []
        self.findings: set[Finding] = set()
        # Passes, nodes or the like. The variants of one run all have the same.
        self.workload = 0
        self._allowed = allowed
        self._checkpoints: list[Checkpoint] = []
        self._stages = [Stage(places)]
        self._quantities: list[Quantity] = []
        self._decisions: list[tuple[Expr, Expr]] = []
        self._unseen: list[Work] = []

    @contextmanager
    def step(self, title: Text, share: int = 1, *, is_detail: bool = False) -> Iterator[None]:
        """A numbered step, which earns its share of the marks. Steps do not nest."""
        outer, self.blocks, self._checkpoints = self.blocks, [], []
        yield
        step = Section(title, self.blocks, "step", share, None, is_detail, self._checkpoints)
        self.blocks = [*outer, step]

    @contextmanager
    def group(self, title: Text = "", *, is_detail: bool = False) -> Iterator[None]:
        """Lines within a step, under a small heading. A brief example leaves out the details."""
        outer, self.blocks = self.blocks, []
        yield
        self.blocks = [*outer, Section(title, self.blocks, is_detail=is_detail)]

    def new_stage(self) -> None:
        """What follows settles its places apart from what came before, as at a new tree node."""
        self._stages.append(Stage(self._stages[0].places))

    def unseen(self) -> "Work":
        """A board that is never printed, for the part of a long working that is abridged."""
        self._unseen.append(Work(self._stages[0].places))
        return self._unseen[-1]

    @property
    def size(self) -> int:
        """How many values were worked out, printed or not."""
        return len(self._quantities) + sum(board.size for board in self._unseen)

    def add(self, *blocks: Block) -> None:
        self.blocks.extend(blocks)

    def say(self, template: str, /, **values: Text) -> None:
        """A paragraph. The template is a literal; see `rich`."""
        self.add(Paragraph(rich(template, **values)))

    def formula(self, tex: str) -> None:
        self.add(Formula(tex))

    def conclude(self, template: str, /, **values: Text) -> None:
        self.add(Result(rich(template, **values)))

    def cell(
        self, label: Text, expr: Operand, *, is_result: bool = False, form: Form = "rounded"
    ) -> Quantity:
        """A value that the caller prints: in a table, in a sentence, or later with `show`."""
        quantity = Quantity(label, given(expr), self._stages[-1], form)
        quantity.is_result = is_result
        self._quantities.append(quantity)
        return quantity

    def show(self, quantity: Quantity, remark: Text = "") -> Quantity:
        """Print `label = substitution = value` as a line of its own."""
        quantity.has_line = True
        self.add(Calculation(quantity, remark))
        return quantity

    def calculate(
        self,
        label: Text,
        expr: Operand,
        *,
        is_result: bool = False,
        form: Form = "rounded",
        remark: Text = "",
    ) -> Quantity:
        """A value and its line at once."""
        return self.show(self.cell(label, expr, is_result=is_result, form=form), remark)

    def checkpoint(
        self, label: Text, value: Quantity | Fraction | int | str, choices: Sequence[str] = ()
    ) -> None:
        """Name a main value of this step. The label must give away no earlier answer."""
        if isinstance(value, Quantity):
            value.is_result = True
        self._checkpoints.append(Checkpoint(label, value, choices))

    def compare(self, left: Operand, right: Operand) -> int:
        """-1, 0 or 1 on the true values. The printed ones will show the same order."""
        sides = given(left), given(right)
        for side in sides:
            if isinstance(side, Quantity):
                side.is_result = True
        self._decisions.append(sides)
        return compare(sides[0].true, sides[1].true)

    def best(self, scores: Mapping[Key, Operand], *, lowest: bool = False) -> Choice[Key]:
        """The highest or lowest score. A tie goes to the earlier key."""
        winner, *rest = _ordered(scores, descending=not lowest)
        if isinstance(top := scores[winner], Quantity):
            top.is_result = True
        tied = [key for key in rest if self.compare(scores[winner], scores[key]) == 0]
        lead = abs(given(scores[winner]).true - given(scores[rest[0]]).true) if rest else None
        return Choice(winner, tied, Fraction(0) if tied else lead)

    def rank(self, scores: Mapping[Key, Operand], *, descending: bool = False) -> list[Key]:
        """The keys in order of score. Equal scores keep their order."""
        ranked = _ordered(scores, descending)
        for earlier, later in pairwise(ranked):
            self.compare(scores[earlier], scores[later])
        return ranked

    def note(self, finding: Finding) -> None:
        if self._allowed is not None and finding not in self._allowed:
            raise Unfit(finding)
        self.findings.add(finding)

    def finish(self) -> Text:
        """Settle the printed values, and say how many places that took if it took more."""
        is_settled = settle(self._quantities, self._decisions)
        places = self._stages[0].places
        extra = max(stage.extra for stage in self._stages)
        if extra > 1:
            self.note(EXTRA_PLACES)
        carried = max(places, FEWEST_DECIMALS) + extra
        if not is_settled:
            return (
                f"The working carries up to {carried} decimal places, and rounding still builds "
                "up. Each value after ≈ is the true result, found without rounding."
            )
        if extra:
            return (
                f"The working carries up to {carried} decimal places, so that each result is "
                f"right to {places}."
            )
        return ""


def _ordered(scores: Mapping[Key, Operand], descending: bool) -> list[Key]:
    value = {key: given(score).true for key, score in scores.items()}

    def order(left: Key, right: Key) -> int:
        return compare(value[left], value[right])

    return sorted(scores, key=cmp_to_key(order), reverse=descending)
