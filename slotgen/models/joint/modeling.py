"""The joint model: a multilingual encoder, and a small decoder that generates the intent and one label per word.

The attribute names of modules, parameters and config fields are keys in saved models, so they cannot change.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedConfig, PreTrainedModel

from slotgen.models.joint.encoder import encode_batch
from slotgen.models.joint.transitions import TransitionLogits
from slotgen.models.packing import PackedBatch, pool_words, split_length_groups

_INTENT_BEAM_SIZE = 3
# The slot loss is a sum over words. Label smoothing on English intents improves transfer to other languages.
_INTENT_LOSS_WEIGHT, _INTENT_LABEL_SMOOTHING = 2.0, 0.1
# Words in one token have one hidden state, so a bias keeps their labels equal. A training label may still split it.
_SHARED_TOKEN_BIAS_TRAINING, _SHARED_TOKEN_BIAS_INFERENCE = 12.0, 200.0


class JointConfig(PreTrainedConfig):
    model_type = "slotgen-joint"

    encoder: dict[str, Any] | None = None
    num_intents: int = 1
    num_slots: int = 1
    intent_first: bool = True
    decoder_width: int = 256
    dropout: float = 0.1


class JointOutput(NamedTuple):
    intents: Tensor  # [texts]
    intent_scores: Tensor  # [texts]
    labels: Tensor  # [texts, words]; 0 is outside any value
    is_continuation: Tensor  # [texts, words]
    log_probabilities: Tensor  # [texts, words]


class LabelEmbedding(nn.Module):
    """The sum of a free embedding and a projection of the label's words, which related labels share."""

    def __init__(self, label_count: int, encoder_size: int, hidden_size: int) -> None:
        super().__init__()
        self.words = nn.Buffer(torch.zeros(label_count, encoder_size))
        self.project = nn.Linear(encoder_size, hidden_size, bias=False)
        self.own = nn.Embedding(label_count, hidden_size)

    def forward(self) -> Tensor:
        return self.project(self.words) + self.own.weight


class JointDecoder(nn.Module):
    def __init__(self, config: JointConfig, encoder_size: int) -> None:
        super().__init__()
        hidden_size = config.decoder_width
        self.intents = LabelEmbedding(config.num_intents, encoder_size, hidden_size)
        self.labels = LabelEmbedding(1 + config.num_slots, encoder_size, hidden_size)
        # Projections of the sentence, of each word, and of the output of the task that is decoded first.
        self.read_sentence = nn.Linear(2 * encoder_size, hidden_size)
        self.read_word = nn.Linear(encoder_size, hidden_size)
        self.read_other_task = nn.Linear(hidden_size, hidden_size, bias=False)
        self.open_or_continue = nn.Linear(hidden_size, 2)
        # Which labels occurred with each intent in training.
        self.allowed = nn.Buffer(torch.ones(config.num_intents, 1 + config.num_slots, dtype=torch.bool))

    def compute_intent_logits(self, sentence_states: Tensor, labels: Tensor | None = None) -> Tensor:
        """Return [texts, intents], conditioned on the word `labels` if they are given."""
        if labels is not None:
            is_present = sentence_states.new_zeros(len(labels), self.allowed.shape[1]).scatter(1, labels, 1.0)
            sentence_states = sentence_states + self.read_other_task(is_present[:, 1:] @ self.labels()[1:])
        return sentence_states @ self.intents().T

    def compute_transitions(
        self, word_states: Tensor, shares_token: Tensor, intents: Tensor | None = None
    ) -> TransitionLogits:
        """Return the transitions at each word, conditioned on `intents` if they are given."""
        if intents is not None:
            word_states = word_states + self.read_other_task(self.intents()[intents])[:, None]
        hidden_states = nn.functional.gelu(word_states)
        logits = hidden_states @ self.labels().T
        start_bias, continuation_bias = self.open_or_continue(hidden_states).split(1, -1)
        is_slot = torch.arange(logits.shape[-1], device=logits.device) > 0
        token_bias = _SHARED_TOKEN_BIAS_TRAINING if self.training else _SHARED_TOKEN_BIAS_INFERENCE
        return TransitionLogits.from_logits(
            logits + start_bias * is_slot, logits + continuation_bias * is_slot + shares_token[..., None] * token_bias
        )


class JointModel(PreTrainedModel):
    config_class = JointConfig
    base_model_prefix = "encoder"
    supports_gradient_checkpointing = True
    accepts_loss_kwargs = False

    def __init__(self, config: JointConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        if encoder is None:
            encoder = AutoModel.from_config(AutoConfig.for_model(**config.encoder or {}), add_pooling_layer=False)
        self.encoder = encoder
        self.decoder = JointDecoder(config, encoder.config.hidden_size)
        self.gradient_checkpointing = False
        self.post_init()

    def forward(
        self, batch: PackedBatch, shares_token: Tensor, intents: Tensor, word_labels: Tensor, is_continuation: Tensor
    ) -> dict[str, Tensor]:
        sentence_states, word_states = self._encode(batch)
        with torch.autocast(word_states.device.type, enabled=False):
            intent_first = self.config.intent_first
            intent_logits = self.decoder.compute_intent_logits(sentence_states, None if intent_first else word_labels)
            transitions = self.decoder.compute_transitions(word_states, shares_token, intents if intent_first else None)
            log_probabilities = transitions.compute_log_probabilities(word_labels, is_continuation)
            slot_loss = -(log_probabilities * batch["word_mask"]).sum(1).mean()
            intent_loss = nn.functional.cross_entropy(intent_logits, intents, label_smoothing=_INTENT_LABEL_SMOOTHING)
            return {"loss": _INTENT_LOSS_WEIGHT * intent_loss + slot_loss}

    def generate(self, batch: PackedBatch, shares_token: Tensor) -> JointOutput:
        sentence_states, word_states = self._encode(batch)
        with torch.autocast(word_states.device.type, enabled=False):
            decode = self._decode_intent_first if self.config.intent_first else self._decode_slots_first
            return decode(sentence_states, word_states, shares_token, batch["word_mask"])

    def _encode(self, batch: PackedBatch) -> tuple[Tensor, Tensor]:
        """Return the sentence states [texts, decoder size] and the word states [texts, words, decoder size]."""
        hidden_states = encode_batch(self.encoder, batch, self.config.dropout, self.gradient_checkpointing).float()
        with torch.autocast(hidden_states.device.type, enabled=False):
            groups = split_length_groups(hidden_states, batch["length_groups"])
            pooled = torch.cat([torch.cat([group[:, 0], group.mean(1)], -1) for group in groups])
            return self.decoder.read_sentence(pooled), pool_words(self.decoder.read_word(hidden_states), batch)

    def _decode_intent_first(
        self, sentence_states: Tensor, word_states: Tensor, shares_token: Tensor, mask: Tensor
    ) -> JointOutput:
        """Decode the labels under each of the top intents, and keep the most probable combination."""
        beam_size = min(_INTENT_BEAM_SIZE, self.config.num_intents)
        top = self.decoder.compute_intent_logits(sentence_states).log_softmax(-1).topk(beam_size)
        intents, intent_scores = top.indices.flatten(), top.values.flatten()
        word_states, shares_token, mask = (x.repeat_interleave(beam_size, 0) for x in (word_states, shares_token, mask))
        transitions = self.decoder.compute_transitions(word_states, shares_token, intents)
        labels, is_continuation = transitions.viterbi_decode(self.decoder.allowed[intents], mask)
        log_probabilities = transitions.compute_log_probabilities(labels, is_continuation) * mask
        best = (intent_scores + log_probabilities.sum(1)).view(-1, beam_size).argmax(1)
        best += beam_size * torch.arange(len(best), device=best.device)
        return JointOutput(
            intents[best], intent_scores[best].exp(), labels[best], is_continuation[best], log_probabilities[best]
        )

    def _decode_slots_first(
        self, sentence_states: Tensor, word_states: Tensor, shares_token: Tensor, mask: Tensor
    ) -> JointOutput:
        """Predict the intent from unconstrained labels, then decode again with the slots allowed for that intent."""
        transitions = self.decoder.compute_transitions(word_states, shares_token)
        labels, _ = transitions.viterbi_decode(self.decoder.allowed.any(0, keepdim=True), mask)
        intent_scores, intents = self.decoder.compute_intent_logits(sentence_states, labels).softmax(-1).max(-1)
        labels, is_continuation = transitions.viterbi_decode(self.decoder.allowed[intents], mask)
        log_probabilities = transitions.compute_log_probabilities(labels, is_continuation)
        return JointOutput(intents, intent_scores, labels, is_continuation, log_probabilities)


AutoConfig.register(JointConfig.model_type, JointConfig)
AutoModel.register(JointConfig, JointModel)
