"""The method of Yan et al. (2022): a stock model reads one query and the utterance, and generates the values."""

from collections.abc import Sequence
from itertools import batched

from slotgen.core.rows import Row
from slotgen.core.schema import Domain
from slotgen.inference.response_formats import SlotResponseFormat
from slotgen.inference.slot_decoding import predict_by_domain
from slotgen.models.seq2seq import Seq2SeqPredictor


class Seq2SeqSlotPredictor(Seq2SeqPredictor):
    def _predict(self, rows: Sequence[Row], threshold: float) -> list[Row]:
        return predict_by_domain(self.spec.schema, rows, self._predict_domain)

    def _predict_domain(self, domain: Domain, texts: list[str]) -> list[Row]:
        response_format = SlotResponseFormat(self.spec)
        prompts = (response_format.build_prompt(domain, slot, text) for text in texts for slot in domain.slots)
        # A response copies tokens of the utterance, with at most one separator after each.
        max_lengths = (2 * token_count + 2 for token_count in self.count_tokens(texts) for _ in domain.slots)
        responses = batched(self.generate_texts(prompts, max_lengths), len(domain.slots), strict=True)
        return [response_format.parse_responses(domain, *pair) for pair in zip(texts, responses, strict=True)]
