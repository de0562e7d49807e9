"""Splits prompts into batches whose peak memory in `generate` is bounded."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from transformers import PreTrainedConfig

# Attention memory is quadratic in length, so a longer prompt is encoded in independent windows of this many tokens.
ENCODER_WINDOW = 1024
# Half of the 1 GB limit on parsing; the rest is for temporary tensors and heap fragmentation.
_BATCH_BYTES = 512 << 20
_FLOAT_BYTES = 4
# How many tensors of each size are alive at once.
_LOGIT_COPIES, _ATTENTION_COPIES = 6, 4


class GenerationBatch(NamedTuple):
    indices: list[int]
    max_length: int
    beam_count: int


def plan_batches(
    config: PreTrainedConfig, prompt_lengths: Sequence[int], max_lengths: Sequence[int], beam_count: int
) -> Iterator[GenerationBatch]:
    """A prompt that exceeds the budget by itself gets fewer beams and, if one is too many, a lower `max_length`."""
    config = getattr(config, "decoder", None) or config
    layer_count = getattr(config, "num_decoder_layers", None) or getattr(config, "decoder_layers", None)
    head_count = config.num_attention_heads
    key_size = head_count * config.d_kv if hasattr(config, "d_kv") else config.hidden_size
    cache_bytes_per_token = 2 * (layer_count or config.num_hidden_layers) * key_size * _FLOAT_BYTES
    logit_bytes = _LOGIT_COPIES * config.vocab_size * _FLOAT_BYTES

    def estimate_row_bytes(prompt_length: int, max_length: int, beams: int) -> int:
        encoder_bytes = _ATTENTION_COPIES * head_count * min(prompt_length, ENCODER_WINDOW) ** 2 * _FLOAT_BYTES
        return max(encoder_bytes, beams * (logit_bytes + (prompt_length + max_length) * cache_bytes_per_token))

    indices: list[int] = []
    batch_max_length = 0
    for index in sorted(range(len(prompt_lengths)), key=prompt_lengths.__getitem__):
        prompt_length, max_length = prompt_lengths[index], max_lengths[index]
        if prompt_length > ENCODER_WINDOW or estimate_row_bytes(prompt_length, max_length, beam_count) > _BATCH_BYTES:
            token_budget = (_BATCH_BYTES - logit_bytes) // cache_bytes_per_token
            beams = max(1, min(beam_count, token_budget // (prompt_length + max_length)))
            # A very large model exceeds any budget, and must still be able to respond.
            yield GenerationBatch([index], min(max_length, max(token_budget - prompt_length, ENCODER_WINDOW)), beams)
            continue
        row_bytes = estimate_row_bytes(prompt_length, max(batch_max_length, max_length), beam_count)
        if indices and (len(indices) + 1) * row_bytes > _BATCH_BYTES:
            yield GenerationBatch(indices, batch_max_length, beam_count)
            indices, batch_max_length = [], 0
        indices.append(index)
        batch_max_length = max(batch_max_length, max_length)
    if indices:
        yield GenerationBatch(indices, batch_max_length, beam_count)
