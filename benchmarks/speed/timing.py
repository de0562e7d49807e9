"""Timers, and process isolation for measurements."""

import multiprocessing
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any
from unittest.mock import patch
lazy from resource import RUSAGE_SELF, getrusage

from benchmarks.result_store import get_peak_memory_gb
lazy from slotgen.models.backbones import silence_transformers

# Written to results/speed.json as it is.
type Measurements = dict[str, Any]

_MIN_TOTAL_SECONDS = 3.0
# Kernel compilation is negligible in a pass of this duration, so it is not repeated.
_LONG_PASS_SECONDS = 15.0
_WARMUP_ITEM_COUNT = 2


def measure_seconds(function: Callable[..., object], *arguments: Any) -> float:
    start_time = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start_time


def measure_throughput[Item](process: Callable[[Sequence[Item]], object], items: Sequence[Item]) -> float:
    """Return the items per second of the fastest pass over `items`."""
    process(items[:_WARMUP_ITEM_COUNT])
    durations = [measure_seconds(process, items)]
    while durations[0] < _LONG_PASS_SECONDS and (len(durations) < 2 or sum(durations) < _MIN_TOTAL_SECONDS):
        durations.append(measure_seconds(process, items))
    return round(len(items) / min(durations), 2)


def select_fastest(throughput_by_setting: dict[str, float]) -> Measurements:
    setting = max(throughput_by_setting, key=throughput_by_setting.__getitem__)
    return {"per_second": throughput_by_setting[setting], "best_setting": setting}


def run_in_subprocess(measure: Callable[..., Measurements], *arguments: Any, **environment: str) -> Measurements:
    """Call `measure` with its own thread pool and heap, and add its peak memory to the result."""
    with patch.dict(os.environ, environment), ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure_with_peak_memory, measure, *arguments).result()


def _measure_with_peak_memory(measure: Callable[..., Measurements], *arguments: Any) -> Measurements:
    with silence_transformers():
        return measure(*arguments) | {"peak_memory_gb": get_peak_memory_gb(getrusage(RUSAGE_SELF))}
