"""Counts the pairs of gold and predicted labels that differ, for slots and for intents."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from slotgen.core.matching import get_gold
from slotgen.core.rows import Row

_MAX_EXAMPLE_TEXTS = 3


class Confusion(NamedTuple):
    gold: str | None
    predicted: str | None
    frequency: int
    # The most frequent slot values or, for intents, utterances.
    example_texts: list[str]


def find_slot_confusions(rows: Sequence[Row]) -> list[Confusion]:
    """Count the gold values that overlap a predicted value of a different slot."""
    return _count_confusions(
        (gold.name, predicted_name, gold.value)
        for row in rows
        for gold in get_gold(row).slots
        for predicted_name in {slot.name for slot in row.slots if slot.start < gold.end and gold.start < slot.end}
        if predicted_name != gold.name
    )


def find_intent_confusions(rows: Sequence[Row]) -> list[Confusion]:
    return _count_confusions(
        (get_gold(row).intent, row.intent, row.text) for row in rows if row.intent != get_gold(row).intent
    )


def _count_confusions(occurrences: Iterable[tuple[str | None, str | None, str]]) -> list[Confusion]:
    """Group (gold, predicted, text) tuples by label pair, in descending order of frequency."""
    text_counts_by_pair: dict[tuple[str | None, str | None], Counter[str]] = defaultdict(Counter)
    for gold, predicted, text in occurrences:
        text_counts_by_pair[gold, predicted][text] += 1
    confusions = [
        Confusion(*pair, text_counts.total(), [text for text, _ in text_counts.most_common(_MAX_EXAMPLE_TEXTS)])
        for pair, text_counts in text_counts_by_pair.items()
    ]
    return sorted(
        confusions, key=lambda confusion: (-confusion.frequency, confusion.gold or "", confusion.predicted or "")
    )
