"""The stylesheets, put together for a screen or for a PDF engine."""

from base64 import b64encode
from collections.abc import Callable
from functools import cache

from workedout.writers.fonts import DEVANAGARI_FAMILY, FACES, Face
from workedout.writers.html.metrics import MARGINS
from workedout.writers.html.templates import PAPER_STYLES, Templates


def screen_css(templates: Templates, paper: str, *, has_devanagari: bool) -> str:
    return (
        _font_faces(_embedded, has_devanagari)
        + _read(templates, "page", "maths")
        + f"@media screen {{\n{_read(templates, 'screen')}}}\n"
        + f"@media print {{\n{_read(templates, 'print')}}}\n"
        + _read(templates, "figures", "custom")
        + _page_rule(paper)
    )


def print_css(templates: Templates, paper: str) -> str:
    fonts = _font_faces(lambda face: face.path.as_uri(), has_devanagari=True)
    return fonts + _read(templates, *PAPER_STYLES) + _page_rule(paper)


def _page_rule(paper: str) -> str:
    """It comes last, because heads and page numbers are added to fit these margins."""
    return f"@page {{ size: {paper}; margin: {' '.join(f'{side}mm' for side in MARGINS)} }}\n"


def _read(templates: Templates, *names: str) -> str:
    css = "".join(templates.read(f"css/{name}.css") + "\n" for name in names)
    # Nothing in a stylesheet may end the element that holds it.
    return css.replace("</", "<\\/")


def font_face(face: Face, address: str) -> str:
    return (
        f'@font-face {{ font-family: "{face.family}"; font-weight: {700 if face.bold else 400}; '
        f'font-style: {"italic" if face.italic else "normal"}; src: url("{address}") }}\n'
    )


def _font_faces(address: Callable[[Face], str], has_devanagari: bool) -> str:
    faces = (face for face in FACES if has_devanagari or face.family != DEVANAGARI_FAMILY)
    return "".join(font_face(face, address(face)) for face in faces)


@cache
def _embedded(face: Face) -> str:
    encoded = b64encode(face.path.with_suffix(".woff2").read_bytes()).decode()
    return f"data:font/woff2;base64,{encoded}"
