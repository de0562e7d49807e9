"""Inline slot markup: `[value](slot)`, `[slot : value]`, and a schema's `[value]`."""

import re
from collections.abc import Callable, Iterator

from slotgen.core.rows import Row
from slotgen.data.spans import Segment, build_row
from slotgen.errors import InputError

# Backslashes are special only before a bracket, so a Windows path needs no escaping.
_BRACKET = re.compile(r"(?<!\\)(\\*+)([\[\]])")
_NAME_SUFFIX = re.compile(r"\(([^()\[\]]*)(\)?)")
# Without spaces around the colon, the name must start with a letter, so `[5:30]` is not a slot named 5.
_NAME_PREFIX = re.compile(r"(?:([^:]+) : |\s*([^\W\d][^\s:]*)\s*:)(.*)", re.DOTALL)
_ESCAPE_HINT = r"write a literal bracket as \[ or \]"
_SLOT_NAME = r"[^\W\d][\w./-]*+"
# [Oslo](city), [Oslo](city:synonym), and the notations named below.
_ANY_MARKUP = re.compile(
    rf"""\[ [^\[\]]++ \] (?: \( \s*+ ["']? {_SLOT_NAME} (?:[ ]\w++)*+ ["']? \s*+ (?::(?!//)[^()\[]*+)? \)
                       | \s++ \( {_SLOT_NAME} \)  # [Oslo] (city)
                       | \s*+ \[? \{{ \s*+ ["'] )  # [Oslo]{{"entity": "city"}}
      | \[ \s*+ {_SLOT_NAME} \s*+ :(?!//) [^\[\]]++ \]  # [city : Oslo]
      | \( [^()\[\]]++ \) \[ {_SLOT_NAME} \]  # (Oslo)[city]""",
    re.VERBOSE,
)
_QUOTES = "\"'`\u2018\u2019\u201c\u201d"


def find_markup(text: str) -> str | None:
    """Return the first part of `text` that looks like slot markup, in a supported notation or a mistyped one."""
    return match[0] if "[" in text and (match := _ANY_MARKUP.search(text)) else None


def check_markup_name(name: str) -> None:
    """Raise `InputError` if the `name` in `[value](name)` contains more than a slot name."""
    if '"' in name or name.strip() != name.strip().strip(_QUOTES):
        raise InputError(f"the slot name {name!r:.80} contains quotes; write [value](slot)")
    if ":" in name:
        raise InputError(f"the slot name {name!r:.80} contains a colon; write [value](slot), without a synonym")


def read_markup(annotated_text: str, intent: str | None = None, locale: str | None = None) -> Row:
    row = build_row(_parse_segments(annotated_text, lambda body, _: _split_slot_name(body)), intent, locale)
    for slot in row.slots:
        check_markup_name(slot.name)
    return row


def parse_example(annotated_text: str, slot_name: str) -> Row:
    """Parse a schema example, in which a `[value]` without a slot name belongs to `slot_name`."""

    def parse_unnamed(value: str, remaining_text: str) -> Segment:
        if _is_mistyped_markup(value, remaining_text, slot_name):
            raise InputError(
                f"{annotated_text!r:.200} names its slot in another notation; write [value] or [value]({slot_name})"
            )
        return value, slot_name

    row = build_row(_parse_segments(annotated_text, parse_unnamed))
    if {slot.name for slot in row.slots} != {slot_name}:
        raise InputError(
            f"an example of {slot_name!r} marks that slot and no other, as in 'fly to [Oslo]'; got {annotated_text!r}"
        )
    return row


def format_example(row: Row) -> str:
    annotated_text, offset = "", 0
    for slot in row.slots:
        annotated_text += _escape_brackets(row.text[offset : slot.start], delimiter="[")
        annotated_text += _escape_brackets(slot.value, delimiter="]")
        offset = slot.end
        remaining_text = row.text[offset:]
        # In these contexts, `[value]` without a slot name is ambiguous.
        if remaining_text.startswith("(") or _is_mistyped_markup(slot.value, remaining_text, slot.name):
            annotated_text += f"({slot.name})"
    return annotated_text + _escape_brackets(row.text[offset:], delimiter="")


def _is_mistyped_markup(value: str, remaining_text: str, slot_name: str) -> bool:
    """Return whether `[value]` followed by `remaining_text` is `[slot : value]`, `[value] (slot)` or Rasa's JSON."""
    name, colon, _ = value.partition(":")
    return bool(colon and name.strip() == slot_name) or remaining_text.lstrip().startswith(
        (f"({slot_name})", '{"entity"')
    )


def _escape_brackets(text: str, delimiter: str) -> str:
    """Escape the brackets in `text`, and append the markup bracket `delimiter`."""
    escaped = _BRACKET.sub(r"\1\1\\\2", text)
    backslash_count = len(text) - len(text.rstrip("\\")) if delimiter else 0
    return escaped + "\\" * backslash_count + delimiter


def _parse_segments(annotated_text: str, parse_unnamed: Callable[[str, str], Segment]) -> Iterator[Segment]:
    text, offset, in_brackets = "", 0, False
    while match := _BRACKET.search(annotated_text, offset):
        backslashes, bracket = match.groups()
        text += annotated_text[offset : match.start()] + backslashes[: len(backslashes) // 2]
        offset = match.end()
        if len(backslashes) % 2:
            text += bracket
            continue
        if in_brackets == (bracket == "["):
            cause = "a [ is not closed before the next one" if in_brackets else "a ] has no matching ["
            raise InputError(f"{cause}; {_ESCAPE_HINT}")
        if not in_brackets:
            yield text, None
        elif name_match := _NAME_SUFFIX.match(annotated_text, offset):
            if not name_match[2]:
                raise InputError(f"the ( after [{text:.200}] is not closed")
            offset = name_match.end()
            yield text, name_match[1]
        else:
            yield parse_unnamed(text, annotated_text[offset:])
        text, in_brackets = "", not in_brackets
    if in_brackets:
        raise InputError(f"a [ is not closed; {_ESCAPE_HINT}")
    yield text + annotated_text[offset:], None


def _split_slot_name(body: str) -> Segment:
    if not (match := _NAME_PREFIX.fullmatch(body)):
        raise InputError(f"[{body:.200}] names no slot; write [slot : value] or [value](slot), or {_ESCAPE_HINT}")
    return match[3].strip(), match[1] or match[2]
