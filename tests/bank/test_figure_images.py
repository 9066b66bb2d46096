import base64
import io
import re

import pikepdf
import pytest
from PIL import Image

from diagram_samples import read_figure
from figure_checks import SVG, assert_well_drawn
from page_samples import write_pdf
from workedout.document import Document, Part
from workedout.errors import InputError
from workedout.inputs.source import read_yaml


@pytest.fixture
def bank(tmp_path):
    folder = tmp_path / "bank"
    (folder / "topics").mkdir(parents=True)
    return folder


def figure_of(bank, name):
    topic = bank / "topics" / "topic.yaml"
    topic.write_text(f"figure:\n  kind: image\n  caption: Ours\n  file: '{name}'\n")
    return read_figure(read_yaml(topic, within=bank))


def svg_figure(bank, inside, prologue=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    svg = f'{prologue}<svg {names} width="72pt" height="36pt">{inside}</svg>'
    (bank / "topics" / "a.svg").write_text(svg)
    return figure_of(bank, "a.svg")


@pytest.mark.parametrize(("name", "media"), [("a.png", "image/png"), ("a.jpg", "image/jpeg")])
def test_a_picture_is_embedded_whole_and_fits_the_page(bank, name, media):
    Image.new("RGB", (1200, 300), "teal").save(bank / name)
    image = assert_well_drawn(figure_of(bank, f"../{name}").drawing, 1).find(f".//{SVG}image")
    content = base64.b64encode((bank / name).read_bytes()).decode()
    assert image.get("href") == f"data:{media};base64,{content}"
    assert float(image.get("width")) == 4 * float(image.get("height"))


def test_a_photograph_stands_upright_and_loses_its_cameras_notes(bank):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Camera maker"})
    Image.new("RGB", (80, 40)).save(bank / "a.jpg", exif=exif)
    drawing = figure_of(bank, "../a.jpg").drawing
    assert (
        Image.open(io.BytesIO(drawing.content)).size == (drawing.width, drawing.height) == (40, 80)
    )
    assert b"Camera maker" not in drawing.content


def test_no_picture_comes_from_outside_the_bank(bank):
    outside = bank.parent / "private.png"
    Image.new("RGB", (4, 4)).save(outside)
    (bank / "topics" / "link.png").symlink_to(outside)
    for name in ("../../private.png", outside, "link.png"):
        with pytest.raises(InputError, match=r"topic\.yaml:4: .* outside the folder"):
            figure_of(bank, name)


def test_a_damaged_or_huge_picture_is_refused(bank, monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # as WeasyPrint leaves it
    path = bank / "a.png"
    Image.new("1", (6000, 6000)).save(path)
    with pytest.raises(InputError, match="pixels"):
        figure_of(bank, "../a.png")
    Image.radial_gradient("L").save(path)
    for content in (path.read_bytes()[:300], b"<svg/>", b""):
        path.write_bytes(content)
        with pytest.raises(InputError, match="not a whole PNG"):
            figure_of(bank, "../a.png")


def test_an_svg_as_editors_save_it_is_accepted(bank):
    doctype = '<?xml version="1.0"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    inside = (
        '<metadata><x xmlns="urn:notes"/></metadata><view xmlns="urn:editor"/>'
        '<defs><linearGradient id="g"/><rect id="r" style="fill: url(\'#g\')"/></defs>'
        '<use xlink:href="#r"/><text>a &amp; b</text>'
    )
    drawing = svg_figure(bank, inside, doctype).drawing
    assert (drawing.width, drawing.height) == (96, 48)
    assert b'<use href="#r" /><text>a &amp; b</text>' in drawing.content
    assert b"DOCTYPE" not in drawing.content
    assert b"urn:" not in drawing.content


def test_an_svgs_text_reaches_the_pdf_at_its_size_and_in_our_fonts(bank):
    figure = svg_figure(bank, '<text y="20" style="font: italic 23px Arial">Ours</text>')
    with pikepdf.open(io.BytesIO(write_pdf(Document("A picture", [Part([figure])])))) as pdf:
        page = pdf.pages[0]
        chosen = [operands for operands, _ in pikepdf.parse_content_stream(page, "Tf")]
        [font] = [page.Resources.Font[name] for name, size in chosen if size == 23]
        assert re.search("STIX.*Italic", str(font.BaseFont))


DOUBLING = "".join(f'<g id="a{n}">' + f'<use href="#a{n + 1}"/>' * 2 + "</g>" for n in range(30))


@pytest.mark.parametrize(
    ("prologue", "inside"),
    [
        ("", "<script>1</script>"),
        ("", '<rect onload="1"/>'),
        ("", "<foreignObject/>"),
        ("", '<p xmlns="http://www.w3.org/1999/xhtml"/>'),
        ("", '<image href="other.png"/>'),
        ("", "<filter><feImage/></filter>"),
        ("", '<use xlink:href="other.svg#a"/>'),
        ("", '<set attributeName="href" to="other.svg"/>'),
        ("", '<rect fill="URL( other.svg#a)"/>'),
        ("", '<rect style="fill: \\75rl(other.svg)"/>'),
        ("", '<style>@im<!-- -->port "other.css";</style>'),
        ("", '<style><g/>@import "other.css";</style>'),
        ("", '<g id="a"><use href="#a"/></g>'),
        ("", DOUBLING),
        ("", "<g>" * 2000 + "</g>" * 2000),
        ("", "<g>"),
        ('<?xml-stylesheet href="other.css"?>', ""),
        ('<?xml version="1.0" encoding="nonsense"?>', ""),
        ('<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>', "<text>&a;</text>"),
    ],
    ids=lambda text: text[:24],
)
def test_an_svg_that_could_act_or_reach_out_is_refused(bank, prologue, inside):
    with pytest.raises(InputError, match=r"topic\.yaml:4: .*The SVG file"):
        svg_figure(bank, inside, prologue)
