"""Times the baselines. They are not fine-tuned, so each generated response is forced to its gold length."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import batched
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer
lazy from ctranslate2 import Translator
lazy from ctranslate2.converters import TransformersConverter

from benchmarks.speed.timing import Measurements, measure_throughput, select_fastest
from slotgen.models.seq2seq import load_seq2seq_backbone

# The prompts of one utterance, each with its gold response.
type PromptResponsePairs = list[tuple[str, str]]

# Of the longest response in a batch to the shortest.
_MAX_LENGTH_RATIO = 1.25
_GENERATION_BATCH_SIZES = (16, 64)
_TAGGER_BATCH_SIZES = (16, 32, 64, 128)


def time_generate(
    backbone: str, dtype: str, beam_count: int, utterances: Sequence[PromptResponsePairs]
) -> Measurements:
    model = load_seq2seq_backbone(backbone, None).to(getattr(torch, dtype))
    generate = partial(generate_responses, model, AutoTokenizer.from_pretrained(backbone), beam_count)
    throughputs = {
        f"batches of {batch_size}": measure_throughput(partial(generate, batch_size), utterances)
        for batch_size in _GENERATION_BATCH_SIZES
    }
    return select_fastest(throughputs)


def generate_responses(
    model: Any, tokenizer: Any, beam_count: int, batch_size: int, utterances: Sequence[PromptResponsePairs]
) -> list[torch.Tensor]:
    outputs = []
    for length, prompt_ids in _batch_by_response_length(tokenizer, utterances, batch_size):
        batch = tokenizer.pad({"input_ids": prompt_ids}, return_tensors="pt")
        outputs.append(model.generate(**batch, num_beams=beam_count, min_new_tokens=length, max_new_tokens=length))
        tokenizer.batch_decode(outputs[-1], skip_special_tokens=True)
    return outputs


def convert_to_ctranslate2(backbone: str, output_directory: Path) -> Measurements:
    TransformersConverter(backbone).convert(str(output_directory), quantization="int8", force=True)
    return {}


def time_ctranslate2(backbone: str, model_directory: Path, utterances: Sequence[PromptResponsePairs]) -> Measurements:
    """Time greedy decoding in int8, with parallelism either within a batch or across batches."""
    tokenizer, thread_count = AutoTokenizer.from_pretrained(backbone), torch.get_num_threads()

    def translate(translator: Any, batch_size: int, utterances: Sequence[PromptResponsePairs]) -> None:
        futures = []
        for length, prompt_ids in _batch_by_response_length(tokenizer, utterances, batch_size):
            tokens = list(map(tokenizer.convert_ids_to_tokens, prompt_ids))
            length_limits = {"min_decoding_length": length, "max_decoding_length": length}
            futures += translator.translate_batch(tokens, beam_size=1, asynchronous=True, **length_limits)
        for future in futures:
            tokenizer.convert_tokens_to_string(future.result().hypotheses[0])

    throughputs = {}
    for worker_count in {1, thread_count}:
        translator = Translator(
            str(model_directory), "cpu", inter_threads=worker_count, intra_threads=thread_count // worker_count
        )
        for batch_size in _GENERATION_BATCH_SIZES:
            setting = f"{worker_count} batches of {batch_size} at a time"
            throughputs[setting] = measure_throughput(partial(translate, translator, batch_size), utterances)
    return select_fastest(throughputs)


def time_tagger(backbone: str, label_count: int, dtype: str, texts: Sequence[str]) -> Measurements:
    """The tagger only labels tokens: it returns no intent, spans or scores."""
    model = AutoModelForTokenClassification.from_pretrained(
        backbone, num_labels=label_count, dtype=dtype, use_kernels=False
    )
    tokenizer = AutoTokenizer.from_pretrained(backbone)

    @torch.inference_mode()
    def tag_texts(batch_size: int, texts: Sequence[str]) -> None:
        sequences = sorted(tokenizer(list(texts)).input_ids, key=len)
        for batch in batched(sequences, batch_size, strict=False):
            model(**tokenizer.pad({"input_ids": list(batch)}, return_tensors="pt")).logits.argmax(-1).tolist()

    throughputs = {
        f"batches of {batch_size}": measure_throughput(partial(tag_texts, batch_size), texts)
        for batch_size in _TAGGER_BATCH_SIZES
    }
    return select_fastest(throughputs)


def _batch_by_response_length(
    tokenizer: Any, utterances: Sequence[PromptResponsePairs], batch_size: int
) -> Iterator[tuple[int, list[list[int]]]]:
    """Yield each batch's maximum response length and prompt IDs. Real inference could not sort by that length."""
    prompts, responses = zip(*[*pairs for pairs in utterances], strict=True)
    lengths = map(len, tokenizer(list(responses)).input_ids)
    examples = zip(lengths, tokenizer(list(prompts)).input_ids, strict=True)
    pending = sorted(examples, key=lambda example: (example[0], len(example[1])))
    while pending:
        max_length = _MAX_LENGTH_RATIO * pending[0][0]
        batch = [(length, prompt_ids) for length, prompt_ids in pending[:batch_size] if length <= max_length]
        del pending[: len(batch)]
        yield batch[-1][0], [prompt_ids for _, prompt_ids in batch]
