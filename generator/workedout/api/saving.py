"""Documents as bytes and as files."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from workedout.bank.files import template_folders
from workedout.document import Document
from workedout.errors import MissingWriter
from workedout.writers.files import save_files
from workedout.writers.formats import Engine, Format, Progress, write


def render(
    document: Document,
    form: Format | str,
    *,
    banks: Sequence[Path | str] = (),
    engine: Engine | None = None,
    progress: Progress | None = None,
) -> bytes:
    """`banks` may override templates. `progress` hears the title, parts done and parts in all."""
    return write([document], Format(form), template_folders(banks), engine, progress)[0]


def save(
    documents: Mapping[str, Document],
    formats: Iterable[Format | str],
    folder: Path | str,
    *,
    banks: Sequence[Path | str] = (),
    engine: Engine | None = None,
    beside: Mapping[str, bytes] | None = None,
    progress: Progress | None = None,
) -> list[Path]:
    """Write each document, under its name, in each format, and the files `beside` them.

    Nothing is written unless everything renders, except that a machine that lacks a format's
    software still gets the other formats before `MissingWriter` is raised.
    """
    files = {Path(folder, name): content for name, content in (beside or {}).items()}
    missing = None
    for form in dict.fromkeys(map(Format, formats)) if documents else ():
        try:
            contents = write([*documents.values()], form, template_folders(banks), engine, progress)
        except MissingWriter as error:
            missing = error
        else:
            paths = (Path(folder, name + form.suffix) for name in documents)
            files.update(zip(paths, contents, strict=True))
    written = save_files(files)
    if missing:
        raise type(missing)(" ".join([*(f"Wrote {path}." for path in written), str(missing)]))
    return written
