"""Fixes the rows of every training step in advance.

A step's rows depend only on the seed and the global batch size, so a run gives the same result when it is resumed,
uses gradient accumulation, or is distributed.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any

from torch.utils.data import Dataset
from transformers import Seq2SeqTrainingArguments

# Rows are sorted by length within pools of this many batches, which trades speed against randomness.
_BATCHES_PER_POOL = 8


@dataclass(frozen=True)
class Phase:
    """A part of training with its own warmup and decay."""

    step_count: int
    batches: Iterator[Any]
    # Converts a batch to its training examples, with that step's random number generator.
    build_examples: Callable[[Any, Random], list[Any]]
    learning_rate_multiplier: float = 1.0


class ScheduledDataset(Dataset):
    """The examples of all steps, in order."""

    def __init__(self, phases: Sequence[Phase], epoch_size: int, args: Seq2SeqTrainingArguments) -> None:
        self.phases = [phase for phase in phases if phase.step_count]
        self.steps_per_epoch = max(1, count_steps(1, epoch_size, args))
        self._steps = [(batch, phase) for phase in phases for batch in islice(phase.batches, phase.step_count)]
        self._batch_size, self._seed = get_global_batch_size(args), get_data_seed(args)
        self._get_examples = lru_cache(maxsize=1)(self._build_examples)

    def __len__(self) -> int:
        return len(self._steps) * self._batch_size

    def __getitem__(self, index: int) -> Any:
        step, offset = divmod(index, self._batch_size)
        return self._get_examples(step)[offset]

    def _build_examples(self, step: int) -> list[Any]:
        batch, phase = self._steps[step]
        return phase.build_examples(batch, Random(f"{self._seed} {step}"))


def get_global_batch_size(args: Seq2SeqTrainingArguments) -> int:
    return args.per_device_train_batch_size * args.gradient_accumulation_steps * args.world_size


def get_data_seed(args: Seq2SeqTrainingArguments) -> int:
    return args.seed if args.data_seed is None else args.data_seed


def count_steps(epochs: float, epoch_size: int, args: Seq2SeqTrainingArguments) -> int:
    return math.ceil(epochs * math.ceil(epoch_size / get_global_batch_size(args)))


def sample_length_grouped_batches[Item](
    groups: Sequence[Sequence[Item]], get_length: Callable[[Item], int], args: Seq2SeqTrainingArguments
) -> Iterator[list[Item]]:
    """Yield full batches for any number of epochs. Each batch is from one group."""
    batch_size, rng = get_global_batch_size(args), Random(get_data_seed(args))
    pool_size = batch_size * _BATCHES_PER_POOL
    while any(groups):
        epoch = []
        for group in filter(None, groups):
            items = rng.sample(group, len(group)) + rng.choices(group, k=-len(group) % batch_size)
            for pool_start in range(0, len(items), pool_size):
                pool = items[pool_start : pool_start + pool_size]
                if len(pool) < len(items):  # Sorting a whole group would give the same batches in every epoch.
                    pool.sort(key=get_length)
                epoch += [pool[start : start + batch_size] for start in range(0, len(pool), batch_size)]
        rng.shuffle(epoch)
        yield from epoch
