"""Jinja's sandbox, in which every template runs."""

import re
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import jinja2
import jinja2.meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

from agent_seer.errors import SeerError, suggest


class Sandbox(ImmutableSandboxedEnvironment):
    """With no globals, since nothing but its variables is meant for a template."""

    def __init__(self) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self.globals.clear()

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's chain of empty mappings would be copied for each rendering."""
        return {}


@dataclass(frozen=True)
class Snippet:
    """One template, compiled when it is first used. Variables are data, and never rendered."""

    source: str
    environment: Sandbox
    #: "file:line" for a line of the source.
    place: Callable[[int], str]

    @cached_property
    def template(self) -> jinja2.Template:
        try:
            return self.environment.from_string(self.source)
        except jinja2.TemplateSyntaxError as error:
            unknown = re.match(r"No filter named '(\w+)'", error.message or "")
            mend = suggest(unknown[1], self.environment.filters) if unknown else ""
            problem = f"broken template: {error.message}"
            raise SeerError(problem, place=self.place(error.lineno), mend=mend) from None

    @cached_property
    def variables(self) -> frozenset[str]:
        _ = self.template  # It reports a fault.
        return frozenset(jinja2.meta.find_undeclared_variables(self.environment.parse(self.source)))

    def render(self, variables: Mapping[str, Any]) -> str:
        template = self.template
        try:
            return template.render(variables).strip()
        except MemoryError:  # It says nothing of the template.
            raise
        except Exception as error:  # A template is the user's code, and can fail in any way.
            unknown = re.match(r"'(\w+)' is undefined", str(error))
            line = self.source[: max(self.source.find(unknown[1]), 0)].count("\n") if unknown else 0
            mend = suggest(unknown[1], variables) if unknown else ""
            mend += " (docs/reference/templates.md lists the variables)" if unknown else ""
            problem = f"broken template: {error}"
            raise SeerError(problem, place=self.place(line + 1), mend=mend) from None
