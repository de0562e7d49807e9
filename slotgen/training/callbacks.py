"""Trainer callbacks."""

import sys
from pathlib import Path
from typing import Any

from tqdm.auto import tqdm
from transformers import ProgressCallback, TrainerCallback

from slotgen.artifacts.staging import apply_umask
from slotgen.errors import InputError
from slotgen.models.hardware import trim_heap

_STEPS_PER_HEAP_TRIM = 10


class TrimHeapCallback(TrainerCallback):
    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if state.global_step % _STEPS_PER_HEAP_TRIM == 0 or control.should_training_stop:
            trim_heap()


class CheckpointUmaskCallback(TrainerCallback):
    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        if args.should_save:
            apply_umask(Path(args.output_dir, f"checkpoint-{state.global_step}"))


class StderrLogCallback(TrainerCallback):
    """Writes the trainer's logs to standard error, without the metrics of each slot and locale."""

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        if state.is_world_process_zero:
            metrics = [f"{name} {value:.4g}" for name, value in logs.items() if "/" not in name and name != "epoch"]
            tqdm.write(f"step {state.global_step}: {', '.join(metrics)}", file=sys.stderr)


class StderrProgressCallback(ProgressCallback):
    """A progress bar, with the log lines of `StderrLogCallback` during training."""

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        if self.training_bar is not None:
            StderrLogCallback().on_log(args, state, control, logs)


class DivergenceCallback(TrainerCallback):
    """`Trainer` filters NaN losses out of its logs, so a diverged model would be saved without an error."""

    def on_train_end(self, args: Any, state: Any, control: Any, model: Any = None, **_: Any) -> None:
        if not all(parameter.isfinite().all() for parameter in model.parameters() if parameter.requires_grad):
            raise InputError("training diverged to NaN or infinite weights; lower --learning_rate")
