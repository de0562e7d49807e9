"""Loads a saved model of any task and decoding."""

from pathlib import Path
from typing import Any

from slotgen.artifacts.hub import check_can_push, upload_model
from slotgen.artifacts.model_files import validate_model_files
from slotgen.artifacts.model_spec import read_model_spec
from slotgen.artifacts.templates import Template
from slotgen.core.enums import Task
from slotgen.core.schema import Schema
from slotgen.models.backbones import load_tokenizer, load_weights
from slotgen.models.hardware import resolve_device
from slotgen.models.joint.modeling import JointModel
from slotgen.models.joint.predictor import JointPredictor
from slotgen.models.joint.seq2seq_predictor import Seq2SeqJointPredictor
from slotgen.models.predictor import TorchPredictor
from slotgen.models.seq2seq import Seq2SeqPredictor, load_seq2seq
from slotgen.models.slots.modeling import SlotModel
from slotgen.models.slots.predictor import SlotPredictor
from slotgen.models.slots.seq2seq_predictor import Seq2SeqSlotPredictor

_SEQ2SEQ_PREDICTORS: dict[Task, type[Seq2SeqPredictor]] = {
    Task.SLOTS: Seq2SeqSlotPredictor,
    Task.JOINT: Seq2SeqJointPredictor,
}
_CONSTRAINED_CLASSES: dict[Task, tuple[type[TorchPredictor], type]] = {
    Task.SLOTS: (SlotPredictor, SlotModel),
    Task.JOINT: (JointPredictor, JointModel),
}


def load_predictor(directory: Path, schema: Schema | None = None, template: Template | None = None) -> TorchPredictor:
    """`schema` and `template` override the saved ones."""
    validate_model_files(directory)
    spec, tokenizer = read_model_spec(directory, schema, template), load_tokenizer(str(directory))
    if spec.manifest.decoding.generates_text:
        return _SEQ2SEQ_PREDICTORS[spec.manifest.task](load_seq2seq(str(directory)), tokenizer, spec)
    predictor_class, model_class = _CONSTRAINED_CLASSES[spec.manifest.task]
    return predictor_class(load_weights(model_class, str(directory)), tokenizer, spec)


def load_for_inference(directory: Path, schema: Schema | None, device: str | None, precision: str) -> TorchPredictor:
    predictor = load_predictor(directory, schema)
    predictor.prepare_for_inference(resolve_device(device), precision)
    return predictor


def push_model(directory: Path, repo_id: str, *, token: str | bool | None = None, **options: Any) -> str:
    """Upload a model if it loads, and return the repository's URL. `options` are those of `upload_model`."""
    validate_model_files(directory)
    check_can_push(repo_id, token)
    load_predictor(directory)  # Only loading checks the tokenizer, the template, the schema and the weights' names.
    return upload_model(directory, repo_id, token=token, **options)
