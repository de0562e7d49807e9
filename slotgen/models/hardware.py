"""Detects what the hardware supports."""

import ctypes
import os
import platform

import torch

from slotgen.errors import InputError
from slotgen.models.internals import has_onednn_int8_operators, onednn_supports_bfloat16

GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def resolve_device(name: str | None = None) -> torch.device:
    try:
        return torch.empty(0, device=name or ("cuda" if torch.cuda.is_available() else "cpu")).device
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"cannot use the device {name!r}: {str(error).splitlines()[0]}") from None


def has_native_bfloat16(device: torch.device) -> bool:
    """Emulated bfloat16 is much slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    # This variable limits oneDNN to fewer instructions than the processor has.
    is_emulated = os.environ.get("ONEDNN_MAX_CPU_ISA", "").upper() in ("AVX512_CORE", "AVX512_CORE_VNNI")
    return device.type == "cpu" and not is_emulated and onednn_supports_bfloat16() and _has_cpu_feature("avx512_bf16")


def has_int8(device: torch.device) -> bool:
    return device.type == "cpu" and has_onednn_int8_operators() and _has_cpu_feature("avx2")


def set_thread_count(thread_count: int) -> None:
    torch.set_num_threads(thread_count)


def trim_heap() -> None:
    """Return free heap memory to the kernel. Batches of varying shapes fragment the heap by gigabytes."""
    if GLIBC:
        GLIBC.malloc_trim(0)


def _has_cpu_feature(name: str) -> bool:
    return torch.cpu.get_capabilities().get(name) is True
