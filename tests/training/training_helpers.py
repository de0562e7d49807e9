"""Helpers that several test modules of this directory share."""

import json
import subprocess
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file

from slotgen.training.trainer import PredictorTrainer

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
ROWS_PATH = EXAMPLES / "assistant.csv"
SCHEMA_PATH = EXAMPLES / "pizza.yaml"


def read_json(path):
    return json.loads(path.read_text())


def read_metrics(directory, prefix="predict"):
    return read_json(directory / f"{prefix}_results.json")


def assert_same_weights(first_directory, second_directory, atol=1e-5):
    first, second = (load_file(directory / "model.safetensors") for directory in (first_directory, second_directory))
    torch.testing.assert_close(first, second, atol=atol, rtol=0)


def run_in_two_processes(script, *flags):
    launcher = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    command = [*launcher, "--nproc_per_node=2", str(ROOT / script), *map(str, flags), "--use_cpu"]
    process = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert process.returncode == 0, process.stderr[-3000:]


def record_steps(monkeypatch, interrupt_step=None):
    """Return a list that collects each step that starts, and raise `KeyboardInterrupt` at `interrupt_step`."""
    training_step, steps = PredictorTrainer.training_step, []

    def run_step(trainer, *args):
        steps.append(trainer.state.global_step)
        if trainer.state.global_step == interrupt_step:
            raise KeyboardInterrupt
        return training_step(trainer, *args)

    monkeypatch.setattr(PredictorTrainer, "training_step", run_step)
    return steps
