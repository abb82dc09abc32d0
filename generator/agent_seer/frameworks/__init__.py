"""Agent frameworks, whose own objects give tools and can be run.

A new one is a module, as `protocol` describes, and a line in `_PACKAGES`. The module is imported
only once an object of that framework turns up, so none of them need be installed.
"""

import sys
from importlib import import_module
from typing import cast

from agent_seer.errors import SeerError
from agent_seer.frameworks.protocol import Framework

_PACKAGES = {
    "agents": "openai_agents",
    "fastmcp": "mcp_servers",
    "langchain": "langchain",
    "langchain_classic": "langchain",
    "langchain_core": "langchain",
    "langgraph": "langchain",
    "mcp": "mcp_servers",
    "pydantic_ai": "pydantic_ai",
}


def framework_of(value: object) -> Framework | None:
    """The one that made this object, or that its class derives from."""
    if not (name := _module_for(type(value))):
        return None
    try:
        return cast(Framework, import_module(f"{__name__}.{name}"))
    except ImportError as error:
        problem = f"this version of the framework can't be used ({error})"
        raise SeerError(problem, mend="docs/frameworks.md lists those that can.") from None


def is_from_a_framework(kind: type) -> bool:
    return bool(_module_for(kind))


def _module_for(kind: type) -> str:
    for base in kind.__mro__:
        package = base.__module__.partition(".")[0]
        # Many projects have a package of their own by this name.
        if package == "agents" and not hasattr(sys.modules.get(package), "function_tool"):
            continue
        if package in _PACKAGES:
            return _PACKAGES[package]
    return ""
