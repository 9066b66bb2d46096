import io
import os
import re
import subprocess
import sys
import threading
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import pikepdf
import pytest
from pypdf import PdfReader

from needs import need_program
from page_samples import PROSE, booklet, sheets, working, write_pdf
from workedout.document import Document, Math, Paragraph, Part, Section, Space, Strong, Table
from workedout.document.walk import printed_quantities
from workedout.errors import InputError, OutputError
from workedout.maths import ratio
from workedout.writers.pdf import write_pdfs

ENGINES = ["weasyprint", "plutoprint"]
each_engine = pytest.mark.parametrize("engine", ENGINES)
SMALL = Document("Title", [Part([Paragraph("Hello")])])


@cache
def printed(engine):
    return write_pdf(booklet(), engine=engine, processes=1)


def texts(pdf):
    """Each page's text, without its spaces, which readers guess at."""
    return ["".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def links(content):
    with pikepdf.open(io.BytesIO(content)) as pdf:
        return [
            (page.index + 1, pikepdf.Page(link.Dest[0]).index + 1)
            for page in pdf.pages
            for link in page.get("/Annots", [])
        ]


def bookmarks(content):
    def listed(items):
        return [
            (i.title, pikepdf.Page(i.destination[0]).index + 1, listed(i.children)) for i in items
        ]

    with pikepdf.open(io.BytesIO(content)) as pdf, pdf.open_outline() as outline:
        return listed(outline.root)


def run_script(folder, script):
    (folder / "script.py").write_text(script, encoding="utf-8")
    paths = os.pathsep.join([str(folder), str(Path(__file__).parents[1]), *sys.path])
    return subprocess.run(
        [sys.executable, "script.py"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": paths},
        capture_output=True,
        text=True,
        check=True,
    ).stdout


@each_engine
def test_every_value_and_column_is_printed(engine):
    text = "".join(texts(printed(engine)))
    for quantity in printed_quantities(working()):
        assert quantity.shown_text.replace("-", "−").replace("e", "×10") in text
    assert all(f"C{column}" in text for column in range(24))
    assert all(f"R{row}" in text for row in range(12))


@each_engine
def test_contents_links_and_bookmarks_agree_with_the_pages(engine):
    pdf = printed(engine)
    pages = texts(pdf)
    assert "Formulasheet" in pages[4]
    assert "(p.5)" in pages[2]
    assert pages[1].endswith("33555" + "2")
    assert pages[3].endswith("Datamining,Unit4" + "Decisiontrees" + "4")
    assert links(pdf) == [(2, 3), (2, 3), (2, 5), (2, 5), (2, 5), (3, 5)]
    assert bookmarks(pdf) == [
        ("Unit 4", 3, [("Decision trees", 3, [("Q1 Explain decision trees.", 3, [])])]),
        ("Unit 5", 5, [("Formula sheet", 5, []), ("तालिका", 5, [])]),
    ]


@each_engine
def test_only_our_fonts_are_embedded(engine):
    with pikepdf.open(io.BytesIO(printed(engine))) as pdf:
        entries = [entry for entry in pdf.objects if isinstance(entry, pikepdf.Dictionary)]
        names = {str(entry.BaseFont) for entry in entries if "/BaseFont" in entry}
    assert {re.search(r"\+(STIX|Mukta|.*)", name)[1] for name in names} == {"STIX", "Mukta"}


@each_engine
def test_copies_start_on_a_fresh_leaf_with_their_own_numbers(engine):
    first, second = sheets(2).parts
    longer = replace(second, blocks=[*second.blocks, Space(200)])
    pages = texts(write_pdf(Document("Test", [first, longer]), engine=engine))
    assert pages[0].endswith("1" + "Page1of1FormK0")
    assert pages[1] == "Thispageisblank.FormK0"
    assert pages[2].endswith("2" + "Page1of2FormK1")
    assert pages[3] == "Page2of2FormK1"


@each_engine
def test_no_heading_is_stranded(engine):
    long = Table(["Rows"], [["cell"]] * 17)
    parts = [
        Part([Space(height), Section("Heading", [block])])
        for height in (232, 240)
        for block in (Paragraph("cell " + PROSE), long)
    ]
    pages = texts(write_pdf(Document("Test", parts), engine=engine))
    assert ["cell" in page for page in pages if "Heading" in page] == [True] * 4


@each_engine
def test_a_long_table_repeats_its_header(engine):
    blocks = [Space(200), Table(["Header"], [[row] for row in range(18)])]
    pages = texts(write_pdf(Document("Test", [Part(blocks)]), engine=engine))
    assert [page.count("Header") for page in pages] == [1, 1]


@pytest.mark.parametrize("styled", [Math, Strong])
def test_weasyprint_leaves_no_word_alone_on_a_line(styled):
    start = (
        "The rows are the truth table of an AND gate. Train a perceptron on them, starting from "
    )
    lines = [Paragraph((start, "i" * n, " ", styled("w"), " = 1.")) for n in range(1, 24)]
    pdf = write_pdf(Document("Test", [Part(lines)]), engine="weasyprint")
    text = "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    assert text.count("The rows") == len(lines)


def word_places(pdf):
    need_program("pdftotext")
    command = ["pdftotext", "-bbox", "-", "-"]
    boxes = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    found = re.findall(r'xMin="([\d.]+)"[^>]*>([^<]+)</word>', boxes)
    return {word.strip(): float(left) for left, word in found if word.strip()}


@each_engine
def test_rows_set_as_text_fall_where_real_cells_do(engine, tmp_path):
    rows = [
        ["AVATAR", Math("x_1"), Fraction(1, 8), "R&D", "end1"],
        ["Wet", ratio(3, 14), Fraction(-25, 2), "हाँ", "end2"],
        ["i", Strong("To"), 700, "Yes", "end3"],
    ]
    header = ["Name", "Sign", "Measurement", "Word", "Last"]
    table = Table(header, rows, marked_rows=[2], marked_cells=[(0, 2)], names_rows=True)
    document = Document("Test", [Part([table])])
    (tmp_path / "css").mkdir()
    (tmp_path / "css" / "custom.css").write_text("/* Any CSS of a bank's brings real cells. */")
    cells = word_places(write_pdf(document, engine=engine, templates=[tmp_path]))
    strips = word_places(write_pdf(document, engine=engine))
    for word in [*header, "AVATAR", "0.125", "−12.5", "700", "R&amp;D", "end1", "end2", "end3"]:
        assert strips[word] == pytest.approx(cells[word], abs=0.4), word


@each_engine
def test_processes_change_nothing(engine, monkeypatch):
    monkeypatch.setattr("workedout.writers.pdf.grouping._SMALLEST_JOB", {engine: 1})
    steps = []
    shared = write_pdf(booklet(), engine=engine, processes=2, progress=lambda *s: steps.append(s))
    for read in (texts, links, bookmarks):
        assert read(shared) == read(printed(engine))
    assert steps == sorted(steps)
    assert (steps[0], steps[-1]) == (("Data mining", 0, 4), ("Data mining", 4, 4))


@each_engine
def test_documents_that_share_the_helpers_keep_their_own_pages_and_paper(engine, monkeypatch):
    monkeypatch.setattr("workedout.writers.pdf.grouping._SMALLEST_JOB", {engine: 1})
    documents = [sheets(3), replace(SMALL, paper="letter"), sheets(2)]
    together = write_pdfs(documents, engine=engine, processes=3)
    alone = [write_pdf(document, engine=engine, processes=1) for document in documents]
    assert list(map(texts, together)) == list(map(texts, alone))
    widths = [PdfReader(io.BytesIO(pdf)).pages[0].mediabox.width for pdf in together]
    assert widths == pytest.approx([595, 612, 595], abs=1)


def test_a_helper_that_dies_is_reported(monkeypatch):
    monkeypatch.setattr("workedout.writers.pdf.grouping._SMALLEST_JOB", {"plutoprint": 1})
    monkeypatch.setattr("workedout.writers.layout.workers._SERVE", "pass")
    with pytest.raises(OutputError, match="laying out pages stopped"):
        write_pdfs([sheets(12), SMALL], engine="plutoprint", processes=2)


def test_a_character_without_a_font_is_named():
    with pytest.raises(InputError, match=r"U\+4E2D.*the 中 row"):
        write_pdf(Document("Title", [Part([Paragraph("the 中 row")])]), engine="plutoprint")


@each_engine
def test_an_override_cannot_fetch_a_file(engine, tmp_path):
    picture = tmp_path / "picture.svg"
    picture.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    (tmp_path / "css").mkdir()
    (tmp_path / "css" / "custom.css").write_text(f"p {{ background: url({picture.as_uri()}) }}")
    with pytest.raises(InputError, match=r"custom\.css.*nothing is fetched"):
        write_pdf(SMALL, engine=engine, templates=[tmp_path])


def test_a_weasyprint_warning_is_a_failure(tmp_path):
    (tmp_path / "css").mkdir()
    (tmp_path / "css" / "custom.css").write_text("p { colour: red }")
    with pytest.raises(InputError, match="colour"):
        write_pdf(SMALL, engine="weasyprint", templates=[tmp_path])


NO_PANGO = "print('advice'); raise OSError('cannot load library pango')"


def test_without_pango_an_unguarded_script_prints_in_parallel_and_says_nothing(tmp_path):
    (tmp_path / "weasyprint.py").write_text(NO_PANGO)
    script = """
from page_samples import sheets, write_pdf
from workedout.writers.pdf import grouping
grouping._SMALLEST_JOB["plutoprint"] = 1
print("once")
open("out.pdf", "wb").write(write_pdf(sheets(24), processes=2))
"""
    assert run_script(tmp_path, script) == "once\n"
    assert len(PdfReader(tmp_path / "out.pdf").pages) == 47


def test_plutoprint_exits_cleanly_after_many_jobs(tmp_path):
    script = """
from page_samples import booklet, write_pdf
print(len({write_pdf(booklet(), engine="plutoprint") for _ in range(8)}))
"""
    assert run_script(tmp_path, script) == "1\n"


def test_with_no_engine_the_html_is_written_and_the_message_has_the_install_line(tmp_path):
    (tmp_path / "weasyprint.py").write_text(NO_PANGO)
    (tmp_path / "plutoprint.py").write_text("raise ImportError")
    script = """
import workedout
from page_samples import sheets
from workedout.errors import OutputError
try:
    workedout.save({"test": sheets(1)}, ["pdf", "html"], "out")
except OutputError as error:
    print(error)
"""
    message = run_script(tmp_path, script)
    assert re.fullmatch(r"Wrote \S+ No PDF engine.*pip install plutoprint.*\n", message)
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["test.html"]


def test_a_fault_in_a_late_part_stops_the_helpers(monkeypatch):
    monkeypatch.setattr("workedout.writers.pdf.grouping._SMALLEST_JOB", {"plutoprint": 1})
    parts = [*sheets(40).parts, Part([Paragraph("中")])]
    threads = threading.active_count()
    with pytest.raises(InputError, match=r"U\+4E2D"):
        write_pdf(Document("Test", parts), engine="plutoprint", processes=3)
    assert threading.active_count() == threads
