"""The output formats. Each writer is imported when it is used, since some are slow to load."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Literal

from workedout.document import Document

Engine = Literal["weasyprint", "plutoprint"]
# Hears what is being worked on, how many of its parts are done, and how many there are.
Progress = Callable[[str, int, int], None]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"
    PDF = "pdf"
    DOCX = "docx"

    @property
    def suffix(self) -> str:
        return ".txt" if self is Format.TEXT else f".{self}"


def write(
    documents: Sequence[Document],
    form: Format,
    templates: Sequence[Path],
    engine: Engine | None,
    progress: Progress | None,
) -> list[bytes]:
    match form:
        case Format.TEXT:
            from workedout.writers.text import write_text

            return [write_text(document).encode() for document in documents]
        case Format.JSON:
            from workedout.writers.json import write_json

            return [write_json(document).encode() for document in documents]
        case Format.HTML:
            from workedout.writers.html import write_html

            return [write_html(document, templates=templates).encode() for document in documents]
        case Format.PDF:
            from workedout.writers.pdf import write_pdfs

            return write_pdfs(documents, engine=engine, templates=templates, progress=progress)
        case Format.DOCX:
            from workedout.writers.docx import write_docx

            return list(map(write_docx, documents))
