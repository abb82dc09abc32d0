"""Reads the tools of what `tools.python` names: functions, or the objects of a framework."""

import inspect
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from agent_seer.errors import SeerError
from agent_seer.frameworks import framework_of
from agent_seer.frameworks.protocol import Described
from agent_seer.jsondata import JsonObject
from agent_seer.model.notice import Notice
from agent_seer.secrecy import live_secrets
from agent_seer.specs.defaults import withhold_secrets
from agent_seer.specs.entries import TOOL_LEFT_OUT, Document
from agent_seer.specs.framework_tools import described_by
from agent_seer.specs.python_functions import function_tool, returned_by
from agent_seer.specs.python_modules import first_line, imported, is_written

#: A tool's name, the module that it is written in, and what makes its entry.
_Found = tuple[str, str, Callable[[], JsonObject]]


def module_document(reference: str, folder: Path, context: object) -> tuple[Document, list[Notice]]:
    """As a list of tools. `context` is for a framework whose tools depend on a run's."""
    named = imported(reference, folder, place="tools.python")
    found = [
        tool
        for name, it in _members(named, reference)
        for tool in _found(name, it, context, reference)
    ]
    secrets = live_secrets()  # After the import, which may load some into the environment.
    tools, notices = [], []
    for name, module, make in found:
        try:
            made = json.loads(json.dumps(make()), parse_constant=str)
            tool, withheld = withhold_secrets(made, secrets, partial(is_written, module, folder))
            tools.append(tool)
            notices += withheld
        except SeerError:
            raise
        except Exception as error:  # Annotations are the user's code, and may raise anything.
            reason = f"its schema can't be made: {first_line(error)}"
            notices.append(Notice(TOOL_LEFT_OUT, name, reason))
    return Document(tools, Path(reference).name), notices


def _members(named: object, reference: str) -> list[tuple[str, object]]:
    if not isinstance(named, ModuleType):
        items = named if isinstance(named, list | tuple) else [named]
        return [(getattr(it, "__name__", "") if _is_function(it) else "", it) for it in items]
    members = vars(named)
    own = [key for key, it in members.items() if inspect.getmodule(it) is named or _is_tool(it)]
    public = members.get("__all__", [key for key in own if key[0] != "_" and key != "main"])
    found = [(key, members.get(key)) for key in public]
    if found := [(key, it) for key, it in found if _is_tool(it) or _is_function(it)]:
        return found
    mend = f"To read an agent, a toolset or a server, name it, as in {reference}:agent."
    raise SeerError("no tools were found", place=reference, mend=mend)


def _is_tool(value: object) -> bool:
    return bool((framework := framework_of(value)) and framework.is_tool(value))


def _is_function(value: object) -> bool:
    return callable(value) and inspect.isroutine(inspect.unwrap(value))


def _found(name: str, value: Any, context: object, reference: str) -> Iterator[_Found]:
    if framework := framework_of(value):
        for tool in described_by(framework, value, context, reference):
            module = getattr(tool.function, "__module__", None) or reference.partition(":")[0]
            yield tool.name, module, partial(_entry, tool)
    elif _is_function(value):
        yield name, value.__module__, partial(function_tool, name, value)
    else:
        problem = "this is not a module, a function, a framework's object or a list of those"
        raise SeerError(problem, place=reference)


def _entry(tool: Described) -> JsonObject:
    if tool.fields is None:
        return {"name": tool.name, "type": "hosted"}
    entry = {"name": tool.name, **tool.fields}
    if tool.function and not entry.get("outputSchema"):
        # The framework needs no schema of the result, so the tool is whole without one.
        with suppress(Exception):
            entry["outputSchema"] = returned_by(tool.function)
    return entry
