"""Pseudo-labels unlabeled text with the model that is being trained."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.artifacts.runs import PSEUDO_LABELS_FILE
from slotgen.core.rows import Row
from slotgen.data.files import read_rows
from slotgen.data.splits import compute_fingerprint
from slotgen.data.writers import write_rows
from slotgen.inference.postprocessing import parse_rows
from slotgen.inference.predictor import Predictor
from slotgen.training.run_directory import RunDirectory

logger = logging.getLogger(__name__)

# The most confident pseudo-labels are mostly correct, and value swaps transfer them to the other contexts.
_KEEP_RATIO = 0.6


@dataclass(frozen=True)
class PseudoLabeler:
    predictor: Predictor
    rows: Sequence[Row]
    run: RunDirectory

    def label_rows(self, max_count: int, rng: Random) -> list[Row]:
        """Return up to `max_count` rows. They are saved, since a resumed run lacks the weights that labeled them."""
        sample = rng.sample(self.rows, min(len(self.rows), round(max_count / _KEEP_RATIO)))
        if (saved_count := self.run.metadata.pseudo_label_count) is not None:
            labeled_rows = read_rows(self.run.path / PSEUDO_LABELS_FILE) if saved_count else []
        else:
            labeled_rows = _select_most_confident(parse_rows(self.predictor, sample))
            self._save(labeled_rows)
        if not labeled_rows:
            logger.warning("The model finds no value in --unlabeled_file, so self-training has no effect.")
        return labeled_rows or sample

    def _save(self, rows: Sequence[Row]) -> None:
        def write_files(directory: Path) -> None:
            if rows:
                write_rows(rows, directory / PSEUDO_LABELS_FILE)

        fingerprints = " ".join(map(compute_fingerprint, rows))
        self.run.save_files(write_files, RunMetadata(pseudo_label_count=len(rows), train_fingerprints=fingerprints))


def _select_most_confident(rows: Sequence[Row]) -> list[Row]:
    """Keep the top rows of each domain. A row's confidence is the minimum score of its values."""
    ranked = sorted((row for row in rows if row.slots), key=lambda row: -min(slot.score or 0 for slot in row.slots))
    groups = ([row for row in ranked if row.intent == name] for name in dict.fromkeys(row.intent for row in ranked))
    return [*group[: round(_KEEP_RATIO * len(group))] for group in groups]
