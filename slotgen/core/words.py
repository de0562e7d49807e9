"""Language-independent word splitting for scoring and free decoding, and alignment of values to words."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import regex

from slotgen.core.rows import Slot

type Span = tuple[int, int]

UNSPACED_SCRIPTS = r"\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
UNSPACED_LETTER = regex.compile(rf"(?=\p{{L}})[{UNSPACED_SCRIPTS}]")
_LETTER = rf"[\w--[{UNSPACED_SCRIPTS}]]"
# A word includes its internal punctuation (o'clock, 12:30, 1,000) and the last period of an abbreviation (a.m.).
_WORD = regex.compile(
    rf"(?V1)(?:\p{{Latin}}\.){{2,}}(?!{_LETTER})|{_LETTER}+(?:(?:['’.:/@&-]|(?<=\d),(?=\d)){_LETTER}+)*|\S"
)


class WordSpan(NamedTuple):
    """A value as inclusive word indices."""

    name: str
    first: int
    last: int


def split_words(text: str) -> list[Span]:
    """Return the span of each word. In scripts that are written without spaces, each code point is a word."""
    return [match.span() for match in _WORD.finditer(text)]


def split_massive_units(text: str, locale: str | None) -> list[Span]:
    """Return the units that MASSIVE scores and that its baselines label."""
    if locale is None and UNSPACED_LETTER.search(text):
        return split_words(text)
    splits_characters = locale is not None and locale[:2] in ("ja", "zh")
    units: list[Span] = []
    for chunk in regex.finditer(r"\S+", text):
        if splits_characters and not chunk[0].isascii():
            units += [(start, start + 1) for start in range(*chunk.span())]
        else:
            units.append(chunk.span())
    return units


def to_word_spans(words: Sequence[Span], slots: Sequence[Slot]) -> list[WordSpan]:
    """Extend each value to whole words. A word that two values share is assigned to the first."""
    starts, ends = [start for start, _ in words], [end for _, end in words]
    spans, next_word = [], 0
    for slot in slots:
        first, last = max(next_word, bisect_right(ends, slot.start)), bisect_left(starts, slot.end) - 1
        if first <= last:
            spans.append(WordSpan(slot.name, first, last))
            next_word = last + 1
    return spans


def to_word_labels(words: Sequence[Span], slots: Sequence[Slot]) -> list[str | None]:
    labels: list[str | None] = [None] * len(words)
    for name, first, last in to_word_spans(words, slots):
        labels[first : last + 1] = [name] * (last + 1 - first)
    return labels


def to_slot(text: str, words: Sequence[Span], span: WordSpan, score: float | None = None) -> Slot:
    rounded_score = None if score is None else round(score, 4)
    return Slot.from_span(text, span.name, words[span.first][0], words[span.last][1], rounded_score)
