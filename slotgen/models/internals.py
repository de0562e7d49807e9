"""Every use of a private torch or transformers API, so that a library upgrade affects one file."""

from typing import Any

import torch
from torch import Tensor
lazy from transformers import Seq2SeqTrainingArguments


def has_onednn_int8_operators() -> bool:
    operators = ("qlinear_prepack", "qlinear_pointwise")
    return torch.backends.mkldnn.is_available() and all(hasattr(torch.ops.onednn, name) for name in operators)


def onednn_supports_bfloat16() -> bool:
    is_available = torch.backends.mkldnn.is_available() and hasattr(torch.ops.mkldnn, "_is_mkldnn_bf16_supported")
    return is_available and torch.ops.mkldnn._is_mkldnn_bf16_supported()


def pack_int8_weight(weight: Tensor) -> Tensor:
    return torch.ops.onednn.qlinear_prepack(weight, None)


def multiply_int8(inputs: Tensor, zero_point: int, packed_weight: Tensor, scales: Tensor, dtype: torch.dtype) -> Tensor:
    """Return `(inputs - zero_point) @ weight.T * scales`, for uint8 `inputs`."""
    weight_zero_points = torch.zeros(1, dtype=torch.long)
    return torch.ops.onednn.qlinear_pointwise(
        inputs, 1.0, zero_point, packed_weight, scales, weight_zero_points, None, 1.0, 0, dtype, "none", [], ""
    )


def mark_initialized(parameter: Tensor) -> None:
    """Keep `post_init` from initializing `parameter` again."""
    parameter._is_hf_initialized = True  # type: ignore[attr-defined]


def limit_to_one_gpu(args: Seq2SeqTrainingArguments) -> None:
    """Keep `Trainer` from using `DataParallel`, which would split a packed batch inside an utterance."""
    args._n_gpu = min(args.n_gpu, 1)


def skip_tokenizer_loading[T](pipeline_class: type[T]) -> type[T]:
    """Keep `pipeline` from loading a tokenizer for instances of `pipeline_class`."""
    # `AutoProcessor` falls back to loading the tokenizer.
    pipeline_class._load_tokenizer = pipeline_class._load_processor = False  # type: ignore[attr-defined]
    return pipeline_class


class TrainerHooksMixin:
    """Exposes the private `Trainer` methods that slotgen extends. As a mixin, it spares inference that import."""

    def on_best_metric(self) -> None:
        """Called when an evaluation is the best so far."""

    def load_optimizer_state(self, checkpoint: str | None) -> None:
        super()._load_optimizer_and_scheduler(checkpoint)  # type: ignore[misc]

    def set_scheduler(self, scheduler: Any) -> None:
        self.lr_scheduler, self._created_lr_scheduler = scheduler, True

    def _determine_best_metric(self, metrics: dict[str, float], trial: Any) -> bool:
        if is_best := super()._determine_best_metric(metrics, trial):  # type: ignore[misc]
            self.on_best_metric()
        return is_best

    def _load_optimizer_and_scheduler(self, checkpoint: str | None) -> None:
        self.load_optimizer_state(checkpoint)
