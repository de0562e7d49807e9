"""Round trips from labeled rows to training targets and back to slots."""

from itertools import groupby

import pytest
import torch

from slotgen.artifacts.manifest import Manifest
from slotgen.artifacts.model_spec import ModelSpec
from slotgen.artifacts.templates import Template
from slotgen.core.rows import Unplaced
from slotgen.core.segmentation import strip_invisible
from slotgen.core.segmenter_fitting import fit_segmenter
from slotgen.data import massive
from slotgen.data.assets import TEMPLATES_DIRECTORY
from slotgen.data.files import read_rows
from slotgen.data.label_maps import build_label_map
from slotgen.data.markup import read_markup
from slotgen.data.schemas import derive_schema
from slotgen.inference.joint_decoding import decode_slots, encode_slots
from slotgen.inference.postprocessing import DEFAULT_SLOT_THRESHOLD
from slotgen.inference.response_formats import JointResponseFormat, SlotResponseFormat
from slotgen.inference.slot_decoding import select_values
from slotgen.inference.tokenization import WordTokenizer
from slotgen.models.backbones import load_tokenizer
from slotgen.models.slots import semi_crf
from slotgen.training.slots.collators import SlotCollator, SlotTrainingExample
from slotgen.training.slots.initialization import initialize_predictor

SLOT_RESPONSE = {"separator": ", ", "absent": "none"}
JOINT_RESPONSE = {"separator": " | ", "outside": "Other"}


def get_visible_spans(slots):
    """Ignore the zero-width spaces at the edges of some MASSIVE values."""
    values = [strip_invisible(slot.value) for slot in slots]
    return [(slot.name, value, slot.start + slot.value.index(value)) for slot, value in zip(slots, values, strict=True)]


def has_same_spans(slots, row):
    return get_visible_spans(slots) == get_visible_spans(row.slots)


def build_slot_spec(rows, decoding="constrained"):
    manifest = Manifest(task="domains", decoding=decoding, response=SLOT_RESPONSE, segmenter=fit_segmenter(rows))
    return ModelSpec(manifest, Template(TEMPLATES_DIRECTORY / "domains" / "paper.jinja"), derive_schema(rows))


def build_joint_spec(rows, decoding="constrained", task_order="intent_first"):
    manifest = Manifest(
        task="languages",
        decoding=decoding,
        task_order=task_order,
        response=JOINT_RESPONSE,
        segmenter=fit_segmenter(rows),
    )
    template = Template(TEMPLATES_DIRECTORY / "languages" / ("paper.jinja" if decoding == "free" else "default.jinja"))
    return ModelSpec(manifest, template, label_map=build_label_map("hierarchical", rows))


def find_slot_target_mismatches(backbones, spec, rows):
    """Decode span scores that are peaked at the training target, and return the rows whose slots differ."""
    predictor = initialize_predictor(str(backbones["t5"]), spec, dropout=0, frozen_layers=0)
    mismatches = []

    def get_batch_key(pair):
        return pair[0].intent, len(pair[1].token_ids)

    texts = predictor.word_tokenizer.tokenize([row.text for row in rows])
    for (intent, _), group in groupby(sorted(zip(rows, texts, strict=True), key=get_batch_key), get_batch_key):
        pairs, domain = list(group), spec.schema[intent]
        inputs = SlotCollator(predictor)([SlotTrainingExample(row, domain) for row, _ in pairs])
        span_mask = semi_crf.unfold_spans(inputs["batch"]["word_mask"])[:, None]
        scores = torch.where(inputs["gold"], 20.0, -20.0).masked_fill(~span_mask, semi_crf.MASKED_LOGIT)
        marginals = semi_crf.compute_marginals(lambda scores=scores: [scores])
        candidates = semi_crf.find_candidates(marginals, DEFAULT_SLOT_THRESHOLD)
        selected = select_values(candidates, [slot.name for slot in domain.slots], len(pairs))
        for (row, text), values in zip(pairs, selected, strict=True):
            slots = [*spec.manifest.segmenter.to_slots(row.text, text.words, *value) for value in values]
            if not has_same_spans(slots, row):
                mismatches.append(row)
    return mismatches


def find_joint_target_mismatches(rows, backbone=None):
    """Without `backbone`, skip tokenization, which is slow and does not change the words."""
    spec, texts, mismatches = build_joint_spec(rows), [row.text for row in rows], []
    word_lists = map(spec.manifest.segmenter.split_words, texts)
    if backbone:
        tokenizer = WordTokenizer(load_tokenizer(str(backbone)).backend_tokenizer, spec.manifest.segmenter)
        word_lists = [text.words for text in tokenizer.tokenize(texts)]
    for row, words in zip(rows, word_lists, strict=True):
        labels, is_continuation = encode_slots(spec, words, row.slots, len(words))
        if not has_same_spans(decode_slots(spec, row.text, words, labels, is_continuation, [0] * len(words)), row):
            mismatches.append(row)
    return mismatches


@pytest.mark.parametrize("corpus", ["snips", "atis"])
def test_slot_target_round_trips_every_benchmark_row(backbones, corpora, corpus):
    assert find_slot_target_mismatches(backbones, build_slot_spec(corpora[corpus]), corpora[corpus]) == []


def test_joint_target_round_trips_every_massive_row(shared_directory):
    locales = {"train": ["en-US", "de-DE", "ja-JP"], "dev": list(massive.LOCALES), "test": list(massive.LOCALES)}
    rows = [*partition for partition in massive.load_massive(str(shared_directory / "data"), locales).values()]
    assert len(rows) > 290_000
    assert find_joint_target_mismatches(rows) == []


def test_constrained_targets_round_trip_edge_case_rows(backbones, edge_case_rows):
    assert find_slot_target_mismatches(backbones, build_slot_spec(edge_case_rows), edge_case_rows) == []
    assert find_joint_target_mismatches(edge_case_rows, backbones["bert"]) == []


def test_constrained_targets_round_trip_boundary_cases(backbones, shared_directory):
    rows = read_rows(shared_directory / "cases" / "boundaries.jsonl")
    assert find_slot_target_mismatches(backbones, build_slot_spec(rows), [row for row in rows if row.slots]) == []
    assert find_joint_target_mismatches(rows, backbones["bert"]) == []


@pytest.mark.parametrize(
    "markup",
    [
        "ship to [Leeds, England](place) by [May 4, 2030](date).",
        "[salt](item) [vinegar](item) and [salt](item)",
        "wake me at [6 a.m.](time)",
        "play [Help!](track)",
        "play [¿Quién?](track)",
        "bill [Acme Ltd.](payee)?",
        "[7](start)-[9am](end) with [Ada](person)’s team",
        "[BOS](origin)/[SFO](destination) for [12](count)[kg](unit) at [30](amount)[€](currency)",
        "[ada](user)_[lovelace](family) and [4](whole),[5](fraction)",
        "vers l'[Italie](country) 🌞[demain](date)",
        "react with [👍🏽](emoji) in [서울](city)에서",
        "¿llueve en [Cádiz](city)?",
        "[İzmir](city) and [東京](city)へ",
        "ปลุก[พรุ่งนี้](date)หน่อย",
        "print [<pad> {% raw %}](phrase) 👩‍👩‍👧 [none](phrase)",
    ],
)
def test_constrained_targets_round_trip_punctuation_and_scripts(backbones, markup):
    rows = [read_markup(markup, "ask")]
    assert find_slot_target_mismatches(backbones, build_slot_spec(rows), rows) == []
    assert find_joint_target_mismatches(rows, backbones["bert"]) == []


@pytest.mark.parametrize("text", ["¿in Mumbai?", "in Mumbai ？！", "in Mumbai…", "in Mumbai\u037e"])
def test_decode_slots_excludes_surrounding_sentence_marks(text):
    spec = build_joint_spec([read_markup("in [Oslo](city)", "ask")])
    words = spec.manifest.segmenter.split_words(text)
    word_count = len(words)
    [slot] = decode_slots(spec, text, words, [1] * word_count, [False] + [True] * (word_count - 1), [0] * word_count)
    assert slot.value == "in Mumbai"


def test_slot_response_format_loses_only_unrepresentable_rows(edge_case_rows):
    spec = build_slot_spec(edge_case_rows, "free")
    response_format, mismatches = SlotResponseFormat(spec), []
    for row in edge_case_rows:
        domain = spec.schema[row.intent]
        responses = [response_format.build_response(row, slot.name) for slot in domain.slots]
        if not has_same_spans(response_format.parse_responses(domain, row.text, responses).slots, row):
            mismatches.append(row.text)
    # A comma inside a value, and a value whose words also occur earlier.
    assert [text.split()[:2] for text in mismatches] == [["send", "it"], ["play", "play"]]


def test_slot_response_format_marks_absent_value_as_unplaced():
    row = read_markup("smart party for [art](name)", "ask")
    spec = build_slot_spec([row], "free")
    prediction = SlotResponseFormat(spec).parse_responses(spec.schema["ask"], row.text, ["art, art, music"])
    assert prediction.slots == row.slots
    assert prediction.unplaced == (Unplaced("name", "art"), Unplaced("name", "music"))


@pytest.mark.parametrize(
    ("task_order", "response"),
    [
        ("intent_first", "order | Other | order food | order food"),
        ("slots_first", "Other | order food | order food | order"),
    ],
)
def test_joint_response_format_merges_adjacent_values(task_order, response):
    row = read_markup("get [ham](food) [figs](food)", "order")
    response_format = JointResponseFormat(build_joint_spec([row], "free", task_order))
    assert response_format.build_prompt(row) == "Annotate: get | ham | figs"
    assert response_format.build_response(row) == response
    assert response_format.parse_response(row, response) == read_markup("get [ham figs](food)", "order")


def test_joint_response_format_truncates_or_pads_labels():
    row = read_markup("get [ham](food)", "order")
    parse_response = JointResponseFormat(build_joint_spec([row], "free")).parse_response
    assert parse_response(row, "order | nonsense | order food | order food") == row
    assert parse_response(row, "order | order food") == read_markup("[get](food) ham", "order")
    assert parse_response(row, "").intent is None
