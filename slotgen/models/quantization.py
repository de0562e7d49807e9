"""Dynamic int8 quantization of linear layers, which a CPU multiplies twice as fast as bfloat16.

Each input row and each output channel has its own scale and integer sums are exact, so results are batch-invariant.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import Any, NamedTuple, NoReturn

import torch
from torch import Tensor, nn

from slotgen.models.internals import multiply_int8, pack_int8_weight

CALIBRATION_TEXT = "Please wake me at 7, and call Anna about the trip to Oslo on Friday."
_INT8_MAX = 127
_EPSILON = 1e-12
_ZERO_POINT = 128  # oneDNN is fast on unsigned inputs only.


class QuantizedInput(NamedTuple):
    values: Tensor  # [..., in_features], uint8
    scales: Tensor  # [..., 1]


class Int8Linear(nn.Module):
    def __init__(self, layer: Any, calibration_input: Tensor, dtype: torch.dtype) -> None:
        """Layers with the same `calibration_input` can share the result of `quantize`."""
        super().__init__()
        # Outlier channels would leave the others few quantization levels. SmoothQuant (Xiao et al. 2023) moves the
        # square root of their magnitude into the weights.
        channel_absmax = calibration_input.flatten(0, -2).abs().amax(0).float()
        smoothing_factor = (channel_absmax / channel_absmax.median().clamp(min=_EPSILON)).clamp(min=1).sqrt()
        # In a feed-forward block's intermediate activations, the outlier channels differ for each token.
        is_down_projection = layer.in_features >= 2 * layer.out_features
        self.input_scale = None if is_down_projection else 1 / smoothing_factor
        weight = layer.weight if self.input_scale is None else layer.weight * smoothing_factor
        values, scales = _quantize_rows(weight, None if _has_exact_accumulation() else _get_pair_absmax(weight))
        self.packed_weight, self.scales, self.dtype = pack_int8_weight(values), scales[:, 0], dtype
        self.bias = None if layer.bias is None else layer.bias.to(dtype, copy=True)

    def quantize(self, inputs: Tensor) -> QuantizedInput:
        values, scales = _quantize_rows(inputs if self.input_scale is None else inputs * self.input_scale)
        return QuantizedInput(values.view(torch.uint8).bitwise_xor_(_ZERO_POINT), scales.to(self.dtype))

    def forward(self, inputs: Tensor | QuantizedInput) -> Tensor:
        values, scales = inputs if isinstance(inputs, QuantizedInput) else self.quantize(inputs)
        product = self.multiply(values)
        return product.mul_(scales) if self.bias is None else torch.addcmul(self.bias, product, scales, out=product)

    def multiply(self, values: Tensor) -> Tensor:
        return multiply_int8(values, _ZERO_POINT, self.packed_weight, self.scales, self.dtype)

    def state_dict(self, *_: Any, **__: Any) -> NoReturn:
        raise RuntimeError("an int8 model no longer has its trained weights; copy its directory instead")


@torch.no_grad()
def quantize_linear_layers(model: nn.Module, run_calibration: Callable[[], object], dtype: torch.dtype) -> None:
    """Replace each linear layer that `run_calibration` calls."""
    names = {layer: name for name, layer in model.named_modules() if isinstance(layer, nn.Linear)}
    inputs: dict[nn.Linear, Tensor] = {}
    with ExitStack() as hooks:
        for layer in names:
            hooks.enter_context(layer.register_forward_pre_hook(lambda module, args: inputs.update({module: args[0]})))
        run_calibration()
    for layer, calibration_input in inputs.items():
        model.set_submodule(names[layer], Int8Linear(layer, calibration_input, dtype))


@cache
def _has_exact_accumulation() -> bool:
    """Without VNNI instructions, the products of two adjacent weights are summed in 16 bits and can saturate."""
    size = 64
    weight = pack_int8_weight(torch.full((size, size), _INT8_MAX, dtype=torch.int8))
    inputs = torch.full((size, size), _ZERO_POINT + _INT8_MAX, dtype=torch.uint8)
    product = multiply_int8(inputs, _ZERO_POINT, weight, torch.ones(size), torch.float32)
    return bool((product == size * _INT8_MAX**2).all())


def _get_pair_absmax(weight: Tensor) -> Tensor:
    """Return [out_features, 1]. If the sum of two adjacent weights fits in int8, their products fit in 16 bits."""
    return (weight[:, :-1:2] + weight[:, 1::2]).abs().amax(-1, keepdim=True)


def _quantize_rows(rows: Tensor, min_range: Tensor | None = None) -> tuple[Tensor, Tensor]:
    rows = rows.float()
    buffer = rows.abs()
    scales = buffer.amax(-1, keepdim=True).clamp_(min=_EPSILON if min_range is None else min_range + _EPSILON)
    scales.div_(_INT8_MAX)
    return torch.mul(rows, scales.reciprocal(), out=buffer).round_().to(torch.int8), scales
