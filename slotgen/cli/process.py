"""Process-wide settings that speed up training. The library never applies them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import psutil

from slotgen.cli.errors import exit_on_error
from slotgen.models.backbones import silence_transformers
from slotgen.models.hardware import GLIBC, set_thread_count

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.


@contextmanager
def configure_process() -> Iterator[None]:
    """Wrap a training command."""
    _retain_freed_memory()
    _restore_thread_count()
    with exit_on_error(), silence_transformers():
        yield


def _retain_freed_memory() -> None:
    """By default glibc returns each large tensor to the kernel, and the next one incurs page faults."""
    if GLIBC:
        GLIBC.mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        GLIBC.mallopt(_M_TRIM_THRESHOLD, 1 << 30)


def _restore_thread_count() -> None:
    """`accelerate launch` limits even a single process to one thread. Undo that, unless the user requested it."""
    is_launched = "ACCELERATE_MIXED_PRECISION" in os.environ and os.environ.get("OMP_NUM_THREADS") == "1"
    if not is_launched or int(os.environ.get("WORLD_SIZE", 1)) > 1:
        return
    try:
        launcher = psutil.Process().parent()
        is_default = (
            launcher
            and "OMP_NUM_THREADS" not in launcher.environ()
            and "num_cpu_threads" not in str(launcher.cmdline())
        )
    except psutil.Error:  # The parent belongs to another user, and so is not the launcher.
        return
    if is_default:
        cpu_count = os.process_cpu_count() or 1
        set_thread_count(min(cpu_count, psutil.cpu_count(logical=False) or cpu_count))
