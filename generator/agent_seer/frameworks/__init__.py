"""Agent frameworks, whose own objects give tools and can be run.

A new one is a module, as `protocol` describes, and a line in `_PACKAGES`. The module is imported
only once the user's code has imported that framework, so none of them need be installed.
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
    return _loaded(name) if (name := _module_for(type(value))) else None


def frameworks_in_use() -> list[Framework]:
    return [_loaded(name) for package, name in _PACKAGES.items() if _is_imported(package)]


def _loaded(name: str) -> Framework:
    try:
        return cast(Framework, import_module(f"{__name__}.{name}"))
    except ImportError as error:
        problem = f"this version of the framework can't be used ({error})"
        raise SeerError(problem, mend="docs/reference/agents.md lists those that can.") from None


def is_from_a_framework(kind: type) -> bool:
    return bool(_module_for(kind))


def _module_for(kind: type) -> str:
    packages = (base.__module__.partition(".")[0] for base in kind.__mro__)
    return next((_PACKAGES[it] for it in packages if it in _PACKAGES and _is_imported(it)), "")


def _is_imported(package: str) -> bool:
    # Many projects have a package of their own by this name.
    if package == "agents":
        return hasattr(sys.modules.get(package), "function_tool")
    return package in sys.modules
