"""Slot filling and intent detection by generation."""

from slotgen.core.rows import Row, Slot, Unplaced
from slotgen.errors import InputError
from slotgen.inference.parser import Parser, load
lazy from slotgen.inference.evaluation import evaluate
lazy from slotgen.training.api import train
lazy from slotgen.training.run import TrainResult

__version__ = "0.1.0"
__all__ = ["InputError", "Parser", "Row", "Slot", "TrainResult", "Unplaced", "evaluate", "load", "train"]
