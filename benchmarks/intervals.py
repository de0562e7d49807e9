"""95% confidence intervals, as percentages. They cover the sampling of test rows, not the variance between seeds."""

import math
from collections.abc import Sequence

from scipy.stats import binomtest

from slotgen.core.matching import get_massive_spans
from slotgen.core.rows import Row

_Z_95 = 1.96


def compute_wilson_interval(percentage: float, row_count: int) -> list[float]:
    interval = binomtest(round(percentage * row_count / 100), row_count).proportion_ci(method="wilson")
    return [round(100 * float(bound), 2) for bound in (interval.low, interval.high)]


def compute_slot_f1_interval(rows: Sequence[Row]) -> list[float]:
    """F1 is a ratio of two sums over rows, so the delta method gives its standard error from per-row residuals."""
    terms = [
        (2 * len({*predicted} & {*gold}), len(predicted) + len(gold))
        for predicted, gold in map(get_massive_spans, rows)
    ]
    span_count = max(1, sum(denominator for _, denominator in terms))
    f1 = sum(numerator for numerator, _ in terms) / span_count
    standard_error = math.hypot(*(numerator - f1 * denominator for numerator, denominator in terms)) / span_count
    return [round(100 * min(1, max(0, f1 + sign * _Z_95 * standard_error)), 2) for sign in (-1, 1)]
