"""Splits off validation rows when the user supplies none."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from random import Random

from slotgen.core.rows import Row
from slotgen.core.segmenter_fitting import get_labels, get_text_key, group_by_text

VALIDATION_RATIO = 0.1
MAX_VALIDATION_ROWS = 500


def split_validation(
    rows: Sequence[Row], seed: int, train_fingerprints: Collection[str] = ()
) -> tuple[list[Row], list[Row]]:
    """Return training and validation rows, each in the given order. Validation is empty if no row can be held out.

    Texts that differ only in case or final marks stay together. They are never held out if their labels differ,
    or if a saved model was trained on one of them, according to `train_fingerprints`.
    """
    groups = group_by_text(rows)
    remaining_count = min(max(round(len(rows) * VALIDATION_RATIO), 1), MAX_VALIDATION_ROWS)
    train_counts = _count_labels(rows)
    validation_texts: set[str] = set()
    for key in _shuffle_stratified(groups, Random(seed)):
        group = groups[key]
        if len(group) > remaining_count or len(set(map(get_labels, group))) > 1:
            continue
        if any(fingerprint in train_fingerprints for row in group for fingerprint in get_fingerprints(row)):
            continue
        group_counts = _count_labels(group)
        if all(train_counts[label] > count for label, count in group_counts.items()):
            train_counts.subtract(group_counts)
            remaining_count -= len(group)
            validation_texts.update(row.text for row in group)
    train_rows = [row for row in rows if row.text not in validation_texts]
    return train_rows, [row for row in rows if row.text in validation_texts]


def compute_fingerprint(row: Row) -> str:
    return _hash_text(get_text_key(row.text))


def get_fingerprints(row: Row) -> set[str]:
    """Return every fingerprint that run metadata may have for `row`. Runs of format 1 hashed its final marks too."""
    text = " ".join(row.text.casefold().split())
    return {
        compute_fingerprint(row),
        *(_hash_text(text.rstrip(".?!") + mark) for mark in (".", "?", "!")),
        _hash_text(text),
    }


def _hash_text(text: str) -> str:
    return hashlib.blake2s(text.encode(errors="replace"), digest_size=5).hexdigest()


def _count_labels(rows: Iterable[Row]) -> Counter[tuple[str | None, str | None]]:
    """Count the rows of each intent and (intent, slot) pair, since a model predicts only the pairs it trained on."""
    return Counter((row.intent, name) for row in rows for name in {None, *(slot.name for slot in row.slots)})


def _shuffle_stratified(groups: dict[str, list[Row]], rng: Random) -> list[str]:
    """Shuffle the keys so that every prefix has the intents in proportion."""
    by_intent = defaultdict(list)
    for key, rows in groups.items():
        by_intent[rows[0].intent].append(key)
    positions = {}
    for keys in by_intent.values():
        rng.shuffle(keys)
        offset = rng.random()
        positions.update({key: (index + offset) / len(keys) for index, key in enumerate(keys)})
    return sorted(positions, key=positions.__getitem__)
