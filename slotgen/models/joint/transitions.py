"""The decoder's transitions at each word, and Viterbi decoding over them.

At each word the decoder outputs label 0 (outside), starts a value of some slot, or continues the current value.
A transition does not depend on which slots came earlier, so the decoder cannot learn English word order.
"""

from typing import NamedTuple

import torch
from torch import Tensor

MASKED_LOGIT = -1e4


class TransitionLogits(NamedTuple):
    """All [texts, words, labels]. A transition's log-probability is its logit minus the previous label's normalizer."""

    start: Tensor  # Start a value of this slot; for label 0, end the current value.
    continuation: Tensor  # Keep the previous word's label.
    normalizer: Tensor

    @classmethod
    def from_logits(cls, start: Tensor, continuation: Tensor) -> TransitionLogits:
        any_slot = start[..., 1:].logsumexp(-1, keepdim=True)
        any_start = torch.cat([any_slot, torch.logaddexp(any_slot, start[..., :1]).expand_as(start[..., 1:])], -1)
        return cls(start, continuation, torch.logaddexp(any_start, continuation))

    def compute_log_probabilities(self, labels: Tensor, is_continuation: Tensor) -> Tensor:
        """Return [texts, words], for the given transitions."""
        previous_labels = torch.nn.functional.pad(labels[:, :-1], (1, 0))
        logits = torch.where(is_continuation, _gather(self.continuation, labels), _gather(self.start, labels))
        return logits - _gather(self.normalizer, previous_labels)

    def viterbi_decode(self, allowed_labels: Tensor, word_mask: Tensor) -> tuple[Tensor, Tensor]:
        """Return each word's label and whether it is a continuation. `allowed_labels` is [texts, labels]."""
        best_scores = torch.full_like(self.start[:, 0], MASKED_LOGIT)
        best_scores[:, 0] = 0
        start = self.start.masked_fill(~allowed_labels[:, None], -torch.inf)
        backpointers = []
        for word in range(word_mask.shape[1]):
            previous_scores = best_scores - self.normalizer[:, word]
            best_slot_score, best_slot = previous_scores[:, 1:].max(-1)
            best_label_score, best_label = previous_scores.max(-1)
            start_scores = start[:, word] + best_label_score[:, None]
            start_scores[:, 0] = start[:, word, 0] + best_slot_score
            continuation_scores = previous_scores + self.continuation[:, word]
            is_word = word_mask[:, word, None]
            best_scores = torch.where(is_word, torch.maximum(continuation_scores, start_scores), best_scores)
            backpointers.append(((continuation_scores >= start_scores) | ~is_word, best_label, best_slot + 1))

        label = best_scores.argmax(-1)
        labels, is_continuation = [], []
        for continues, best_label, best_slot_label in reversed(backpointers):
            labels.append(label)
            is_continuation.append(_gather(continues, label))
            label = torch.where(is_continuation[-1], label, torch.where(label == 0, best_slot_label, best_label))
        return torch.stack(labels[::-1], 1), torch.stack(is_continuation[::-1], 1)


def _gather(by_label: Tensor, labels: Tensor) -> Tensor:
    return by_label.gather(-1, labels[..., None])[..., 0]
