"""The kinds of model, and what each can do. The values are those of `slotgen.json`."""

from enum import StrEnum


class Task(StrEnum):
    SLOTS = "domains"
    JOINT = "languages"

    @property
    def predicts_intent(self) -> bool:
        """False if the intent is an input, which selects a domain of the model's schema."""
        return self is Task.JOINT

    @property
    def script(self) -> str:
        return "run_massive.py" if self is Task.JOINT else "run_aisfg.py"


class Decoding(StrEnum):
    CONSTRAINED = "constrained"
    FREE = "free"

    @property
    def has_scores(self) -> bool:
        return self is Decoding.CONSTRAINED

    @property
    def supports_int8(self) -> bool:
        return self is Decoding.CONSTRAINED

    @property
    def generates_text(self) -> bool:
        """Whether the model is a stock sequence-to-sequence model with a generation config."""
        return self is Decoding.FREE

    @property
    def recipe(self) -> str:
        """The name of the bundled recipe that uses this decoding."""
        return "paper" if self is Decoding.FREE else "default"
