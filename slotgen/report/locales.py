"""Metrics by locale and by language characteristic."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from slotgen.core.rows import Row
from slotgen.data.massive import load_language_characteristics
from slotgen.metrics import JOINT_METRICS


class LocaleResult(NamedTuple):
    name: str
    row_count: int
    metrics: dict[str, float]
    # Whether the means over locales omit it.
    is_excluded: bool


class LocaleGroup(NamedTuple):
    """The locales that have the same value of a characteristic."""

    value: str
    locales: list[str]
    mean: float


def build_locale_results(
    rows: Sequence[Row], joint_metrics: Mapping[str, float], sort_metric: str, excluded_locales: Collection[str]
) -> list[LocaleResult]:
    """Return one result per locale, in descending order of `sort_metric`."""
    results = [
        LocaleResult(
            name=locale,
            row_count=row_count,
            metrics={metric: joint_metrics[f"{metric}/{locale}"] for metric in JOINT_METRICS},
            is_excluded=locale in excluded_locales,
        )
        for locale, row_count in Counter(row.locale for row in rows if row.locale).items()
    ]
    return sorted(results, key=lambda locale: (-locale.metrics[sort_metric], locale.name))


def group_by_characteristic(locales: Sequence[LocaleResult], metric: str) -> dict[str, list[LocaleGroup]]:
    """Average `metric` over the included locales, for each value of each characteristic.

    Characteristics are in ascending order of group count, and their groups in descending order of mean.
    """
    characteristics_by_locale = load_language_characteristics()
    # Keyed by characteristic, then value, then locale.
    grouped_metrics: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for locale in locales:
        if not locale.is_excluded:
            for characteristic, value in characteristics_by_locale.get(locale.name, {}).items():
                grouped_metrics[characteristic][value][locale.name] = locale.metrics[metric]
    return {
        characteristic: sorted(
            (LocaleGroup(value, sorted(by_locale), fmean(by_locale.values())) for value, by_locale in groups.items()),
            key=lambda group: -group.mean,
        )
        for characteristic, groups in sorted(grouped_metrics.items(), key=lambda item: len(item[1]))
    }
