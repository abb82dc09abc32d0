"""The sorts of agent that can be run. A new one is a module and a line in `_SORTS`."""

from collections.abc import Callable
from importlib import import_module

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.protocol import FRAMEWORK_KEYS, Agent, Setting

#: The key in `agent:` that picks each sort, and its module.
_SORTS = {"url": "endpoint", "python": "python", "command": "command"}
#: Keys that only one sort reads, and that would mislead beside another.
_ONLY_WITH = {"api": "url", "cwd": "command", **dict.fromkeys(FRAMEWORK_KEYS, "python")}


def agent_for(setting: Setting, given: object = None) -> Agent:
    """The given Python object, or else the configured agent.

    Raises SeerError at once for one that can't work, before anything is written.
    """
    if given is not None:
        from agent_seer.evaluation.agents.python import python_agent

        return python_agent(given, setting)
    settings = setting.config.agent
    sorts = [key for key in _SORTS if key in settings]
    if len(sorts) != 1:
        problem = f"`agent` has both {' and '.join(sorts)}" if sorts else "no agent is configured"
        mend = (
            "In seer.yaml, set `agent` to one of {url: ..., model: ...}, "
            '{python: "module:name"} and {command: [...]}.'
        )
        raise SeerError(problem, mend=mend)
    for key, sort in _ONLY_WITH.items():
        if key in settings and sort not in settings:
            raise SeerError(f"`{key}` is only for an agent with `{sort}`", place="agent")
    make: Callable[[Setting], Agent] = import_module(f"{__name__}.{_SORTS[sorts[0]]}").configured
    return make(setting)
