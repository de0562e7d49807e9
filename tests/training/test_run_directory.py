"""`RunDirectory`: which files a run may replace, and which remain after a failure."""

import errno
import json
import os
import shutil
from dataclasses import make_dataclass
from itertools import count
from pathlib import Path

import pytest
from training_helpers import ROWS_PATH, assert_same_weights, record_steps, run_in_two_processes
from transformers import PreTrainedTokenizerBase

import slotgen
from slotgen.artifacts.hub import fetch_model
from slotgen.artifacts.run_metadata import read_metadata
from slotgen.artifacts.staging import lock_directory, replace_files
from slotgen.core.rows import Row
from slotgen.data.files import read_rows
from slotgen.training.run_inputs import compute_digest
from slotgen.training.trainer import PredictorTrainer

SHORT_RUN = ["--max_steps", 2, "--max_predict_samples", 3, "--max_eval_samples", 3]
OVERWRITE = "--overwrite_output_dir"


@pytest.fixture(scope="module")
def finished_run(command_lines, run_script, tmp_path_factory):
    directory = tmp_path_factory.mktemp("finished")
    run_script(
        *command_lines["joint"], *SHORT_RUN, "--save_steps", 1, "--save_total_limit", 9, "--output_dir", directory
    )
    return directory


@pytest.fixture
def output_directory(finished_run, tmp_path):
    return shutil.copytree(finished_run, tmp_path / "run")


@pytest.fixture
def train(command_lines, run_script, output_directory):
    return lambda *flags, kind="joint": run_script(
        *command_lines[kind], *SHORT_RUN, "--output_dir", output_directory, *flags
    )


def read_files(directory):
    """Return the content of each file outside hidden entries, by relative path."""
    paths = [path.relative_to(directory) for path in directory.rglob("*") if path.is_file()]
    return {str(path): (directory / path).read_bytes() for path in paths if not str(path).startswith(".")}


def raise_disk_full(*_, **__):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_joint_run_saves_its_rows(finished_run):
    train_rows, validation_rows = (read_rows(finished_run / f"{split}_rows.jsonl") for split in ("train", "validation"))
    assert len(validation_rows) == 3 and len(train_rows) > 40
    assert set(train_rows + validation_rows) <= set(read_rows(ROWS_PATH))


@pytest.mark.parametrize("target", [(PreTrainedTokenizerBase, "save_pretrained"), (PredictorTrainer, "predict_rows")])
def test_failed_overwrite_keeps_previous_run(train, output_directory, finished_run, monkeypatch, target):
    monkeypatch.setattr(*target, raise_disk_full)
    with pytest.raises((SystemExit, OSError)):
        train(OVERWRITE, "--seed", 1)
    assert read_files(output_directory) == read_files(finished_run)


def test_overwrite_with_invalid_backbone_keeps_previous_run(train, output_directory, finished_run, tmp_path):
    with pytest.raises(SystemExit, match="cannot load"):
        train(OVERWRITE, "--model_name_or_path", tmp_path / "mistyped")
    assert read_files(output_directory) == read_files(finished_run)


def test_failed_evaluation_keeps_previous_results(run_script, output_directory, finished_run, monkeypatch):
    predict_rows = PredictorTrainer.predict_rows
    monkeypatch.setattr(
        PredictorTrainer, "predict_rows", lambda *args: (predict_rows if "eval" in args else raise_disk_full)(*args)
    )
    flags = ["--do_eval", "--do_predict", "--validation_file", ROWS_PATH, "--test_file", ROWS_PATH]
    with pytest.raises((SystemExit, OSError)):
        run_script("run_massive.py", *flags, OVERWRITE, "--output_dir", output_directory)
    assert read_files(output_directory) == read_files(finished_run)


def test_interrupted_overwrite_resumes(train, run_script, output_directory, finished_run, tmp_path, capsys):
    flags = [OVERWRITE, "--max_steps", 3, "--save_steps", 2]
    train(*flags, "--output_dir", tmp_path / "uninterrupted")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        record_steps(patch, interrupt_step=2)
        train(*flags)
    assert read_files(output_directory) == read_files(finished_run)
    # Neither an evaluation nor a mistyped command discards the staged checkpoint.
    run_script("run_massive.py", "--do_predict", "--test_file", ROWS_PATH, OVERWRITE, "--output_dir", output_directory)
    with pytest.raises(SystemExit, match="cannot load"):
        train(*flags, "--model_name_or_path", tmp_path / "mistyped")
    with pytest.MonkeyPatch.context() as patch:
        steps = record_steps(patch)
        train(*flags)
    assert steps == [2]
    assert_same_weights(output_directory, tmp_path / "uninterrupted", atol=0)
    assert read_files(output_directory).keys() == read_files(tmp_path / "uninterrupted").keys()
    assert capsys.readouterr().err.endswith(
        f"--model {output_directory} 'your own sentence'\n  slotgen report {output_directory}\n"
    )


def test_swap_killed_at_any_operation_gives_old_or_new_files(tmp_path):
    old_files = {"slotgen.json": b"old", "model.safetensors": b"old", "schema.yaml": b"old", "notes.txt": b"user data"}
    new_files = {"slotgen.json": b"new", "model.safetensors": b"new", "label_map.yaml": b"new"}
    directory, snapshots, indices = tmp_path / "run", [], count()
    directory.mkdir()
    for name, content in old_files.items():
        (directory / name).write_bytes(content)

    def add_snapshot(operation):
        def run_operation(*args):
            snapshots.append(shutil.copytree(directory, tmp_path / str(next(indices))))
            return operation(*args)

        return lambda *args, **_: run_operation(*args) if os.path.lexists(args[0]) else None

    with pytest.MonkeyPatch.context() as patch, lock_directory(directory):
        for name in ("rename", "replace", "unlink", "rmdir"):
            patch.setattr(Path, name, add_snapshot(getattr(Path, name)))
        with replace_files(directory, old_files.keys() - {"notes.txt"}) as staging_directory:
            for name, content in new_files.items():
                (staging_directory / name).write_bytes(content)

    new_files["notes.txt"] = b"user data"
    for snapshot in snapshots:
        assert read_files(snapshot) in (old_files, new_files) or not (snapshot / "slotgen.json").exists()
    assert len(snapshots) > 8
    assert [read_files(fetch_model(str(path))) for path in snapshots] == [old_files] + [new_files] * (
        len(snapshots) - 1
    )


def test_resume_from_checkpoint_recovers_run_of_previous_release(train, output_directory, finished_run):
    settings = read_metadata(output_directory).settings | {"training_data": "another digest"}
    metadata = {"settings": settings, "trained": False, "finished": False, "process": {"id": 1, "started": 0.0}}
    for path in filter(Path.is_file, list(output_directory.iterdir())):
        path.unlink()
    shutil.rmtree(output_directory / "checkpoint-2")
    (output_directory / "run.json").write_text(json.dumps(metadata))
    with pytest.raises(SystemExit, match="interrupted run with other training_data"):
        train()
    train(OVERWRITE, "--resume_from_checkpoint", output_directory / "checkpoint-1")
    assert_same_weights(output_directory, finished_run, atol=0)
    assert read_files(output_directory / "checkpoint-1") == read_files(finished_run / "checkpoint-1")


def test_distributed_run_overwrites_previous_run(command_lines, output_directory):
    run_in_two_processes(*command_lines["joint"], *SHORT_RUN, "--seed", 1, OVERWRITE, "--output_dir", output_directory)
    metadata = read_metadata(output_directory)
    assert (metadata.settings["seed"], metadata.is_finished) == (1, True)
    assert not [*output_directory.glob(".*"), *output_directory.glob("checkpoint-*")]


@pytest.mark.parametrize("name", ["notes.txt", "README.md", "run.json", "checkpoint-1/notes.txt"])
def test_run_directory_rejects_directory_without_run(train, write_file, tmp_path, name):
    write_file(f"project/{name}", "{}")
    with pytest.raises(SystemExit, match="no slotgen run"):
        train(OVERWRITE, "--output_dir", tmp_path / "project")
    assert read_files(tmp_path / "project") == {name: b"{}"}
    assert len(list((tmp_path / "project").iterdir())) == 1


def test_model_without_run_is_evaluated_but_not_replaced(train, run_script, finished_run, tmp_path):
    ignore = shutil.ignore_patterns("*.jsonl", "*_results.json", "run.json", "checkpoint-*")
    directory = shutil.copytree(finished_run, tmp_path / "model", ignore=ignore)
    with pytest.raises(SystemExit, match="no slotgen run"):
        train(OVERWRITE, "--output_dir", directory)
    run_script("run_massive.py", "--do_predict", "--test_file", ROWS_PATH, "--output_dir", directory)
    assert len(read_rows(directory / "predictions.jsonl")) == 60


@pytest.mark.parametrize("is_link", [False, True])
@pytest.mark.parametrize(
    ("flag", "name"),
    [("--template", "template.jinja"), ("--label_map", "label_map.yaml"), ("--train_file", "train_rows.jsonl")],
)
def test_overwrite_rejects_replacing_an_input(train, output_directory, finished_run, tmp_path, flag, name, is_link):
    (tmp_path / name).symlink_to(output_directory / name)
    with pytest.raises(SystemExit, match="would replace its own input"):
        train(OVERWRITE, flag, (tmp_path if is_link else output_directory) / name)
    assert read_files(output_directory) == read_files(finished_run)


def test_overwrite_rejects_replacing_symlinked_initial_model(train, output_directory, tmp_path):
    directory = shutil.copytree(output_directory, tmp_path / "links", copy_function=os.symlink)
    with pytest.raises(SystemExit, match="would replace its own input"):
        train(OVERWRITE, "--model_name_or_path", directory)


def test_overwrite_keeps_user_files(train, output_directory, write_file):
    paths = [write_file(f"run/{name}", "user data") for name in ("schema.yaml", "guesses.jsonl", "data/notes.txt")]
    with pytest.raises(SystemExit, match=r"would replace schema\.yaml, which no run wrote"):
        train(OVERWRITE, kind="slots")
    train(OVERWRITE, "--do_train")
    assert [path.read_text() for path in paths] == ["user data"] * 3
    assert not [*output_directory.glob("*predict*"), *output_directory.glob("checkpoint-*")]


def test_overwrite_by_other_task_applies_umask_and_deletes_previous_files(train, output_directory):
    previous_umask = os.umask(0o027)
    try:
        train(OVERWRITE, "--save_steps", 1, kind="slots")
    finally:
        os.umask(previous_umask)
    modes = {(path.is_dir(), path.stat().st_mode & 0o777) for path in output_directory.rglob("*")}
    assert modes == {(True, 0o750), (False, 0o640)}
    assert not [*output_directory.glob("*_rows.jsonl"), *output_directory.glob("label_map.yaml")]
    assert slotgen.load(output_directory).predictor.spec.schema


def test_compute_digest_depends_on_values_only():
    def get_digest(class_name, row):
        return compute_digest([make_dataclass(class_name, ["rows"])([row])])

    assert get_digest("Before", Row("call Bo", line=1)) == get_digest("After", Row("call Bo", line=2))
    assert get_digest("Before", Row("call Bo")) != get_digest("Before", Row("call Bo", "call"))


def test_finished_run_is_replaced_only_with_overwrite_flag(command_lines, run_script, write_file, tmp_path):
    flags = [*command_lines["joint"], "--max_steps", 1, "--output_dir", tmp_path]
    run_script(*flags)
    notes = write_file("notes.txt", "user data")
    original_weights = (tmp_path / "model.safetensors").read_bytes()
    for stage_flags in ([], ["--do_train"]):
        with pytest.raises(SystemExit, match="already holds a finished run"):
            run_script(*flags, *stage_flags, "--seed", 1)
    assert (tmp_path / "model.safetensors").read_bytes() == original_weights
    run_script(*flags, "--seed", 1, "--overwrite_output_dir")
    assert (tmp_path / "model.safetensors").read_bytes() != original_weights
    assert notes.read_text() == "user data"


def test_run_directory_error_lists_user_files(command_lines, run_script, write_file, tmp_path):
    write_file("README.md", "user data")
    with pytest.raises(SystemExit, match=r"already holds README\.md"):
        run_script(*command_lines["joint"], "--output_dir", tmp_path)


def test_overwrite_rejects_replacing_pseudo_labels_used_as_input(command_lines, run_script, write_file, tmp_path):
    write_file("run.json", '{"settings": {}, "finished": true, "guesses": 1}')
    rows = write_file("guesses.jsonl", '{"text": "call anna", "intent": "call"}\n')
    with pytest.raises(SystemExit, match="would replace its own input"):
        run_script(*command_lines["joint"], "--train_file", rows, "--overwrite_output_dir", "--output_dir", tmp_path)
    assert rows.exists()


def test_overwrite_deletes_schema_of_previous_model(command_lines, run_script, tmp_path):
    flags = ["--max_steps", 1, "--do_train", "--output_dir", tmp_path]
    run_script(*command_lines["slots"], "--examples_from_rows", *flags)
    assert "wake me up" in (tmp_path / "schema.yaml").read_text()
    run_script(*command_lines["joint"], "--overwrite_output_dir", *flags)
    assert not (tmp_path / "schema.yaml").exists()
