"""Runs the slot model on rows."""

from collections.abc import Sequence
from functools import partial
from itertools import batched

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.core.rows import Row
from slotgen.core.schema import Domain, SlotSpec
from slotgen.inference.batching import batch_by_length
from slotgen.inference.slot_decoding import get_query_variables, predict_by_domain, select_values
from slotgen.inference.tokenization import WordTokenizer
from slotgen.models.packing import pack_batch
from slotgen.models.predictor import TorchPredictor
from slotgen.models.quantization import CALIBRATION_TEXT
from slotgen.models.slots.encoder import EncodedQueries
from slotgen.models.slots.semi_crf import find_candidates

_MAX_SLOTS_PER_PASS = 32
# Tokens times slots. On a CPU, a forward pass of this size fits in the cache.
_MAX_STATES_PER_CPU_PASS = 1024
_MAX_STATES_PER_GPU_PASS = 32768
# With many slots a pass exceeds the cache, which costs less than loading the decoder's weights for each utterance.
_MIN_TOKENS_PER_PASS = 64


class SlotPredictor(TorchPredictor):
    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, spec: ModelSpec) -> None:
        super().__init__(model, tokenizer, spec)
        self.word_tokenizer = WordTokenizer(tokenizer.backend_tokenizer, spec.manifest.segmenter)
        self._query_cache: dict[Domain, list[EncodedQueries]] = {}

    def tokenize_queries(self, domain: Domain, slots: Sequence[SlotSpec]) -> tuple[Tensor, Tensor]:
        """Return the token IDs and their mask, both [slots, query length] and padded on the left."""
        queries = [self.spec.template.render_prefix(**get_query_variables(domain, slot)).strip() for slot in slots]
        encodings = self.word_tokenizer.backend.encode_batch(queries, add_special_tokens=False)
        sequences = [torch.tensor(encoding.ids, dtype=torch.long) for encoding in encodings]
        token_ids = pad_sequence(sequences, batch_first=True, padding_value=-1, padding_side="left")
        return token_ids.clamp(min=0), token_ids >= 0

    def run_calibration(self) -> None:
        batch = pack_batch(self.word_tokenizer.tokenize([CALIBRATION_TEXT]))
        query_ids = batch["token_ids"][None, :-1]
        queries = self.model.encode_queries(query_ids, torch.ones_like(query_ids, dtype=torch.bool))
        self.model.score_spans(queries, batch)

    def _predict(self, rows: Sequence[Row], threshold: float) -> list[Row]:
        return predict_by_domain(self.spec.schema, rows, partial(self._predict_domain, threshold=threshold))

    def _predict_domain(self, domain: Domain, texts: list[str], threshold: float) -> list[Row]:
        queries, tokenized = self._get_encoded_queries(domain), self.word_tokenizer.tokenize(texts)
        max_states = _MAX_STATES_PER_CPU_PASS if self.model.device.type == "cpu" else _MAX_STATES_PER_GPU_PASS
        max_tokens = max(max_states // min(len(domain.slots), _MAX_SLOTS_PER_PASS), _MIN_TOKENS_PER_PASS)
        slot_names, to_slots = [slot.name for slot in domain.slots], self.spec.manifest.segmenter.to_slots
        predictions: dict[int, Row] = {}
        for indices in batch_by_length(tokenized, max_tokens):
            marginals = self.model.generate(queries, pack_batch([tokenized[i] for i in indices], self.model.device))
            selected = select_values(find_candidates(marginals, threshold), slot_names, len(indices))
            for index, values in zip(indices, selected, strict=True):
                slots = tuple(*to_slots(texts[index], tokenized[index].words, *value) for value in values)
                predictions[index] = Row(texts[index], slots=slots)
        return [predictions[index] for index in range(len(texts))]

    def _get_encoded_queries(self, domain: Domain) -> list[EncodedQueries]:
        """The result is cached only once the weights are frozen."""
        if domain in self._query_cache:
            return self._query_cache[domain]
        queries = []
        for slots in batched(domain.slots, _MAX_SLOTS_PER_PASS, strict=False):
            token_ids, mask = self.tokenize_queries(domain, slots)
            queries.append(self.model.encode_queries(token_ids.to(self.model.device), mask.to(self.model.device)))
        if not any(parameter.requires_grad for parameter in self.model.pointer.parameters()):
            self._query_cache[domain] = queries
        return queries
