"""`run.json`: the settings and state of a run."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from slotgen.core.enums import Task
from slotgen.core.rows import Row
from slotgen.data.writers import write_json
from slotgen.errors import InputError
from slotgen.metrics import compute_joint_metrics, compute_slot_metrics

METADATA_FILE = "run.json"
# The keys in the file never change. Fields that are not listed here are saved under their own names.
_FILE_KEYS = {
    "is_trained": "trained",
    "is_finished": "finished",
    "train_fingerprints": "learnt_rows",
    "pseudo_label_count": "guesses",
    "is_self_trained": "learnt_raw_text",
    "excluded_locales": "locales_apart",
    "precision": "parsed_in",
}
_INTENT_METRIC = re.compile("(highest_|lowest_)?(intent_accuracy|exact_match)")


class RunMetadata(
    BaseModel, frozen=True, validate_by_name=True, alias_generator=lambda name: _FILE_KEYS.get(name, name)
):
    # For a training run, the flags that a resumed run must repeat.
    settings: dict[str, Any] | None = None
    # None for a run that only evaluates.
    is_trained: bool | None = None
    is_finished: bool | None = None
    # Space-separated fingerprints of the user's rows that the model was trained on, in this run or an earlier one.
    train_fingerprints: str = ""
    row_files: list[str] = []
    # None until the unlabeled text has been pseudo-labeled.
    pseudo_label_count: int | None = None

    task: Task | None = None
    # "snips" or "massive", if the test rows are those of that benchmark.
    benchmark: str | None = None
    target_domain: str | None = None
    num_shots: int | None = None
    is_self_trained: bool = False
    seen_slots: list[str] | None = None
    # Left out of the mean over locales. Only a MASSIVE run has any.
    excluded_locales: tuple[str, ...] = ()
    precision: str | None = None

    def merge(self, other: RunMetadata) -> RunMetadata:
        """Return a copy with the fields that were set on `other`."""
        return self.model_copy(update={name: getattr(other, name) for name in other.model_fields_set})

    def compute_metrics(self, rows: Sequence[Row]) -> dict[str, float]:
        """Return the metrics of this run's task, or those of both tasks if it is unknown."""
        metrics = {} if self.task is Task.JOINT else compute_slot_metrics(rows, self.seen_slots)
        metrics |= {} if self.task is Task.SLOTS else compute_joint_metrics(rows, self.excluded_locales)
        if any(row.intent for row in rows) and not any(row.gold and row.gold.intent for row in rows):
            # Without gold intents, every predicted intent would count as an error.
            return {name: value for name, value in metrics.items() if not _INTENT_METRIC.match(name)}
        return metrics

    def save(self, directory: Path) -> None:
        write_json(self.model_dump(mode="json", by_alias=True, exclude_unset=True), directory / METADATA_FILE)


def read_metadata(directory: Path) -> RunMetadata:
    """Return the metadata in `directory`, or default values if it has none."""
    path = directory / METADATA_FILE
    try:
        return RunMetadata.model_validate_json(path.read_bytes()) if path.is_file() else RunMetadata()
    except ValidationError as error:
        raise InputError(f"not the metadata of a slotgen run: {error.errors()[0]['msg']}", path) from None
