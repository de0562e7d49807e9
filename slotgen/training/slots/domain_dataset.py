"""The slot model's training data: a domain with its labeled rows."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files

from ruamel.yaml import YAML

from slotgen.core.rows import Row
from slotgen.core.schema import Domain, Schema, SlotSpec, humanize_name
from slotgen.data.augmentation import group_values_by_slot
from slotgen.data.markup import read_markup


@dataclass(eq=False)
class DomainDataset:
    domain: Domain
    rows: list[Row]
    # An alternative description of each slot. The default is its name.
    short_descriptions: dict[str, str] = field(default_factory=dict)

    @cached_property
    def schema_examples(self) -> list[Row]:
        return [*slot.examples for slot in self.domain.slots]

    @cached_property
    def values_by_slot(self) -> dict[str, list[str]]:
        return group_values_by_slot(self.rows + self.schema_examples)

    @cached_property
    def row_examples(self) -> dict[str, list[Row]]:
        """For each slot, the rows that have it, with only one value marked."""
        examples: dict[str, list[Row]] = {slot.name: [] for slot in self.domain.slots}
        for row in self.rows:
            for slot in row.slots:
                examples[slot.name].append(Row(row.text, slots=(slot,)))
        return examples

    def get_descriptions(self, slot: SlotSpec) -> tuple[str, str]:
        return slot.description, self.short_descriptions.get(slot.name) or humanize_name(slot.name)


def build_domain_datasets(schema: Schema, rows: Sequence[Row]) -> list[DomainDataset]:
    """Return a dataset for each domain that has slots. A row's intent is its domain."""
    datasets = {name: DomainDataset(domain, []) for name, domain in schema.items()}
    for row in rows:
        datasets[str(row.intent)].rows.append(row)
    return [dataset for dataset in datasets.values() if dataset.domain.slots]


def load_practice_datasets() -> list[DomainDataset]:
    """Load many small domains. A model can memorize the few slots of SNIPS; with these it must use the query."""
    datasets = []
    for file in sorted((files("slotgen.data") / "practice_domains").iterdir(), key=lambda file: file.name):
        for name, entry in YAML(typ="safe").load(file.read_bytes()).items():
            slots = tuple(SlotSpec(slot, description) for slot, (_, description) in entry["slots"].items())
            short_descriptions = {slot: description for slot, (description, _) in entry["slots"].items()}
            rows = [read_markup(markup, name) for markup in entry["rows"]]
            datasets.append(DomainDataset(Domain(name, entry["description"], slots), rows, short_descriptions))
    return datasets
