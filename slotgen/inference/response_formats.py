"""The prompts and generated responses of the two published methods."""

from collections.abc import Sequence
from itertools import groupby

from slotgen.artifacts.model_spec import ModelSpec
from slotgen.core.rows import Row, Slot, Unplaced
from slotgen.core.schema import Domain, SlotSpec
from slotgen.core.words import WordSpan, split_massive_units, split_words, to_slot, to_word_labels
from slotgen.inference.slot_decoding import get_query_variables


class SlotResponseFormat:
    """Yan et al. (2022): one prompt for each slot, whose response lists that slot's values."""

    def __init__(self, spec: ModelSpec) -> None:
        self._template = spec.template
        self._separator, self._absent = spec.manifest.response["separator"], spec.manifest.response["absent"]

    def build_prompt(self, domain: Domain, slot: SlotSpec, text: str) -> str:
        return self._template.render_prompt(utterance=text, **get_query_variables(domain, slot))

    def build_response(self, row: Row, slot_name: str) -> str:
        return self._separator.join(slot.value for slot in row.slots if slot.name == slot_name) or self._absent

    def parse_responses(self, domain: Domain, text: str, responses: Sequence[str]) -> Row:
        """Align each value to its first whole-word occurrence that no earlier value has claimed."""
        words = split_words(text)
        unclaimed: list[str | None] = [text[start:end] for start, end in words]
        slots, unplaced = [], []
        for slot, response in zip(domain.slots, responses, strict=True):
            values = [] if response.strip() == self._absent else response.split(self._separator.strip())
            for value in filter(None, map(str.strip, values)):
                value_words = [value[start:end] for start, end in split_words(value)]
                length = len(value_words)
                first = next((i for i in range(len(words)) if unclaimed[i : i + length] == value_words), None)
                if first is None:
                    unplaced.append(Unplaced(slot.name, value))
                else:
                    unclaimed[first : first + length] = [None] * length
                    slots.append(Slot.from_span(text, slot.name, words[first][0], words[first + length - 1][1]))
        return Row(text, slots=tuple(sorted(slots, key=lambda slot: slot.start)), unplaced=tuple(unplaced))


class JointResponseFormat:
    """Wang et al. (2022): the response is the intent and one label for each word."""

    def __init__(self, spec: ModelSpec) -> None:
        self._template, self._label_map = spec.template, spec.label_map
        self._separator, self._outside = spec.manifest.response["separator"], spec.manifest.response["outside"]
        self._is_intent_first = spec.manifest.task_order == "intent_first"
        self._intents_by_words = {_remove_spaces(words): name for name, words in spec.label_map.intents.items()}
        self._slots_by_words = {_remove_spaces(words): name for name, words in spec.label_map.slots.items()}

    def list_label_texts(self) -> list[str]:
        """Return each label as it appears in a response, with its separator."""
        labels = [*self._label_map.intents.values(), *self._label_map.slots.values(), self._outside]
        return [label + self._separator for label in labels]

    def build_prompt(self, row: Row) -> str:
        words = [row.text[start:end] for start, end in split_massive_units(row.text, row.locale)]
        return self._template.render_prompt(utterance=row.text, words=words)

    def build_response(self, row: Row) -> str:
        slot_names = to_word_labels(split_massive_units(row.text, row.locale), row.slots)
        labels = [self._outside if name is None else self._label_map.slots[name] for name in slot_names]
        intent = self._outside if row.intent is None else self._label_map.intents[row.intent]
        return self._separator.join([intent, *labels] if self._is_intent_first else [*labels, intent])

    def parse_response(self, row: Row, response: str) -> Row:
        """Labels are truncated or padded to the number of words, and an unknown label is outside any value."""
        labels = [_remove_spaces(label) for label in response.split(self._separator.strip())]
        intent = self._intents_by_words.get(labels.pop(0 if self._is_intent_first else -1))
        units = split_massive_units(row.text, row.locale)
        slots, first = [], 0
        for name, group in groupby(self._slots_by_words.get(label) for label in labels[: len(units)]):
            length = len(list(group))
            if name is not None:
                slots.append(to_slot(row.text, units, WordSpan(name, first, first + length - 1)))
            first += length
        return Row(row.text, intent, tuple(slots), row.locale)


def _remove_spaces(words: str) -> str:
    return "".join(words.split())  # Detokenization does not always restore the spaces of a label.
