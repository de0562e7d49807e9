"""Loads pretrained configs, tokenizers and weights, and converts failures to `InputError`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import AutoConfig, AutoTokenizer, PreTrainedConfig, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import logging

from slotgen.errors import InputError


@contextmanager
def silence_transformers() -> Iterator[None]:
    """Its loading reports list the backbone weights that slotgen omits on purpose."""
    verbosity, had_progress_bar = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_progress_bar:
            logging.enable_progress_bar()


def load_config(name: str, **overrides: Any) -> PreTrainedConfig:
    config = _load_pretrained(AutoConfig, name)
    config.update({key: value for key, value in overrides.items() if value is not None and hasattr(config, key)})
    return config


def load_tokenizer(name: str) -> PreTrainedTokenizerBase:
    """Raise `InputError` unless the vocabulary fits the config. Without its files, a tokenizer loads nearly empty."""
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        config, _ = PreTrainedConfig.get_config_dict(name)
    except Exception as error:  # For a damaged file, tokenizers raises a plain Exception, and transformers a KeyError.
        raise InputError(f"cannot load this model's tokenizer: {error}", name) from None
    token_count = len(tokenizer)
    vocab_size = (config.get("encoder") or config.get("backbone") or config).get("vocab_size") or token_count
    # Embeddings may be padded, and some BART models have none for <mask>.
    matches_vocab_size = 2 * token_count > vocab_size and set(range(vocab_size, token_count)) <= set(
        tokenizer.all_special_ids
    )
    expected_count = config.get("tokenizer_size", token_count if matches_vocab_size else vocab_size)
    if token_count != expected_count:
        cause = f"the tokenizer has {token_count:,} tokens, but config.json expects {expected_count:,}"
        raise InputError(f"{cause}; tokenizer.json is missing or belongs to another model", name)
    return tokenizer


def load_weights(model_class: Any, name: str, **options: Any) -> PreTrainedModel:
    # On a GPU, transformers would otherwise download compiled kernels from the Hub and run them, or fail offline.
    options |= {"dtype": torch.float32, "use_kernels": False, "output_loading_info": True}
    model, loading_info = _load_pretrained(model_class, name, **options)
    if missing_keys := sorted(loading_info["missing_keys"]):
        raise InputError(f"the model lacks {len(missing_keys)} of its weights, such as {missing_keys[0]}", name)
    return model


def get_public_config(model: PreTrainedModel) -> dict[str, Any]:
    """Return the config without its private keys, which include a local path."""
    return {key: value for key, value in model.config.to_dict().items() if not key.startswith("_")}


def _load_pretrained(loader: Any, name: str, **options: Any) -> Any:
    try:
        return loader.from_pretrained(name, trust_remote_code=False, **options)
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(f"cannot load this model: {error}", name) from None
