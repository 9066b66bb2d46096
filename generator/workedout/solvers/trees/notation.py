"""How different books write the same measures."""

from typing import NamedTuple

from workedout.document import Text, joined, rich
from workedout.solvers.trees.impurity import ENTROPY, GINI, Counts, Impurity


class Notation(NamedTuple):
    """`weighted`, `gain`, `split_info` and `gain_ratio` are templates for `rich`, given `name`.

    A measure with no `gain` ranks splits by their weighted impurity.
    """

    impurity: Impurity
    noun: str
    symbol: str
    formula: str
    split_formulas: tuple[str, ...]
    weighted: str
    gain: str = ""
    split_info: str = ""
    gain_ratio: str = ""
    ratio_formulas: tuple[str, ...] = ()
    names_shares: bool = False

    def label(self, rows: str, counts: Counts) -> Text:
        """Entropy(S), or I(2/3, 1/3)."""
        if not self.names_shares:
            return f"{self.symbol}({rows})"
        size = sum(counts)
        shares = (f"{count}/{size}" if count % size else count // size for count in counts)
        return rich("{symbol}({shares})", symbol=self.symbol, shares=joined(shares))


_SHARE_OF_S = r"\frac{|S_v|}{|S|}"
_SHARE_OF_D = r"\frac{|D_v|}{|D|}"

_ENTROPY = Notation(
    ENTROPY,
    noun="Entropy",
    symbol="Entropy",
    formula=r"\text{Entropy}(S) = -\sum_i p_i \log_2 p_i",
    split_formulas=(
        rf"\text{{Gain}}(S, A) = \text{{Entropy}}(S) - \sum_v {_SHARE_OF_S}\,\text{{Entropy}}(S_v)",
    ),
    weighted="Weighted entropy",
    gain="Gain(S, {name})",
    split_info="SplitInfo(S, {name})",
    gain_ratio="GainRatio(S, {name})",
    ratio_formulas=(
        rf"\text{{SplitInfo}}(S, A) = -\sum_v {_SHARE_OF_S} \log_2 {_SHARE_OF_S}",
        r"\text{GainRatio}(S, A) = \frac{\text{Gain}(S, A)}{\text{SplitInfo}(S, A)}",
    ),
)
_INFO = Notation(
    ENTROPY,
    noun="Expected information",
    symbol="Info",
    formula=r"\text{Info}(D) = -\sum_i p_i \log_2 p_i",
    split_formulas=(
        rf"\text{{Info}}_A(D) = \sum_v {_SHARE_OF_D}\,\text{{Info}}(D_v)",
        r"\text{Gain}(A) = \text{Info}(D) - \text{Info}_A(D)",
    ),
    weighted=r"$\text{Info}_A(D)$",
    gain="Gain({name})",
    split_info="SplitInfo({name})",
    gain_ratio="GainRatio({name})",
    ratio_formulas=(
        rf"\text{{SplitInfo}}(A) = -\sum_v {_SHARE_OF_D} \log_2 {_SHARE_OF_D}",
        r"\text{GainRatio}(A) = \frac{\text{Gain}(A)}{\text{SplitInfo}(A)}",
    ),
)
_I = Notation(
    ENTROPY,
    noun="Information content",
    symbol="I",
    formula=r"I(p_1, \ldots, p_m) = -\sum_i p_i \log_2 p_i",
    split_formulas=(
        rf"\text{{Remainder}}(A) = \sum_v {_SHARE_OF_S}\,I(\text{{shares in }} S_v)",
        r"\text{Gain}(A) = I(\text{shares in } S) - \text{Remainder}(A)",
    ),
    weighted="Remainder",
    gain="Gain({name})",
    split_info="SplitInfo({name})",
    gain_ratio="GainRatio({name})",
    ratio_formulas=(
        rf"\text{{SplitInfo}}(A) = -\sum_v {_SHARE_OF_S} \log_2 {_SHARE_OF_S}",
        r"\text{GainRatio}(A) = \frac{\text{Gain}(A)}{\text{SplitInfo}(A)}",
    ),
    names_shares=True,
)
_GINI = Notation(
    GINI,
    noun="Gini index",
    symbol="Gini",
    formula=r"\text{Gini}(S) = 1 - \sum_i p_i^2",
    split_formulas=(rf"\text{{Gini}}(S, A) = \sum_v {_SHARE_OF_S}\,\text{{Gini}}(S_v)",),
    weighted="Weighted Gini",
)
_GINI_OF_D = _GINI._replace(
    formula=r"\text{Gini}(D) = 1 - \sum_i p_i^2",
    split_formulas=(rf"\text{{Gini}}_A(D) = \sum_v {_SHARE_OF_D}\,\text{{Gini}}(D_v)",),
    weighted=r"$\text{Gini}_A(D)$",
)

ENTROPY_NOTATIONS = {"entropy": _ENTROPY, "info": _INFO, "i": _I}
GINI_NOTATIONS = {"entropy": _GINI, "info": _GINI_OF_D, "i": _GINI}
