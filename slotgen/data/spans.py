"""Builds validated rows from character offsets, text segments or BIO tags."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import attrgetter

from slotgen.core.limits import check_utterance
from slotgen.core.rows import Row, Slot
from slotgen.errors import InputError

# A substring of an utterance, and its slot name or None.
type Segment = tuple[str, str | None]

_TAG = re.compile(r"O|([BIESLU])[-_](.+)", re.IGNORECASE)
# A `B-` tag next to another tag, in a sequence, a list, or as `token/TAG` pairs.
_TAG_SEQUENCE = re.compile(
    r"""(?<![\w-])(?:O["',\s]++B-[^\W\d][\w.-]*+|B-[^\W\d][\w.-]*+["',\s]++(?:O|[BIEL]-[^\W\d][\w.-]*+)(?![\w'-]))"""
    r"|(?<=\w)[/:|](?:O \S*[/:|]B-[^\W\d][\w.-]*+|B-[^\W\d][\w.-]*+ \S*[/:|](?:O\b|I-))"
)


def build_slot(
    text: str, name: str, start: int, end: int, value: str | None = None, score: float | None = None
) -> Slot:
    """Return the validated slot for `text[start:end]`, without leading or trailing whitespace."""
    if not 0 <= start <= end <= len(text):
        raise InputError(f"slot {name!r} has start={start} and end={end}; expected 0 <= start <= end <= {len(text)}")
    substring = text[start:end]
    if value is not None and value != substring:
        raise InputError(
            f"slot {name!r} has the value {value!r}, but the text from {start} to {end} is {substring!r}; "
            "offsets count code points from 0, and the end is exclusive"
        )
    if not (trimmed := substring.strip()):
        raise InputError(f"slot {name!r} has an empty value")
    if not (name := name.strip()):
        raise InputError(f"the value {substring!r} has no slot name")
    start += substring.index(trimmed)
    return Slot(name, trimmed, start, start + len(trimmed), score)


def sort_slots(slots: Iterable[Slot]) -> tuple[Slot, ...]:
    """Return `slots` in text order. Raise `InputError` if two overlap."""
    ordered = sorted(slots, key=attrgetter("start"))
    for previous, current in pairwise(ordered):
        if current.start < previous.end:
            raise InputError(f"slots overlap: {previous.name} {previous.value!r} and {current.name} {current.value!r}")
    return tuple(ordered)


def build_row(segments: Iterable[Segment], intent: str | None = None, locale: str | None = None) -> Row:
    text, spans = "", []
    for segment, name in segments:
        if name is not None:
            spans.append((name, len(text), len(text) + len(segment)))
        text += segment
    check_utterance(text)
    return Row(text, intent, tuple(build_slot(text, *span) for span in spans), locale)


def row_from_tags(
    tokens: Sequence[str], tags: Sequence[str], intent: str | None = None, locale: str | None = None
) -> Row:
    """Return a row whose text is `tokens` joined by single spaces. `tags` are BIO, IOB1, BIOES or BILOU."""
    if len(tokens) != len(tags):
        raise InputError(f"{len(tokens)} tokens but {len(tags)} tags")
    text = " ".join(tokens)
    check_utterance(text)
    spans: list[tuple[str, int, int]] = []
    start, open_slot_name = 0, None
    for token, tag in zip(tokens, tags, strict=True):
        prefix, name = split_tag(tag)
        end = start + len(token)
        if name is not None:
            is_continuation = name == open_slot_name and prefix in "IEL"
            spans.append((name, spans.pop()[1] if is_continuation else start, end))
        start, open_slot_name = end + 1, name if prefix in "BI" else None
    return Row(text, intent, tuple(build_slot(text, *span) for span in spans), locale)


def is_tag(text: str) -> bool:
    return _TAG.fullmatch(text) is not None


def find_tags(text: str) -> str | None:
    """Return the first part of `text` that looks like a tag sequence."""
    return match[0] if (match := _TAG_SEQUENCE.search(text)) else None


def split_tag(tag: str) -> tuple[str, str | None]:
    """Split `B-city` into the prefix "B" and the slot name "city". `O` has no slot name."""
    if not (match := _TAG.fullmatch(tag)):
        raise InputError(f"{tag!r} is not a tag; expected O, B-slot or I-slot")
    return (match[1] or "O").upper(), match[2]


def realign_slots(row: Row, text: str) -> Row | None:
    """Map the slots of `row` onto `text`. Return None if the two texts differ in more than whitespace."""
    if row.text == text:
        return row
    if _remove_whitespace(row.text) != _remove_whitespace(text):
        return None
    check_utterance(text)
    offsets = [offset for offset, character in enumerate(text) if not character.isspace()]
    slots = []
    for slot in row.slots:
        first_index = len(_remove_whitespace(row.text[: slot.start]))
        last_index = first_index + len(_remove_whitespace(slot.value)) - 1
        slots.append(Slot.from_span(text, slot.name, offsets[first_index], offsets[last_index] + 1))
    return Row(text, row.intent, tuple(slots), row.locale)


def _remove_whitespace(text: str) -> str:
    return "".join(text.split())
