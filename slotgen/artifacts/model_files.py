"""Which files a saved model consists of, and whether they are complete."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from slotgen.artifacts.manifest import (
    CARD_FILE,
    CONFIG_FILE,
    LABEL_MAP_FILE,
    MANIFEST_FILE,
    MODEL_FILES,
    OPTIONAL_FILES,
    SCHEMA_FILE,
    VOCABULARY_FILES,
    WEIGHTS_FILE,
    read_manifest,
)
from slotgen.artifacts.staging import complete_swap, lock_directory, replace_files
from slotgen.core.enums import Decoding, Task
from slotgen.data.label_maps import read_label_map
from slotgen.errors import InputError

_CONSTRAINED_MODEL_TYPES = {Task.SLOTS: "slotgen-slots", Task.JOINT: "slotgen-joint"}
_DIGEST_BYTES = 4 << 20


def get_model_file_names(task: Task, decoding: Decoding) -> list[str]:
    unused_names = [SCHEMA_FILE if task.predicts_intent else LABEL_MAP_FILE]
    unused_names += [] if decoding.generates_text else ["generation_config.json", *OPTIONAL_FILES]
    return [name for name in MODEL_FILES if name not in unused_names]


def list_model_files(directory: Path) -> list[str]:
    """Return the names of the files of the model in `directory`, ignoring a user's schema.yaml beside a joint model."""
    if not (directory / MANIFEST_FILE).is_file():
        return []
    try:
        manifest = read_manifest(directory)
        names = get_model_file_names(manifest.task, manifest.decoding)
    except InputError:
        names = list(MODEL_FILES)
    return [name for name in names if (directory / name).is_file()]


def validate_model_files(directory: Path) -> None:
    """Raise `InputError` if a file of the model is missing, empty, truncated or inconsistent with its config."""
    complete_swap(directory)
    manifest = read_manifest(directory)
    names = [name for name in get_model_file_names(manifest.task, manifest.decoding) if name != CARD_FILE]
    tokenizer_config = _read_json(directory / "tokenizer_config.json")
    names = [name for name in names if name not in OPTIONAL_FILES]
    names += VOCABULARY_FILES.get(tokenizer_config.get("tokenizer_class", ""), ())
    if tokenizer_config.get("backend", "tokenizers") != "tokenizers":
        names.remove("tokenizer.json")  # A Python tokenizer, such as ByT5's, has none.
    if missing := [name for name in names if not (directory / name).is_file() or not (directory / name).stat().st_size]:
        raise InputError(f"incomplete model; missing or empty: {', '.join(missing)}", directory)
    if manifest.decoding.generates_text:
        _read_json(directory / "generation_config.json")  # transformers falls back to its defaults without an error.
    try:
        with safe_open(directory / WEIGHTS_FILE, "numpy"):  # Compares the header with the file size.
            pass
    except (OSError, SafetensorError) as error:
        raise InputError(f"cannot read the weights: {error}", directory / WEIGHTS_FILE) from None

    config = _read_json(directory / CONFIG_FILE)
    if manifest.decoding.generates_text:
        return
    if (model_type := config.get("model_type")) != (expected_type := _CONSTRAINED_MODEL_TYPES[manifest.task]):
        raise InputError(f"model_type is {model_type!r}, expected {expected_type!r}", directory / CONFIG_FILE)
    if manifest.task.predicts_intent:
        for kind, labels in read_label_map(directory / LABEL_MAP_FILE):
            if max(1, len(labels)) != (expected_count := config.get(f"num_{kind}")):
                cause = f"has {len(labels)} {kind}, but {CONFIG_FILE} has num_{kind}={expected_count}"
                raise InputError(cause, directory / LABEL_MAP_FILE)


def is_saved_model(directory: Path) -> bool:
    """Return whether `directory` holds a slotgen model, even an incomplete one, rather than a backbone."""
    return (directory / MANIFEST_FILE).is_file() or (
        _read_json(directory / CONFIG_FILE).get("model_type") in _CONSTRAINED_MODEL_TYPES.values()
    )


def compute_model_digest(directory: Path) -> str:
    """Hash the size and the start of each model file. The weights start with trained layers, so models differ there."""
    digest = hashlib.sha256()
    for name in sorted(set(list_model_files(directory)) - {CARD_FILE}):
        digest.update(f"{name}:{(directory / name).stat().st_size}:".encode())
        with (directory / name).open("rb") as file:
            digest.update(file.read(_DIGEST_BYTES))
    return digest.hexdigest()


def copy_model(source_directory: Path, directory: Path) -> None:
    """Replace the model in `directory`, if there is one, and keep its other files."""
    validate_model_files(source_directory)
    if directory.exists() and directory.samefile(source_directory):
        return
    with lock_directory(directory), replace_files(directory, list_model_files(directory)) as staging_directory:
        for name in list_model_files(source_directory):
            shutil.copyfile(source_directory / name, staging_directory / name)


def _read_json(path: Path) -> dict[str, Any]:
    """Return an empty mapping for a missing or empty file."""
    try:
        content = json.loads(path.read_bytes() or "{}") if path.is_file() else {}
    except (OSError, ValueError) as error:
        raise InputError(f"cannot be read as JSON: {error}", path) from None
    if not isinstance(content, dict):
        raise InputError(f"expected a JSON object, got {type(content).__name__}", path)
    return content
