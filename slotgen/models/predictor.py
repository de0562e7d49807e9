"""The part of the `Predictor` protocol that all torch models share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.artifacts.staging import apply_umask
from slotgen.core.rows import Row
from slotgen.models.hardware import trim_heap
from slotgen.models.precision import cast_frozen_layers, get_activation_dtype, resolve_precision
from slotgen.models.quantization import quantize_linear_layers

# Trimmed memory must be paged in again, which would add latency to small batches.
_MIN_ROWS_FOR_MALLOC_TRIM = 256


class TorchPredictor(ABC):
    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, spec: ModelSpec) -> None:
        self.model, self.tokenizer, self.spec = model, tokenizer, spec
        self.precision, self._dtype = "float32", torch.float32

    def predict(self, rows: Sequence[Row], threshold: float) -> list[Row]:
        autocast = torch.autocast(self.model.device.type, torch.bfloat16, enabled=self._dtype != torch.float32)
        # The slot model's marginals are gradients, which a caller's inference mode would forbid.
        with torch.inference_mode(False), torch.no_grad(), autocast:
            predictions = self._predict(rows, threshold)
        if len(rows) >= _MIN_ROWS_FOR_MALLOC_TRIM:
            trim_heap()
        return predictions

    @abstractmethod
    def _predict(self, rows: Sequence[Row], threshold: float) -> list[Row]: ...

    def run_calibration(self) -> None:
        """Run the model on `CALIBRATION_TEXT`. Only a model that supports int8 implements this."""
        raise NotImplementedError

    def prepare_for_inference(self, device: torch.device, precision: str) -> None:
        self.model.requires_grad_(False).eval()
        self.set_precision(resolve_precision(precision, device, self.spec.manifest.decoding), device)
        self.model.to(device)

    def set_precision(self, precision: str, device: torch.device) -> None:
        self.precision, self._dtype = precision, get_activation_dtype(precision, device)
        if precision == "int8":
            quantize_linear_layers(self.model.base_model, self.run_calibration, self._dtype)
        cast_frozen_layers(self.model.base_model, self._dtype)

    def save(self, directory: Path) -> None:
        self.model.config.tokenizer_size = len(self.tokenizer)  # For `load_tokenizer`; vocab_size may be padded.
        self.model.save_pretrained(directory)
        apply_umask(directory)
        self.tokenizer.save_pretrained(directory)
        (directory / "added_tokens.json").unlink(missing_ok=True)  # tokenizer_config.json repeats its content.
        self.spec.save(directory)
