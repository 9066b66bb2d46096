"""Finds room for a label beside a point, clear of other labels, marks and lines."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from workedout.writers.svg.canvas import Canvas
from workedout.writers.svg.geometry import Point, Rect, Segment, towards
from workedout.writers.svg.labels import Label
from workedout.writers.svg.style import THIN

# In order of preference, as on a map: the corners first.
AROUND = ((1, -1), (-1, -1), (1, 1), (-1, 1), (1, 0), (-1, 0), (0, -1), (0, 1))
ABOVE = ((0, -1), (1, -1), (-1, -1))
_LEADER_LENGTHS = (0, 11, 22)
_COST_OF_LINE = 5
_COST_OF_DOUBT = 9
_COST_OF_LEADER_PIXEL = 0.7


@dataclass
class Placer:
    """Labels stay within `area`, never touch `marks` or each other, and avoid lines."""

    canvas: Canvas
    area: Rect
    marks: list[Rect] = field(default_factory=list)
    _lines: list[tuple[Rect, list[Segment]]] = field(default_factory=list)

    def avoid_line(self, points: Sequence[Point]) -> None:
        # In short stretches, so that most of a long curve is ruled out by one comparison.
        for start in range(0, len(points) - 1, 6):
            stretch = points[start : start + 7]
            self._lines.append((Rect.around(stretch).grown(0.5), list(pairwise(stretch))))

    def write(
        self,
        text: Label,
        point: Point,
        clearance: float,
        directions: Sequence[Point] = AROUND,
        *,
        leaders: bool = True,
    ) -> bool:
        """Write the label at its best place, or return False if there is none."""
        reach = clearance + _LEADER_LENGTHS[-1] * leaders + 8
        region = Rect.centred(point, 2 * (text.width + reach), 2 * (text.height + reach))
        marks = filter(region.overlaps, self.marks)
        others = [mark for mark in marks if math.dist(mark.centre, point) > 2]
        solid = [*others, *filter(region.overlaps, self.canvas.label_boxes)]
        options: list[tuple[float, int, Rect]] = []
        for leader in _LEADER_LENGTHS if leaders else (0,):
            for rank, direction in enumerate(directions):
                cost = rank / 2 + leader * _COST_OF_LEADER_PIXEL
                if options and min(options)[0] < cost:
                    break
                box = _beside(text, point, direction, clearance + leader)
                room = Rect(box.left - 1.5, box.top, box.right + 1.5, box.bottom)
                if not self.area.contains(box) or any(map(room.overlaps, solid)):
                    continue
                if leader and any(rect.clip(*_leader(box, point, clearance)) for rect in solid):
                    continue
                cost += self._crossings(box) * _COST_OF_LINE
                if not leader and _is_doubtful(box, point, others):
                    if not leaders:
                        continue
                    cost += _COST_OF_DOUBT
                options.append((cost, leader, box))
            if options and min(options)[0] < _COST_OF_LINE:
                break
        if not options:
            return False
        _, leader, box = min(options)
        self.canvas.text(text, box.centre)
        if leader:
            self.canvas.line(_leader(box, point, clearance), THIN)
            self.avoid_line(_leader(box, point, clearance))
        return True

    def _crossings(self, box: Rect) -> int:
        near = (segments for extent, segments in self._lines if extent.overlaps(box))
        return sum(any(box.clip(*segment) for segment in segments) for segments in near)


def _beside(text: Label, point: Point, direction: Point, distance: float) -> Rect:
    dx, dy = direction
    gap = distance * (0.62 if dx and dy else 1) + (1 if dx else 0)
    centre = point[0] + dx * (gap + text.width / 2), point[1] + dy * (gap + text.height / 2 - 1)
    return Rect.centred(centre, text.width, text.height)


def _leader(box: Rect, point: Point, clearance: float) -> Segment:
    end = box.nearest(point)
    return towards(point, end, clearance), end


def _is_doubtful(box: Rect, point: Point, others: list[Rect]) -> bool:
    """Whether a reader could take the label for that of another mark."""
    own = math.dist(box.nearest(point), point)
    centres = (mark.centre for mark in others)
    return any(math.dist(box.nearest(centre), centre) < own + 2 for centre in centres)
