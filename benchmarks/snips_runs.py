"""Defines the runs of the SNIPS and ATIS tables, and writes their input files."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

from slotgen.core.rows import Row
from slotgen.core.schema import Domain, SlotSpec, humanize_name
from slotgen.data.schemas import write_schema
from slotgen.data.snips import DOMAINS, TARGETS, split_for_target
from slotgen.data.writers import write_rows
from slotgen.training.slots.data import load_bundled_schema

# This many steps of the paper recipe take about as long as the default recipe's source phase.
PAPER_RECIPE_STEPS = 420

# Ablations hold out both targets, so that they can share a short source run. They are evaluated on validation rows.
ABLATION_TARGETS = ("GetWeather", "AddToPlaylist")
_ABLATION_SOURCE_DOMAINS = tuple(name for name in DOMAINS if name not in ABLATION_TARGETS)
TEMPLATE_NAMES = ("paper_sd", "paper_sd_dd", "paper_sd_e", "paper_sd_ec", "paper")
DESCRIPTION_STYLES = ("names", "descriptions")
EXAMPLE_COUNTS = (0, 1, 3)


class Ablation(NamedTuple):
    source_flags: Sequence[object] = ()
    adaptation_flags: Sequence[object] = ()


ABLATIONS = {
    "recipe": Ablation(),
    "no_practice_domains": Ablation(source_flags=["--practice_share", 0]),
    "no_snips": Ablation(source_flags=["--practice_share", 1]),
    "no_steps_on_examples": Ablation(adaptation_flags=["--example_steps", 0]),
    "full_adaptation_rate": Ablation(adaptation_flags=["--adaptation_rate", 1]),
    "no_value_swaps": Ablation(["--swap_share", 0], ["--swap_share", 0]),
    "no_frozen_layers": Ablation(["--frozen_layers", 0], ["--frozen_layers", 0]),
    "seed_1": Ablation(["--seed", 1], ["--seed", 1]),
    "seed_2": Ablation(["--seed", 2], ["--seed", 2]),
}
# These are repeated with 50 shots, starting from the recipe's source run.
FEW_SHOT_ABLATIONS = ("no_value_swaps", "full_adaptation_rate")


class RunSpec(NamedTuple):
    name: str
    flags: Sequence[object]
    # The run whose model initializes this one.
    parent: RunSpec | None = None


def iterate_headline_runs(paper_schema: Path | None, input_directory: Path) -> Iterator[RunSpec]:
    for target in TARGETS:
        source, flags = _build_source_run(target, target), ["--target_domain", target, "--do_train", "--do_predict"]
        yield (zero_shot := RunSpec(f"{target}-zero_shot", flags, source))
        if target != "atis":
            unlabeled_flags = ["--example_steps", 0, "--unlabeled_file", _get_unlabeled_path(input_directory, target)]
            yield RunSpec(f"{target}-zero_shot_unlabeled", [*flags, *unlabeled_flags], zero_shot)
        if paper_schema and target != "atis":
            yield RunSpec(f"{target}-zero_shot_paper_schema", [*flags, "--schema", paper_schema], source)
        for shot_count in (20, 50):
            yield RunSpec(f"{target}-shots_{shot_count}", [*flags, "--num_shots", shot_count], source)
    for target in DOMAINS if paper_schema else ():
        flags = ["--target_domain", target, "--do_train", "--do_predict", "--recipe", "paper", "--eval_strategy", "no"]
        stopping_flags = ["--load_best_model_at_end", "false", "--max_steps", PAPER_RECIPE_STEPS]
        yield RunSpec(f"{target}-paper_recipe_zero_shot", [*flags, *stopping_flags, "--schema", paper_schema])


def iterate_ablation_runs(input_directory: Path) -> Iterator[RunSpec]:
    recipe_source = _build_ablation_source_run("recipe")
    for target in ABLATION_TARGETS:
        flags = ["--target_domain", target, "--do_train", "--do_eval"]
        for name, (source_flags, adaptation_flags) in ABLATIONS.items():
            source = _build_ablation_source_run(name, *source_flags) if source_flags else recipe_source
            yield RunSpec(f"{name}-{target}", [*flags, *adaptation_flags], source)
        for style, example_count in product(DESCRIPTION_STYLES, EXAMPLE_COUNTS):
            schema_flags = ["--schema", input_directory / f"{style}_{example_count}.yaml"]
            yield RunSpec(f"{style}_{example_count}-{target}", [*flags, *schema_flags], recipe_source)
        yield (few_shot := RunSpec(f"recipe-50-{target}", [*flags, "--num_shots", 50], recipe_source))
        for name in FEW_SHOT_ABLATIONS:
            yield RunSpec(f"{name}-50-{target}", [*few_shot.flags, *ABLATIONS[name].adaptation_flags], recipe_source)
        unbiased_flags = ["--target_domain", target, "--do_eval", "--num_shots", 50, "--length_bias", 0]
        yield RunSpec(f"no_length_bias-50-{target}", unbiased_flags, few_shot)
        for name in TEMPLATE_NAMES:
            source = _build_ablation_source_run(name, "--template", name)
            # Training on the schema's examples would leak them to the templates that omit examples.
            yield RunSpec(f"{name}-0-{target}", [*flags, "--example_steps", 0], source)
            yield RunSpec(f"{name}-50-{target}", [*flags, "--num_shots", 50], source)


def write_inputs(directory: Path, data_dir: str | None) -> None:
    """Write each domain's validation utterances without labels, and the ablated variants of the bundled schema."""
    temporary_directory, schema = directory.with_suffix(f".{os.getpid()}.tmp"), load_bundled_schema("snips")
    temporary_directory.mkdir(parents=True, exist_ok=True)
    for target in DOMAINS:
        rows = (Row(row.text, is_labeled=False) for row in split_for_target(target, 0, data_dir).validation)
        write_rows(rows, _get_unlabeled_path(temporary_directory, target))
    for style, example_count in product(DESCRIPTION_STYLES, EXAMPLE_COUNTS):
        ablated_schema = {name: _ablate_domain(domain, style, example_count) for name, domain in schema.items()}
        write_schema(ablated_schema, temporary_directory / f"{style}_{example_count}.yaml")
    with suppress(OSError):  # Another process has written the same files.
        temporary_directory.rename(directory)


def _build_source_run(name: str, target: str, *flags: object) -> RunSpec:
    return RunSpec(f"{name}-source", ["--target_domain", target, "--do_train", "--example_steps", 0, *flags])


def _build_ablation_source_run(name: str, *flags: object) -> RunSpec:
    source_flags = ["--source_steps", 160, "--source_domains", *_ABLATION_SOURCE_DOMAINS]
    return _build_source_run(name, ABLATION_TARGETS[0], *source_flags, *flags)


def _get_unlabeled_path(directory: Path, target: str) -> Path:
    return directory / f"{target}-raw.jsonl"  # The file name is part of the recorded flags.


def _ablate_domain(domain: Domain, style: str, example_count: int) -> Domain:
    slots = []
    for slot in domain.slots:
        description = humanize_name(slot.name) if style == "names" else slot.description
        slots.append(SlotSpec(slot.name, description, slot.examples[:example_count]))
    return replace(domain, slots=tuple(slots))
