"""The parts of a document, grouped into the pieces of HTML that an engine is given."""

import re
from collections.abc import Iterator

from workedout.writers.html.composer import CONTENTS
from workedout.writers.html.pages import Bodies
from workedout.writers.layout.engines import Engine
from workedout.writers.pdf.economies import economised

# In characters of HTML. A job's size bounds its memory; each job embeds the fonts once more,
# which for plutoprint costs as much as ten pages.
_SMALLEST_JOB = {"weasyprint": 40_000, "plutoprint": 180_000}
_LARGEST_JOB = 200_000
# A job takes this share of the parts that are left, so that the processes finish together.
_SHARE = 1 / 5
_STYLED = re.compile(r'<(\w+)(?: class="([\w -]*)")? style="([\w:;. -]+)"')
# If only the last space of a long text overflows, WeasyPrint breaks after its first word.
# So that space moves into the element that follows it.
_SPACE_BEFORE_TAG = re.compile(
    r' (?<=[^<>]{24})(<(?:span class="m"|strong|em|i|a href="[^"]*")>)',
)


def jobs(bodies: Bodies, engine: Engine, *, is_economised: bool) -> Iterator[tuple[int, str]]:
    """Each job with its place in the order. The grouping does not depend on the processes.

    A job comes as soon as it is composed, except that the contents must wait for all the rest.
    """
    waiting = []
    for index, html in enumerate(_groups(bodies, _SMALLEST_JOB[engine])):
        if CONTENTS in html:
            waiting.append((index, html))
        else:
            yield index, _page(html, bodies.is_long, is_economised)
    for index, html in waiting:
        yield index, _page(bodies.with_contents(html), bodies.is_long, is_economised)


def _groups(bodies: Bodies, smallest: int) -> Iterator[str]:
    group: list[str] = []
    for done, body in enumerate(bodies, 1):
        group.append(body)
        size, left = sum(map(len, group)), len(bodies) - done
        has_its_share = size >= smallest and len(group) + 1 > left * _SHARE
        if has_its_share or size >= _LARGEST_JOB or not left:
            yield "".join(group)
            group = []


def _page(html: str, is_long: bool, is_economised: bool) -> str:
    """WeasyPrint shares the work on elements of one class, but not on equal style attributes."""
    names: dict[str, str] = {}

    def classed(found: re.Match[str]) -> str:
        tag, classes, style = found.groups("")
        return f'<{tag} class="{classes} {names.setdefault(style, f"_{len(names)}")}"'

    html = economised(html) if is_economised else html
    html = _STYLED.sub(classed, _SPACE_BEFORE_TAG.sub(r"\1 ", html))
    # Said three times, a class outranks our stylesheets as the attribute did.
    rules = "".join(f"{f'.{name}' * 3}{{{style}}}" for style, name in names.items())
    body = '<body class="long">' if is_long else "<body>"
    return f'<!DOCTYPE html><html lang="en-GB"><style>{rules}</style>{body}{html}</body></html>'
