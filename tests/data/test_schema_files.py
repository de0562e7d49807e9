import re

import pytest

from slotgen.core.rows import Row, Slot
from slotgen.core.schema import Domain, SlotSpec
from slotgen.data.schemas import derive_schema, load_schema, read_schema
from slotgen.errors import InputError

SLOTS = "go:\n  slots:\n"
EXPONENTIAL_ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
INVALID_SCHEMAS = [
    (SLOTS + "    a:\n    a:\n", 4, "duplicate key 'a'"),
    ("go:\n  slots: [a, a]\n", 2, "duplicate slot 'a'"),
    (SLOTS + "    a:\n      example: x\n", 4, "unknown key 'example'"),
    (SLOTS + "    a: the city\n", 3, "expected a mapping"),
    (SLOTS + "    - a: {}\n", 2, "only names"),
    (SLOTS + "    a:\n      examples:\n      - to [Oslo]\n      - to Oslo\n", 6, "marks that slot"),
    (SLOTS + "    a:\n      examples:\n      - to [Oslo](b)\n", 5, "marks that slot"),
    (SLOTS + "    a:\n      examples:\n      - [Oslo]\n", 4, "put quotes"),
    (SLOTS + "    a:\n      examples:\n      - [Oslo] is far\n", 5, "put quotes around text"),
    ("go:\n\tslots:\n", 2, "line 2 has a tab"),
    ("go:\n%YAML 3.1\n- a\n", 2, "invalid YAML"),
    ("", 1, "no domains"),
    (f"go:\n  slots: [{', '.join(map(str, range(2001)))}]", 1, "limit of 2,000"),
    ("a: " + "[" * 100_000, 1, "nests deeper"),
    ("a: &a [*a]", 1, "nests deeper"),
    ("a: &a {<<: *a}", 1, "nests deeper"),
    (EXPONENTIAL_ALIASES, 1, "aliases repeat"),
]


@pytest.mark.parametrize(("content", "line", "cause"), INVALID_SCHEMAS, ids=[case[2] for case in INVALID_SCHEMAS])
def test_read_schema_reports_location_and_cause(write_file, content, line, cause):
    path = write_file("schema.yaml", content)
    with pytest.raises(InputError, match=re.escape(cause)) as error:
        read_schema(path)
    assert (error.value.file, error.value.line) == (path, line)


@pytest.mark.parametrize("slots", ["[no, 5, toCity]", "{no: {}, 5: null, toCity: }"])
def test_read_schema_accepts_short_forms_and_keeps_scalars_as_strings(write_file, slots):
    specs = (SlotSpec("no", "no"), SlotSpec("5", "5"), SlotSpec("toCity", "to city"))
    schema = read_schema(write_file("schema.yaml", f"on:\n  slots: {slots}\nsay_hi:\n"))
    assert schema == {"on": Domain("on", "on", specs), "say_hi": Domain("say_hi", "say hi", ())}


def test_read_schema_parses_examples(write_file):
    (slot,) = read_schema(write_file("schema.yaml", SLOTS + r"    a: {examples: '\[x\] [b] or [c]'}"))["go"].slots
    assert slot.examples == (Row("[x] b or c", slots=(Slot("a", "b", 4, 5), Slot("a", "c", 9, 10))),)


def test_read_schema_resolves_merge_keys(write_file):
    schema = read_schema(
        write_file("schema.yaml", "a:\n  slots: &s {x: , y: }\nb:\n  slots: {<<: *s, y: {description: custom}}")
    )
    assert schema["b"].slots == (SlotSpec("x", "x"), SlotSpec("y", "custom"))


def test_read_schema_accepts_published_schema(shared_directory):
    assert len(read_schema(shared_directory / "data" / "schemas" / "snips-yan2022.yaml")) == 7


def test_derive_schema_omits_examples_by_default():
    city, day = Slot("city", "Oslo", 0, 4), Slot("day", "now", 5, 8)
    rows = [Row("Oslo now", "go", (city, day)), Row("hi", "greet"), Row("Oslo", None, (city,))]
    assert derive_schema(rows) == {
        "go": Domain("go", "go", (SlotSpec("city", "city"), SlotSpec("day", "day"))),
        "greet": Domain("greet", "greet", ()),
        "default": Domain("default", "default", (SlotSpec("city", "city"),)),
    }
    assert derive_schema(rows * 2, with_examples=True)["go"].slots[0].examples == (Row("Oslo now", slots=(city,)),)


def test_load_schema_accepts_path_mapping_and_domains(write_file):
    path = write_file("schema.yaml", SLOTS + "    city: {examples: 'to [Oslo]'}\nbuy:\n  slots: [item]\ngreet:\n")
    mapping = {"go": {"slots": {"city": {"examples": "to [Oslo]"}}}, "buy": {"slots": ("item",)}, "greet": None}
    expected = read_schema(path)
    assert [load_schema(source) for source in (path, str(path), mapping, expected)] == [expected] * 4


def make_schema(*specs):
    return {"go": Domain("go", "go", specs)}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        (["go"], "expected a path or a mapping"),
        ({}, "the schema has no domains"),
        ({"go": {"slot": ["a"]}}, "unknown key 'slot' in go"),
        ({"go": {"slots": {"a": {"examples": ["to Oslo"]}}}}, "an example of 'a'"),
        ({"travel": Domain("go", "go", ())}, "the key 'travel' differs"),
        (make_schema("a"), "go.slots must be a tuple of SlotSpec"),
        (make_schema(SlotSpec("a", "a"), SlotSpec("a", "b")), "duplicate slot 'a'"),
        (make_schema(SlotSpec("a", "a", ("to [Oslo]",))), "go.a.examples must be a tuple of Row"),
        (make_schema(SlotSpec("a", "a", (Row("x", slots=(Slot("b", "x", 0, 1),)),))), "an example of 'a'"),
        (make_schema(SlotSpec("a", "a", (Row("x", slots=(Slot("a", "y", 0, 1),)),))), "slot 'a' has the value"),
    ],
)
def test_load_schema_rejects_invalid_input(schema, cause):
    with pytest.raises(InputError, match=f"^schema: {cause}"):
        load_schema(schema)
