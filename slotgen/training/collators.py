"""The data collator of free decoding, for both tasks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from torch import Tensor, nn
from transformers import DataCollatorForSeq2Seq

from slotgen.models.seq2seq import Seq2SeqPredictor

_IGNORE_INDEX = -100

type Collator = Callable[[Sequence[Any]], dict[str, Any]]


@dataclass(frozen=True)
class Seq2SeqCollator:
    predictor: Seq2SeqPredictor
    # Converts a training example to pairs of a prompt and its response.
    get_text_pairs: Callable[[Any], list[tuple[str, str]]]

    def __call__(self, examples: Sequence[Any]) -> dict[str, Any]:
        prompts, responses = zip(*[*self.get_text_pairs(example) for example in examples], strict=True)
        pairs = zip(self.predictor.tokenize(prompts), self.predictor.tokenize(responses, "decoder"), strict=True)
        features = [{"input_ids": prompt, "labels": self._end_with_eos(response)} for prompt, response in pairs]
        batch = DataCollatorForSeq2Seq(self.predictor.tokenizer, label_pad_token_id=_IGNORE_INDEX)(features)
        # M2M100 has no `prepare_decoder_input_ids_from_labels`, and mBART's starts with another token than `generate`.
        config = self.predictor.model.generation_config
        shifted = nn.functional.pad(batch["labels"][:, :-1], (1, 0), value=config.decoder_start_token_id)
        decoder_input_ids = shifted.masked_fill(shifted == _IGNORE_INDEX, config.pad_token_id)
        return {**batch, "decoder_input_ids": decoder_input_ids, "use_cache": False}

    def _end_with_eos(self, token_ids: list[int]) -> list[int]:
        """mBART's tokenizer appends a language code after EOS, and Blenderbot's appends no EOS."""
        eos_token_id = self.predictor.model.generation_config.eos_token_id
        if eos_token_id in token_ids[-2:]:
            return token_ids[: len(token_ids) - token_ids[::-1].index(eos_token_id)]
        return [*token_ids, eos_token_id]


def compute_token_loss(outputs: Any, labels: Tensor, num_items_in_batch: Tensor) -> Tensor:
    """Return the mean over all tokens of a step, across devices and accumulated batches."""
    total = nn.functional.cross_entropy(outputs.logits.flatten(0, 1).float(), labels.flatten(), reduction="sum")
    return total / num_items_in_batch
