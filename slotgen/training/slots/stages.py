"""The stages of run_aisfg.py. `joint/stages.py` has the same functions for the other task."""

from collections.abc import Sequence

from transformers import set_seed

from slotgen.artifacts.manifest import Manifest
from slotgen.artifacts.model_spec import ModelSpec
from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.core.limits import MAX_VALUE_WORDS
from slotgen.core.rows import Row
from slotgen.core.segmentation import Segmenter
from slotgen.core.segmenter_fitting import fit_segmenter
from slotgen.core.words import to_word_spans
from slotgen.errors import InputError
from slotgen.models.loading import load_predictor
from slotgen.models.predictor import TorchPredictor
from slotgen.models.slots.predictor import SlotPredictor
from slotgen.training.arguments import SlotArguments
from slotgen.training.config import RunConfig
from slotgen.training.label_checks import report_label_problems
from slotgen.training.run_directory import RunDirectory
from slotgen.training.schedule import ScheduledDataset
from slotgen.training.slots.collators import build_collator
from slotgen.training.slots.curriculum import Curriculum
from slotgen.training.slots.data import SlotData, load_data
from slotgen.training.slots.domain_dataset import build_domain_datasets
from slotgen.training.slots.initialization import initialize_predictor
from slotgen.training.slots.pseudo_labeling import PseudoLabeler

__all__ = [
    "build_collator",
    "build_metadata",
    "build_predictor",
    "build_train_dataset",
    "load_data",
    "load_final_predictor",
]


def build_predictor(config: RunConfig[SlotArguments], data: SlotData) -> TorchPredictor:
    args, rows = config.args, data.splits.train
    examples = [*slot.examples for domain in data.schema.values() for slot in domain.slots]
    source_rows = [*dataset.rows for dataset in (*data.source, *data.practice)]
    segmenter = fit_segmenter(rows, examples + source_rows, config.manifest.segmenter)
    _check_value_lengths(rows + examples, segmenter)
    spec = ModelSpec(_add_provenance(config, data).replace(segmenter=segmenter), config.template, data.schema)
    set_seed(config.training_args.seed)
    predictor = initialize_predictor(config.model_name, spec, dropout=args.dropout, frozen_layers=args.frozen_layers)
    if isinstance(predictor, SlotPredictor):
        user_rows = (rows if config.has_user_rows else []) + ([] if config.data.schema is None else examples)
        report_label_problems(user_rows, predictor.word_tokenizer, intent_is_input=True)
        if rows or "length_bias" in config.model_overrides:
            predictor.model.config.length_bias = args.length_bias
    return predictor


def build_train_dataset(
    config: RunConfig[SlotArguments], data: SlotData, predictor: TorchPredictor, run: RunDirectory
) -> ScheduledDataset:
    curriculum = Curriculum(config.args, config.training_args, predictor.spec.manifest.segmenter)
    target = build_domain_datasets(data.schema, data.splits.train)
    if config.args.decoding.generates_text:
        dataset = curriculum.build_mixed_dataset(data.source + target)
    else:
        pseudo_labeler = PseudoLabeler(predictor, data.unlabeled, run)
        dataset = curriculum.build_phased_dataset(data.source, data.practice, target, pseudo_labeler)
    if not len(dataset) and not config.initial_model:
        raise InputError("there is no training data: no source steps, no rows with slots, and no examples")
    return dataset


def load_final_predictor(config: RunConfig[SlotArguments], data: SlotData, run: RunDirectory) -> TorchPredictor:
    """Load the model from disk, so that the metrics are those of the model that users load."""
    predictor = load_predictor(run.model_directory, data.schema, config.template)
    if "length_bias" in config.model_overrides:
        predictor.model.config.length_bias = config.args.length_bias
    return predictor


def build_metadata(config: RunConfig[SlotArguments], data: SlotData, manifest: Manifest) -> RunMetadata:
    return RunMetadata(
        task=config.task,
        target_domain=config.args.target_domain,
        num_shots=manifest.shots.get(config.args.target_domain or "", len(data.splits.train)),
        seen_slots=manifest.seen_slots,
        is_self_trained="raw" in manifest.corpora,
    )


def _add_provenance(config: RunConfig[SlotArguments], data: SlotData) -> Manifest:
    """Add this run's training data to the manifest, for the model card and for scoring seen and unseen slots."""
    manifest, rows, target = config.manifest, data.splits.train, str(config.args.target_domain)
    corpora = {"snips": data.source, "practice": data.practice, "raw": data.unlabeled}
    corpus_names = [name for name, corpus in corpora.items() if corpus] + (data.splits.corpora if rows else [])
    source_domains = [dataset.domain for dataset in data.source]
    shots = {target: max(len(rows), manifest.shots.get(target, 0))} if rows and not config.has_user_rows else {}
    return manifest.replace(
        corpora=sorted({*manifest.corpora, *corpus_names}),
        source_domains=sorted({*manifest.source_domains, *(domain.name for domain in source_domains)}),
        seen_slots=sorted({*manifest.seen_slots, *(slot.name for domain in source_domains for slot in domain.slots)}),
        shots=manifest.shots | shots,
    )


def _check_value_lengths(rows: Sequence[Row], segmenter: Segmenter) -> None:
    for row in rows:
        if any(len(slot.value) > MAX_VALUE_WORDS for slot in row.slots):
            for name, first, last in to_word_spans(segmenter.split_words(row.text), row.slots):
                if last - first >= MAX_VALUE_WORDS:
                    cause = (
                        f"a value of {name} has {last - first + 1} words, which exceeds the limit of {MAX_VALUE_WORDS}"
                    )
                    raise InputError(cause, row.file, row.line)
