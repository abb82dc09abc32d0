"""Reads a typed Python function: pydantic makes the schemas, and its docstring describes them."""

import inspect
from collections.abc import Callable
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from agent_seer.errors import SeerError
from agent_seer.frameworks import is_from_a_framework
from agent_seer.jsondata import JsonObject


class _Untitled(GenerateJsonSchema):
    """A title that is made from a name says nothing, and no other format would have it."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def function_tool(name: str, function: Any) -> JsonObject:
    """An entry of an MCP listing."""
    try:
        import docstring_parser
    except ImportError:
        mend = "Install the extra from the checkout: pip install '.[python]'"
        raise SeerError("reading Python functions needs the python extra", mend=mend) from None
    function = inspect.unwrap(function, stop=inspect.ismethod)
    docstring = docstring_parser.parse(inspect.getdoc(function) or "")
    inputs = TypeAdapter(_without_injected(function)).json_schema(schema_generator=_Untitled)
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
    return {
        "name": name,
        "description": joint.join(filter(None, paragraphs)),
        "inputSchema": inputs,
        "outputSchema": returned_by(function),
    }


def returned_by(function: Callable[..., Any]) -> JsonObject | None:
    hint = get_type_hints(function, include_extras=True).get("return", Any)
    if hint in (Any, type(None), dict, list, dict[str, Any]) or _is_a_frameworks(hint):
        return None
    return TypeAdapter(hint).json_schema(mode="serialization", schema_generator=_Untitled)


def _without_injected(function: Callable[..., Any]) -> Any:
    """Its signature with the annotations resolved, and without those of a framework's type.

    Such a parameter, as a run's context is, isn't the model's to give.
    """
    hints, signature = get_type_hints(function, include_extras=True), inspect.signature(function)
    own = [it for it in signature.parameters.values() if not _is_a_frameworks(hints.get(it.name))]

    def shown() -> None: ...

    vars(shown)["__signature__"] = signature.replace(parameters=own)
    shown.__annotations__ = {it.name: hints[it.name] for it in own if it.name in hints}
    return shown


def _is_a_frameworks(hint: object) -> bool:
    if get_origin(hint) in (Annotated, Union, UnionType):
        return any(map(_is_a_frameworks, get_args(hint)))
    kind = get_origin(hint) or hint
    return is_from_a_framework(kind if isinstance(kind, type) else type(kind))
