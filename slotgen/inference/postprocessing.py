"""The one path from rows to final predictions, for evaluation and parsing alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby

from slotgen.artifacts.manifest import Manifest
from slotgen.core.rows import Row
from slotgen.inference.predictor import Predictor

DEFAULT_SLOT_THRESHOLD = 0.2
# Tokenization takes about 400 bytes a character.
_MAX_CHUNK_CHARACTERS = 200_000


def parse_rows(predictor: Predictor, rows: Sequence[Row], threshold: float | None = None) -> list[Row]:
    """Return a prediction for each row, without the values that score below `threshold`."""
    if threshold is None:
        threshold = get_default_threshold(predictor.spec.manifest)
    chunks = _split_chunks([row for row in rows if row.text.strip()])
    predictions = (*predictor.predict(chunk, threshold) for chunk in chunks)
    return [
        _apply_threshold(next(predictions), threshold) if row.text.strip() else Row(row.text, locale=row.locale)
        for row in rows
    ]


def attach_gold(prediction: Row, row: Row) -> Row:
    return replace(prediction, gold=row if row.is_labeled else None)


def get_default_threshold(manifest: Manifest) -> float:
    """A joint model returns its best label sequence. A slot model scores every span, and so needs a cutoff."""
    return DEFAULT_SLOT_THRESHOLD if manifest.decoding.has_scores and not manifest.task.predicts_intent else 0.0


def _apply_threshold(row: Row, threshold: float) -> Row:
    slots = tuple(slot for slot in row.slots if (slot.score or 0) >= threshold)
    return row if len(slots) == len(row.slots) else replace(row, slots=slots)


def _split_chunks(rows: Sequence[Row]) -> Iterator[list[Row]]:
    offsets = accumulate(len(row.text) for row in rows)
    for _, chunk in groupby(zip(rows, offsets, strict=True), lambda pair: pair[1] // _MAX_CHUNK_CHARACTERS):
        yield [row for row, _ in chunk]
