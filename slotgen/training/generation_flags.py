"""Converts the `--generation_*` flags to values for a model's generation config."""

from collections.abc import Collection, Mapping
from typing import Any

from transformers import GenerationConfig, Seq2SeqTrainer, Seq2SeqTrainingArguments

from slotgen.models.seq2seq import SPECIAL_TOKEN_FIELDS
from slotgen.training.flag_validation import attribute_errors_to

# transformers runs the other modes only as remote code, or with a batch size of 1.
_GENERATION_MODES = ("greedy_search", "beam_search", "sample", "beam_sample")


def resolve_generation_overrides(args: Seq2SeqTrainingArguments, explicit_flags: Collection[str]) -> dict[str, Any]:
    """Precedence, highest first: explicit flags, `--generation_config`, the bundled recipe."""
    overrides = {}
    if args.generation_config is not None:
        with attribute_errors_to(f"--generation_config {args.generation_config}"):
            loaded = Seq2SeqTrainer.load_generation_config(args.generation_config)
            if (mode := loaded.get_generation_mode().value) not in _GENERATION_MODES:
                raise ValueError(f"the generation mode {mode} is not supported")
            if (loaded.num_return_sequences or 1) > 1 or loaded.return_dict_in_generate or loaded.stop_strings:
                raise ValueError("num_return_sequences, return_dict_in_generate and stop_strings are not supported")
        overrides = loaded.to_diff_dict()
        if max_new_tokens := overrides.pop("max_new_tokens", None):
            overrides["max_length"] = max_new_tokens + 1  # The decoder start token counts.
    for name in ("num_beams", "max_length"):
        value = getattr(args, f"generation_{name}")
        if value is not None and (f"generation_{name}" in explicit_flags or name not in overrides):
            overrides[name] = value
    # Training determines the special tokens.
    return {name: value for name, value in overrides.items() if name not in SPECIAL_TOKEN_FIELDS and name[0] != "_"}


def apply_generation_overrides(config: GenerationConfig, overrides: Mapping[str, Any], validate: bool) -> None:
    for name, value in overrides.items():
        setattr(config, name, value)
    if validate:
        with attribute_errors_to("--generation_config"):  # Saving the model would otherwise raise after training.
            config.validate(strict=True)
