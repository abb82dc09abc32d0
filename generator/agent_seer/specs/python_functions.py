"""Reads typed Python functions: pydantic makes the schemas, and docstrings describe them."""

import inspect
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

from agent_seer.errors import SeerError, suggest
from agent_seer.jsondata import JsonObject
from agent_seer.model.notice import Notice
from agent_seer.specs.entries import TOOL_LEFT_OUT, Document

try:
    import docstring_parser
    from pydantic import TypeAdapter
    from pydantic.json_schema import GenerateJsonSchema
except ImportError:
    _MEND = "Install it with: pip install 'agent-seer[python]'"
    raise SeerError("reading Python functions needs the python extra", mend=_MEND) from None


class _Untitled(GenerateJsonSchema):
    """A title that is made from a name says nothing, and no other format would have it."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def module_document(target: str, folder: Path) -> tuple[Document, list[Notice]]:
    """The functions of `module`, `file.py` or either with `:name`, as a list of tools."""
    where, colon, name = target.rpartition(":")
    if not (colon and name.isidentifier()):
        where, name = target, ""
    tools, notices = [], []
    with _imported(where, folder) as module:
        for called, function in _functions(module, name, target):
            try:
                tools.append(_tool(called, function))
            except Exception as error:  # Annotations are the user's code, and may raise anything.
                reason = f"its schema can't be made: {_first_line(error)}"
                notices.append(Notice(TOOL_LEFT_OUT, called, reason))
    return Document(tools, Path(where).name), notices


@contextmanager
def _imported(where: str, folder: Path) -> Iterator[ModuleType]:
    file = (folder / where).absolute() if where.endswith(".py") else None
    name = "agent_seer_tools" if file else where
    search, sys.path = (
        sys.path,
        [str(file.parent if file else folder.absolute()), str(folder), *sys.path],
    )
    writes, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with redirect_stdout(sys.stderr):
            yield _load(name, file, where)
    finally:
        sys.path, sys.dont_write_bytecode = search, writes
        if file:
            sys.modules.pop(name, None)


def _load(name: str, file: Path | None, where: str) -> ModuleType:
    try:
        spec = file and spec_from_file_location(name, file)
        if not spec or not spec.loader:
            return import_module(name)
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        problem = f"can't be imported: {type(error).__name__}: {_first_line(error)}"
        raise SeerError(problem, place=where) from None
    return module


def _first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0][:200]


def _functions(module: ModuleType, name: str, target: str) -> list[tuple[str, Callable[..., Any]]]:
    members = vars(module)
    if not name:
        own = [
            key for key, it in members.items() if getattr(it, "__module__", "") == module.__name__
        ]
        public = members.get("__all__", [key for key in own if key[0] != "_" and key != "main"])
        return [(key, members[key]) for key in public if _is_function(members.get(key))]
    if name not in members:
        known = [key for key in members if key[0] != "_"]
        raise SeerError(f"there is no {name!r} in it", place=target, mend=suggest(name, known))
    named = members[name]
    functions = named if isinstance(named, list | tuple) else [named]
    if not all(map(_is_function, functions)):
        raise SeerError(f"{name} is not a function or a list of functions", place=target)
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
