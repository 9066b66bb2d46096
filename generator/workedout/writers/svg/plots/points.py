"""Markers and their labels, once each point has its place on the canvas."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from workedout.document.figures.plots import Points
from workedout.document.plain import plain_text
from workedout.document.text import Text, joined
from workedout.writers.svg.geometry import Point, Rect
from workedout.writers.svg.labels import label
from workedout.writers.svg.placement import AROUND, Placer
from workedout.writers.svg.plots.looks import Looks
from workedout.writers.svg.style import SMALL_SIZE

# A centre goes under the points, since it may be one of them.
_DRAWING_ORDER = ("centre", "ring", "query", "filled", "hollow", "cross")
_DATA_STYLES = ("filled", "hollow", "cross")
_MOST_NAMES_AT_A_SPOT = 4
_MOST_LABELS_WITH_LEADERS = 40


class Placed(NamedTuple):
    layer: Points
    centres: list[Point]


@dataclass
class _Spot:
    """Everything drawn at one place shares one label."""

    radius: float = 0
    count: int = 0
    names: dict[str, Text] = field(default_factory=dict)

    @property
    def text(self) -> Text:
        names = list(self.names.values())
        if len(names) > _MOST_NAMES_AT_A_SPOT:
            return (names[0], f" and {len(names) - 1} more")
        times = f"×{self.count}" if self.count > max(1, len(names)) else ""
        return (joined(names), " ", times) if times or len(names) != 1 else names[0]


def draw_points(
    placer: Placer, placed: Sequence[Placed], looks: Looks, directions: Sequence[Point] = AROUND
) -> None:
    """Labels that find no room are left out, those of special points last."""
    spots: dict[Point, _Spot] = {}
    for layer, centres in sorted(placed, key=lambda each: _DRAWING_ORDER.index(each.layer.style)):
        looks.draw_markers(placer.canvas, layer, centres)
        for index, (x, y) in enumerate(centres):
            spot = spots.setdefault((round(x, 1), round(y, 1)), _Spot())
            spot.radius = max(
                spot.radius, looks.radius(layer) * (1.05 if layer.style == "ring" else 1.3)
            )
            spot.count += layer.style in _DATA_STYLES
            if layer.labels and (name := plain_text(layer.labels[index])):
                spot.names[name] = layer.labels[index]
    placer.marks += [Rect.centred(at, 0, 0).grown(spot.radius * 0.85) for at, spot in spots.items()]
    labelled = {at: spot for at, spot in spots.items() if spot.names or spot.count > 1}
    is_roomy = len(labelled) <= _MOST_LABELS_WITH_LEADERS
    for at, spot in labelled.items():
        text = label(spot.text, SMALL_SIZE if is_roomy else 9, max_width=110)
        placer.write(text, at, spot.radius + 1.5, directions, leaders=is_roomy or spot.radius > 4)
