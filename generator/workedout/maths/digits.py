"""Numbers as digits."""

from fractions import Fraction

_MOST_LEADING_ZEROS = 3


def rounded_text(value: Fraction, decimals: int) -> str:
    """A value already rounded to `decimals`, with its trailing zeros. Tiny ones are 1.22e-9."""
    top, bottom = value.as_integer_ratio()
    digits, sign = str(abs(top) * 10**decimals // bottom), "-" if top < 0 else ""
    if decimals - len(digits) > _MOST_LEADING_ZEROS and len(digits) > 2:
        return f"{sign}{digits[0]}.{digits[1:]}e{len(digits) - 1 - decimals}"
    if decimals == 0:
        return sign + digits
    digits = digits.zfill(decimals + 1)
    return f"{sign}{digits[:-decimals]}.{digits[-decimals:]}"


def exact_text(value: Fraction) -> str:
    """A decimal where one is exact, else a fraction in lowest terms."""
    top, bottom = value.as_integer_ratio()
    if bottom == 1:
        return str(top)
    for decimals in range(1, bottom.bit_length() + 1):
        if 10**decimals % bottom == 0:
            return rounded_text(value, decimals)
    return f"{top}/{bottom}"
