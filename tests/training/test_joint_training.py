"""run_massive.py: its data sources and splits."""

import json

from training_helpers import read_json, read_metrics

from slotgen.data.files import read_rows


def test_massive_run_reports_metrics_per_locale(backbones, run_script, shared_directory, tmp_path):
    flags = ["--model_name_or_path", backbones["xlm-roberta"], "--data_dir", shared_directory / "data"]
    flags += ["--max_steps", 1]
    flags += ["--max_eval_samples", 2, "--max_predict_samples", 3, "--test_locales", "th-TH", "ja-JP"]
    run_script("run_massive.py", *flags, "--output_dir", tmp_path)
    assert [row.locale for row in read_rows(tmp_path / "predictions.jsonl")] == ["th-TH"] * 3 + ["ja-JP"] * 3
    assert {"predict_exact_match/th-TH", "predict_lowest_slot_f1"} <= read_metrics(tmp_path).keys()


def test_dataset_name_trains_on_tokens_and_tags_without_intents(backbones, run_script, write_file, tmp_path):
    line = json.dumps({"tokens": ["call", "anna"], "ner_tags": ["O", "B-person"]}) + "\n"
    dataset = write_file("dataset/train.jsonl", line * 8).parent
    write_file("dataset/test.jsonl", line)
    flags = ["--model_name_or_path", backbones["bert"], "--max_steps", 30, "--output_dir", tmp_path / "out"]
    run_script("run_massive.py", "--dataset_name", f"{dataset}:default", *flags)
    assert read_json(tmp_path / "out" / "slotgen.json")["corpora"] == ["own"]
    assert read_metrics(tmp_path / "out")["predict_exact_match"] == 1


def test_validation_split_excludes_rows_that_initial_model_trained_on(backbones, run_script, write_file, tmp_path):
    def train(name, initial_model, row_count, *flags):
        rows = write_file(
            f"{name}.csv", "text,intent\n" + "".join(f"wake me at [{n}](time),alarm\n" for n in range(row_count))
        )
        data_flags = ["--model_name_or_path", initial_model, "--train_file", rows, "--output_dir", tmp_path / name]
        run_script("run_massive.py", *data_flags, "--max_steps", 1, "--do_train", *flags)

    train("first", backbones["bert"], 37)
    train("second", tmp_path / "first", 40, "--do_eval")
    validation_rows = read_rows(tmp_path / "second" / "eval_predictions.jsonl")
    assert [row.text for row in validation_rows] == ["wake me at 37", "wake me at 38", "wake me at 39"]
