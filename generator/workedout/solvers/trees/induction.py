"""Top-down induction. The tree methods differ only in how they choose a node's split."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, WithJsonSchema

from workedout.document import Items, Math, Text, counted, joined, listed, rich
from workedout.errors import InputError
from workedout.inputs.dataset import Attribute, ClassifyProblem, Row
from workedout.inputs.numbers import PositiveCount
from workedout.inputs.source import Source
from workedout.solvers.findings import MISSING_VALUE, TIE, TRIVIAL, Finding
from workedout.solvers.method import Results
from workedout.solvers.shared.display import abridged_table, some_of, tally_text
from workedout.solvers.shared.labelled import cell_text, class_counts, note_contradictions
from workedout.solvers.trees.node import Node
from workedout.solvers.trees.splits import Filling, Split, fill_gaps, separates
from workedout.solvers.work import Choice, Work

NARROW_LEAD = Finding("narrow-lead", "the best split leads by at least 0.02")
CLEAR_LEAD = Fraction(1, 50)
_MOST_WORKED_NODES = 8
_DEEPEST = 60
# Only a tie at the root is a trap. One further on is an accident, which variants do not keep.
LATER_TIE = Finding("later-tie", TIE.constraint)
TRAPS = (TIE, MISSING_VALUE)
# Entropy(S), Info(D) and I(p, n), by their letters.
_NOTATIONS = {"entropys": "entropy", "infod": "info", "ipn": "i"}


class TreeProblem(ClassifyProblem):
    depth: PositiveCount | None = Field(
        default=None, description="The most tests on a path. 1 asks for the root only."
    )
    thresholds: Literal["class-change", "all"] = Field(
        default="class-change", description="The midpoints to try in a numeric attribute."
    )
    notation: Annotated[
        Literal["entropy", "info", "i"],
        WithJsonSchema({"type": "string", "examples": ["entropy", "info", "I(p, n)"]}),
    ] = Field(
        default="entropy", description="How entropy is written: Entropy(S), Info(D) or I(p, n)."
    )

    @classmethod
    def prepare(cls, values: dict[str, Any], source: Source) -> None:
        super().prepare(values, source)
        letters = "".join(filter(str.isalpha, str(values.get("notation")).casefold()))
        if letters in _NOTATIONS:
            values["notation"] = _NOTATIONS[letters]

    @property
    def set_name(self) -> str:
        return "D" if self.notation == "info" else "S"

    @property
    def is_binary(self) -> bool:
        """Whether a categorical attribute's values are put into two groups."""
        return False


class Site(NamedTuple):
    """A node that is about to be split: its rows, with gaps filled, and the attributes to try.

    Only a root can have none to try, and it then stays a leaf.
    """

    problem: TreeProblem
    node: Node
    rows: Sequence[Row]
    attributes: Sequence[Attribute]
    fillings: Sequence[Filling]

    @property
    def is_root(self) -> bool:
        return self.node.parent is None

    @property
    def tie(self) -> Finding:
        return TIE if self.is_root else LATER_TIE

    def counts(self, rows: Sequence[Row]) -> dict[str, int]:
        return class_counts(rows, self.problem.dataset.classes)


# Writes one node's working, ends with `announce`, and returns the results to report for a root.
# At the root it opens its own steps; below the root it is already inside one.
Choose = Callable[[Site, Work], Results]


def grow(problem: TreeProblem, work: Work, choose: Choose) -> tuple[Node, Results]:
    note_contradictions(problem.dataset, work)
    root = Node(problem.dataset.rows)
    results = _split(_site(problem, root), work, choose)
    work.workload = 1
    waiting, unworked = root.children[::-1], []
    while waiting:
        node = waiting.pop()
        if not node.is_mixed or len(node.path) == problem.depth:
            continue
        if not (site := _site(problem, node)).attributes:
            continue
        work.workload += 1
        if work.workload > _MOST_WORKED_NODES:
            _split(site, work.unseen(), choose)
            unworked.append(node)
        else:
            work.new_stage()
            with work.step(("The branch ", listed(node.conditions)), 2, is_detail=True):
                _split(site, work, choose)
        waiting += node.children[::-1]
    if unworked:
        _summarise(unworked, problem, work)
    if root.split is None or (work.workload == 1 and problem.depth != 1):
        work.note(TRIVIAL)
    return root, results


def announce(
    site: Site, work: Work, choice: Choice[Attribute], split: Split, merit: str, value: Text
) -> None:
    """Say which attribute wins, by what `merit`, and where each of its branches leads."""
    work.say(
        "**{name}** has the {merit}, {value}, so it is tested {where}.",
        name=split.name,
        merit=merit,
        value=value,
        where="at the root" if site.is_root else "next on this branch",
    )
    if choice.tied:
        work.note(site.tie)
        others = listed(attribute.name for attribute in choice.tied)
        work.say("There is a tie with {others}, and the earlier column wins it.", others=others)
    elif choice.lead is not None and choice.lead < CLEAR_LEAD:
        work.note(NARROW_LEAD)
    if site.is_root:
        names = [attribute.name for attribute in site.problem.dataset.attributes]
        work.checkpoint("Attribute at the root", choice.winner.name, names)
    work.add(Items([_outlook(site, child) for child in site.node.divide(split, site.rows)]))


def describe_rows(site: Site, work: Work) -> None:
    """Say which rows reach the node, and how their gaps are filled."""
    if not site.is_root:
        work.say(
            "Rows {names} reach this node: {tally}. Call them {name}.",
            name=Math(site.problem.set_name),
            names=some_of(row.name for row in site.rows),
            tally=tally_text(site.counts(site.rows)),
        )
    if not site.node.is_mixed:
        return
    tested = {split.attribute for split, _ in site.node.path}
    every = site.problem.dataset.attributes
    if idle := [each.name for each in every if each not in {*site.attributes, *tested}]:
        work.say(
            "A single value of {names} occurs here: no split, and no gain.", names=listed(idle)
        )
    fillings = [filling for filling in site.fillings if filling.attribute in site.attributes]
    if not fillings:
        return
    work.note(MISSING_VALUE)
    if any(filling.is_tied for filling in fillings):
        work.note(LATER_TIE)
    work.say("Each missing value takes the commonest value of its class among these rows.")
    work.add(abridged_table(["Row", "Gap in", "Takes", "Why"], list(map(_filling_row, fillings))))


def _filling_row(filling: Filling) -> list[Text]:
    why = f"commonest in class {filling.row.label}"
    if not filling.from_own_class:
        why = f"commonest of all, as class {filling.row.label} has none"
    if filling.is_tied:
        why += " (a tie: the earlier row wins)"
    return [filling.row.name, filling.attribute.name, cell_text(filling.value), why]


def _site(problem: TreeProblem, node: Node) -> Site:
    rows, fillings = fill_gaps(problem.dataset, node.rows)
    attributes = [each for each in problem.dataset.attributes if separates(each, rows)]
    return Site(problem, node, rows, attributes if node.is_mixed else [], fillings)


def _split(site: Site, work: Work, choose: Choose) -> Results:
    if len(site.node.path) >= _DEEPEST:
        raise InputError(
            f"The tree grows more than {_DEEPEST} levels deep.", "Set `depth` to stop it earlier."
        )
    return choose(site, work)


def _outlook(site: Site, child: Node) -> Text:
    """What becomes of one branch."""
    if not child.rows:
        fate = "no rows, so the leaf takes the majority class of its parent, **{label}**{tie}"
    elif not child.is_mixed:
        fate = "{tally}, pure, so it is the leaf **{label}**"
    elif len(child.path) == site.problem.depth:
        fate = "{tally}, still mixed; stopping at this depth gives the majority, **{label}**{tie}"
    elif not _site(site.problem, child).attributes:
        fate = "{tally}, but no attribute separates them; the majority is **{label}**{tie}"
    else:
        fate = "{tally}, mixed, so it is split again"
    is_tied = len(child.leading_classes) > 1
    said = rich(
        fate,
        tally=tally_text(site.counts(child.rows)),
        label=child.label,
        tie=" (a tie: the earlier row wins)" if is_tied else "",
    )
    return child.conditions[-1], ": ", said, "."


def _summarise(nodes: Sequence[Node], problem: TreeProblem, work: Work) -> None:
    rows = [
        [
            joined(node.conditions),
            tally_text(class_counts(node.rows, problem.dataset.classes)),
            node.split.name,
        ]
        for node in nodes
        if node.split
    ]
    with work.step(f"The other {counted(len(nodes), 'node')}, abridged", 2, is_detail=True):
        work.say("Each is worked in the same way.")
        work.add(abridged_table(["Branch", "Rows", "Best test"], rows))
