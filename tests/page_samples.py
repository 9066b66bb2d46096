"""Documents made by hand, which between them use every kind of block."""

from fractions import Fraction

from workedout import document as doc
from workedout.document import Document, Link, Math, Paragraph, Part, Question, Section, Table, rich
from workedout.document.figures.graphs import Tree, TreeNode
from workedout.maths import given, log2, ratio, sqrt, total
from workedout.solvers.work import Work
from workedout.writers.pdf import write_pdfs

FORMULAS = [
    r"\text{Entropy}(S) = -\sum_{i=1}^{m} p_i \log_2 p_i",
    r"d(\mathbf{x}, \mathbf{y}) = \sqrt{\sum_{i=1}^{n} (x_i - y_i)^2}, \quad \sqrt[3]{x^2}",
    r"g(x) = \frac{1}{\sqrt{2\pi}\,\sigma} \exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)",
    r"\hat{y} = \arg\max_{c} P(c) \prod_j P(x_j \mid c), \bar{x}, \bar{X}, \overline{AB}, \vec{w}",
    r"y = \begin{cases} 1 & \text{if } w \cdot x + b > 0 \\ -1 & \text{otherwise} \end{cases}",
    r"\Sigma = \begin{pmatrix} 1.5 & -2 \\ \frac{1}{2} & 4 \end{pmatrix} \binom{n}{k}",
    r"\begin{aligned} w' &= w + \Delta w_{ij}^{(t)} \\ &= \left|\frac{a}{b}\right| \end{aligned}",
    r"\frac{2}{\lVert w \rVert} \ne \int_0^1 f(x)\,dx \le \left(\frac{|S_v|}{|S|}\right)^2",
]
PROSE = "A classifier learns from labelled rows and then labels rows that it has not seen. " * 4


def write_pdf(document, **options):
    return write_pdfs([document], **options)[0]


def working() -> list[doc.Block]:
    work = Work(3)
    with work.step("Entropy of all 14 days"):
        work.say("With $p = \\frac{9}{14}$ and $x_i^2$ in a line of text, the **entropy** is:")
        terms = [-(ratio(n, 14) * log2(ratio(n, 14))) for n in (9, 5)]
        entropy = work.calculate(Math(r"\text{Entropy}(S)"), total(terms), is_result=True)
        gain = work.calculate("Gain", entropy - Fraction(6936, 10000), remark="(largest)")
        work.calculate("Distance", sqrt(total([(given(n) - 3) ** 2 for n in range(3)])))
        work.calculate("Long distance", sqrt(total([(given(n) - 3) ** 2 for n in range(14)])))
        work.calculate("Tiny", given(Fraction(1, 7000)) * Fraction(-1, 90000))
        work.conclude("The gain is **{gain}**.", gain=gain)
    work.finish()
    return work.blocks


def numbers_table(rows: int, columns: int) -> Table:
    cells = [[Fraction((r * 7 + c * 13) % 90 - 20, 4) for c in range(columns)] for r in range(rows)]
    return Table(
        ["Row", *(f"C{c}" for c in range(columns))],
        [*([f"R{r}", *row] for r, row in enumerate(cells)), doc.Gap("3 rows are left out")],
        caption=f"{rows} rows",
        marked_rows=[1],
        marked_cells=[(0, 2)],
        names_rows=True,
    )


def booklet() -> Document:
    tree = Tree(TreeNode("Outlook", [TreeNode("Yes", branch="Overcast", is_outcome=True)]))
    answer = [
        Section("", [Paragraph(PROSE)], marks=Fraction(1, 2)),
        Section("Merits", [doc.Items(["Fast", PROSE])], marks=Fraction(5, 2)),
        *working(),
        doc.Figure(tree, "A small tree", "Outlook is the root"),
        Section("Memory hook", [Paragraph("Gain is what the question tells you.")], "aside"),
    ]
    question = Question(
        "Q1", "Explain decision trees.", [numbers_table(3, 3)], answer, Fraction(7), ["Dec 2024"]
    )
    pointer = Paragraph(("See ", Link("the formulas", "formulas", with_page=True), "."))
    trees = Section("Decision trees", [pointer, question], "chapter", badge="Last asked Dec 2024")
    formulas = [doc.Formula(tex, "A name" * (n % 2)) for n, tex in enumerate(FORMULAS)]
    sheet = Section("Formula sheet", formulas, "chapter", anchor="formulas")
    tables = [numbers_table(2, 24), numbers_table(12, 3), doc.Items(["Done"], "checks")]
    cover = doc.Cover("Data mining", "Revision booklet", "CS-703(B)", ["Semester VII"], "A note.")
    return Document(
        "Data mining",
        [
            Part([cover, doc.Contents()]),
            Part([Section("Unit 4", [trees], "unit")], "Data mining, Unit 4"),
            Part(
                [Section("Unit 5", [sheet, Section("तालिका", tables, "chapter")], "unit")], "Five"
            ),
        ],
    )


def sheets(copies: int) -> Document:
    head = doc.Masthead(
        "Questions: 2",
        "Printed pages: {pages}",
        [("Name", "आशा"), ("Roll no.", "")],
        ["Mid-semester test", "Data mining"],
        "Time: 1 hour",
        "Maximum marks: 14",
    )
    parts = [
        Question("a)", PROSE, marks=Fraction(7), translation="निर्णय वृक्ष को समझाइए।"),
        Question("b)", rich("Find $x^2$."), [numbers_table(3, 3)], marks=Fraction(7), tags=["CO4"]),
    ]
    blocks = [head, Question("1.", "", parts), doc.Space(60)]
    return Document(
        "Test", [Part(blocks, code=f"Form K{n}", stands_alone=True) for n in range(copies)]
    )
