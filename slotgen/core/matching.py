"""Compares one predicted row with its gold row: the spans to match, and the kind of each mistake."""

from typing import NamedTuple

lazy from seqeval.metrics.sequence_labeling import get_entities

from slotgen.core.rows import Row, Slot
from slotgen.core.words import Span, split_massive_units, split_words, to_word_labels

# A slot name, a start and an end.
type LabeledSpan = tuple[str, int, int]
MISTAKE_KINDS = ("boundary", "vocabulary", "other", "missed")


class Mistake(NamedTuple):
    kind: str
    slot: str


def get_gold(row: Row) -> Row:
    assert row.gold is not None, "only rows with gold labels can be scored"
    return row.gold


def get_exact_spans(row: Row) -> list[LabeledSpan]:
    return [(slot.name, slot.start, slot.end) for slot in row.slots] + _get_unplaced_spans(row)


def get_massive_spans(row: Row) -> tuple[list[LabeledSpan], list[LabeledSpan]]:
    """Return the predicted and gold spans in MASSIVE's units, where adjacent units with one label are one span."""
    units = split_massive_units(row.text, row.locale)
    return _merge_units(units, row.slots) + _get_unplaced_spans(row), _merge_units(units, get_gold(row).slots)


def find_mistakes(row: Row) -> list[Mistake]:
    """Return each false positive, and each gold value that no prediction of its slot overlaps."""
    gold_slots, gold_spans = get_gold(row).slots, set(get_exact_spans(get_gold(row)))
    mistakes = [
        Mistake("boundary" if _overlaps_any(slot, gold_slots) else "other", slot.name)
        for slot in row.slots
        if (slot.name, slot.start, slot.end) not in gold_spans
    ]
    for slot in row.unplaced:
        is_in_vocabulary = _get_vocabulary(slot.value) <= _get_vocabulary(row.text)
        mistakes.append(Mistake("other" if is_in_vocabulary else "vocabulary", slot.name))
    return mistakes + [Mistake("missed", slot.name) for slot in gold_slots if not _overlaps_any(slot, row.slots)]


def _get_unplaced_spans(row: Row) -> list[LabeledSpan]:
    return [(slot.name, -1, -1) for slot in row.unplaced]  # No gold span has these offsets.


def _merge_units(units: list[Span], slots: tuple[Slot, ...]) -> list[LabeledSpan]:
    if not slots:
        return []
    # Without the colon, seqeval would read a slot named "_" as outside.
    tags = ["O" if name is None else f"I-:{name}" for name in to_word_labels(units, slots)]
    return [(name[1:], first, last) for name, first, last in get_entities(tags)]


def _overlaps_any(slot: Slot, others: tuple[Slot, ...]) -> bool:
    return any(other.name == slot.name and other.start < slot.end and slot.start < other.end for other in others)


def _get_vocabulary(text: str) -> set[str]:
    return {text[start:end].casefold() for start, end in split_words(text)}
