"""Points and rectangles in CSS pixels. The y axis points down."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[Point, Point]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> Rect:
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def sized(cls, left: float, top: float, width: float, height: float) -> Rect:
        return cls(left, top, left + width, top + height)

    @classmethod
    def around(cls, points: Iterable[Point]) -> Rect:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self
        return (left + right) / 2, (top + bottom) / 2

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    def grown(self, margin: float) -> Rect:
        left, top, right, bottom = self
        return Rect(left - margin, top - margin, right + margin, bottom + margin)

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.left + dx, self.top + dy, self.right + dx, self.bottom + dy)

    def overlaps(self, other: Rect) -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def contains(self, other: Rect) -> bool:
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def nearest(self, point: Point) -> Point:
        x, y = point
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def clip(self, start: Point, end: Point) -> Segment | None:
        """The part of a segment that lies inside, if any does (Liang and Barsky's method)."""
        enters, exits = 0.0, 1.0
        for origin, change, low, high in (
            (start[0], end[0] - start[0], self.left, self.right),
            (start[1], end[1] - start[1], self.top, self.bottom),
        ):
            if change:
                first, second = (low - origin) / change, (high - origin) / change
                enters, exits = max(enters, min(first, second)), min(exits, max(first, second))
            elif not low <= origin <= high:
                return None
        if enters > exits:
            return None
        return between(start, end, enters), between(start, end, exits)

    def edge_towards(self, target: Point) -> Point:
        """Where the line from the centre to a point outside crosses the border."""
        inside = self.clip(self.centre, target)
        return inside[1] if inside else self.centre


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def towards(start: Point, end: Point, distance: float) -> Point:
    length = math.dist(start, end)
    return between(start, end, distance / length) if length else start


@lru_cache(maxsize=4096)
def pixels(value: float) -> str:
    return f"{value:z.2f}".rstrip("0").rstrip(".")


def path_data(points: Iterable[Point]) -> str:
    return "M" + "L".join([f"{pixels(x)} {pixels(y)}" for x, y in points])
