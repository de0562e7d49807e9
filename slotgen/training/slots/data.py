"""Loads the slot model's data: the target's schema and rows, the source domains, and unlabeled text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from slotgen.artifacts.manifest import SCHEMA_FILE
from slotgen.core.rows import Row
from slotgen.core.schema import Schema, assign_domains, mark_unlabeled_if_slotless
from slotgen.data import snips
from slotgen.data.assets import TEMPLATES_DIRECTORY
from slotgen.data.data_file import collect_rows
from slotgen.data.schemas import derive_schema, load_schema, read_schema
from slotgen.data.sources import read_data
from slotgen.data.splits import compute_fingerprint
from slotgen.errors import InputError, check_choice
from slotgen.training.arguments import SlotArguments
from slotgen.training.config import RunConfig
from slotgen.training.dataset_splits import DatasetSplits, check_requested_splits, read_user_splits
from slotgen.training.slots.domain_dataset import DomainDataset, build_domain_datasets, load_practice_datasets


@dataclass(frozen=True)
class SlotData:
    schema: Schema
    # The target's rows. Each row's intent is its domain.
    splits: DatasetSplits
    unlabeled: list[Row]
    # The SNIPS domains and the practice domains of the source phase.
    source: list[DomainDataset]
    practice: list[DomainDataset]

    @property
    def training_inputs(self) -> tuple[object, ...]:
        return self.splits.train + self.unlabeled, self.schema, self.source


def load_data(config: RunConfig[SlotArguments]) -> SlotData:
    user_schema = {} if config.data.schema is None else load_schema(config.data.schema)
    schema, splits = _load_target(config, user_schema)
    check_requested_splits(config, splits)
    uses_source = config.training_args.do_train and config.uses_source_domains
    source = _load_source(config.args, user_schema, splits) if uses_source else []
    uses_practice = uses_source and config.args.source_steps and config.args.practice_share
    practice = load_practice_datasets() if uses_practice else []
    return SlotData(schema, splits, _load_unlabeled(config, schema, splits), source, practice)


def load_bundled_schema(benchmark: str) -> Schema:
    return read_schema(TEMPLATES_DIRECTORY / "schemas" / f"{benchmark}.yaml")


def _load_target(config: RunConfig[SlotArguments], schema: Schema) -> tuple[Schema, DatasetSplits]:
    """The target is a benchmark domain if `--target_domain` names one and the user supplies no training rows."""
    args, target, splits = config.args, config.args.target_domain, read_user_splits(config)
    if config.initial_model and not schema:
        schema = _read_saved_schema(config.initial_model, target, splits.train)
    if target in snips.TARGETS and not config.has_user_rows:
        if config.training_args.do_train or not splits.has_rows:
            splits = splits.fill_from(_load_benchmark_splits(config, target))
        schema = schema or load_bundled_schema("atis" if target == "atis" else "snips")
        schema = {target: schema[target]} if target in schema else schema
    elif not schema and splits.train:
        schema = _derive_schema(splits, target, args.examples_from_rows)
    elif not schema and target is None:
        raise InputError(f"pass --schema, --train_file, or a --target_domain from: {', '.join(snips.TARGETS)}")
    if target is not None:
        check_choice("target domain", target, schema or snips.TARGETS)

    return schema, replace(
        splits,
        train=assign_domains(splits.train[: args.num_shots], schema, target),
        validation=assign_domains(splits.validation, schema, target),
        test=assign_domains(mark_unlabeled_if_slotless(splits.test), schema, target),
    ).truncate(args)


def _load_benchmark_splits(config: RunConfig[SlotArguments], target: str) -> DatasetSplits:
    """No row that the initial model was trained on is scored."""
    if target in config.manifest.source_domains:
        raise InputError(
            f"this model was trained on every row of {target}, so it cannot be tested on them", config.initial_model
        )
    num_shots = config.args.num_shots or 0
    split = snips.split_for_target(target, num_shots, config.args.data_dir)
    validation = split.validation[max(0, config.manifest.shots.get(target, 0) - num_shots) :]
    return DatasetSplits(split.shots, validation, split.test, ["atis" if target == "atis" else "snips"], "snips")


def _read_saved_schema(model_directory: Path, target: str | None, rows: Sequence[Row]) -> Schema:
    """Return the model's schema, or an empty one if `target` or most of `rows` are from another domain."""
    schema = read_schema(model_directory / SCHEMA_FILE)
    if target not in schema and (target in snips.TARGETS or (target and rows)):
        return {}
    try:
        assign_domains(rows, schema, target)
    except InputError as error:
        slot_names = {slot.name for domain in schema.values() for slot in domain.slots}
        is_known = [slot.name in slot_names for row in rows for slot in row.slots]
        if sum(is_known) > len(is_known) / 2:  # Probably a typo in a few rows.
            raise InputError(f"{error.cause}. To change the schema, pass --schema", error.file, error.line) from None
        return {}
    return schema


def _derive_schema(splits: DatasetSplits, target: str | None, with_examples: bool) -> Schema:
    """Validation and test rows contribute their slot names, and never an example."""
    intents = {row.intent for row in splits.train}
    target = target or (intents.pop() if len(intents) == 1 else None)
    rows = [*splits.train, *(replace(row, text="") for row in splits.validation + splits.test if row.is_labeled)]
    return derive_schema([replace(row, intent=row.intent or target) for row in rows], with_examples)


def _load_source(args: SlotArguments, user_schema: Schema, splits: DatasetSplits) -> list[DomainDataset]:
    """The user's schema describes a SNIPS domain if it has that domain with the same slots."""
    other_domains = [name for name in snips.DOMAINS if name != args.target_domain]
    for name in args.source_domains:
        check_choice("source domain", name, other_domains)
    if args.practice_share >= 1:
        return []
    rows = [row for row in snips.load_snips(args.data_dir) if row.intent in (args.source_domains or other_domains)]
    if not splits.benchmark:  # The user's files may contain SNIPS rows.
        scored_texts = {row.text for row in splits.validation + splits.test}
        rows = [row for row in rows if row.text not in scored_texts]
    schema = load_bundled_schema("snips")
    for name in schema.keys() & user_schema.keys():
        if {slot.name for slot in user_schema[name].slots} == {slot.name for slot in schema[name].slots}:
            schema[name] = user_schema[name]
    return [dataset for dataset in build_domain_datasets(schema, rows[: args.max_train_samples]) if dataset.rows]


def _load_unlabeled(config: RunConfig[SlotArguments], schema: Schema, splits: DatasetSplits) -> list[Row]:
    """Drop any slots, and the texts that score the model. A benchmark's validation text is allowed."""
    if config.data.unlabeled is None:
        return []
    if not config.training_args.do_train or not config.args.decoding.has_scores:
        raise InputError("--unlabeled_file needs --do_train, and the scores that only constrained decoding gives")
    all_rows = collect_rows(read_data(config.data.unlabeled, config.args.encoding, "unlabeled_data"))
    rows = assign_domains(
        [replace(row, slots=(), is_labeled=False) for row in all_rows], schema, config.args.target_domain
    )
    rows = [row for row in rows if row.text.strip() and schema[str(row.intent)].slots]
    scored_rows = splits.test if splits.benchmark else splits.validation + splits.test
    scored_fingerprints = {compute_fingerprint(row) for row in scored_rows if row.is_labeled}
    if usable_rows := [row for row in rows if compute_fingerprint(row) not in scored_fingerprints]:
        return usable_rows
    cause = "is a validation or test row too" if rows else "is blank, or of a domain without slots"
    raise InputError(f"no usable text: each utterance {cause}", all_rows[0].file)
