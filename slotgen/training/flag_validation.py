"""Rejects, before training, the flag values that would fail or silently have no effect."""

import copy
import json
import math
import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import torch
from accelerate.utils import TorchDynamoPlugin
from torch.utils.checkpoint import checkpoint
from transformers import PreTrainedModel, Seq2SeqTrainingArguments, Trainer
from transformers.integrations import get_available_reporting_integrations

from slotgen.core.enums import Decoding, Task
from slotgen.errors import InputError, check_choice
from slotgen.metrics import JOINT_METRICS, SLOT_METRICS
from slotgen.models.precision import PRECISIONS
from slotgen.training.arguments import RunArguments

# These schedulers step on a validation metric.
METRIC_SCHEDULERS = ("reduce_lr_on_plateau", "greedy")

_UNSUPPORTED_FLAGS = {
    ("fsdp", "fsdp_config", "deepspeed", "parallelism_config"): "multi-process training uses DistributedDataParallel",
    ("accelerator_config", "auto_find_batch_size", "ignore_data_skip"): "the rows of each step are fixed in advance",
    ("label_smoothing_factor", "label_names"): "each model defines its labels and its loss",
    ("prediction_loss_only", "include_for_metrics"): "metrics are computed from generated parses",
    ("neftune_noise_alpha",): "its hook is on an embedding module that the encoder does not call",
    ("use_liger_kernel", "liger_kernel_config"): "Liger has no kernels for these models",
    ("optim_target_modules",): "all trainable parameters use the same optimizer",
    ("debug",): "its hooks fail on boolean inputs; training already stops with an error if it diverges",
    ("fp16_full_eval",): "use --precision",
    ("enable_jit_checkpoint",): "a terminated run would be saved as finished; use --save_steps",
}
# The minimum is inclusive and the maximum exclusive.
_RANGES = {
    ("per_device_train_batch_size", "per_device_eval_batch_size", "gradient_accumulation_steps"): (1, math.inf),
    ("eval_accumulation_steps", "generation_num_beams"): (1, math.inf),
    ("generation_max_length",): (2, math.inf),
    ("learning_rate", "weight_decay", "adam_epsilon", "num_train_epochs", "warmup_steps"): (0, math.inf),
    ("logging_steps", "eval_steps", "save_steps", "eval_delay", "save_total_limit", "max_grad_norm"): (0, math.inf),
    ("adam_beta1", "adam_beta2"): (0, 1),
    ("seed",): (0, 2**32),
}
_FREE_DECODING_FLAGS = (
    *("generation_config", "generation_max_length", "generation_num_beams", "include_num_input_tokens_seen"),
    *("activation_checkpointing_kwargs", "gradient_checkpointing_kwargs"),
)


@contextmanager
def attribute_errors_to(flags: str) -> Iterator[None]:
    """Convert a library's error about a value into an `InputError` that names `flags`."""
    try:
        yield
    except (ValueError, TypeError, ImportError, OSError, RuntimeError, ArithmeticError) as error:
        raise InputError(f"{flags}: {' '.join(str(error).split())}") from None


def validate_raw_values(values: Mapping[str, Any]) -> None:
    """Runs before `Seq2SeqTrainingArguments` is constructed, which already acts on some of these values."""
    for names, reason in _UNSUPPORTED_FLAGS.items():
        for name in filter(values.get, names):
            raise InputError(f"--{name} is not supported: {reason}")
    for variable in ("ACCELERATE_USE_FSDP", "ACCELERATE_USE_DEEPSPEED"):
        if os.environ.get(variable, "").lower() in ("true", "1"):
            raise InputError(f"{variable} is not supported; set distributed_type: MULTI_GPU in the accelerate config")
    if values.get("ddp_backend") and "WORLD_SIZE" not in os.environ:
        raise InputError("--ddp_backend requires several processes; start them with accelerate launch or torchrun")
    for names, (minimum, maximum) in _RANGES.items():
        for name in names:
            if (value := values.get(name)) is not None and not minimum <= value < maximum:
                upper_bound = "" if maximum == math.inf else f" and less than {maximum}"
                raise InputError(f"--{name} must be at least {minimum}{upper_bound}, got {value}")
    for name, value in values.items():
        if name.endswith("_kwargs") and isinstance(value, str):
            with attribute_errors_to(f"--{name} must be a JSON object"):
                if not isinstance(json.loads(value), dict):
                    raise TypeError(f"got {value}")


def validate_run_arguments(
    task: Task, args: RunArguments, training_args: Seq2SeqTrainingArguments, explicit_flags: Collection[str]
) -> None:
    check_choice("precision", args.precision, PRECISIONS)
    for name, value in vars(args).items():
        minimum = 1 if name.startswith("max_") else 0
        if type(value) in (int, float) and not value >= minimum:
            raise InputError(f"--{name} must be at least {minimum}, got {value}")
    stops_early = args.early_stopping_patience and "early_stopping_patience" in explicit_flags
    if stops_early and training_args.eval_strategy == "no":
        raise InputError("--early_stopping_patience needs an --eval_strategy")
    if (metric := training_args.metric_for_best_model) and "/" not in metric:
        metric_names = JOINT_METRICS if task.predicts_intent else SLOT_METRICS
        check_choice("metric for --metric_for_best_model:", metric.removeprefix("eval_"), metric_names)


def validate_training_arguments(
    args: Seq2SeqTrainingArguments, decoding: Decoding, explicit_flags: Collection[str]
) -> None:
    for name in () if decoding.generates_text else _FREE_DECODING_FLAGS:
        if name in explicit_flags and getattr(args, name) not in (None, "no", 1):
            raise InputError(f"--{name} has no effect with constrained decoding; remove it, or use --recipe paper")
    if args.max_steps == 0:
        raise InputError("--max_steps must be at least 1; to only score a saved model, pass --do_eval or --do_predict")
    if not args.predict_with_generate:
        raise InputError("metrics are computed from generated parses, so --predict_with_generate cannot be turned off")
    if args.greater_is_better is False:
        raise InputError("--greater_is_better false would select the worst checkpoint: higher is better in all metrics")
    if args.save_strategy == "best" and args.eval_strategy == "no":
        raise InputError("--save_strategy best requires --eval_strategy steps or epoch")
    if args.load_best_model_at_end and args.eval_strategy == "no":
        raise InputError("--load_best_model_at_end requires --eval_strategy steps or epoch")
    if args.fp16 and args.device.type == "cpu":
        raise InputError("--fp16 requires a GPU; use --bf16")
    scheduler = args.lr_scheduler_type.value
    if "warmup_steps" in explicit_flags and args.warmup_steps and scheduler in ("constant", *METRIC_SCHEDULERS):
        raise InputError(f"--lr_scheduler_type {scheduler} ignores --warmup_steps; use constant_with_warmup or linear")
    for name in args.report_to:
        if name not in (installed := get_available_reporting_integrations()):
            raise InputError(f"--report_to {name} is unknown or not installed; use {', '.join([*installed, 'none'])}")
    if args.torch_compile:
        with attribute_errors_to("--torch_compile_backend or --torch_compile_mode"):
            plugin = TorchDynamoPlugin(backend=args.torch_compile_backend, mode=args.torch_compile_mode)
            torch.compile(torch.nn.Identity(), **plugin.to_kwargs())
    if options := args.activation_checkpointing_kwargs:
        with attribute_errors_to("--activation_checkpointing_kwargs"):
            options = {"use_reentrant": False} | options
            options = {name: value for name, value in options.items() if name not in ("every_n_layers", "offload")}
            checkpoint(torch.neg, torch.zeros(1, requires_grad=True), **options)
    _validate_optimizer(args)


def validate_model_flags(args: Seq2SeqTrainingArguments, model: PreTrainedModel) -> None:
    if args.fp16 and any(hasattr(module, "relative_attention_bias") for module in model.modules()):
        raise InputError("--fp16 overflows to NaN in T5 models; use --bf16")


def validate_evaluation_flags(
    args: Seq2SeqTrainingArguments, flags_requiring_validation: Sequence[str], metric_names: Collection[str]
) -> None:
    """`metric_names` are the metrics of the labeled validation rows, and empty if there are no such rows."""
    if metric_names:
        metric = (args.metric_for_best_model or "").removeprefix("eval_")
        if metric and metric not in metric_names:
            raise InputError(f"--metric_for_best_model {metric} is not a validation metric: {', '.join(metric_names)}")
    elif flags_requiring_validation:
        name = flags_requiring_validation[0]
        raise InputError(f"--{name} requires labeled validation rows, and there are none; pass --validation_file")


def list_flags_requiring_validation(args: Seq2SeqTrainingArguments, explicit_flags: Collection[str]) -> tuple[str, ...]:
    requires_validation = {
        "eval_strategy": args.eval_strategy != "no",
        "eval_steps": args.eval_strategy != "no",
        "eval_on_start": args.eval_on_start,
        "load_best_model_at_end": args.load_best_model_at_end,
        "save_strategy": args.save_strategy == "best",
        "lr_scheduler_type": args.lr_scheduler_type in METRIC_SCHEDULERS,
    }
    return tuple(name for name, is_required in requires_validation.items() if is_required and name in explicit_flags)


def _validate_optimizer(args: Seq2SeqTrainingArguments) -> None:
    flags = f"--optim {args.optim.value}" + (f" --optim_args {args.optim_args}" if args.optim_args else "")
    # These replace the parameter groups, or hold weights that differ from the ones to be saved.
    if args.optim.value.startswith(("galore", "apollo", "lomo", "adalomo", "schedule_free")):
        raise InputError(f"{flags} is not supported")
    with attribute_errors_to(flags):
        optimizer_class, options = Trainer.get_optimizer_cls_and_kwargs(args)
        optimizer_class([torch.nn.Parameter(torch.zeros(1))], **options)
    if args.optim_args and optimizer_class.__module__.startswith(("torch.", "transformers.")):
        without_args = Trainer.get_optimizer_cls_and_kwargs(_copy_without_optim_args(args))[1]
        for option in args.optim_args.split(","):
            name = option.partition("=")[0].strip()
            if name == "weight_decay" or name not in options.keys() - without_args.keys():
                raise InputError(f"{flags}: the option {name} would be ignored")


def _copy_without_optim_args(args: Seq2SeqTrainingArguments) -> Seq2SeqTrainingArguments:
    args = copy.copy(args)
    args.optim_args = None
    return args
