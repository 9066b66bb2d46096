"""Templates and stylesheets: ours, unless a bank's folder has one of the same name.

A bank may come from a stranger, so its templates run in a sandbox on plain data.
"""

import re
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined, TemplateNotFound, TemplateSyntaxError
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from workedout.errors import InputError
from workedout.resources import data_folder

PAPER_STYLES = ("page", "maths", "print", "custom")
_LARGEST_FILE = 1_000_000
_MOST_STEPS, _LONGEST_VALUE = 400_000, 100_000_000
# These can run code or reach the network in ways that the page's security policy does not stop.
_ACTIVE_TAG = re.compile(r"<(script|meta|link|base|iframe|frame|object|embed|form)\b", re.I)
_FILTERS = "abs capitalize count d default e escape first int last length list lower map max min"
_FILTERS += " reject rejectattr reverse safe select selectattr sort string striptags sum title"
_FILTERS += " trim unique upper"
_REMEDY = "Correct the template, or delete it to use the built-in one."


class _Sandbox(ImmutableSandboxedEnvironment):
    """Also leaves out the operators, filters and methods that make a huge value in one step."""

    intercepted_binops = frozenset(["*", "**", "%", "+"])

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        is_small = all(isinstance(side, int | float) and abs(side) < 1e9 for side in (left, right))
        if operator == "**" or not is_small:
            raise SecurityError(f"{operator} cannot be used on these values")
        return super().call_binop(context, operator, left, right)

    def is_safe_callable(self, obj: Any) -> bool:
        return not isinstance(getattr(obj, "__self__", None), str | bytes | int)

    def wrap_str_format(self, value: Any) -> None:
        return None


class Templates:
    """Later folders override earlier ones."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self._folders = [folder.resolve() for folder in reversed(folders)]
        self._overrides: dict[str, Path | None] = {}
        self._jinja = _Sandbox(
            loader=FunctionLoader(self._source),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
            optimized=False,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._jinja.globals.clear()
        self._jinja.filters = {name: self._jinja.filters[name] for name in _FILTERS.split()}

    def override(self, name: str) -> Path | None:
        """The bank's file of this name, if there is one."""
        if name not in self._overrides:
            self._overrides[name] = _find(name, self._folders)
        return self._overrides[name]

    @property
    def overriding(self) -> list[Path]:
        """The banks' files that have been used so far."""
        return list(filter(None, self._overrides.values()))

    @property
    def restyles_paper(self) -> bool:
        return any(self.override(f"css/{name}.css") for name in PAPER_STYLES)

    def read(self, name: str) -> str:
        return self._source(name)[0]

    def render(self, name: str, /, **values: object) -> str:
        path = self.override(name)
        if path is None:
            return self._jinja.get_template(name).render(values)
        try:
            html = _within_steps(lambda: self._jinja.get_template(name).render(values))
        except InputError:
            raise
        except TemplateSyntaxError as error:
            message = f"The template cannot be read: {str(error.message).rstrip('.')}."
            raise InputError(message, _REMEDY, file=error.filename, line=error.lineno) from None
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            known = set(map(str, self.overriding))
            places = [(frame.filename, frame.lineno) for frame in frames if frame.filename in known]
            file, line = places[-1] if places else (str(path), 1)
            reason = f"{error} was not found" if isinstance(error, TemplateNotFound) else str(error)
            message = f"The template failed: {reason.rstrip('.') or type(error).__name__}."
            raise InputError(message, _REMEDY, file=file, line=line) from None
        if active := _ACTIVE_TAG.search(html):
            line = self.read(name).partition(active[0])[0].count("\n") + 1
            message = f"A template may not use <{active[1]}>."
            raise InputError(message, "Remove it.", file=str(path), line=line)
        return html

    def _source(self, name: str) -> tuple[str, str, None]:
        path = self.override(name) or _find(name, [data_folder("templates").resolve()])
        if path is None:
            raise TemplateNotFound(name)
        try:
            if path.stat().st_size > _LARGEST_FILE:
                raise InputError("The file is larger than 1 MB.", "Shorten it.", file=str(path))
            return path.read_text(encoding="utf-8-sig"), str(path), None
        except (OSError, UnicodeError):
            message = "The file cannot be read as UTF-8 text."
            raise InputError(message, "Save it as UTF-8.", file=str(path)) from None


@cache
def built_in() -> Templates:
    return Templates()


def _find(name: str, folders: Sequence[Path]) -> Path | None:
    if not re.fullmatch(r"[\w-]+(/[\w-]+)*\.\w+", name):
        return None
    for folder in folders:
        path = folder / name
        if path.is_file():
            if not path.resolve().is_relative_to(folder):
                message = "This is a link to a file outside the templates folder."
                raise InputError(message, "Put the file itself here.", file=str(path))
            return path
    return None


def _within_steps(render: Callable[[], str]) -> str:
    """Jinja's sandbox would let nested loops run for ever."""
    steps = 0

    def count(frame: FrameType, event: str, result: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > _MOST_STEPS or (isinstance(result, str) and len(result) > _LONGEST_VALUE):
            raise SecurityError("it does too much work")
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        return render()
    finally:
        sys.settrace(before)
