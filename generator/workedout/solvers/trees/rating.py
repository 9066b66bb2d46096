"""Working out the splits at one node, and setting that working out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from workedout.document import Table, Text, joined, rich
from workedout.inputs.dataset import Attribute
from workedout.maths import Quantity, given, ratio, total
from workedout.solvers.shared.display import tally_text, worked
from workedout.solvers.trees.candidates import candidates
from workedout.solvers.trees.impurity import Counts, is_mixed
from workedout.solvers.trees.induction import Site
from workedout.solvers.trees.notation import Notation
from workedout.solvers.trees.splits import Split, ThresholdSplit
from workedout.solvers.work import Work

# Below the root, with more candidates than this only the winning attribute's are listed.
_MOST_TRIED = 10


class Rating(NamedTuple):
    """One split, worked out. A branch has a count for each class, and an impurity unless pure."""

    split: Split
    counts: Sequence[Counts]
    impurities: Sequence[Quantity | None]
    weighted: Quantity
    gain: Quantity | None

    @property
    def score(self) -> Quantity:
        return self.gain or self.weighted


class Trial(NamedTuple):
    """An attribute's best split, with the others that it was chosen from."""

    best: Rating
    shown: Sequence[Rating]
    offered: int
    is_tied: bool


class Rater:
    """Starts by writing the node's own impurity, `before`."""

    def __init__(self, site: Site, notation: Notation, work: Work) -> None:
        self.site, self.notation, self.work = site, notation, work
        self._classes = site.problem.dataset.classes
        self._counts = tuple(site.counts(site.rows).values())
        self._impurities: dict[Text, Quantity] = {}
        label = notation.label(site.problem.set_name, self._counts)
        self.before = work.calculate(label, notation.impurity.of(self._counts), is_result=True)

    def trial(self, attribute: Attribute) -> Trial:
        offer = candidates(self.site, attribute, self.notation.impurity)
        ratings = [self._rate(split, counts) for split, counts in offer.shown]
        scores = {index: rating.score for index, rating in enumerate(ratings)}
        choice = self.work.best(scores, lowest=not self.notation.gain)
        return Trial(ratings[choice.winner], ratings, offer.offered, bool(choice.tied))

    def show_in_full(self, trial: Trial) -> None:
        """A table of the attribute's branches, and a line for each value that follows."""
        best = trial.best
        self._show_candidates(trial)
        rows = [
            [best.split.caption(branch), *counts, _impurity_cell(counts, quantity)]
            for branch, (counts, quantity) in enumerate(_branches(best))
        ]
        header = [best.split.attribute.name, *self._classes, self.notation.symbol]
        self.work.add(Table(header, rows, names_rows=True))
        if self.notation.names_shares:
            self._spell_out_gain(best)
        self.work.show(best.weighted)
        if best.gain:
            self.work.show(best.gain)

    def show_together(self, trials: Mapping[Attribute, Trial], winner: Attribute) -> None:
        """The impurity of each mixed branch, then one table row for each attribute."""
        is_long = sum(len(each.shown) for each in trials.values() if each.offered > 1) > _MOST_TRIED
        for trial in [trials[winner]] if is_long else trials.values():
            self._show_candidates(trial)
        if is_long and len(trials) > 1:
            self.work.say("The best split of each other attribute is found in the same way.")
        rows = []
        for best in (trial.best for trial in trials.values()):
            for quantity in best.impurities:
                if quantity and not quantity.has_line:
                    self.work.show(quantity)
            branches = (
                (best.split.caption(branch), ": ", self._tally(counts))
                for branch, counts in enumerate(best.counts)
                if any(counts)
            )
            scores = map(worked, _scores(best))
            rows.append([best.split.attribute.name, joined(branches, "; "), *scores])
        header = ["Attribute", "Branches", *self._score_headings]
        self.work.add(Table(header, rows, marked_rows=[list(trials).index(winner)]))

    @property
    def _score_headings(self) -> list[Text]:
        return [rich(self.notation.weighted), *(["Gain"] if self.notation.gain else [])]

    def _rate(self, split: Split, counts: Sequence[Counts]) -> Rating:
        impurities = [
            self._impurity(split.condition(branch), part) if is_mixed(part) else None
            for branch, part in enumerate(counts)
        ]
        terms = (
            ratio(sum(part), len(self.site.rows)) * (quantity or 0)
            for part, quantity in zip(counts, impurities, strict=True)
            if any(part)
        )
        weighted, gain = self.work.cell(rich(self.notation.weighted), total(terms)), None
        if self.notation.gain:
            gain = self.work.cell(rich(self.notation.gain, name=split.name), self.before - weighted)
        return Rating(split, counts, impurities, weighted, gain)

    def _impurity(self, condition: str, counts: Counts) -> Quantity:
        """Branches that are written alike, as I(1/2, 1/2) may be, share one line."""
        label = self.notation.label(condition, counts)
        if label not in self._impurities:
            self._impurities[label] = self.work.cell(label, self.notation.impurity.of(counts))
        return self._impurities[label]

    def _tally(self, counts: Counts) -> Text:
        return tally_text(dict(zip(self._classes, counts, strict=True)))

    def _spell_out_gain(self, rating: Rating) -> None:
        size = len(self.site.rows)
        terms = [
            (f"({sum(part)}/{size}) ", self.notation.label("", part))
            for part in rating.counts
            if any(part)
        ]
        self.work.say(
            "{gain} = {terms}",
            gain=rich(self.notation.gain, name=rating.split.name),
            terms=joined([self.notation.label("", self._counts), *terms], " − "),
        )

    def _show_candidates(self, trial: Trial) -> None:
        attribute, shown = trial.best.split.attribute, len(trial.shown)
        if attribute.is_numeric:
            opening = "Sort the rows by {name} and try each midpoint{where}.{abridged}"
            header = ["Threshold", "At or below", "Above"]
        elif trial.offered > 1:
            opening = "Try each way to put the values of {name} into two groups.{abridged}"
            header = ["Groups", "First", "Second"]
        else:
            return
        self.work.say(
            opening,
            name=attribute.name,
            where="" if self.site.problem.thresholds == "all" else " where the class changes",
            abridged=f" The best and {shown - 1} others of the {trial.offered} are shown."
            * (trial.offered > shown),
        )
        rows = [self._candidate_row(rating) for rating in trial.shown]
        marked = [trial.shown.index(trial.best)]
        self.work.add(Table([*header, *self._score_headings], rows, marked_rows=marked))
        if trial.is_tied:
            self.work.say("The best of these tie, and the first is taken.")

    def _candidate_row(self, rating: Rating) -> list[Text]:
        split = rating.split
        if isinstance(split, ThresholdSplit):
            midpoint = (given(split.below) + split.above) / 2
            name = worked(self.work.cell("Threshold", midpoint, form="exact"))
        else:
            name = joined((f"{{{group}}}" for group in split.branches), " and ")
        sides = [
            (self._tally(counts), f" ({self.notation.symbol} = ", quantity or 0, ")")
            for counts, quantity in _branches(rating)
        ]
        return [name, *sides, *_scores(rating)]


def _branches(rating: Rating) -> list[tuple[Counts, Quantity | None]]:
    return list(zip(rating.counts, rating.impurities, strict=True))


def _scores(rating: Rating) -> list[Quantity]:
    return [rating.weighted, rating.gain] if rating.gain else [rating.weighted]


def _impurity_cell(counts: Counts, quantity: Quantity | None) -> Text:
    if quantity:
        return worked(quantity)
    return "0 (pure)" if any(counts) else "no rows"
