"""Parsed JSON or YAML with line numbers for error messages."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import StringConstraints, TypeAdapter, ValidationError

from slotgen.core.limits import MAX_NESTING
from slotgen.errors import InputError

# The keys and indices from the root of a document to a node.
type KeyPath = tuple[str | int, ...]
# Any constraint also makes pydantic reject a lone surrogate, which cannot be encoded as UTF-8.
type Text = Annotated[str, StringConstraints(min_length=0)]
type Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

NESTING_ERROR = f"the data nests deeper than the limit of {MAX_NESTING} levels"
_MAPPING_ERRORS = ("dict_type", "model_type", "dataclass_type")


@dataclass(frozen=True)
class Document:
    data: Any
    get_line: Callable[[KeyPath], int | None] = lambda key_path: None
    # YAML comments that may be the rest of an unquoted scalar, by the scalar's key path.
    inline_comments: dict[KeyPath, str] = field(default_factory=dict)

    def check_not_truncated(self, *key_path: str | int) -> None:
        """Raise `InputError` if ` #` ends the text at `key_path`."""
        if comment := self.inline_comments.get(key_path):
            raise InputError(
                f"YAML reads {comment!r:.80} as a comment and drops it; quote the whole text, "
                "or move the comment to a separate line",
                line=self.get_line(key_path),
            )

    def validate[T](self, adapter: TypeAdapter[T]) -> T:
        try:
            return adapter.validate_python(self.data)
        except ValidationError as errors:
            error = errors.errors(include_url=False)[0]
        *parent_path, key = error["loc"] or ("",)
        if error["type"] in ("missing", "extra_forbidden"):
            key_path, cause = parent_path, f"{'missing' if error['type'] == 'missing' else 'unknown'} key {key!r}"
        else:
            message = "expected a mapping" if error["type"] in _MAPPING_ERRORS else error["msg"]
            key_path, cause = list(error["loc"]), message[0].lower() + message[1:]
        raise InputError(
            f"{cause} in {'.'.join(map(str, key_path))}" if key_path else cause, line=self.get_line(error["loc"])
        )

    @contextmanager
    def locate_errors(self, *key_path: str | int) -> Iterator[None]:
        """Add the line of `key_path` to an `InputError` that has no line."""
        try:
            yield
        except InputError as error:
            raise InputError(error.cause, line=error.line or self.get_line(key_path)) from None


def to_builtin_types(value: Any, depth: int = 1) -> Any:
    """Convert mappings, tuples and NumPy values to the types that a JSON or YAML parser returns."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, Mapping | list | tuple):
        return value
    if depth > MAX_NESTING:
        raise InputError(NESTING_ERROR)
    if isinstance(value, Mapping):
        return {str(key): to_builtin_types(item, depth + 1) for key, item in value.items()}
    return [to_builtin_types(item, depth + 1) for item in value]


def find_nearest_line(lines: dict[KeyPath, int], key_path: KeyPath) -> int:
    """Return the first line of the node at `key_path`, or of its nearest ancestor in `lines`."""
    while key_path and key_path not in lines:
        key_path = key_path[:-1]
    return lines.get(key_path, 1)
