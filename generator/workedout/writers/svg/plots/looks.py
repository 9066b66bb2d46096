"""How each layer looks, on the plot and in the legend. Groups differ by shape."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from workedout.document.figures.plots import Layer, Line, Path, Points, Reach, Stroke
from workedout.document.plain import plain_text
from workedout.document.text import Text
from workedout.writers.svg.canvas import Canvas
from workedout.writers.svg.geometry import Point, Rect
from workedout.writers.svg.markers import Shape
from workedout.writers.svg.style import DASHED, Colour, Pen

_SHAPES: tuple[Shape, ...] = (
    "circle",
    "triangle",
    "square",
    "diamond",
    "wedge",
    "plus",
    "pentagon",
)
_RADII = {"filled": 3.9, "hollow": 3.6, "ring": 8, "centre": 7, "query": 5.2, "cross": 3.7}
# A second or third named line of one stroke takes the next pen, so that the legend is of use.
_PENS: dict[Stroke, tuple[Pen, ...]] = {
    "solid": (Pen("accent", 1.6), Pen("ink", 0.9), Pen("ink", 1.4, "8 2.5 1.5 2.5")),
    "dashed": (DASHED, Pen("ink", 1.2, "1.2 2.4"), Pen("accent", 1.2, "9 4")),
    "faint": (Pen("muted", 0.55), Pen("muted", 0.7, "1.5 2")),
}
_REACH = Pen("accent", 0.9, "4 2.5")
_CROWDED_REACH = Pen("accent", 0.5)
_MOST_DASHED_REACHES = 3


@dataclass(frozen=True)
class Looks:
    """`layers` are those of every panel. Crowded plots have a `marker_scale` below 1."""

    layers: Sequence[Layer]
    marker_scale: float = 1

    @property
    def reach_pen(self) -> Pen:
        count = sum(isinstance(layer, Reach) for layer in self.layers)
        return _CROWDED_REACH if count > _MOST_DASHED_REACHES else _REACH

    def radius(self, points: Points) -> float:
        return _RADII[points.style] * self.marker_scale

    def draw_markers(self, canvas: Canvas, points: Points, centres: Sequence[Point]) -> None:
        shape, fill, pen = _markers(points.group)[points.style]
        canvas.markers(centres, shape, self.radius(points), fill=fill, pen=pen)

    def pen(self, line: Path | Line) -> Pen:
        pens = _PENS[line.stroke]
        if not line.name:
            return pens[0]
        alike = (
            layer
            for layer in self.layers
            if isinstance(layer, Path | Line) and layer.stroke == line.stroke
        )
        return pens[list(_by_name(alike)).index(plain_text(line.name)) % len(pens)]

    def legend(self) -> list[tuple[Canvas, Text]]:
        named = (layer for layer in self.layers if isinstance(layer, Points | Path | Line | Reach))
        shown = (layer for layer in named if not isinstance(layer, Points) or layer.positions)
        return [(self._sample(layer), layer.name) for layer in _by_name(shown).values()]

    def _sample(self, layer: Points | Path | Line | Reach) -> Canvas:
        sample = Canvas()
        if isinstance(layer, Points):
            self.draw_markers(sample, layer, [(0, 0)])
        elif isinstance(layer, Reach):
            sample.circle((0, 0), 6.5, fill="tint", pen=self.reach_pen)
        elif isinstance(layer, Path) and layer.arrow:
            sample.arrow([(0, 0), (22, 0)], self.pen(layer))
        elif isinstance(layer, Path) and layer.shaded:
            sample.box(Rect(0, -3, 22, 5), fill="tint", pen=None)
            sample.line([(0, -3), (22, -3)], self.pen(layer))
        else:
            sample.line([(0, 0), (22, 0)], self.pen(layer))
        return sample


@cache
def _markers(group: int) -> dict[str, tuple[Shape, Colour | None, Pen | None]]:
    """The shape, fill and outline of each style of point in a group."""
    lap, position = divmod(group, len(_SHAPES))
    shape = _SHAPES[position]
    colour: Colour = "ink" if group % 2 else "accent"
    return {
        "filled": (shape, "mid", Pen(colour)) if lap % 2 else (shape, colour, Pen("paper", 0.4)),
        "hollow": (shape, "paper", Pen(colour, 1.1)),
        "centre": (shape, "tint", Pen(colour, 1.6)),
        "ring": ("circle", None, Pen("ink", 0.9)),
        "query": ("star", "paper", Pen("ink", 1.2)),
        "cross": ("cross", "ink", None),
    }


def _by_name(
    layers: Iterable[Points | Path | Line | Reach],
) -> dict[str, Points | Path | Line | Reach]:
    first: dict[str, Points | Path | Line | Reach] = {}
    for layer in layers:
        if name := plain_text(layer.name):
            first.setdefault(name, layer)
    return first
