"""Reads YAML as dicts, lists and strings. Scalars such as `no` and `5` stay strings; alias expansion is limited."""

import re
from functools import partial
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import MaxDepthExceededError
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode
from ruamel.yaml.reader import ReaderError

from slotgen.core.limits import MAX_NESTING
from slotgen.data.documents import NESTING_ERROR, Document, KeyPath, find_nearest_line
from slotgen.errors import InputError

MAX_ALIASED_CHARACTERS = 1_000_000
_CHARACTERS_PER_NODE = 10
_VERSION_OR_ESCAPE = re.compile(r"%YAML|\\U")
_INVALID_WHITESPACE = re.compile(r"^ *[\t\xa0]|:\xa0", re.MULTILINE)
# Two spaces before `# ` mark a deliberate comment, unless it contains markup.
_AMBIGUOUS_COMMENT = re.compile(r"(?! {2,}# [^\[\n]*$) +#.*", re.MULTILINE)
_LEADING_BRACKET = re.compile(r"\s*+- ++\[")


def load_yaml(text: str) -> Document:
    root, builder = _compose_root(text), _DocumentBuilder(text)
    data = None if root is None else builder.build_node(root, ())
    return Document(data, partial(find_nearest_line, builder.lines), builder.inline_comments)


def _compose_root(text: str) -> Node | None:
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = MAX_NESTING
    yaml.composer.warn_double_anchors = False
    try:
        return yaml.compose(text)
    except MarkedYAMLError as error:
        problem = ", ".join(filter(None, [error.context, error.problem]))
        cause = NESTING_ERROR if isinstance(error, MaxDepthExceededError) else f"invalid YAML: {problem}"
        line = (error.problem_mark or error.context_mark).line + 1
        if whitespace := _INVALID_WHITESPACE.search(text):
            whitespace_line = _get_line_number(text, whitespace.start())
            cause += f"; line {whitespace_line} has a tab or a no-break space where YAML requires ASCII spaces"
        elif _LEADING_BRACKET.match("".join(text.split("\n")[line - 1 : line])):
            cause += "; put quotes around text that starts with ["
        raise InputError(cause, line=line) from None
    except ReaderError as error:
        line = _get_line_number(text, error.position)
        raise InputError(f"YAML does not allow the character U+{error.character:04X}", line=line) from None
    except AssertionError, KeyError, ValueError, OverflowError:  # ruamel.yaml raises these without a line number.
        match = _VERSION_OR_ESCAPE.search(text)
        cause = "invalid YAML: an unknown %YAML version or \\U escape"
        raise InputError(cause, line=_get_line_number(text, match.start()) if match else None) from None


def _get_line_number(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


class _DocumentBuilder:
    def __init__(self, text: str) -> None:
        self.text = text
        self.inline_comments: dict[KeyPath, str] = {}
        self.lines: dict[KeyPath, int] = {}
        self.visited_node_ids: set[int] = set()
        self.aliased_character_count = 0

    def build_node(self, node: Node, key_path: KeyPath, depth: int = 1) -> Any:
        line = self.lines.setdefault(key_path, node.start_mark.line + 1)
        if depth > MAX_NESTING:
            raise InputError(NESTING_ERROR, line=line)
        if id(node) in self.visited_node_ids:
            self.aliased_character_count += _CHARACTERS_PER_NODE + len(node.value)
            if self.aliased_character_count > MAX_ALIASED_CHARACTERS:
                raise InputError(f"aliases repeat more than {MAX_ALIASED_CHARACTERS:,} characters", line=line)
        self.visited_node_ids.add(id(node))
        if isinstance(node, ScalarNode):
            if not node.style and (comment := _AMBIGUOUS_COMMENT.match(self.text, node.end_mark.index)):
                self.inline_comments[key_path] = comment[0].strip()
            return node.value
        if isinstance(node, MappingNode):
            return self._build_mapping(node, key_path, depth + 1)
        return [self.build_node(item, (*key_path, index), depth + 1) for index, item in enumerate(node.value)]

    def _build_mapping(self, node: MappingNode, key_path: KeyPath, depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, ScalarNode):
                raise InputError("a key must be a string; put quotes around text that starts with [ or {", line=line)
            if str(key.tag).endswith(":merge"):
                for source in value.value if value.id == "sequence" else [value]:
                    if not isinstance(source, MappingNode):
                        raise InputError("the merge key << accepts only mappings", line=line)
                    merged = self.build_node(source, key_path, depth) | merged
                continue
            if key.value in mapping:
                raise InputError(f"duplicate key {key.value!r}", line=line)
            self.lines[(*key_path, key.value)] = line
            item = self.build_node(value, (*key_path, key.value), depth)
            mapping[key.value] = None if value.tag.endswith(":null") else item
        return merged | mapping
