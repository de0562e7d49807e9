import os
import runpy
import sys
from pathlib import Path

import pytest

from slotgen.data.files import read_rows
from slotgen.data.snips import load_atis, load_snips

os.environ["HF_HUB_OFFLINE"] = "1"  # Before any test imports the client.
os.environ["HF_HUB_ETAG_TIMEOUT"] = "10"  # Its default; tests reach only a loopback server.

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"


@pytest.fixture(scope="session")
def shared_directory():
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the benchmark data in a directory named shared beside the checkout")
    return SHARED


@pytest.fixture(scope="session")
def corpora(shared_directory):
    return {"snips": load_snips(str(shared_directory / "data")), "atis": load_atis(str(shared_directory / "data"))}


@pytest.fixture(scope="session")
def edge_case_rows(shared_directory):
    return read_rows(shared_directory / "cases" / "utterances.jsonl")


@pytest.fixture
def write_file(tmp_path):
    def write_file(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write_file


@pytest.fixture(scope="session")
def backbones(tmp_path_factory):
    """Directories of tiny random models, by model type."""
    from tiny_models import save_backbones

    return save_backbones(tmp_path_factory.mktemp("backbones"))


@pytest.fixture(scope="session")
def run_script():
    """Run a script in this process. An input error is a `SystemExit` that holds its message."""

    def run(script, *flags):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys, "argv", [script, "--disable_tqdm", "true", *map(str, flags)])
            runpy.run_path(str(ROOT / script), run_name="__main__")

    return run


@pytest.fixture(scope="session")
def command_lines(backbones):
    """For each script and recipe, a command line that trains a tiny model on the example rows."""
    rows = ROOT / "examples" / "assistant.csv"
    common = ["--train_file", rows, "--test_file", rows, "--bf16", "false", "--learning_rate", "3e-3", "--dropout", "0"]
    common += ["--per_device_train_batch_size", "8", "--warmup_steps", "0"]
    paper = ["--recipe", "paper", "--generation_max_length", "40", "--generation_num_beams", "1"]
    return {
        "slots": ["run_aisfg.py", *common, "--model_name_or_path", backbones["t5"]],
        "slots-paper": ["run_aisfg.py", *common, *paper, "--model_name_or_path", backbones["bart"]],
        "joint": ["run_massive.py", *common, "--model_name_or_path", backbones["bert"]],
        "joint-paper": ["run_massive.py", *common, *paper, "--model_name_or_path", backbones["mt5"]],
    }


@pytest.fixture(scope="session")
def get_trained_run(command_lines, run_script, tmp_path_factory):
    """Return the directory of a finished run of one of `command_lines`, which is trained on first use."""
    directories = {}

    def get_run_directory(kind):
        if kind not in directories:
            directory = tmp_path_factory.mktemp(kind)
            run_script(*command_lines[kind], "--max_steps", 300 if "paper" in kind else 120, "--output_dir", directory)
            directories[kind] = directory
        return directories[kind]

    return get_run_directory
