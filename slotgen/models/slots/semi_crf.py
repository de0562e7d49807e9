"""A semi-Markov CRF over the values of all slots of an utterance.

Span scores are [texts, slots, first word, extent], where the extent is the number of words after the first. Each is
the log-odds of that value against leaving its words outside. A segmentation is any set of non-overlapping values,
and its probability is the softmax of its summed scores, so slots compete for words in training as in inference.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce

import torch
from torch import Tensor, nn

from slotgen.core.limits import MAX_VALUE_WORDS
from slotgen.inference.slot_decoding import ADDITIONAL_VALUE_THRESHOLD, Candidate

MASKED_LOGIT = -1e4
_MAX_CANDIDATES_PER_SLOT = 64
# The length bias is zero at the first word count and constant after the second, or a long text would be one value.
_NEUTRAL_WORD_COUNT, _MAX_BIASED_WORD_COUNT = 2.5, 8


def unfold_spans(by_word: Tensor) -> Tensor:
    """Convert [..., words] to [..., first word, extent], holding the entry of each span's last word."""
    max_length = min(by_word.shape[-1], MAX_VALUE_WORDS)
    return nn.functional.pad(by_word, (0, max_length - 1)).unfold(-1, max_length, 1)


def compute_log_partition(scores: Tensor, outside_scores: Tensor | None = None) -> Tensor:
    """Return [texts]. `outside_scores` [texts, words] is added for each word that is in no value."""
    span_scores = scores.logsumexp(1)
    suffix_totals = span_scores.new_zeros(span_scores[:, 0].shape)  # From each later word to the end.
    for word in reversed(range(span_scores.shape[1])):
        outside = suffix_totals[:, 0] if outside_scores is None else suffix_totals[:, 0] + outside_scores[:, word]
        total = torch.logaddexp(outside, (span_scores[:, word] + suffix_totals).logsumexp(-1))
        suffix_totals = torch.cat([total[:, None], suffix_totals[:, :-1]], 1)
    return suffix_totals[:, 0]


def compute_crf_loss(scores: Tensor, gold: Tensor, is_annotated: Tensor) -> Tensor:
    """Return [texts]. Where `is_annotated` [texts, slots] is false, the slot may take any words outside gold values."""
    extents = torch.arange(gold.shape[-1], device=gold.device)
    words = torch.arange(gold.shape[-2], device=gold.device)
    last_words = words[:, None] + extents
    covers_word = (words[:, None, None] <= words) & (words <= last_words[..., None])  # [first word, extent, word]
    is_gold_word = torch.einsum("bfw,fwn->bn", gold.any(1).float(), covers_word.float())
    avoids_gold = unfold_spans(is_gold_word).cumsum(-1) == 0
    is_consistent = gold | (avoids_gold[:, None] & ~is_annotated[..., None, None])
    return compute_log_partition(scores) - compute_log_partition(
        scores.masked_fill(~is_consistent, MASKED_LOGIT), is_gold_word * MASKED_LOGIT
    )


def compute_per_slot_loss(scores: Tensor, gold: Tensor, is_annotated: Tensor) -> Tensor:
    """Return [texts]: each slot's cross-entropy over its spans and "no value", whose score is 0."""
    log_partitions = nn.functional.softplus(scores.flatten(2).logsumexp(-1))
    gold_scores = (scores * gold).sum((2, 3)) / gold.sum((2, 3)).clamp(min=1)
    return ((log_partitions - gold_scores) * is_annotated).sum(1)


def apply_length_bias(scores: Tensor, bias: float) -> Tensor:
    """Favor one long value over its fragments."""
    word_counts = torch.arange(1, scores.shape[-1] + 1, device=scores.device).clamp(max=_MAX_BIASED_WORD_COUNT)
    return scores.where(scores <= MASKED_LOGIT, scores + bias * (word_counts - _NEUTRAL_WORD_COUNT))


def compute_marginals(get_scores: Callable[[], Iterable[Tensor]]) -> Iterator[Tensor]:
    """Yield the marginal probability of each value, or -1 for a masked span, for each group of slots.

    `get_scores` is called twice, so that the scores of all slots never need to be in memory together.
    """
    span_scores = reduce(torch.logaddexp, (scores.logsumexp(1, keepdim=True) for scores in get_scores()))
    with torch.enable_grad():  # The marginals are the gradient of the log partition function.
        leaf = span_scores.detach().requires_grad_()
        (span_marginals,) = torch.autograd.grad(compute_log_partition(leaf).sum(), leaf)
    for scores in get_scores():
        yield (span_marginals * (scores - span_scores).exp()).clamp(max=1).masked_fill(scores <= MASKED_LOGIT, -1)


def find_candidates(marginals: Iterable[Tensor], threshold: float) -> Iterator[Candidate]:
    """Yield each slot's most probable spans that reach `threshold`. `marginals` has one tensor per group of slots."""
    slot_offset = 0
    for group in marginals:
        flat = group.flatten(2)
        top_indices = flat.topk(min(_MAX_CANDIDATES_PER_SLOT, flat.shape[-1])).indices
        is_candidate = (flat >= ADDITIONAL_VALUE_THRESHOLD).scatter_(-1, top_indices, True).view_as(group)
        is_candidate &= (group >= threshold) & (group > 0)
        pairs = zip(group[is_candidate].tolist(), is_candidate.nonzero().tolist(), strict=True)
        for probability, (text_index, slot_index, first_word, extent) in pairs:
            yield Candidate(probability, text_index, slot_offset + slot_index, first_word, extent)
        slot_offset += group.shape[1]
