"""Documents as PDFs. An engine lays out their parts; one shared pass binds each."""

from collections.abc import Sequence
from pathlib import Path

from workedout.document import Document
from workedout.errors import InputError
from workedout.writers.formats import Progress
from workedout.writers.html.pages import Bodies
from workedout.writers.html.styles import print_css
from workedout.writers.html.templates import Templates
from workedout.writers.layout.engines import Engine, LayoutError, choose_engine
from workedout.writers.layout.workers import Workshop
from workedout.writers.pdf import economies
from workedout.writers.pdf.binding import bind
from workedout.writers.pdf.grouping import jobs


def write_pdfs(
    documents: Sequence[Document],
    *,
    engine: Engine | None = None,
    templates: Sequence[Path] = (),
    processes: int | None = None,
    progress: Progress | None = None,
) -> list[bytes]:
    """They share one set of helper processes. `progress` does not hear of the quick ones."""
    engine, files = choose_engine(engine), Templates(templates)
    is_economised = engine == "weasyprint" and not files.restyles_paper
    bodies = [Bodies(document, files, is_paged=True) for document in documents]
    workshop = Workshop(engine, processes)

    def finished(batch: int, document: Document) -> bytes:
        steps = workshop.count(batch) + 1

        def report(done: int) -> None:
            if progress and workshop.is_slow(batch):
                progress(document.title, done, steps)

        pdf = bind(document, bodies[batch], workshop.finish(batch, report))
        report(steps)
        return pdf

    try:
        with workshop:
            for batch, document in enumerate(documents):
                css = print_css(files, document.paper) + economies.CSS * is_economised
                for index, html in jobs(bodies[batch], engine, is_economised=is_economised):
                    workshop.add(batch, index, html, css)
            return [finished(*each) for each in enumerate(documents)]
    except LayoutError as error:
        if not files.overriding:
            raise
        names = ", ".join(map(str, files.overriding))
        raise InputError(str(error), "Correct or delete the override.", file=names) from None
