"""Runs the joint model on rows."""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.core.rows import Row
from slotgen.inference.batching import batch_by_length
from slotgen.inference.joint_decoding import decode_slots
from slotgen.inference.tokenization import TokenizedText, WordTokenizer
from slotgen.models.packing import pack_batch, pad_packed
from slotgen.models.predictor import TorchPredictor
from slotgen.models.quantization import CALIBRATION_TEXT

_MAX_BATCH_TOKENS = 1024


class JointPredictor(TorchPredictor):
    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, spec: ModelSpec) -> None:
        super().__init__(model, tokenizer, spec)
        prefix = spec.template.render_prefix()
        self.word_tokenizer = WordTokenizer(tokenizer.backend_tokenizer, spec.manifest.segmenter, prefix)

    def run_calibration(self) -> None:
        self._predict([Row(CALIBRATION_TEXT)], 0.0)

    def _predict(self, rows: Sequence[Row], threshold: float) -> list[Row]:
        texts, intent_names = self.word_tokenizer.tokenize([row.text for row in rows]), self.spec.label_map.intent_names
        predictions = list(rows)
        for indices in batch_by_length(texts, _MAX_BATCH_TOKENS):
            output = self.model.generate(**build_inputs([texts[index] for index in indices], self.model.device))
            for index, intent, score, *word_outputs in zip(indices, *(part.tolist() for part in output), strict=True):
                row = rows[index]
                slots = decode_slots(self.spec, row.text, texts[index].words, *word_outputs)
                predictions[index] = Row(row.text, intent_names[intent], slots, row.locale, round(score, 4))
        return predictions


def build_inputs(texts: Sequence[TokenizedText], device: torch.device | None = None) -> dict[str, Any]:
    batch = pack_batch(texts, device)
    shares_token = torch.tensor([*text.shares_token for text in texts], dtype=torch.bool, device=device)
    return {"batch": batch, "shares_token": pad_packed(shares_token, batch["word_mask"])}
