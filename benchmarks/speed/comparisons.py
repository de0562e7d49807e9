"""Compares slotgen with its baselines, on the same rows and cores."""

from statistics import fmean

import torch

from benchmarks.speed import baselines
from benchmarks.speed.inputs import TARGET_DOMAIN, BenchmarkInputs, read_backbone_name
from benchmarks.speed.slotgen_timers import time_library, time_training_steps
from benchmarks.speed.timing import Measurements, run_in_subprocess, select_fastest
from slotgen.artifacts.manifest import LABEL_MAP_FILE
from slotgen.data import snips
from slotgen.data.label_maps import read_label_map
from slotgen.data.schemas import read_schema
from slotgen.models.hardware import has_native_bfloat16

PAPER_BACKBONE = "facebook/bart-base"


def compare_slot_inference(inputs: BenchmarkInputs) -> Measurements:
    pairs = inputs.build_slot_pairs()
    results = {"slotgen": run_in_subprocess(time_library, inputs.slot_model, inputs.snips_schema, inputs.snips_rows)}
    for suffix, backbone in (("", read_backbone_name(inputs.slot_model)), ("_bart", PAPER_BACKBONE)):
        directory = inputs.work_directory / f"ctranslate2{suffix}"
        run_in_subprocess(baselines.convert_to_ctranslate2, backbone, directory)
        results[f"ctranslate2{suffix}"] = run_in_subprocess(baselines.time_ctranslate2, backbone, directory, pairs)
        results[f"generate{suffix}"] = run_in_subprocess(baselines.time_generate, backbone, "float32", 2, pairs)
        if not suffix:
            results["generate_bfloat16"] = run_in_subprocess(baselines.time_generate, backbone, "bfloat16", 2, pairs)
    return results


def compare_slot_training(inputs: BenchmarkInputs) -> Measurements:
    """Train on the SNIPS source domains. In the paper recipe, an utterance is one training example per slot."""
    common_flags = ["--target_domain", TARGET_DOMAIN, "--schema", inputs.snips_schema, *inputs.data_flags]
    schema, backbone = read_schema(inputs.snips_schema), read_backbone_name(inputs.slot_model)
    mean_slot_count = fmean(len(schema[name].slots) for name in snips.DOMAINS if name != TARGET_DOMAIN)
    paper_flags = ["--recipe", "paper", "--eval_strategy", "no", "--load_best_model_at_end", "false"]
    results = {}
    for system, examples_per_utterance, steps_by_batch_size, flags in (
        ("slotgen", 1, {8: 30, 16: 18}, ["--practice_share", "0", "--example_steps", "0"]),
        ("trainer", mean_slot_count, {16: 10, 64: 6}, [*paper_flags, "--model_name_or_path", backbone]),
        ("trainer_bart", mean_slot_count, {16: 10, 64: 6}, [*paper_flags, "--model_name_or_path", PAPER_BACKBONE]),
    ):
        throughputs = {}
        for batch_size, step_count in steps_by_batch_size.items():
            size_flags = ["--per_device_train_batch_size", batch_size, "--max_steps", step_count]
            seconds = run_in_subprocess(time_training_steps, [*common_flags, *flags, *size_flags])["seconds_per_step"]
            throughputs[f"batches of {batch_size}"] = round(batch_size / examples_per_utterance / seconds, 2)
        results[system] = select_fastest(throughputs) | {"each": throughputs}
    return results


def compare_joint_with_generate(inputs: BenchmarkInputs) -> Measurements:
    """The rows are English, as flan-t5-base substitutes for mT5-base, whose vocabulary is eight times as large."""
    rows = [row for row in inputs.massive_rows if row.locale == "en-US"][:160]
    backbone, pairs = read_backbone_name(inputs.slot_model), inputs.build_joint_pairs(rows)
    return {
        "slotgen": run_in_subprocess(time_library, inputs.joint_model, None, rows),
        "generate": run_in_subprocess(baselines.time_generate, backbone, "float32", 3, pairs),
    }


def compare_joint_with_tagger(inputs: BenchmarkInputs) -> Measurements:
    rows, backbone = inputs.massive_rows[:1024], read_backbone_name(inputs.joint_model)
    label_count = 1 + len(read_label_map(inputs.joint_model / LABEL_MAP_FILE).slots)
    dtype = "bfloat16" if has_native_bfloat16(torch.device("cpu")) else "float32"
    return {
        "slotgen": run_in_subprocess(time_library, inputs.joint_model, None, rows),
        "tagger": run_in_subprocess(baselines.time_tagger, backbone, label_count, dtype, [row.text for row in rows]),
    }
