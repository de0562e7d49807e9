"""Int8 quantization, and precision selection."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import torch

import slotgen
from slotgen.data.files import read_rows
from slotgen.models.hardware import has_int8
from slotgen.models.quantization import Int8Linear

pytestmark = pytest.mark.skipif(not has_int8(torch.device("cpu")), reason="needs an x86 CPU with AVX2")

TEXTS = [row.text for row in read_rows(Path(__file__).parents[2] / "examples" / "assistant.csv")]


def compute_relative_error(actual, expected):
    return ((actual - expected).norm() / expected.norm()).item()


@pytest.fixture
def layer():
    torch.manual_seed(0)
    return torch.nn.Linear(96, 128).requires_grad_(False)


def test_int8_linear_is_batch_invariant(layer):
    inputs = torch.randn(5, 7, 96) * torch.logspace(-3, 3, 7)[:, None]
    quantized = Int8Linear(layer, inputs[0], torch.float32)
    assert torch.equal(quantized(inputs)[3, 2], quantized(inputs[3, 2:3])[0])
    assert compute_relative_error(quantized(inputs), layer(inputs)) < 0.03


def test_int8_linear_returns_bias_for_zero_input(layer):
    zeros = torch.zeros(1, 96)
    assert torch.equal(Int8Linear(layer, zeros, torch.float32)(zeros)[0], layer.bias)


def test_int8_linear_rejects_state_dict(layer):
    model = torch.nn.Sequential(Int8Linear(layer, torch.ones(1, 96), torch.float32))
    with pytest.raises(RuntimeError, match="no longer has its trained weights"):
        model.state_dict()


def test_int8_smoothing_reduces_outlier_channel_error(layer):
    calibration_input, inputs = torch.randn(2, 30, 96)
    calibration_input[:, 5] = inputs[:, 5] = 100
    layer.weight[:, 5] /= 100
    smoothed, unsmoothed = (
        Int8Linear(layer, calibration, torch.float32)(inputs) for calibration in (calibration_input, torch.ones(1, 96))
    )
    assert compute_relative_error(smoothed, layer(inputs)) < compute_relative_error(unsmoothed, layer(inputs)) / 4


def test_int8_linear_without_vnni_avoids_saturation_and_keeps_resolution_of_isolated_outlier():
    program = """
import torch
from slotgen.models.quantization import Int8Linear
layer, ones = torch.nn.Linear(255, 256, bias=False).requires_grad_(False), torch.ones(9, 255)
layer.weight.uniform_(generator=torch.manual_seed(0))
layer.weight[1] = torch.tensor([127, 0] + [1] * 253)
layer.weight[2], layer.weight[3] = 127, -127
layer.weight[4] = torch.tensor([127, 127, -127, -127] * 64)[:255]  # Cancels if the wrong adjacent weights are paired.
errors = (Int8Linear(layer, ones, torch.float32)(ones) / layer(ones) - 1).abs()
print(errors.max().item(), errors[:, 1].max().item())
"""
    environment = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment)
    max_error, outlier_error = map(float, output.split())
    assert max_error < 0.01
    assert outlier_error < 1e-5


@pytest.mark.parametrize("kind", ["slots", "joint"])
def test_int8_predictions_mostly_match_float32(get_trained_run, kind):
    def predict_labels(precision):
        domain = "set_alarm" if kind == "slots" else None
        parser = slotgen.load(get_trained_run(kind), domain=domain, device="cpu", precision=precision)
        is_quantized = any(isinstance(module, Int8Linear) for module in parser.predictor.model.modules())
        assert is_quantized == (precision == "int8")
        return [(row.intent, [(slot.name, slot.start, slot.end) for slot in row.slots]) for row in parser(TEXTS)]

    pairs = zip(predict_labels("int8"), predict_labels("float32"), strict=True)
    assert sum(actual == expected for actual, expected in pairs) >= 0.9 * len(TEXTS)


def test_auto_precision_is_int8_except_with_free_decoding(get_trained_run):
    assert slotgen.load(get_trained_run("joint"), device="cpu").predictor.precision == "int8"
    assert slotgen.load(get_trained_run("joint-paper")).predictor.precision != "int8"
    with pytest.raises(slotgen.InputError, match="int8 needs constrained decoding"):
        slotgen.load(get_trained_run("joint-paper"), precision="int8")
