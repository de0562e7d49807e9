"""Initializes a slot model from a backbone or a saved model."""

from transformers import AutoModelForSeq2SeqLM

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.errors import InputError
from slotgen.models.backbones import get_public_config, load_config, load_tokenizer, load_weights
from slotgen.models.predictor import TorchPredictor
from slotgen.models.seq2seq import load_seq2seq_backbone
from slotgen.models.slots.encoder import ENCODER_TYPES
from slotgen.models.slots.modeling import SlotConfig, SlotModel
from slotgen.models.slots.predictor import SlotPredictor
from slotgen.models.slots.seq2seq_predictor import Seq2SeqSlotPredictor


def initialize_predictor(
    name_or_path: str, spec: ModelSpec, *, dropout: float | None, frozen_layers: int
) -> TorchPredictor:
    config, tokenizer = load_config(name_or_path), load_tokenizer(name_or_path)
    if spec.manifest.decoding.generates_text:
        return Seq2SeqSlotPredictor(load_seq2seq_backbone(name_or_path, dropout), tokenizer, spec)

    if isinstance(config, SlotConfig):
        model = load_weights(SlotModel, name_or_path)
    elif config.model_type in ENCODER_TYPES:
        backbone = load_weights(AutoModelForSeq2SeqLM, name_or_path)
        absent_token_id = tokenizer(spec.manifest.response["absent"], add_special_tokens=False).input_ids[0]
        model = SlotModel(SlotConfig(backbone=get_public_config(backbone), absent_piece=absent_token_id), backbone)
    else:
        raise InputError("constrained decoding needs a model of the T5 family; --recipe paper takes BART", name_or_path)
    t5, blocks = model.t5, model.t5.encoder.block
    for module in (t5.decoder, t5.outputs, t5.encoder.embed_tokens, *blocks[: min(frozen_layers, len(blocks) - 1)]):
        module.requires_grad_(False)
    return SlotPredictor(model, tokenizer, spec)
