"""Attention and its input projections, for both encoders."""

import torch
from torch import Tensor, nn

from slotgen.models.quantization import Int8Linear


def compute_attention(query: Tensor, key: Tensor, value: Tensor, scale: float, bias: Tensor | None = None) -> Tensor:
    """The inputs are [batch, heads, length, head size], and `bias` broadcasts to [batch, heads, queries, keys]."""
    if query.is_cpu and torch.is_grad_enabled():
        # The fused kernel's backward pass is several times slower than this, and each new shape of a
        # bfloat16 product costs more to compile than to run.
        with torch.autocast("cpu", enabled=False):
            scores = query.float() @ key.float().mT * scale
            return ((scores if bias is None else scores + bias).softmax(-1) @ value.float()).to(query.dtype)
    return nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=bias, scale=scale)


def cast_to_autocast_dtype(tensor: Tensor) -> Tensor:
    device_type = tensor.device.type
    return tensor.to(torch.get_autocast_dtype(device_type)) if torch.is_autocast_enabled(device_type) else tensor


def apply_projections(hidden_states: Tensor, *layers: nn.Module) -> list[Tensor]:
    """Return each linear layer's output. Their input is quantized or cast only once."""
    convert = layers[0].quantize if isinstance(layers[0], Int8Linear) else cast_to_autocast_dtype
    inputs = convert(hidden_states)
    return [layer(inputs) for layer in layers]
