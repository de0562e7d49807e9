import json

import datasets
import pytest
from datasets import ClassLabel, Dataset, Features, List, Value

from slotgen.core.rows import Row, Slot
from slotgen.data.hub_datasets import read_dataset_splits
from slotgen.errors import InputError

NEW_YORK = Row("to New York", "go", (Slot("city", "New York", 3, 11),))
TOKENS = ["to", "New", "York"]


def read_split_rows(name):
    return {split: data_file.rows for split, data_file in read_dataset_splits(name).items()}


@pytest.fixture(autouse=True)
def disable_network(monkeypatch, tmp_path):
    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")


@pytest.mark.parametrize(
    "record",
    [
        {"tokens": TOKENS, "tags": ["O", "B-city", "I-city"]},
        {"words": TOKENS, "labels": ["Other", "city", "city"]},
        {"text": "to New York", "slots": "O B-city I-city"},
    ],
)
def test_read_dataset_splits_accepts_string_tags(write_file, record):
    write_file("set/train.jsonl", json.dumps(record | {"intent": "go"}))
    directory = write_file("set/dev.jsonl", json.dumps(record | {"intent": "go"})).parent
    assert read_split_rows(str(directory)) == {"train": [NEW_YORK], "validation": [NEW_YORK]}


@pytest.mark.parametrize(
    "save_dataset", [Dataset.save_to_disk, lambda rows, path: rows.to_parquet(f"{path}/train.parquet")]
)
def test_read_dataset_splits_decodes_class_labels_and_missing_labels(tmp_path, save_dataset):
    tags = List(ClassLabel(names=["O", "B-city", "I-city"]))
    features = Features(tokens=List(Value("string")), ner_tags=tags, intent=ClassLabel(names=["go"]))
    columns = {"tokens": [TOKENS, ["hi"]], "ner_tags": [[0, 1, 2], [-1]], "intent": [0, -1]}
    save_dataset(Dataset.from_dict(columns, features), str(tmp_path / "set"))
    assert read_split_rows(str(tmp_path / "set")) == {"train": [NEW_YORK, Row("hi", is_labeled=False)]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (json.dumps({"tokens": TOKENS, "tags": ["O"]}), r"\[train\]:1: 3 tokens but 1 tags"),
        (json.dumps({"tokens": TOKENS, "tags": [0, 1, 2]}), "ClassLabel"),
        (json.dumps({"sentence": "hi"}), "among the columns: sentence"),
        (json.dumps({"tokens": TOKENS, "tags": ["O"] * 3, "action": "travel"}), r"\]:1: column 'action' is not read"),
        (json.dumps({"text": "to [Oslo](city)", "tags": ""}), r"\]:1: the row has no tags"),
        ("{broken", "cannot load"),
    ],
)
def test_read_dataset_splits_rejects_invalid_data(write_file, content, cause):
    with pytest.raises(InputError, match=cause):
        read_split_rows(str(write_file("set/train.jsonl", content).parent))


def test_read_dataset_splits_prefers_intent_names_and_lists_ignored_columns(write_file):
    record = {"id": 1, "tokens": TOKENS, "tags": ["O", "B-city", "I-city"], "label": 3, "label_text": "go"}
    directory = write_file("set/train.jsonl", json.dumps(record)).parent
    data = read_dataset_splits(str(directory))["train"]
    assert (data.rows, data.rows[0].file, data.rows[0].line) == ([NEW_YORK], f"{directory}[train]", 1)
    assert data.describe().endswith("1 row, 1 intent ('go'), 1 slot ('city'), 2 ignored columns ('id', 'label')")
