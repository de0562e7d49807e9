"""Converts between slots and the joint model's word labels."""

import math
from collections.abc import Sequence

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.core.rows import Slot
from slotgen.core.words import Span, WordSpan, to_word_spans


def encode_slots(
    spec: ModelSpec, words: Sequence[Span], slots: Sequence[Slot], length: int
) -> tuple[list[int], list[bool]]:
    """Return each word's label index, and whether it continues the previous word. Both are padded to `length`."""
    spans, slot_names = to_word_spans(words, slots), spec.label_map.slot_names
    labels = [0] * length
    for name, first, last in spans:
        labels[first : last + 1] = [slot_names.index(name)] * (last + 1 - first)
    first_words, previous_labels = {span.first for span in spans}, [0, *labels]
    return labels, [label == previous_labels[index] and index not in first_words for index, label in enumerate(labels)]


def decode_slots(
    spec: ModelSpec,
    text: str,
    words: Sequence[Span],
    labels: Sequence[int],
    is_continuation: Sequence[bool],
    log_probabilities: Sequence[float],
) -> tuple[Slot, ...]:
    """Invert `encode_slots`. A value's score is the joint probability of its words' labels."""
    slot_names = spec.label_map.slot_names
    spans: list[WordSpan] = []
    for index, label in enumerate(labels[: len(words)]):
        if label and is_continuation[index]:
            spans[-1] = spans[-1]._replace(last=index)
        elif label:
            spans.append(WordSpan(str(slot_names[label]), index, index))
    scores = (math.exp(sum(log_probabilities[span.first : span.last + 1])) for span in spans)
    to_slots = spec.manifest.segmenter.to_slots
    return tuple(*to_slots(text, words, span, score) for span, score in zip(spans, scores, strict=True))
