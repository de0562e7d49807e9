"""The method of Wang et al. (2022): a stock model generates the intent and a label for each word as text."""

from collections.abc import Sequence

from transformers import PreTrainedModel, PreTrainedTokenizerBase

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.core.rows import Row
from slotgen.core.words import split_massive_units
from slotgen.inference.response_formats import JointResponseFormat
from slotgen.models.seq2seq import Seq2SeqPredictor


class Seq2SeqJointPredictor(Seq2SeqPredictor):
    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, spec: ModelSpec) -> None:
        super().__init__(model, tokenizer, spec)
        self._format = JointResponseFormat(spec)
        self._max_label_length = max(self.count_tokens(self._format.list_label_texts()))

    def _predict(self, rows: Sequence[Row], threshold: float) -> list[Row]:
        max_lengths = (self._max_label_length * (1 + len(split_massive_units(row.text, row.locale))) for row in rows)
        responses = self.generate_texts(map(self._format.build_prompt, rows), max_lengths)
        return list(map(self._format.parse_response, rows, responses, strict=True))
