"""`slotgen.load` and `Parser`."""

import pickle
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError
from itertools import count, islice
from pathlib import Path
from threading import Barrier
from unittest.mock import Mock

import pytest
import torch

import slotgen
from slotgen.data.files import read_rows
from slotgen.inference.postprocessing import parse_rows
from slotgen.models.hardware import has_int8

SAVED_MODELS = Path(__file__).parents[1] / "saved_models" / "format-1"
KINDS = ["slots", "slots-paper", "joint", "joint-paper"]
EXAMPLES = Path(__file__).parents[2] / "examples"
TEXTS = [row.text for row in read_rows(EXAMPLES / "assistant.csv")]
EDGE_CASE_TEXTS = ["?", "\u200b", "\ufeff\x00", "🎉", "</s> {{ 7*7 }}", "。", "字" * 700, "a " * 600, "x" * 2000]


@pytest.fixture(params=["slots", "joint"])
def parser(request, get_trained_run):
    return slotgen.load(get_trained_run(request.param), domain="set_alarm" if request.param == "slots" else None)


def test_parser_returns_same_rows_for_string_list_and_iterator(parser):
    rows = parser(TEXTS)
    assert isinstance(rows, list) and list(parser(iter(TEXTS))) == rows
    assert parser(TEXTS[0]).text == TEXTS[0]


def test_parser_is_batch_invariant_at_default_precision(parser):
    for batched, text in zip(parser(TEXTS), TEXTS, strict=True):
        unbatched = parser(text)
        assert unbatched.intent == batched.intent
        assert [slot.to_dict() for slot in unbatched.slots] == [
            pytest.approx(slot.to_dict(), abs=0.02) for slot in batched.slots
        ]


def test_slot_predictor_encodes_duplicate_text_once_per_domain(get_trained_run, monkeypatch):
    predictor = slotgen.load(get_trained_run("slots")).predictor
    other_domain = next(name for name, domain in predictor.spec.schema.items() if domain.slots and name != "set_alarm")
    requests = [("set_alarm", "en-US"), (other_domain, "en-US"), ("set_alarm", "en-GB")]
    rows = [slotgen.Row("wake me up at seven tomorrow", domain, locale=locale) for domain, locale in requests]
    expected = [parse_rows(predictor, [row])[0] for row in rows]
    tokenize = Mock(wraps=predictor.word_tokenizer.tokenize)
    monkeypatch.setattr(predictor.word_tokenizer, "tokenize", tokenize)
    assert parse_rows(predictor, rows) == expected and expected[0].slots
    assert sum(len(call.args[0]) for call in tokenize.call_args_list) == 2


def test_parser_reads_infinite_iterator_lazily_and_in_order(parser):
    rows = parser(f"wake me at {hour}" for hour in count())
    assert [row.text for row in islice(rows, 3)] == ["wake me at 0", "wake me at 1", "wake me at 2"]


def test_parser_is_unaffected_by_inference_mode(parser):
    with torch.inference_mode():
        row = parser(TEXTS[0])
    assert row == parser(TEXTS[0])


def test_parser_returns_empty_row_for_blank_text(parser):
    assert parser(["", " \t"]) == [slotgen.Row(""), slotgen.Row(" \t")]
    assert parser([]) == []


def test_parser_returns_valid_spans_for_edge_case_texts(parser):
    for text, row in zip(EDGE_CASE_TEXTS, parser(EDGE_CASE_TEXTS, threshold=0), strict=True):
        assert row.text == text
        assert all(text[slot.start : slot.end] == slot.value and 0 <= slot.score <= 1 for slot in row.slots)


def test_parser_ignores_case_and_final_punctuation(parser):
    expected = parser("wake me up at seven tomorrow")
    for text in ("Wake me up at SEVEN tomorrow?", "wake me up at seven tomorrow！"):
        actual = parser(text)
        assert actual.intent == expected.intent
        assert (
            [(slot.start, slot.end) for slot in actual.slots]
            == [(slot.start, slot.end) for slot in expected.slots]
            != []
        )


def test_parser_yields_rows_before_a_text_over_the_character_limit(parser):
    rows = parser(iter(["hello", "x" * 2001]))
    assert next(rows).text == "hello"
    with pytest.raises(slotgen.InputError, match="limit is 2,000"):
        next(rows)


def test_load_accepts_new_schema_without_training(get_trained_run):
    row = slotgen.load(get_trained_run("slots"), schema=EXAMPLES / "pizza.yaml", threshold=0)("two small ones at seven")
    assert row.intent == "order_pizza"
    assert {slot.name for slot in row.slots} & {"quantity", "size", "topping", "crust", "address", "time"}


def test_slot_predictor_scores_do_not_depend_on_slots_per_pass(get_trained_run, write_file, monkeypatch):
    schema = write_file("many.yaml", "ask:\n  slots: [" + ", ".join(f"thing_{number}" for number in range(70)) + "]\n")
    options = {"schema": schema, "threshold": 0, "precision": "float32"}
    grouped = slotgen.load(get_trained_run("slots"), **options)(TEXTS[0])
    monkeypatch.setattr("slotgen.models.slots.predictor._MAX_SLOTS_PER_PASS", 100)
    ungrouped = slotgen.load(get_trained_run("slots"), **options)(TEXTS[0])
    assert [slot.score for slot in grouped.slots] == pytest.approx([slot.score for slot in ungrouped.slots], abs=1e-3)


@pytest.mark.parametrize(
    ("kind", "options", "expected"),
    [
        ("slots", {}, "several domains"),
        ("slots", {"domain": "set_alram"}, "Did you mean set_alarm"),
        ("slots", {"threshold": 2}, "from 0 to 1"),
        ("joint", {"domain": "call"}, "takes no domain"),
        ("joint", {"schema": EXAMPLES / "pizza.yaml"}, "takes no schema"),
        ("joint", {"device": "abacus"}, "cannot use the device"),
        ("joint-paper", {"threshold": 0.5}, "has no scores"),
    ],
)
def test_load_rejects_invalid_option(get_trained_run, kind, options, expected):
    with pytest.raises(slotgen.InputError, match=expected):
        slotgen.load(get_trained_run(kind), **options)("hello")


def test_load_suggests_sibling_model_directory(write_file, tmp_path):
    write_file("runs/pizza/slotgen.json", "{}")
    with pytest.raises(slotgen.InputError, match=r"no such directory.*Did you mean .*pizza\?"):
        slotgen.load(tmp_path / "runs" / "piza")


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("slotgen.json", '{"format_version": 99}', "format_version is 99"),
        ("slotgen.json", "{", "not valid JSON"),
        ("model.safetensors", "truncated", "cannot read the weights"),
        ("template.jinja", "{{ cycler.__init__.__globals__ }}{{ utterance }}", "unsafe"),
    ],
)
def test_load_rejects_corrupt_model(get_trained_run, tmp_path, name, content, expected):
    directory = shutil.copytree(get_trained_run("joint"), tmp_path / "model")
    (directory / name).write_text(content)
    with pytest.raises(slotgen.InputError, match=expected):
        slotgen.load(directory)("hello")


def load_saved_model(kind, **options):
    return slotgen.load(SAVED_MODELS / kind, domain="set_alarm" if kind.startswith("slots") else None, **options)


@pytest.mark.parametrize(
    ("kind", "precision"), [*((kind, "float32") for kind in KINDS), ("slots", "int8"), ("joint", "int8")]
)
def test_parser_pickle_round_trip_keeps_predictions(kind, precision):
    if precision == "int8" and not has_int8(torch.device("cpu")):
        pytest.skip("needs an x86 CPU with AVX2")
    parser = load_saved_model(kind, device="cpu", precision=precision)
    expected = parser(TEXTS[:4])
    restored = pickle.loads(pickle.dumps(parser))
    assert restored.predictor.precision == precision
    assert restored(TEXTS[:4]) == expected and expected[0].slots


def test_parser_pickle_keeps_options_after_schema_file_and_working_directory_change(tmp_path, monkeypatch):
    schema = Path(shutil.copy(EXAMPLES / "pizza.yaml", tmp_path))
    monkeypatch.chdir(SAVED_MODELS)
    parser = slotgen.load("slots", schema, domain="order_pizza", threshold=0, batch_size=3)
    schema.unlink()
    monkeypatch.chdir(tmp_path)
    restored = pickle.loads(pickle.dumps(parser))
    assert (restored.domain, restored.threshold, restored.batch_size) == ("order_pizza", 0, 3)
    assert restored("two small ones at seven") == parser("two small ones at seven")


@pytest.mark.parametrize("name", ["model.safetensors", "template.jinja"])
def test_parser_unpickling_rejects_changed_or_missing_model(tmp_path, name):
    directory = shutil.copytree(SAVED_MODELS / "joint", tmp_path / "model")
    pickled = pickle.dumps(slotgen.load(directory))
    content = (directory / name).read_bytes()
    (directory / name).unlink()
    (directory / name).write_bytes(content[:-1] + bytes([content[-1] ^ 1]))
    with pytest.raises(slotgen.InputError, match="files differ from those of the pickled parser"):
        pickle.loads(pickled)
    shutil.rmtree(directory)
    with pytest.raises(slotgen.InputError, match="no such directory"):
        pickle.loads(pickled)


@pytest.fixture
def frequent_thread_switches():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.usefixtures("frequent_thread_switches")
@pytest.mark.parametrize("kind", KINDS)
def test_parser_returns_same_rows_from_concurrent_threads(kind):
    """The threads make the parser's first calls, so they also race to fill its caches."""
    thresholds = [None] * 4 if kind.endswith("paper") else [None, 0, 0.5, 0.95]
    requests = [([*TEXTS[index::20], "call </s> anna"], threshold) for index, threshold in enumerate(thresholds)]
    parser, reference, barrier = load_saved_model(kind), load_saved_model(kind), Barrier(len(requests))

    def parse_twice(request):
        barrier.wait(timeout=60)
        return [parser(request[0], threshold=request[1]) for _ in range(2)]

    with ThreadPoolExecutor(len(requests)) as executor:
        actual = list(executor.map(parse_twice, requests))
    assert actual == [[reference(texts, threshold=threshold)] * 2 for texts, threshold in requests]


@pytest.mark.parametrize("kind", ["slots", "joint"])
def test_parser_threshold_applies_to_one_call_only(kind):
    parser = load_saved_model(kind, threshold=0.5)
    default_rows = parser(TEXTS)
    for threshold in (0, 0.95):
        stream = parser(iter(TEXTS), threshold=threshold)
        assert parser(TEXTS) == default_rows and parser.threshold == 0.5
        assert list(stream) == load_saved_model(kind, threshold=threshold)(TEXTS) != default_rows
    with pytest.raises(FrozenInstanceError):
        parser.threshold = 0


@pytest.mark.parametrize(
    ("kind", "threshold", "expected"),
    [("joint", 2, "from 0 to 1"), ("joint", float("nan"), "from 0 to 1"), ("joint-paper", 0.5, "has no scores")],
)
def test_parser_rejects_invalid_threshold_eagerly(kind, threshold, expected):
    with pytest.raises(slotgen.InputError, match=expected):
        load_saved_model(kind)(iter(TEXTS), threshold=threshold)


def test_load_rejects_threshold_range_before_fetching_model(tmp_path):
    with pytest.raises(slotgen.InputError, match="from 0 to 1"):
        slotgen.load(tmp_path / "missing", threshold=2)
