"""Chooses the axes that show a set of layers, and maps positions into them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from workedout.document.figures.plots import (
    Bins,
    Coordinate,
    Layer,
    Line,
    Path,
    Points,
    Position,
    Reach,
)
from workedout.writers.svg.geometry import Point, Rect, Segment
from workedout.writers.svg.plots.scales import (
    Interval,
    Scale,
    Ticks,
    interval,
    round_step,
    step_for,
    value_text,
)

_PIXELS_PER_STEP = 30
_MARKER_ROOM = 11
_LEAST_ASPECT = 0.45
_FAR = 1e4


@dataclass(frozen=True)
class Frame:
    x: Scale
    y: Scale
    area: Rect

    def at(self, position: Position) -> Point:
        return self.x(position[0]), self.y(position[1])

    def crossing(self, line: Line) -> Segment | None:
        """The part of the line that is in view."""
        a, b = float(line.a) / self.x.pixels_per_unit, float(line.b) / self.y.pixels_per_unit
        norm = math.hypot(a, b)
        if not norm:
            return None
        corner = self.x.ticks.values[0], self.y.ticks.values[0]
        offset = _residual(line, corner) / norm
        x, y = self.x.start - offset * a / norm, self.y.start - offset * b / norm
        dx, dy = _FAR * b / norm, -_FAR * a / norm
        return self.area.clip((x - dx, y - dy), (x + dx, y + dy))


def fit_frame(layers: Sequence[Layer], width: float, height: float, equal_scales: bool) -> Frame:
    """A frame at the origin. With equal scales it takes the shape of the data."""
    xs, ys = extents(layers)
    if equal_scales:
        x_ticks, y_ticks = _equal_ticks(xs, ys, width, height)
        unit = min(width / x_ticks.length, 1.15 * height / y_ticks.length)
        width, height = unit * x_ticks.length, unit * y_ticks.length
    else:
        x_ticks = _bin_edges(layers, xs) or Ticks.of(xs, width / _PIXELS_PER_STEP / 1.2)
        y_ticks = Ticks.of(ys, height / _PIXELS_PER_STEP)
    x, y = Scale(x_ticks, 0, width), Scale(y_ticks, height, 0)
    marked = [at for layer in layers if isinstance(layer, Points) for at in layer.positions]
    corners = Rect(0, 0, width, height).corners
    if marked:
        corners += Rect.around((x(px), y(py)) for px, py in marked).grown(_MARKER_ROOM).corners
    if any(isinstance(layer, Bins) for layer in layers):
        corners += [(-_MARKER_ROOM, -_MARKER_ROOM), (width + _MARKER_ROOM, 0)]
    return Frame(x, y, Rect.around(corners))


def extents(layers: Sequence[Layer]) -> tuple[list[Coordinate], list[Coordinate]]:
    """The x and y values that must be in view."""
    positions = [position for layer in layers for position in _positions(layer)]
    for line in layers:
        if isinstance(line, Line) and (line.a or line.b):
            positions += _nearest_if_unseen(line, positions or [(-1, -1), (1, 1)])
    xs, ys = [x for x, _ in positions], [y for _, y in positions]
    if reaches := [layer for layer in layers if isinstance(layer, Reach)]:
        # A neighbourhood much larger than the data is cut off, or the data would be a speck.
        most = max(high - low for low, high in (interval(xs), interval(ys)))
        for reach in reaches:
            radius = min(float(reach.radius), most) if len(positions) > 1 else reach.radius
            xs += [reach.centre[0] - radius, reach.centre[0] + radius]
            ys += [reach.centre[1] - radius, reach.centre[1] + radius]
    return xs, ys


def _positions(layer: Layer) -> list[Position]:
    match layer:
        case Path(shaded=True) if layer.positions:
            return [*layer.positions, (layer.positions[0][0], 0)]
        case Points() | Path():
            return list(layer.positions)
        case Reach():
            return [layer.centre]
        case Bins():
            return [(layer.edges[0], 0), *zip(layer.edges[1:], layer.heights, strict=True)]
    return []


def _residual(line: Line, point: Point) -> float:
    return float(line.a) * point[0] + float(line.b) * point[1] + float(line.c)


def _nearest_if_unseen(line: Line, positions: Sequence[Position]) -> list[Position]:
    """The line's nearest point to the data, if it does not pass through them."""
    box = Rect.around((float(x), float(y)) for x, y in positions)
    residuals = [_residual(line, corner) for corner in box.corners]
    if min(residuals) <= 0 <= max(residuals):
        return []
    a, b = float(line.a), float(line.b)
    steps = _residual(line, box.centre) / (a * a + b * b)
    return [(box.x - steps * a, box.y - steps * b)]


def _equal_ticks(
    xs: list[Coordinate], ys: list[Coordinate], width: float, height: float
) -> tuple[Ticks, Ticks]:
    across, up = interval(xs), interval(ys)
    longest = max(across[1] - across[0], up[1] - up[0])
    least_step = max((across[1] - across[0]) / width, (up[1] - up[0]) / height) * 22
    wider = xs if across[1] - across[0] == longest else ys
    step = max(round_step(least_step), step_for(wider, width))
    x_ticks, y_ticks = (
        Ticks.covering(_at_least(span, longest * _LEAST_ASPECT), step) for span in (across, up)
    )
    return x_ticks, y_ticks


def _at_least(span: Interval, length: float) -> Interval:
    low, high = span
    spare = max(0, length - (high - low))
    start = max(0, low - spare / 2) if low >= 0 else low - spare / 2
    return start, start + high - low + spare


def _bin_edges(layers: Sequence[Layer], xs: list[Coordinate]) -> Ticks | None:
    """A histogram's ticks are its edges, if these span the plot."""
    edges = sorted({edge for layer in layers if isinstance(layer, Bins) for edge in layer.edges})
    if len(edges) < 2 or (edges[0], edges[-1]) != (min(xs), max(xs)):
        return None
    return Ticks([float(edge) for edge in edges], [value_text(edge) for edge in edges])
