"""Parses text with a saved model. The backend is imported lazily, so `import slotgen` does not import torch."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from slotgen.core.rows import Row
from slotgen.errors import InputError, check_choice
from slotgen.inference.inputs import batch_texts, iterate_texts
lazy from slotgen.artifacts.hub import fetch_model
lazy from slotgen.artifacts.manifest import Manifest, read_manifest
lazy from slotgen.artifacts.model_files import compute_model_digest
lazy from slotgen.data.schemas import load_schema
lazy from slotgen.inference.postprocessing import parse_rows
lazy from slotgen.models.loading import load_for_inference

if TYPE_CHECKING:  # `dataclass` would resolve a lazy import that annotates a field.
    from slotgen.core.schema import Schema
    from slotgen.inference.predictor import Predictor

DEFAULT_BATCH_SIZE = 1024


@dataclass(frozen=True)
class ModelSource:
    """How to load the same model again. Quantized weights are specific to a CPU, so a pickle holds this instead."""

    name_or_path: str
    revision: str | None
    digest: str
    schema: Schema | None
    device: str | None
    precision: str


@dataclass(frozen=True, eq=False)
class Parser:
    """A loaded model; see `load`. It is immutable, thread-safe and picklable."""

    predictor: Predictor
    source: ModelSource
    domain: str | None = None
    threshold: float | None = None
    batch_size: int = DEFAULT_BATCH_SIZE

    @overload
    def __call__(self, texts: str, domain: str | None = None, *, threshold: float | None = None) -> Row: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(  # type: ignore[overload-overlap]
        self, texts: list[str] | tuple[str, ...], domain: str | None = None, *, threshold: float | None = None
    ) -> list[Row]: ...
    @overload
    def __call__(
        self, texts: Iterable[str], domain: str | None = None, *, threshold: float | None = None
    ) -> Iterator[Row]: ...

    def __call__(
        self, texts: str | Iterable[str], domain: str | None = None, *, threshold: float | None = None
    ) -> Row | list[Row] | Iterator[Row]:
        """Parse one text or several.

        Args:
            texts: A string, or an ordered iterable of strings.
            domain: For a slot model, the domain of these texts. Overrides that of `load`.
            threshold: The minimum score of a value. Overrides that of `load`.

        Returns:
            A row for a string, a list of rows for a list or tuple, and otherwise an iterator of rows.

        Raises:
            InputError: If a text is not a string or is too long, or if an option does not apply to this model.
        """
        _check_threshold_range(threshold)
        _check_threshold_support(threshold, self.predictor.spec.manifest)
        rows = self._stream(iterate_texts(texts), self.resolve_domain(domain), threshold)
        if isinstance(texts, str):
            return next(rows)
        return list(rows) if isinstance(texts, list | tuple) else rows

    def __reduce__(self) -> tuple[Callable[..., Parser], tuple[Any, ...]]:
        return _reload_parser, (self.source, self.domain, self.threshold, self.batch_size)

    def resolve_domain(self, domain: str | None = None) -> str | None:
        """Return the domain that a call uses, or None for a joint model."""
        domain, spec = domain or self.domain, self.predictor.spec
        if spec.manifest.task.predicts_intent:
            if domain is not None:
                raise InputError(f"this model predicts the intent and takes no domain, got domain={domain!r}")
            return None
        if domain is None and len(spec.schema) > 1:
            raise InputError(f"the schema has several domains, so name one as the domain: {', '.join(spec.schema)}")
        domain = domain or next(iter(spec.schema))
        check_choice("domain", domain, spec.schema)
        return domain

    def parse_batch(
        self, texts: Sequence[str], domain: str | None, threshold: float | None = None
    ) -> list[Row | InputError]:
        """Return a row for each validated text, or the error with which the model rejects that text."""
        threshold = self.threshold if threshold is None else threshold
        try:
            return [*parse_rows(self.predictor, [Row(text, domain) for text in texts], threshold)]
        except InputError as error:
            if error.file is not None or not texts:  # An error in one of the model's files affects every text.
                raise
            if len(texts) == 1:
                return [error]
            halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
            return [*self.parse_batch(half, domain, threshold) for half in halves]

    def _stream(self, texts: Iterable[str], domain: str | None, threshold: float | None) -> Iterator[Row]:
        for batch in batch_texts(texts, self.batch_size):
            for result in self.parse_batch(batch, domain, threshold):
                if isinstance(result, InputError):
                    raise result
                yield result


def load(
    model: str | Path,
    schema: str | Path | Mapping[str, Any] | None = None,
    *,
    domain: str | None = None,
    threshold: float | None = None,
    device: str | None = None,
    precision: str = "auto",
    batch_size: int = DEFAULT_BATCH_SIZE,
    revision: str | None = None,
) -> Parser:
    """Load a saved model.

    Args:
        model: A directory, or a repository on the Hugging Face Hub.
        schema: For a slot model, a schema file or mapping that replaces the saved one. It needs no retraining.
        domain: For a slot model whose schema has several domains, the one to fill.
        threshold: The minimum score of a value, from 0 to 1. The default is 0.2 for a slot model, else 0.
        device: Such as "cpu" or "cuda:1". By default, the GPU if there is one.
        precision: "auto" is the fastest that keeps the accuracy on this hardware; "float32" is the same everywhere.
        batch_size: How many texts are read from an iterator before their rows are yielded.
        revision: A branch, tag or commit of the repository.

    Returns:
        A parser, which is called with the texts.

    Raises:
        InputError: If the model is missing or incomplete, or if an argument is invalid or does not apply to it.
    """
    _check_threshold_range(threshold)
    if batch_size < 1:
        raise InputError(f"batch_size must be at least 1, got {batch_size}")
    schema_override = None if schema is None else load_schema(schema)
    directory = fetch_model(str(model), revision)
    manifest = read_manifest(directory)
    if schema_override and manifest.task.predicts_intent:
        raise InputError("a joint model has fixed labels, and takes no schema", model)
    _check_threshold_support(threshold, manifest, model)

    predictor = load_for_inference(directory, schema_override, device, precision)
    is_local = Path(model).expanduser().exists()
    # A Hub snapshot's directory is named for its commit.
    name, commit = (str(directory.absolute()), None) if is_local else (str(model), directory.name)
    source = ModelSource(name, commit, compute_model_digest(directory), schema_override, device, precision)
    parser = Parser(predictor, source, domain, threshold, batch_size)
    if domain is not None:
        parser.resolve_domain()
    return parser


def _reload_parser(source: ModelSource, domain: str | None, threshold: float | None, batch_size: int) -> Parser:
    directory = fetch_model(source.name_or_path, source.revision)
    if compute_model_digest(directory) != source.digest:
        raise InputError("the model's files differ from those of the pickled parser; load it again", directory)
    predictor = load_for_inference(directory, source.schema, source.device, source.precision)
    return Parser(predictor, source, domain, threshold, batch_size)


def _check_threshold_range(threshold: float | None) -> None:
    if threshold is not None and not 0 <= threshold <= 1:
        raise InputError(f"threshold must be from 0 to 1, got {threshold}")


def _check_threshold_support(threshold: float | None, manifest: Manifest, model: str | Path | None = None) -> None:
    if threshold and not manifest.decoding.has_scores:
        raise InputError("a model with free decoding has no scores, and takes no threshold", model)
