"""Jinja's sandbox, in which every template runs."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import jinja2
import jinja2.meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

from agent_seer.errors import SeerError, suggest

_OF_A_CALL = re.compile(r"\{[{%][^{}]{0,500}?\b(?:arguments|record|now)\b")


class Sandbox(ImmutableSandboxedEnvironment):
    """With no globals, since nothing but its variables is meant for a template."""

    def __init__(self) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self.globals.clear()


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
        except Exception as error:  # A template is the user's code, and can fail in any way.
            unknown = re.match(r"'(\w+)' is undefined", str(error))
            line = self.source[: max(self.source.find(unknown[1]), 0)].count("\n") if unknown else 0
            mend = suggest(unknown[1], variables) if unknown else ""
            mend += " docs/templates.md lists each template's variables." if unknown else ""
            problem = f"broken template: {error}"
            raise SeerError(problem, place=self.place(line + 1), mend=mend) from None


def is_template(text: str) -> bool:
    """In a `response`. Other braces are the tool's own text, as in a pasted mail template."""
    return _OF_A_CALL.search(text) is not None


@lru_cache(maxsize=1024)
def response_template(source: str) -> Callable[[Mapping[str, Any]], Any]:
    """A text that is one expression gives that expression's value, such as a number."""
    whole = re.fullmatch(r"\{\{((?:(?!\{\{).)*)\}\}", source, re.DOTALL)
    if not whole:
        return Sandbox().from_string(source).render
    expression = Sandbox().compile_expression(whole[1], undefined_to_none=False)
    return lambda variables: json.loads(json.dumps(expression(variables), default=str))
