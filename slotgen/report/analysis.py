"""Computes the metrics and breakdowns that the report shows for one run."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from slotgen.artifacts.runs import Run
from slotgen.core.matching import MISTAKE_KINDS, get_gold
from slotgen.metrics import compute_joint_metrics, compute_slot_metrics
from slotgen.report.confusions import Confusion, find_intent_confusions, find_slot_confusions
from slotgen.report.examples import Failure, find_failures
from slotgen.report.locales import LocaleResult, build_locale_results
from slotgen.report.thresholds import ThresholdPoint, compute_threshold_curve


class SlotResult(NamedTuple):
    name: str
    f1: float
    support: int
    # None if the run's metadata has no `seen_slots`.
    is_seen: bool | None
    # By mistake kind.
    mistake_counts: Counter[str]

    @property
    def mistake_count(self) -> int:
        return self.mistake_counts.total()


@dataclass(frozen=True)
class Analysis:
    run: Run
    # Whether intents are predicted and have gold labels.
    has_intents: bool
    slot_metrics: dict[str, float]
    # Empty unless the run has intents or several locales.
    joint_metrics: dict[str, float]
    # In descending order of `mistake_count`.
    slots: list[SlotResult]
    slot_confusions: list[Confusion]
    intent_confusions: list[Confusion]
    threshold_curve: list[ThresholdPoint]
    # The joint metric by which `locales` is sorted, in descending order.
    locale_sort_metric: str
    locales: list[LocaleResult]
    failures: list[Failure]

    @property
    def mistake_counts(self) -> dict[str, int]:
        """The number of slot mistakes of each kind."""
        return {kind: int(self.slot_metrics[f"mistakes_{kind}"]) for kind in MISTAKE_KINDS}

    @property
    def has_schema(self) -> bool:
        """Whether the model reads slot descriptions from a schema."""
        return _is_intent_input(self.run)

    @property
    def shows_slot_summary(self) -> bool:
        """False if the summary has only the run's joint metrics. A run of unknown task can be in both tables."""
        return not self.has_intents or self.run.metadata.task is None


def analyze_run(run: Run) -> Analysis:
    rows, metadata = run.rows, run.metadata
    has_intents = (
        not _is_intent_input(run) and any(row.intent for row in rows) and any(get_gold(row).intent for row in rows)
    )
    has_locales = len({row.locale for row in rows} - {None}) > 1
    slot_metrics = compute_slot_metrics(rows, metadata.seen_slots)
    joint_metrics = compute_joint_metrics(rows, metadata.excluded_locales) if has_intents or has_locales else {}
    failures = find_failures(rows, has_intents)
    failed_rows = [failure.row for failure in failures]
    sort_metric = "exact_match" if has_intents else "slot_f1"
    return Analysis(
        run=run,
        has_intents=has_intents,
        slot_metrics=slot_metrics,
        joint_metrics=joint_metrics,
        slots=_build_slot_results(run, slot_metrics, failures),
        slot_confusions=find_slot_confusions(failed_rows),
        intent_confusions=find_intent_confusions(failed_rows) if has_intents else [],
        threshold_curve=compute_threshold_curve(rows),
        locale_sort_metric=sort_metric,
        locales=build_locale_results(rows, joint_metrics, sort_metric, metadata.excluded_locales)
        if has_locales
        else [],
        failures=failures,
    )


def _is_intent_input(run: Run) -> bool:
    """Return False also for an unknown task, whose intents count as predictions."""
    return run.metadata.task is not None and not run.metadata.task.predicts_intent


def _build_slot_results(run: Run, slot_metrics: Mapping[str, float], failures: Sequence[Failure]) -> list[SlotResult]:
    support = Counter(slot.name for row in run.rows for slot in get_gold(row).slots)
    mistake_counts: dict[str, Counter[str]] = defaultdict(Counter)
    for failure in failures:
        for mistake in failure.slot_mistakes:
            mistake_counts[mistake.slot][mistake.kind] += 1
    seen_slots = run.metadata.seen_slots
    results = [
        SlotResult(
            name=name,
            f1=slot_metrics[f"f1/{name}"],
            support=support[name],
            is_seen=None if seen_slots is None else name in seen_slots,
            mistake_counts=mistake_counts[name],
        )
        for name in {*support, *mistake_counts}
    ]
    return sorted(results, key=lambda slot: (-slot.mistake_count, slot.name))
