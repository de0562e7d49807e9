"""The model card: metrics and credits, and none of the user's rows or paths."""

from collections.abc import Mapping
from pathlib import Path

from huggingface_hub import ModelCardData

from slotgen.artifacts.manifest import CARD_FILE
from slotgen.artifacts.model_spec import ModelSpec
from slotgen.artifacts.run_metadata import RunMetadata
from slotgen.artifacts.templates import Template
from slotgen.data.assets import TEMPLATES_DIRECTORY

METRIC_TITLES = {
    "f1": "F1",
    "precision": "precision",
    "recall": "recall",
    "f1_seen": "F1, seen slots",
    "f1_unseen": "F1, unseen slots",
    "intent_accuracy": "intent accuracy",
    "slot_f1": "slot F1",
    "exact_match": "exact match",
    "lowest_exact_match": "exact match, worst locale",
    "exact_match/en-US": "exact match, en-US",
}


def get_split_titles(metrics: Mapping[str, float], has_test_rows: bool) -> dict[str, str]:
    """Return the title of each scored split, by metric prefix."""
    titles = {"eval": "validation", "predict": "test"}
    if not has_test_rows:  # Then both prefixes refer to the validation rows.
        titles = {"eval" if "eval_samples" in metrics else "predict": "validation"}
    return {key: title for key, title in titles.items() if any(f"{key}_{name}" in metrics for name in METRIC_TITLES)}


def write_model_card(
    spec: ModelSpec, metrics: Mapping[str, float], has_test_rows: bool, metadata: RunMetadata, directory: Path
) -> None:
    manifest = spec.manifest
    tags = ["slotgen", "slot-filling"] + (["intent-detection"] if manifest.task.predicts_intent else [])
    card_data = ModelCardData(
        base_model=manifest.base_model, library_name="slotgen", pipeline_tag="token-classification", tags=tags
    )
    text = Template(TEMPLATES_DIRECTORY / "model_card.jinja").render(
        card_data=card_data.to_yaml(),
        predicts_intent=manifest.task.predicts_intent,
        decoding=manifest.decoding.value,
        base_model=manifest.base_model,
        corpora=manifest.corpora,
        domain=next(iter(spec.schema)) if len(spec.schema) > 1 else None,
        benchmark=metadata.benchmark,
        target_domain=metadata.target_domain,
        num_shots=metadata.num_shots,
        locale_count=sum(name.startswith("predict_exact_match/") for name in metrics) if has_test_rows else 0,
        metrics=[
            (split_title, metrics[f"{prefix}_samples"], title, metrics[f"{prefix}_{name}"])
            for prefix, split_title in get_split_titles(metrics, has_test_rows).items()
            for name, title in METRIC_TITLES.items()
            if f"{prefix}_{name}" in metrics
        ],
    )
    (directory / CARD_FILE).write_text(text, encoding="utf-8")
