"""Decides which old rows the new rows of further training correct."""

import logging
from collections.abc import Sequence
from itertools import groupby

from slotgen.core.rows import Row
from slotgen.core.segmentation import CANONICAL_MARKS, SPACED_WORD, Segmenter, get_final_marks
from slotgen.core.segmenter_fitting import (
    get_labels,
    get_text_key,
    group_by_text,
    is_acronym,
    is_all_caps,
    normalizes_equally,
)
from slotgen.errors import InputError

logger = logging.getLogger(__name__)


def remove_replaced_rows(old_rows: Sequence[Row], new_rows: Sequence[Row], segmenter: Segmenter) -> list[Row]:
    """Return the old rows that no new row repeats or corrects, and log each change of labels."""
    new_rows_by_text, remaining_rows = group_by_text(new_rows), []
    for old in old_rows:
        similar_rows = new_rows_by_text.get(get_text_key(old.text), ())
        replacements = [new for new in similar_rows if _is_same_utterance(old.text, new.text, segmenter)]
        if not replacements:
            remaining_rows.append(old)
        for new in replacements or similar_rows:
            if get_labels(new) != get_labels(old):
                action = "replaces" if replacements else "has other labels than, but does not replace,"
                logger.warning("%s", InputError(f"{new.text!r} {action} the old row {old.text!r}", new.file, new.line))
    return remaining_rows


def apply_later_files(rows: Sequence[Row], segmenter: Segmenter) -> list[Row]:
    """In `--train_file OLD NEW`, the rows of each file replace those of the files before it."""
    merged_rows: list[Row] = []
    for _, group in groupby(rows, lambda row: row.file):
        file_rows = list(group)
        merged_rows = remove_replaced_rows(merged_rows, file_rows, segmenter) + file_rows
    return merged_rows


def _is_same_utterance(first: str, second: str, segmenter: Segmenter) -> bool:
    """`Ready.` repeats `ready`. A question mark, an acronym or a rule of the saved model makes another utterance."""

    def get_markers(text: str) -> tuple[bool, list[str]]:
        acronyms = [] if is_all_caps(text) else list(filter(is_acronym, SPACED_WORD.findall(text)))
        return "?" in get_final_marks(text).translate(CANONICAL_MARKS), acronyms

    return get_markers(first) == get_markers(second) and normalizes_equally(segmenter, first, second)
