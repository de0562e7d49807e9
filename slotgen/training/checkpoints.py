"""Finds checkpoints, and decides whether training can resume from one."""

from pathlib import Path

from safetensors import safe_open
from transformers import PreTrainedModel

from slotgen.errors import InputError

_REQUIRED_FILES = ("trainer_state.json", "model.safetensors", "optimizer.pt", "scheduler.pt")


def list_checkpoint_names(directory: Path) -> set[str]:
    return {path.name for path in directory.glob("checkpoint-*") if path.name.removeprefix("checkpoint-").isdigit()}


def find_last_checkpoint(directory: Path) -> str | None:
    """Skip partial checkpoints. The trainer state is written last, so it shows whether one is complete."""
    for name in sorted(list_checkpoint_names(directory), key=lambda name: -int(name.removeprefix("checkpoint-"))):
        state = directory / name / "trainer_state.json"
        if state.is_file() and state.read_text(encoding="utf-8").endswith("}\n"):
            return str(directory / name)
    return None


def find_missing_files(checkpoint: str) -> list[str]:
    return [name for name in _REQUIRED_FILES if not Path(checkpoint, name).is_file()]


def validate_checkpoint(checkpoint: str, model: PreTrainedModel) -> None:
    """`Trainer` ignores unexpected weights, and restarts the schedule if the optimizer state is missing."""
    if missing_files := find_missing_files(checkpoint):
        raise InputError(f"--resume_from_checkpoint {checkpoint} has no {', '.join(missing_files)}")
    shapes = {name: list(tensor.shape) for name, tensor in model.state_dict().items()}
    with safe_open(Path(checkpoint, "model.safetensors"), "pt") as weights:
        for name in weights.offset_keys():
            if weights.get_slice(name).get_shape() != shapes.get(name):
                raise InputError(f"--resume_from_checkpoint {checkpoint} is of a different model: {name} differs")
