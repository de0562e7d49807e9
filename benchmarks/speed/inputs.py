"""The models, rows and schemas of the speed benchmark."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random

from benchmarks.speed.baselines import PromptResponsePairs
from slotgen.artifacts.manifest import LABEL_MAP_FILE, Manifest, read_manifest
from slotgen.artifacts.model_spec import ModelSpec
from slotgen.artifacts.runs import METRICS_FILES
from slotgen.artifacts.templates import Template
from slotgen.core.enums import Decoding, Task
from slotgen.core.rows import Row
from slotgen.core.schema import Domain
from slotgen.data import massive, snips
from slotgen.data.assets import TEMPLATES_DIRECTORY
from slotgen.data.label_maps import read_label_map
from slotgen.data.schemas import read_schema, write_schema
from slotgen.data.yaml_document import load_yaml
from slotgen.inference.response_formats import JointResponseFormat, SlotResponseFormat
from slotgen.training.slots.domain_dataset import load_practice_datasets

TARGET_DOMAIN = "GetWeather"
_ROWS_PER_DOMAIN = 8


@dataclass
class BenchmarkInputs:
    slot_model: Path
    joint_model: Path
    snips_schema: Path
    work_directory: Path
    data_dir: str | None

    @property
    def data_flags(self) -> list[str]:
        return ["--data_dir", self.data_dir] if self.data_dir else []

    @cached_property
    def snips_rows(self) -> list[Row]:
        return [*Random(0).sample(self.load_validation_rows(domain), _ROWS_PER_DOMAIN) for domain in snips.DOMAINS]

    @cached_property
    def massive_rows(self) -> list[Row]:
        """The dev rows of every locale, shuffled."""
        rows = massive.load_massive(self.data_dir, {"dev": list(massive.LOCALES)})["dev"]
        return Random(0).sample(rows, len(rows))

    def load_validation_rows(self, domain: str) -> list[Row]:
        return snips.split_for_target(domain, 0, self.data_dir).validation

    def build_slot_pairs(self) -> list[PromptResponsePairs]:
        schema, response_format = read_schema(self.snips_schema), SlotResponseFormat(_build_paper_spec(Task.SLOTS))

        def build_pairs(row: Row, domain: Domain) -> PromptResponsePairs:
            return [
                (response_format.build_prompt(domain, slot, row.text), response_format.build_response(row, slot.name))
                for slot in domain.slots
            ]

        return [build_pairs(row, schema[str(row.intent)]) for row in self.snips_rows]

    def build_joint_pairs(self, rows: Sequence[Row]) -> list[PromptResponsePairs]:
        label_map = read_label_map(self.joint_model / LABEL_MAP_FILE)
        response_format = JointResponseFormat(replace(_build_paper_spec(Task.JOINT), label_map=label_map))
        return [[(response_format.build_prompt(row), response_format.build_response(row))] for row in rows]

    def write_sampled_schema(self, slot_count: int) -> Path:
        """Write a one-domain schema with slots sampled from the practice domains, and return its path."""
        all_slots = [*dataset.domain.slots for dataset in load_practice_datasets()]
        sampled_slots = Random(0).sample(all_slots, slot_count)
        slots = tuple(replace(slot, name=f"slot_{index}") for index, slot in enumerate(sampled_slots))
        path = self.work_directory / f"{slot_count}-slots.yaml"
        write_schema({"errands": Domain("errands", "run everyday errands", slots)}, path)
        return path

    def build_english_texts(self, text_count: int, word_count: int | None = None) -> list[str]:
        """Return MASSIVE's English texts. With `word_count`, they are concatenated and split to that length."""
        texts = [row.text for row in self.massive_rows if row.locale == "en-US"]
        if word_count is None:
            return [texts[index % len(texts)] for index in range(text_count)]
        words = " ".join(texts).split()
        return [" ".join(words[index * word_count : (index + 1) * word_count]) for index in range(text_count)]


def read_backbone_name(model: Path) -> str:
    return str(read_manifest(model).base_model)


def read_step_count(model: Path) -> int:
    return json.loads((model / METRICS_FILES["train"]).read_bytes())["train_steps"]


def _build_paper_spec(task: Task) -> ModelSpec:
    response = load_yaml((TEMPLATES_DIRECTORY / task / "response.yaml").read_text("utf-8")).data
    manifest = Manifest(task=task, decoding=Decoding.FREE, task_order="intent_first", response=response)
    return ModelSpec(manifest, Template(TEMPLATES_DIRECTORY / task / "paper.jinja"))
