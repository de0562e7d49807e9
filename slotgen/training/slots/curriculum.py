"""The slot model's training phases: source domains, adaptation to the target, and self-training."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import count, islice
from random import Random
from typing import NamedTuple

from transformers import Seq2SeqTrainingArguments

from slotgen.core.rows import Row
from slotgen.core.schema import SlotSpec
from slotgen.core.segmentation import Segmenter
from slotgen.data.augmentation import add_punctuation, swap_values
from slotgen.training.arguments import SlotArguments
from slotgen.training.schedule import (
    Phase,
    ScheduledDataset,
    count_steps,
    get_data_seed,
    get_global_batch_size,
    sample_length_grouped_batches,
)
from slotgen.training.slots.collators import SlotTrainingExample
from slotgen.training.slots.domain_dataset import DomainDataset
from slotgen.training.slots.pseudo_labeling import PseudoLabeler

# In a larger domain, a step queries the slots that its rows have, and a sample of the others.
_MAX_SLOTS_PER_STEP = 14
_MIN_ABSENT_SLOTS = 4
# A source query's number of examples is drawn from these, so that the model also works with few or none.
_EXAMPLE_COUNTS = (0, 1, 1, 1, 3, 3, 3)
_MAX_SAMPLED_EXAMPLES = 8
# How many labeled rows are drawn for each of the schema's examples, when there are both.
_ROWS_PER_EXAMPLE = 3
# With fewer examples per slot, adaptation is shortened in proportion, to limit overfitting to their values.
_EXAMPLES_FOR_ALL_STEPS = 3
# Limits overfitting to a few pseudo-labels.
_MAX_SELF_TRAINING_EPOCHS = 2


class PhaseStepCounts(NamedTuple):
    source_steps: int
    adaptation_steps: int
    self_training_steps: int


class DatasetRow(NamedTuple):
    dataset: DomainDataset
    row: Row
    is_fully_annotated: bool = True


@dataclass(frozen=True)
class Curriculum:
    args: SlotArguments
    training_args: Seq2SeqTrainingArguments
    segmenter: Segmenter

    def build_phased_dataset(
        self,
        source: Sequence[DomainDataset],
        practice: Sequence[DomainDataset],
        target: Sequence[DomainDataset],
        pseudo_labeler: PseudoLabeler,
    ) -> ScheduledDataset:
        labeled_target = [dataset for dataset in target if dataset.rows or dataset.schema_examples]
        steps = self._count_phase_steps(labeled_target, len(pseudo_labeler.rows))
        phases = [
            self._build_source_phase(steps.source_steps, source, practice),
            self._build_adaptation_phase(steps.adaptation_steps, labeled_target),
            self._build_self_training_phase(steps.self_training_steps, target, pseudo_labeler),
        ]
        return ScheduledDataset(phases, _count_rows(target) or _count_rows([*source, *practice]), self.training_args)

    def build_mixed_dataset(self, datasets: Sequence[DomainDataset]) -> ScheduledDataset:
        """As in the paper: an example is one query about one row, and all domains and shots are mixed."""
        args, examples = self.training_args, []
        for dataset in datasets:
            for slot in dataset.domain.slots:
                domain = replace(dataset.domain, slots=(slot,))
                examples += [SlotTrainingExample(row, domain) for row in dataset.rows]
        step_count = args.max_steps if args.max_steps > 0 else count_steps(args.num_train_epochs, len(examples), args)
        batches = sample_length_grouped_batches([examples], lambda example: len(example.row.text), args)
        phase = Phase(step_count if examples else 0, batches, lambda batch, _: batch)
        return ScheduledDataset([phase], len(examples), args)

    def _count_phase_steps(self, target: Sequence[DomainDataset], unlabeled_count: int) -> PhaseStepCounts:
        """`--max_steps` scales all phases in proportion."""
        args, training_args, max_steps = self.args, self.training_args, self.training_args.max_steps
        source_steps, adaptation_steps = args.source_steps, _count_example_steps(args.example_steps, target)
        if row_count := _count_rows(target):
            epoch_steps = count_steps(training_args.num_train_epochs, row_count, training_args)
            adaptation_steps = args.adaptation_steps and max(args.adaptation_steps, epoch_steps)
        max_self_training_steps = count_steps(_MAX_SELF_TRAINING_EPOCHS, unlabeled_count, training_args)
        self_training_steps = min(args.unlabeled_steps, max_self_training_steps)
        if max_steps > 0 and (total := source_steps + adaptation_steps + self_training_steps):
            adaptation_steps = math.ceil(max_steps * adaptation_steps / total)
            self_training_steps = min(math.ceil(max_steps * self_training_steps / total), max_steps - adaptation_steps)
            source_steps = max_steps - adaptation_steps - self_training_steps
        return PhaseStepCounts(source_steps, adaptation_steps, self_training_steps)

    def _build_source_phase(
        self, step_count: int, source: Sequence[DomainDataset], practice: Sequence[DomainDataset]
    ) -> Phase:
        """Each step varies the queries' descriptions and examples, so that the model cannot memorize them."""
        source_batches, practice_batches = (
            self._sample_batches([[DatasetRow(dataset, row) for row in dataset.rows] for dataset in datasets])
            for datasets in (source, practice)
        )
        rng, ratio = Random(get_data_seed(self.training_args)), self.args.practice_share
        batches = (next(practice_batches if rng.random() < ratio else source_batches) for _ in range(step_count))
        return Phase(step_count, batches, partial(self._build_examples, varies_queries=True))

    def _build_adaptation_phase(self, step_count: int, datasets: Sequence[DomainDataset]) -> Phase:
        groups = []
        for dataset in datasets:
            examples = [DatasetRow(dataset, row, is_fully_annotated=False) for row in dataset.schema_examples]
            repeat_count = max(1, _ROWS_PER_EXAMPLE * len(examples) // max(1, len(dataset.rows)))
            groups.append(examples + [DatasetRow(dataset, row, row.is_labeled) for row in dataset.rows] * repeat_count)
        return Phase(step_count, self._sample_batches(groups), self._build_examples, self.args.adaptation_rate)

    def _build_self_training_phase(
        self, step_count: int, datasets: Sequence[DomainDataset], pseudo_labeler: PseudoLabeler
    ) -> Phase:
        """Repeat adaptation with pseudo-labeled rows, which are labeled when the trainer fetches the first batch."""
        args = self.training_args

        @cache
        def get_batches() -> list[list[DatasetRow]]:
            rows = pseudo_labeler.label_rows(step_count * get_global_batch_size(args), Random(get_data_seed(args)))
            extended_datasets = [
                replace(dataset, rows=dataset.rows + [row for row in rows if row.intent == dataset.domain.name])
                for dataset in datasets
            ]
            return list(islice(self._build_adaptation_phase(step_count, extended_datasets).batches, step_count))

        def build_examples(step: int, rng: Random) -> list[SlotTrainingExample]:
            return self._build_examples(get_batches()[step], rng)

        return Phase(step_count, count(), build_examples, self.args.adaptation_rate)

    def _sample_batches(self, groups: Sequence[Sequence[DatasetRow]]) -> Iterator[list[DatasetRow]]:
        return sample_length_grouped_batches(groups, lambda item: len(item.row.text), self.training_args)

    def _build_examples(
        self, batch: Sequence[DatasetRow], rng: Random, varies_queries: bool = False
    ) -> list[SlotTrainingExample]:
        dataset, rows = batch[0].dataset, [item.row for item in batch]
        texts = {row.text for row in rows}
        slots = _sample_slots(dataset, rows, rng)
        domain = replace(
            dataset.domain, slots=tuple(_sample_query(dataset, slot, texts, rng, varies_queries) for slot in slots)
        )
        return [
            SlotTrainingExample(self._augment_row(item.row, dataset, rng), domain, item.is_fully_annotated)
            for item in batch
        ]

    def _augment_row(self, row: Row, dataset: DomainDataset, rng: Random) -> Row:
        if rng.random() < self.args.swap_share:
            swapped = swap_values(row, dataset.values_by_slot, rng)
            row = swapped if self.segmenter.can_represent(swapped) else row  # 5kg could become twokg.
        return add_punctuation(row, rng) if rng.random() < self.args.punctuation_share else row


def _count_rows(datasets: Sequence[DomainDataset]) -> int:
    return sum(len(dataset.rows) for dataset in datasets)


def _count_example_steps(max_steps: int, datasets: Sequence[DomainDataset]) -> int:
    counts = [min(len(slot.examples), _EXAMPLES_FOR_ALL_STEPS) for dataset in datasets for slot in dataset.domain.slots]
    return round(max_steps * sum(counts) / (_EXAMPLES_FOR_ALL_STEPS * len(counts))) if counts else 0


def _sample_slots(dataset: DomainDataset, rows: Sequence[Row], rng: Random) -> list[SlotSpec]:
    names = {slot.name for row in rows for slot in row.slots}
    absent_names = [slot.name for slot in dataset.domain.slots if slot.name not in names]
    absent_count = min(len(absent_names), max(_MIN_ABSENT_SLOTS, _MAX_SLOTS_PER_STEP - len(names)))
    names.update(rng.sample(absent_names, absent_count))
    return [slot for slot in dataset.domain.slots if slot.name in names]


def _sample_query(
    dataset: DomainDataset, slot: SlotSpec, batch_texts: set[str], rng: Random, varies_query: bool
) -> SlotSpec:
    """No example is a text of the batch, or the model would learn to copy the answer from the query."""
    pool: Sequence[Row] = slot.examples
    if varies_query and (not pool or rng.random() < 0.5):
        pool = dataset.row_examples[slot.name]
    examples = [row for row in rng.sample(pool, min(len(pool), _MAX_SAMPLED_EXAMPLES)) if row.text not in batch_texts]
    if not varies_query:
        return replace(slot, examples=tuple(examples))
    description = rng.choice(dataset.get_descriptions(slot))
    return SlotSpec(slot.name, description, tuple(examples[: rng.choice(_EXAMPLE_COUNTS)]))
