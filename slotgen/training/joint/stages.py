"""The stages of run_massive.py. `slots/stages.py` has the same functions for the other task."""

from transformers import set_seed

from slotgen.artifacts.manifest import Manifest
from slotgen.artifacts.model_spec import ModelSpec
from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.core.segmenter_fitting import fit_segmenter
from slotgen.data.massive import EXCLUDED_LOCALES
from slotgen.models.joint.predictor import JointPredictor
from slotgen.models.loading import load_predictor
from slotgen.models.predictor import TorchPredictor
from slotgen.training.arguments import JointArguments
from slotgen.training.config import RunConfig
from slotgen.training.joint.augmentation import AugmentationConfig
from slotgen.training.joint.collators import build_collator
from slotgen.training.joint.data import JointData, load_data
from slotgen.training.joint.initialization import initialize_predictor
from slotgen.training.joint.replay import count_new_row_copies
from slotgen.training.label_checks import report_label_problems
from slotgen.training.run_directory import RunDirectory
from slotgen.training.schedule import Phase, ScheduledDataset, count_steps, sample_length_grouped_batches

__all__ = [
    "build_collator",
    "build_metadata",
    "build_predictor",
    "build_train_dataset",
    "load_data",
    "load_final_predictor",
]


def build_predictor(config: RunConfig[JointArguments], data: JointData) -> TorchPredictor:
    rows, args = data.splits.train, config.args
    manifest = config.manifest.replace(
        corpora=sorted({*config.manifest.corpora, *data.splits.corpora}),
        segmenter=fit_segmenter(rows, initial=config.manifest.segmenter),
        train_row_count=len(rows),
    )
    spec = ModelSpec(manifest, config.template, label_map=data.label_map)
    set_seed(config.training_args.seed)
    predictor = initialize_predictor(
        config.model_name, spec, rows, dropout=args.dropout, frozen_layers=args.frozen_layers
    )
    if config.has_user_rows and isinstance(predictor, JointPredictor):
        report_label_problems(rows, predictor.word_tokenizer, intent_is_input=False)
    return predictor


def build_train_dataset(config: RunConfig[JointArguments], data: JointData, *_: object) -> ScheduledDataset:
    args, training_args = config.args, config.training_args
    replayed_count = len(data.splits.train) - data.new_row_count
    copy_count = count_new_row_copies(data.new_row_count, replayed_count)
    rows = data.splits.train + data.splits.train[: data.new_row_count] * (copy_count - 1)
    # Epochs count the passes over the new rows, so a few corrections train quickly.
    step_count = count_steps(training_args.num_train_epochs / copy_count, len(rows), training_args)
    if training_args.max_steps > 0:  # A recipe sets both limits, so that a small file trains quickly.
        step_count = training_args.max_steps if config.has_exact_steps else min(step_count, training_args.max_steps)
    augmentation = AugmentationConfig(args.shuffle_segments, args.punctuation_share, args.noise)
    batches = sample_length_grouped_batches([rows], lambda row: len(row.text), training_args)
    multiplier = config.correction_rate if replayed_count > data.new_row_count else 1.0
    phase = Phase(
        step_count, batches, lambda batch, rng: [augmentation.augment_row(row, rng) for row in batch], multiplier
    )
    return ScheduledDataset([phase], len(rows), training_args)


def load_final_predictor(config: RunConfig[JointArguments], data: JointData, run: RunDirectory) -> TorchPredictor:
    """Load the model from disk, so that the metrics are those of the model that users load."""
    return load_predictor(run.model_directory, template=config.template)


def build_metadata(config: RunConfig[JointArguments], data: JointData, manifest: Manifest) -> RunMetadata:
    # MASSIVE's published means exclude two locales. A user's test rows are all included.
    return RunMetadata(task=config.task, excluded_locales=EXCLUDED_LOCALES if data.splits.benchmark else ())
