"""Colours, line styles and sizes. templates/css/figures.css has each colour's dark form."""

from functools import cache
from typing import Literal, NamedTuple

from workedout.writers.svg.geometry import pixels

MAX_WIDTH = 600
MAX_HEIGHT = 700
TEXT_SIZE = 12.0
SMALL_SIZE = 10.5

Colour = Literal["ink", "accent", "muted", "rule", "mid", "tint", "grey", "paper"]
COLOURS: dict[Colour, str] = {
    "ink": "#1a1a1a",
    "accent": "#1f4e79",
    "muted": "#595f66",  # secondary text and lines
    "rule": "#d5d9de",  # grid lines
    "mid": "#a9c1d9",  # a fill that still takes ink text
    "tint": "#e6eef6",  # the accent's lightest fill
    "grey": "#f1f1ef",
    "paper": "#ffffff",
}


class Pen(NamedTuple):
    colour: Colour = "ink"
    width: float = 1
    dashes: str = ""


INK = Pen()
ACCENT = Pen("accent", 1.2)
THIN = Pen("muted", 0.7)
DASHED = Pen("muted", 1, "4 3")
GRID = Pen("rule", 0.6)


@cache
def paint(fill: Colour | None, pen: Pen | None = None) -> str:
    """Literal attributes, since no CSS reaches an SVG in a PDF, and classes for the screen."""
    attributes = [f'fill="{COLOURS[fill] if fill else "none"}"']
    classes = [f"f-{fill}"] if fill else []
    if pen:
        attributes.append(f'stroke="{COLOURS[pen.colour]}" stroke-width="{pixels(pen.width)}"')
        classes.append(f"s-{pen.colour}")
        if pen.dashes:
            attributes.append(f'stroke-dasharray="{pen.dashes}"')
    return " ".join([*attributes, f'class="{" ".join(classes)}"'])
