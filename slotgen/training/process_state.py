"""Restores the process-wide state that `Trainer`, its arguments and its imports change."""

import os
import random
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

lazy import numpy as np
lazy import torch


@contextmanager
def restore_process_state() -> Iterator[None]:
    with ExitStack() as stack:
        stack.callback(_restore_environment, dict(os.environ))
        stack.callback(random.setstate, random.getstate())
        stack.callback(np.random.set_state, np.random.get_state())
        stack.enter_context(torch.random.fork_rng(devices=range(torch.cuda.device_count())))
        # --full_determinism and --tf32 set these.
        stack.callback(
            torch.use_deterministic_algorithms,
            torch.are_deterministic_algorithms_enabled(),
            warn_only=torch.is_deterministic_algorithms_warn_only_enabled(),
        )
        for name in ("deterministic", "benchmark"):
            stack.callback(setattr, torch.backends.cudnn, name, getattr(torch.backends.cudnn, name))
        stack.callback(setattr, torch.backends, "fp32_precision", torch.backends.fp32_precision)  # type: ignore[attr-defined]
        yield


def _restore_environment(variables: dict[str, str]) -> None:
    for name in os.environ.keys() - variables.keys():
        del os.environ[name]
    os.environ.update(variables.items() - os.environ.items())
