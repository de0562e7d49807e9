"""`slotgen.train`: the stages of the two scripts, as a function without side effects on the process."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.core.enums import Task
from slotgen.data.sources import DataSource
from slotgen.errors import InputError, check_choice
from slotgen.training.process_state import restore_process_state

# Lazy, because importing torch and transformers sets environment variables, which `train` must restore.
lazy from slotgen.models.backbones import silence_transformers
lazy from slotgen.training.config import DataSources, RunConfig, resolve_config
lazy from slotgen.training.joint import stages as joint_stages
lazy from slotgen.training.run import TrainResult, evaluate_and_save, train_and_save
lazy from slotgen.training.run_directory import RunDirectory
lazy from slotgen.training.slots import stages as slot_stages
lazy from slotgen.training.trainer import PredictorTrainer

TASKS = {"joint": Task.JOINT, "slots": Task.SLOTS}


def train(
    train_data: DataSource | None = None,
    validation_data: DataSource | None = None,
    schema: str | Path | Mapping[str, Any] | None = None,
    unlabeled_data: DataSource | None = None,
    task: Literal["joint", "slots"] = "joint",
    *,
    test_data: DataSource | None = None,
    **flags: Any,
) -> TrainResult:
    """Train a model, save it, and evaluate the saved model.

    Data is a path, a list of paths, `Row` objects, row dicts, or a `datasets.Dataset`. Repeating an interrupted
    call resumes it.

    Args:
        train_data: Labeled rows. A slot model can train on a schema alone.
        validation_data: Labeled rows to evaluate. By default, a tenth of `train_data` is held out.
        schema: For a slot model, a schema file or a mapping with the same structure.
        unlabeled_data: For a slot model, unlabeled text to self-train on.
        task: "joint" predicts intents and slots, as run_massive.py does; "slots" is the model of run_aisfg.py.
        test_data: Rows to predict. They are scored if they are labeled.
        **flags: Any flag of that script, such as `output_dir`, `model_name_or_path` or `max_steps`.

    Returns:
        The run directory and the metrics.

    Raises:
        InputError: If the data or a flag is invalid, or `output_dir` holds a finished run or other files.
    """
    check_choice("task", str(task), TASKS)
    if TASKS[task].predicts_intent and (schema is not None or unlabeled_data is not None):
        raise InputError("schema and unlabeled_data require task='slots'")
    with restore_process_state(), silence_transformers():
        data = DataSources(train_data, validation_data, test_data, unlabeled_data, schema)
        return run_stages(resolve_user_config(TASKS[task], flags, data))


def resolve_user_config(task: Task, flags: Mapping[str, Any], data: DataSources | None = None) -> RunConfig[Any]:
    """As `resolve_config`, but without run_massive.py's fallback to MASSIVE."""
    config = resolve_config(task, flags, data)
    has_rows_to_score = config.data.validation is not None or config.data.test is not None
    if task.predicts_intent and not config.has_user_rows and (config.training_args.do_train or not has_rows_to_score):
        raise InputError("there are no rows to train on; pass --train_file, or train_data in Python")
    return replace(config, falls_back_to_massive=False)  # --dataset_name may turn out to have no train split.


def run_stages(config: RunConfig[Any]) -> TrainResult:
    stages: Any = joint_stages if config.task.predicts_intent else slot_stages
    data = stages.load_data(config)
    with RunDirectory(config, data.training_inputs) as run:
        if run.needs_training:
            train_and_save(_build_trainer(stages, config, data, run), data.splits, run)
        predictor = stages.load_final_predictor(config, data, run)
        metadata = stages.build_metadata(config, data, predictor.spec.manifest)
        trainer = PredictorTrainer(predictor, config, compute_metrics=metadata.compute_metrics)
        return evaluate_and_save(trainer, data.splits, run, metadata)


def _build_trainer(stages: Any, config: RunConfig[Any], data: Any, run: RunDirectory) -> PredictorTrainer:
    predictor = stages.build_predictor(config, data)
    return PredictorTrainer(
        predictor,
        config,
        compute_metrics=RunMetadata(task=config.task).compute_metrics,
        train_dataset=stages.build_train_dataset(config, data, predictor, run),
        data_collator=stages.build_collator(predictor),
        eval_rows=data.splits.validation,
    )
