"""k-means: assign, move the centroids, and repeat until nothing changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from workedout.document import Figure, Math, Strong, Table, Text, counted, listed, rich
from workedout.document.figures.plots import Panels
from workedout.errors import InputError
from workedout.inputs import limits
from workedout.inputs.numbers import PositiveCount
from workedout.inputs.points import Points, PointSet, PointsOrNames
from workedout.inputs.problem import PointsProblem
from workedout.maths import Quantity, given, mean, total
from workedout.solvers.clustering.kmeans_draw import GOOD_PASSES, new_points
from workedout.solvers.clustering.pictures import cluster_plot
from workedout.solvers.clustering.starts import check_starts
from workedout.solvers.dice import Dice
from workedout.solvers.findings import TIE, Finding
from workedout.solvers.method import Method, Results, Statement
from workedout.solvers.shared.display import (
    abridged_table,
    coordinates,
    in_full,
    members,
    numbered_clusters,
    some_of,
    worked,
)
from workedout.solvers.shared.distance import Metric, points_table, squared_distance
from workedout.solvers.shared.layout_problem import refuse_distance_table
from workedout.solvers.work import Work

EMPTY_CLUSTER = Finding("empty-cluster", "no empty cluster")
PASS_COUNT = Finding("pass-count", "k-means takes 3 or 4 passes")
_MOST_WORKED_PASSES = 8
_MOST_PANELS = 6

Centroid = Sequence[Quantity | Fraction]


class KmeansProblem(PointsProblem):
    points: Points
    centroids: PointsOrNames | None = Field(
        default=None, description="The starting centroids, as coordinates or names of points."
    )
    k: PositiveCount | None = Field(
        default=None, description="In place of `centroids`: start from the first k points."
    )
    metric: Literal["euclidean", "manhattan"] = Field(
        default="euclidean", description="How distance is measured."
    )
    passes: PositiveCount | None = Field(default=None, description="Stop after this many passes.")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.points)

    @property
    def starts(self) -> Sequence[Centroid]:
        if self.centroids is None:
            return list(self.points.values())[: self.k]
        return self.centroids.resolve(self.points, key="centroids")

    @model_validator(mode="after")
    def _can_be_solved(self) -> Self:
        refuse_distance_table(self.points)
        check_starts(self.k, self.centroids, "centroids", len(self.points))
        if self.centroids is not None:
            self.centroids.resolve(self.points, key="centroids")
        return self


@dataclass(frozen=True)
class Pass:
    """The centroids that a pass measured from, and the clusters that it formed."""

    centroids: Sequence[Centroid]
    clusters: Sequence[Sequence[str]]


def solve(problem: KmeansProblem, work: Work) -> Results:
    centroids, passes, is_stable = problem.starts, list[Pass](), False
    while not is_stable and len(passes) != problem.passes:
        number = len(passes) + 1
        _refuse_endless(number)
        board = work if number <= _MOST_WORKED_PASSES else work.unseen()
        with board.step(f"Pass {number}", 3 if number == 1 else 2, is_detail=number > 1):
            passes.append(Pass(centroids, _assign(problem, centroids, number, board)))
            is_stable = _compare_passes(passes, board)
            if not is_stable:
                board.say("Move each centroid to the mean of its cluster.")
                centroids = _means(problem.points, passes[-1], board)
            if number == 1:
                _mark_first_centroids(problem.points, centroids, board)
    work.workload = len(passes)
    is_cut_short = not is_stable and len(passes) < min(GOOD_PASSES)
    if len(passes) not in GOOD_PASSES and not is_cut_short and len(centroids) > 1:
        work.note(PASS_COUNT)
    clusters = passes[-1].clusters
    with work.step("The clusters"):
        centroids = _summarise(problem, passes, is_stable, work)
    with work.step("Sum of squared errors", is_detail=True):
        sse = _sse(problem.points, clusters, centroids, work)
    return {"clusters": clusters, "centroids": centroids, "passes": len(passes), "sse": sse}


def _refuse_endless(number: int) -> None:
    if number > limits.PASSES:
        message = f"The clusters still change after {limits.PASSES} passes."
        raise InputError(message, "Set `passes` to stop earlier.")


@cache
def _name(index: int) -> Math:
    return Math(f"c_{{{index + 1}}}")


def _assign(
    problem: KmeansProblem, centroids: Sequence[Centroid], number: int, work: Work
) -> list[list[str]]:
    metric = Metric(problem.metric)
    distances = {
        name: [
            work.cell(("d(", name, ", ", _name(index), ")"), metric.between(point, centroid))
            for index, centroid in enumerate(centroids)
        ]
        for name, point in problem.points.items()
    }
    nearest = {name: work.best(dict(enumerate(d)), lowest=True) for name, d in distances.items()}
    work.say("Each point joins the nearest of {places}.", places=_places(centroids))
    if number == 1:
        work.formula(metric.formula)
    # One point is worked in full; one that lies on a centroid would be a poor example.
    for distance in max(distances.values(), key=lambda row: all(each.true for each in row)):
        work.show(distance)
    rows = [
        [name, coordinates(problem.points[name]), *distances[name], choice.winner + 1]
        for name, choice in nearest.items()
    ]
    header: list[Text] = [
        "Point",
        "At",
        *(("To ", _name(i)) for i in range(len(centroids))),
        "Cluster",
    ]
    marked = [(row, 2 + choice.winner) for row, choice in enumerate(nearest.values())]
    work.add(abridged_table(header, rows, marked_cells=marked))
    if tied := [name for name, choice in nearest.items() if choice.tied]:
        work.note(TIE)
        work.say("There is a tie for {names}, and the earlier centroid wins.", names=some_of(tied))
    return [[n for n in nearest if nearest[n].winner == index] for index in range(len(centroids))]


def _places(centroids: Sequence[Centroid]) -> Text:
    return listed(
        (_name(index), " = ", coordinates([given(value).true for value in centroid]))
        for index, centroid in enumerate(centroids)
    )


def _compare_passes(passes: Sequence[Pass], work: Work) -> bool:
    if len(passes) == 1:
        return False
    before, now = passes[-2].clusters, passes[-1].clusters
    moves = [
        f"{name} moves to cluster {index + 1}"
        for index, cluster in enumerate(now)
        for name in cluster
        if name not in before[index]
    ]
    if moves:
        work.say("Since the last pass, {moves}.", moves=some_of(moves))
    else:
        work.say("No point changes its cluster, so the centroids stay put and k-means stops.")
    return not moves


def _means(points: PointSet, current: Pass, work: Work) -> list[Centroid]:
    moved: list[Centroid] = []
    rows: list[list[Text]] = []
    for index, cluster in enumerate(current.clusters):
        if not cluster:
            work.note(EMPTY_CLUSTER)
            moved.append([given(value).true for value in current.centroids[index]])
            rows.append([_name(index), "none, so it stays", *moved[-1]])
            continue
        columns = zip(*(points[name] for name in cluster), strict=True)
        means = [
            work.cell((axis, " of ", _name(index)), mean(values), is_result=True, form="exact")
            for axis, values in zip(points.axes, columns, strict=True)
        ]
        moved.append(means)
        rows.append([_name(index), some_of(cluster), *map(worked, means)])
    work.add(Table(["Centroid", "Members", *(f"Mean {axis}" for axis in points.axes)], rows))
    return moved


def _mark_first_centroids(points: PointSet, centroids: Sequence[Centroid], work: Work) -> None:
    for number, centroid in enumerate(centroids, 1):
        for axis, value in zip(points.axes, centroid, strict=True):
            work.checkpoint(f"{axis} of centroid {number} after pass 1", value)


def _summarise(
    problem: KmeansProblem, passes: Sequence[Pass], is_stable: bool, work: Work
) -> list[Centroid]:
    points, clusters = problem.points, passes[-1].clusters
    if len(passes) > _MOST_WORKED_PASSES:
        work.say("The passes after number {n} are worked in the same way.", n=_MOST_WORKED_PASSES)
    if points.dimensions <= 2:
        work.add(_panels(points, passes))
    centroids = _means(points, passes[-1], work)
    work.add(*in_full(numbered_clusters(clusters)))
    work.conclude(
        "After {passes}{ending}, the clusters are {clusters}.",
        passes=counted(len(passes), "pass", "passes"),
        ending=", the last of which changes nothing" if is_stable else "",
        clusters=listed(Strong(members(cluster)) for cluster in clusters),
    )
    if problem.passes is None:
        work.checkpoint("Passes, with the one that confirms", len(passes))
    for number, cluster in enumerate(clusters, 1):
        work.checkpoint(f"Members of cluster {number}", ", ".join(cluster) or "none")
    return centroids


def _panels(points: PointSet, passes: Sequence[Pass]) -> Figure:
    numbered = list(enumerate(passes, 1))
    shown = [*numbered[:-1][: _MOST_PANELS - 1], numbered[-1]]
    plots = [cluster_plot(points, each.clusters, each.centroids, f"Pass {n}") for n, each in shown]
    caption = "The clusters of each pass, with the centroids that formed them"
    return Figure(Panels(plots), caption, "The points of each cluster share a shape.")


def _sse(
    points: PointSet, clusters: Sequence[Sequence[str]], centroids: Sequence[Centroid], work: Work
) -> Quantity:
    work.say(
        "The squared distances from points to their centroids show how tight the clusters are."
    )
    work.formula(r"\text{SSE} = \sum_j \sum_{x \in C_j} \lVert x - c_j \rVert^2")
    errors = {
        name: work.cell(f"Squared error of {name}", squared_distance(points[name], centroid))
        for cluster, centroid in zip(clusters, centroids, strict=True)
        for name in cluster
    }
    rows: list[list[Text]] = [[name, error.expr, error] for name, error in errors.items()]
    work.add(abridged_table(["Point", "Substitution", "Squared error"], rows))
    sse = work.calculate("SSE", total(errors.values()))
    work.conclude("The sum of squared errors is **{sse}**.", sse=sse)
    work.checkpoint("SSE", sse)
    return sse


def statement(problem: KmeansProblem) -> Statement:
    task = rich(
        "Group these points into {clusters} by $k$-means, with the {metric}, starting from "
        "{starts}. {stop}, and give the sum of squared errors.",
        clusters=counted(len(problem.starts), "cluster"),
        metric=Metric(problem.metric).title,
        starts=_places(problem.starts),
        stop=f"Stop after pass {problem.passes}" if problem.passes else "Show every pass",
    )
    stated = [
        "A point as near to two centroids joins the earlier. An empty cluster keeps its centroid.",
        "Centroids are kept as exact fractions. The pass that changes nothing counts as a pass.",
    ]
    return Statement(task, [points_table(problem.points)], stated)


def draw(problem: KmeansProblem, dice: Dice) -> Mapping[str, Any]:
    k, metric = len(problem.starts), Metric(problem.metric)
    return new_points(problem.points, problem.centroids, k, int(metric.order), problem.passes, dice)


KMEANS = Method("k-means clustering", KmeansProblem, solve, statement, draw, (TIE,))
