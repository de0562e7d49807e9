"""Importing this module registers the task "slot-filling" with `transformers.pipeline`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from transformers import AutoModel, Pipeline
from transformers.pipelines import PIPELINE_REGISTRY

import slotgen
from slotgen.artifacts.hub import fetch_model
from slotgen.artifacts.model_files import copy_model, validate_model_files
from slotgen.models.internals import skip_tokenizer_loading
from slotgen.models.loading import push_model  # This import also registers the model classes with AutoModel.

TASK = "slot-filling"
_DOWNLOAD_OPTIONS = ("revision", "token", "cache_dir", "local_files_only", "force_download")


@dataclass
class _ModelReference:
    """The arguments with which `pipeline` would load the model.

    Loading is deferred because `pipeline(cache_dir=...)` reaches only the pipeline's constructor, and because after an
    error `pipeline` would load the weights with a stock class.
    """

    name: str
    options: dict[str, Any]
    device = None  # `pipeline` reads it when it is given a `device_map`.


class _DeferredModel(AutoModel):
    @classmethod
    def from_pretrained(cls, name: str, **options: Any) -> _ModelReference:
        return _ModelReference(name, options)


@skip_tokenizer_loading
class SlotFillingPipeline(Pipeline):
    """Takes the options of `slotgen.load`, and returns each row as a dict."""

    def __init__(self, model: Any, **options: Any) -> None:
        load_options = {
            name: options.pop(name) for name in ("schema", "domain", "threshold", "precision") if name in options
        }
        is_deferred = isinstance(model, _ModelReference)
        name, model_options = (model.name, model.options) if is_deferred else (model.name_or_path, {})
        download_options = {key: value for key, value in (model_options | options).items() if key in _DOWNLOAD_OPTIONS}
        self._model_directory = fetch_model(name, **download_options).absolute()
        validate_model_files(self._model_directory)
        if is_deferred:
            # With a GPU as `device_map`, transformers would otherwise download kernels and run them.
            model = AutoModel.from_pretrained(self._model_directory, **model_options | {"use_kernels": False})
            if model_options.get("device_map") is not None and getattr(model, "hf_device_map", None) is None:
                options.setdefault("device", model.device)
        super().__init__(model, **options)
        self.parser = slotgen.load(self._model_directory, device=str(self.device), **load_options)
        self.model = self.parser.predictor.model  # type: ignore[attr-defined]

    def __call__(self, inputs: Any, domain: str | None = None, batch_size: int | None = None) -> Any:
        """`batch_size` is ignored: the parser packs its own batches."""
        rows = self.parser(inputs, domain)
        if isinstance(rows, slotgen.Row):
            return self.postprocess(rows)
        dicts = map(self.postprocess, rows)
        return list(dicts) if isinstance(rows, list) else dicts

    def save_pretrained(self, save_directory: str | Path, **_: Any) -> None:
        """Copy the saved model, since the loaded weights may be quantized."""
        copy_model(self._model_directory, Path(save_directory))

    def push_to_hub(
        self,
        repo_id: str,
        *,
        private: bool | None = None,
        token: str | bool | None = None,
        revision: str | None = None,
        commit_message: str | None = None,
        commit_description: str | None = None,
        create_pr: bool = False,
    ) -> str:
        """Push the saved model as `slotgen push` does. A new repository is private unless `private=False`."""
        return push_model(
            self._model_directory,
            repo_id,
            private=private is not False,
            token=token,
            revision=revision,
            commit_message=commit_message,
            commit_description=commit_description,
            create_pr=create_pr,
        )

    def _sanitize_parameters(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        return {}, {}, {}

    def preprocess(self, text: str) -> str:
        return text

    def _forward(self, text: str) -> slotgen.Row:
        return self.parser(text)

    def postprocess(self, row: slotgen.Row) -> dict[str, Any]:
        return row.to_dict()


PIPELINE_REGISTRY.register_pipeline(TASK, pipeline_class=SlotFillingPipeline, pt_model=_DeferredModel, type="text")
