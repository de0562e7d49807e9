"""The output directory: resumes an interrupted run, and replaces a previous run only with a complete one."""

import os
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from slotgen.artifacts.manifest import CONFIG_FILE, MANIFEST_FILE, MODEL_FILES
from slotgen.artifacts.model_files import get_model_file_names, list_model_files
from slotgen.artifacts.run_metadata import METADATA_FILE, RunMetadata, read_metadata
from slotgen.artifacts.runs import (
    METRICS_FILES,
    PREDICTION_FILES,
    PSEUDO_LABELS_FILE,
    TRAIN_ROWS_FILE,
    VALIDATION_ROWS_FILE,
)
from slotgen.artifacts.staging import (
    INTERNAL_PREFIX,
    complete_swap,
    list_visible_names,
    lock_directory,
    remove_path,
    replace_files,
    swap_files,
)
from slotgen.errors import InputError
from slotgen.training.checkpoints import find_last_checkpoint, list_checkpoint_names
from slotgen.training.config import RunConfig
from slotgen.training.run_inputs import get_resume_settings, list_input_paths

_STAGED_RUN_DIRECTORY = f"{INTERNAL_PREFIX}run"
_OVERWRITE_HINT = "Choose another --output_dir, or pass --overwrite_output_dir."

type FileWriter = Callable[[Path], None]


class RunDirectory:
    """A context manager that validates and locks the output directory.

    `path` holds this run: the output directory, or a subdirectory of it until `publish` replaces a previous run.
    No file changes before the first `save_files`, so a model that fails to load loses nothing.
    """

    def __init__(self, config: RunConfig[Any], training_data: Sequence[object]) -> None:
        """An interrupted run is resumed only if `training_data` is equal."""
        self.path, self.metadata = config.output_directory, RunMetadata()
        self._config, self._training_data = config, training_data
        self._input_paths = list_input_paths(config)
        # The files of an abandoned attempt, which the first `save_files` deletes.
        self._abandoned_names: list[str] = []

    def __enter__(self) -> Self:
        config, do_train = self._config, self._config.training_args.do_train
        if self.path.is_file():
            raise InputError("--output_dir must be a directory", self.path)
        if do_train and self._is_initial_model_directory():
            raise InputError("training would replace the model that it starts from; choose another --output_dir")
        complete_swap(self.path)
        self._check_not_inputs(self._get_written_names())
        self._check_is_run_directory()
        with ExitStack() as stack:
            if config.training_args.should_save:
                stack.enter_context(lock_directory(self.path))
                complete_swap(self.path / _STAGED_RUN_DIRECTORY)
            self._wait_for_processes()
            self.metadata, run_names = read_metadata(self.path), _list_run_files(self.path)
            self._check_user_files(run_names)
            if do_train:
                self._prepare_training(get_resume_settings(config, self._training_data), run_names)
            elif not config.args.overwrite_output_dir and self.metadata.is_finished:
                self._check_no_results(run_names & self._get_written_names())
            self._wait_for_processes()  # All have read the directory before it changes.
            self._exit_stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._exit_stack.close()

    @property
    def needs_training(self) -> bool:
        return self._config.training_args.do_train and not self.metadata.is_trained

    @property
    def model_directory(self) -> Path:
        """The directory of the model to evaluate."""
        initial_model = self._config.initial_model
        return self.path if self._config.training_args.do_train or not initial_model else initial_model

    def save_model(self, write_files: FileWriter, metadata: RunMetadata) -> None:
        obsolete_names = _list_run_files(self.path) & set(MODEL_FILES)
        if not self._config.keeps_checkpoints:
            obsolete_names |= {
                name for name in list_checkpoint_names(self.path) if not self._find_input(self.path / name)
            }
        self.save_files(write_files, metadata.merge(RunMetadata(is_trained=True)), obsolete_names)

    def save_files(self, write_files: FileWriter, metadata: RunMetadata, obsolete_names: Iterable[str] = ()) -> None:
        """Atomically add the files that `write_files` writes, merge `metadata`, and delete `obsolete_names`."""
        self.metadata = self.metadata.merge(metadata)
        if self._config.training_args.should_save:
            with replace_files(self.path, [*obsolete_names, *self._abandoned_names]) as staging_directory:
                write_files(staging_directory)
                self.metadata.save(staging_directory)
        self._abandoned_names = []

    def update_metadata(self, metadata: RunMetadata) -> None:
        self.save_files(lambda _: None, metadata)

    def publish(self) -> None:
        """Replace the previous run with this one, if this one was staged inside it."""
        self._wait_for_processes()  # All have loaded the model from `path`.
        output_directory = self._config.output_directory
        if self._config.training_args.should_save and self.path != output_directory:
            previous_names = _list_run_files(output_directory)
            input_names = {name for name in previous_names if self._find_input(output_directory / name)}
            for name in input_names:
                remove_path(self.path / name)
            swap_files(self.path, output_directory, previous_names - input_names)
        self.path = output_directory

    def _prepare_training(self, settings: dict[str, Any], run_names: set[str]) -> None:
        """Choose `path`, and whether to resume the run that it holds."""
        saved_names = run_names - list_checkpoint_names(self.path)
        self._check_not_inputs(saved_names)
        changed_settings = _list_changed_settings(self.metadata, settings)
        if changed_settings == []:
            return
        if saved_names - {PSEUDO_LABELS_FILE} or find_last_checkpoint(self.path):
            if not self._config.args.overwrite_output_dir:
                if changed_settings:
                    cause = f"holds an interrupted run with other {', '.join(changed_settings)}"
                    raise InputError(f"{cause}. {_OVERWRITE_HINT}", self.path)
                self._check_no_results(run_names)
            self.path /= _STAGED_RUN_DIRECTORY
            self.metadata = read_metadata(self.path)
            if _list_changed_settings(self.metadata, settings) == []:
                return
            run_names = set(list_visible_names(self.path))
        self._check_not_inputs(run_names)
        self._abandoned_names = sorted(run_names - {METADATA_FILE})
        self.metadata = RunMetadata(settings=settings, is_trained=False, is_finished=False)

    def _get_written_names(self) -> set[str]:
        """Return the names of the files that this run can write, apart from its metadata and checkpoints."""
        config = self._config
        if not config.training_args.do_train:
            return _get_result_names([name for name in PREDICTION_FILES if getattr(config.training_args, f"do_{name}")])
        row_names = [TRAIN_ROWS_FILE, VALIDATION_ROWS_FILE] if config.task.predicts_intent else []
        row_names += [] if config.data.unlabeled is None else [PSEUDO_LABELS_FILE]
        return _get_result_names(METRICS_FILES).union(
            get_model_file_names(config.task, config.args.decoding), row_names
        )

    def _is_initial_model_directory(self) -> bool:
        return Path(self._config.model_name).expanduser().resolve() == self.path.resolve()

    def _find_input(self, path: Path) -> Path | None:
        """Return an input that is `path` or is inside it, with symbolic links resolved."""
        resolved_path = path.resolve()
        return next((item for item in self._input_paths if item.resolve().is_relative_to(resolved_path)), None)

    def _check_not_inputs(self, replaced_names: Iterable[str]) -> None:
        for name in sorted(replaced_names):
            if path := self._find_input(self.path / name):
                raise InputError("this run would replace its own input; copy it, or choose another --output_dir", path)

    def _check_is_run_directory(self) -> None:
        """Accept an empty directory, a run directory, or the directory of the model that is being evaluated."""
        names, metadata = list_visible_names(self.path), read_metadata(self.path)
        has_run_keys = metadata.settings is not None or metadata.task is not None or names == [METADATA_FILE]
        is_run = metadata.is_finished is not None and has_run_keys
        has_foreign_metadata = METADATA_FILE in names and metadata.is_finished is None
        if not names or is_run or (self._is_initial_model_directory() and not has_foreign_metadata):
            return
        listing = ", ".join(names[:3]) + (", ..." if names[3:] else "")
        raise InputError(f"already holds {listing} and no slotgen run. Choose a new or empty --output_dir.", self.path)

    def _check_user_files(self, run_names: set[str]) -> None:
        names = self._get_written_names()
        if self._config.training_args.do_train:
            names |= list_checkpoint_names(self.path)
        if conflicts := sorted(name for name in names - run_names if os.path.lexists(self.path / name)):
            cause = f"this run would replace {', '.join(conflicts)}, which no run wrote"
            raise InputError(f"{cause}. Move it, or choose another --output_dir.", self.path)

    def _check_no_results(self, replaced_names: Collection[str]) -> None:
        if replaced_names:
            raise InputError(f"already holds a finished run. {_OVERWRITE_HINT}", self.path)

    def _wait_for_processes(self) -> None:
        self._config.training_args.distributed_state.wait_for_everyone()


def _list_changed_settings(metadata: RunMetadata, settings: dict[str, Any]) -> list[str] | None:
    """Return None unless `metadata` describes an interrupted training run."""
    if metadata.settings is None or metadata.is_finished:
        return None
    return [name for name, value in settings.items() if metadata.settings.get(name) != value]


def _list_run_files(directory: Path) -> set[str]:
    """Return the names that belong to the run in `directory`, apart from its metadata. Other files are the user's."""
    metadata = read_metadata(directory)
    names = {*list_model_files(directory), *metadata.row_files}
    if metadata.model_fields_set:
        names |= _get_result_names(METRICS_FILES)
    if metadata.pseudo_label_count:
        names.add(PSEUDO_LABELS_FILE)
    if metadata.settings is not None:
        names |= list_checkpoint_names(directory)
        if (directory / CONFIG_FILE).exists() and MANIFEST_FILE not in names:  # An incomplete model.
            names.update(MODEL_FILES)
    return {name for name in names if os.path.lexists(directory / name)}


def _get_result_names(prefixes: Collection[str]) -> set[str]:
    return {files[prefix] for files in (PREDICTION_FILES, METRICS_FILES) for prefix in prefixes if prefix in files}
