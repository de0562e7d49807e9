"""Scores each span of the utterance as the answer to a slot's query.

T5's decoder runs for one step, to score each word as the start of the answer against "none". It stays frozen, which
is what transfers to unseen slots. A small trained head then scores the rest of each span.
"""

from typing import Any

import torch
from torch import Tensor, nn

from slotgen.models.attention import cast_to_autocast_dtype, compute_attention
from slotgen.models.packing import LengthGroups, split_length_groups
from slotgen.models.slots.encoder import EncodedQueries, apply_feed_forward, apply_rms_norm
from slotgen.models.slots.semi_crf import MASKED_LOGIT, unfold_spans

_BILINEAR_SIZE = 64
# Most spans are not values.
_PRIOR_LOG_ODDS = -3.0
# T5's first-token logits are overconfident; scaling by 0.5 is a softmax temperature of 2.
_LM_LOGIT_SCALE = 0.5


def decode_first_step(
    decoder: Any, start_embedding: Tensor, queries: EncodedQueries, token_states: Tensor, length_groups: LengthGroups
) -> Tensor:
    """Return [texts, slots, hidden size] after the start token. `token_states` is [tokens, slots, hidden size]."""
    memories = [
        torch.cat([queries.hidden_states.expand(len(group), -1, -1, -1), group.transpose(1, 2)], 2)
        for group in split_length_groups(token_states, length_groups)
    ]
    if not torch.is_grad_enabled():
        memories = [cast_to_autocast_dtype(memory) for memory in memories]
    biases = [nn.functional.pad(queries.padding_bias, (0, length)).transpose(0, 1) for _, length in length_groups]
    text_counts = [count for count, _ in length_groups]
    hidden_state = start_embedding.expand(sum(text_counts), token_states.shape[1], -1)
    for block in decoder.block:
        self_attention, cross_attention = block.layer[0].SelfAttention, block.layer[1].EncDecAttention
        normalized = apply_rms_norm(block.layer[0].layer_norm, hidden_state)
        # A single token attends only to itself.
        hidden_state = hidden_state + self_attention.o(self_attention.v(normalized))

        # For a single query token, projecting it through the key weights is cheaper than computing the keys.
        head_shape = (cross_attention.n_heads, -1)
        key_weight, value_weight = (
            layer.weight.unflatten(0, head_shape) for layer in (cross_attention.k, cross_attention.v)
        )
        query = cross_attention.q(apply_rms_norm(block.layer[1].layer_norm, hidden_state)).unflatten(-1, head_shape)
        group_queries = torch.einsum("bshk,hkd->bshd", query, key_weight).split(text_counts)
        contexts = [
            compute_attention(group_query, memory, memory, 1.0, bias)
            for group_query, memory, bias in zip(group_queries, memories, biases, strict=True)
        ]
        context = torch.einsum("bshd,hkd->bshk", torch.cat(contexts), value_weight).flatten(2)
        hidden_state = apply_feed_forward(block, hidden_state + cross_attention.o(context))
    return apply_rms_norm(decoder.final_layer_norm, hidden_state)


class SpanScoringHead(nn.Module):
    """The attribute names are keys in saved models, so they cannot change."""

    def __init__(self, hidden_size: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(hidden_size)
        self.has_value = nn.Linear(hidden_size, 1)
        # Each word's start, end and inside logits.
        self.roles = nn.Linear(hidden_size, 3)
        # A bilinear score of a span's first and last word.
        self.first = nn.Linear(hidden_size, _BILINEAR_SIZE)
        self.last = nn.Linear(hidden_size, _BILINEAR_SIZE)

    def forward(self, decoder_state: Tensor, lm_embeddings: Tensor, word_states: Tensor, word_mask: Tensor) -> Tensor:
        """Return span scores [texts, slots, first word, extent].

        Args:
            decoder_state: [texts, slots, hidden size].
            lm_embeddings: [texts, words, hidden size]; each first token's output embedding minus that of "none".
            word_states: [texts, slots, words, hidden size].
            word_mask: [texts, words].
        """
        word_states = self.norm(word_states)
        start_logits, end_logits, inside_logits = (2 * self.roles(word_states)).unbind(-1)
        lm_logits = _LM_LOGIT_SCALE * decoder_state @ lm_embeddings.mT
        start_logits = start_logits + lm_logits + self.has_value(decoder_state) + _PRIOR_LOG_ODDS
        pair_logits = torch.einsum("bsfp,bspfw->bsfw", self.first(word_states), unfold_spans(self.last(word_states).mT))
        scores = start_logits[..., None] + unfold_spans(end_logits) + unfold_spans(inside_logits).cumsum(-1)
        return (scores + pair_logits * _BILINEAR_SIZE**-0.5).masked_fill(
            ~unfold_spans(word_mask)[:, None], MASKED_LOGIT
        )
