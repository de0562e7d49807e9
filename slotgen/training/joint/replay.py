"""Further training of a joint model. It replays the previous rows to prevent catastrophic forgetting."""

import logging
from dataclasses import replace
from pathlib import Path

from slotgen.artifacts.manifest import LABEL_MAP_FILE, Manifest
from slotgen.artifacts.run_metadata import read_metadata
from slotgen.artifacts.runs import TRAIN_ROWS_FILE, VALIDATION_ROWS_FILE
from slotgen.core.segmenter_fitting import get_text_key
from slotgen.data.files import read_rows
from slotgen.data.label_maps import read_label_map
from slotgen.data.label_spellings import check_label_spellings
from slotgen.data.splits import get_fingerprints
from slotgen.errors import InputError
from slotgen.training.dataset_splits import DatasetSplits
from slotgen.training.joint.corrections import remove_replaced_rows

logger = logging.getLogger(__name__)

# Below 1, because corrections remove and reword some rows.
_MIN_COVERAGE = 0.9
# Replaces the row count that a model of format 1 does not record.
_ASSUMED_ROWS_PER_INTENT = 5
# A few corrections among thousands of rows would rarely be drawn.
_MIN_NEW_ROW_RATIO = 0.1


def add_previous_rows(
    splits: DatasetSplits, model_directory: Path, manifest: Manifest, has_validation_file: bool
) -> DatasetSplits:
    """Add the rows that the saved model was trained and validated on. A new row replaces one with the same text."""
    if not (model_directory / TRAIN_ROWS_FILE).is_file():
        _check_previous_rows_included(splits, model_directory, manifest)
        return splits
    previous = read_rows(model_directory / TRAIN_ROWS_FILE)
    replayed = remove_replaced_rows(previous, splits.train, manifest.segmenter)
    validation = splits.validation
    if not has_validation_file and (model_directory / VALIDATION_ROWS_FILE).is_file():
        new_text_keys = {get_text_key(row.text) for row in splits.train + splits.validation}
        previous_validation = read_rows(model_directory / VALIDATION_ROWS_FILE)
        validation = [row for row in previous_validation if get_text_key(row.text) not in new_text_keys] + validation
    logger.info("%s: replaying %d of %d rows", model_directory / TRAIN_ROWS_FILE, len(replayed), len(previous))
    check_label_spellings(splits.train + replayed)
    return replace(splits, train=splits.train + replayed, validation=validation)


def count_new_row_copies(new_row_count: int, replayed_count: int) -> int:
    """Return how often each new row occurs in an epoch."""
    return 1 + int(_MIN_NEW_ROW_RATIO * replayed_count / new_row_count)


def _check_previous_rows_included(splits: DatasetSplits, model_directory: Path, manifest: Manifest) -> None:
    """Without the previous rows on disk, compare this run's rows with what the model and its run metadata record."""
    rows = splits.train + splits.validation
    label_map = read_label_map(model_directory / LABEL_MAP_FILE)
    missing_labels = sorted(
        (label_map.intents.keys() - {row.intent for row in rows})
        | (label_map.slots.keys() - {slot.name for row in rows for slot in row.slots})
    )
    expected_count = manifest.train_row_count or _ASSUMED_ROWS_PER_INTENT * len(label_map.intents)
    fingerprints = set(read_metadata(model_directory).train_fingerprints.split())
    found_count = len(fingerprints & {*get_fingerprints(row) for row in rows})
    if missing_labels:
        cause = f"the new rows lack {len(missing_labels)} of its labels ({', '.join(missing_labels[:5])})"
    elif fingerprints and found_count < _MIN_COVERAGE * len(fingerprints):
        cause = f"the new rows include {found_count} of the {len(fingerprints)} texts that it was trained on"
    elif not fingerprints and len(rows) < _MIN_COVERAGE * expected_count:
        cause = f"got {len(rows)} rows, expected about {expected_count} or more"
    else:
        if not fingerprints:
            logger.warning("%s has no record of its rows; it loses accuracy unless these include them", model_directory)
        return
    raise InputError(
        f"this model has no {TRAIN_ROWS_FILE} and would lose accuracy without its old rows: {cause}. "
        "Pass the old rows too (--train_file OLD NEW), or --replay false to train on the new rows only",
        model_directory,
    )
