"""`slotgen.json`, which identifies a saved model, and the names of a model's other files."""

from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter
from pydantic_core import from_json

from slotgen.core.enums import Decoding, Task
from slotgen.core.segmentation import Segmenter
from slotgen.data.documents import Document
from slotgen.errors import InputError, error_location

FORMAT_VERSION = 2

MANIFEST_FILE = "slotgen.json"
CARD_FILE = "README.md"
TEMPLATE_FILE = "template.jinja"
SCHEMA_FILE = "schema.yaml"
LABEL_MAP_FILE = "label_map.yaml"
CONFIG_FILE = "config.json"
WEIGHTS_FILE = "model.safetensors"
# The vocabularies of the M2M100 and Marian tokenizers, which have no tokenizer.json.
VOCABULARY_FILES = {
    "M2M100Tokenizer": ("vocab.json", "sentencepiece.bpe.model"),
    "MarianTokenizer": ("vocab.json", "source.spm", "target.spm"),
}
OPTIONAL_FILES = tuple(sorted({*names for names in VOCABULARY_FILES.values()}))
# No other file is ever uploaded or downloaded.
MODEL_FILES = (
    *(MANIFEST_FILE, CARD_FILE, TEMPLATE_FILE, SCHEMA_FILE, LABEL_MAP_FILE, CONFIG_FILE, WEIGHTS_FILE),
    *("generation_config.json", "tokenizer.json", "tokenizer_config.json", *OPTIONAL_FILES),
)

type TaskOrder = Literal["intent_first", "slots_first"]


class Manifest(BaseModel, extra="forbid", frozen=True):
    """The field names are the keys in the file, and cannot change without a migration."""

    format_version: int = FORMAT_VERSION
    task: Task
    decoding: Decoding
    base_model: str | None = None
    # The training data, for the model card: benchmarks, Hub datasets, "own" (the user's rows) or "raw" (unlabeled).
    corpora: list[str] = []
    # The SNIPS domains that the model was trained on, and their slots. Any other slot is scored as unseen.
    source_domains: list[str] = []
    seen_slots: list[str] = []
    # For each benchmark target, how many of its first rows the model was trained on.
    shots: dict[str, int] = {}
    task_order: TaskOrder | None = None
    # The fixed words and separators of a generated response.
    response: dict[str, str] = {}
    # Used with constrained decoding only.
    segmenter: Segmenter = Segmenter()
    # For a joint model, so that further training can check whether it was given the previous rows.
    train_row_count: int | None = None

    def replace(self, **fields: Any) -> Manifest:
        return Manifest(**dict(self) | fields)

    def save(self, directory: Path) -> None:
        content = self.model_dump_json(indent=2, exclude_none=True)
        (directory / MANIFEST_FILE).write_text(f"{content}\n", encoding="utf-8")


def read_manifest(directory: Path) -> Manifest:
    """Read a manifest of this or any earlier format version."""
    path = directory / MANIFEST_FILE
    if not path.is_file():
        raise InputError(f"not a slotgen model: it has no {MANIFEST_FILE}", directory)
    try:
        fields = from_json(path.read_bytes())
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}", path) from None
    version = fields.get("format_version") if isinstance(fields, dict) else None
    if version not in range(1, FORMAT_VERSION + 1):
        raise InputError(f"format_version is {version}, expected 1 to {FORMAT_VERSION}; upgrade slotgen", path)
    if version == 1:
        fields |= {"format_version": FORMAT_VERSION, "segmenter": {"version": 1}}
    with error_location(path):
        return Document(fields).validate(TypeAdapter(Manifest))
