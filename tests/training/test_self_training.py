"""Self-training of the slot model on pseudo-labels."""

import pytest
from training_helpers import EXAMPLES, ROWS_PATH, SCHEMA_PATH, read_json, read_metrics

from slotgen.data.files import read_rows
from slotgen.data.splits import compute_fingerprint
from slotgen.inference import postprocessing


def test_self_training_uses_pseudo_labels_and_ignores_file_labels(get_trained_run, run_script, write_file, tmp_path):
    rows = [row for row in read_rows(ROWS_PATH) if row.intent == "call"]
    unlabeled_path = write_file(
        "unlabeled.csv", "text\n" + "".join(f"[now {row.text}](no_such_slot)\n" for row in rows)
    )
    flags = ["--model_name_or_path", get_trained_run("slots"), "--target_domain", "call", "--unlabeled_steps", 2]
    run_script("run_aisfg.py", *flags, "--unlabeled_file", unlabeled_path, "--output_dir", tmp_path / "out")
    pseudo_labeled_rows = read_rows(tmp_path / "out" / "guesses.jsonl")
    assert 0 < len(pseudo_labeled_rows) < len(rows)
    assert all(row.slots and row.slots[0].name != "no_such_slot" for row in pseudo_labeled_rows)
    assert read_metrics(tmp_path / "out", "train")["train_steps"] == 2
    train_fingerprints = read_json(tmp_path / "out" / "run.json")["learnt_rows"].split()
    assert set(train_fingerprints) >= set(map(compute_fingerprint, pseudo_labeled_rows))


def test_self_training_follows_source_phase_in_one_run(backbones, run_script, tmp_path):
    flags = ["--model_name_or_path", backbones["t5"], "--practice_share", 1, "--max_steps", 5]
    data_flags = ["--schema", SCHEMA_PATH, "--unlabeled_file", EXAMPLES / "pizza_orders.txt"]
    run_script("run_aisfg.py", *flags, *data_flags, "--output_dir", tmp_path)
    assert read_metrics(tmp_path, "train")["train_steps"] == 5
    assert read_json(tmp_path / "slotgen.json")["corpora"] == ["practice", "raw"]
    assert "pseudo-labeled" in (tmp_path / "README.md").read_text()


def test_self_training_without_pseudo_labels_has_zero_loss(
    get_trained_run, run_script, write_file, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(postprocessing, "DEFAULT_SLOT_THRESHOLD", 2)
    flags = ["--model_name_or_path", get_trained_run("slots"), "--target_domain", "call"]
    flags += ["--output_dir", tmp_path / "out"]
    run_script("run_aisfg.py", *flags, "--unlabeled_file", write_file("unlabeled.txt", "call anna\n"))
    assert "finds no value" in caplog.text
    assert read_metrics(tmp_path / "out", "train")["train_loss"] == pytest.approx(0, abs=1e-4)


def test_unlabeled_file_excludes_test_rows(get_trained_run, run_script, write_file, tmp_path):
    flags = ["--model_name_or_path", get_trained_run("slots"), "--target_domain", "call"]
    flags += ["--output_dir", tmp_path / "out"]
    flags += ["--test_file", write_file("test.csv", "text\ncall [anna](person)\n")]
    with pytest.raises(SystemExit, match=r"unlabeled\.txt: .*test row too"):
        run_script("run_aisfg.py", *flags, "--unlabeled_file", write_file("unlabeled.txt", "Call  Anna\n"))


@pytest.mark.parametrize(("kind", "flags"), [("slots", ["--do_predict"]), ("slots-paper", [])])
def test_unlabeled_file_requires_training_and_constrained_decoding(
    command_lines, get_trained_run, run_script, tmp_path, kind, flags
):
    data_flags = ["--model_name_or_path", get_trained_run(kind), "--unlabeled_file", ROWS_PATH]
    with pytest.raises(SystemExit, match="--unlabeled_file needs"):
        run_script(*command_lines[kind], *data_flags, *flags, "--output_dir", tmp_path)
