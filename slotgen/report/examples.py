"""Finds the rows that have mistakes, and serializes a sample of them for `report.js`."""

import random
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from slotgen.core.matching import Mistake, find_mistakes, get_gold
from slotgen.core.rows import Row

SAMPLE_SIZE = 4000
# The values that the page filters a mistake by: kind, slot or gold intent, and locale.
type Category = tuple[str, str, str]


class Failure(NamedTuple):
    """A row with at least one mistake."""

    row: Row
    slot_mistakes: list[Mistake]
    has_intent_mistake: bool

    @property
    def categories(self) -> list[Category]:
        """The category of each mistake."""
        intent_mistakes = [("intent", get_gold(self.row).intent or "")] if self.has_intent_mistake else []
        return [(kind, name, self.row.locale or "") for kind, name in (*intent_mistakes, *self.slot_mistakes)]


def find_failures(rows: Sequence[Row], has_intents: bool) -> list[Failure]:
    candidates = (Failure(row, find_mistakes(row), has_intents and row.intent != get_gold(row).intent) for row in rows)
    return [failure for failure in candidates if failure.slot_mistakes or failure.has_intent_mistake]


def serialize_failures(failures: Sequence[Failure]) -> dict[str, Any]:
    """Return the mistake count of each category over all `failures`, and a sample of the rows.

    Records are JSON arrays instead of objects, which halves the size of a large page.
    """
    mistake_counts = Counter(category for failure in failures for category in failure.categories)
    category_indices = {category: index for index, category in enumerate(mistake_counts)}
    return {
        "categories": [[*category, count] for category, count in mistake_counts.items()],
        "rows": [
            [[category_indices[category] for category in failure.categories], *_serialize_row(failure)]
            for failure in _sample_failures(failures)
        ],
        "sample_size": SAMPLE_SIZE,
    }


def detect_text_direction(text: str) -> str:
    """Return the direction of most letters. `dir=auto` uses the first letter, which in Arabic text may be Latin."""
    class_counts = Counter(map(unicodedata.bidirectional, text))
    return "rtl" if class_counts["R"] + class_counts["AL"] > class_counts["L"] else "ltr"


def _sample_failures(failures: Sequence[Failure]) -> list[Failure]:
    """Return `SAMPLE_SIZE` random failures plus one for each missing category, so that every filter has an example."""
    if len(failures) <= SAMPLE_SIZE:
        return list(failures)
    shuffled = random.Random(0).sample(failures, len(failures))
    sample = shuffled[:SAMPLE_SIZE]
    sampled_categories = {category for failure in sample for category in failure.categories}
    for failure in shuffled[SAMPLE_SIZE:]:
        if not sampled_categories.issuperset(failure.categories):
            sampled_categories.update(failure.categories)
            sample.append(failure)
    return sample


def _serialize_row(failure: Failure) -> list[Any]:
    """The order matches the parameters of `renderRow` in `report.js`."""
    row = failure.row
    return [
        row.text,
        detect_text_direction(row.text),
        [[slot.name, slot.start, slot.end] for slot in get_gold(row).slots],
        [[slot.name, slot.start, slot.end, slot.score] for slot in row.slots],
        [[slot.name, slot.value] for slot in row.unplaced],
        [get_gold(row).intent, row.intent, row.intent_score] if failure.has_intent_mistake else None,
    ]
