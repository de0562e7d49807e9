"""Label maps: the words that represent each intent and slot."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import takewhile

from pydantic import BaseModel

from slotgen.core.rows import Row
from slotgen.core.schema import humanize_name


class LabelMap(BaseModel, extra="forbid"):
    intents: dict[str, str] = {}
    slots: dict[str, str] = {}

    @property
    def intent_names(self) -> list[str | None]:
        """The intents by class index. A model without intents has the single class None."""
        return [*self.intents] or [None]

    @property
    def slot_names(self) -> list[str | None]:
        """The slots by label index. Label 0 is outside any value."""
        return [None, *self.slots]


def derive_hierarchical_label_map(intents: Sequence[str], rows: Sequence[Row]) -> LabelMap:
    """Prefix each slot with the leading words that all of its intents share."""
    intents_by_slot = defaultdict(set)
    for row in rows:
        for slot in row.slots:
            intents_by_slot[slot.name].add(row.intent or "")
    slots = {}
    for name, slot_intents in sorted(intents_by_slot.items()):
        columns = zip(*(humanize_name(intent).split() for intent in slot_intents), strict=False)
        prefix = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
        slots[name] = " ".join(prefix + [word for word in humanize_name(name).split() if word not in prefix])
    return LabelMap(intents=_make_unique({name: humanize_name(name) for name in intents}), slots=_make_unique(slots))


def _make_unique(words_by_label: dict[str, str]) -> dict[str, str]:
    counts = Counter(words_by_label.values())
    return {name: words if counts[words] == 1 else name for name, words in words_by_label.items()}
