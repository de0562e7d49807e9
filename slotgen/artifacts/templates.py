"""Renders Jinja templates. They are sandboxed, because a downloaded model includes one."""

from pathlib import Path
from typing import Any

import regex
from jinja2 import StrictUndefined, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment

from slotgen.data.text import read_text
from slotgen.errors import InputError

_SANDBOX = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_PLACEHOLDER = "\ue000"  # A private-use character, which no description contains.


class Template:
    """Variables are inserted as text, and never evaluated as templates."""

    def __init__(self, path: Path) -> None:
        self.path, self.source = path, read_text(path)
        try:
            self._compiled = _SANDBOX.from_string(self.source)
        except TemplateSyntaxError as error:
            raise InputError(str(error.message), path, error.lineno) from None

    def render(self, **variables: Any) -> str:
        try:
            return self._compiled.render(variables)
        except Exception as error:  # An expression can raise any exception.
            raise InputError(f"cannot render the template: {error}", self.path) from None

    def render_prompt(self, **variables: Any) -> str:
        """Render as one line, with each run of white space collapsed to a space."""
        return " ".join(self.render(**variables).split())

    def render_prefix(self, **variables: Any) -> str:
        """Render the text before `{{ utterance }}`, which is the same for every utterance."""
        prefix, placeholder, suffix = self.render_prompt(utterance=_PLACEHOLDER, **variables).partition(_PLACEHOLDER)
        if not placeholder or regex.search(rf"[\w{_PLACEHOLDER}]", suffix):
            raise InputError("with constrained decoding, a template must end in its one {{ utterance }}", self.path)
        return prefix
