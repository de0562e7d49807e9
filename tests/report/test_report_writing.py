import re
import subprocess
import sys
from pathlib import Path

import pytest
from report_fixtures import ALARM_ROWS, WEATHER_ROWS, make_prediction, save_run

from slotgen.core.enums import Task
from slotgen.errors import InputError
from slotgen.report import write_report


@pytest.fixture
def run_directory(tmp_path):
    return save_run(tmp_path / "run", WEATHER_ROWS, task=Task.SLOTS)


def generate_html(paths, output_directory):
    write_report(paths, output_directory / "report.html")
    return (output_directory / "report.html").read_text(encoding="utf-8")


def test_write_report_is_self_contained_and_deterministic(run_directory):
    html = generate_html([run_directory], run_directory)
    assert not re.search(r"https?:|src=|@import|href=\"(?!#)|url\((?!#)", html)
    assert "Published" not in html
    assert generate_html([run_directory], run_directory) == html


def test_write_report_accepts_str_paths_and_single_path(run_directory, tmp_path):
    expected, output_path = generate_html([run_directory], tmp_path), tmp_path / "other.html"
    for paths in ([str(run_directory)], str(run_directory), run_directory):
        write_report(paths, str(output_path))
        assert output_path.read_text(encoding="utf-8") == expected
        output_path.unlink()


def test_write_report_neither_imports_torch_nor_prints(run_directory, tmp_path):
    script = (
        "import sys; from slotgen.report import write_report; write_report(sys.argv[1], sys.argv[2]); "
        "assert not {'torch', 'transformers'} & sys.modules.keys()"
    )
    command = [sys.executable, "-c", script, run_directory, tmp_path / "report.html"]
    process = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (process.returncode, process.stdout) == (0, ""), process.stderr


@pytest.mark.parametrize(
    ("rows", "expected_text"),
    [
        ([make_prediction("hello")], "No slot mistakes"),
        ([make_prediction("[Oslo](city)", score=1)], "The curve starts at 1"),
        ([make_prediction("[Oslo](city)", "Oslo")], "There is no curve"),
        ([make_prediction("Oslo", "[Oslo](city)", score=None)], "Free decoding gives no scores"),
        (
            [make_prediction("hi", intents=("greet", None)), make_prediction("yo", intents=(None, "greet"))] * 2,
            '<bdi class="name">(none)</bdi>',
        ),
        ([make_prediction("[a](b)", "a", locale=locale) for locale in ("xx", "yy", None)], "this run has none"),
    ],
)
def test_write_report_handles_sparse_predictions(tmp_path, rows, expected_text):
    assert expected_text in generate_html([save_run(tmp_path / "run", rows) / "predictions.jsonl"], tmp_path)


@pytest.mark.parametrize("is_self_trained", [True, False])
def test_write_report_flags_self_trained_benchmark_run(tmp_path, is_self_trained):
    metadata = {"task": Task.SLOTS, "benchmark": "snips", "target_domain": "GetWeather", "num_shots": 0}
    directory = save_run(tmp_path / "run", WEATHER_ROWS, **metadata, is_self_trained=is_self_trained)
    assert ("also trained on unlabeled text" in generate_html([directory], tmp_path)) == is_self_trained


def test_write_report_disambiguates_duplicate_run_names(tmp_path):
    paths = [save_run(tmp_path / parent / "run", ALARM_ROWS[:1]) for parent in "ab"]
    assert re.findall("<option>(.*?)</option>", generate_html([*paths, paths[0]], tmp_path)) == list(map(str, paths))


@pytest.mark.parametrize("input_name", [".", "predictions.jsonl"])
@pytest.mark.parametrize("target_name", ["predictions.jsonl", "run.json"])
@pytest.mark.parametrize("create_link", [None, Path.symlink_to, Path.hardlink_to])
def test_write_report_never_overwrites_input(run_directory, input_name, target_name, create_link):
    output_path = target_path = run_directory / target_name
    original_content = target_path.read_bytes()
    if create_link:
        create_link(output_path := run_directory.parent / "report.html", target_path)
    with pytest.raises(InputError, match="one of the report's inputs"):
        write_report([run_directory / input_name], output_path)
    assert target_path.read_bytes() == original_content


@pytest.mark.parametrize("name", ["", "missing/report.html", "run/run.json/report.html", "x" * 300, "dangling"])
def test_write_report_rejects_unwritable_output(run_directory, tmp_path, name):
    (tmp_path / "dangling").symlink_to("missing/report.html")
    with pytest.raises(InputError, match="cannot write the report") as error_info:
        write_report([run_directory], tmp_path / name)
    assert error_info.value.file == tmp_path / name


def test_write_report_keeps_previous_report_on_invalid_input(run_directory):
    (output_path := run_directory / "report.html").write_text("previous")
    with pytest.raises(InputError, match="no such file"):
        write_report([run_directory, run_directory / "missing.jsonl"], output_path)
    assert output_path.read_text() == "previous"
