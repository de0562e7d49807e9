from collections import Counter

import pytest

from slotgen.core.rows import Row, Slot
from slotgen.data.splits import compute_fingerprint, split_validation


def make_rows(intent, row_count):
    return [Row(f"{intent} {number}", intent) for number in range(row_count)]


def test_split_validation_is_stratified_and_deterministic():
    rows = make_rows("a", 200) + make_rows("b", 50) + make_rows("c", 10)
    train, validation = split_validation(rows, 0)
    assert Counter(row.intent for row in validation) == {"a": 20, "b": 5, "c": 1}
    assert train == [row for row in rows if row not in validation]
    assert split_validation(rows, 0) == (train, validation) != split_validation(rows, 1)


@pytest.mark.parametrize(("row_count", "expected_count"), [(0, 0), (1, 0), (2, 1), (6000, 500)])
def test_split_validation_bounds_row_count(row_count, expected_count):
    assert len(split_validation(make_rows("a", row_count), 0)[1]) == expected_count


@pytest.mark.parametrize("seed", range(5))
def test_split_validation_keeps_rare_labels_and_groups_duplicates(seed):
    rare_rows = [Row(f"x{n}", "a", (Slot(f"slot{n}", "x", 0, 1),)) for n in range(30)] + [
        Row(f"y{n}", f"i{n}") for n in range(30)
    ]
    duplicates = [Row(text, "a") for n in range(20) for text in (f"copy {n}", f"Copy  {n}")]
    train, validation = split_validation(rare_rows + duplicates, seed)
    assert set(rare_rows) <= set(train)
    assert list(Counter(row.text.split()[1] for row in validation).values()) == [2] * 5


@pytest.mark.parametrize("seed", range(5))
def test_split_validation_groups_texts_ignoring_final_punctuation(seed):
    rows = [Row(f"copy {number}{mark}", "a") for number in range(20) for mark in ("", "?", " !")]
    _, validation = split_validation(rows, seed)
    assert list(Counter(row.text.split()[1].rstrip("?") for row in validation).values()) == [3, 3]


def test_split_validation_skips_conflicting_labels():
    pairs = [Row(f"done {number}{mark}", intent) for number in range(20) for mark, intent in (("", "a"), ("?", "b"))]
    assert split_validation(pairs, 0) == (pairs, [])


def test_split_validation_skips_trained_texts_ignoring_final_punctuation():
    fingerprints = {compute_fingerprint(Row(f"{row.text}!")) for row in make_rows("a", 19)}
    assert split_validation(make_rows("a", 20), 0, fingerprints)[1] == [Row("a 19", "a")]
