"""The fonts that we ship. No other font may reach a PDF."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from workedout.errors import InputError
from workedout.resources import data_folder

TEXT_FAMILY = "STIX Two Text"
MATH_FAMILY = "STIX Two Math"
DEVANAGARI_FAMILY = "Mukta"
# In the order that a character is looked for.
FAMILIES = (TEXT_FAMILY, MATH_FAMILY, DEVANAGARI_FAMILY)
FONT_FOLDER = data_folder("templates") / "fonts"
_CONTEXT = 25
_PLAIN_ASCII = b"\t\n\r" + bytes(range(32, 127))


@dataclass(frozen=True)
class Face:
    name: str
    family: str
    bold: bool = False
    italic: bool = False

    @property
    def path(self) -> Path:
        return FONT_FOLDER / f"{self.name}.ttf"


FACES = (
    Face("STIXTwoText-Regular", TEXT_FAMILY),
    Face("STIXTwoText-Italic", TEXT_FAMILY, italic=True),
    Face("STIXTwoText-Bold", TEXT_FAMILY, bold=True),
    Face("STIXTwoText-BoldItalic", TEXT_FAMILY, bold=True, italic=True),
    Face("STIXTwoMath", MATH_FAMILY),
    Face("Mukta-Regular", DEVANAGARI_FAMILY),
    Face("Mukta-Bold", DEVANAGARI_FAMILY, bold=True),
)


def font_path(family: str = TEXT_FAMILY, *, bold: bool = False, italic: bool = False) -> Path:
    """The file of the family's nearest face."""
    faces = (face for face in FACES if face.family == family)
    return max(faces, key=lambda face: (face.bold == bold, face.italic == italic)).path


@cache
def shaper(path: Path) -> Any:
    """The file as a HarfBuzz font."""
    import uharfbuzz

    return uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))


@cache
def characters_of(family: str) -> frozenset[str]:
    """The characters that every face of the family has."""
    fonts = (shaper(face.path) for face in FACES if face.family == family)
    first, *rest = (frozenset(map(chr, font.face.unicodes)) for font in fonts)
    return first.intersection(*rest)


def characters_beyond_ascii(text: str) -> set[str]:
    """Control characters count too. A whole booklet is sifted, which is quickest as bytes."""
    rest = text.encode(errors="surrogatepass").translate(None, _PLAIN_ASCII)
    return set(rest.decode(errors="surrogatepass"))


def missing_characters(text: str) -> list[str]:
    """The characters that none of our fonts has, in order of first use."""
    missing = characters_beyond_ascii(text)
    for family in FAMILIES:
        missing = missing - characters_of(family)
    # Joiners and direction marks print nothing, so they need no glyph.
    return sorted((char for char in missing if unicodedata.category(char) != "Cf"), key=text.index)


def require_characters(text: str) -> None:
    """Refuse text that would print with an empty box in it."""
    for char in missing_characters(text):
        at = text.index(char)
        around = " ".join(text[max(0, at - _CONTEXT) : at + _CONTEXT].split())
        name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
        raise InputError(
            f"No font for printing has the character {char!r} ({name}), in {around!r}.",
            "Replace it: the fonts cover Latin, Greek, Cyrillic, Devanagari and maths symbols.",
        )
