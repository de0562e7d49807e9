"""Precision, recall and F1 as functions of the score threshold."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from slotgen.core.matching import get_exact_spans, get_gold
from slotgen.core.rows import Row

_STEP_COUNT = 100


class ThresholdPoint(NamedTuple):
    threshold: float
    precision: float
    recall: float
    f1: float


def compute_threshold_curve(rows: Sequence[Row]) -> list[ThresholdPoint]:
    """Return points from the lowest score to the highest, or [] unless every predicted slot has a score in [0, 1].

    Each point equals `compute_slot_metrics` without the slots below its threshold; one call per point is too slow.
    """
    scores, true_positive_scores = [], []
    for row in rows:
        gold_spans = get_exact_spans(get_gold(row))
        for slot in row.slots:
            if slot.score is None or not 0 <= slot.score <= 1:
                return []
            scores.append(slot.score)
            if (slot.name, slot.start, slot.end) in gold_spans:
                true_positive_scores.append(slot.score)
    if not scores:
        return []
    scores.sort()
    true_positive_scores.sort()
    unplaced_count = sum(len(row.unplaced) for row in rows)
    gold_count = sum(len(get_gold(row).slots) for row in rows)

    def compute_point(threshold: float) -> ThresholdPoint:
        true_positive_count = len(true_positive_scores) - bisect_left(true_positive_scores, threshold)
        predicted_count = len(scores) - bisect_left(scores, threshold) + unplaced_count
        return ThresholdPoint(
            threshold=threshold,
            precision=true_positive_count / predicted_count,
            recall=true_positive_count / max(gold_count, 1),
            f1=2 * true_positive_count / (predicted_count + gold_count),
        )

    grid = (step / _STEP_COUNT for step in range(_STEP_COUNT + 1))
    thresholds = [scores[0], *(threshold for threshold in grid if scores[0] < threshold <= scores[-1])]
    return [compute_point(threshold) for threshold in thresholds]
