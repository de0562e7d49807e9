"""`slotgen.evaluate` and `slotgen evaluate`."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import datasets
import pytest

import slotgen
from slotgen.cli.commands import main
from slotgen.data.files import read_rows

TEST_FILE = Path(__file__).parents[2] / "examples" / "assistant.csv"
SAVED_MODELS = Path(__file__).parents[1] / "saved_models" / "format-1"
ROWS = read_rows(TEST_FILE)
each_task = pytest.mark.parametrize("kind", ["slots", "joint"])


@pytest.fixture(scope="module")
def parsers():
    return {kind: slotgen.load(SAVED_MODELS / kind) for kind in ("slots", "joint")}


@pytest.fixture
def run_json_command(capsys):
    def run(*arguments):
        capsys.readouterr()
        main(list(map(str, arguments)))
        return json.loads(capsys.readouterr().out)

    return run


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


@pytest.mark.parametrize("kind", ["slots", "slots-paper", "joint", "joint-paper"])
def test_evaluate_matches_script_metrics_and_predictions(get_trained_run, tmp_path, kind):
    run_directory = get_trained_run(kind)
    # The script ran with --bf16 false, which evaluates in float32.
    metrics = slotgen.evaluate(run_directory, TEST_FILE, output_dir=tmp_path, precision="float32")
    script_metrics = json.loads((run_directory / "predict_results.json").read_text())
    expected = {
        name.removeprefix("predict_"): value
        for name, value in script_metrics.items()
        if not name.endswith(("_runtime", "_per_second", "_time"))
    }
    assert metrics == expected and ("f1" if kind.startswith("slots") else "exact_match") in metrics
    assert read_rows(tmp_path / "predictions.jsonl") == read_rows(run_directory / "predictions.jsonl")


@each_task
def test_evaluate_accepts_parser_and_in_memory_rows(parsers, capsys, kind):
    expected = slotgen.evaluate(str(SAVED_MODELS / kind), str(TEST_FILE))
    assert expected["samples"] == len(ROWS) and not any(name.startswith(("predict_", "eval_")) for name in expected)
    records = [row.to_dict() for row in ROWS]
    for data in ([TEST_FILE], ROWS, iter(ROWS), records, datasets.Dataset.from_list(records)):
        assert slotgen.evaluate(parsers[kind], data) == expected
    assert capsys.readouterr().out == ""


@each_task
def test_evaluate_command_writes_directory_that_score_reads(parsers, run_json_command, tmp_path, kind):
    directory = tmp_path / "new" / "evaluation"
    flags = ["--model", SAVED_MODELS / kind, "--test_file", TEST_FILE, "--output_dir", directory]
    metrics = run_json_command("evaluate", *flags)
    assert metrics == slotgen.evaluate(parsers[kind], ROWS)
    assert set(read_files(directory)) == {"predictions.jsonl", "predict_results.json", "run.json"}
    assert run_json_command("score", directory) | {"samples": len(ROWS)} == metrics
    with pytest.raises(SystemExit, match="pass --overwrite_output_dir"):
        run_json_command("evaluate", *flags)
    strict_metrics = run_json_command("evaluate", *flags, "--overwrite_output_dir", "--threshold", 0.95)
    assert run_json_command("score", directory) | {"samples": len(ROWS)} == strict_metrics != metrics


@pytest.mark.parametrize("overwrite", [False, True])
@pytest.mark.parametrize("content", ["notes.txt", "predictions.jsonl", "run.json", "model", "evaluation and notes"])
def test_evaluate_leaves_directory_with_other_files_unchanged(parsers, tmp_path, content, overwrite):
    if content == "model":
        shutil.copytree(SAVED_MODELS / "joint", tmp_path, dirs_exist_ok=True)
    elif content == "evaluation and notes":
        slotgen.evaluate(parsers["joint"], ROWS[:2], output_dir=tmp_path)
        (tmp_path / "notes.txt").write_text("user notes")
    else:
        (tmp_path / content).write_text('{"owner": "user"}')
    expected = read_files(tmp_path)
    with pytest.raises(slotgen.InputError, match="choose a new or empty --output_dir"):
        slotgen.evaluate(parsers["joint"], ROWS, output_dir=tmp_path, overwrite_output_dir=overwrite)
    assert read_files(tmp_path) == expected


def test_evaluate_rechecks_directory_before_writing(parsers, tmp_path):
    def generate_rows():
        (tmp_path / "predictions.jsonl").write_bytes(b"from another process")
        yield from ROWS[:2]

    with pytest.raises(slotgen.InputError, match="choose a new or empty --output_dir"):
        slotgen.evaluate(parsers["joint"], generate_rows(), output_dir=tmp_path)
    assert read_files(tmp_path) == {"predictions.jsonl": b"from another process"}


def test_evaluate_does_not_replace_its_input_file(parsers, tmp_path):
    slotgen.evaluate(parsers["joint"], ROWS[:2], output_dir=tmp_path)
    path, expected = tmp_path / "predictions.jsonl", read_files(tmp_path)
    with pytest.raises(slotgen.InputError, match="would replace its own input"):
        slotgen.evaluate(parsers["joint"], path, output_dir=tmp_path, overwrite_output_dir=True)
    with pytest.raises(slotgen.InputError, match="must be a directory"):
        slotgen.evaluate(parsers["joint"], ROWS, output_dir=path, overwrite_output_dir=True)
    assert read_files(tmp_path) == expected


def test_evaluate_assigns_domain_to_rows_without_intent(parsers):
    rows = [row for row in ROWS if row.intent == "set_alarm"]
    rows_without_intent = [replace(row, intent=None) for row in rows]
    expected = slotgen.evaluate(parsers["slots"], rows)
    assert slotgen.evaluate(parsers["slots"], rows_without_intent, domain="set_alarm") == expected
    with pytest.raises(slotgen.InputError, match="name its domain with --domain"):
        slotgen.evaluate(parsers["slots"], rows_without_intent)


@pytest.mark.parametrize(
    ("kind", "data", "options", "expected"),
    [
        ("joint", ROWS, {"precision": "float32"}, "precision cannot change a loaded parser"),
        ("joint", ROWS, {"domain": "call"}, "takes no domain"),
        ("joint", [], {}, "there are no rows"),
        ("joint", TEST_FILE.with_name("pizza_orders.txt"), {}, "no row has labels"),
        ("slots", [slotgen.Row("call anna", "call")], {}, "no row has labels"),
    ],
)
def test_evaluate_rejects_invalid_input_without_creating_directory(parsers, tmp_path, kind, data, options, expected):
    with pytest.raises(slotgen.InputError, match=expected):
        slotgen.evaluate(parsers[kind], data, output_dir=tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_evaluate_scores_a_predictions_file_against_its_gold(tmp_path):
    parser = slotgen.load(SAVED_MODELS / "joint")
    rows = [slotgen.Row("call anna", "unknown_intent")]
    assert slotgen.evaluate(parser, rows, output_dir=tmp_path)["intent_accuracy"] == 0
    assert slotgen.evaluate(parser, tmp_path / "predictions.jsonl")["intent_accuracy"] == 0


def test_evaluate_omits_intent_metrics_without_gold_intents():
    metrics = slotgen.evaluate(
        SAVED_MODELS / "joint", [slotgen.Row("anna", slots=(slotgen.Slot("person", "anna", 0, 4),))]
    )
    assert metrics.keys() == {"slot_f1", "highest_slot_f1", "lowest_slot_f1", "samples"}
