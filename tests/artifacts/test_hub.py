"""Pushing and loading with the real client. Each command runs in a subprocess whose endpoint is the mock Hub."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from mock_hub import TOKEN, MockHub

from slotgen.data.files import read_rows

ROOT = Path(__file__).parents[2]
SLOTGEN = ["-c", "from slotgen.cli.commands import main; main()"]
SAVED_MODELS = ROOT / "tests" / "saved_models" / "format-1"
PIPELINE_IMPORTS = "from transformers import pipeline; import slotgen.pipeline; "


@pytest.fixture
def hub():
    with MockHub() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def run_python(hub, tmp_path):
    def run(*arguments, token=TOKEN, expect_failure=False):
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))}
        environment |= {"HF_ENDPOINT": hub.url, "HF_HOME": str(tmp_path / "home"), "HF_TOKEN": token}
        environment |= {"HF_HUB_DISABLE_XET": "1", "HF_HUB_DISABLE_TELEMETRY": "1", "HF_HUB_ETAG_TIMEOUT": "30"}
        command = [sys.executable, *map(str, arguments)]
        process = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=200)
        assert bool(process.returncode) == expect_failure and "Traceback" not in process.stderr, process.stderr[-3000:]
        return process.stderr if expect_failure else process.stdout

    return run


@pytest.mark.parametrize("kind", ["slots", "joint-paper"])
def test_push_uploads_complete_private_model_without_user_data(hub, run_python, command_lines, tmp_path, kind):
    output_directory = tmp_path / "my-model"
    run_python(
        *command_lines[kind],
        "--max_steps",
        3,
        "--output_dir",
        output_directory,
        "--push_to_hub",
        "--hub_token",
        TOKEN,
        token="",
    )
    files = hub.files["someone/my-model"]
    assert hub.private["someone/my-model"]
    expected = {"README.md", "slotgen.json", "config.json", "model.safetensors", "template.jinja", "tokenizer.json"}
    expected |= {"tokenizer_config.json"} | (
        {"schema.yaml"} if kind == "slots" else {"label_map.yaml", "generation_config.json"}
    )
    assert set(files) == expected
    assert files["model.safetensors"] == (output_directory / "model.safetensors").read_bytes()
    secrets = [row.text for row in read_rows(ROOT / "examples" / "assistant.csv")]
    secrets += [str(tmp_path.parent), str(ROOT), TOKEN]
    assert [(name, secret) for name, data in files.items() for secret in secrets if secret.encode() in data] == []

    card = files["README.md"].decode()
    metrics = json.loads((output_directory / "predict_results.json").read_text())
    f1 = metrics["predict_f1" if kind == "slots" else "predict_slot_f1"]
    assert f"F1 | {100 * f1:.1f} |" in card

    files["model.py"] = b"raise SystemExit('code from the repository ran')"
    example = re.search(r"```python\n(.*?)```", card, re.DOTALL)[1]
    assert "someone/my-model" in example and "Row(text=" in run_python("-c", example)
    assert "model.py" not in hub.downloaded


def test_hub_docs_commands_run(hub, run_python, backbones, tmp_path):
    page = (ROOT / "docs" / "hub.md").read_text(encoding="utf-8").replace("runs/", f"{tmp_path}/")
    train, push, parse = (shlex.split(line)[1:] for line in re.search("```bash\n(.*?)\n```", page, re.S)[1].split("\n"))
    run_python(*train, "--model_name_or_path", backbones["bert"], "--max_steps", 2)
    run_python(*SLOTGEN, *push)
    assert json.loads(run_python(*SLOTGEN, *parse))["text"] == parse[-1]
    assert hub.private == {"someone/published": True, "your-name/assistant": True}


def test_script_reports_missing_token_before_training(run_python, command_lines, tmp_path):
    message = run_python(
        *command_lines["joint"], "--output_dir", tmp_path / "out", "--push_to_hub", token="", expect_failure=True
    )
    assert "hf auth login" in message and not (tmp_path / "out").exists()


def test_script_retries_failed_upload_without_training(hub, run_python, command_lines, tmp_path):
    output_directory = tmp_path / "out"
    command = [*command_lines["joint"], "--max_steps", 2, "--output_dir", output_directory]
    command += ["--push_to_hub", "--hub_model_id", "team/bot"]
    hub.rejects_commits = True
    assert f"slotgen push {output_directory} team/bot" in run_python(*command, expect_failure=True)
    saved_mtime = (output_directory / "model.safetensors").stat().st_mtime_ns
    hub.rejects_commits = False
    run_python(*command)
    assert (output_directory / "model.safetensors").stat().st_mtime_ns == saved_mtime
    assert run_python(*SLOTGEN, "push", output_directory, "team/open", "--public").strip() == f"{hub.url}/team/open"
    assert hub.private == {"team/bot": True, "team/open": False}
    assert hub.files["team/bot"].keys() == hub.files["team/open"].keys() >= {"model.safetensors"}


def test_fetch_model_rejects_newer_format_before_downloading_weights(hub, run_python):
    hub.files["team/new"] = {"slotgen.json": b'{"format_version": 99}', "model.safetensors": b"weights"}
    assert "upgrade slotgen" in run_python(*SLOTGEN, "parse", "--model", "team/new", "hello", expect_failure=True)
    assert hub.downloaded == {"slotgen.json"}


def read_model_files(kind):
    return {path.name: path.read_bytes() for path in (SAVED_MODELS / kind).iterdir() if path.name != "parses.jsonl"}


def test_pipeline_uses_revision_token_and_cache_dir(hub, run_python, tmp_path):
    hub.private["team/bot"], hub.files["team/bot"] = True, read_model_files("slots")
    hub.revisions["team/bot", "v1"] = read_model_files("joint")
    hub.revisions["team/bot", "v2"] = read_model_files("joint-paper")
    program = f"""{PIPELINE_IMPORTS}
for revision, options in (
    ("v1", dict(cache_dir={str(tmp_path / "v1")!r})),
    ("v2", dict(model_kwargs=dict(cache_dir={str(tmp_path / "v2")!r}))),
):
    pipe = pipeline("slot-filling", model="team/bot", revision=revision, token={TOKEN!r}, **options)
    manifest = pipe.parser.predictor.spec.manifest
    print(manifest.task, manifest.decoding)
"""
    assert run_python("-c", program, token="").splitlines() == ["languages constrained", "languages free"]
    assert sorted(path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("model.safetensors")) == ["v1", "v2"]


def test_pipeline_push_is_private_and_deletes_only_stale_model_files(hub, run_python):
    hub.files["team/bot"] = read_model_files("slots-paper") | {"LICENSE": b"MIT", "README.md": b"previous metrics"}
    program = f"""{PIPELINE_IMPORTS}pipe = pipeline("slot-filling", model={str(SAVED_MODELS / "joint")!r})
pipe.push_to_hub("team/new"); pipe.push_to_hub("team/open", private=False); pipe.push_to_hub("team/bot")"""
    run_python("-c", program)
    assert (hub.private["team/new"], hub.private["team/open"]) == (True, False)
    assert hub.files["team/new"] == read_model_files("joint")
    assert hub.files["team/bot"] == read_model_files("joint") | {"LICENSE": b"MIT"}


def test_push_rejects_incomplete_model(hub, run_python, tmp_path):
    model_directory = shutil.copytree(SAVED_MODELS / "joint", tmp_path / "model")
    (model_directory / "tokenizer.json").unlink()
    assert "tokenizer.json" in run_python(*SLOTGEN, "push", model_directory, "team/bot", expect_failure=True)
    shutil.copy(SAVED_MODELS / "slots-paper" / "tokenizer.json", model_directory)
    assert "tokenizer" in run_python(*SLOTGEN, "push", model_directory, "team/bot", expect_failure=True)
    assert hub.files == {}
