"""Reads typed Python functions: pydantic makes the schemas, and docstrings describe them."""

import inspect
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

from agent_seer.errors import SeerError
from agent_seer.jsondata import JsonObject
from agent_seer.model.notice import Notice
from agent_seer.secrecy import live_secrets
from agent_seer.specs.defaults import withhold_secrets
from agent_seer.specs.entries import TOOL_LEFT_OUT, Document
from agent_seer.specs.python_modules import first_line, imported, is_written

try:
    import docstring_parser
    from pydantic import TypeAdapter
    from pydantic.json_schema import GenerateJsonSchema
except ImportError:
    _MEND = "Install the extra from the checkout: pip install '.[python]'"
    raise SeerError("reading Python functions needs the python extra", mend=_MEND) from None


class _Untitled(GenerateJsonSchema):
    """A title that is made from a name says nothing, and no other format would have it."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def module_document(reference: str, folder: Path) -> tuple[Document, list[Notice]]:
    """A module's public functions, one function or a list of them, as a list of tools."""
    functions = _functions(imported(reference, folder, place="tools.python"), reference)
    secrets = live_secrets()  # After the import, which may load some into the environment.
    tools, notices = [], []
    for name, function in functions:
        try:
            tool, withheld = withhold_secrets(
                _tool(name, function), secrets, partial(is_written, function, folder)
            )
            tools.append(tool)
            notices += withheld
        except Exception as error:  # Annotations are the user's code, and may raise anything.
            reason = f"its schema can't be made: {first_line(error)}"
            notices.append(Notice(TOOL_LEFT_OUT, name, reason))
    return Document(tools, Path(reference).name), notices


def _functions(named: object, reference: str) -> list[tuple[str, Callable[..., Any]]]:
    if isinstance(named, ModuleType):
        members = vars(named)
        own = [key for key, it in members.items() if inspect.getmodule(it) is named]
        public = members.get("__all__", [key for key in own if key[0] != "_" and key != "main"])
        return [(key, members[key]) for key in public if _is_function(members.get(key))]
    functions: Sequence[Any] = named if isinstance(named, list | tuple) else [named]
    if not all(map(_is_function, functions)):
        raise SeerError("this is not a module, a function or a list of functions", place=reference)
    return [(function.__name__, function) for function in functions]


def _is_function(value: object) -> bool:
    return callable(value) and inspect.isroutine(inspect.unwrap(value))


def _tool(name: str, function: Any) -> JsonObject:
    function = inspect.unwrap(function, stop=inspect.ismethod)
    docstring = docstring_parser.parse(inspect.getdoc(function) or "")
    inputs = TypeAdapter(function).json_schema(schema_generator=_Untitled)
    if inputs.get("type") == "array":
        raise TypeError("it takes arguments by position only")
    if inputs.get("additionalProperties") is False:
        del inputs["additionalProperties"]
    # pydantic sorts keys, but the order of parameters is part of how a function reads.
    made = inputs.get("properties", {})
    order = [key for key in inspect.signature(function).parameters if key in made]
    inputs["properties"] = dict.fromkeys(order) | made
    for described in docstring.params:
        if described.arg_name in made and described.description:
            made[described.arg_name].setdefault(
                "description", " ".join(described.description.split())
            )
    paragraphs = (docstring.short_description, docstring.long_description)
    joint = "\n\n" if docstring.blank_after_short_description else " "
    tool = {
        "name": name,
        "description": joint.join(filter(None, paragraphs)),
        "inputSchema": inputs,
        "outputSchema": _returns(function),
    }
    return dict(json.loads(json.dumps(tool), parse_constant=str))


def _returns(function: Callable[..., Any]) -> JsonObject | None:
    hint = get_type_hints(function, include_extras=True).get("return", Any)
    if hint in (Any, type(None), dict, list, dict[str, Any]):
        return None
    return TypeAdapter(hint).json_schema(mode="serialization", schema_generator=_Untitled)
