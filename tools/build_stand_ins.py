"""Rebuild the font of writers/stand_ins.py from the text faces: python tools/build_stand_ins.py"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from workedout.writers import stand_ins
from workedout.writers.fonts import TEXT_FAMILY, Face, characters_of, font_path, shaper
from workedout.writers.html.boxes import AXIS, ITALIC_GAP, RULE, SMALL
from workedout.writers.svg.glyphs import shape

EM = 1000
# The scale and the rise, in the glyph's own ems, that templates/css/maths.css gives each class.
PLACES = {
    "over": (1, 0.578),
    "under": (1, -0.582),
    "over small": (SMALL, 0.643),
    "under small": (SMALL, -0.517),
}


class Glyph(NamedTuple):
    """`back` is the length of a rule."""

    outline: Any
    advance: int = 0
    rise: int = 0
    back: int = 0


def copied(character: str, style: str, is_bold: bool) -> Glyph:
    font = shaper(font_path(bold=is_bold or style == "bold", italic=style == "italic"))
    number, (scale, rise) = font.get_nominal_glyph(ord(character)), PLACES.get(style, (1, 0))
    if character.isspace() and rise > 0:
        rise = 0  # Each raised glyph costs WeasyPrint three operators.
    pen = TTGlyphPen(None)
    font.draw_glyph_with_pen(number, TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
    advance = font.get_glyph_h_advance(number) * scale + EM * ITALIC_GAP * (style == "italic")
    return Glyph(pen.glyph(dropImpliedOnCurves=True), round(advance), round(EM * rise * scale))


def rule(length: int) -> Glyph:
    bottom, top = (round(EM * (AXIS + side * RULE / 2)) for side in (-1, 1))
    pen = TTGlyphPen(None)
    pen.moveTo((-length, bottom))
    for corner in ((-length, top), (0, top), (0, bottom)):
        pen.lineTo(corner)
    pen.closePath()
    return Glyph(pen.glyph(), back=length)


def glyphs(is_bold: bool) -> Iterator[tuple[int, Glyph]]:
    # Pango takes a space from the font of the letter beside it.
    for space in sorted(filter(str.isspace, characters_of(TEXT_FAMILY))):
        yield ord(space), copied(space, "space", is_bold)
    for style, alphabet in stand_ins.ALPHABETS.items():
        for place, character in enumerate(alphabet):
            if style == "rule":
                glyph = rule(round(EM * place * stand_ins.RULE_STEP))
            else:
                glyph = copied(character, style, is_bold)
            yield stand_ins.FIRST_CODES[style] + place, glyph


def name_of(code: int) -> str:
    return f"uni{code:04X}"


@cache
def bold_kerning() -> str:
    """Tables are spaced by the widths of the bold face, so its stand-ins must kern alike."""

    def width(text: str) -> float:
        return EM * shape(text, True, False)[0].width

    letters = list(enumerate(stand_ins.ALPHABETS["bold"], stand_ins.FIRST_CODES["bold"]))
    return "".join(
        f"pos {name_of(left)} {name_of(right)} {kern};"
        for (left, first), (right, second) in product(letters, letters)
        if (kern := round(width(first + second) - width(first) - width(second)))
    )


def features(named: dict[str, Glyph]) -> str:
    """Pango allows no negative advance, so the bottom of a fraction is a chain of marks."""
    marks = raised = hung = chained = ""
    for name, glyph in named.items():
        if glyph.rise > 0:
            raised += f"pos {name} <0 {glyph.rise} 0 0>;"
        elif glyph.rise < 0:
            marks += f"markClass {name} <anchor 0 {-glyph.rise}> @under;"
            chained += f"pos mark {name} <anchor {glyph.advance} {-glyph.rise}> mark @under;"
        elif glyph.back:
            hung += f"pos base {name} <anchor {-glyph.back} 0> mark @under;"
    return (
        f"languagesystem DFLT dflt; languagesystem latn dflt; {marks}"
        f"feature dist {{{raised}}} dist; feature kern {{{bold_kerning()}}} kern;"
        f"feature mark {{{hung}}} mark; feature mkmk {{{chained}}} mkmk;"
    )


def build(face: Face) -> None:
    source, by_code = TTFont(font_path(bold=face.bold)), dict(glyphs(face.bold))
    named = {".notdef": Glyph(TTGlyphPen(None).glyph())}
    named |= {name_of(code): glyph for code, glyph in by_code.items()}
    builder = FontBuilder(EM)
    builder.font.recalcTimestamp = False
    head = source["head"]
    builder.updateHead(created=head.created, modified=head.modified, macStyle=head.macStyle)
    builder.setupGlyphOrder(list(named))
    builder.setupCharacterMap({code: name_of(code) for code in by_code})
    builder.setupGlyf({name: glyph.outline for name, glyph in named.items()})
    builder.setupHorizontalMetrics(
        {name: (one.advance, getattr(one.outline, "xMin", 0)) for name, one in named.items()}
    )
    lines = source["hhea"]
    builder.setupHorizontalHeader(ascent=lines.ascent, descent=lines.descent, lineGap=lines.lineGap)
    builder.setupNameTable(
        {
            "copyright": source["name"].getDebugName(0),
            "familyName": face.family,
            "styleName": "Bold" if face.bold else "Regular",
            "fullName": face.name,
            "psName": face.name,
            "licenseDescription": "SIL Open Font License, Version 1.1",
        }
    )
    builder.font["OS/2"] = source["OS/2"]
    builder.setupPost(keepGlyphNames=False)
    builder.addOpenTypeFeatures(features(named))
    builder.save(face.path)


if __name__ == "__main__":
    for each in stand_ins.FACES:
        build(each)
