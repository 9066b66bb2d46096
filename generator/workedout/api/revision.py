"""Model answers and booklets from the bank."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from workedout.bank import load_bank
from workedout.document import Document
from workedout.document.blocks import PaperSize
from workedout.products.answer import answer_document, answer_question
from workedout.products.booklet import booklet as compose_booklet


def answer(
    question: str,
    *,
    marks: int | None = None,
    seed: int | None = None,
    banks: Sequence[Path | str] = (),
    paper: PaperSize = "a4",
) -> Document:
    """`question` is a question's id, or `TOPIC[/ASPECT][:FRAME]`."""
    found = answer_question(load_bank(list(map(Path, banks))), question, marks=marks, seed=seed)
    return replace(answer_document(found), paper=paper)


def booklet(
    course: str,
    *,
    unit: int | None = None,
    seed: int | None = None,
    banks: Sequence[Path | str] = (),
    paper: PaperSize = "a4",
) -> Document:
    """A whole course, or one unit. A seed gives every example new numbers."""
    bank = load_bank(list(map(Path, banks)))
    name = course if course in bank.courses else course_id(course)
    return compose_booklet(bank, name, unit=unit, seed=seed, paper=paper)


def course_id(typed: str) -> str:
    """CS-703(B), as papers print it, is cs-703b."""
    return re.sub(r"[()\s]", "", typed).casefold()


def booklets(
    course: str | None = None,
    *,
    unit: int | None = None,
    seed: int | None = None,
    banks: Sequence[Path | str] = (),
    paper: PaperSize = "a4",
) -> dict[str, Document]:
    """Booklets by the names of their files. With no course, each course that has the unit."""
    bank = load_bank(list(map(Path, banks)))
    if course:
        names = [course_id(course)]
    else:
        having = [name for name, each in bank.courses.items() if unit in (None, *each.units)]
        names = having or list(bank.courses)
    ending = "" if unit is None else f"-unit-{unit}"
    return {
        name + ending: compose_booklet(bank, name, unit=unit, seed=seed, paper=paper)
        for name in names
    }
