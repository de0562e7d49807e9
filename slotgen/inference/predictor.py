"""The interface between parsing and a backend."""

from collections.abc import Sequence
from typing import Protocol

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.core.rows import Row


class Predictor(Protocol):
    """A model with its tokenizer. Call it through `parse_rows`, which adds the post-processing."""

    spec: ModelSpec
    # "int8", "bfloat16" or "float32".
    precision: str

    def predict(self, rows: Sequence[Row], threshold: float) -> list[Row]:
        """Return a prediction for each row, in order. This method is thread-safe.

        No row is blank. For a slot model, each row's intent is its domain. Values that score below `threshold` need
        not be searched for.
        """
