"""Runs a T5 encoder so that each slot's query is encoded once and reused.

The utterance attends to the query, but the query never attends to the utterance. So a query's keys and values in
each layer are the same for every utterance.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from slotgen.models.attention import apply_projections, compute_attention
from slotgen.models.packing import LengthGroups, PackedBatch, pad_packed, split_length_groups

ENCODER_TYPES = ("t5", "mt5", "umt5")
_MASKED_ATTENTION = -1e9
# Each hidden state saves about 1 MB of activations, so a larger CPU batch uses activation checkpointing.
_MAX_STATES_WITHOUT_CHECKPOINTING = 2200
# Attention over a longer utterance is computed for this many positions at a time, to bound its memory.
_ATTENTION_CHUNK_SIZE = 128


class EncodedQueries(NamedTuple):
    keys: list[Tensor]  # For each layer, [slots, heads, query length, head size].
    values: list[Tensor]
    hidden_states: Tensor  # [slots, query length, hidden size]
    padding_bias: Tensor  # [slots, 1, 1, query length], added to attention scores

    def split(self, size: int) -> Iterator[EncodedQueries]:
        """Yield views of at most `size` slots each."""
        for start in range(0, len(self.hidden_states), size):
            group = slice(start, start + size)
            keys, values = ([layer[group] for layer in part] for part in (self.keys, self.values))
            yield EncodedQueries(keys, values, self.hidden_states[group], self.padding_bias[group])


def encode_queries(encoder: Any, token_ids: Tensor, mask: Tensor) -> EncodedQueries:
    """Both inputs are [slots, query length], padded on the left so that every query ends where the utterance starts."""
    keys, values, padding_bias = [], [], (~mask * _MASKED_ATTENTION)[:, None, None]
    hidden_states = encoder.embed_tokens(token_ids[mask])  # Packed; only attention uses the padded layout.
    for block in encoder.block:
        attention = block.layer[0].SelfAttention
        if attention.has_relative_attention_bias:
            bias = attention.compute_bias(token_ids.shape[1], token_ids.shape[1]) + padding_bias
        query, key, value = (pad_packed(part, mask).transpose(1, 2) for part in _project_qkv(block, hidden_states))
        keys.append(key.contiguous())
        values.append(value.contiguous())
        context = compute_attention(query, key, value, 1.0, bias).transpose(1, 2).flatten(2)
        hidden_states = apply_feed_forward(block, hidden_states + attention.o(context[mask]))
    hidden_states = apply_rms_norm(encoder.final_layer_norm, hidden_states)
    return EncodedQueries(keys, values, pad_packed(hidden_states, mask), padding_bias)


def encode_utterances(encoder: Any, queries: EncodedQueries, batch: PackedBatch, checkpointing: bool = False) -> Tensor:
    """Return [tokens, slots, hidden size]: each utterance, encoded after each query."""
    hidden_states, length_groups = encoder.embed_tokens(batch["token_ids"])[:, None], batch["length_groups"]
    state_count = len(hidden_states) * len(queries.hidden_states)
    checkpointing |= hidden_states.is_cpu and state_count > _MAX_STATES_WITHOUT_CHECKPOINTING
    for block, keys, values in zip(encoder.block, queries.keys, queries.values, strict=True):
        attention = block.layer[0].SelfAttention
        if attention.has_relative_attention_bias:
            get_bias = _precompute_biases(attention, queries.padding_bias, length_groups)
        run_layer = partial(_run_layer, block, length_groups, get_bias)
        if checkpointing and block.training:
            run_layer = partial(checkpoint, run_layer, use_reentrant=False)
        hidden_states = run_layer(hidden_states, keys, values)
    return apply_rms_norm(encoder.final_layer_norm, hidden_states)


def apply_feed_forward(block: Any, hidden_states: Tensor) -> Tensor:
    normalized, dense = apply_rms_norm(block.layer[-1].layer_norm, hidden_states), block.layer[-1].DenseReluDense
    if hasattr(dense, "wi"):
        return hidden_states + dense.wo(dense.act(dense.wi(normalized)))
    gates, values = apply_projections(normalized, dense.wi_0, dense.wi_1)
    return hidden_states + dense.wo(dense.act(gates) * values)


def apply_rms_norm(layer: Any, hidden_states: Tensor) -> Tensor:
    return nn.functional.rms_norm(hidden_states, layer.weight.shape, layer.weight, layer.variance_epsilon)


def _run_layer(
    block: Any,
    length_groups: LengthGroups,
    get_bias: Callable[[int, int], Tensor],
    hidden_states: Tensor,
    prefix_keys: Tensor,
    prefix_values: Tensor,
) -> Tensor:
    """The prefix is the encoded slot query."""
    slot_count = len(prefix_keys)
    query, key, value = (  # [slots * heads, tokens, head size]
        part.expand(-1, slot_count, -1, -1).flatten(1, 2).transpose(0, 1) for part in _project_qkv(block, hidden_states)
    )
    prefix_scores = query @ prefix_keys.flatten(0, 1).mT
    prefix_weights: list[Tensor] = []
    self_contexts: list[Tensor] = []
    with torch.autocast(hidden_states.device.type, enabled=False):
        groups = (split_length_groups(part, length_groups, dim=1) for part in (prefix_scores, query, key, value))
        for (_, length), *group in zip(length_groups, *groups, strict=True):
            inputs = list(map(_to_contiguous_float, group))
            starts = range(0, length, _ATTENTION_CHUNK_SIZE)
            chunks = [_attend_chunk(inputs, get_bias(length, start), start) for start in starts]
            for outputs, parts in zip((prefix_weights, self_contexts), zip(*chunks, strict=True), strict=True):
                outputs.append(
                    (parts[0] if len(parts) == 1 else torch.cat(parts, 2)).flatten(1, 2).to(prefix_values.dtype)
                )
    context = torch.baddbmm(torch.cat(self_contexts, 1), torch.cat(prefix_weights, 1), prefix_values.flatten(0, 1))
    output = block.layer[0].SelfAttention.o(context.transpose(0, 1).reshape(len(hidden_states), slot_count, -1))
    return apply_feed_forward(block, hidden_states + output)


def _attend_chunk(inputs: list[Tensor], bias: Tensor, start: int) -> tuple[Tensor, Tensor]:
    """For the positions from `start`, return the attention weights on the prefix and the utterance's own context."""
    prefix_scores, query, key, value = inputs
    chunk = slice(start, start + _ATTENTION_CHUNK_SIZE)
    weights = (torch.cat([prefix_scores[:, :, chunk], query[:, :, chunk] @ key.mT], -1) + bias).softmax(-1)
    prefix_weights, self_weights = weights.split([prefix_scores.shape[-1], key.shape[2]], -1)
    return prefix_weights.clone(), _to_contiguous_float(self_weights) @ value  # A view would keep `weights` alive.


def _to_contiguous_float(tensor: Tensor) -> Tensor:
    """One memory layout fixes the summation order, which makes an utterance's result independent of its batch."""
    return tensor.to(torch.float32, memory_format=torch.contiguous_format).contiguous()


def _precompute_biases(
    attention: Any, padding_bias: Tensor, length_groups: LengthGroups
) -> Callable[[int, int], Tensor]:
    """Return a function from (length, chunk start) to [slots * heads, 1, chunk length, query length + length]."""

    def compute_bias(length: int, start: int) -> Tensor:
        prefix_length, chunk_length = padding_bias.shape[-1], min(length - start, _ATTENTION_CHUNK_SIZE)
        bias = attention.compute_bias(chunk_length, prefix_length + length, past_seen_tokens=prefix_length + start)
        return (bias + nn.functional.pad(padding_bias, (0, length))).flatten(0, 1)[:, None]

    # Layers share these. The biases of a longer utterance are too large to keep.
    biases = {length: compute_bias(length, 0) for _, length in length_groups if length <= _ATTENTION_CHUNK_SIZE}
    return lambda length, start: biases[length] if length in biases else compute_bias(length, start)


def _project_qkv(block: Any, hidden_states: Tensor) -> list[Tensor]:
    attention = block.layer[0].SelfAttention
    normalized = apply_rms_norm(block.layer[0].layer_norm, hidden_states)
    projections = apply_projections(normalized, attention.q, attention.k, attention.v)
    return [projection.unflatten(-1, (attention.n_heads, -1)) for projection in projections]
