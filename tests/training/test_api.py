"""`slotgen.train` and `slotgen train`."""

import json
import logging
import os
import random
import subprocess
import sys
from dataclasses import FrozenInstanceError

import numpy as np
import pytest
import torch
import transformers
from datasets import Dataset
from pydantic import ValidationError
from ruamel.yaml import YAML
from training_helpers import ROWS_PATH, SCHEMA_PATH, assert_same_weights, read_json, read_metrics, record_steps

import slotgen
from slotgen.cli.commands import main
from slotgen.core.enums import Task
from slotgen.data import massive, snips
from slotgen.data.files import read_rows
from slotgen.data.schemas import read_schema
from slotgen.data.writers import write_rows
from slotgen.training.api import resolve_user_config, run_stages
from slotgen.training.trainer import PredictorTrainer

TASKS = ["joint", "slots"]
SCRIPTS = {"joint": "run_massive.py", "slots": "run_aisfg.py"}
ROWS = read_rows(ROWS_PATH)[:20]

# Saved runs and reports depend on these keys, so renaming a field must not change them.
COMMON_METADATA_KEYS = {"settings", "trained", "finished", "learnt_rows", "row_files", "task", "benchmark", "parsed_in"}
METADATA_KEYS = {
    "joint": {"locales_apart"},
    "slots": {"target_domain", "num_shots", "seen_slots", "learnt_raw_text"},
}
COMMON_SETTINGS_KEYS = {
    *("model_name_or_path", "decoding", "template", "validation_file", "dataset_name", "max_train_samples"),
    *("head_learning_rate", "frozen_layers", "dropout", "punctuation_share", "early_stopping_patience"),
    *("seed", "data_seed", "learning_rate", "lr_scheduler_type", "lr_scheduler_kwargs", "warmup_steps", "weight_decay"),
    *("max_steps", "num_train_epochs", "max_grad_norm", "optim", "optim_args"),
    *("adam_beta1", "adam_beta2", "adam_epsilon", "batch_size", "training_data"),
}
SETTINGS_KEYS = {
    "joint": {"label_map", "task_order", "shuffle_segments", "noise", "replay", "train_locales"},
    "slots": {
        *("target_domain", "num_shots", "schema", "examples_from_rows", "source_steps", "source_domains"),
        *("practice_share", "adaptation_steps", "example_steps", "unlabeled_steps", "adaptation_rate"),
        *("length_bias", "swap_share"),
    },
}


@pytest.fixture(autouse=True)
def forbid_benchmarks(monkeypatch):
    monkeypatch.setattr(massive, "load_massive", lambda *_: pytest.fail("MASSIVE was read"))
    monkeypatch.setattr(snips, "load_snips", lambda *_: pytest.fail("SNIPS was read"))


@pytest.fixture(autouse=True)
def skip_garbage_collection(monkeypatch):
    monkeypatch.setattr("gc.collect", lambda: 0)  # It takes longer than these runs.


@pytest.fixture(scope="module")
def flags_by_task(backbones):
    common = {"max_steps": 3, "bf16": False, "per_device_train_batch_size": 4, "warmup_steps": 0}
    return {
        "joint": common | {"model_name_or_path": backbones["bert"]},
        "slots": common | {"model_name_or_path": backbones["t5"]},
    }


@pytest.fixture(scope="module")
def rows_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "rows.jsonl"
    write_rows(ROWS, path)
    return path


@pytest.fixture(scope="module")
def script_runs(flags_by_task, run_script, rows_path, tmp_path_factory):
    """For each task, the output directory of its script on `ROWS`."""
    directories = {task: tmp_path_factory.mktemp(task) for task in TASKS}
    for task, directory in directories.items():
        run_script(SCRIPTS[task], *format_flags(flags_by_task[task], train_file=rows_path, output_dir=directory))
    return directories


@pytest.fixture
def train(flags_by_task, tmp_path):
    def train(task="joint", **arguments):
        defaults = {"train_data": ROWS, "output_dir": tmp_path / "run"}
        return slotgen.train(task=task, **flags_by_task[task] | defaults | arguments)

    return train


def format_flags(flags, **overrides):
    return [f"--{name}={value}" for name, value in (flags | overrides).items()]


def get_process_state():
    loggers = map(logging.getLogger, (None, "slotgen", "transformers", "accelerate", "datasets"))
    return {
        "environment": dict(os.environ),
        "thread_count": torch.get_num_threads(),
        "python_rng": random.getstate(),
        "numpy_rng": [np.asarray(item).tolist() for item in np.random.get_state()],
        "torch_rng": torch.get_rng_state().tolist(),
        "determinism": (torch.are_deterministic_algorithms_enabled(), torch.backends.cudnn.deterministic),
        "is_grad_enabled": torch.is_grad_enabled(),
        "loggers": [(logger.level, list(logger.handlers)) for logger in loggers],
        "verbosity": transformers.logging.get_verbosity(),
        "has_progress_bar": transformers.logging.is_progress_bar_enabled(),
    }


def raise_runtime_error(*_):
    raise RuntimeError("injected failure")


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("data_type", ["rows", "dicts", "dataset", "path", "paths"])
def test_train_gives_same_weights_as_script(train, script_runs, rows_path, tmp_path, task, data_type):
    paths = [tmp_path / "first.jsonl", tmp_path / "second.jsonl"]
    for rows, path in zip((ROWS[:7], ROWS[7:]), paths, strict=True):
        write_rows(rows, path)
    dicts = [row.to_dict() for row in ROWS]
    data = {"rows": ROWS, "dicts": dicts, "dataset": Dataset.from_list(dicts), "path": str(rows_path), "paths": paths}
    assert_same_weights(train(task, train_data=data[data_type]).output_dir, script_runs[task], atol=0)


@pytest.mark.parametrize("task", TASKS)
def test_train_returns_output_directory_and_saved_metrics(train, tmp_path, task):
    result = train(task, train_data=ROWS[:15], validation_data=ROWS[15:], test_data=ROWS[:3])
    assert result.output_dir == result.model_dir == tmp_path / "run"
    assert result.metrics == read_metrics(result.output_dir, "eval") | read_metrics(result.output_dir, "predict")
    assert (result.metrics["eval_samples"], result.metrics["predict_samples"]) == (5, 3)


@pytest.mark.parametrize(("flags", "prefixes"), [({}, ["eval", "predict"]), ({"do_eval": False}, ["predict"])])
def test_train_returns_only_saved_metrics_without_test_rows(train, flags, prefixes):
    result = train(validation_data=ROWS[:5], **flags)
    assert result.metrics == {**read_metrics(result.output_dir, prefix) for prefix in prefixes}
    card = (result.output_dir / "README.md").read_text()
    assert "| validation | 5 |" in card and "| test |" not in card


def test_train_accepts_in_memory_schema_and_unlabeled_rows(train, tmp_path):
    flags = {"train_data": None, "source_steps": 0, "unlabeled_data": [{"text": "two large pizzas with ham"}]}
    result = train("slots", schema=YAML(typ="safe").load(SCHEMA_PATH), **flags)
    expected = train("slots", schema=SCHEMA_PATH, output_dir=tmp_path / "expected", **flags)
    assert read_schema(result.output_dir / "schema.yaml") == read_schema(SCHEMA_PATH)
    assert_same_weights(result.output_dir, expected.output_dir, atol=0)


@pytest.mark.parametrize("task", TASKS)
def test_train_repeats_in_one_process_and_output_directory(train, script_runs, task):
    train(task, seed=1)
    with pytest.raises(slotgen.InputError, match="already holds a finished run"):
        train(task)
    assert_same_weights(train(task, overwrite_output_dir=True).output_dir, script_runs[task], atol=0)


@pytest.mark.parametrize("method", ["training_step", "predict_rows"])
def test_train_recovers_from_exception_in_same_output_directory(train, script_runs, tmp_path, method):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(RuntimeError, match="injected failure"):
        patch.setattr(PredictorTrainer, method, raise_runtime_error)
        train()
    assert not list((tmp_path / "run").glob(".*"))  # The lock is reentrant, so only its file shows that it is held.
    assert_same_weights(train().output_dir, script_runs["joint"], atol=0)


@pytest.mark.parametrize(("task", "flags"), [("joint", {}), ("slots", {"resume_from_checkpoint": True})])
def test_train_resumes_after_keyboard_interrupt(train, script_runs, monkeypatch, task, flags):
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        record_steps(patch, interrupt_step=2)
        train(task, save_steps=2)
    steps = record_steps(monkeypatch)
    result = train(task, save_steps=2, **flags)
    assert_same_weights(result.output_dir, script_runs[task], atol=0)
    assert steps == [2]


@pytest.mark.parametrize(
    ("task", "flags"),
    [
        ("joint", {"disable_tqdm": True}),
        ("slots", {"disable_tqdm": False, "full_determinism": True, "log_level": "info"}),
    ],
)
def test_train_preserves_process_state_and_stdout(train, capfd, task, flags):
    expected_state = get_process_state()
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        record_steps(patch, interrupt_step=1)
        train(task, **flags)
    assert get_process_state() == expected_state
    train(task, logging_steps=1, eval_steps=2, **flags)
    assert get_process_state() == expected_state
    assert capfd.readouterr().out == ""


def test_train_preserves_process_state_when_it_first_imports_torch(flags_by_task, rows_path, tmp_path):
    code = (
        "import json, logging, os, sys, slotgen\n"
        "environment = dict(os.environ)\n"
        "slotgen.train(**json.loads(sys.argv[1]))\n"
        "assert os.environ == environment, os.environ.items() ^ environment.items()\n"
        "assert not logging.root.handlers and not logging.getLogger('slotgen').handlers"
    )
    arguments = json.dumps(flags_by_task["joint"] | {"train_data": rows_path, "output_dir": tmp_path}, default=str)
    # This process has imported torch, and so has the variables that the import sets.
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("TORCH", "KMP_"))}
    command = [sys.executable, "-c", code, arguments]
    process = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert (process.returncode, process.stdout) == (0, ""), process.stderr[-3000:]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"max_step": 1}, "unknown argument 'max_step'.*Did you mean max_steps"),
        ({"help": True}, "unknown argument 'help'"),
        ({"num_shots": 1}, "unknown argument 'num_shots'"),
        ({"max_steps": "many"}, "'many' is not a valid max_steps"),
        ({"max_steps": 1.5}, "1.5 is not a valid max_steps"),
        ({"learning_rate": None}, "None is not a valid learning_rate"),
        ({"output_dir": ["a"]}, "is not a valid output_dir"),
        ({"task_order": "last"}, "'last' is not a valid task_order"),
        ({"lr_scheduler_type": "typo"}, "typo is not a valid"),
        ({"resume_from_checkpoint": False}, "resume_from_checkpoint cannot be false"),
        ({"task": "slot"}, "Did you mean slots"),
        ({"task": None}, "unknown task 'None'"),
        ({"train_file": ROWS_PATH}, "train_file is set"),
        ({"train_data": []}, "train_data: there are no rows"),
        ({"train_data": 5}, "train_data: expected a path"),
        ({"schema": SCHEMA_PATH}, "require task='slots'"),
    ],
)
def test_train_raises_input_error_for_invalid_argument(flags_by_task, tmp_path, capfd, arguments, expected):
    defaults = flags_by_task["joint"] | {"train_data": ROWS, "output_dir": tmp_path / "run"}
    with pytest.raises(slotgen.InputError, match=expected):
        slotgen.train(**defaults | arguments)
    assert not (tmp_path / "run").exists()
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize("arguments", [{}, {"validation_data": ROWS}, {"test_data": ROWS}])
def test_train_does_not_fall_back_to_massive(train, arguments):
    with pytest.raises(slotgen.InputError, match="no rows to train on"):
        train(train_data=None, **arguments)


def test_train_does_not_fall_back_to_massive_for_dataset_without_train_split(train, write_file):
    path = write_file("dataset/test.jsonl", json.dumps({"tokens": ["call", "anna"], "ner_tags": ["O", "B-person"]}))
    with pytest.raises(slotgen.InputError, match="no rows to train on"):
        train(train_data=None, dataset_name=path.parent)


def test_train_command_does_not_fall_back_to_massive(flags_by_task, tmp_path):
    with pytest.raises(SystemExit, match="no rows to train on"):
        main(["train", *format_flags(flags_by_task["joint"], output_dir=tmp_path)])


@pytest.mark.parametrize(("task", "task_flags"), [("joint", []), ("slots", ["--task", "slots"])])
def test_train_command_gives_same_weights_as_script(
    flags_by_task, script_runs, rows_path, tmp_path, capsys, task, task_flags
):
    main(["train", *task_flags, *format_flags(flags_by_task[task], train_file=rows_path, output_dir=tmp_path)])
    assert_same_weights(tmp_path, script_runs[task], atol=0)
    assert f"slotgen parse --model {tmp_path}" in capsys.readouterr().err


def test_run_config_is_frozen_and_unchanged_by_training(flags_by_task, rows_path, tmp_path):
    flags = flags_by_task["joint"] | {"train_file": rows_path, "output_dir": tmp_path, "eval_strategy": "epoch"}
    config = resolve_user_config(Task.JOINT, flags)
    for target, name in ((config, "has_exact_steps"), (config.args, "noise"), (config.manifest, "base_model")):
        with pytest.raises((FrozenInstanceError, ValidationError), match=r"cannot assign|frozen"):
            setattr(target, name, getattr(target, name))
    with pytest.raises(TypeError):
        config.generation_overrides["num_beams"] = 2
    # `Seq2SeqTrainingArguments` cannot be frozen, so the trainer must modify a copy.
    expected_values = config.training_args.to_dict()
    run_stages(config)
    assert config.training_args.to_dict() == expected_values


@pytest.mark.parametrize("task", TASKS)
def test_run_metadata_has_stable_keys(train, script_runs, task):
    metadata = read_json(train(task).output_dir / "run.json")
    assert metadata.keys() == COMMON_METADATA_KEYS | METADATA_KEYS[task]
    assert metadata["settings"].keys() == COMMON_SETTINGS_KEYS | SETTINGS_KEYS[task]
    assert metadata == read_json(script_runs[task] / "run.json")
