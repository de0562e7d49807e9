"""Times slotgen and its baselines, and writes results/speed.json and the docs' tables. Run it on an idle machine."""

import argparse
import os
import re
import sys
from datetime import date
from pathlib import Path

import torch

from benchmarks.result_store import ROOT, add_common_arguments, describe_machine, measure_command, read_json
from benchmarks.speed import comparisons, precision, scaling
from benchmarks.speed.inputs import TARGET_DOMAIN, BenchmarkInputs, read_backbone_name, read_step_count
from benchmarks.speed.publish import publish_results
from slotgen.artifacts.manifest import MANIFEST_FILE
from slotgen.cli.errors import exit_on_error
from slotgen.data.assets import TEMPLATES_DIRECTORY
from slotgen.errors import InputError
from slotgen.models.hardware import has_int8

# By key in results/speed.json, which is also the name that --only matches.
PARTS = {
    "slots": comparisons.compare_slot_inference,
    "joint": comparisons.compare_joint_with_tagger,
    "joint_english": comparisons.compare_joint_with_generate,
    "slots_training": comparisons.compare_slot_training,
    "latency": scaling.measure_latency,
    "lengths": scaling.measure_text_lengths,
    "interfaces": scaling.measure_interfaces,
    "chores": scaling.measure_overhead,
    "peak": precision.measure_utilization,
    "slots_accuracy": precision.measure_slot_accuracy,
    "joint_accuracy": precision.measure_joint_accuracy,
    "without_vnni": precision.measure_avx2_accuracy,
}


def main() -> None:
    parser = add_common_arguments(argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__))
    model_help = "a model directory; the model is trained if it is missing"
    parser.add_argument("--slot_model", type=Path, default=Path(f"runs/slots-{TARGET_DOMAIN}"), help=model_help)
    parser.add_argument("--joint_model", type=Path, default=Path("runs/massive-hierarchical"), help=model_help)
    parser.add_argument(
        "--paper_schema", type=Path, help="Yan et al.'s schema, whose short queries favor the baselines"
    )
    args = parser.parse_args()
    os.environ["CUDA_VISIBLE_DEVICES"] = ""  # Every system runs on the CPU.
    if not has_int8(torch.device("cpu")):
        raise InputError("this benchmark requires an x86 CPU with AVX2, and a torch build with oneDNN")
    schema_path = args.paper_schema or TEMPLATES_DIRECTORY / "schemas" / "snips.yaml"
    inputs = BenchmarkInputs(args.slot_model, args.joint_model, schema_path, args.work_dir / "speed", args.data_dir)

    results = read_json(args.into / "results" / "speed.json") or {"summary": {}, "parts": {}, "conditions": {}}
    models = (inputs.slot_model, inputs.joint_model)
    for name, measure_part in PARTS.items():
        if re.search(args.only, name):
            train_missing_models(inputs)
            inputs.work_directory.mkdir(parents=True, exist_ok=True)
            print(name, file=sys.stderr, flush=True)
            results["parts"][name] = measure_part(inputs)
            results["conditions"][name] = {
                "date": str(date.today()),
                "backbones": [read_backbone_name(model) for model in models],
                "trained_for_steps": [read_step_count(model) for model in models],
                "snips_schema": schema_path.name,
                "machine": describe_machine("ctranslate2"),
            }
            publish_results(results, args.into)
    publish_results(results, args.into)


def train_missing_models(inputs: BenchmarkInputs) -> None:
    for model, script, flags in (
        (inputs.slot_model, "run_aisfg.py", ["--target_domain", TARGET_DOMAIN]),
        (inputs.joint_model, "run_massive.py", []),
    ):
        if not (model / MANIFEST_FILE).exists():
            command = [sys.executable, ROOT / script, *flags, *inputs.data_flags]
            measure_command([*command, "--do_train", "--output_dir", model])


if __name__ == "__main__":
    with exit_on_error():
        main()
