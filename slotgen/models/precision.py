"""Selects the numeric precision of inference."""

import torch
from torch import nn

from slotgen.core.enums import Decoding
from slotgen.errors import InputError, check_choice
from slotgen.models.hardware import has_int8, has_native_bfloat16

PRECISIONS = ("auto", "float32", "bfloat16", "int8")


def resolve_precision(precision: str, device: torch.device, decoding: Decoding) -> str:
    check_choice("precision", precision, PRECISIONS)
    can_quantize = decoding.supports_int8 and has_int8(device)
    if precision == "int8" and not can_quantize:
        raise InputError("int8 needs constrained decoding, an x86 CPU with AVX2, and a torch build with oneDNN")
    if precision != "auto":
        return precision
    if can_quantize:
        return "int8"
    return "bfloat16" if has_native_bfloat16(device) else "float32"


def get_activation_dtype(precision: str, device: torch.device) -> torch.dtype:
    uses_bfloat16 = has_native_bfloat16(device) if precision == "int8" else precision == "bfloat16"
    return torch.bfloat16 if uses_bfloat16 else torch.float32


def cast_frozen_layers(model: nn.Module, dtype: torch.dtype) -> None:
    """Cast frozen linear layers once. Autocast would cast them for every batch."""
    for layer in model.modules():
        if isinstance(layer, nn.Linear) and not layer.weight.requires_grad:
            layer.to(dtype)
