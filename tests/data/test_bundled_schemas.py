import calendar

import pytest

from slotgen.data.assets import TEMPLATES_DIRECTORY
from slotgen.data.schemas import read_schema

CLOSED_CLASSES = {
    "numbers": "one two three four five six seven eight nine ten third twelfth twenty ninth",
    "pronouns and determiners": "my our this",
    "prepositions and conjunctions": "before after or",
    "days relative to today": "today tomorrow tonight",
    "parts of the day": "morning evening",
    "weekdays and months": " ".join([*calendar.day_name, *calendar.month_name]).lower(),
}
CLOSED_WORDS = {word for words in CLOSED_CLASSES.values() for word in words.split()}


@pytest.fixture(scope="module", params=["snips", "atis"])
def schema_and_rows(request, corpora):
    return read_schema(TEMPLATES_DIRECTORY / "schemas" / f"{request.param}.yaml"), corpora[request.param]


def test_bundled_schema_matches_corpus_slots(schema_and_rows):
    schema, rows = schema_and_rows
    schema_slots = {(domain.name, slot.name) for domain in schema.values() for slot in domain.slots}
    assert schema_slots == {(row.intent, slot.name) for row in rows for slot in row.slots}


def test_bundled_schema_examples_do_not_leak_target_values(schema_and_rows):
    schema, rows = schema_and_rows
    # With no shots, every row of a target is a validation or test row.
    values = {(row.intent, slot.value) for row in rows for slot in row.slots}
    examples = {
        (domain.name, slot.value)
        for domain in schema.values()
        for spec in domain.slots
        for example in spec.examples
        for slot in example.slots
    }
    leaked = [
        (domain, value)
        for domain, value in sorted(examples & values)
        if not all(word.isdigit() or word in CLOSED_WORDS for word in value.split())
    ]
    assert leaked == []


def test_bundled_schema_has_distinct_descriptions_and_three_examples(schema_and_rows):
    for domain in schema_and_rows[0].values():
        assert len({slot.description for slot in domain.slots}) == len(domain.slots)
        assert {len(slot.examples) for slot in domain.slots} == {3}
