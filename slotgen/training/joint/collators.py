"""Converts the joint model's training examples to tensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import torch

from slotgen.inference.joint_decoding import encode_slots
from slotgen.inference.response_formats import JointResponseFormat
from slotgen.models.joint.predictor import JointPredictor, build_inputs
from slotgen.models.predictor import TorchPredictor
from slotgen.models.seq2seq import Seq2SeqPredictor
from slotgen.training.collators import Collator, Seq2SeqCollator
from slotgen.training.joint.augmentation import JointTrainingExample, add_token_noise


def build_collator(predictor: TorchPredictor) -> Collator:
    if isinstance(predictor, JointPredictor):
        return JointCollator(predictor)
    assert isinstance(predictor, Seq2SeqPredictor)
    response_format = JointResponseFormat(predictor.spec)
    return Seq2SeqCollator(
        predictor,
        lambda example: [(response_format.build_prompt(example.row), response_format.build_response(example.row))],
    )


@dataclass(frozen=True)
class JointCollator:
    predictor: JointPredictor

    def __call__(self, examples: Sequence[JointTrainingExample]) -> dict[str, Any]:
        spec, tokenizer = self.predictor.spec, self.predictor.word_tokenizer
        texts = tokenizer.tokenize([example.row.text for example in examples])
        pairs = [
            (row, add_token_noise(text, tokenizer.backend, noise, Random(seed)))
            for (row, noise, seed), text in zip(examples, texts, strict=True)
        ]
        pairs.sort(key=lambda pair: len(pair[1].token_ids))
        inputs, intent_names = build_inputs([text for _, text in pairs]), spec.label_map.intent_names
        targets = [encode_slots(spec, text.words, row.slots, inputs["shares_token"].shape[1]) for row, text in pairs]
        return inputs | {
            "intents": torch.tensor([intent_names.index(row.intent) for row, _ in pairs]),
            "word_labels": torch.tensor([labels for labels, _ in targets]),
            "is_continuation": torch.tensor([is_continuation for _, is_continuation in targets]),
        }
