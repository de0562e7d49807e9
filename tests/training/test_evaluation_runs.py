"""Runs that evaluate a saved model without training it."""

import shutil

from training_helpers import EXAMPLES, ROWS_PATH, read_json, read_metrics

from slotgen.data.files import read_rows


def test_do_predict_on_existing_run_skips_metrics_for_unlabeled_text(get_trained_run, run_script, tmp_path):
    directory = shutil.copytree(get_trained_run("joint"), tmp_path / "run", ignore=shutil.ignore_patterns("predict*"))
    run_script(
        "run_massive.py", "--do_predict", "--test_file", EXAMPLES / "other_languages.txt", "--output_dir", directory
    )
    assert [row.gold for row in read_rows(directory / "predictions.jsonl")] == [None] * 5
    assert "predict_exact_match" not in read_metrics(directory)


def test_do_eval_keeps_test_metrics_in_model_card(get_trained_run, run_script, tmp_path):
    directory = shutil.copytree(get_trained_run("joint"), tmp_path / "run", ignore=shutil.ignore_patterns("eval*"))
    run_script("run_massive.py", "--do_eval", "--validation_file", ROWS_PATH, "--output_dir", directory)
    assert read_metrics(directory, "eval")["eval_samples"] == 60
    assert "| test | 60 |" in (directory / "README.md").read_text()


def test_do_predict_overrides_length_bias_without_saving_it(get_trained_run, run_script, tmp_path):
    flags = ["--model_name_or_path", get_trained_run("slots"), "--test_file", ROWS_PATH, "--do_predict"]
    min_word_counts = []
    for bias in (0, 50):
        run_script("run_aisfg.py", *flags, "--length_bias", bias, "--output_dir", tmp_path / str(bias))
        rows = read_rows(tmp_path / str(bias) / "predictions.jsonl")
        min_word_counts.append(min(len(row.text[slot.start : slot.end].split()) for row in rows for slot in row.slots))
    assert min_word_counts[0] < 3 <= min_word_counts[1]
    assert read_json(get_trained_run("slots") / "config.json")["length_bias"] == 1


def test_do_predict_includes_user_english_rows_in_locale_mean(get_trained_run, run_script, write_file, tmp_path):
    rows = write_file("rows.csv", "intent,locale,text\nunknown,en-US,call anna\ncall,de-DE,phone anna\n")
    flags = ["--model_name_or_path", get_trained_run("joint"), "--do_predict", "--output_dir", tmp_path / "out"]
    run_script("run_massive.py", "--test_file", rows, *flags)
    assert read_metrics(tmp_path / "out")["predict_intent_accuracy"] == 0.5


def test_do_predict_skips_slot_metrics_for_rows_with_only_intents(get_trained_run, run_script, write_file, tmp_path):
    rows = write_file("rows.csv", "text,intent\nwake me at seven,set_alarm\n")
    flags = ["--model_name_or_path", get_trained_run("slots"), "--test_file", rows, "--output_dir", tmp_path / "out"]
    run_script("run_aisfg.py", "--do_predict", *flags)
    assert len(read_rows(tmp_path / "out" / "predictions.jsonl")) == 1
    assert "predict_f1" not in read_metrics(tmp_path / "out")
