"""Free decoding with a stock sequence-to-sequence model, as in both papers."""

import sys
from collections.abc import Iterable, Sequence
from itertools import batched
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from torch import Tensor
from transformers import AutoModelForSeq2SeqLM, GenerationConfig, PreTrainedModel, PreTrainedTokenizerBase
from transformers.modeling_outputs import BaseModelOutput

from slotgen.artifacts.manifest import MODEL_FILES
from slotgen.artifacts.model_spec import ModelSpec
from slotgen.errors import InputError
from slotgen.models.backbones import load_config, load_tokenizer, load_weights
from slotgen.models.generation_memory import ENCODER_WINDOW, GenerationBatch, plan_batches
from slotgen.models.predictor import TorchPredictor

SPECIAL_TOKEN_FIELDS = ("bos_token_id", "eos_token_id", "pad_token_id", "decoder_start_token_id")
# These two bound the memory of the prompts and of the tokenizer's output.
_PROMPTS_PER_CHUNK = 2048
_TEXTS_PER_TOKENIZER_CALL = 32


def load_seq2seq(name_or_path: str, dropout: float | None = None) -> PreTrainedModel:
    config = load_config(name_or_path, dropout=dropout, dropout_rate=dropout)
    if not config.is_encoder_decoder:
        raise InputError("free decoding needs a sequence-to-sequence model, such as BART, T5 or mT5", name_or_path)
    return load_weights(AutoModelForSeq2SeqLM, name_or_path, config=config)


def load_seq2seq_backbone(name_or_path: str, dropout: float | None) -> PreTrainedModel:
    """Load with a new generation config: that of bart-base forbids a repeated trigram."""
    model = load_seq2seq(name_or_path, dropout)
    _validate_tokenizer(name_or_path)
    token_ids = {field: getattr(model.config, field, None) for field in SPECIAL_TOKEN_FIELDS}
    if token_ids["decoder_start_token_id"] is None:  # As in mBART.
        token_ids["decoder_start_token_id"] = token_ids["bos_token_id"]
    for field in ("eos_token_id", "pad_token_id", "decoder_start_token_id"):
        if not isinstance(token_ids[field], int):
            raise InputError(
                f"free decoding requires an integer {field} in config.json, got {token_ids[field]}", name_or_path
            )
    model.generation_config = GenerationConfig(**token_ids)
    return model


def _validate_tokenizer(name_or_path: str) -> None:
    """A pushed model consists of `MODEL_FILES` only."""
    tokenizer = load_tokenizer(name_or_path)
    if getattr(tokenizer, "separate_vocabs", False):
        raise InputError(
            "a tokenizer with separate_vocabs=true is not supported: responses copy source tokens", name_or_path
        )
    if not tokenizer.is_fast:
        with TemporaryDirectory() as directory:
            tokenizer.save_pretrained(directory)
            # tokenizer_config.json repeats the content of added_tokens.json.
            extra_files = {path.name for path in Path(directory).iterdir()} - {*MODEL_FILES, "added_tokens.json"}
        if extra_files:
            file_names = ", ".join(sorted(extra_files))
            raise InputError(
                f"{type(tokenizer).__name__} is not supported: a model cannot include {file_names}", name_or_path
            )


class Seq2SeqPredictor(TorchPredictor):
    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, spec: ModelSpec) -> None:
        super().__init__(model, tokenizer, spec)
        # M2M100's tokenizer adds a language code that `skip_special_tokens` keeps. A tokenizer's first call also
        # reconfigures its backend, which is not thread-safe, so that call must happen here.
        self._template_ids = set(self.tokenize([""])[0])

    def generate_texts(self, prompts: Iterable[str], response_lengths: Iterable[int]) -> list[str]:
        """`response_lengths` bounds each response, in tokens, unless the generation config sets `max_length`."""
        config, position_count = self.model.generation_config, self._get_position_count("decoder")
        responses: list[str] = []
        for chunk in batched(zip(prompts, response_lengths, strict=True), _PROMPTS_PER_CHUNK, strict=False):
            texts = [text for text, _ in chunk]
            max_lengths = [min(config.max_length or length, position_count) for _, length in chunk]
            decoded = [""] * len(chunk)
            for batch in plan_batches(self.model.config, self.count_tokens(texts), max_lengths, config.num_beams or 1):
                sequences = self._generate_batch([texts[index] for index in batch.indices], batch)
                for index, ids in zip(batch.indices, sequences.tolist(), strict=True):
                    ids = [token_id for token_id in ids[1 : max_lengths[index]] if token_id not in self._template_ids]
                    decoded[index] = self.tokenizer.decode(
                        ids, skip_special_tokens=True, clean_up_tokenization_spaces=False
                    )
            responses += decoded
        return responses

    def count_tokens(self, texts: Sequence[str]) -> list[int]:
        chunks = batched(texts, _TEXTS_PER_TOKENIZER_CALL, strict=False)
        return [len(ids) for chunk in chunks for ids in self.tokenize(chunk)]

    def _generate_batch(self, prompts: Sequence[str], batch: GenerationBatch) -> Tensor:
        inputs = {name: tensor.to(self.model.device) for name, tensor in self._pad_prompts(prompts).items()}
        if inputs["input_ids"].shape[1] > ENCODER_WINDOW:  # Such a batch has one row, and so no padding.
            windows = inputs["input_ids"].split(ENCODER_WINDOW, 1)
            hidden_states = torch.cat([self.model.get_encoder()(input_ids=window)[0] for window in windows], 1)
            inputs["encoder_outputs"] = BaseModelOutput(hidden_states)
        return self.model.generate(**inputs, max_length=batch.max_length, num_beams=batch.beam_count)

    def _pad_prompts(self, prompts: Sequence[str]) -> dict[str, Tensor]:
        return dict(self.tokenizer.pad({"input_ids": self.tokenize(prompts)}, return_tensors="pt"))

    def _get_position_count(self, stack: str) -> int:
        """The maximum sequence length of the "encoder" or "decoder". T5 has none."""
        names = (f"max_{stack}_position_embeddings", "max_position_embeddings")
        return next(filter(None, (getattr(self.model.config, name, None) for name in names)), sys.maxsize)

    def tokenize(self, texts: Sequence[str], stack: str = "encoder") -> list[list[int]]:
        sequences = self.tokenizer(list(texts), split_special_tokens=True, verbose=False).input_ids
        limit = self._get_position_count(stack)
        for text, ids in zip(texts, sequences, strict=True):
            if len(ids) > limit:
                raise InputError(
                    f"input has {len(ids):,} tokens, which exceeds max_position_embeddings={limit} "
                    f"(input ends with {text[-60:]!r})"
                )
        return sequences
