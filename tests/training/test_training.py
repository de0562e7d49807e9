"""End-to-end runs of the scripts on tiny models: accuracy, reproducibility and resumption."""

import subprocess
import sys
import time

import pytest
from training_helpers import (
    ROOT,
    ROWS_PATH,
    SCHEMA_PATH,
    assert_same_weights,
    read_metrics,
    record_steps,
    run_in_two_processes,
)

import slotgen
from slotgen.artifacts.run_metadata import read_metadata
from slotgen.core.rows import Row
from slotgen.data.files import read_rows
from slotgen.data.writers import write_rows
from slotgen.inference.postprocessing import parse_rows
from slotgen.training.trainer import PredictorTrainer

KINDS = ["slots", "slots-paper", "joint", "joint-paper"]
# Adam turns rounding noise in a zero gradient into a full step, which would mask a difference or cause a spurious one.
SGD_FLAGS = ["--optim", "sgd", "--learning_rate", "0.05", "--max_steps", "3", "--do_train"]


def get_labels(rows):
    return [(row.text, row.intent, [(slot.name, slot.start, slot.end) for slot in row.slots]) for row in rows]


@pytest.mark.parametrize("kind", KINDS)
def test_recipe_reaches_minimum_accuracy(get_trained_run, kind):
    name = "predict_f1" if kind.startswith("slots") else "predict_intent_accuracy"
    assert read_metrics(get_trained_run(kind))[name] > (0.2 if "paper" in kind else 0.7)


@pytest.mark.parametrize("kind", KINDS)
def test_predictions_preserve_input_order_and_gold_labels(get_trained_run, kind):
    expected = read_rows(ROWS_PATH)
    assert [row.gold for row in read_rows(get_trained_run(kind) / "predictions.jsonl")] == expected


@pytest.mark.parametrize("kind", KINDS)
def test_loaded_model_predicts_same_for_single_and_batched_input(get_trained_run, kind):
    parser = slotgen.load(get_trained_run(kind), precision="float32")
    predicted = read_rows(get_trained_run(kind) / "predictions.jsonl")
    unbatched = [parser(row.text, row.gold.intent if kind.startswith("slots") else None) for row in predicted]
    assert any(row.slots for row in unbatched)
    assert get_labels(unbatched) == get_labels(predicted)


@pytest.mark.parametrize("kind", KINDS)
def test_saved_model_predicts_same_as_in_memory_model(command_lines, run_script, tmp_path, monkeypatch, kind):
    in_memory = []
    train = PredictorTrainer.train

    def train_and_predict(trainer, **options):
        output = train(trainer, **options)
        trainer.model.eval()
        in_memory.extend(parse_rows(trainer.predictor, read_rows(ROWS_PATH)))
        return output

    monkeypatch.setattr(PredictorTrainer, "train", train_and_predict)
    run_script(*command_lines[kind], "--max_steps", 40, "--output_dir", tmp_path)
    assert get_labels(read_rows(tmp_path / "predictions.jsonl")) == get_labels(in_memory)


@pytest.mark.parametrize("kind", KINDS)
def test_gradient_accumulation_equals_larger_batch(command_lines, run_script, tmp_path, kind):
    flags = [*command_lines[kind], *SGD_FLAGS, "--max_grad_norm", "0", "--learning_rate", "0.005"]
    run_script(*flags, "--output_dir", tmp_path / "expected")
    accumulation_flags = ["--per_device_train_batch_size", 2, "--gradient_accumulation_steps", 4]
    run_script(*flags, *accumulation_flags, "--output_dir", tmp_path / "accumulated")
    assert_same_weights(tmp_path / "expected", tmp_path / "accumulated")


@pytest.mark.parametrize("kind", ["slots", "joint"])
def test_gradient_checkpointing_gives_same_weights(command_lines, run_script, tmp_path, kind):
    run_script(*command_lines[kind], *SGD_FLAGS, "--output_dir", tmp_path / "expected")
    run_script(*command_lines[kind], *SGD_FLAGS, "--gradient_checkpointing", "--output_dir", tmp_path / "recomputed")
    assert_same_weights(tmp_path / "expected", tmp_path / "recomputed")


@pytest.mark.parametrize("kind", KINDS)
def test_resume_equals_uninterrupted_run(command_lines, run_script, tmp_path, kind):
    source_flags = ["--source_steps", 100, "--practice_share", 1] if kind == "slots" else []
    flags = [*command_lines[kind], *source_flags, "--do_train", "--max_steps", 9, "--save_steps", 3, "--eval_steps", 3]
    flags += ["--dropout", "0.1"]
    run_script(*flags, "--output_dir", tmp_path / "uninterrupted")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        record_steps(patch, interrupt_step=5)
        run_script(*flags, "--output_dir", tmp_path / "resumed")
    (tmp_path / "resumed" / "checkpoint-6").mkdir()  # A partial checkpoint, as a killed process leaves.
    with pytest.raises(SystemExit, match="interrupted run with other seed"):
        run_script(*flags, "--seed", 7, "--output_dir", tmp_path / "resumed")
    with pytest.MonkeyPatch.context() as patch:
        steps = record_steps(patch)
        run_script(
            *flags, *(["--overwrite_output_dir"] if "paper" in kind else []), "--output_dir", tmp_path / "resumed"
        )
    assert steps == [3, 4, 5, 6, 7, 8]
    assert_same_weights(tmp_path / "uninterrupted", tmp_path / "resumed", atol=0)


def test_run_directory_stays_locked_until_process_is_killed(command_lines, run_script, tmp_path):
    script, *flags = [*command_lines["joint"], "--do_train", "--output_dir", tmp_path]
    command = [sys.executable, ROOT / script, *flags, "--max_steps", 100_000, "--save_strategy", "no"]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None and read_metadata(tmp_path).is_finished is None:
                time.sleep(0.1)
            with pytest.raises(SystemExit, match="another slotgen process is writing"):
                run_script(script, *flags, "--max_steps", 1, "--overwrite_output_dir")
        finally:
            process.kill()
    run_script(script, *flags, "--max_steps", 1)
    assert read_metadata(tmp_path).is_finished


def test_resume_during_self_training_equals_uninterrupted_run(command_lines, get_trained_run, run_script, tmp_path):
    flags = [*command_lines["slots"], "--model_name_or_path", get_trained_run("slots"), "--do_train", "--save_steps", 3]
    unlabeled_path = tmp_path / "unlabeled.jsonl"
    write_rows((Row(f"now {row.text}", row.intent) for row in read_rows(ROWS_PATH)), unlabeled_path)
    flags += ["--unlabeled_file", unlabeled_path, "--max_steps", 9, "--adaptation_steps", 1, "--num_train_epochs", 0.5]
    run_script(*flags, "--output_dir", tmp_path / "uninterrupted")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit):
        record_steps(patch, interrupt_step=7)
        run_script(*flags, "--output_dir", tmp_path / "resumed")
    run_script(*flags, "--output_dir", tmp_path / "resumed")
    assert read_metrics(tmp_path / "resumed", "train")["train_steps"] == 9
    assert_same_weights(tmp_path / "uninterrupted", tmp_path / "resumed", atol=0)


@pytest.mark.parametrize(
    ("flags", "multiplier"), [([], 0.3), (["--learning_rate", 3e-4], 1), (["--adaptation_rate", 2], 2)]
)
def test_adaptation_rate_scales_learning_rate_of_saved_model(
    get_trained_run, run_script, tmp_path, monkeypatch, flags, multiplier
):
    rates = []
    monkeypatch.setattr(
        PredictorTrainer, "log", lambda trainer, *_: rates.append(trainer.optimizer.param_groups[0]["initial_lr"])
    )
    model_flags = ["--model_name_or_path", get_trained_run("slots"), "--schema", SCHEMA_PATH, "--max_steps", 1]
    run_script("run_aisfg.py", *model_flags, *flags, "--do_train", "--output_dir", tmp_path)
    assert rates[0] == pytest.approx(3e-4 * multiplier)


@pytest.mark.parametrize("kind", KINDS)
def test_distributed_run_equals_single_process_run(command_lines, get_trained_run, run_script, tmp_path, kind):
    flags = [*command_lines[kind], *SGD_FLAGS, "--learning_rate", "1e-3", "--model_name_or_path", get_trained_run(kind)]
    flags += ["--do_predict", "--max_predict_samples", 37, "--per_device_eval_batch_size", 4]
    run_script(*flags, "--output_dir", tmp_path / "single")
    run_in_two_processes(*flags, "--per_device_train_batch_size", 4, "--output_dir", tmp_path / "distributed")
    assert_same_weights(tmp_path / "single", tmp_path / "distributed")
    expected, actual = (read_rows(tmp_path / name / "predictions.jsonl") for name in ("single", "distributed"))
    assert len(actual) == 37
    assert get_labels(actual) == get_labels(expected)


def test_early_stopping_keeps_best_checkpoint(command_lines, run_script, tmp_path):
    flags = ["--max_steps", 50, "--eval_steps", 1, "--save_steps", 1]
    flags += ["--learning_rate", "1e-9", "--do_eval", "--do_train"]
    run_script(*command_lines["slots-paper"], *flags, "--output_dir", tmp_path)
    assert read_metrics(tmp_path, "train")["train_steps"] == 6
    assert_same_weights(tmp_path, tmp_path / "checkpoint-1", atol=0)


def test_generation_config_drops_summarization_settings_of_bart(get_trained_run):
    assert "no_repeat_ngram_size" not in (get_trained_run("slots-paper") / "generation_config.json").read_text()


@pytest.mark.parametrize(
    ("kind", "flags"),
    [
        ("joint", ["--task_order", "slots_first", "--shuffle_segments", "--label_map", "default"]),
        ("joint-paper", ["--task_order", "slots_first", "--shuffle_segments", "--label_map", "default"]),
    ],
)
def test_slots_first_layout_reaches_minimum_accuracy(command_lines, run_script, tmp_path, kind, flags):
    run_script(*command_lines[kind], *flags, "--max_steps", 200, "--output_dir", tmp_path)
    assert read_metrics(tmp_path)["predict_intent_accuracy"] > (0.15 if "paper" in kind else 0.7)


@pytest.mark.parametrize("flags", [["--label_map", "default"], ["--task_order", "slots_first"], ["--shuffle_segments"]])
def test_layout_flag_changes_weights(command_lines, run_script, tmp_path, flags):
    baseline_flags = [*command_lines["joint"], *SGD_FLAGS, "--label_map", "hierarchical", "--shuffle_segments", "false"]
    run_script(*baseline_flags, "--output_dir", tmp_path / "baseline")
    run_script(*baseline_flags, *flags, "--output_dir", tmp_path / "changed")
    with pytest.raises(AssertionError, match="not close"):
        assert_same_weights(tmp_path / "baseline", tmp_path / "changed")
