"""Input limits, well above real use. Input beyond a limit is rejected, never truncated."""

import re

from slotgen.errors import InputError

MAX_UTTERANCE_CHARACTERS = 2000
MAX_SCHEMA_SLOTS = 2000
MAX_NESTING = 50
# For the slot model.
MAX_VALUE_WORDS = 64
SURROGATE = re.compile(r"[\ud800-\udfff]")


def check_utterance(text: str) -> None:
    check_utterance_length(len(text))
    if match := SURROGATE.search(text):
        raise InputError(
            f"the utterance has the lone surrogate U+{ord(match[0]):04X} at offset {match.start()}; "
            "it was decoded with the wrong encoding or truncated inside a character"
        )


def check_utterance_length(character_count: int) -> None:
    if character_count > MAX_UTTERANCE_CHARACTERS:
        raise InputError(
            f"the utterance has {character_count:,} characters and the limit is {MAX_UTTERANCE_CHARACTERS:,}; "
            "split it into sentences"
        )
