"""Converts the slot model's training examples to tensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch

from slotgen.core.rows import Row
from slotgen.core.schema import Domain
from slotgen.core.words import to_word_spans
from slotgen.inference.response_formats import SlotResponseFormat
from slotgen.models.packing import pack_batch
from slotgen.models.predictor import TorchPredictor
from slotgen.models.seq2seq import Seq2SeqPredictor
from slotgen.models.slots.predictor import SlotPredictor
from slotgen.models.slots.semi_crf import unfold_spans
from slotgen.training.collators import Collator, Seq2SeqCollator


class SlotTrainingExample(NamedTuple):
    row: Row
    # Holds the slots to query.
    domain: Domain
    # False for a schema's example, which marks one slot and leaves the others unknown.
    is_fully_annotated: bool = True


def build_collator(predictor: TorchPredictor) -> Collator:
    if isinstance(predictor, SlotPredictor):
        return SlotCollator(predictor)
    assert isinstance(predictor, Seq2SeqPredictor)
    response_format = SlotResponseFormat(predictor.spec)

    def get_text_pairs(example: SlotTrainingExample) -> list[tuple[str, str]]:
        row, domain, _ = example
        return [
            (response_format.build_prompt(domain, slot, row.text), response_format.build_response(row, slot.name))
            for slot in domain.slots
        ]

    return Seq2SeqCollator(predictor, get_text_pairs)


@dataclass(frozen=True)
class SlotCollator:
    predictor: SlotPredictor

    def __call__(self, examples: Sequence[SlotTrainingExample]) -> dict[str, Any]:
        """The examples of one step share their domain, and so their queries."""
        domain = examples[0].domain
        slot_names = [slot.name for slot in domain.slots]
        texts = self.predictor.word_tokenizer.tokenize([example.row.text for example in examples])
        pairs = sorted(zip(examples, texts, strict=True), key=lambda pair: len(pair[1].token_ids))
        batch = pack_batch([text for _, text in pairs])
        gold = torch.zeros_like(unfold_spans(batch["word_mask"]))[:, None].repeat(1, len(slot_names), 1, 1)
        for index, (example, text) in enumerate(pairs):
            for name, first, last in to_word_spans(text.words, example.row.slots):
                gold[index, slot_names.index(name), first, last - first] = True
        is_annotated = gold.any((2, 3)) | torch.tensor([[example.is_fully_annotated] for example, _ in pairs])
        query_ids, query_mask = self.predictor.tokenize_queries(domain, domain.slots)
        return {
            "query_ids": query_ids,
            "query_mask": query_mask,
            "batch": batch,
            "gold": gold,
            "is_annotated": is_annotated,
        }
