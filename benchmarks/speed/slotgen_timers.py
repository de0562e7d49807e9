"""Times slotgen through the library, the command and the scripts."""

import runpy
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from unittest.mock import patch

from torch.optim.optimizer import register_optimizer_step_post_hook
from transformers import Trainer

import slotgen
from benchmarks.result_store import ROOT, measure_command, read_json
from benchmarks.speed.timing import Measurements, measure_seconds, measure_throughput
from slotgen.artifacts.runs import METRICS_FILES
from slotgen.core.rows import Row
from slotgen.inference.parser import Parser

_WARMUP_STEP_COUNT = 3


def predict_rows(parser: Parser, rows: Sequence[Row]) -> list[Row]:
    """Return predictions with their gold rows attached. For a slot model, each row's intent is its domain."""
    predicts_intent, predictions = parser.predictor.spec.manifest.task.predicts_intent, []
    for domain, group in groupby(rows, key=lambda row: None if predicts_intent else row.intent):
        domain_rows = list(group)
        for row, prediction in zip(domain_rows, parser([row.text for row in domain_rows], domain), strict=True):
            predictions.append(replace(prediction, locale=row.locale, gold=row))
    return predictions


def time_library(model: Path, schema_path: Path | None, rows: Sequence[Row]) -> Measurements:
    parser = slotgen.load(model, schema_path)
    throughput = measure_throughput(partial(predict_rows, parser), rows)
    return {"per_second": throughput, "precision": parser.predictor.precision}


def time_single_calls(model: Path, schema_path: Path | None, rows: Sequence[Row]) -> Measurements:
    parser = slotgen.load(model, schema_path)
    first_latency, *latencies = (1000 * measure_seconds(predict_rows, parser, [row]) for row in rows)
    return {
        "first_ms": round(first_latency, 1),
        "median_ms": round(median(latencies), 1),
        "p95_ms": round(quantiles(latencies, n=20, method="inclusive")[-1], 1),
        "utterances": len(latencies),
        "per_second": measure_throughput(partial(predict_rows, parser), rows),
    }


def time_text_lengths(model: Path, schema_path: Path | None, texts_by_word_count: dict[int, list[str]]) -> Measurements:
    parser = slotgen.load(model, schema_path)
    return {
        f"{word_count} words": measure_throughput(lambda batch: parser(list(batch)), texts)
        for word_count, texts in texts_by_word_count.items()
    }


def time_parse_command(model: Path, schema_path: Path | None, texts: Sequence[str]) -> Measurements:
    """Time `slotgen parse` from process start to exit."""
    with TemporaryDirectory() as directory:
        input_path = Path(directory, "lines.txt")
        input_path.write_text("".join(f"{text}\n" for text in texts), encoding="utf-8")
        flags = ["--model", model, "--input", input_path, *(["--schema", schema_path] if schema_path else [])]
        usage = measure_command([Path(sys.executable).with_name("slotgen"), "parse", *flags])
    return {"seconds": usage.seconds, "peak_memory_gb": usage.peak_memory_gb}


def time_script(script: str, *flags: object) -> Measurements:
    """Time a prediction run from process start to exit. `predict_runtime` is the trainer's own measurement."""
    with TemporaryDirectory() as directory:
        usage = measure_command([sys.executable, ROOT / script, *flags, "--output_dir", directory])
        runtime = read_json(Path(directory, METRICS_FILES["predict"]))["predict_runtime"]
    return {"seconds": usage.seconds, "peak_memory_gb": usage.peak_memory_gb, "predict_runtime": round(runtime, 2)}


def time_training_steps(flags: Sequence[object]) -> Measurements:
    end_times: list[float] = []
    with register_optimizer_step_post_hook(lambda *_: end_times.append(time.perf_counter())):
        _train_in_process("run_aisfg.py", *flags, "--save_strategy", "no")
    timed_step_count = len(end_times) - _WARMUP_STEP_COUNT
    return {"seconds_per_step": (end_times[-1] - end_times[_WARMUP_STEP_COUNT - 1]) / timed_step_count}


def time_checkpoint(script: str, flags: Sequence[object]) -> Measurements:
    durations: list[float] = []
    save = Trainer._save_checkpoint  # No public callback precedes a save.
    with patch.object(Trainer, "_save_checkpoint", lambda *args: durations.append(measure_seconds(save, *args))):
        _train_in_process(script, *flags, "--max_steps", 1)
    return {"seconds": round(durations[0], 1)}


def _train_in_process(script: str, *flags: object) -> None:
    with TemporaryDirectory() as directory:
        sys.argv[1:] = [*map(str, flags), "--do_train", "--output_dir", directory]
        runpy.run_path(str(ROOT / script), run_name="__main__")
