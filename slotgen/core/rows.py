"""The data model: an utterance, its intent, and its slots as character spans."""

import json
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Slot:
    """A value in an utterance.

    Attributes:
        name: The slot's name.
        value: The text as typed, equal to `text[start:end]`.
        start: The offset of the first code point.
        end: The offset after the last code point.
        score: The model's probability for this value; None for a label, and with free decoding.
    """

    name: str
    value: str
    start: int
    end: int
    score: float | None = None

    @classmethod
    def from_span(cls, text: str, name: str, start: int, end: int, score: float | None = None) -> Slot:
        return cls(name, text[start:end], start, end, score)

    def to_dict(self) -> dict[str, Any]:
        return _drop_none(name=self.name, value=self.value, start=self.start, end=self.end, score=self.score)


@dataclass(frozen=True, slots=True)
class Unplaced:
    """A value that free decoding generated and that does not occur in the utterance."""

    name: str
    value: str


@dataclass(frozen=True, slots=True)
class Row:
    """An utterance with its labels or its prediction.

    Attributes:
        text: The utterance.
        intent: The intent; for a slot model, the domain.
        slots: The values, in text order. They never overlap.
        locale: A locale code such as "de-DE". It groups metrics, and is not an input to constrained models.
        intent_score: The probability of a predicted intent.
        unplaced: Generated values that do not occur in `text`.
        gold: The labeled row that a prediction is scored against.
        is_labeled: False for unlabeled text, whose empty `slots` are not a label.
        line: The line that the row was read from, for error messages.
        file: The file that the row was read from, for error messages.
    """

    text: str
    intent: str | None = None
    slots: tuple[Slot, ...] = ()
    locale: str | None = None
    intent_score: float | None = None
    unplaced: tuple[Unplaced, ...] = ()
    gold: Row | None = None
    is_labeled: bool = True
    line: int | None = field(default=None, compare=False, repr=False)
    file: str | None = field(default=None, compare=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the row as it is written in a JSON Lines file."""
        return _drop_none(
            text=self.text,
            intent=self.intent,
            intent_score=self.intent_score,
            locale=self.locale,
            slots=[slot.to_dict() for slot in self.slots] if self.is_labeled else None,
            unplaced=[{"name": slot.name, "value": slot.value} for slot in self.unplaced] or None,
            gold=self.gold and {"intent": self.gold.intent, "slots": [slot.to_dict() for slot in self.gold.slots]},
        )

    def to_gold(self) -> Row:
        """Return this row with the labels in `gold` if it is a prediction that has them, else unchanged."""
        if self.gold is None:
            return self
        return Row(self.text, self.gold.intent, self.gold.slots, self.locale, line=self.line, file=self.file)

    def to_json(self) -> str:
        return json.dumps(self.to_dict(), ensure_ascii=False)


def _drop_none(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
