"""Builds the slot model's queries, and selects its values from scored candidates."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from slotgen.core.rows import Row
from slotgen.core.schema import Domain, Schema, SlotSpec
from slotgen.core.words import WordSpan

# Most slots have one value, so an additional value must be more likely than not.
ADDITIONAL_VALUE_THRESHOLD = 0.5


class Candidate(NamedTuple):
    probability: float
    text_index: int
    slot_index: int
    first_word: int
    # The number of words after the first.
    extent: int


def get_query_variables(domain: Domain, slot: SlotSpec) -> dict[str, Any]:
    """Return the template variables, apart from `utterance`."""
    examples = [{"value": row.slots[0].value, "context": row.text} for row in slot.examples]
    return {"domain": domain.description, "slot": slot.description, "examples": examples}


def predict_by_domain(
    schema: Schema, rows: Sequence[Row], predict_domain: Callable[[Domain, list[str]], list[Row]]
) -> list[Row]:
    """Call `predict_domain` with the distinct texts of each domain that has slots. A row's intent is its domain."""
    texts_by_domain: dict[str, dict[str, None]] = defaultdict(dict)
    for row in rows:
        texts_by_domain[str(row.intent)][row.text] = None
    predictions = {}
    for name, texts in texts_by_domain.items():
        results = predict_domain(schema[name], list(texts)) if schema[name].slots else map(Row, texts)
        predictions[name] = dict(zip(texts, results, strict=True))
    return [replace(predictions[str(row.intent)][row.text], intent=row.intent, locale=row.locale) for row in rows]


def select_values(
    candidates: Iterable[Candidate], slot_names: Sequence[str], text_count: int
) -> list[list[tuple[WordSpan, float]]]:
    """Return for each text, in text order, the most probable candidates that do not overlap."""
    selected: list[list[tuple[WordSpan, float]]] = [[] for _ in range(text_count)]
    for probability, text_index, slot_index, first_word, extent in sorted(candidates, reverse=True):
        span = WordSpan(slot_names[slot_index], first_word, first_word + extent)
        others = [other for other, _ in selected[text_index]]
        overlaps = any(other.first <= span.last and span.first <= other.last for other in others)
        is_additional = any(other.name == span.name for other in others)
        if not overlaps and (probability >= ADDITIONAL_VALUE_THRESHOLD or not is_additional):
            selected[text_index].append((span, probability))
    return [sorted(values, key=lambda value: value[0].first) for values in selected]
