"""The "slot-filling" task of `transformers.pipeline`."""

from pathlib import Path

import pytest
from transformers import PreTrainedModel, pipeline

import slotgen
import slotgen.pipeline
from slotgen.data.files import read_rows

TEXTS = [row.text for row in read_rows(Path(__file__).parents[2] / "examples" / "assistant.csv")]


@pytest.mark.parametrize("kind", ["slots", "slots-paper", "joint", "joint-paper"])
def test_pipeline_matches_parser(get_trained_run, kind):
    options = {"domain": "call"} if kind.startswith("slots") else {}
    pipe = pipeline("slot-filling", model=str(get_trained_run(kind)), **options)
    assert pipe(TEXTS[-3:]) == [row.to_dict() for row in slotgen.load(get_trained_run(kind), **options)(TEXTS[-3:])]
    assert pipe(TEXTS[0])["text"] == TEXTS[0]


def test_pipeline_disables_hub_kernels(get_trained_run, monkeypatch):
    directory, use_kernels_calls = str(get_trained_run("joint")), []
    monkeypatch.setattr(
        PreTrainedModel, "set_use_kernels", lambda _, use_kernels, *__, **___: use_kernels_calls.append(use_kernels)
    )
    pipeline("slot-filling", model=directory)
    assert use_kernels_calls == [False, False]


def test_pipeline_saves_complete_model(get_trained_run, tmp_path):
    pipe = pipeline("slot-filling", model=str(get_trained_run("joint")))
    pipe.save_pretrained(tmp_path / "copy")
    pipeline("slot-filling", model=str(tmp_path / "copy")).save_pretrained(tmp_path / "copy")
    assert slotgen.load(tmp_path / "copy")(TEXTS[0]).to_dict() == pipe(TEXTS[0])
