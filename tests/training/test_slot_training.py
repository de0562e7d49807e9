"""run_aisfg.py: schemas, source domains and adaptation."""

import pytest
from training_helpers import SCHEMA_PATH, read_json, read_metrics

from slotgen.data import snips
from slotgen.data.files import read_rows
from slotgen.data.schemas import read_schema


def test_schema_without_rows_trains_on_snips_and_is_saved(backbones, run_script, shared_directory, tmp_path):
    flags = ["--model_name_or_path", backbones["t5"], "--data_dir", shared_directory / "data", "--max_steps", 5]
    run_script("run_aisfg.py", "--schema", SCHEMA_PATH, *flags, "--output_dir", tmp_path)
    assert read_schema(tmp_path / "schema.yaml") == read_schema(SCHEMA_PATH)
    assert read_json(tmp_path / "slotgen.json")["corpora"] == ["practice", "snips"]
    assert read_metrics(tmp_path, "train")["train_steps"] == 5


def test_length_bias_is_set_by_labeled_rows_or_flag(get_trained_run, backbones, run_script, tmp_path):
    flags = ["--schema", SCHEMA_PATH, "--model_name_or_path", backbones["t5"], "--source_steps", 0]
    run_script("run_aisfg.py", *flags, "--max_steps", 1, "--output_dir", tmp_path / "a")
    run_script("run_aisfg.py", *flags, "--max_steps", 1, "--length_bias", 0.5, "--output_dir", tmp_path / "b")
    directories = (get_trained_run("slots"), tmp_path / "a", tmp_path / "b")
    assert [read_json(directory / "config.json")["length_bias"] for directory in directories] == [1, 0, 0.5]


def test_saved_model_adapts_without_source_steps(get_trained_run, run_script, shared_directory, tmp_path):
    flags = ["--model_name_or_path", get_trained_run("slots"), "--data_dir", shared_directory / "data"]
    flags += ["--adaptation_steps", 7]
    flags += ["--max_eval_samples", 3, "--max_predict_samples", 4]
    run_script("run_aisfg.py", "--target_domain", "RateBook", "--num_shots", 8, *flags, "--output_dir", tmp_path)
    assert read_metrics(tmp_path, "train")["train_steps"] == 7
    assert [row.intent for row in read_rows(tmp_path / "predictions.jsonl")] == ["RateBook"] * 4


def test_example_steps_scale_with_example_count(get_trained_run, run_script, write_file, tmp_path):
    schema = write_file("call.yaml", "call:\n  slots:\n    person: {examples: ['ring [Bo]']}\n    time: {}\n")
    flags = ["--model_name_or_path", get_trained_run("slots"), "--schema", schema, "--example_steps", 12]
    run_script("run_aisfg.py", *flags, "--output_dir", tmp_path / "out")
    assert read_metrics(tmp_path / "out", "train")["train_steps"] == 2


def test_target_domain_rejects_source_domain_of_saved_model(backbones, run_script, shared_directory, tmp_path):
    flags = ["--data_dir", shared_directory / "data", "--max_steps", 1, "--do_train"]
    source_flags = ["--model_name_or_path", backbones["t5"], "--output_dir", tmp_path / "source"]
    run_script("run_aisfg.py", "--target_domain", "RateBook", *flags, *source_flags)
    adaptation_flags = ["--model_name_or_path", tmp_path / "source", "--output_dir", tmp_path / "adapted"]
    with pytest.raises(SystemExit, match="was trained on every row of PlayMusic"):
        run_script("run_aisfg.py", "--target_domain", "PlayMusic", *flags, *adaptation_flags)


def test_saved_model_accepts_new_schema_without_training_data(get_trained_run, run_script, write_file, tmp_path):
    flags = ["--schema", write_file("custom.yaml", "greet:\n  slots: [name]\n"), "--output_dir", tmp_path / "out"]
    run_script("run_aisfg.py", "--model_name_or_path", get_trained_run("slots"), *flags)
    assert list(read_schema(tmp_path / "out" / "schema.yaml")) == ["greet"]
    assert (tmp_path / "out" / "model.safetensors").stat().st_size > 0


def test_saved_model_records_num_shots(get_trained_run, run_script, shared_directory, tmp_path):
    flags = ["--target_domain", "RateBook", "--data_dir", shared_directory / "data"]
    flags += ["--max_steps", 1, "--max_eval_samples", 1]
    few_shot_flags = ["--model_name_or_path", get_trained_run("slots"), "--num_shots", 9, "--do_train", "--do_eval"]
    run_script("run_aisfg.py", *flags, *few_shot_flags, "--output_dir", tmp_path / "a")
    run_script(
        "run_aisfg.py", *flags, "--model_name_or_path", tmp_path / "a", "--do_eval", "--output_dir", tmp_path / "b"
    )
    assert read_json(tmp_path / "b" / "run.json")["num_shots"] == 9
    assert len({read_rows(tmp_path / run / "eval_predictions.jsonl")[0].text for run in "ab"}) == 1


@pytest.mark.parametrize(("name", "expected"), [("persn", "Did you mean person"), ("Person", "differs from 'person'")])
def test_saved_schema_rejects_mistyped_slot_name(get_trained_run, run_script, write_file, tmp_path, name, expected):
    rows = write_file("rows.csv", f"intent,text\ncall,ring [Bo](person) at [six](time)\ncall,ring [Al]({name})\n")
    flags = ["--model_name_or_path", get_trained_run("slots"), "--do_train", "--output_dir", tmp_path / "out"]
    with pytest.raises(SystemExit, match=rf"rows\.csv:3: .*{expected}"):
        run_script("run_aisfg.py", "--train_file", rows, *flags)


def test_derived_schema_assigns_only_intent_to_test_rows(backbones, run_script, write_file, tmp_path):
    flags = ["--train_file", write_file("train.csv", "text,intent\nat [six](time),alarm\n"), "--max_steps", 1]
    flags += ["--test_file", write_file("test.csv", "text\nat [ten](time)\n"), "--output_dir", tmp_path / "out"]
    run_script("run_aisfg.py", "--model_name_or_path", backbones["t5"], *flags)
    assert list(read_schema(tmp_path / "out" / "schema.yaml")) == ["alarm"]


def test_source_steps_zero_skips_snips_in_paper_recipe(command_lines, run_script, monkeypatch, tmp_path):
    monkeypatch.setattr(snips, "load_snips", lambda *_: pytest.fail("SNIPS was read"))
    run_script(
        *command_lines["slots-paper"], "--source_steps", 0, "--max_steps", 1, "--do_train", "--output_dir", tmp_path
    )
    assert "snips" not in read_json(tmp_path / "slotgen.json")["corpora"]
