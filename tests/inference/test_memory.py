"""Parsing within the documented limits needs at most 1 GB beyond the loaded model."""

import subprocess
import sys
from pathlib import Path

import pytest

import slotgen
from slotgen.models.slots import modeling

MODELS = Path(__file__).parents[1] / "saved_models" / "format-1"
MEASURE_PROGRAM = """
import resource, sys, slotgen
slots, joint = slotgen.load(sys.argv[1] + "/slots", sys.argv[2]), slotgen.load(sys.argv[1] + "/joint")
slots("warm up"), joint("warm up")
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
for parser in (slots, joint):
    parser(["z," * 1000, "ก" * 2000, *(f"{number}" for number in range(300))])
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)
"""


@pytest.fixture
def schema(write_file):
    return write_file("schema.yaml", f"order:\n  slots: [{', '.join(f'slot{number}' for number in range(10))}]\n")


@pytest.mark.skipif(sys.platform != "linux", reason="ru_maxrss is in kilobytes on Linux only")
def test_parser_needs_under_one_gigabyte_for_longest_texts(schema):
    output = subprocess.run(
        [sys.executable, "-c", MEASURE_PROGRAM, MODELS, schema], capture_output=True, check=True
    ).stdout
    assert int(output) * 1024 < 1e9


def test_slot_model_grouping_does_not_change_predictions(schema, monkeypatch):
    parser = slotgen.load(MODELS / "slots", schema, threshold=0, precision="float32")
    expected = parser("wake me at seven and call anna").slots
    monkeypatch.setattr(modeling, "_MAX_STATES_PER_UTTERANCE", 30)
    monkeypatch.setattr(modeling, "_MAX_CACHED_SCORES", 0)
    actual = parser("wake me at seven and call anna").slots
    assert [slot.to_dict() for slot in actual] == [pytest.approx(slot.to_dict(), abs=1e-3) for slot in expected] != []
