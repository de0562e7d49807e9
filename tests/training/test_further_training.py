"""Further training of a saved joint model, with replay against catastrophic forgetting."""

import json
import shutil

import pytest
import torch
from training_helpers import ROWS_PATH, read_metrics

import slotgen
from slotgen.artifacts.manifest import MODEL_FILES
from slotgen.core.enums import Task
from slotgen.data.files import read_rows
from slotgen.training.config import DataSources, resolve_config
from slotgen.training.joint import stages


@pytest.fixture
def train_further(command_lines, run_script, tmp_path):
    def train(model_directory, *flags):
        output_directory = tmp_path / "further"
        run_script(
            *command_lines["joint"], "--model_name_or_path", model_directory, "--output_dir", output_directory, *flags
        )
        return output_directory

    return train


@pytest.fixture
def corrections(write_file):
    return write_file("new.csv", "intent,text\ncall,ring [Bo](person)\nthank,thanks a lot\nthank,many thanks\n")


def test_replay_preserves_accuracy_and_adds_new_intent(get_trained_run, train_further, corrections):
    old = get_trained_run("joint")
    new = train_further(old, "--train_file", corrections, "--max_steps", 60)
    for name in ("predict_intent_accuracy", "predict_exact_match"):
        assert read_metrics(new)[name] >= read_metrics(old)[name] - 0.02
    assert slotgen.load(new)("thanks a lot").intent == "thank"
    assert read_rows(new / "validation_rows.jsonl") == read_rows(old / "validation_rows.jsonl")


def test_initialization_preserves_weights_of_existing_labels(get_trained_run, train_further, write_file):
    rows = write_file("new.csv", "intent,text\naaa,use [this](aaa)\n")
    flags = ["--max_steps", 1, "--learning_rate", 1e-9, "--head_learning_rate", 1e-9]
    directories = get_trained_run("joint"), train_further(get_trained_run("joint"), "--train_file", rows, *flags)
    old, new = (slotgen.load(directory).predictor.model.decoder for directory in directories)
    torch.testing.assert_close(new.intents()[1:], old.intents())
    torch.testing.assert_close(new.labels()[2:], old.labels()[1:])
    assert torch.equal(new.allowed[1:, 2:], old.allowed[:, 1:])


def test_replay_drops_row_that_a_correction_replaces(get_trained_run, train_further, write_file):
    old_row = next(
        row for row in read_rows(get_trained_run("joint") / "train_rows.jsonl") if not row.text.endswith("?")
    )
    rows = write_file(
        "new.jsonl", json.dumps({"text": old_row.text.capitalize() + ".", "intent": "other", "slots": []})
    )
    new = train_further(
        get_trained_run("joint"), "--train_file", rows, "--validation_file", ROWS_PATH, "--max_steps", 1
    )
    old_rows, new_rows = (read_rows(directory / "train_rows.jsonl") for directory in (get_trained_run("joint"), new))
    assert new_rows == [*read_rows(rows), *(row for row in old_rows if row != old_row)]


@pytest.mark.parametrize("kept_files", [MODEL_FILES, [*MODEL_FILES, "run.json"]], ids=["pushed", "old_run"])
def test_replay_requires_previous_rows_if_model_lacks_them(
    get_trained_run, train_further, corrections, write_file, tmp_path, kept_files
):
    model = shutil.copytree(
        get_trained_run("joint"), tmp_path / "model", ignore=lambda _, names: set(names) - set(kept_files)
    )
    rows = read_rows(ROWS_PATH)
    row_by_label = {label: row for row in rows for label in (row.intent, *(slot.name for slot in row.slots))}
    one_row_per_label = write_file("few.jsonl", "".join(f"{row.to_json()}\n" for row in row_by_label.values()))
    for path in (corrections, one_row_per_label):
        with pytest.raises(SystemExit, match="Pass the old rows too"):
            train_further(model, "--train_file", path)
    new = train_further(model, "--train_file", ROWS_PATH, corrections, "--max_steps", 1, "--do_train")
    assert len(read_rows(new / "train_rows.jsonl")) == 63


def test_replay_false_trains_on_new_rows_only(get_trained_run, train_further, corrections):
    new = train_further(get_trained_run("joint"), "--train_file", corrections, "--replay", "false", "--max_steps", 1)
    assert list(slotgen.load(new).predictor.spec.label_map.intents) == ["call", "thank"]


@pytest.mark.parametrize(("flags", "expected_multiplier"), [({}, 0.3), ({"learning_rate": 1e-4}, 1.0)])
def test_few_corrections_get_a_short_schedule_at_a_lower_rate(get_trained_run, flags, expected_multiplier):
    data_sources = DataSources(train=[slotgen.Row("many thanks", "thank")])
    config = resolve_config(Task.JOINT, {"model_name_or_path": get_trained_run("joint"), **flags}, data_sources)
    [phase] = stages.build_train_dataset(config, stages.load_data(config)).phases
    # 54 replayed rows and 6 copies of the new one are 2 batches, and 50 passes over that row are 50 / 6 epochs.
    assert (phase.step_count, phase.learning_rate_multiplier) == (17, expected_multiplier)
