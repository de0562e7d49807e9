"""Loads the joint model's rows and label map."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from slotgen.artifacts.manifest import LABEL_MAP_FILE
from slotgen.core.label_map import LabelMap
from slotgen.data import massive
from slotgen.data.label_maps import build_label_map, read_label_map
from slotgen.errors import InputError, check_choice
from slotgen.training.arguments import JointArguments
from slotgen.training.config import RunConfig
from slotgen.training.dataset_splits import DatasetSplits, check_requested_splits, read_user_splits
from slotgen.training.joint.corrections import apply_later_files
from slotgen.training.joint.replay import add_previous_rows

# In further training, fewer new rows than this are all trained on; the previous validation rows score the result.
_MIN_NEW_ROWS_TO_SPLIT = 20


@dataclass(frozen=True)
class JointData:
    splits: DatasetSplits
    label_map: LabelMap
    # How many rows at the start of `splits.train` are new. The others are replayed from the saved model's run.
    new_row_count: int

    @property
    def training_inputs(self) -> tuple[object, ...]:
        return self.splits.train, self.label_map


def load_data(config: RunConfig[JointArguments]) -> JointData:
    do_train = config.training_args.do_train
    uses_replay = do_train and config.initial_model is not None and config.args.replay
    splits = _read_splits(config, _MIN_NEW_ROWS_TO_SPLIT if uses_replay else 0).truncate(config.args)
    if do_train and not splits.train:
        raise InputError("there are no rows to train on; pass --train_file, or only --do_predict with a saved model")
    check_requested_splits(config, splits)
    if uses_replay:
        splits = replace(splits, train=apply_later_files(splits.train, config.manifest.segmenter))
    new_row_count = len(splits.train)
    if config.initial_model and uses_replay:
        splits = add_previous_rows(splits, config.initial_model, config.manifest, config.data.validation is not None)
    return JointData(splits, _resolve_label_map(config, splits) if do_train else LabelMap(), new_row_count)


def _read_splits(config: RunConfig[JointArguments], min_rows_to_split: int) -> DatasetSplits:
    """Return the user's rows. If they include no training rows, MASSIVE supplies the missing splits."""
    args, training_args, splits = config.args, config.training_args, read_user_splits(config, min_rows_to_split)
    if splits.train or (splits.has_rows and not training_args.do_train) or not config.falls_back_to_massive:
        locales = sorted({row.locale for row in splits.train + splits.test if row.locale})
        return splits.filter_locales(
            _parse_locales(args.train_locales, locales), _parse_locales(args.test_locales, locales)
        )

    train_locales = _parse_locales(args.train_locales, massive.LOCALES) or ["en-US"]
    test_locales = _parse_locales(args.test_locales, massive.LOCALES)
    locales_by_split = {
        "train": train_locales if training_args.do_train else [],
        "dev": [] if splits.validation else train_locales,
        "test": [] if splits.test or not training_args.do_predict else test_locales or list(massive.LOCALES),
    }
    rows = massive.load_massive(args.data_dir, locales_by_split)
    massive_splits = DatasetSplits(rows["train"], rows["dev"], rows["test"], ["massive"], "massive")
    return splits.fill_from(massive_splits).filter_locales([], test_locales)


def _parse_locales(values: Sequence[str], choices: Sequence[str]) -> list[str]:
    locales = " ".join(values).replace(",", " ").split()
    if locales == ["all"]:
        return list(choices)
    for locale in locales:
        check_choice("locale", locale, choices)
    return list(dict.fromkeys(locales))


def _resolve_label_map(config: RunConfig[JointArguments], splits: DatasetSplits) -> LabelMap:
    """A saved model keeps its label map if the rows have exactly its labels."""
    label_map = build_label_map(config.args.label_map, splits.train)
    if config.initial_model and "label_map" not in config.model_overrides:
        saved = read_label_map(config.initial_model / LABEL_MAP_FILE)
        if label_map.intents.keys() == saved.intents.keys() and label_map.slots.keys() == saved.slots.keys():
            return saved
    return label_map
