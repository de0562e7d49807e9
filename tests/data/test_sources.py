import datetime
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from datasets import ClassLabel, Dataset, DatasetDict, Features, List, Value

from slotgen.core.rows import Row, Slot
from slotgen.data.sources import list_paths, read_data
from slotgen.errors import InputError

OSLO = Row("to Oslo", "go", (Slot("city", "Oslo", 3, 7),))
ROWS = [OSLO, Row("hi", "greet"), Row("later", is_labeled=False)]
RECORDS = [row.to_dict() for row in ROWS]


def test_read_data_returns_one_data_file_per_path(write_file):
    paths = [write_file("a.jsonl", OSLO.to_json()), str(write_file("my b.txt", "żółć", "iso-8859-2"))]
    first, second = read_data(paths, "iso-8859-2")
    assert (first.rows, second.rows[0].text, second.path) == ([OSLO], "żółć", paths[1])
    assert read_data(paths[0]) == read_data(str(paths[0])) == [first]


def test_read_data_checks_label_spellings_across_paths(write_file):
    with pytest.raises(InputError, match=r"b\.csv:2: intent 'Go' differs"):
        read_data([write_file("a.jsonl", OSLO.to_json()), write_file("b.csv", "text,intent\nhi,Go")])


def test_read_data_reports_missing_file(tmp_path):
    with pytest.raises(InputError, match=r"missing\.csv: cannot be read"):
        read_data([str(tmp_path / "missing.csv")])


@pytest.mark.parametrize(
    "make_data",
    [
        lambda: ROWS,
        lambda: iter(ROWS),
        lambda: RECORDS,
        lambda: (record for record in RECORDS),
        lambda: Dataset.from_list(RECORDS),
        lambda: Dataset.from_list([RECORDS[0], RECORDS[2], RECORDS[1]]).select([0, 2, 1]).with_format("numpy"),
        lambda: pd.DataFrame(RECORDS),
        lambda: Dataset.from_list(RECORDS).to_pandas(),
    ],
)
def test_read_data_locates_in_memory_rows(make_data):
    (data_file,) = read_data(make_data(), name="train_data")
    assert data_file.rows == ROWS
    assert [(row.file, row.line) for row in data_file.rows] == [("train_data", line) for line in (1, 2, 3)]
    assert data_file.describe().startswith("train_data: ")


def test_read_data_decodes_class_labels():
    slots = List({"name": ClassLabel(names=["day", "city"]), "start": Value("int32"), "end": Value("int32")})
    features = Features(text=Value("string"), intent=ClassLabel(names=["go"]), slots=slots)
    columns = {"text": ["to Oslo", "later"], "intent": [0, -1], "slots": [[{"name": 1, "start": 3, "end": 7}], None]}
    assert read_data(Dataset.from_dict(columns, features))[0].rows == [OSLO, ROWS[2]]


@pytest.mark.parametrize(
    "record", [{"tokens": ["to", "Oslo"], "tags": ["O", "city"]}, {"text": "to Oslo", "slots": "O B-city"}]
)
def test_read_data_accepts_tagged_dataset(record):
    assert read_data(Dataset.from_list([record | {"intent": "go"}]))[0].rows == [OSLO]


def test_read_data_lists_ignored_keys_of_any_type():
    record = OSLO.to_dict() | {"embedding": np.zeros(3), 7: None}
    (data_file,) = read_data([record, {"text": "hi", "intent": "greet", "created": datetime.date(2026, 5, 1)}])
    assert data_file.ignored_columns == ("embedding", "created")


def test_read_data_preserves_row_fields():
    rows = [replace(OSLO, intent="Go", intent_score=0.5, gold=OSLO), OSLO, Row("[a](b)", "go", is_labeled=False)]
    assert read_data(rows)[0].rows == rows


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        (Row("hi", slots=(Slot("a", "hi", 0, 3),)), "start=0 and end=3"),
        (Row("hi", slots=(Slot("a", "ho", 0, 2),)), "has the value 'ho'"),
        (Row("abc", slots=(Slot("x", "ab", 0, 2), Slot("y", "bc", 1, 3))), "overlap"),
        (Row("hi", slots=({"name": "a"},)), "tuple of Slot objects"),
        (Row("a" * 2001), "limit is 2,000"),
        (Row(None), "missing key 'text'"),
        (Row("hi", "Go"), "'Go' differs from 'go' (data:1)"),
        (replace(OSLO, is_labeled=False), "is_labeled=False"),
        ({"text": "hi", "label": "greet"}, "unknown key 'label'"),
        ({"text": "to [Oslo](city)"}, "has the markup"),
        ({"text": "to Oslo", "intent": "go", "city": "Oslo"}, "look like slot values"),
    ],
)
def test_read_data_rejects_invalid_row(item, cause):
    with pytest.raises(InputError, match=f"^data:2: .*{re.escape(cause)}"):
        read_data([OSLO if isinstance(item, Row) else RECORDS[0], item])


@pytest.mark.parametrize(
    "data",
    [
        None,
        b"a.csv",
        OSLO,
        RECORDS[0],
        [],
        [OSLO, RECORDS[0]],
        ["a.csv", OSLO],
        ["book a flight", "hello"],
        iter([Path("a.csv")]),
        DatasetDict(train=Dataset.from_list(RECORDS)),
    ],
)
def test_read_data_rejects_unsupported_type(data):
    with pytest.raises(InputError, match=r"^data: .*expected (a path|one split)"):
        read_data(data)


def test_read_data_imports_no_heavy_library(write_file):
    code = (
        "import sys; from slotgen.data.sources import read_data; read_data(sys.argv[1]); read_data([{'text': 'hi'}]); "
        "sys.exit(len(sys.modules.keys() & {'datasets', 'pandas', 'numpy', 'pooch', 'chardet'}))"
    )
    path = write_file("a.jsonl", OSLO.to_json())
    subprocess.run([sys.executable, "-c", code, path], cwd=Path(__file__).parents[2], check=True)


def test_list_paths_returns_only_paths():
    assert list_paths("a.csv") == [Path("a.csv")]
    assert list_paths(("a.csv", Path("b"))) == [Path("a.csv"), Path("b")]
    iterator = iter(ROWS)
    assert list_paths(iterator) == list_paths(RECORDS) == list_paths(None) == []
    assert list(iterator) == ROWS
