"""Choosing a node's test. A method supplies its measure, and the judge that names the winner."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from workedout.document import Math, Table, Text
from workedout.inputs.dataset import Attribute
from workedout.maths import Quantity
from workedout.solvers.method import Results, Value
from workedout.solvers.shared.display import tally_text
from workedout.solvers.trees.induction import Site, TreeProblem, announce, describe_rows, grow
from workedout.solvers.trees.node import Node
from workedout.solvers.trees.notation import Notation
from workedout.solvers.trees.rating import Rater, Rating, Trial
from workedout.solvers.trees.reading import report
from workedout.solvers.trees.splits import ThresholdSplit
from workedout.solvers.work import Choice, Work


class Score(NamedTuple):
    """A value for each attribute that was tried. `untried` gives the result for any other."""

    result: str
    heading: str
    values: Mapping[Attribute, Quantity]
    untried: Callable[[Attribute], Value]


class Verdict(NamedTuple):
    """The last score decides. `explain` writes what stands between the scores and the choice."""

    scores: Sequence[Score]
    choice: Choice[Attribute] | None
    merit: str
    explain: Callable[[], None] = lambda: None


Judge = Callable[[Rater, Mapping[Attribute, Rating]], Verdict]


class Chooser(NamedTuple):
    """`result` names the impurity of the whole table, and `scoring` the step that scores splits."""

    notations: Mapping[str, Notation]
    result: str
    scoring: str
    judge: Judge
    uses_ratio: bool = False

    def solve(self, problem: TreeProblem, work: Work) -> Results:
        root, at_root = grow(problem, work, self._choose)
        return {**at_root, **report(problem, root, work)}

    def tree(self, problem: TreeProblem) -> Node:
        """The tree alone, with no working."""
        return grow(problem, Work(problem.places), self._choose)[0]

    def _choose(self, site: Site, work: Work) -> Results:
        notation = self.notations[site.problem.notation]
        if site.is_root:
            return self._at_root(site, notation, work)
        describe_rows(site, work)
        rater = Rater(site, notation, work)
        trials, verdict = self._try_all(rater)
        assert verdict.choice
        rater.show_together(trials, verdict.choice.winner)
        for attribute, trial in trials.items():
            _show_further_scores(attribute, trial, verdict, work)
        _decide(site, trials, verdict, work)
        return {}

    def _at_root(self, site: Site, notation: Notation, work: Work) -> Results:
        with work.step((notation.noun, " of all ", len(site.rows), " rows")):
            work.say(
                "The set {name} holds {tally}. With $p_i$ the share of class $i$,",
                name=Math(site.problem.set_name),
                tally=tally_text(site.counts(site.rows)),
            )
            work.formula(notation.formula)
            describe_rows(site, work)
            rater = Rater(site, notation, work)
            work.checkpoint((notation.noun, " of the whole table"), rater.before)
        trials, verdict = self._try_all(rater)
        if verdict.choice:
            self._show_scores(rater, trials, verdict, verdict.choice.winner)
            with work.step("Choose the root"):
                work.add(_summary(trials, verdict, verdict.choice.winner))
                _decide(site, trials, verdict, work)
        return {self.result: rater.before, **_results(site, trials, verdict)}

    def _try_all(self, rater: Rater) -> tuple[dict[Attribute, Trial], Verdict]:
        trials = {attribute: rater.trial(attribute) for attribute in rater.site.attributes}
        return trials, self.judge(rater, {each: trial.best for each, trial in trials.items()})

    def _show_scores(
        self, rater: Rater, trials: Mapping[Attribute, Trial], verdict: Verdict, winner: Attribute
    ) -> None:
        work, notation, name = rater.work, rater.notation, rater.site.problem.set_name
        with work.step((self.scoring, " of each attribute"), 4):
            work.say(
                "An attribute $A$ splits {whole} into a subset {part} for each branch $v$.",
                whole=Math(name),
                part=Math(f"{name}_v"),
            )
            for formula in notation.split_formulas + notation.ratio_formulas * self.uses_ratio:
                work.formula(formula)
            decisive = verdict.scores[-1]
            for attribute, trial in trials.items():
                with work.group(is_detail=attribute != winner):
                    rater.show_in_full(trial)
                    _show_further_scores(attribute, trial, verdict, work)
                label = f"{decisive.heading} of {attribute.name}"
                work.checkpoint(label, decisive.values[attribute])


def _show_further_scores(attribute: Attribute, trial: Trial, verdict: Verdict, work: Work) -> None:
    for score in verdict.scores:
        if score.values[attribute] is not trial.best.score:
            work.show(score.values[attribute])


def _summary(trials: Mapping[Attribute, Trial], verdict: Verdict, winner: Attribute) -> Table:
    splits = (trial.best.split for trial in trials.values())
    names = (
        each.name if isinstance(each, ThresholdSplit) else each.attribute.name for each in splits
    )
    rows: list[list[Text]] = [[score.heading, *score.values.values()] for score in verdict.scores]
    marked = [(len(rows) - 1, 1 + list(trials).index(winner))]
    return Table(["Attribute", *names], rows, marked_cells=marked, names_rows=True)


def _decide(site: Site, trials: Mapping[Attribute, Trial], verdict: Verdict, work: Work) -> None:
    assert verdict.choice
    winner = verdict.choice.winner
    if trials[winner].is_tied:
        work.note(site.tie)
    verdict.explain()
    value = verdict.scores[-1].values[winner]
    announce(site, work, verdict.choice, trials[winner].best.split, verdict.merit, value)


def _results(site: Site, trials: Mapping[Attribute, Trial], verdict: Verdict) -> Results:
    attributes = site.problem.dataset.attributes
    scores = {
        score.result: {
            each.name: score.values.get(each) or score.untried(each) for each in attributes
        }
        for score in verdict.scores
    }
    splits = (trial.best.split for trial in trials.values())
    thresholds = {s.attribute.name: s.threshold for s in splits if isinstance(s, ThresholdSplit)}
    return {**scores, "threshold": thresholds}
