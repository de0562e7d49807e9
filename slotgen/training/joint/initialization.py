"""Initializes a joint model from a backbone or a saved model."""

from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoModel, PreTrainedTokenizerBase

from slotgen.artifacts.manifest import LABEL_MAP_FILE
from slotgen.artifacts.model_spec import ModelSpec
from slotgen.core.label_map import LabelMap
from slotgen.core.rows import Row
from slotgen.data.label_maps import read_label_map
from slotgen.errors import InputError
from slotgen.models.backbones import get_public_config, load_config, load_tokenizer, load_weights
from slotgen.models.joint.encoder import ENCODER_TYPES
from slotgen.models.joint.modeling import JointConfig, JointDecoder, JointModel
from slotgen.models.joint.predictor import JointPredictor
from slotgen.models.joint.seq2seq_predictor import Seq2SeqJointPredictor
from slotgen.models.predictor import TorchPredictor
from slotgen.models.seq2seq import load_seq2seq_backbone


def initialize_predictor(
    name_or_path: str, spec: ModelSpec, rows: Sequence[Row], *, dropout: float | None, frozen_layers: int
) -> TorchPredictor:
    """A saved model keeps the weights of the labels that remain. `rows` determine which slots each intent allows."""
    config, tokenizer, label_map = load_config(name_or_path), load_tokenizer(name_or_path), spec.label_map
    if spec.manifest.decoding.generates_text:
        return Seq2SeqJointPredictor(load_seq2seq_backbone(name_or_path, dropout), tokenizer, spec)

    saved_model = load_weights(JointModel, name_or_path) if isinstance(config, JointConfig) else None
    if saved_model is None and config.model_type not in ENCODER_TYPES:
        cause = "constrained decoding needs a BERT or XLM-R encoder; --recipe paper takes T5 and mT5"
        raise InputError(cause, name_or_path)
    encoder = saved_model.encoder if saved_model else load_weights(AutoModel, name_or_path, add_pooling_layer=False)
    joint_config = JointConfig(
        encoder=get_public_config(encoder),
        num_intents=len(label_map.intent_names),
        num_slots=max(1, len(label_map.slots)),
        intent_first=spec.manifest.task_order == "intent_first",
        dropout=encoder.config.hidden_dropout_prob if dropout is None else dropout,
    )
    model = JointModel(joint_config, encoder)
    _embed_label_words(model, tokenizer, label_map)
    model.decoder.allowed[:, 1:] = False
    if saved_model:
        _restore_decoder(
            model.decoder, label_map, saved_model.decoder, read_label_map(Path(name_or_path, LABEL_MAP_FILE))
        )
    for intent, name in {(row.intent, slot.name) for row in rows for slot in row.slots}:
        model.decoder.allowed[label_map.intent_names.index(intent), label_map.slot_names.index(name)] = True
    layers = encoder.encoder.layer
    for module in (encoder.embeddings, *layers[: min(frozen_layers, len(layers) - 1)]):
        module.requires_grad_(False)
    return JointPredictor(model, tokenizer, spec)


@torch.no_grad()
def _embed_label_words(model: JointModel, tokenizer: PreTrainedTokenizerBase, label_map: LabelMap) -> None:
    """Represent each label's words by the normalized mean of their token embeddings."""
    embeddings, decoder = model.encoder.embeddings.word_embeddings.weight, model.decoder
    for target, words_by_label in (
        (decoder.intents.words, label_map.intents),
        (decoder.labels.words[1:], label_map.slots),
    ):
        for index, words in enumerate(words_by_label.values()):
            if token_ids := tokenizer(words, add_special_tokens=False).input_ids:
                target[index] = torch.nn.functional.layer_norm(embeddings[token_ids].mean(0), embeddings.shape[1:])


@torch.no_grad()
def _restore_decoder(
    decoder: JointDecoder, label_map: LabelMap, saved: JointDecoder, saved_label_map: LabelMap
) -> None:
    """Copy the shared weights, and each remaining label's embedding to its new index."""
    state = saved.state_dict()
    intents, saved_intents = _match_labels(label_map.intent_names, saved_label_map.intent_names)
    slots, saved_slots = _match_labels(label_map.slot_names, saved_label_map.slot_names)
    for name, indices, saved_indices in (("intents", intents, saved_intents), ("labels", slots, saved_slots)):
        for key in (f"{name}.words", f"{name}.own.weight"):
            state[key] = decoder.state_dict()[key].index_copy(0, indices, state[key][saved_indices])
    state["allowed"] = decoder.allowed.index_put(
        (intents[:, None], slots), saved.allowed[saved_intents][:, saved_slots]
    )
    decoder.load_state_dict(state)


def _match_labels(names: list[str | None], saved_names: list[str | None]) -> torch.Tensor:
    """Return [2, common labels]: their indices in `names` and in `saved_names`."""
    pairs = [(index, saved_names.index(name)) for index, name in enumerate(names) if name in saved_names]
    return torch.tensor(pairs, dtype=torch.long).view(-1, 2).T
