"""The result files of a run directory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from slotgen.artifacts.run_metadata import METADATA_FILE, RunMetadata, read_metadata
from slotgen.artifacts.staging import complete_swap, list_visible_names, lock_directory, replace_files
from slotgen.core.rows import Row
from slotgen.data.files import read_rows
from slotgen.data.writers import write_json, write_rows
from slotgen.errors import InputError

# By metric prefix.
PREDICTION_FILES = {"eval": "eval_predictions.jsonl", "predict": "predictions.jsonl"}
METRICS_FILES = {"train": "train_results.json", "eval": "eval_results.json", "predict": "predict_results.json"}
TRAIN_ROWS_FILE = "train_rows.jsonl"
VALIDATION_ROWS_FILE = "validation_rows.jsonl"
PSEUDO_LABELS_FILE = "guesses.jsonl"
_EVALUATION_FILES = {METADATA_FILE, PREDICTION_FILES["predict"], METRICS_FILES["predict"]}


@dataclass(frozen=True)
class Run:
    name: str
    # The predictions that have gold labels.
    rows: list[Row]
    # Default values for a predictions file that slotgen did not write.
    metadata: RunMetadata = field(default_factory=RunMetadata)


def read_run(path: Path) -> Run:
    """Read a predictions file or a run directory. Without labeled test rows, a directory gives its validation rows."""
    complete_swap(path)
    files = [path / PREDICTION_FILES[prefix] for prefix in ("predict", "eval")] if path.is_dir() else [path]
    for file in filter(Path.exists, files):
        if rows := [row for row in read_rows(file) if row.gold is not None]:
            metadata = read_metadata(file.parent) if file.name in PREDICTION_FILES.values() else RunMetadata()
            name = file.resolve().parent.name if metadata.model_fields_set or path.is_dir() else file.stem
            is_test_split = file.name == PREDICTION_FILES["predict"]
            return Run(name, rows, metadata if is_test_split else metadata.merge(RunMetadata(benchmark=None)))
    raise InputError("no prediction in it has labels under `gold`" if path.exists() else "no such file", path)


def write_predictions(directory: Path, prefix: str, rows: Sequence[Row], metrics: Mapping[str, float]) -> None:
    """The keys of `metrics` have no prefix."""
    write_rows(rows, directory / PREDICTION_FILES[prefix])
    write_json(add_prefix(prefix, metrics), directory / METRICS_FILES[prefix])


def add_prefix(prefix: str, metrics: Mapping[str, float]) -> dict[str, float]:
    return {f"{prefix}_{name}": value for name, value in metrics.items()}


def check_evaluation_directory(directory: Path, input_paths: Sequence[Path], overwrite: bool) -> None:
    """Raise `InputError` unless `directory` is new or empty, or holds only an evaluation that may be overwritten."""
    if directory.is_file():
        raise InputError("--output_dir must be a directory", directory)
    if not (names := list_visible_names(directory)):
        return
    metadata = read_metadata(directory) if _EVALUATION_FILES.issuperset(names) else RunMetadata()
    if metadata.task is None or metadata.settings:
        raise InputError("holds files that are not an evaluation's; choose a new or empty --output_dir", directory)
    for path in input_paths:
        if path.resolve() in {(directory / name).resolve() for name in _EVALUATION_FILES}:
            raise InputError("this run would replace its own input; copy it, or choose another --output_dir", path)
    if not overwrite:
        raise InputError("already holds an evaluation; choose another, or pass --overwrite_output_dir", directory)


def save_evaluation(
    directory: Path, rows: Sequence[Row], metrics: Mapping[str, float], metadata: RunMetadata, overwrite: bool
) -> None:
    with lock_directory(directory), replace_files(directory) as staging_directory:
        check_evaluation_directory(
            directory, [], overwrite
        )  # Another process may have written to it during prediction.
        write_predictions(staging_directory, "predict", rows, metrics)
        metadata.save(staging_directory)
