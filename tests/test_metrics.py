"""Slot and joint metrics, against seqeval and against worked cases."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seqeval.metrics import f1_score

from slotgen.cli.commands import main
from slotgen.core.rows import Unplaced
from slotgen.data.formats.rows_jsonl import read_row_record
from slotgen.data.markup import read_markup
from slotgen.data.spans import row_from_tags
from slotgen.data.writers import write_rows
from slotgen.metrics import compute_joint_metrics, compute_slot_metrics

TAG = st.sampled_from(["O", "O", "B-a", "I-a", "B-b", "I-b", "B-c.d", "I-c.d"])
TAG_PAIRS = st.lists(st.lists(st.tuples(TAG, TAG), min_size=1, max_size=8), min_size=1, max_size=6)


def build_prediction(markup, gold_markup, locale=None, intent="ask", **fields):
    return replace(read_markup(markup, intent, locale), gold=read_markup(gold_markup, "ask", locale), **fields)


def build_rows_and_tags(pairs):
    predicted_tags, gold_tags = ([[pair[side] for pair in row] for row in pairs] for side in (0, 1))
    rows = [
        replace(row_from_tags(["w"] * len(predicted), predicted), gold=row_from_tags(["w"] * len(gold), gold))
        for predicted, gold in zip(predicted_tags, gold_tags, strict=True)
    ]
    return rows, predicted_tags, gold_tags


def test_metrics_match_shared_cases(shared_directory):
    for line in (shared_directory / "cases" / "scores.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        rows = [read_row_record(record) for record in case["rows"]]
        metrics = compute_slot_metrics(rows) | compute_joint_metrics(rows)
        assert {name: round(metrics[name], 4) for name in case["expected"]} == case["expected"], case["case"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(TAG_PAIRS)
def test_slot_metrics_f1_matches_seqeval(pairs):
    rows, predicted_tags, gold_tags = build_rows_and_tags(pairs)
    assert compute_slot_metrics(rows)["f1"] == pytest.approx(f1_score(gold_tags, predicted_tags, zero_division=0))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(TAG_PAIRS)
def test_joint_metrics_f1_matches_seqeval_with_adjacent_spans_merged(pairs):
    rows, *sides = build_rows_and_tags(pairs)
    predicted_tags, gold_tags = ([[tag.replace("B-", "I-") for tag in row] for row in side] for side in sides)
    metrics = compute_joint_metrics(rows)
    assert metrics["slot_f1"] == pytest.approx(f1_score(gold_tags, predicted_tags, zero_division=0))
    assert metrics["exact_match"] == pytest.approx(
        sum(map(list.__eq__, predicted_tags, gold_tags, strict=True)) / len(rows)
    )


def test_slot_metrics_count_mistakes_by_kind():
    row = build_prediction(
        "[to new](city) york [by](day) friday with ann",
        "to [new york](city) by [friday](day) with ann",
        unplaced=(Unplaced("who", "anna"), Unplaced("who", "ann with")),
    )
    metrics = compute_slot_metrics([row])
    assert [metrics[f"mistakes_{kind}"] for kind in ("boundary", "vocabulary", "other", "missed")] == [1, 1, 2, 1]


def test_metrics_count_unplaced_value_as_false_positive():
    rows = [build_prediction("in [Oslo](city)", "in [Oslo](city)", unplaced=(Unplaced("city", "Bergen"),))]
    assert compute_slot_metrics(rows)["f1"] == compute_joint_metrics(rows)["slot_f1"] == pytest.approx(2 / 3)
    assert compute_joint_metrics(rows)["exact_match"] == 0


def test_slot_metrics_separate_seen_and_unseen_slots():
    metrics = compute_slot_metrics([build_prediction("[a](old) [b](new) c", "[a](old) b [c](new)")], seen_slots=["old"])
    assert (metrics["f1_seen"], metrics["f1_unseen"], metrics["f1/old"], metrics["f1"]) == (1, 0, 1, 0.5)


def test_joint_metrics_mean_omits_only_excluded_locales():
    rows = [build_prediction("a", "a", "de-DE")] * 3 + [build_prediction("a", "a", "fr-FR", intent="other")]
    rows += [build_prediction("a", "a", "en-US"), build_prediction("a", "a", "ca-ES")]
    assert compute_joint_metrics(rows)["exact_match"] == 0.75
    metrics = compute_joint_metrics(rows, excluded_locales=("en-US", "ca-ES"))
    assert (metrics["exact_match"], metrics["lowest_exact_match"], metrics["highest_exact_match"]) == (0.5, 0, 1)
    assert metrics["exact_match/en-US"] == metrics["exact_match/ca-ES"] == 1


@pytest.mark.parametrize(
    ("metadata", "expected"),
    [
        (None, 0.5),
        ({"task": "languages", "locales_apart": []}, 0.5),
        ({"task": "languages", "benchmark": "massive", "locales_apart": ["en-US", "ca-ES"]}, 0),
    ],
)
def test_score_excludes_locales_only_for_a_massive_run(tmp_path, capsys, metadata, expected):
    rows = [build_prediction("a", "a", "en-US"), build_prediction("a", "a", "de-DE", intent="other")]
    write_rows(rows, tmp_path / "predictions.jsonl")
    if metadata:
        (tmp_path / "run.json").write_text(json.dumps(metadata))
    main(["score", str(tmp_path / "predictions.jsonl")])
    assert json.loads(capsys.readouterr().out)["intent_accuracy"] == expected


def test_joint_metrics_treat_ascii_as_one_unit_only_between_spaces():
    assert compute_joint_metrics([build_prediction("放 [ja](x)zz 吧", "放 [jazz](x) 吧", "zh-CN")])["slot_f1"] == 1
    assert compute_joint_metrics([build_prediction("放[ja](x)zz吧", "放[jazz](x)吧", "zh-CN")])["slot_f1"] == 0
