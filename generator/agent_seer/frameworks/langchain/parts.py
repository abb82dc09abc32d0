"""What a compiled LangGraph graph holds, though it lists only its nodes."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from langchain_core.language_models import BaseLanguageModel
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langgraph.pregel import Pregel

_DEEPEST = 10
#: What a tool calls is the tool's business, and a model holds only its client.
_OPAQUE = (BaseTool, BaseLanguageModel, type, ModuleType)


class Parts:
    """Found by following what the nodes' code refers to. None of it is run."""

    def __init__(self, graph: Any) -> None:
        found: dict[int, Any] = {}
        level = [graph]
        for _ in range(_DEEPEST):
            new = {id(it): it for it in level if id(it) not in found}
            found |= new
            level = [inner for it in new.values() for inner in _held(it)]
        #: Tools by name, as a ToolNode keeps them and as a node of one's own looks them up.
        self.tables: list[dict[str, BaseTool]] = list(filter(_is_table, found.values()))
        #: What the model calls to give its answer in a form.
        self.outputs: set[str] = {
            it.tool.name for it in found.values() if type(it).__name__ == "OutputToolBinding"
        }


def _is_table(value: object) -> bool:
    return (
        type(value) is dict
        and bool(value)
        and all(isinstance(it, BaseTool) and it.name == name for name, it in value.items())
    )


def _held(value: Any) -> Iterator[Any]:
    kind = type(value)
    if issubclass(kind, Pregel):
        yield from (node.bound for node in value.nodes.values())
    elif kind is FunctionType:
        yield from _referred_to(value)
    elif kind is MethodType:
        yield from (value.__func__, value.__self__)
    elif kind is partial:
        yield from (value.func, *value.args, *value.keywords.values())
    elif kind in (list, tuple):
        yield from value
    elif kind is dict:
        yield from value.values()
    elif not issubclass(kind, _OPAQUE) and (issubclass(kind, Runnable) or not _is_installed(kind)):
        yield from getattr(value, "__dict__", {}).values()
        yield inspect.getattr_static(value, "__call__", None)


def _referred_to(function: FunctionType) -> Iterator[Any]:
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # It is not yet assigned.
            yield cell.cell_contents
    if not _is_installed(function):
        names = list(_names_in(function.__code__))
        for value in (function.__globals__[it] for it in names if it in function.__globals__):
            is_module = isinstance(value, ModuleType) and not _is_installed(value)
            yield from map(vars(value).get, names) if is_module else [value]


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _is_installed(value: Any) -> bool:
    """Is it part of Python or of the framework, whose globals hold none of the user's tools?"""
    name = value.__name__ if isinstance(value, ModuleType) else value.__module__ or ""
    package = name.partition(".")[0]
    return package in sys.stdlib_module_names or package.startswith(("langchain", "langgraph"))
