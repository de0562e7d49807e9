"""Reads recipes, and validates flag values against the types of their fields."""

import os
from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter, ValidationError
from transformers import Seq2SeqTrainingArguments

from slotgen.core.enums import Decoding, Task
from slotgen.data.assets import RECIPES_DIRECTORY, find_asset
from slotgen.data.text import read_text
from slotgen.data.yaml_document import load_yaml
from slotgen.errors import InputError, error_location, format_suggestion
from slotgen.training.arguments import ARGUMENT_CLASSES

RECIPE_DIRECTORIES = {Task.JOINT: RECIPES_DIRECTORY / "massive", Task.SLOTS: RECIPES_DIRECTORY / "aisfg"}
# Among some 200 flags, almost any word has a similarity of 0.6 to one.
FLAG_SUGGESTION_CUTOFF = 0.8
_PYDANTIC_CONFIG = ConfigDict(arbitrary_types_allowed=True, coerce_numbers_to_str=True)


def merge_recipes(task: Task, overrides: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the bundled recipe's values, and the explicit ones: those of a custom recipe and then `overrides`.

    A custom recipe extends the bundled one that has the same decoding.
    """
    overrides = {name: validate_flag(task, name, value) for name, value in overrides.items()}
    directory = RECIPE_DIRECTORIES[task]
    path = find_asset("recipe", overrides.get("recipe", "default"), directory, ".yaml")
    values = read_recipe(task, path) | overrides
    bundled_values = read_recipe(task, directory / f"{values.get('decoding', Decoding.CONSTRAINED).recipe}.yaml")
    return bundled_values, overrides if path.resolve().parent == directory.resolve() else values


def read_recipe(task: Task, path: Path) -> dict[str, Any]:
    with error_location(path):
        document = load_yaml(read_text(path))
        if not isinstance(document.data, dict):
            raise InputError("a recipe must be a mapping of flag names to values", line=1)
    values = {}
    for name, value in document.data.items():
        with error_location(path, document.get_line((name,))):
            values[name] = validate_flag(task, name, value)
    return values


def validate_flag(task: Task, name: str, value: Any) -> Any:
    """Return `value`, converted to the type of the flag `name`."""
    flag_types = get_flag_types(task)
    if name not in flag_types:
        suggestion = format_suggestion(name, flag_types, FLAG_SUGGESTION_CUTOFF)
        raise InputError(f"unknown argument {name!r}; `{task.script} --help` lists them.{suggestion}")
    value = _convert_paths(value)
    if name == "resume_from_checkpoint" and isinstance(value, bool):  # `Trainer.train` takes one; the field is a str.
        value = str(value)
    if get_origin(flag_types[name]) is list and not isinstance(value, list | tuple):
        value = [] if value is None else [value]
    try:
        # In a tuple, because `TypeAdapter` rejects a config for a dataclass type.
        adapter = TypeAdapter(tuple[flag_types[name]], config=_PYDANTIC_CONFIG)  # type: ignore[valid-type]
        return adapter.validate_python((value,))[0]
    except ValidationError as error:
        raise InputError(f"{value!r:.80} is not a valid {name}: {error.errors()[0]['msg']}") from None


@cache
def get_flag_types(task: Task) -> dict[str, Any]:
    classes = (ARGUMENT_CLASSES[task], Seq2SeqTrainingArguments)
    return {
        field.name: hints[field.name]
        for cls in classes
        for hints in [get_type_hints(cls)]
        for field in fields(cls)
        if field.init
    }


def _convert_paths(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_convert_paths(item) for item in value]
    return os.fspath(value) if isinstance(value, os.PathLike) else value
