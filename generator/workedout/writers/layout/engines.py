"""The two layout engines. Each turns HTML and CSS into pages, and can fetch only our fonts."""

import atexit
import contextlib
import gc
import io
import logging
import sys
from base64 import b64encode
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, Literal

from workedout.errors import NoPdfEngine, OutputError
from workedout.writers import stand_ins
from workedout.writers.fonts import FACES

Engine = Literal["weasyprint", "plutoprint"]

_FONT_FILES = {face.path.as_uri(): face.path for face in (*FACES, *stand_ins.FACES)}
_PANGO_LINES = {
    "darwin": "brew install pango",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2)",
}
_PANGO_LINE = _PANGO_LINES.get(sys.platform, "sudo apt install libpango-1.0-0 libpangoft2-1.0-0")
_PLUTOPRINT_LINE = f'"{sys.executable}" -m pip install plutoprint'
# Only advice to install a faster library: the pages are the same without it.
_HARMLESS = "Using fontTools instead of HarfBuzz-Subset"


class LayoutError(OutputError):
    """An engine met something that it would have left out or drawn wrongly."""


def choose_engine(wanted: Engine | None) -> Engine:
    candidates: list[Engine] = [wanted] if wanted else ["weasyprint", "plutoprint"]
    for engine in candidates:
        if _loads(engine):
            return engine
    remedies = {
        "weasyprint": f"WeasyPrint needs Pango, which is missing. Install it: {_PANGO_LINE}",
        "plutoprint": f"plutoprint is not installed. Install it: {_PLUTOPRINT_LINE}",
        None: f"No PDF engine can be loaded. Run: {_PLUTOPRINT_LINE}  or install Pango: "
        + _PANGO_LINE,
    }
    raise NoPdfEngine(remedies[wanted])


def lay_out(engine: Engine, html: str, css: str) -> bytes:
    return _ENGINES[engine](html, css)


@cache
def _loads(engine: Engine) -> bool:
    try:
        # Without Pango, WeasyPrint prints advice to stdout, where our caller's output goes.
        with contextlib.redirect_stdout(io.StringIO()):
            import_module(engine)
    except (ImportError, OSError):
        return False
    return True


def _refusal(url: str) -> str:
    return f"The page asks for {url[:100]}, but nothing is fetched."


def _with_weasyprint(html: str, css: str) -> bytes:
    import weasyprint

    with _logged_problems() as problems, _without_collection():
        fetcher, fonts, styles = _weasyprint_setting(css)
        document = weasyprint.HTML(string=html, url_fetcher=fetcher)
        pdf: bytes = document.write_pdf(stylesheets=[styles], font_config=fonts)
    if problems:
        # So that a stylesheet's faults are found again the next time it is used.
        _weasyprint_setting.cache_clear()
        raise LayoutError(problems[0])
    return pdf


@lru_cache(maxsize=2)
def _weasyprint_setting(css: str) -> tuple[Any, Any, Any]:
    from weasyprint import CSS
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    class Fetcher(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url in _FONT_FILES:
                return URLFetcherResponse(url, _FONT_FILES[url].read_bytes())
            if url.startswith("data:"):
                return super().fetch(url)
            logging.getLogger("weasyprint").error(_refusal(url))
            raise ValueError(url)

    class Fonts(FontConfiguration):  # type: ignore[misc]
        def __del__(self) -> None:
            """Left to the interpreter's last moments, removing its temporary folder fails."""

    fetcher, fonts = Fetcher(allowed_protocols=["data"]), Fonts()
    atexit.register(FontConfiguration.__del__, fonts)
    return fetcher, fonts, CSS(string=css, url_fetcher=fetcher, font_config=fonts)


@contextlib.contextmanager
def _logged_problems() -> Iterator[list[str]]:
    """WeasyPrint only logs a lost figure or an ignored rule."""
    problems: list[str] = []

    def catch(record: logging.LogRecord) -> bool:
        message = " ".join(record.getMessage().split())
        if record.levelno >= logging.WARNING and not message.startswith(_HARMLESS):
            problems.append(message[:300])
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(catch)
    try:
        yield problems
    finally:
        logger.removeFilter(catch)


@contextlib.contextmanager
def _without_collection() -> Iterator[None]:
    """Layout makes millions of objects that live to its end, so collecting early is wasted."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _with_plutoprint(html: str, css: str) -> bytes:
    import plutoprint

    refused: list[str] = []

    class Fetcher(plutoprint.ResourceFetcher):
        def fetch_url(self, url: str) -> plutoprint.ResourceData:
            refused.append(url)
            return plutoprint.ResourceData(b"")

    book, pdf = plutoprint.Book(), io.BytesIO()
    book.custom_resource_fetcher = Fetcher()
    try:
        # Given as a user style, the CSS would outrank the style attributes.
        book.load_html(html.replace("<body", f"<style>{_with_fonts(css)}</style><body", 1))
        book.write_to_pdf_stream(pdf)
    except plutoprint.Error as error:
        raise LayoutError(f"plutoprint failed: {error}") from None
    if refused:
        raise LayoutError(_refusal(refused[0]))
    return pdf.getvalue()


@lru_cache(maxsize=2)
def _with_fonts(css: str) -> str:
    """A font that came through a Python fetcher makes plutoprint crash as the interpreter exits."""
    for url, path in _FONT_FILES.items():
        css = css.replace(url, f"data:font/ttf;base64,{b64encode(path.read_bytes()).decode()}")
    return css


_ENGINES: dict[Engine, Callable[[str, str], bytes]] = {
    "weasyprint": _with_weasyprint,
    "plutoprint": _with_plutoprint,
}
