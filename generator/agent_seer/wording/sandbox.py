"""Jinja's sandbox, in which every template runs."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from types import CodeType
from typing import Any, ClassVar

import jinja2
from jinja2.compiler import CodeGenerator, Frame
from jinja2.nodes import CondExpr, Const, Output
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from agent_seer.errors import SeerError, suggest
from agent_seer.files.compiled import compiled, version_of


class _Generator(CodeGenerator):
    """Notes the variables that a template reads. `jinja2.meta` would compile it again for that."""

    variables: frozenset[str] = frozenset()

    def enter_frame(self, frame: Frame) -> None:
        super().enter_frame(frame)
        loads = frame.symbols.loads.values()
        self.variables |= {name for action, name in loads if action == "resolve" and name}

    def visit_Output(self, node: Output, frame: Frame) -> None:
        """`{{ a if b }}` gives empty text at once, and not by way of an undefined value."""
        for child in node.nodes:
            if isinstance(child, CondExpr) and child.expr2 is None:
                child.expr2 = Const("")
        super().visit_Output(node, frame)


class Sandbox(ImmutableSandboxedEnvironment):
    """With no globals, since nothing but its variables is meant for a template."""

    #: Compiled sources, with the names of the filters that they were compiled for.
    _code: ClassVar[dict[tuple[str, frozenset[str]], tuple[CodeType, frozenset[str]]]] = {}

    def __init__(self) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self.globals.clear()
        self._is_safe: dict[tuple[type, str], bool] = {}

    def compiled(self, source: str, *, is_built_in: bool) -> tuple[jinja2.Template, frozenset[str]]:
        """The template, and the variables that it reads."""
        key = (source, frozenset(self.filters))
        if key not in self._code:
            make = partial(self._generate_code, source)
            self._code[key] = compiled(make, source, by=self._version) if is_built_in else make()
        code, variables = self._code[key]
        # Jinja's own globals are a ChainMap, which it would walk at every rendering.
        return self.template_class.from_code(self, code, {}), variables

    def _generate_code(self, source: str) -> tuple[CodeType, frozenset[str]]:
        # Folding constants takes longer than it saves in templates this short.
        generator = _Generator(self, None, None, optimized=False)
        generator.visit(self.parse(source))
        python = generator.stream.getvalue()  # type: ignore[attr-defined]
        return compile(python, "<template>", "exec"), generator.variables

    @cached_property
    def _version(self) -> str:
        """The code for a filter depends on whether that asks for the context."""
        filters = [(name, getattr(it, "jinja_pass_arg", 0)) for name, it in self.filters.items()]
        return f"{jinja2.__version__} {version_of(__file__)} {filters}"

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        """Jinja's verdict, which rests on the type and the name alone."""
        key = (type(obj), attr)
        if key not in self._is_safe:
            self._is_safe[key] = super().is_safe_attribute(obj, attr, value)
        return self._is_safe[key]


@dataclass(frozen=True)
class Snippet:
    """One template, compiled when it is first used. Variables are data, and never rendered."""

    source: str
    environment: Sandbox
    #: "file:line" for a line of the source.
    place: Callable[[int], str]
    is_built_in: bool = False

    @cached_property
    def _compiled(self) -> tuple[jinja2.Template, frozenset[str]]:
        try:
            return self.environment.compiled(self.source, is_built_in=self.is_built_in)
        except jinja2.TemplateSyntaxError as error:
            unknown = re.match(r"No filter named '(\w+)'", error.message or "")
            mend = suggest(unknown[1], self.environment.filters) if unknown else ""
            problem = f"broken template: {error.message}"
            raise SeerError(problem, place=self.place(error.lineno), mend=mend) from None

    @cached_property
    def template(self) -> jinja2.Template:
        return self._compiled[0]

    @cached_property
    def variables(self) -> frozenset[str]:
        return self._compiled[1]

    def render(self, variables: Mapping[str, Any]) -> str:
        template = self.template
        try:
            context = Context(self.environment, variables, None, template.blocks)  # type: ignore[arg-type]
            return "".join(template.root_render_func(context)).strip()
        except Exception as error:  # A template is the user's code, and can fail in any way.
            unknown = re.match(r"'(\w+)' is undefined", str(error))
            line = self.source[: max(self.source.find(unknown[1]), 0)].count("\n") if unknown else 0
            mend = suggest(unknown[1], variables) if unknown else ""
            problem = f"broken template: {error}"
            raise SeerError(problem, place=self.place(line + 1), mend=mend) from None
