"""Measures the accuracy loss and the CPU utilization of the default precision."""

import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch

import slotgen
from benchmarks.speed.inputs import TARGET_DOMAIN, BenchmarkInputs
from benchmarks.speed.slotgen_timers import predict_rows
from benchmarks.speed.timing import Measurements, measure_throughput, run_in_subprocess
from slotgen.core.rows import Row
from slotgen.data.massive import EXCLUDED_LOCALES
from slotgen.metrics import JOINT_METRICS, compute_joint_metrics, compute_slot_metrics
from slotgen.models.precision import get_activation_dtype
from slotgen.models.quantization import Int8Linear

_JOINT_ROW_COUNT = 10_000
_MATMUL_SHAPE = (1024, 768, 3072)  # Tokens, input features and output features.
_AVX2_ENVIRONMENT = {"ONEDNN_MAX_CPU_ISA": "AVX2", "ATEN_CPU_CAPABILITY": "avx2", "MKL_ENABLE_INSTRUCTIONS": "AVX2"}


def measure_slot_accuracy(inputs: BenchmarkInputs, **environment: str) -> Measurements:
    return _compare_with_float32(inputs.slot_model, inputs.load_validation_rows(TARGET_DOMAIN), environment)


def measure_joint_accuracy(inputs: BenchmarkInputs, **environment: str) -> Measurements:
    return _compare_with_float32(inputs.joint_model, inputs.massive_rows[:_JOINT_ROW_COUNT], environment)


def measure_avx2_accuracy(inputs: BenchmarkInputs) -> Measurements:
    return {
        "slots": measure_slot_accuracy(inputs, **_AVX2_ENVIRONMENT),
        "joint": measure_joint_accuracy(inputs, **_AVX2_ENVIRONMENT),
    }


def measure_utilization(inputs: BenchmarkInputs) -> Measurements:
    return {
        "gops": run_in_subprocess(_measure_matmul_gops),
        "slots": run_in_subprocess(_measure_encoder_gops, inputs.slot_model, inputs.snips_schema, inputs.snips_rows),
        "joint": run_in_subprocess(_measure_encoder_gops, inputs.joint_model, None, inputs.massive_rows[:1024]),
    }


def _compare_with_float32(model: Path, rows: Sequence[Row], environment: dict[str, str]) -> Measurements:
    return {
        "rows": len(rows),
        "float32": run_in_subprocess(_evaluate_precision, model, rows, "float32", **environment),
        "auto": run_in_subprocess(_evaluate_precision, model, rows, "auto", **environment),
    }


def _evaluate_precision(model: Path, rows: Sequence[Row], precision: str) -> Measurements:
    parser = slotgen.load(model, precision=precision)
    predict_rows(parser, rows[:2])  # Warmup.
    start_time = time.perf_counter()
    predictions = predict_rows(parser, rows)
    throughput = round(len(rows) / (time.perf_counter() - start_time), 2)
    metrics, metric_names = (
        (compute_joint_metrics(predictions, EXCLUDED_LOCALES), JOINT_METRICS)
        if parser.predictor.spec.manifest.task.predicts_intent
        else (compute_slot_metrics(predictions), ("f1",))
    )
    percentages = {name: round(100 * metrics[name], 2) for name in metric_names}
    return {"precision": parser.predictor.precision, "scores": percentages, "per_second": throughput}


@torch.no_grad()
def _measure_matmul_gops() -> Measurements:
    """Return the peak GOP/s of each precision, from repeating one large matrix multiplication."""
    token_count, in_features, out_features = _MATMUL_SHAPE
    layer, inputs = torch.nn.Linear(in_features, out_features, bias=False), torch.randn(token_count, in_features)
    int8_layer = Int8Linear(layer, inputs, get_activation_dtype("int8", inputs.device))
    bfloat16_weight, bfloat16_inputs = layer.weight.bfloat16(), inputs.bfloat16()
    int8_inputs = int8_layer.quantize(inputs).values
    matmuls = {
        "float32": lambda _: layer(inputs),
        "bfloat16": lambda _: bfloat16_inputs @ bfloat16_weight.T,
        "int8": lambda _: int8_layer.multiply(int8_inputs),
    }
    operation_count = 2 * token_count * in_features * out_features
    return {name: round(measure_throughput(matmul, [None]) * operation_count / 1e9) for name, matmul in matmuls.items()}


def _measure_encoder_gops(model: Path, schema_path: Path | None, rows: Sequence[Row]) -> Measurements:
    """Return the operations of the encoder's linear layers, divided by the total parsing time, in GOP/s."""
    # Quantization replaces the linear layers, so their weights are counted in float32.
    predictor: Any = slotgen.load(model, schema_path, precision="float32").predictor
    modules, schema = predictor.model.base_model.encoder.modules(), predictor.spec.schema
    weight_count = sum(module.weight.numel() for module in modules if isinstance(module, torch.nn.Linear))
    texts = predictor.word_tokenizer.tokenize([row.text for row in rows])
    # A slot model encodes each utterance once per slot.
    token_count = sum(
        len(text.token_ids) * (len(schema[str(row.intent)].slots) if schema else 1)
        for row, text in zip(rows, texts, strict=True)
    )
    parser = slotgen.load(model, schema_path)
    throughput = measure_throughput(partial(predict_rows, parser), rows)
    operations_per_row = 2 * weight_count * token_count / len(rows)
    return {"precision": parser.predictor.precision, "gops": round(operations_per_row * throughput / 1e9)}
