"""Reads the specs and infers constraints, behaviours and the graph, in a fork if it can.

This module is quick to import, so that the fork starts early.
"""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import cache, partial
from typing import Any, TypeAlias

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.model.notice import Notice
from agent_seer.model.tool import Tool
from agent_seer.workers import Ahead, ahead

_Read = tuple[Mapping[str, Tool], tuple[Notice, ...]]
_PREVIEWED = 500
#: The name, description and type of some parameters, for the waiting process to warm caches on.
Preview: TypeAlias = list[tuple[str, str, str | None]]


def inferring(config: Config, rules: Rules) -> AbstractContextManager[Ahead[Any]]:
    """Gives a `Preview`, then the tools with notices about them, and then their graph."""
    read = cache(partial(_published, config, rules))
    if not _are_files(config):
        read()  # In this process, and once: it may run a server or a module, or empty a pipe.
    return ahead(partial(_infer, config, rules, read), workers=config.workers or 1)


def _are_files(config: Config) -> bool:
    names = (it.get("file") if isinstance(it, dict) else it for it in config.tools)
    folder = config.tools_folder or config.folder
    return all(name and os.path.isfile(folder / name) for name in names)  # noqa: PTH113


def _published(config: Config, rules: Rules) -> _Read:
    from agent_seer.specs.loading import load_tools

    tools, notices = load_tools(config, rules)
    return tools, tuple(notices)


def _preview(tools: Mapping[str, Tool]) -> Preview:
    some = [*tools.values()][:_PREVIEWED]
    parameters = dict.fromkeys(
        (name, node.description, node.type)
        for tool in some
        for name, node in tool.inputs.properties.items()
    )
    return [*parameters]


def _infer(config: Config, rules: Rules, read: Callable[[], _Read]) -> Iterator[Any]:
    published, notices = read()
    yield _preview(published)

    # Only the process that does this needs to import them.
    from agent_seer.graph.behaviour import describe
    from agent_seer.specs.prose import constrain

    tools = describe(constrain(published, rules), rules)
    yield tools, notices

    from agent_seer.graph.building import build_graph

    yield build_graph(tools, rules, config.graph)
