from pathlib import Path
from statistics import fmean

import pytest
from report_fixtures import ALARM_ROWS, WEATHER_ROWS, make_run, make_snips_run

from slotgen.core.enums import Task
from slotgen.core.rows import Row
from slotgen.data.massive import HEADLINE_LOCALES
from slotgen.data.snips import DOMAINS, TARGETS, split_for_target
from slotgen.report.analysis import analyze_run
from slotgen.report.comparison import compute_coverage, compute_snips_means, find_shared_metrics, get_published_f1
from slotgen.report.published import load_published

DATA_DIRECTORY = Path(__file__).parents[3] / "shared" / "data"


def test_load_published_means_match_domain_f1():
    snips = load_published().snips
    assert tuple(snips.f1) == tuple(snips.test_rows) == TARGETS
    for num_shots, mean in snips.mean_f1.items():
        assert fmean(snips.f1[domain][num_shots] for domain in DOMAINS) == pytest.approx(mean, abs=0.01)


@pytest.mark.skipif(not DATA_DIRECTORY.is_dir(), reason="requires the benchmark data in ../shared/data")
@pytest.mark.parametrize("domain", ["GetWeather", "atis"])
def test_compute_coverage_is_complete_for_snips_test_split(domain):
    rows = split_for_target(domain, 0, str(DATA_DIRECTORY)).test
    assert compute_coverage(make_snips_run(domain, 0, rows)).is_complete
    assert not compute_coverage(make_snips_run(domain, 0, rows[1:])).is_complete


def test_compute_coverage_counts_massive_rows_and_locales():
    rows = [Row("", locale=locale) for locale in (*HEADLINE_LOCALES, "en-US")] * 2974
    assert compute_coverage(make_run(rows, benchmark="massive")).is_complete
    assert compute_coverage(make_run(ALARM_ROWS, benchmark="massive")) == (4, 148_700, 3, 50)


def test_get_published_f1_requires_benchmark_and_published_num_shots():
    assert get_published_f1(make_snips_run("GetWeather", 0)) == 67.66
    assert get_published_f1(make_snips_run("atis", 50)) == 75.31
    assert get_published_f1(make_snips_run("GetWeather", 5)) is None
    assert get_published_f1(make_run(WEATHER_ROWS, task=Task.SLOTS, target_domain="GetWeather", num_shots=0)) is None


def test_compute_snips_means_requires_one_run_per_domain():
    analyses = [analyze_run(make_snips_run(domain, 20)) for domain in TARGETS]
    assert compute_snips_means(analyses) == [(20, pytest.approx(analyses[0].slot_metrics["f1"]), 77.84, False)]
    assert compute_snips_means(analyses[1:]) == compute_snips_means([*analyses, analyses[0]]) == []


def test_compute_snips_means_ignores_self_trained_runs():
    analyses = [analyze_run(make_snips_run(domain, 0)) for domain in DOMAINS]
    self_trained = analyze_run(make_snips_run("GetWeather", 0, WEATHER_ROWS[:1], is_self_trained=True))
    assert compute_snips_means([*analyses, self_trained]) == compute_snips_means(analyses) != []


def test_find_shared_metrics_keeps_slots_of_several_runs():
    runs = [make_run(WEATHER_ROWS, "all"), make_run(ALARM_ROWS[:1], "disjoint"), make_run(WEATHER_ROWS[:1], "first")]
    shared_metrics = find_shared_metrics([analyze_run(run) for run in runs], "f1/")
    assert shared_metrics == (["all", "first"], {"city": [pytest.approx(1 / 3), 1], "date": [0.5, 1]})
