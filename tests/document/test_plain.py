import pytest

from workedout.document.plain import tex_text


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"\frac{a}{N(N-1)}", "a/(N(N - 1))"),
        (r"\frac{a}{2n}", "a/(2n)"),
        (r"\frac{1}{\sigma\sqrt{2\pi}}", "1/(σsqrt(2π))"),
        (r"\frac{a+b}{a-b}", "(a + b)/(a - b)"),
        (r"\frac{a}{P(X)}", "a/P(X)"),
        (r"\frac{1}{\sqrt{a+b}}", "1/sqrt(a + b)"),
        (r"\frac{5}{14.5}", "5/14.5"),
    ],
)
def test_a_fraction_on_one_line_divides_by_its_whole_bottom(tex, text):
    assert tex_text(tex) == text
