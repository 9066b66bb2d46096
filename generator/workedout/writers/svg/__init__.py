"""Figures as SVG. Each kind has one function that draws it, imported when it is first used."""

from importlib import import_module

from workedout.document.figures import Drawing
from workedout.writers.svg.canvas import Canvas

__all__ = ["draw", "svg_markup"]

_DRAWERS = {
    "Plot": "plots.panels:draw_plot",
    "Panels": "plots.panels:draw_panels",
    "Bars": "plots.bars:draw_bars",
    "BoxPlot": "plots.box_plot:draw_box_plot",
    "Dendrogram": "plots.dendrogram:draw_dendrogram",
    "Tree": "trees:draw_tree",
    "Network": "network:draw_network",
    "Grid": "grid:draw_grid",
    "Flow": "diagrams.flow:draw_flow",
    "Tiers": "diagrams.tiers:draw_tiers",
    "Schema": "diagrams.schema:draw_schema",
    "Cubes": "diagrams.cube:draw_cubes",
    "Lattice": "diagrams.lattice:draw_lattice",
    "Graph": "diagrams.graph:draw_graph",
    "Starnet": "diagrams.starnet:draw_starnet",
    "Image": "diagrams.image:draw_image",
}


def draw(drawing: Drawing) -> Canvas:
    module, function = _DRAWERS[type(drawing).__name__].split(":")
    canvas: Canvas = getattr(import_module(f"{__name__}.{module}"), function)(drawing)
    return canvas


def svg_markup(drawing: Drawing, alt: str, *, standalone: bool = False) -> str:
    """One `<svg>` element. A standalone one needs no fonts and has a white ground."""
    return draw(drawing).markup(alt, standalone=standalone)
