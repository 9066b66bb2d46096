"""Private characters that print as italic or bold letters, or as the pieces of a fraction.

With them a styled stretch needs no element of its own. tools/build_stand_ins.py draws their font.
"""

from string import ascii_letters

from workedout.writers.fonts import Face

FAMILY = "STIX Two Stand-ins"
FACES = (Face("STIXTwoStandIns-Regular", FAMILY), Face("STIXTwoStandIns-Bold", FAMILY, bold=True))

# A fraction is its top, then a rule drawn back under that, then its bottom, which hangs from the
# rule's far end as accents hang from a letter. Rules differ in length by this many ems.
RULE_STEP = 0.025
_FIGURES = "0123456789.+−×\xa0\u202f"
# What each stand-in reads as. The order fixes their codes, so a change needs the font rebuilt.
ALPHABETS = {
    "italic": ascii_letters + "αβγδεζηθικλμνξπρστυφχψω",
    "bold": "".join(map(chr, range(32, 127))),
    "over": _FIGURES,
    "under": _FIGURES,
    "over small": _FIGURES,
    "under small": _FIGURES,
    "rule": " " * 256,
}
FIRST_CODES = {style: 0xE000 + 0x100 * number for number, style in enumerate(ALPHABETS)}
MEANINGS = {
    code: character
    for style, alphabet in ALPHABETS.items()
    for code, character in enumerate(alphabet, FIRST_CODES[style])
}


def spelt(text: str, style: str) -> str | None:
    """None if the style lacks one of the characters."""
    places = list(map(ALPHABETS[style].find, text))
    return None if -1 in places else "".join(chr(FIRST_CODES[style] + place) for place in places)


def rule(ems: float) -> str | None:
    """None if there is none so long."""
    steps = round(ems / RULE_STEP)
    return chr(FIRST_CODES["rule"] + steps) if steps < len(ALPHABETS["rule"]) else None
