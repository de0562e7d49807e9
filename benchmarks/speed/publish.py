"""Writes results/speed.json and the tables of docs/speed.md."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.result_store import write_json
from benchmarks.speed.scaling import WORD_COUNTS
from benchmarks.speed.timing import Measurements
from benchmarks.tables import write_table


class Comparison(NamedTuple):
    part: str
    baseline: str
    label: str


# By summary key.
_COMPARISONS = {
    "slots_vs_generate": Comparison("slots", "generate", "`generate` as published: float32, two beams"),
    "slots_vs_generate_bfloat16": Comparison("slots", "generate_bfloat16", "`generate` in bfloat16, two beams"),
    "slots_vs_ctranslate2": Comparison("slots", "ctranslate2", "CTranslate2: int8, greedy"),
    "slots_vs_generate_bart": Comparison("slots", "generate_bart", "`generate` as published, on BART-base"),
    "slots_vs_ctranslate2_bart": Comparison("slots", "ctranslate2_bart", "CTranslate2, on BART-base"),
    "slots_training_vs_trainer": Comparison("slots_training", "trainer", "The `paper` recipe"),
    "slots_training_vs_trainer_bart": Comparison("slots_training", "trainer_bart", "The `paper` recipe, on BART-base"),
    "joint_vs_generate": Comparison("joint_english", "generate", "`generate` as published: float32, three beams"),
    "joint_vs_tagger": Comparison("joint", "tagger", "A transformers tagger, batched by length"),
}
_PART_LABELS = {
    "slots": "Slots",
    "slots_training": "Slots, training",
    "joint_english": "Joint, English",
    "joint": "Joint, 52 locales",
}
_OVERHEAD_LABELS = {"tokenise them": "tokenize them", "score them": "compute their metrics"}
_LATENCY_COLUMNS = {
    "utterances": "Utterances",
    "first_ms": "First (ms)",
    "median_ms": "Median (ms)",
    "p95_ms": "p95 (ms)",
    "per_second": "Batched (utterances/s)",
    "peak_memory_gb": "Peak memory (GB)",
}
_INTERFACE_COLUMNS = {"seconds": "Seconds", "peak_memory_gb": "Peak memory (GB)"}
_MODEL_NAMES = ("slots", "joint")


def publish_results(results: Measurements, checkout: Path) -> None:
    parts, speedups, comparison_rows = results["parts"], {}, []
    for key, (part, baseline, label) in _COMPARISONS.items():
        if part in parts:
            slotgen_rate, baseline_rate = (parts[part][system]["per_second"] for system in ("slotgen", baseline))
            speedups[key] = round(slotgen_rate / baseline_rate, 2)
            comparison_rows.append([_PART_LABELS[part], label, baseline_rate, slotgen_rate, f"**{speedups[key]:.1f}**"])
    write_json(checkout / "results" / "speed.json", results | {"summary": speedups})

    def write(name: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        cells = ([f"{cell:.2f}" if isinstance(cell, float) and cell < 1 else cell for cell in row] for row in rows)
        write_table(checkout / "docs" / "speed.md", f"speed-{name}", header, cells)

    def write_part(part: str, first_label: str, labels_by_key: dict[str, str]) -> None:
        rows = ([name, *(result[key] for key in labels_by_key)] for name, result in parts.get(part, {}).items())
        write(part, [first_label, *labels_by_key.values()], rows)

    header = ["Task", "Baseline", "Baseline (utterances/s)", "slotgen (utterances/s)", "Speedup"]
    write("baselines", header, comparison_rows)
    write_part("latency", "Model", _LATENCY_COLUMNS)
    write_part("lengths", "Utterances/s", {f"{count} words": f"{count} words" for count in WORD_COUNTS})
    write_part("interfaces", "Model, interface and lines", _INTERFACE_COLUMNS)
    write("overhead", ["Task", "Seconds"], _build_overhead_rows(parts.get("chores", {})))
    header = ["Model", "Rows", "Metric", "float32", "Default"]
    write("accuracy", header, [*_build_accuracy_rows(name, parts.get(f"{name}_accuracy", {})) for name in _MODEL_NAMES])
    write("avx2", header, _build_avx2_rows(parts.get("without_vnni", {})))
    header = ["Model", "Precision", "GOP/s", "Peak GOP/s", "Utilization"]
    write("utilization", header, _build_utilization_rows(parts.get("peak", {})))


def _build_overhead_rows(part: Measurements) -> list[list[object]]:
    return [[_OVERHEAD_LABELS.get(key, key), seconds] for key, seconds in part.items() if key != "peak_memory_gb"]


def _build_accuracy_rows(model_name: str, result: Measurements) -> Iterator[list[object]]:
    for metric in result["float32"]["scores"] if result else ():
        cells = (f"{result[precision]['scores'][metric]:.2f}" for precision in ("float32", "auto"))
        yield [model_name, f"{result['rows']:,}", metric.replace("_", " "), *cells]


def _build_avx2_rows(part: Measurements) -> Iterator[list[object]]:
    for model_name, result in part.items():
        yield from _build_accuracy_rows(model_name, result)
        throughputs = (result[precision]["per_second"] for precision in ("float32", "auto"))
        yield [model_name, f"{result['rows']:,}", "utterances/s", *throughputs]


def _build_utilization_rows(part: Measurements) -> Iterator[list[object]]:
    for model_name in _MODEL_NAMES if part else ():
        precision, gops = part[model_name]["precision"], part[model_name]["gops"]
        peak_gops = part["gops"][precision]
        yield [model_name, precision, gops, peak_gops, f"{gops / peak_gops:.0%}"]
