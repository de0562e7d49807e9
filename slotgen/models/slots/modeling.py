"""The slot model: a T5 that encodes the utterance after each slot's query, and answers with a span of it.

The attribute names of modules and config fields are keys in saved models, so they cannot change.
"""

from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, AutoModelForSeq2SeqLM, PreTrainedConfig, PreTrainedModel
from transformers import initialization as init

from slotgen.core.limits import MAX_VALUE_WORDS
from slotgen.models.internals import mark_initialized
from slotgen.models.packing import PackedBatch, pad_packed, pool_words
from slotgen.models.slots import semi_crf
from slotgen.models.slots.decoder import SpanScoringHead, decode_first_step
from slotgen.models.slots.encoder import EncodedQueries, encode_queries, encode_utterances

# Tokens (or words) times slots. A longer utterance is encoded for fewer slots at a time.
_MAX_STATES_PER_UTTERANCE = 2048
# Beyond this many span scores, they are computed twice rather than kept.
_MAX_CACHED_SCORES = 1 << 23


class SlotConfig(PreTrainedConfig):
    model_type = "slotgen-slots"

    backbone: dict[str, Any] | None = None
    # The ID of the token that means "no value".
    absent_piece: int = 0
    # Applied in inference only. Training would learn to cancel it.
    length_bias: float = 0.0


class SlotModel(PreTrainedModel):
    config_class = SlotConfig
    base_model_prefix = "t5"
    supports_gradient_checkpointing = True
    accepts_loss_kwargs = False

    def __init__(self, config: SlotConfig, backbone: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        backbone = backbone or AutoModelForSeq2SeqLM.from_config(AutoConfig.for_model(**config.backbone or {}))
        self.t5 = _untie_backbone(backbone)
        self.pointer = SpanScoringHead(self.t5.encoder.config.d_model)
        self.gradient_checkpointing = False
        self.post_init()

    def forward(
        self, query_ids: Tensor, query_mask: Tensor, batch: PackedBatch, gold: Tensor, is_annotated: Tensor
    ) -> dict[str, Tensor]:
        scores = self.score_spans(self.encode_queries(query_ids, query_mask), batch)
        with torch.autocast(scores.device.type, enabled=False):
            crf_loss = semi_crf.compute_crf_loss(scores, gold, is_annotated)
            return {"loss": (crf_loss + semi_crf.compute_per_slot_loss(scores, gold, is_annotated)).mean()}

    def generate(self, queries: list[EncodedQueries], batch: PackedBatch) -> Iterator[Tensor]:
        """Yield the marginal probability of every span, in groups of slots that bound the memory."""
        max_length = max(batch["word_mask"].shape[1], *(length for _, length in batch["length_groups"]))
        group_size = max(1, _MAX_STATES_PER_UTTERANCE // max_length)

        def compute_scores() -> Iterator[Tensor]:
            for group in (*encoded.split(group_size) for encoded in queries):
                yield semi_crf.apply_length_bias(self.score_spans(group, batch), self.config.length_bias)

        slot_count = sum(len(encoded.hidden_states) for encoded in queries)
        if slot_count * batch["word_mask"].numel() * min(max_length, MAX_VALUE_WORDS) > _MAX_CACHED_SCORES:
            return semi_crf.compute_marginals(compute_scores)
        scores = torch.cat(list(compute_scores()), 1)
        return semi_crf.compute_marginals(lambda: [scores])

    def encode_queries(self, token_ids: Tensor, mask: Tensor) -> EncodedQueries:
        return encode_queries(self.t5.encoder, token_ids, mask)

    def score_spans(self, queries: EncodedQueries, batch: PackedBatch) -> Tensor:
        """Return [texts, slots, first word, extent]."""
        token_states = encode_utterances(self.t5.encoder, queries, batch, self.gradient_checkpointing)
        start_embedding = self.t5.encoder.embed_tokens.weight[self.t5.decoder.config.decoder_start_token_id]
        decoder_state = decode_first_step(
            self.t5.decoder, start_embedding, queries, token_states, batch["length_groups"]
        )
        with torch.autocast(token_states.device.type, enabled=False):
            # Only the utterance's tokens are scored, not the whole vocabulary.
            lm_weight, first_token_ids = self.t5.outputs.weight, batch["token_ids"][batch["first_tokens"]]
            lm_embeddings = pad_packed(
                lm_weight[first_token_ids] - lm_weight[self.config.absent_piece], batch["word_mask"]
            )
            word_states = pool_words(token_states.flatten(1), batch).unflatten(-1, token_states.shape[1:])
            return self.pointer(decoder_state, lm_embeddings, word_states.transpose(1, 2), batch["word_mask"])

    def _init_weights(self, module: nn.Module) -> None:
        super()._init_weights(module)
        if isinstance(module, SpanScoringHead):
            for layer in (module.has_value, module.roles, module.last):
                init.zeros_(layer.weight)


def _untie_backbone(t5: PreTrainedModel) -> Any:
    """Return the backbone's modules without tied weights, which T5 checkpoints declare inconsistently."""
    scale = t5.config.d_model**-0.5 if getattr(t5.config, "scale_decoder_outputs", False) else 1.0
    output_embeddings = nn.Embedding.from_pretrained(t5.lm_head.weight.detach() * scale)
    mark_initialized(output_embeddings.weight)
    t5.decoder.embed_tokens = None
    if t5.config.dense_act_fn == "gelu_new":
        for block in (*t5.encoder.block, *t5.decoder.block):
            block.layer[-1].DenseReluDense.act = nn.GELU()  # "gelu_new" approximates this, and is slower.
    return nn.ModuleDict({"encoder": t5.encoder, "decoder": t5.decoder, "outputs": output_embeddings})


AutoConfig.register(SlotConfig.model_type, SlotConfig)
AutoModel.register(SlotConfig, SlotModel)
