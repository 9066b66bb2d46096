"""TeX, parsed to MathML. Every format typesets from this one tree."""

import html
import re
from functools import cache, lru_cache
from xml.etree import ElementTree

from math_core import LatexError, LatexToMathML

from workedout.errors import InputError

_DEEPEST = 40
_REMEDY = r"Correct the TeX. Write words as \text{Gain}, and a dollar sign as \$."


@cache
def _converter() -> LatexToMathML:
    return LatexToMathML(fancy_error=False)


@lru_cache(maxsize=8192)
def mathml(tex: str) -> ElementTree.Element:
    """The tree is shared between callers, who must not change it."""
    try:
        # Always for display, since math-core leaves a small fraction no room to break.
        markup = _converter().convert_with_local_state(tex, displaystyle=True)
        # MathML's named entities are not XML's, so they become numeric references.
        tree = ElementTree.fromstring(re.sub(r"&\w+;", _numeric_reference, markup))
    except (LatexError, ElementTree.ParseError, UnicodeError) as error:
        reason = str(error).strip().rstrip(".")
        raise InputError(f"The formula ${tex[:80]}$ cannot be read: {reason}.", _REMEDY) from None
    level = [tree]
    for _ in range(_DEEPEST):
        level = [child for element in level for child in element]
    if level:
        raise InputError(f"The formula ${tex[:80]}$ is nested too deeply.", "Split it up.")
    return tree


def _numeric_reference(entity: re.Match[str]) -> str:
    return "".join(f"&#{ord(character)};" for character in html.unescape(entity[0]))
