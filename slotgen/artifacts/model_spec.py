"""Everything in a saved model apart from its weights and tokenizer."""

from dataclasses import dataclass, field
from pathlib import Path

from slotgen.artifacts.manifest import LABEL_MAP_FILE, SCHEMA_FILE, TEMPLATE_FILE, Manifest, read_manifest
from slotgen.artifacts.templates import Template
from slotgen.core.label_map import LabelMap
from slotgen.core.schema import Schema
from slotgen.data.label_maps import read_label_map, write_label_map
from slotgen.data.schemas import read_schema, write_schema


@dataclass(frozen=True)
class ModelSpec:
    """A slot model has a `schema`, and a joint model a `label_map`. The other is empty."""

    manifest: Manifest
    template: Template
    schema: Schema = field(default_factory=dict)
    label_map: LabelMap = field(default_factory=LabelMap)

    def save(self, directory: Path) -> None:
        if self.manifest.task.predicts_intent:
            write_label_map(self.label_map, directory / LABEL_MAP_FILE)
        else:
            write_schema(self.schema, directory / SCHEMA_FILE)
        (directory / TEMPLATE_FILE).write_text(self.template.source, encoding="utf-8")
        self.manifest.save(directory)


def read_model_spec(directory: Path, schema: Schema | None = None, template: Template | None = None) -> ModelSpec:
    """`schema` and `template` override the saved ones."""
    manifest, template = read_manifest(directory), template or Template(directory / TEMPLATE_FILE)
    if manifest.task.predicts_intent:
        return ModelSpec(manifest, template, label_map=read_label_map(directory / LABEL_MAP_FILE))
    return ModelSpec(manifest, template, schema or read_schema(directory / SCHEMA_FILE))
