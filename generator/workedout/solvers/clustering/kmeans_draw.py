"""New points for k-means. Most would tie or stop too soon, so each set is first run roughly."""

from collections.abc import Mapping, Sequence
from math import fsum
from operator import mul, sub
from typing import Any

from workedout.inputs.points import ChosenPoints, Point, PointSet
from workedout.solvers.dice import Dice
from workedout.solvers.findings import TIE
from workedout.solvers.sampling.points import point_set_like

GOOD_PASSES = (3, 4)
_TRIES = 30
_ROUNDING = 1e-9


def new_points(
    source: PointSet,
    centroids: ChosenPoints | None,
    k: int,
    order: int,
    limit: int | None,
    dice: Dice,
) -> Mapping[str, Any]:
    """`order` is 1 for Manhattan distance and 2 for Euclidean; `limit` is the most passes."""
    aims = [dice.workload] if dice.workload else [min(n, limit or n) for n in GOOD_PASSES]
    drawn: dict[str, Any] = {}
    for _ in range(_TRIES):
        points = point_set_like(source, dice, groups=k)
        chosen = centroids and _centroids_like(centroids, source, points, dice)
        starts = chosen.resolve(points) if chosen else list(points.values())[:k]
        passes, has_tie = _rough_run(points, starts, order, limit or max(aims) + 1)
        is_usable = passes > 0 and has_tie == dice.wants(TIE)
        if is_usable or not drawn:
            drawn = {"points": points, "centroids": chosen}
        if is_usable and passes in aims:
            break
    return drawn


def _centroids_like(
    centroids: ChosenPoints, source: PointSet, points: PointSet, dice: Dice
) -> ChosenPoints:
    """The same names if it names points; else new coordinates, on points if the source's are."""
    starts = centroids.resolve(source)
    if not all(start in source.values() for start in starts):
        return ChosenPoints(tuple(point_set_like(source, dice, 0, len(starts)).values()))
    names = centroids.names_in(source)
    if not all(name in points for name in names):
        names = dice.sample(points, len(names))
    typed = [entry.casefold() for entry in centroids.entries if isinstance(entry, str)]
    is_named = any(name.casefold() in typed for name in source)
    return ChosenPoints(tuple(name if is_named else points[name] for name in names))


def _rough_run(
    points: PointSet, starts: Sequence[Point], order: int, limit: int
) -> tuple[int, bool]:
    """The passes taken, or 0 if a cluster empties; and whether any point ties."""
    sites = [tuple(map(float, point)) for point in points.values()]
    centres = [tuple(map(float, start)) for start in starts]
    before, has_tie = None, False
    for passes in range(1, limit + 1):
        clusters: list[list[Sequence[float]]] = [[] for _ in centres]
        for site in sites:
            distances = [_rough_distance(site, centre, order) for centre in centres]
            reach = min(distances) * (1 + _ROUNDING)
            nearest, *tied = (at for at, distance in enumerate(distances) if distance <= reach)
            has_tie |= bool(tied)
            clusters[nearest].append(site)
        if not all(clusters):
            return 0, has_tie
        if clusters == before:
            return passes, has_tie
        before = clusters
        centres = [tuple(fsum(axis) / len(c) for axis in zip(*c, strict=True)) for c in clusters]
    return limit, has_tie


def _rough_distance(site: Sequence[float], centre: Sequence[float], order: int) -> float:
    """With no root or power, which would depend on the machine's maths library."""
    gaps = list(map(sub, site, centre))
    return fsum(map(abs, gaps) if order == 1 else map(mul, gaps, gaps))
