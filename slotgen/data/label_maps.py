"""Reads, writes and selects label maps."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import TypeAdapter
from ruamel.yaml import YAML

from slotgen.core.label_map import LabelMap, derive_hierarchical_label_map
from slotgen.core.rows import Row
from slotgen.data.assets import TEMPLATES_DIRECTORY
from slotgen.data.text import read_text, translate_read_errors
from slotgen.data.yaml_document import load_yaml
from slotgen.errors import InputError, check_choice

_MASSIVE_HIERARCHY = TEMPLATES_DIRECTORY / "label_maps" / "massive_hierarchical.yaml"


def check_label_map_name(name_or_path: str) -> None:
    if not Path(name_or_path).is_file():
        check_choice("label map", name_or_path, ["default", "hierarchical", "the path of a .yaml file"])


def build_label_map(name_or_path: str, rows: Sequence[Row]) -> LabelMap:
    """Return a label map for exactly the labels of `rows`."""
    intents = sorted({row.intent for row in rows if row.intent is not None})
    if intents and (row := next((row for row in rows if row.intent is None), None)):
        raise InputError(f"some training rows have an intent, and {row.text!r} has none", row.file, row.line)
    slots = sorted({slot.name for row in rows for slot in row.slots})
    if name_or_path == "default":
        return LabelMap(intents={name: name for name in intents}, slots={name: name for name in slots})
    path = _MASSIVE_HIERARCHY if name_or_path == "hierarchical" else Path(name_or_path)
    full_map = read_label_map(path)
    missing_labels = [name for name in intents if name not in full_map.intents]
    missing_labels += [name for name in slots if name not in full_map.slots]
    if missing_labels and name_or_path == "hierarchical":
        return derive_hierarchical_label_map(intents, rows)
    if missing_labels:
        raise InputError(f"the label map has no words for {', '.join(missing_labels)}", path)
    return LabelMap(
        intents={name: full_map.intents[name] for name in intents}, slots={name: full_map.slots[name] for name in slots}
    )


def read_label_map(path: Path) -> LabelMap:
    with translate_read_errors(path):
        document = load_yaml(read_text(path))
        label_map = document.validate(TypeAdapter(LabelMap))
        for kind, words_by_label in label_map:
            seen_words = {""}
            for name, words in words_by_label.items():
                if words.strip() in seen_words:
                    cause = f"the words of {name} must be unique and not empty, got {words!r}"
                    raise InputError(cause, line=document.get_line((kind, name)))
                seen_words.add(words.strip())
    return label_map


def write_label_map(label_map: LabelMap, path: Path) -> None:
    YAML().dump(label_map.model_dump(), path)
