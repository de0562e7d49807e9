from dataclasses import replace

import pytest
from report_fixtures import ALARM_ROWS, WEATHER_ROWS, make_prediction, make_run

from slotgen.core.enums import Task
from slotgen.metrics import compute_slot_metrics
from slotgen.report import examples
from slotgen.report.analysis import analyze_run
from slotgen.report.locales import group_by_characteristic
from slotgen.report.thresholds import compute_threshold_curve


def test_analyze_run_returns_f1_support_and_mistakes_per_slot():
    assert analyze_run(make_run(WEATHER_ROWS, task=Task.SLOTS, seen_slots=["city"])).slots == [
        ("city", pytest.approx(1 / 3), 2, True, {"boundary": 1, "other": 2}),
        ("country", 0, 2, False, {"missed": 2}),
        ("date", 0.5, 2, False, {"vocabulary": 1, "missed": 1}),
    ]


def test_analyze_run_lists_confusions_as_gold_then_predicted():
    assert analyze_run(make_run(WEATHER_ROWS)).slot_confusions == [("country", "city", 2, ["Peru", "Chad"])]
    assert analyze_run(make_run(ALARM_ROWS)).intent_confusions == [("remove", "set", 1, ["lösche den wecker"])]


def test_analyze_run_ignores_intents_of_slot_model():
    analysis = analyze_run(make_run(ALARM_ROWS, task=Task.SLOTS))
    assert not analysis.intent_confusions
    assert [failure.row.locale for failure in analysis.failures] == ["ja-JP", "ar-SA"]
    assert analysis.locale_sort_metric == "slot_f1"


@pytest.mark.parametrize(
    ("task", "expected"),
    [(Task.SLOTS, (False, True, True)), (Task.JOINT, (True, False, False)), (None, (True, False, True))],
)
def test_analyze_run_derives_capabilities_from_task(task, expected):
    analysis = analyze_run(make_run(ALARM_ROWS, task=task))
    assert (analysis.has_intents, analysis.has_schema, analysis.shows_slot_summary) == expected


def test_analyze_run_includes_all_locales_by_default():
    analysis = analyze_run(make_run(ALARM_ROWS))
    expected = sum(locale.metrics["exact_match"] for locale in analysis.locales) / 4
    assert analysis.joint_metrics["exact_match"] == pytest.approx(expected)
    assert group_by_characteristic(analysis.locales, "exact_match")["script"][0] == ("Latin", ["de-DE", "en-US"], 0.75)


def test_group_by_characteristic_omits_excluded_locales():
    analysis = analyze_run(make_run(ALARM_ROWS, task=Task.JOINT, excluded_locales=["en-US", "ca-ES"]))
    assert [locale.name for locale in analysis.locales] == ["en-US", "de-DE", "ar-SA", "ja-JP"]
    groups = group_by_characteristic(analysis.locales, "exact_match")
    assert len(groups) == 9
    assert groups["script"][0] == ("Latin", ["de-DE"], 0.5)


def test_compute_threshold_curve_starts_at_lowest_score_and_matches_slot_metrics():
    points = {point.threshold: point for point in compute_threshold_curve(WEATHER_ROWS)}
    assert (min(points), max(points)) == (0.25, 0.9)
    for threshold in (0.25, 0.3, 0.31, 0.6, 0.61, 0.9):
        metrics = compute_slot_metrics(
            [replace(row, slots=tuple(slot for slot in row.slots if slot.score >= threshold)) for row in WEATHER_ROWS]
        )
        assert points[threshold][1:] == pytest.approx((metrics["precision"], metrics["recall"], metrics["f1"]))


@pytest.mark.parametrize("score", [None, -3.5, 12])
def test_compute_threshold_curve_is_empty_unless_scores_are_probabilities(score):
    assert compute_threshold_curve([*WEATHER_ROWS, make_prediction("[Oslo](city)", score=score)]) == []


def test_serialize_failures_samples_every_category_and_counts_all_rows(monkeypatch):
    monkeypatch.setattr(examples, "SAMPLE_SIZE", 10)
    rows = [make_prediction("[a](common)", "a", locale="de-DE")] * 500 + [
        make_prediction("[b](rare)", "b", locale="de-DE"),
        make_prediction("[c](common)", "c", locale="cy-GB"),
        make_prediction("d", "[d](common)", locale="de-DE"),
    ]
    serialized = examples.serialize_failures(examples.find_failures(rows, has_intents=False))
    assert len(serialized["rows"]) <= 13
    assert {text for _, text, *_ in serialized["rows"]} == set("abcd")
    assert ["missed", "common", "de-DE", 500] in serialized["categories"]
