"""The semi-Markov CRF and Viterbi decoding against brute force, and the encoders against those of transformers."""

import math
from itertools import product

import pytest
import torch
from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoModelForTextEncoding, AutoTokenizer, XLMRobertaTokenizer

from slotgen.core.segmentation import Segmenter
from slotgen.inference.slot_decoding import select_values
from slotgen.inference.tokenization import WordTokenizer
from slotgen.models.joint.encoder import encode_batch
from slotgen.models.joint.transitions import TransitionLogits
from slotgen.models.packing import pack_batch
from slotgen.models.slots import encoder as slot_encoder
from slotgen.models.slots import semi_crf
from slotgen.models.slots.decoder import decode_first_step
from slotgen.models.slots.modeling import SlotConfig, SlotModel

TEXTS = ["call anna", "wake me at seven", "play some jazz now", "add milk to my shopping list"]


def tokenize_texts(backbone, texts):
    return WordTokenizer(AutoTokenizer.from_pretrained(backbone).backend_tokenizer, Segmenter()).tokenize(texts)


def enumerate_segmentations(word_count, slot_count, start=0):
    if start >= word_count:
        yield ()
        return
    yield from enumerate_segmentations(word_count, slot_count, start + 1)
    for slot, extent in product(range(slot_count), range(word_count - start)):
        for suffix in enumerate_segmentations(word_count, slot_count, start + extent + 1):
            yield ((slot, start, extent), *suffix)


def decode_values(marginals, slot_names, threshold):
    return select_values(semi_crf.find_candidates([marginals], threshold), slot_names, len(marginals))


def compute_marginals(scores):
    return torch.cat(list(semi_crf.compute_marginals(lambda: scores.split(1, dim=1))), 1)


def make_random_scores(seed, lengths):
    mask = torch.arange(max(lengths)) < torch.tensor(lengths)[:, None]
    scores = torch.randn(len(lengths), 2, max(lengths), max(lengths), generator=torch.Generator().manual_seed(seed))
    return scores.masked_fill(~semi_crf.unfold_spans(mask)[:, None], semi_crf.MASKED_LOGIT)


@pytest.mark.parametrize("seed", range(3))
def test_compute_marginals_matches_enumeration(seed):
    scores = make_random_scores(seed, [3, 4])
    weights = {
        segmentation: math.exp(sum(scores[0][value] for value in segmentation))
        for segmentation in enumerate_segmentations(3, 2)
    }
    marginals, total = compute_marginals(scores)[0], sum(weights.values())
    for value in {value for segmentation in weights for value in segmentation}:
        expected = sum(weight for segmentation, weight in weights.items() if value in segmentation) / total
        assert marginals[value] == pytest.approx(expected, 1e-4)


@pytest.mark.parametrize("is_other_annotated", [True, False])
def test_crf_loss_sums_segmentations_consistent_with_labels(is_other_annotated):
    scores = make_random_scores(0, [4])
    gold = torch.zeros_like(scores, dtype=torch.bool)
    gold[0, 0, 1, 1] = True
    weights = {
        segmentation: math.exp(sum(scores[0][value] for value in segmentation))
        for segmentation in enumerate_segmentations(4, 2)
    }
    consistent_weight = sum(
        weight
        for segmentation, weight in weights.items()
        if [value for value in segmentation if value[0] == 0 or is_other_annotated] == [(0, 1, 1)]
    )
    loss = semi_crf.compute_crf_loss(scores, gold, torch.tensor([[True, is_other_annotated]]))
    assert loss.item() == pytest.approx(-math.log(consistent_weight / sum(weights.values())), 1e-4)


def test_select_values_never_overlaps_and_is_monotonic_in_threshold():
    marginals = compute_marginals(3 * make_random_scores(1, [6] * 30))
    low, high = (decode_values(marginals, "ab", threshold) for threshold in (0, 0.6))
    for low_values, high_values in zip(low, high, strict=True):
        words = [word for span, _ in low_values for word in range(span.first, span.last + 1)]
        assert words == sorted(set(words)) and low_values
        assert high_values == [value for value in low_values if value[1] >= 0.6]


def test_length_bias_merges_fragmented_value():
    scores = torch.full((1, 1, 4, 4), semi_crf.MASKED_LOGIT)
    scores[0, 0, 0, 1] = scores[0, 0, 2, 1] = 4
    scores[0, 0, 0, 3] = 7
    selected = [decode_values(compute_marginals(semi_crf.apply_length_bias(scores, bias)), "a", 0.2) for bias in (0, 1)]
    assert [[span for span, _ in values] for (values,) in selected] == [[("a", 0, 1), ("a", 2, 3)], [("a", 0, 3)]]


def test_length_bias_is_bounded_and_skips_masked_spans():
    scores = make_random_scores(0, [12, 3])
    biases = semi_crf.apply_length_bias(scores, 1) - scores
    assert biases[0, 0, 0].tolist() == pytest.approx([-1.5, -0.5, 0.5, 1.5, 2.5, 3.5, 4.5, *[5.5] * 5])
    assert not biases[scores == semi_crf.MASKED_LOGIT].any()


@pytest.mark.parametrize("seed", range(5))
def test_viterbi_decode_matches_enumeration(seed):
    torch.manual_seed(seed)
    transitions = TransitionLogits.from_logits(2 * torch.randn(1, 5, 4), 2 * torch.randn(1, 5, 4))
    mask = torch.tensor([[True] * 4 + [False]])
    probabilities = {}
    for choices in product(product(range(4), (False, True)), repeat=4):
        labels, is_continuation = zip(*choices, strict=True)
        path = zip((0, *labels), labels, is_continuation, strict=False)
        if all(label == previous if continues else bool(label or previous) for previous, label, continues in path):
            padded = torch.tensor([[*labels, 0]]), torch.tensor([[*is_continuation, False]])
            probabilities[labels, is_continuation] = (
                transitions.compute_log_probabilities(*padded)[mask].sum().exp().item()
            )
    assert sum(probabilities.values()) == pytest.approx(1, 1e-4)
    labels, is_continuation = transitions.viterbi_decode(torch.tensor([[True, True, False, True]]), mask)
    best = max((choice for choice in probabilities if 2 not in choice[0]), key=probabilities.get)
    assert (tuple(labels[mask].tolist()), tuple(is_continuation[mask].tolist())) == best


@pytest.mark.parametrize("name", ["bert", "xlm-roberta"])
def test_joint_encoder_matches_transformers(backbones, name):
    model = AutoModel.from_pretrained(backbones[name])
    utterances = tokenize_texts(backbones[name], TEXTS)
    batch = pack_batch(utterances)
    expected = torch.cat([model(torch.tensor([utterance.token_ids])).last_hidden_state[0] for utterance in utterances])
    actual = encode_batch(model, batch)
    torch.testing.assert_close(actual, expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize("chunk_size", [2, 128])
@pytest.mark.parametrize("name", ["t5", "t5-relu", "mt5"])
def test_slot_encoder_matches_transformers_with_prefix_attention_mask(backbones, monkeypatch, name, chunk_size):
    monkeypatch.setattr(slot_encoder, "_ATTENTION_CHUNK_SIZE", chunk_size)
    model = AutoModelForTextEncoding.from_pretrained(backbones[name], attn_implementation="eager").encoder
    utterances = tokenize_texts(backbones[name], TEXTS)
    query_ids = torch.tensor([[0, 0, 5, 6], [7, 8, 9, 10]])
    actual = slot_encoder.encode_utterances(
        model, slot_encoder.encode_queries(model, query_ids, query_ids > 0), pack_batch(utterances)
    )
    for slot, query in enumerate(([5, 6], [7, 8, 9, 10])):
        expected = []
        for utterance in utterances:
            length = len(query) + len(utterance.token_ids)
            mask = torch.zeros(1, 1, length, length)
            mask[..., : len(query), len(query) :] = -1e9
            hidden_states = model(
                input_ids=torch.tensor([query + utterance.token_ids]), attention_mask=mask
            ).last_hidden_state
            expected.append(hidden_states[0, len(query) :])
        torch.testing.assert_close(actual[:, slot], torch.cat(expected), atol=1e-4, rtol=0)


@pytest.mark.parametrize("name", ["t5", "t5-relu", "mt5"])
def test_decode_first_step_matches_transformers_logits(backbones, name):
    reference, backbone = (AutoModelForSeq2SeqLM.from_pretrained(backbones[name]) for _ in range(2))
    model = SlotModel(SlotConfig(), backbone).t5
    utterances = tokenize_texts(backbones[name], TEXTS[:1])
    batch, query_ids = pack_batch(utterances), torch.tensor([[0, 0, 5, 6]])
    queries = slot_encoder.encode_queries(model.encoder, query_ids, query_ids > 0)
    hidden_states = slot_encoder.encode_utterances(model.encoder, queries, batch)
    decoder_state = decode_first_step(
        model.decoder, model.encoder.embed_tokens.weight[0], queries, hidden_states, batch["length_groups"]
    )
    memory = torch.cat([queries.hidden_states[:, 2:], hidden_states.transpose(0, 1)], 1)
    logits = reference(encoder_outputs=(memory,), decoder_input_ids=torch.tensor([[0]])).logits
    # The reference approximates GELU.
    torch.testing.assert_close(decoder_state @ model.outputs.weight.T, logits, atol=5e-3, rtol=0)


def test_word_tokenizer_aligns_characters_of_one_token_to_that_token():
    special_tokens = [(token, 0.0) for token in ("<s>", "<pad>", "</s>", "<unk>")]
    tokenizer = XLMRobertaTokenizer([*special_tokens, ("▁", -1.0), ("ジャ", -1.0), ("ズ", -1.0)])
    [text] = WordTokenizer(tokenizer.backend_tokenizer, Segmenter()).tokenize(["ジャズ"])
    assert text.word_tokens == [range(2, 3), range(2, 3), range(3, 4)]
