"""The two stages of a run: train and save the model, then evaluate the saved model."""

import gc
import json
from dataclasses import dataclass
from pathlib import Path

from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.artifacts.runs import METRICS_FILES, TRAIN_ROWS_FILE, VALIDATION_ROWS_FILE, add_prefix, write_predictions
from slotgen.core.rows import Row
from slotgen.data.writers import write_json, write_rows
from slotgen.models.hardware import trim_heap
from slotgen.models.loading import push_model
from slotgen.training.checkpoints import find_last_checkpoint
from slotgen.training.dataset_splits import DatasetSplits
from slotgen.training.model_card import write_model_card
from slotgen.training.run_directory import RunDirectory
from slotgen.training.trainer import PredictorTrainer

type Predictions = tuple[list[Row], dict[str, float]]


@dataclass(frozen=True)
class TrainResult:
    """The outcome of `slotgen.train`.

    Attributes:
        output_dir: The run directory, which holds the predictions and metrics.
        metrics: Those of `eval_results.json` and `predict_results.json`, such as "eval_exact_match".
        model_dir: The directory of the evaluated model. After training it is `output_dir`.
        has_test_rows: False if the "predict_" metrics are those of the validation rows.
        hub_url: The repository's URL, if the model was pushed.
    """

    output_dir: Path
    metrics: dict[str, float]
    model_dir: Path
    has_test_rows: bool
    hub_url: str | None = None


def train_and_save(trainer: PredictorTrainer, splits: DatasetSplits, run: RunDirectory) -> None:
    run.update_metadata(RunMetadata(is_finished=False))  # The first write deletes an abandoned attempt's checkpoints.
    trainer.accelerator.wait_for_everyone()
    trainer.args.output_dir = str(run.path)
    checkpoint = trainer.args.resume_from_checkpoint or find_last_checkpoint(run.path)
    # A saved model may have no training steps, and still be saved with a new schema.
    metrics = trainer.train(resume_from_checkpoint=checkpoint).metrics if len(trainer.train_dataset) else {}
    rows_by_file = {TRAIN_ROWS_FILE: splits.train, VALIDATION_ROWS_FILE: splits.validation}
    row_files = [name for name, rows in rows_by_file.items() if rows and trainer.config.task.predicts_intent]

    def write_files(directory: Path) -> None:
        trainer.predictor.save(directory)
        write_json(metrics | {"train_steps": trainer.state.global_step}, directory / METRICS_FILES["train"])
        for name in row_files:
            write_rows(rows_by_file[name], directory / name)

    # The run's metadata already has the fingerprints of any pseudo-labeled rows.
    fingerprints = " ".join(sorted(splits.train_fingerprints.union(run.metadata.train_fingerprints.split())))
    trainer.accelerator.wait_for_everyone()  # Another process may still be loading the best checkpoint.
    run.save_model(write_files, RunMetadata(train_fingerprints=fingerprints, row_files=row_files))
    trainer.accelerator.wait_for_everyone()
    trainer.accelerator.free_memory()


def evaluate_and_save(
    trainer: PredictorTrainer, splits: DatasetSplits, run: RunDirectory, metadata: RunMetadata
) -> TrainResult:
    """Predict the requested splits, write the results and the model card, and push the model if requested."""
    config, args, predictor = trainer.config, trainer.config.training_args, trainer.predictor
    gc.collect()  # Frees the copy of the model that was trained.
    trim_heap()
    predictor.prepare_for_inference(args.device, config.args.precision)
    predictions = _predict_splits(trainer, splits)
    metrics = {**add_prefix(prefix, values) for prefix, (_, values) in predictions.items()}

    def write_files(directory: Path) -> None:
        for prefix, (rows, split_metrics) in predictions.items():
            write_predictions(directory, prefix, rows, split_metrics)
        if args.do_train or _should_update_card(trainer, run, metrics):
            write_model_card(predictor.spec, metrics, bool(splits.test), run.metadata, directory)

    state = RunMetadata(is_finished=False, task=config.task, benchmark=splits.benchmark, precision=predictor.precision)
    run.save_files(write_files, metadata.merge(state))
    run.publish()
    hub_url = None
    if args.push_to_hub and trainer.is_world_process_zero():
        options = {"private": args.hub_private_repo is not False, "revision": args.hub_revision}
        hub_url = push_model(run.model_directory, config.hub_repo_id, token=args.hub_token, **options)
    # Last, so that after a failed upload the same command resumes with the trained model.
    run.update_metadata(RunMetadata(is_finished=run.metadata.is_trained is not False))
    return TrainResult(run.path, metrics, run.model_directory, bool(splits.test), hub_url)


def _predict_splits(trainer: PredictorTrainer, splits: DatasetSplits) -> dict[str, Predictions]:
    """Return predictions by metric prefix. Without test rows, the validation rows are predicted instead."""
    args, predictions = trainer.args, {}
    if args.do_eval and splits.validation:
        predictions["eval"] = trainer.predict_rows(splits.validation, "eval")
    if args.do_predict and splits.test:
        predictions["predict"] = trainer.predict_rows(splits.test, "predict")
    elif args.do_predict and splits.validation:
        predictions["predict"] = predictions.get("eval") or trainer.predict_rows(splits.validation, "predict")
    return predictions


def _should_update_card(trainer: PredictorTrainer, run: RunDirectory, metrics: dict[str, float]) -> bool:
    """An evaluation updates the card only if it scored the run's model as saved, and drops no test metrics."""
    is_as_saved = run.model_directory.resolve() == run.path.resolve() and not trainer.config.inference_overrides
    path = run.path / METRICS_FILES["predict"]
    drops_metrics = not trainer.args.do_predict and path.exists() and _has_f1(json.loads(path.read_bytes()))
    return is_as_saved and _has_f1(metrics) and not drops_metrics


def _has_f1(metrics: dict[str, float]) -> bool:
    """Unlabeled rows give only times and counts."""
    return any(name.endswith("f1") for name in metrics)
