"""Sequence packing: a batch's tokens are concatenated, so that no computation is spent on padding."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import TypedDict

import torch
from torch import Tensor, nn

from slotgen.inference.tokenization import TokenizedText

# The text count and the token count of each run of consecutive texts of equal length.
type LengthGroups = list[tuple[int, int]]


class PackedBatch(TypedDict):
    token_ids: Tensor  # [tokens]
    length_groups: LengthGroups
    word_tokens: Tensor  # The token indices of all words, concatenated.
    word_offsets: Tensor  # [words], where each word starts in word_tokens
    first_tokens: Tensor  # [words]
    word_mask: Tensor  # [texts, max words]


def pack_batch(texts: Sequence[TokenizedText], device: torch.device | None = None) -> PackedBatch:
    """Sort `texts` by length first, for fewer length groups."""
    lengths = [len(text.token_ids) for text in texts]
    word_tokens: list[int] = []
    word_offsets, first_tokens = [], []
    for text, offset in zip(texts, accumulate(lengths, initial=0), strict=False):
        for tokens in text.word_tokens:
            word_offsets.append(len(word_tokens))
            first_tokens.append(offset + tokens.start)
            word_tokens += range(offset + tokens.start, offset + tokens.stop)
    word_counts = [len(text.words) for text in texts]
    return PackedBatch(
        token_ids=torch.tensor([*text.token_ids for text in texts], device=device),
        length_groups=[(len(list(group)), length) for length, group in groupby(lengths)],
        word_tokens=torch.tensor(word_tokens, dtype=torch.long, device=device),
        word_offsets=torch.tensor(word_offsets, dtype=torch.long, device=device),
        first_tokens=torch.tensor(first_tokens, dtype=torch.long, device=device),
        word_mask=torch.arange(max(1, *word_counts), device=device) < torch.tensor(word_counts, device=device)[:, None],
    )


def split_length_groups(packed: Tensor, length_groups: LengthGroups, dim: int = 0) -> list[Tensor]:
    """Return one view for each group, with the token dimension `dim` unflattened to [texts, length]."""
    parts = packed.split([count * length for count, length in length_groups], dim)
    return [part.unflatten(dim, shape) for part, shape in zip(parts, length_groups, strict=True)]


def pool_words(hidden_states: Tensor, batch: PackedBatch) -> Tensor:
    """Average each word's tokens: [tokens, hidden size] to [texts, max words, hidden size]."""
    word_states = nn.functional.embedding_bag(batch["word_tokens"], hidden_states, batch["word_offsets"])
    return pad_packed(word_states, batch["word_mask"])


def pad_packed(packed: Tensor, mask: Tensor) -> Tensor:
    """Convert [items, ...] to [*mask.shape, ...], with zeros where `mask` is false."""
    return packed.new_zeros(*mask.shape, *packed.shape[1:]).index_put_((mask,), packed)
