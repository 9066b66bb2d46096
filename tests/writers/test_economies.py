"""WeasyPrint's economies against its layout of the HTML that they replace."""

import io
import subprocess
from fractions import Fraction
from string import ascii_letters, punctuation

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

import workedout
from needs import need_program
from page_samples import working, write_pdf
from workedout.document import Document, Emphasis, Math, Paragraph, Part, Strong, Table
from workedout.maths import given, ratio, total
from workedout.solvers.work import Work
from workedout.writers import stand_ins
from workedout.writers.fonts import font_path
from workedout.writers.pdf import economies, grouping


def fractions():
    """Every stand-in of both sizes, and a fraction too wide to have one."""
    digits = given(12345) - Fraction("6.7") * given(890) + 1
    shapes = [digits / 7, 7 / digits, ratio(67890, 12345), total(range(1, 8)) / 7]
    shapes += [(given(1) + 2) / (given(3) * 4), (given(1) - 2) / Fraction("6.7089")]
    work = Work(3)
    for shape in shapes:
        work.calculate("x", shape)
    work.finish()
    rows = [["Row", shape, "end"] for shape in shapes]
    return [*work.blocks, Table(["A", "B", "C"], rows, marked_rows=[2], marked_cells=[(4, 1)])]


def letters():
    greek = stand_ins.ALPHABETS["italic"].removeprefix(ascii_letters)
    lines = [tuple(map(Math, part)) for part in (ascii_letters, greek)]
    names = [ascii_letters[:26], ascii_letters[26:], "AVATAR To 0123456789", punctuation[:20]]
    names += [punctuation[20:], "हाँ", Math(r"\boldsymbol{x}"), Math("x")]
    return [
        *(Paragraph(style(line)) for line in lines for style in (tuple, Strong, Emphasis)),
        Table(["Name", "Last"], [[name, "end"] for name in names], names_rows=True),
    ]


def users_text():
    cells = ['"over"', '<span class="over">', "</p><p>", "a &amp; b", "\\1"]
    return [Table(["A", "B"], [[cell, cell] for cell in cells * 4], names_rows=True)]


def solved(method):
    return workedout.worked([next(workedout.vary(method, 1))]).parts[0].blocks


def pictures(pdf, folder):
    folder.mkdir()
    subprocess.run(["pdftoppm", "-r", "150", "-gray", "-", folder / "p"], input=pdf, check=True)
    blur = ImageFilter.GaussianBlur(1.5)
    return [Image.open(path).filter(blur) for path in sorted(folder.iterdir())]


def text(pdf):
    return ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


SAMPLES = {
    "fractions": fractions,
    "letters": letters,
    "users' text": users_text,
    "working": working,
    "id3": lambda: solved("id3"),
    "kmeans": lambda: solved("kmeans"),
}


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_page_looks_and_reads_the_same(sample, tmp_path, monkeypatch):
    need_program("pdftoppm")
    document = Document("Test", [Part(SAMPLES[sample]())])
    lean = write_pdf(document, engine="weasyprint", processes=1)
    monkeypatch.setattr(grouping, "economised", lambda html: html)
    plain = write_pdf(document, engine="weasyprint", processes=1)
    assert lean != plain
    assert text(lean) == text(plain)
    pages = pictures(lean, tmp_path / "lean"), pictures(plain, tmp_path / "plain")
    for one, other in zip(*pages, strict=True):
        # The blur forgives a shift of one pixel, which is half a point.
        assert ImageChops.difference(one, other).getextrema()[1] < 75


@pytest.mark.parametrize("face", stand_ins.FACES, ids=lambda face: face.name)
def test_each_stand_in_has_the_shape_of_what_it_reads_as(face):
    def area(font, code):
        pen = AreaPen(font.getGlyphSet())
        font.getGlyphSet()[font.getBestCmap()[code]].draw(pen)
        return pen.value

    ours = TTFont(face.path)
    for style in stand_ins.ALPHABETS.keys() - {"rule"}:
        source = TTFont(font_path(bold=face.bold or style == "bold", italic=style == "italic"))
        scale = 0.8 if "small" in style else 1
        for character in stand_ins.ALPHABETS[style]:
            code = ord(stand_ins.spelt(character, style))
            assert stand_ins.MEANINGS[code] == character
            expected = area(source, ord(character)) * scale**2
            assert area(ours, code) == pytest.approx(expected, rel=0.02), (style, character)


def test_a_table_of_names_and_fractions_becomes_one_paragraph():
    row = '<p><b>A</b><span class="over small">1</span>{}</p>'.format(
        '<span class="under small" style="margin-left:-0.50em">2</span>'
    )
    html = economies.economised(f'<div class="strips keep">{row * 3}</div>')
    assert html.count("<") == len(["<div>", "<p>", "</p>", "</div>"])


def test_a_user_cannot_type_a_stand_in():
    with pytest.raises(workedout.InputError, match=r"U\+E000"):
        write_pdf(Document("Test", [Part([Paragraph("\ue000")])]), engine="weasyprint")
