"""Measures each of slotgen's interfaces on small and large inputs."""

import time
from dataclasses import replace
from pathlib import Path

from benchmarks.speed.inputs import TARGET_DOMAIN, BenchmarkInputs
from benchmarks.speed.slotgen_timers import (
    time_checkpoint,
    time_parse_command,
    time_script,
    time_single_calls,
    time_text_lengths,
)
from benchmarks.speed.timing import Measurements, measure_seconds, run_in_subprocess
from slotgen.artifacts.manifest import read_manifest
from slotgen.core.rows import Row
from slotgen.data import massive
from slotgen.data.writers import write_rows
from slotgen.inference.tokenization import WordTokenizer
from slotgen.metrics import compute_joint_metrics
from slotgen.models.backbones import load_tokenizer

WORD_COUNTS = (5, 20, 50, 200)
_ROW_COUNT_BY_SLOT_COUNT = {2: 101, 14: 61, 83: 21, 500: 6}


def measure_latency(inputs: BenchmarkInputs) -> Measurements:
    results = {"joint": run_in_subprocess(time_single_calls, inputs.joint_model, None, inputs.massive_rows[:301])}
    for slot_count, row_count in _ROW_COUNT_BY_SLOT_COUNT.items():
        schema_path = inputs.write_sampled_schema(slot_count)
        rows = [Row(text) for text in inputs.build_english_texts(row_count)]
        results[f"{slot_count} slots"] = run_in_subprocess(time_single_calls, inputs.slot_model, schema_path, rows)
    return results


def measure_text_lengths(inputs: BenchmarkInputs) -> Measurements:
    def build_texts(total_word_count: int) -> dict[int, list[str]]:
        return {count: inputs.build_english_texts(total_word_count // count, count) for count in WORD_COUNTS}

    schema_path = inputs.write_sampled_schema(14)
    return {
        "joint": run_in_subprocess(time_text_lengths, inputs.joint_model, None, build_texts(4000)),
        "14 slots": run_in_subprocess(time_text_lengths, inputs.slot_model, schema_path, build_texts(200)),
    }


def measure_interfaces(inputs: BenchmarkInputs) -> Measurements:
    results, test_path = {}, inputs.work_directory / "rows.jsonl"
    multilingual_texts = [row.text for row in inputs.massive_rows[:100_000]]
    english_texts = inputs.build_english_texts(5000)
    for name, script, model, schema_path, texts in (
        ("joint", "run_massive.py", inputs.joint_model, None, multilingual_texts),
        ("2 slots", "run_aisfg.py", inputs.slot_model, inputs.write_sampled_schema(2), english_texts),
    ):
        for count in (1, 1000, len(texts)):
            results[f"{name}, slotgen parse, {count:,}"] = time_parse_command(model, schema_path, texts[:count])
        write_rows(map(Row, texts[:1000]), test_path)
        flags = ["--do_predict", "--model_name_or_path", model, "--test_file", test_path]
        results[f"{name}, {script}, 1,000"] = time_script(
            script, *flags, *(["--schema", schema_path] if schema_path else [])
        )
    return results


def measure_overhead(inputs: BenchmarkInputs) -> Measurements:
    """Time the work outside the model: reading, tokenization, metrics and checkpoints."""
    results = run_in_subprocess(_time_data_processing, inputs.joint_model, inputs.data_dir)
    for script, flags in (("run_massive.py", []), ("run_aisfg.py", ["--target_domain", TARGET_DOMAIN])):
        checkpoint_result = run_in_subprocess(time_checkpoint, script, flags + inputs.data_flags)
        results[f"save a checkpoint of {script}"] = checkpoint_result["seconds"]
    return results


def _time_data_processing(model: Path, data_dir: str | None) -> Measurements:
    tokenizer = WordTokenizer(load_tokenizer(str(model)).backend_tokenizer, read_manifest(model).segmenter)
    start_time = time.perf_counter()
    rows = massive.load_massive(data_dir, {"test": list(massive.LOCALES)})["test"]
    durations = {
        f"read the {len(rows):,} test rows of 52 locales": time.perf_counter() - start_time,
        "tokenise them": measure_seconds(tokenizer.tokenize, [row.text for row in rows]),
        "score them": measure_seconds(compute_joint_metrics, [replace(row, gold=row) for row in rows]),
    }
    return {key: round(seconds, 1) for key, seconds in durations.items()}
