"""The rows of one run, and how they are read from the user's data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from slotgen.artifacts.run_metadata import read_metadata
from slotgen.core.rows import Row
from slotgen.core.segmenter_fitting import get_labels
from slotgen.data.data_file import collect_rows
from slotgen.data.hub_datasets import is_local_dataset, read_dataset_splits
from slotgen.data.label_spellings import check_label_spellings
from slotgen.data.sources import read_data
from slotgen.data.splits import compute_fingerprint, split_validation
from slotgen.errors import InputError
from slotgen.training.arguments import RunArguments
from slotgen.training.config import RunConfig
from slotgen.training.schedule import get_data_seed


@dataclass(frozen=True)
class DatasetSplits:
    train: list[Row] = field(default_factory=list)
    validation: list[Row] = field(default_factory=list)
    test: list[Row] = field(default_factory=list)
    # The origin of the training rows, for `Manifest.corpora`.
    corpora: list[str] = field(default_factory=list)
    # The benchmark whose test split `test` is, if any.
    benchmark: str | None = None
    # The fingerprints of the user's rows that this run, or one that it continues, trains on.
    train_fingerprints: frozenset[str] = frozenset()

    @property
    def has_rows(self) -> bool:
        return bool(self.train or self.validation or self.test)

    def fill_from(self, benchmark_splits: DatasetSplits) -> DatasetSplits:
        """Return the benchmark's splits, with this object's validation and test rows if it has any."""
        validation = self.validation or benchmark_splits.validation
        splits = replace(benchmark_splits, validation=validation, train_fingerprints=self.train_fingerprints)
        return replace(splits, test=self.test, benchmark=None) if self.test else splits

    def truncate(self, args: RunArguments) -> DatasetSplits:
        return replace(
            self,
            train=_take_per_locale(self.train, args.max_train_samples),
            validation=_take_per_locale(self.validation, args.max_eval_samples),
            test=_take_per_locale(self.test, args.max_predict_samples),
        )

    def filter_locales(self, train_locales: Sequence[str], test_locales: Sequence[str]) -> DatasetSplits:
        """An empty list keeps all locales."""
        pairs = ((self.train, train_locales), (self.validation, train_locales), (self.test, test_locales))
        train, validation, test = ([row for row in rows if not keep or row.locale in keep] for rows, keep in pairs)
        return replace(self, train=train, validation=validation, test=test)


def read_user_splits(config: RunConfig[Any], min_rows_to_split: int = 0) -> DatasetSplits:
    """Read the user's rows. A file or in-memory data replaces the same split of `--dataset_name`."""
    args, training_args = config.args, config.training_args
    dataset = read_dataset_splits(args.dataset_name) if args.dataset_name else {}
    splits = {name: collect_rows([data_file]) for name, data_file in dataset.items()}
    for name in ("train", "validation", "test"):
        if (source := getattr(config.data, name)) is not None:
            splits[name] = collect_rows(read_data(source, args.encoding, f"{name}_data"))
        if name != "test" and (row := next((row for row in splits.get(name, ()) if not row.is_labeled), None)):
            raise InputError(f"{name} rows need labels, and {row.text!r} has none", row.file, row.line)
    _check_no_mispredictions(splits.get("train", ()))
    splits = {name: [row.to_gold() for row in rows] for name, rows in splits.items()}
    check_label_spellings([*rows for rows in splits.values()])

    fingerprints = frozenset(
        read_metadata(config.initial_model).train_fingerprints.split() if config.initial_model else ()
    )
    train, validation, test = (splits.get(name, []) for name in ("train", "validation", "test"))
    needs_validation = training_args.do_eval or (training_args.do_predict and not test)
    if needs_validation and not validation and len(train) >= min_rows_to_split:
        train, validation = split_validation(train, get_data_seed(training_args), fingerprints)
    is_public = args.dataset_name and config.data.train is None and not is_local_dataset(args.dataset_name)
    corpora = [args.dataset_name if is_public else "own"] if train else []
    return DatasetSplits(train, validation, test, corpora, None, fingerprints.union(map(compute_fingerprint, train)))


def check_requested_splits(config: RunConfig[Any], splits: DatasetSplits) -> None:
    if config.training_args.do_train and splits.train:  # Too few rows to hold out is not an error.
        return
    if config.requires_eval_rows and not splits.validation:
        raise InputError("--do_eval needs rows; pass --validation_file")
    if config.requires_predict_rows and not (splits.test or splits.validation):
        raise InputError("--do_predict needs rows; pass --test_file")


def _check_no_mispredictions(rows: Sequence[Row]) -> None:
    """In a predictions file, the user may have corrected either the prediction or `gold`."""
    for row in rows:
        if row.gold is not None and get_labels(row) != get_labels(row.gold):
            cause = "the labels of this training row differ from those under `gold`; keep only the correct ones"
            raise InputError(cause, row.file, row.line)


def _take_per_locale(rows: Sequence[Row], limit: int | None) -> list[Row]:
    counts: Counter[str | None] = Counter()
    selected_rows = []
    for row in rows:
        counts[row.locale] += 1
        if limit is None or counts[row.locale] <= limit:
            selected_rows.append(row)
    return selected_rows
