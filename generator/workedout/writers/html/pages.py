"""A whole document as HTML: one file for a screen, or a body for each part for paper."""

import re
from collections.abc import Iterator, Sequence
from html import escape, unescape

from markupsafe import Markup

from workedout.document import Document, Part
from workedout.document.walk import all_blocks
from workedout.writers.fonts import (
    DEVANAGARI_FAMILY,
    TEXT_FAMILY,
    characters_beyond_ascii,
    characters_of,
    missing_characters,
    require_characters,
)
from workedout.writers.html.composer import CONTENTS, Composer
from workedout.writers.html.references import Entry, References
from workedout.writers.html.styles import screen_css
from workedout.writers.html.templates import Templates

_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; "
    "base-uri 'none'; form-action 'none'"
)
_FEWEST_TO_LIST = 3
# In blocks. Past this, references to pages leave room for three digits.
_HUNDRED_PAGES = 1200


class Bodies:
    """Iterating composes each part's HTML, and notes the anchor at its start and its outline."""

    def __init__(self, document: Document, templates: Templates, *, is_paged: bool) -> None:
        self._parts, self._templates, self._is_paged = document.parts, templates, is_paged
        blocks = [block for part in document.parts for block in part.blocks]
        self._composer = Composer(blocks, templates, is_paged=is_paged)
        self.is_long = is_paged and sum(1 for _ in all_blocks(blocks)) > _HUNDRED_PAGES
        self.starts: list[str] = []
        self.outline = self._composer.references.outline

    def __len__(self) -> int:
        return len(self._parts)

    def __iter__(self) -> Iterator[str]:
        return map(self._body, self._parts)

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in self.outline if entry.kind != "question"]

    def with_contents(self, html: str) -> str:
        """For when every part has been composed."""
        contents = _contents(self.entries, self._composer.references, self._templates)
        return html.replace(CONTENTS, _printable(contents))

    def _body(self, part: Part) -> str:
        references = self._composer.references
        self.starts.append(anchor := references.claim())
        if part.stands_alone:
            self._composer.numbers.clear()
            if part.code:
                self.outline.append(Entry("part", anchor, part.code, escape(part.code)))
        code = f'<p class="code">{escape(part.code)}</p>' * bool(part.code and not self._is_paged)
        start = f'<div class="start">{references.pin(anchor)}</div>'
        html = self._composer.html(part.blocks)
        return _printable(f'<div class="part">{start}{code}{html}</div>')


def _printable(html: str) -> str:
    if missing_characters(html):
        spaced = re.sub(r"</(?:p|t[dh]|li|h\d)>", " ", html)
        require_characters(unescape(re.sub("<[^>]*>", "", spaced)))
    return html


def _contents(entries: Sequence[Entry], references: References, templates: Templates) -> str:
    rows = [
        {
            "kind": entry.kind,
            "title": Markup(entry.html),
            "address": references.address(entry.anchor),
            "page": Markup(references.slot("folio", entry.anchor)),
        }
        for entry in entries
    ]
    return templates.render("contents.html", entries=rows)


def screen_page(document: Document, templates: Templates) -> str:
    """The head is not a template, so that no bank can drop the security policy."""
    bodies = Bodies(document, templates, is_paged=False)
    parts = list(bodies)
    if len(bodies.entries) >= _FEWEST_TO_LIST and not any(CONTENTS in part for part in parts):
        parts.insert(0, CONTENTS)
    parts = [bodies.with_contents(part) if CONTENTS in part else part for part in parts]
    content = "".join(parts)
    body = templates.render(
        "page.html",
        title=document.title,
        content=Markup(content),
        has_contents='id="at:contents"' in content,
        has_answers=content.count("<details") > 1,
    )
    devanagari = characters_of(DEVANAGARI_FAMILY) - characters_of(TEXT_FAMILY)
    has_devanagari = not devanagari.isdisjoint(characters_beyond_ascii(body))
    css = screen_css(templates, document.paper, has_devanagari=has_devanagari)
    return (
        '<!DOCTYPE html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(document.title)}</title>\n<style>\n{css}</style>\n</head>\n"
        f"<body>\n{body}\n</body>\n</html>\n"
    )
