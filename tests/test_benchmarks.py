"""The benchmark commands, with tiny models and a few rows."""

import json
import runpy
import shutil
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from transformers import AutoTokenizer

from benchmarks import intervals, perturbations, result_store
from benchmarks.speed import baselines
from benchmarks.speed.publish import publish_results
from slotgen.core.rows import Row, Slot
from slotgen.data.markup import read_markup
from slotgen.models.seq2seq import load_seq2seq_backbone

ROOT = Path(__file__).parents[1]


@pytest.fixture
def checkout(tmp_path):
    """A temporary checkout with a copy of the docs and no results."""
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    return tmp_path


@pytest.fixture
def run_benchmark(run_script, checkout, monkeypatch):
    """Run a benchmark into `checkout`, and return its results and the names of the runs that it executed."""

    def run_benchmark(name, *flags):
        executed_runs = []

        def run_in_process(command):
            executed_runs.append(command[-1].name)
            run_script(command[1].name, *command[2:])
            return result_store.ResourceUsage(0, 0)

        path_flags = ["--work_dir", checkout / "work", "--into", checkout]
        monkeypatch.setattr(result_store, "measure_command", run_in_process)
        monkeypatch.setattr(sys, "argv", [name, *map(str, [*flags, *path_flags])])
        runpy.run_path(str(ROOT / "benchmarks" / f"{name}.py"), run_name="__main__")
        return json.loads((checkout / "results" / f"{name}.json").read_text()), executed_runs

    return run_benchmark


@pytest.fixture
def short_run_flags(shared_directory):
    limit_flags = ["--max_steps", 2, "--max_eval_samples", 2, "--max_predict_samples", 2]
    return [*limit_flags, "--data_dir", shared_directory / "data"]


def test_snips_reuses_finished_runs_and_omits_partial_means(run_benchmark, short_run_flags, backbones, checkout):
    flags = [*short_run_flags, "--model_name_or_path", backbones["t5"]]
    _, executed_runs = run_benchmark("snips", "--only", "^(RateBook|atis)-zero_shot$", *flags)
    assert executed_runs == ["RateBook-source", "RateBook-zero_shot", "atis-source", "atis-zero_shot"]
    results, executed_runs = run_benchmark("snips", "--only", "^RateBook-(zero_shot|shots_20)$", *flags)
    assert executed_runs == ["RateBook-shots_20"]
    assert list(results["summary"]) == ["atis_zero_shot"]
    assert list(results["domains"]["RateBook"]) == ["zero_shot", "shots_20"]
    results, executed_runs = run_benchmark("snips", "--only", "^RateBook-zero_shot_unlabeled$", *flags)
    assert executed_runs == ["RateBook-zero_shot_unlabeled"]
    assert results["runs"]["RateBook-zero_shot"]["parsed_in"] in ("int8", "bfloat16", "float32")
    assert str(checkout.parent) not in json.dumps(results)


def test_massive_writes_summary_locales_and_tables(run_benchmark, short_run_flags, backbones, checkout, monkeypatch):
    evaluate = perturbations.evaluate_perturbations
    monkeypatch.setattr(perturbations, "evaluate_perturbations", lambda model, rows: evaluate(model, rows[::30]))
    flags = [*short_run_flags, "--model_name_or_path", backbones["bert"]]
    results, _ = run_benchmark("massive", "--only", "^default$", *flags)
    assert list(results["summary"]) == ["intent_accuracy", "slot_f1", "exact_match", "lowest_exact_match"]
    assert (len(results["locales"]), len(results["exact_match_by_characteristic"])) == (52, 9)
    expected_cells = f" in 0 minutes | {results['summary']['intent_accuracy']:.1f} |"
    assert expected_cells in (checkout / "docs/results.md").read_text()


@pytest.mark.parametrize("name", ["massive", "snips"])
def test_publish_results_reproduces_committed_files(run_benchmark, checkout, name):
    shutil.copytree(ROOT / "results", checkout / "results")
    run_benchmark(name, "--only", "^$")
    for path in (f"results/{name}.json", "docs/results.md", "docs/reports.md"):
        assert (checkout / path).read_text("utf-8") == (ROOT / path).read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "run_name", "table"),
    [("massive", "slots_first-seed2", "massive-ablations"), ("snips", "names_1-GetWeather", "snips-schemas")],
)
def test_publish_results_lists_outdated_run_under_its_table(run_benchmark, checkout, name, run_name, table):
    results = result_store.read_json(ROOT / "results" / f"{name}.json")
    results["runs"][run_name]["recipe"] = "another hash"
    result_store.write_json(checkout / "results" / f"{name}.json", results)
    run_benchmark(name, "--only", "^$")
    note, end_marker = f"\nOutdated runs, recorded with a different recipe or flags: `{run_name}`.\n", f"<!-- /{table}"
    expected_page = (ROOT / "docs/results.md").read_text("utf-8").replace(end_marker, note + end_marker)
    assert (checkout / "docs/results.md").read_text("utf-8") == expected_page


def test_result_store_repeats_run_with_changed_flags(tmp_path, monkeypatch):
    def fake_measure_command(command):
        command[-1].mkdir(parents=True)
        result_store.write_json(command[-1] / "run.json", {"finished": True})
        result_store.write_json(command[-1] / "train_results.json", {"train_steps": command[3]})
        return result_store.ResourceUsage(0, 0)

    monkeypatch.setattr(result_store, "measure_command", fake_measure_command)
    args = result_store.build_argument_parser(None).parse_args(["--work_dir", str(tmp_path), "--into", str(tmp_path)])
    for step_count in (400, 160):
        store = result_store.ResultStore("example", "script.py", [], args, [])
        store.execute_run("short", ["--max_steps", step_count])
        store.save({})
        assert store.get_metric("short", "train_steps") == step_count


def test_result_store_marks_runs_outdated_only_when_recipe_values_change(tmp_path, write_file):
    paths = [write_file("recipe.yaml", "# old\nseed: 1\n"), write_file("prompt.jinja", "{# old #}find {{ slot }}")]
    args = result_store.build_argument_parser(None).parse_args(["--into", str(tmp_path)])
    run = {"recipe": result_store.compute_recipe_hash(paths, []), "flags": [], "figures": {"f1": 50}}
    result_store.write_json(tmp_path / "results" / "example.json", {"runs": {"short": run}})
    write_file("prompt.jinja", "{# new #}\nfind  {{ slot }}\n")
    for recipe, is_outdated in (("seed:  1  # new\n", False), ("seed: 2\n", True)):
        write_file("recipe.yaml", recipe)
        store = result_store.ResultStore("example", "script.py", paths, args, [])
        store.save({})
        assert store.should_execute("short", []) == is_outdated
        assert result_store.read_json(store.path)["runs"] == {"short": run | {"outdated": True} if is_outdated else run}


def test_compute_wilson_interval_matches_reference():
    assert intervals.compute_wilson_interval(50, 100) == [40.38, 59.62]


def test_compute_slot_f1_interval_equals_wald_interval_with_one_value_per_row():
    gold = read_markup("at [seven](time)", "alarm")
    rows = [replace(gold, gold=gold), replace(read_markup("[at](time) seven", "alarm"), gold=gold)] * 50
    assert intervals.compute_slot_f1_interval(rows) == [40.2, 59.8]


def test_evaluate_perturbation_maps_spans_and_counts_inserted_marks():
    row = replace(read_markup("wetter in [ßee](place)", "weather"), locale="de-DE")

    def fake_parser(texts):
        assert texts == ["Wetter in SSee?"]
        return [Row(texts[0], "weather", (Slot.from_span(texts[0], "place", 10, 15),))]

    metrics = perturbations.evaluate_perturbation(fake_parser, [row], perturbations.add_capitals_and_question_mark)
    assert metrics["exact_match"] == metrics["values_with_an_added_mark"] == 100


def test_generate_responses_forces_gold_lengths(backbones):
    model, tokenizer = load_seq2seq_backbone(str(backbones["t5"]), None), AutoTokenizer.from_pretrained(backbones["t5"])
    responses = ["none", "seven tomorrow", "none", "the day after tomorrow at seven"]
    utterances = [[("wake me up", response)] for response in responses]
    batches = baselines.generate_responses(model, tokenizer, 2, 1, utterances)
    lengths = [len(token_ids) - 1 for batch in batches for token_ids in batch]
    assert lengths == sorted(map(len, tokenizer(responses).input_ids))


def test_speed_publish_results_reproduces_committed_files(checkout):
    publish_results(result_store.read_json(ROOT / "results/speed.json") | {"summary": {}}, checkout)
    for path in ("results/speed.json", "docs/speed.md"):
        assert (checkout / path).read_bytes() == (ROOT / path).read_bytes()
