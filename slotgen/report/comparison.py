"""Compares runs with published results and with each other."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from slotgen.artifacts.runs import Run
from slotgen.data.massive import HEADLINE_LOCALES
from slotgen.data.snips import DOMAINS
from slotgen.report.analysis import Analysis
from slotgen.report.published import load_published


class Coverage(NamedTuple):
    """The size of a run's test set, and that of the benchmark's."""

    row_count: int
    expected_row_count: int
    locale_count: int = 0
    expected_locale_count: int = 0

    @property
    def is_complete(self) -> bool:
        return (self.row_count, self.locale_count) == (self.expected_row_count, self.expected_locale_count)


class SnipsMean(NamedTuple):
    num_shots: int
    f1: float
    published_f1: float | None
    # Whether every run covers its complete test set.
    is_complete: bool


class SharedMetrics(NamedTuple):
    run_names: list[str]
    # By slot or locale, one value for each of `run_names`.
    values_by_name: dict[str, list[float | None]]


def get_published_f1(run: Run) -> float | None:
    metadata = run.metadata
    if metadata.benchmark != "snips" or metadata.target_domain is None or metadata.num_shots is None:
        return None
    return load_published().snips.f1.get(metadata.target_domain, {}).get(metadata.num_shots)


def compute_coverage(run: Run) -> Coverage | None:
    """Return None unless the run's rows are from the test set of a benchmark."""
    metadata, published = run.metadata, load_published()
    if metadata.benchmark == "snips" and metadata.target_domain in published.snips.test_rows:
        return Coverage(len(run.rows), published.snips.test_rows[metadata.target_domain])
    if metadata.benchmark == "massive":
        row_counts = Counter(row.locale for row in run.rows if row.locale in HEADLINE_LOCALES)
        expected_row_count = published.massive.test_rows_per_locale * len(HEADLINE_LOCALES)
        return Coverage(row_counts.total(), expected_row_count, len(row_counts), len(HEADLINE_LOCALES))
    return None


def compute_snips_means(analyses: Sequence[Analysis]) -> list[SnipsMean]:
    """Return the mean F1 for each `num_shots` that has exactly one run per domain, ignoring self-trained runs."""
    analyses_by_shots = defaultdict(list)
    for analysis in analyses:
        metadata = analysis.run.metadata
        is_snips_domain = metadata.benchmark == "snips" and metadata.target_domain in DOMAINS
        if is_snips_domain and metadata.num_shots is not None and not metadata.is_self_trained:
            analyses_by_shots[metadata.num_shots].append(analysis)
    return [
        SnipsMean(
            num_shots=num_shots,
            f1=fmean(analysis.slot_metrics["f1"] for analysis in group),
            published_f1=load_published().snips.mean_f1.get(num_shots),
            is_complete=all(
                (coverage := compute_coverage(analysis.run)) and coverage.is_complete for analysis in group
            ),
        )
        for num_shots, group in sorted(analyses_by_shots.items())
        if Counter(analysis.run.metadata.target_domain for analysis in group) == Counter(DOMAINS)
    ]


def find_shared_metrics(analyses: Sequence[Analysis], prefix: str) -> SharedMetrics:
    """Return the metrics whose keys start with `prefix`, such as `f1/`, and occur in at least two runs."""
    metrics_by_run = {analysis.run.name: analysis.slot_metrics | analysis.joint_metrics for analysis in analyses}
    run_counts = Counter(key for metrics in metrics_by_run.values() for key in metrics if key.startswith(prefix))
    keys = sorted(key for key, run_count in run_counts.items() if run_count > 1)
    run_names = [name for name, metrics in metrics_by_run.items() if metrics.keys() & keys]
    return SharedMetrics(
        run_names, {key.removeprefix(prefix): [metrics_by_run[name].get(key) for name in run_names] for key in keys}
    )
