"""The sorts of agent that can be run. A new one is a module and a line in `_SORTS`."""

from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from importlib import import_module
from pathlib import Path
from typing import TypeAlias

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.protocol import TakeTurn
from agent_seer.jsondata import Json

Agent: TypeAlias = AbstractAsyncContextManager[TakeTurn]

#: The key in `agent:` that picks each sort, and its module.
_SORTS = {"url": "endpoint", "python": "function", "command": "command"}


def configured_agent(settings: Mapping[str, Json], folder: Path) -> Agent:
    """Raises SeerError at once for settings that can't work, before anything is written."""
    sorts = [key for key in _SORTS if key in settings]
    if len(sorts) != 1:
        problem = f"`agent` has both {' and '.join(sorts)}" if sorts else "no agent is configured"
        mend = (
            "In seer.yaml, set `agent` to one of {url: ..., model: ...}, "
            '{python: "module:function"} and {command: [...]}.'
        )
        raise SeerError(problem, mend=mend)
    module = import_module(f"{__name__}.{_SORTS[sorts[0]]}")
    make: Callable[[Mapping[str, Json], Path], Agent] = module.configured
    return make(settings, folder)
