"""Every later slotgen must load the models that a release saved. Never regenerate these directories."""

from pathlib import Path

import pytest

import slotgen
from slotgen.data.files import read_rows

DIRECTORIES = sorted((Path(__file__).parents[1] / "saved_models").glob("*/*"))
each_saved_model = pytest.mark.parametrize("directory", DIRECTORIES, ids=lambda path: f"{path.parent.name}-{path.name}")


@each_saved_model
def test_load_reproduces_recorded_predictions(directory):
    parser = slotgen.load(directory, precision="float32")
    for expected in read_rows(directory / "parses.jsonl"):
        actual = parser(expected.text, expected.intent if directory.name.startswith("slots") else None)
        assert actual.intent == expected.intent
        expected_slots = [pytest.approx(slot.to_dict(), abs=1e-3) for slot in expected.slots]
        assert [slot.to_dict() for slot in actual.slots] == expected_slots


@each_saved_model
def test_load_disables_hub_kernels(directory):
    modules = slotgen.load(directory).predictor.model.modules()
    assert not any(getattr(module, "use_kernels", False) for module in modules)
