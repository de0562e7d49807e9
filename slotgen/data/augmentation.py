"""Row-level data augmentation. No word or final mark is added or removed, since a label may depend on it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from slotgen.core.rows import Row, Slot
from slotgen.core.words import UNSPACED_LETTER

# A slot value with its name, or text outside any value.
type Segment = tuple[str | None, str]

_MARKS, _MARK_WEIGHTS = ("", ",", '"'), (14, 5, 1)


def shuffle_segments(row: Row, rng: Random) -> Row:
    segments = [(name, text.strip()) for name, text in _split_segments(row) if text.strip()]
    rng.shuffle(segments)
    return _join_segments(row, [part for segment in segments for part in ((None, " "), segment)][1:])


def group_values_by_slot(rows: Iterable[Row]) -> dict[str, list[str]]:
    values = defaultdict(list)
    for row in rows:
        for slot in row.slots:
            values[slot.name].append(slot.value)
    return values


def swap_values(row: Row, values: Mapping[str, Sequence[str]], rng: Random) -> Row:
    return _join_segments(
        row, [(name, text if name is None else rng.choice(values[name])) for name, text in _split_segments(row)]
    )


def add_punctuation(row: Row, rng: Random) -> Row:
    """Add commas and quotes beside values, which speech corpora lack, so that models keep them out of values."""
    punctuated: list[Segment] = []
    slots = iter(row.slots)
    for name, text in _split_segments(row):
        mark = "" if name is None or _is_attached(row.text, next(slots)) else rng.choices(_MARKS, _MARK_WEIGHTS)[0]
        punctuated += [(None, mark.strip(",")), (name, text), (None, mark)]
    return _join_segments(row, punctuated)


def _is_attached(text: str, slot: Slot) -> bool:
    """Return whether the value touches other characters, as in 5kg, outside a script that is written unspaced."""
    neighbors = text[max(0, slot.start - 1) : slot.start] + text[slot.end : slot.end + 1]
    return any(not character.isspace() and not UNSPACED_LETTER.match(character) for character in neighbors)


def _split_segments(row: Row) -> list[Segment]:
    segments: list[Segment] = []
    offset = 0
    for slot in row.slots:
        segments += [(None, row.text[offset : slot.start]), (slot.name, slot.value)]
        offset = slot.end
    return [*segments, (None, row.text[offset:])]


def _join_segments(row: Row, segments: Iterable[Segment]) -> Row:
    text, slots = "", []
    for name, part in segments:
        if name is not None:
            slots.append(Slot(name, part, len(text), len(text) + len(part)))
        text += part
    return replace(row, text=text, slots=tuple(slots))
