"""Derives a model's normalization and segmentation rules from its training labels.

A rule is enabled only where a label needs it. So a model splits 12:30, or reads case and final marks, only if it has
training rows for that.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any, get_args

import regex

from slotgen.core.rows import Row
from slotgen.core.segmentation import (
    CANONICAL_MARKS,
    EMOJI,
    INVERTED_MARK_WORD,
    JOINING_MARKS,
    SPACED_WORD,
    AffixScript,
    Segmenter,
    get_final_marks,
    get_last_word,
    hash_word,
    to_lowercase,
)

_DEFAULT = Segmenter()


def fit_segmenter(rows: Sequence[Row], other_rows: Sequence[Row] = (), initial: Segmenter = _DEFAULT) -> Segmenter:
    """Add to `initial` the rules that the labels need.

    `other_rows` are partially labeled or from other domains, so only the edges of their values count.
    """
    segmenter = initial.model_copy(update={"version": _DEFAULT.version})
    rules = {*_find_value_rules(row) for row in (*rows, *other_rows)}
    segmenter = _add_rules(segmenter, *rules, *_find_acronym_rules(rows))
    for group in group_by_text(rows).values():
        for first, second in combinations({row.text: row for row in group}.values(), 2):
            if get_labels(first) != get_labels(second) and normalizes_equally(segmenter, first.text, second.text):
                segmenter = _add_rules(segmenter, *_find_distinguishing_rules(first.text, second.text))
    return segmenter


def get_text_key(text: str) -> str:
    """Return a key that is equal for texts that a model without exceptions cannot distinguish."""
    return _canonicalize(_DEFAULT.normalize(text)).casefold()


def is_acronym(word: str) -> bool:
    return len(word) > 1 and word.isupper()


def is_all_caps(text: str) -> bool:
    """Return whether `text` has several cased words and no lower case, so that its case carries no information."""
    return text.isupper() and sum(word.isupper() for word in SPACED_WORD.findall(text)) > 1


def group_by_text(rows: Sequence[Row]) -> dict[str, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[get_text_key(row.text)].append(row)
    return groups


def get_labels(row: Row) -> tuple[str | None, tuple[tuple[str, str], ...]]:
    return row.intent, tuple((slot.name, " ".join(slot.value.casefold().split())) for slot in row.slots)


# A field of `Segmenter`, and a value to add to it.
type Rule = tuple[str, str]


def _add_rules(segmenter: Segmenter, *rules: Rule) -> Segmenter:
    fields: dict[str, Any] = segmenter.model_dump()
    for name, value in rules:
        match fields[name]:
            case bool():
                fields[name] = True
            case str(marks):
                fields[name] = "".join(sorted({*marks, *value}))
            case values:
                fields[name] = sorted({*values, value})
    return Segmenter(**fields)


def _find_value_rules(row: Row) -> Iterator[Rule]:
    for slot in row.slots:
        if EMOJI.search(slot.value):
            yield "emoji_in_values", ""
        if get_final_marks(slot.value):
            marks = get_final_marks(row.text[: slot.end])
            yield "verbatim_words", hash_word(get_last_word(row.text[: slot.end - len(marks)]) + marks)
        if word := INVERTED_MARK_WORD.match(row.text, slot.start):
            yield "verbatim_words", hash_word(to_lowercase(word[0]))
        for offset in (slot.start, slot.end):
            if 0 < offset < len(row.text) and not any(map(str.isspace, row.text[offset - 1 : offset + 1])):
                yield from _find_boundary_rules(row.text, offset)


def _find_boundary_rules(text: str, offset: int) -> Iterator[Rule]:
    if not any(start < offset < end for start, end in _DEFAULT.split_words(text)):
        return
    for index in (offset, offset - 1):
        if (mark := text[index]) in JOINING_MARKS + ",":
            marks = "'’" if mark in "'’" else mark
            yield "split_marks", marks
            if text[index - 1 : index].isdecimal() and text[index + 1 : index + 2].isdecimal():
                yield "split_number_marks", marks
            return
    if text[offset - 1].isdecimal() != text[offset].isdecimal():
        yield "split_digits", ""
        return
    for script in get_args(AffixScript.__value__):
        if regex.search(rf"(?=\p{{L}})\p{{scx={script}}}", text[offset - 1 : offset + 1]):
            yield "split_scripts", script


def _find_acronym_rules(rows: Sequence[Row]) -> Iterator[Rule]:
    """Keep the case of an acronym whose labels are disjoint from those of the lower-case word, as for US and us."""
    labels = defaultdict(set)
    for row in rows:
        for word in SPACED_WORD.finditer(row.text) if not is_all_caps(row.text) else ():
            start, end = word.span()
            name = next((slot.name for slot in row.slots if slot.start < end and start < slot.end), None)
            labels[word[0]].add(("slot", name) if name else ("intent", row.intent))
    for text, word_labels in labels.items():
        if is_acronym(text) and word_labels.isdisjoint(labels.get(to_lowercase(text), word_labels)):
            yield "verbatim_words", hash_word(text)


def _find_distinguishing_rules(first: str, second: str) -> list[Rule]:
    """Return the rules for the most meaningful difference: a question or exclamation mark, case, or another mark."""
    first_marks, second_marks = (set(get_final_marks(text).translate(CANONICAL_MARKS)) for text in (first, second))
    marks = {mark for mark in first_marks ^ second_marks if unicodedata.category(mark).startswith("P")}
    if mark := next((mark for mark in "?!" if mark in marks), None):
        return [("final_marks", mark)]
    word_pairs = zip(SPACED_WORD.findall(first), SPACED_WORD.findall(second), strict=False)
    if words := {
        word
        for pair in word_pairs
        if _canonicalize(pair[0]) != _canonicalize(pair[1])
        for word in pair
        if word != to_lowercase(word)
    }:
        return [("verbatim_words", hash_word(word)) for word in words]
    return [("final_marks", mark) for mark in marks]


def normalizes_equally(segmenter: Segmenter, first: str, second: str) -> bool:
    return _canonicalize(segmenter.normalize(first)) == _canonicalize(segmenter.normalize(second))


def _canonicalize(text: str) -> str:
    """Remove differences of Unicode form, apostrophe style and white space."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())
