"""The metrics of both models. Each function takes predicted rows that hold their labels in `gold`."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from slotgen.core.matching import (
    MISTAKE_KINDS,
    LabeledSpan,
    find_mistakes,
    get_exact_spans,
    get_gold,
    get_massive_spans,
)
from slotgen.core.rows import Row

JOINT_METRICS = ("intent_accuracy", "slot_f1", "exact_match")
SLOT_METRICS = ("f1", "precision", "recall")


class _SpanCounts(NamedTuple):
    """Counts by slot name."""

    true_positives: Counter[str]
    predicted: Counter[str]
    gold: Counter[str]

    @property
    def slot_names(self) -> list[str]:
        return sorted(self.predicted | self.gold)

    def compute_f1(self, slot_names: Collection[str]) -> float:
        true_positives, predicted, gold = (sum(counts[name] for name in slot_names) for counts in self)
        return 2 * true_positives / max(predicted + gold, 1)


def compute_slot_metrics(rows: Sequence[Row], seen_slots: Collection[str] | None = None) -> dict[str, float]:
    """Return micro F1 over (slot, start, end), overall, by slot and for seen and unseen slots, and mistake counts."""
    counts = _count_spans((get_exact_spans(row), get_exact_spans(get_gold(row))) for row in rows)
    metrics = {
        "f1": counts.compute_f1(counts.slot_names),
        "precision": counts.true_positives.total() / max(counts.predicted.total(), 1),
        "recall": counts.true_positives.total() / max(counts.gold.total(), 1),
    }
    if seen_slots is not None:
        for key, is_seen in (("f1_seen", True), ("f1_unseen", False)):
            if slot_names := [name for name in counts.slot_names if (name in seen_slots) == is_seen]:
                metrics[key] = counts.compute_f1(slot_names)
    mistake_counts = Counter(mistake.kind for row in rows for mistake in find_mistakes(row))
    metrics |= {f"mistakes_{kind}": mistake_counts[kind] for kind in MISTAKE_KINDS}
    return metrics | {f"f1/{name}": counts.compute_f1([name]) for name in counts.slot_names}


def compute_joint_metrics(rows: Sequence[Row], excluded_locales: Collection[str] = ()) -> dict[str, float]:
    """Return MASSIVE's three metrics for each locale, and their mean, maximum and minimum over the included ones."""
    rows_by_locale = defaultdict(list)
    for row in rows:
        rows_by_locale[row.locale].append(row)
    by_locale = {locale: _compute_locale_metrics(locale_rows) for locale, locale_rows in rows_by_locale.items()}
    included = [by_locale[locale] for locale in by_locale if locale not in excluded_locales] or [*by_locale.values()]
    metrics = {name: fmean(values[name] for values in included) for name in JOINT_METRICS}
    for prefix, aggregate in (("highest", max), ("lowest", min)):
        metrics |= {f"{prefix}_{name}": aggregate(values[name] for values in included) for name in JOINT_METRICS}
    return metrics | {
        f"{name}/{locale}": values[name] for locale, values in by_locale.items() if locale for name in JOINT_METRICS
    }


def _compute_locale_metrics(rows: Sequence[Row]) -> dict[str, float]:
    span_pairs = [get_massive_spans(row) for row in rows]
    counts = _count_spans(span_pairs)
    intent_matches = [row.intent == get_gold(row).intent for row in rows]
    slot_matches = [predicted == gold for predicted, gold in span_pairs]
    return {
        "intent_accuracy": fmean(intent_matches),
        "slot_f1": counts.compute_f1(counts.slot_names),
        "exact_match": fmean(map(all, zip(intent_matches, slot_matches, strict=True))),
    }


def _count_spans(span_pairs: Iterable[tuple[list[LabeledSpan], list[LabeledSpan]]]) -> _SpanCounts:
    counts = _SpanCounts(Counter(), Counter(), Counter())
    for predicted, gold in span_pairs:
        for counter, spans in zip(counts, ({*predicted} & {*gold}, predicted, gold), strict=True):
            counter.update(name for name, _, _ in spans)
    return counts
