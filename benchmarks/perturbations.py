"""Perturbs MASSIVE's rows to resemble typed text, and evaluates a joint model on each perturbation."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import slotgen
from slotgen.core.rows import Row, Slot
from slotgen.data.massive import EXCLUDED_LOCALES
from slotgen.inference.parser import Parser
from slotgen.metrics import JOINT_METRICS, compute_joint_metrics

# Each character with its offset in the original text, or None if it was inserted.
type AlignedText = list[tuple[str, int | None]]

_QUESTION_MARKS = {"ja": "？", "zh": "？", "ar": "؟", "fa": "؟", "ur": "؟", "el": ";", "am": "፧"}
_COMMAS = {"ja": "、", "zh": "，", "ar": "،", "fa": "،", "ur": "،", "am": "፣"}
# MASSIVE has spaces in these locales, but users do not type them.
_UNSPACED_LOCALES = ("th-TH", "km-KH", "my-MM")


def align_characters(row: Row) -> AlignedText:
    return [(character, offset) for offset, character in enumerate(row.text)]


def add_capitals_and_question_mark(row: Row) -> AlignedText:
    capital_offsets = {0, *(slot.start for slot in row.slots)}
    aligned: AlignedText = [
        (new_character, offset)
        for character, offset in align_characters(row)
        for new_character in (character.upper() if offset in capital_offsets else character)  # ß becomes SS.
    ]
    return [*aligned, (_QUESTION_MARKS.get(str(row.locale)[:2], "?"), None)]


def add_commas_after_values(row: Row) -> AlignedText:
    last_offsets = {slot.end - 1 for slot in row.slots if slot.end < len(row.text)}
    aligned: AlignedText = []
    for character, offset in align_characters(row):
        aligned.append((character, offset))
        if offset in last_offsets:
            aligned.append((_COMMAS.get(str(row.locale)[:2], ","), None))
    return aligned


def remove_spaces(row: Row) -> AlignedText:
    return [(character, offset) for character, offset in align_characters(row) if not character.isspace()]


def evaluate_perturbations(model_directory: Path, rows: Sequence[Row]) -> dict[str, dict[str, float]]:
    parser, unspaced_rows = slotgen.load(model_directory), [row for row in rows if row.locale in _UNSPACED_LOCALES]
    return {
        "As in the data": evaluate_perturbation(parser, rows, align_characters),
        "Capitals and a question mark": evaluate_perturbation(parser, rows, add_capitals_and_question_mark),
        "A comma after each value": evaluate_perturbation(parser, rows, add_commas_after_values),
        "Thai, Khmer and Burmese, as in the data": evaluate_perturbation(parser, unspaced_rows, align_characters),
        "Thai, Khmer and Burmese, without spaces": evaluate_perturbation(parser, unspaced_rows, remove_spaces),
    }


def evaluate_perturbation(
    parser: Parser, rows: Sequence[Row], perturb: Callable[[Row], AlignedText]
) -> dict[str, float]:
    """Predicted spans are mapped to the original text, so that every perturbation is evaluated on the same units."""
    aligned_texts = [perturb(row) for row in rows]
    predictions = parser(["".join(character for character, _ in aligned) for aligned in aligned_texts])
    mapped_predictions, has_inserted_mark = [], []
    for row, aligned, prediction in zip(rows, aligned_texts, predictions, strict=True):
        slots = []
        for slot in prediction.slots:
            offsets = [offset for _, offset in aligned[slot.start : slot.end] if offset is not None]
            has_inserted_mark.append(len(offsets) < slot.end - slot.start)
            if offsets:
                slots.append(Slot.from_span(row.text, slot.name, offsets[0], offsets[-1] + 1))
        mapped_predictions.append(replace(row, intent=prediction.intent, slots=tuple(slots), gold=row))
    metrics = compute_joint_metrics(mapped_predictions, EXCLUDED_LOCALES)
    metrics["values_with_an_added_mark"] = sum(has_inserted_mark) / max(1, len(has_inserted_mark))
    return {name: round(100 * metrics[name], 2) for name in (*JOINT_METRICS, "values_with_an_added_mark")}
