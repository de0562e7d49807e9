"""Resolves a recipe, overrides and a saved model into one frozen config. Only here does it matter what was explicit."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import torch
from transformers import Seq2SeqTrainingArguments

from slotgen.artifacts.hub import check_can_push, find_saved_model
from slotgen.artifacts.manifest import TEMPLATE_FILE, Manifest, read_manifest
from slotgen.artifacts.templates import Template
from slotgen.core.enums import Decoding, Task
from slotgen.data.assets import TEMPLATES_DIRECTORY, find_asset
from slotgen.data.label_maps import check_label_map_name
from slotgen.data.schemas import SchemaSource
from slotgen.data.sources import DataSource, list_paths
from slotgen.data.text import check_encoding, read_text
from slotgen.data.yaml_document import load_yaml
from slotgen.errors import InputError
from slotgen.models.hardware import has_native_bfloat16
from slotgen.models.internals import limit_to_one_gpu
from slotgen.training.arguments import ARGUMENT_CLASSES, JointArguments, RunArguments, SlotArguments
from slotgen.training.flag_validation import (
    list_flags_requiring_validation,
    validate_raw_values,
    validate_run_arguments,
    validate_training_arguments,
)
from slotgen.training.generation_flags import resolve_generation_overrides
from slotgen.training.recipes import merge_recipes

# At the full rates, a few corrections cost up to three points on the previous validation rows.
_CORRECTION_RATE = 0.3
_STAGE_FLAGS = ("do_train", "do_eval", "do_predict")
_SAMPLE_VARIABLES: dict[Task, list[dict[str, Any]]] = {
    Task.SLOTS: [
        {"domain": "a", "slot": "a", "examples": [{"value": "a", "context": "a"}] * count} for count in (0, 3)
    ],
    Task.JOINT: [{}],
}


class DataSources(NamedTuple):
    """Paths or in-memory data."""

    train: DataSource | None = None
    validation: DataSource | None = None
    test: DataSource | None = None
    unlabeled: DataSource | None = None
    schema: SchemaSource | None = None


_SOURCE_FLAGS = ("train_file", "validation_file", "test_file", "unlabeled_file", "schema")


@dataclass(frozen=True)
class RunConfig[Arguments: RunArguments]:
    args: Arguments
    # Never modified after `resolve_config`; the trainer works on a copy.
    training_args: Seq2SeqTrainingArguments
    data: DataSources
    # The saved slotgen model that the run starts from, or None for a backbone.
    initial_model: Path | None
    # That model's manifest, or a new one.
    manifest: Manifest
    template: Template
    # Which of schema, template, length_bias and label_map were set explicitly, and so replace the saved model's.
    model_overrides: frozenset[str]
    generation_overrides: Mapping[str, Any]
    # Whether a slot model trains on other domains first.
    uses_source_domains: bool
    # If false, training ends at max_steps or after num_train_epochs, whichever is first.
    has_exact_steps: bool
    # The learning-rate multiplier of a joint model when most of its rows are replayed.
    correction_rate: float
    # Whether it is an error if there are no rows to evaluate, or to predict.
    requires_eval_rows: bool
    requires_predict_rows: bool
    # The flags to name in an error if there are no labeled validation rows.
    flags_requiring_validation: tuple[str, ...]
    keeps_checkpoints: bool
    logs_without_progress_bar: bool
    # Whether a joint model trains on MASSIVE if the user's data has no training rows.
    falls_back_to_massive: bool = True

    @property
    def task(self) -> Task:
        return self.manifest.task

    @property
    def output_directory(self) -> Path:
        return Path(self.training_args.output_dir)

    @property
    def model_name(self) -> str:
        """What `from_pretrained` loads at the start of training."""
        return str(self.initial_model or self.args.model_name_or_path)

    @property
    def has_user_rows(self) -> bool:
        return self.data.train is not None or bool(self.args.dataset_name)

    @property
    def inference_overrides(self) -> list[str]:
        """The overrides that make a saved model predict differently, even without training."""
        return sorted(self.model_overrides - {"label_map"})

    @property
    def hub_repo_id(self) -> str:
        return self.training_args.hub_model_id or self.output_directory.resolve().name


def resolve_config(task: Task, overrides: Mapping[str, Any], data: DataSources | None = None) -> RunConfig[Any]:
    """Return the validated config of a run. It reads recipes and the saved model, and writes nothing."""
    bundled_values, explicit = merge_recipes(task, overrides)
    values = _merge_values(bundled_values, explicit)
    argument_names = {field.name for field in fields(ARGUMENT_CLASSES[task])}
    args = ARGUMENT_CLASSES[task](**{name: values.pop(name) for name in argument_names & values.keys()})
    data = _merge_data_sources(data or DataSources(), args)
    values["output_dir"] = values.get("output_dir") or _get_default_output_directory(args, data)
    training_args = _build_training_arguments(values)
    validate_run_arguments(task, args, training_args, explicit)
    check_encoding(args.encoding)

    initial_model = _find_initial_model(task, args, training_args, explicit)
    manifest = read_manifest(initial_model) if initial_model else _create_manifest(task, args)
    args = replace(args, decoding=manifest.decoding)
    validate_training_arguments(training_args, manifest.decoding, explicit)
    uses_source_domains = False
    if isinstance(args, SlotArguments):
        args, uses_source_domains = _resolve_slot_arguments(args, data, initial_model, explicit)
    elif isinstance(args, JointArguments):
        check_label_map_name(args.label_map)
        if not initial_model or "task_order" in explicit:
            manifest = manifest.replace(task_order=args.task_order)
    model_overrides = explicit.keys() & {"template", "length_bias", "label_map"}
    config = RunConfig(
        args=args,
        training_args=training_args,
        data=data,
        initial_model=initial_model,
        manifest=manifest,
        template=_load_template(task, args, None if "template" in explicit else initial_model),
        model_overrides=frozenset(model_overrides if data.schema is None else model_overrides | {"schema"}),
        generation_overrides=MappingProxyType(resolve_generation_overrides(training_args, explicit)),
        uses_source_domains=uses_source_domains,
        has_exact_steps="max_steps" in explicit,
        correction_rate=1.0 if explicit.keys() & {"learning_rate", "head_learning_rate"} else _CORRECTION_RATE,
        requires_eval_rows=bool(explicit.get("do_eval")),
        requires_predict_rows=bool(explicit.get("do_predict")),
        flags_requiring_validation=list_flags_requiring_validation(training_args, explicit),
        keeps_checkpoints=any(name.startswith("save_") for name in explicit),
        logs_without_progress_bar=any(name.startswith(("logging_", "eval_")) for name in explicit),
    )
    if training_args.push_to_hub:
        check_can_push(config.hub_repo_id, training_args.hub_token)
        if not training_args.do_train and config.inference_overrides:
            raise InputError(f"the saved model lacks the --{config.inference_overrides[0]} of this run; add --do_train")
    return config


def _merge_values(bundled_values: dict[str, Any], explicit: dict[str, Any]) -> dict[str, Any]:
    values = dict(bundled_values)
    if "num_train_epochs" in explicit:
        values["max_steps"] = -1
    if explicit.get("eval_steps"):
        values["eval_strategy"] = "steps"
    values |= explicit
    resume_value = str(values.get("resume_from_checkpoint")).lower()
    if resume_value == "false":
        raise InputError("--resume_from_checkpoint cannot be false: an interrupted run resumes; use a new --output_dir")
    if resume_value == "true":  # Resuming from the last checkpoint is the default.
        del values["resume_from_checkpoint"]
    validate_raw_values(values)
    if not any(map(values.get, _STAGE_FLAGS)):
        values = dict.fromkeys(_STAGE_FLAGS, True) | values
    return _get_hardware_defaults(values) | values


def _get_hardware_defaults(values: Mapping[str, Any]) -> dict[str, Any]:
    device = torch.device("cuda" if torch.cuda.is_available() and not values.get("use_cpu") else "cpu")
    # With --use_cpu false and no CUDA device, transformers rejects bf16.
    allows_bf16 = not values.get("fp16") and (device.type == "cuda" or values.get("use_cpu") is not False)
    defaults = {"use_cpu": device.type == "cpu", "bf16": allows_bf16 and has_native_bfloat16(device)}
    if values.get("bf16_full_eval"):
        return defaults | {"precision": "bfloat16"}
    return defaults | ({"precision": "float32"} if values.get("bf16") is False else {})


def _build_training_arguments(values: dict[str, Any]) -> Seq2SeqTrainingArguments:
    try:
        training_args = Seq2SeqTrainingArguments(**{"predict_with_generate": True} | values)
    except ValueError as error:
        raise InputError(str(error)) from None
    # transformers falls back to ACCELERATE_MIXED_PRECISION when both flags are false.
    training_args.mixed_precision = "fp16" if training_args.fp16 else "bf16" if training_args.bf16 else "no"
    limit_to_one_gpu(training_args)
    return training_args


def _merge_data_sources(data: DataSources, args: RunArguments) -> DataSources:
    sources: list[Any] = []
    for source, flag in zip(data, _SOURCE_FLAGS, strict=True):
        path = getattr(args, flag, None) or None
        if source is not None and path is not None:
            raise InputError(f"{flag} is set, and so is the in-memory argument for the same data; pass only one")
        sources.append(path if source is None else source)
    return DataSources(*sources)


def _get_default_output_directory(args: RunArguments, data: DataSources) -> str:
    """Return a directory under runs/ that is named for the data and the recipe."""

    def get_name(source: Any, default: str) -> object:
        return None if source is None else next(iter(list_paths(source)), default)

    parts = [get_name(data.train, "rows") or args.dataset_name]
    if isinstance(args, SlotArguments):
        schema_name = "schema" if isinstance(data.schema, Mapping) else data.schema
        shots = f"{args.num_shots}shots" if args.num_shots else None
        parts = [parts[0] or "slots", args.target_domain or schema_name, shots, get_name(data.unlabeled, "unlabeled")]
    elif isinstance(args, JointArguments):
        parts = [parts[0] or "massive", args.label_map]
    names = [Path(str(part)).stem for part in (*parts, args.recipe) if part and part != "default"]
    return str(Path("runs", "-".join(names)))


def _find_initial_model(
    task: Task, args: RunArguments, training_args: Seq2SeqTrainingArguments, explicit: Mapping[str, Any]
) -> Path | None:
    """Without training, the default is the model in the output directory."""
    uses_output_directory = not training_args.do_train and "model_name_or_path" not in explicit
    name = training_args.output_dir if uses_output_directory else args.model_name_or_path
    directory = find_saved_model(name)
    if directory is None:
        if not training_args.do_train:
            raise InputError("not a slotgen model; add --do_train, or name one with --model_name_or_path", name)
        return None
    manifest = read_manifest(directory)
    if manifest.task is not task:
        cause = f"model has task='{manifest.task}', expected task='{task}'"
        raise InputError(f"{cause}; use {manifest.task.script} or change --model_name_or_path", name)
    if manifest.decoding is not args.decoding and training_args.do_train:
        cause = f"this model has {manifest.decoding} decoding; train it with --recipe {manifest.decoding.recipe}"
        raise InputError(cause, name)
    return directory


def _create_manifest(task: Task, args: RunArguments) -> Manifest:
    response = load_yaml(read_text(TEMPLATES_DIRECTORY / task / "response.yaml")).data
    # A local path does not resolve on another machine, and may be private.
    base_model = None if Path(args.model_name_or_path).exists() else args.model_name_or_path
    return Manifest(task=task, decoding=args.decoding, base_model=base_model, response=response)


def _load_template(task: Task, args: RunArguments, model_directory: Path | None) -> Template:
    if model_directory:
        return Template(model_directory / TEMPLATE_FILE)
    template = Template(find_asset("template", args.template, TEMPLATES_DIRECTORY / task, ".jinja"))
    for variables in _SAMPLE_VARIABLES[task]:  # So that an invalid template fails before a model is loaded.
        if args.decoding is Decoding.FREE:
            template.render_prompt(utterance="a", words=["a"], **variables)
        else:
            template.render_prefix(**variables)
    return template


def _resolve_slot_arguments(
    args: SlotArguments, data: DataSources, initial_model: Path | None, explicit: Mapping[str, Any]
) -> tuple[SlotArguments, bool]:
    """Also return whether source domains are used. The paper's recipe mixes them in, with `source_steps=0`."""
    has_rows_without_schema = (data.train is not None or args.dataset_name) and data.schema is None
    if "source_steps" in explicit:
        uses_source_domains = args.source_steps > 0
    else:
        uses_source_domains = not (initial_model or has_rows_without_schema)
    source_steps = args.source_steps if uses_source_domains else 0
    # A backbone has no slot knowledge to preserve, and an explicit rate for a saved model is meant for adaptation.
    uses_full_rate = not source_steps and (not initial_model or "learning_rate" in explicit)
    adaptation_rate = 1.0 if uses_full_rate and "adaptation_rate" not in explicit else args.adaptation_rate
    return replace(args, source_steps=source_steps, adaptation_rate=adaptation_rate), uses_source_domains
