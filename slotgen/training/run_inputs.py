"""What a run depends on: the paths that it reads, and the settings that a resumed run must repeat."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields, is_dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from slotgen.artifacts.manifest import MODEL_FILES
from slotgen.core.rows import Row
from slotgen.data.sources import list_paths
from slotgen.training.config import RunConfig
from slotgen.training.schedule import get_global_batch_size

# The `Seq2SeqTrainingArguments` that affect the weights.
_TRAINING_SETTINGS = (
    *("seed", "data_seed", "learning_rate", "lr_scheduler_type", "lr_scheduler_kwargs", "warmup_steps", "weight_decay"),
    *("max_steps", "num_train_epochs", "max_grad_norm"),
    *("optim", "optim_args", "adam_beta1", "adam_beta2", "adam_epsilon"),
)
# slotgen's flags that do not affect the weights, or only through the training data.
_IGNORED_SETTINGS = (
    *("recipe", "overwrite_output_dir", "precision", "data_dir", "train_file", "unlabeled_file", "encoding"),
    *("test_file", "test_locales", "max_predict_samples", "max_eval_samples"),
)
_PATH_FLAGS = ("template", "label_map", "recipe", "data_dir", "dataset_name", "model_name_or_path")


def list_input_paths(config: RunConfig[Any]) -> list[Path]:
    """Return the existing files and directories that the run reads."""
    args, training_args = config.args, config.training_args
    names = [training_args.resume_from_checkpoint, *(getattr(args, flag, None) for flag in _PATH_FLAGS)]
    paths = [Path(name) for name in names if name]
    paths += [*list_paths(source) for source in config.data if not isinstance(source, Mapping)]
    # The files of an input directory can be symbolic links into the output directory.
    if training_args.do_train:
        paths += [Path(args.model_name_or_path, name) for name in MODEL_FILES]
    if args.dataset_name:
        paths += Path(args.dataset_name.partition(":")[0]).glob("*")
    return [path for path in map(Path.expanduser, paths) if path.exists()]


def get_resume_settings(config: RunConfig[Any], training_data: Sequence[object]) -> dict[str, Any]:
    """Return what must be equal for a run to be resumed, as JSON values by flag name."""
    settings = {name: value for name, value in asdict(config.args).items() if name not in _IGNORED_SETTINGS}
    settings |= {name: getattr(config.training_args, name) for name in _TRAINING_SETTINGS}
    settings["batch_size"] = get_global_batch_size(config.training_args)
    settings["training_data"] = compute_digest([*training_data, config.template.source])
    return json.loads(json.dumps(settings))


def compute_digest(training_data: object) -> str:
    """Hash values only, so that renaming a class or a field does not prevent resuming."""
    return hashlib.sha256(json.dumps(training_data, default=_encode_value).encode()).hexdigest()


def _encode_value(value: object) -> object:
    if isinstance(value, Row):
        return value.to_dict()
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json")
    if isinstance(value, set | frozenset):
        return sorted(value)
    if is_dataclass(value):
        return [getattr(value, field.name) for field in fields(value) if field.compare]
    raise TypeError(f"cannot hash training data of type {type(value).__name__}")
