"""The engines' pages gathered in order, with what is known about each."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

import pikepdf

from workedout.document import Part
from workedout.writers import stand_ins
from workedout.writers.html.metrics import MARGINS
from workedout.writers.html.references import SCHEME
from workedout.writers.layout.engines import LayoutError

TOP, RIGHT, BOTTOM, LEFT = (side * 72 / 25.4 for side in MARGINS)
_OUR_FONTS = ("STIX", "Mukta")
_PRIVATE_MEANING = re.compile(rb"(?<=> <)e[0-9a-f]{3}(?=>)", re.IGNORECASE)


class Spot(NamedTuple):
    """Where one of the page's `workedout:` links fell, in points from the bottom left."""

    kind: str
    anchor: str
    left: float
    bottom: float
    right: float
    top: float


@dataclass
class Leaf:
    """One page. `number` is as printed, and is 0 on a blank that fills out a sheet of paper."""

    part: Part
    part_index: int
    number: int
    spots: list[Spot] = field(default_factory=list)


def gather(
    pdf: pikepdf.Pdf, sources: Sequence[pikepdf.Pdf], parts: Sequence[Part], starts: Sequence[str]
) -> list[Leaf]:
    """Add the sources' pages to `pdf`. `starts` has the anchor that opens each part."""
    part_at = {unquote(anchor): index for index, anchor in enumerate(starts)}
    leaves: list[Leaf] = []
    index = number = 0
    for page in (page for source in sources for page in source.pages):
        spots = list(_take_spots(page))
        index = max([index, *(part_at.get(spot.anchor, 0) for spot in spots if spot.kind == "at")])
        last = leaves[-1] if leaves else None
        if (
            last
            and last.part_index != index
            and (parts[index].stands_alone or last.part.stands_alone)
        ):
            number = 0
            if len(leaves) % 2:
                pdf.add_blank_page(page_size=size_of(page))
                leaves.append(Leaf(last.part, last.part_index, 0))
        number += 1
        pdf.pages.append(page)
        leaves.append(Leaf(parts[index], index, number, spots))
    return leaves


def opened(content: bytes) -> pikepdf.Pdf:
    """An engine falls back on the system's fonts without a word, so look at what it embedded."""
    source = pikepdf.open(io.BytesIO(content))
    for entry in source.objects:
        if not isinstance(entry, pikepdf.Dictionary):
            continue
        if "/ToUnicode" in entry:
            _read_stand_ins_plainly(entry.ToUnicode)
        if "/FontName" in entry:
            name = str(entry.FontName).lstrip("/").split("+")[-1]
            if not name.startswith(_OUR_FONTS):
                raise LayoutError(f"The page uses the font {name}, which is not one of ours.")
    return source


def _read_stand_ins_plainly(meanings: pikepdf.Object) -> None:
    """So that a search or a copy finds the letters and digits that they stand for."""

    def plain(code: re.Match[bytes]) -> bytes:
        return b"%04x" % ord(stand_ins.MEANINGS[int(code[0], 16)])

    table, count = _PRIVATE_MEANING.subn(plain, meanings.read_bytes())
    if count:
        meanings.write(table)


def size_of(page: pikepdf.Page) -> tuple[float, float]:
    box = pikepdf.Rectangle(page.mediabox)
    return box.width, box.height


def _take_spots(page: pikepdf.Page) -> Iterator[Spot]:
    """All the engine's annotations go, so a bank's template cannot plant one."""
    for note in page.obj.get("/Annots", pikepdf.Array()).as_list():
        address = str(note.A.get("/URI", "")) if "/A" in note else ""
        if address.startswith(SCHEME):
            kind, _, anchor = address.removeprefix(SCHEME).partition("/")
            x1, y1, x2, y2 = map(float, note.Rect.as_list())
            # plutoprint also lists a link that only touches the page from the one beside it.
            if BOTTOM < (y1 + y2) / 2 < size_of(page)[1] - TOP:
                yield Spot(
                    kind, unquote(anchor), min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)
                )
    if "/Annots" in page.obj:
        del page.obj["/Annots"]
