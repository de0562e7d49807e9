"""Runs a BERT or XLM-R encoder on a packed batch."""

from functools import partial
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint

from slotgen.models.attention import apply_projections, compute_attention
from slotgen.models.packing import LengthGroups, PackedBatch, split_length_groups

ENCODER_TYPES = ("bert", "xlm-roberta", "roberta")


def encode_batch(encoder: Any, batch: PackedBatch, dropout: float = 0.0, checkpointing: bool = False) -> Tensor:
    """Return [tokens, hidden size]."""
    hidden_states = _embed_tokens(encoder, batch)
    for layer in encoder.encoder.layer:
        is_trained = layer.training and layer.output.dense.weight.requires_grad
        run_layer = partial(_run_layer, layer, batch["length_groups"], dropout if is_trained else 0.0)
        if checkpointing and is_trained:
            run_layer = partial(checkpoint, run_layer, use_reentrant=False)
        hidden_states = run_layer(hidden_states)
    return hidden_states


def _embed_tokens(encoder: Any, batch: PackedBatch) -> Tensor:
    embeddings, device = encoder.embeddings, batch["token_ids"].device
    positions = torch.cat(
        [torch.arange(length, device=device).repeat(count) for count, length in batch["length_groups"]]
    )
    first_position = 0 if encoder.config.model_type == "bert" else encoder.config.pad_token_id + 1
    # Positions wrap around at max_position_embeddings, so a very long utterance is not truncated.
    positions = first_position + positions % (encoder.config.max_position_embeddings - first_position)
    hidden_states = embeddings.word_embeddings(batch["token_ids"]) + embeddings.position_embeddings(positions)
    return embeddings.LayerNorm(hidden_states + embeddings.token_type_embeddings.weight[0])


def _run_layer(layer: Any, length_groups: LengthGroups, dropout: float, hidden_states: Tensor) -> Tensor:
    attention, attention_output = layer.attention.self, layer.attention.output
    projections = [
        split_length_groups(projection.unflatten(-1, (attention.num_attention_heads, -1)), length_groups)
        for projection in apply_projections(hidden_states, attention.query, attention.key, attention.value)
    ]
    contexts = [
        compute_attention(query.transpose(1, 2), key.transpose(1, 2), value.transpose(1, 2), attention.scaling)
        for query, key, value in zip(*projections, strict=True)
    ]
    output = attention_output.dense(
        torch.cat([context.transpose(1, 2).flatten(2).flatten(0, 1) for context in contexts])
    )
    hidden_states = attention_output.LayerNorm(hidden_states + nn.functional.dropout(output, dropout))
    output = layer.output.dense(layer.intermediate(hidden_states))
    return layer.output.LayerNorm(hidden_states + nn.functional.dropout(output, dropout))
