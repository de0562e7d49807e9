"""The subcommands of `slotgen`."""

import importlib.metadata
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import slotgen
from slotgen.cli.commands import main

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def run_command(capsys):
    def run(*arguments):
        capsys.readouterr()
        main([str(argument) for argument in arguments])
        return capsys.readouterr().out

    return run


def test_parse_writes_a_row_for_each_line(run_command, get_trained_run, write_file):
    lines = write_file("lines.txt", "call anna\r\n\r\nwake me at 七時\r\n", "utf-16")
    rows = [
        json.loads(line)
        for line in run_command("parse", "--model", get_trained_run("joint"), "--input", lines).splitlines()
    ]
    assert [row["text"] for row in rows] == ["call anna", "", "wake me at 七時"]
    assert rows[0] == json.loads(run_command("parse", "--model", get_trained_run("joint"), "call anna"))
    assert rows[1] == {"text": "", "slots": []}


def test_convert_formats_rows_for_terminal_without_control_characters(run_command, write_file, monkeypatch):
    rows = write_file(
        "rows.jsonl", json.dumps({"text": "[b]\x1b]0;x anna", "slots": [{"name": "who", "start": 9, "end": 13}]})
    )
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert run_command("convert", rows) == "[b] ]0;x [anna](who)\n"


@pytest.mark.parametrize("kind", ["slots", "joint"])
def test_score_matches_script_metrics(run_command, get_trained_run, kind):
    metrics = json.loads(run_command("score", get_trained_run(kind) / "predictions.jsonl"))
    expected = json.loads((get_trained_run(kind) / "predict_results.json").read_text())
    assert metrics and all(expected[f"predict_{name}"] == value for name, value in metrics.items())


def test_score_formats_percentages_for_terminal(run_command, get_trained_run, monkeypatch):
    f1 = json.loads((get_trained_run("slots") / "predict_results.json").read_text())["predict_f1"]
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert run_command("score", get_trained_run("slots")).split()[:2] == ["f1", f"{100 * f1:.1f}%"]


def test_report_takes_runs_of_both_scripts(run_command, get_trained_run, tmp_path):
    run_command("report", get_trained_run("slots"), get_trained_run("joint"), "--output", tmp_path / "page.html")
    assert "set_alarm" in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("arguments", [["--help"], ["convert", str(EXAMPLES / "assistant.csv")]])
def test_commands_without_a_model_do_not_import_torch(arguments):
    program = ["-X", "importtime", "-c", "from slotgen.cli.commands import main; main()"]
    process = subprocess.run([sys.executable, *program, *arguments], capture_output=True, text=True, check=True)
    assert process.stdout and " torch" not in process.stderr


def test_version_flag_prints_package_version(capsys):
    with pytest.raises(SystemExit) as raised:
        main(["--version"])
    assert raised.value.code == 0 and capsys.readouterr().out == f"slotgen {slotgen.__version__}\n"
    assert re.match(r"\d+\.\d+\.\d+", slotgen.__version__)
    assert slotgen.__version__ == importlib.metadata.version("slotgen")
