"""Reads a Hub, local or in-memory `datasets` dataset."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

lazy import datasets  # Slow to import, and only this format needs it.

from slotgen.core.rows import Row
from slotgen.data.columns import check_ignored_columns, select_intent_column
from slotgen.data.data_file import DataFile
from slotgen.data.formats.json_records import read_records
from slotgen.data.label_spellings import check_label_spellings
from slotgen.data.markup import find_markup
from slotgen.data.spans import is_tag, row_from_tags
from slotgen.errors import InputError, error_location

# Split and column names, in order of precedence.
_SPLIT_NAMES = {"train": ("train",), "validation": ("validation", "valid", "dev", "val"), "test": ("test",)}
_TOKEN_COLUMNS = ("tokens", "words", "text", "utterance")
_TAG_COLUMNS = ("slot_tags", "slot_labels", "slots", "ner_tags", "tags", "labels")
_OUTSIDE_TAGS = ("O", "o", "Other")


def read_dataset_splits(name: str) -> dict[str, DataFile]:
    """Return the train, validation and test splits that exist. `NAME:CONFIG` selects a configuration."""
    dataset = _load_dataset(name)
    keys = {split: key for split, names in _SPLIT_NAMES.items() if (key := _find_name(names, dataset))}
    if not keys:
        raise InputError(f"expected a train, validation or test split, not: {', '.join(dataset)}", name)
    splits = {split: _read_tagged_dataset(dataset[key], f"{name}[{key}]") for split, key in keys.items()}
    check_label_spellings(row for data_file in splits.values() for row in data_file.rows)
    return splits


def read_dataset(dataset: Any, name: str) -> DataFile:
    """Read a `datasets.Dataset` that has either token and tag columns or the keys of a row dict."""
    if _has_tag_layout(dataset):
        return _read_tagged_dataset(dataset, name)
    # Audio, image and video columns are not loaded.
    media_columns = [column for column, feature in dataset.features.items() if hasattr(feature, "decode")]
    columns = {column: _read_column(dataset, column) for column in dataset.features if column not in media_columns}
    records = [{column: cells[index] for column, cells in columns.items()} for index in range(len(dataset))]
    data_file = read_records(records, "dataset")
    return replace(data_file, ignored_columns=(*data_file.ignored_columns, *media_columns))


def is_local_dataset(name: str) -> bool:
    return Path(_parse_dataset_name(name)[0]).exists()


def _parse_dataset_name(name: str) -> tuple[str, str]:
    """Return the path or Hub name, and the configuration or ""."""
    path, _, config = (name, "", "") if Path(name).exists() or ":" not in name else name.rpartition(":")
    return path, config


def _load_dataset(name: str) -> Any:
    if Path(name).is_file():
        raise InputError("a dataset is a directory or a Hub name; pass a single file as --train_file", name)
    path, config = _parse_dataset_name(name)
    try:
        if any((Path(path) / marker).is_file() for marker in ("dataset_dict.json", "state.json")):
            dataset = datasets.load_from_disk(path)
            return dataset if isinstance(dataset, dict) else {"train": dataset}
        return datasets.load_dataset(path, config or None)
    except Exception as error:  # datasets, Arrow and network errors have no narrower common base class.
        raise InputError(f"cannot load the dataset: {error.__cause__ or error}", name) from None


def _has_tag_layout(dataset: Any) -> bool:
    """Return whether `dataset` has token and tag columns. `text` and `slots` can also be the keys of a row dict."""
    token_column, tag_column = (_find_name(names, dataset.features) for names in (_TOKEN_COLUMNS, _TAG_COLUMNS))
    if not token_column or not tag_column:
        return False
    if "text" not in dataset.features:
        return True
    return any(
        isinstance(cell, str | list) and cell and not isinstance(cell[0], dict)
        for cell in _read_column(dataset, tag_column)
    )


def _read_tagged_dataset(dataset: Any, location: str) -> DataFile:
    # Only scalar columns can contain an intent, so audio and images are not loaded.
    scalar_columns = {
        name: _read_column(dataset, name)
        for name, feature in dataset.features.items()
        if isinstance(feature, datasets.Value | datasets.ClassLabel)
        or name.lower() in ("intent", "intent_label", "label")
    }
    token_column, tag_column, locale_column = (
        _find_name(names, dataset.features) for names in (_TOKEN_COLUMNS, _TAG_COLUMNS, ("locale",))
    )
    if not token_column or not tag_column:
        raise InputError(
            f"expected tokens ({', '.join(_TOKEN_COLUMNS)}) and tags ({', '.join(_TAG_COLUMNS)}) "
            f"among the columns: {', '.join(dataset.features)}",
            location,
        )
    used_columns = (token_column, tag_column, select_intent_column(scalar_columns), locale_column)
    tokens, tags, intents, locales = (_read_column(dataset, name) for name in used_columns)
    tags = [cell.split() if isinstance(cell, str) else cell for cell in tags]
    # Without B- and I- prefixes, consecutive tags with the same slot name form one span.
    has_prefixes = any(
        tag not in _OUTSIDE_TAGS and is_tag(str(tag)) for cell in tags if isinstance(cell, list) for tag in cell
    )
    rows = []
    for position, cells in enumerate(zip(tokens, tags, intents, locales, strict=True), 1):
        with error_location(location, position):
            rows.append(replace(_read_row(*cells, has_prefixes=has_prefixes), line=position, file=location))
    ignored_columns = {name: values for name, values in scalar_columns.items() if name not in used_columns}
    ignored_cells = [
        {name: values[index] for name, values in ignored_columns.items() if isinstance(values[index], str)}
        for index in range(len(rows))
    ]
    with error_location(location):
        check_ignored_columns(rows, ignored_cells)
    ignored_names = tuple(name for name in dataset.features if name not in used_columns)
    return DataFile("dataset", rows, ignored_names, path=location)


def _read_row(tokens: Any, tags: Any, intent: Any, locale: Any, *, has_prefixes: bool) -> Row:
    tokens = _validate_strings("tokens", tokens.split() if isinstance(tokens, str) else tokens)
    intent, locale = (
        _validate_strings(kind, [cell])[0] if cell not in (None, "") else None
        for kind, cell in (("intents", intent), ("locales", locale))
    )
    # A test split may have its tags removed or set to -1.
    if not tags or (isinstance(tags, list) and all(tag is None for tag in tags)):
        if markup := find_markup(" ".join(tokens)):
            raise InputError(f"the row has no tags, and its markup {markup!r:.80} is not read; write the slots as tags")
        return replace(row_from_tags(tokens, ["O"] * len(tokens), intent, locale), is_labeled=intent is not None)
    prefix = "" if has_prefixes else "I-"
    tags = ["O" if tag in _OUTSIDE_TAGS else prefix + tag for tag in _validate_strings("tags", tags)]
    return row_from_tags(tokens, tags, intent, locale)


def _validate_strings(kind: str, cell: Any) -> list[str]:
    if not isinstance(cell, list) or not all(isinstance(item, str) for item in cell):
        raise InputError(f"{kind} must be strings, or integers with ClassLabel names; got {cell!r:.80}")
    return cell


def _read_column(dataset: Any, name: str | None) -> list[Any]:
    """Return the cells of column `name`, with class indices replaced by class names."""
    if name is None:
        return [None] * len(dataset)
    feature = dataset.features[name]
    return [_decode_classes(cell, feature) for cell in dataset.select_columns(name).to_dict()[name]]


def _decode_classes(value: Any, feature: Any) -> Any:
    if isinstance(value, list):
        return [_decode_classes(item, getattr(feature, "feature", None)) for item in value]
    if isinstance(value, dict) and isinstance(feature, dict):
        return {key: _decode_classes(item, feature.get(key)) for key, item in value.items()}
    if isinstance(value, int) and isinstance(feature, datasets.ClassLabel):
        return feature.names[value] if 0 <= value < len(feature.names) else None  # -1 is a missing label.
    return value


def _find_name(candidates: tuple[str, ...], names: Collection[str]) -> str | None:
    """Return the entry of `names` that equals the earliest of `candidates`, ignoring case."""
    return next((name for candidate in candidates for name in names if name.lower() == candidate), None)
