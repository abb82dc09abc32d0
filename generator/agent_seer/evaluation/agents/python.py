"""An agent that is a Python object: a framework's own, or a function."""

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.framework import framework_agent
from agent_seer.evaluation.agents.function import function_agent
from agent_seer.evaluation.agents.protocol import FRAMEWORK_KEYS, Agent, Setting
from agent_seer.frameworks import framework_of
from agent_seer.specs.python_modules import imported


def configured(setting: Setting) -> Agent:
    config = setting.config
    return python_agent(
        imported(config.agent["python"], config.folder, place="agent.python"), setting
    )


def python_agent(named: object, setting: Setting) -> Agent:
    if framework := framework_of(named):
        return framework_agent(framework, named, setting)
    if key := next((it for it in FRAMEWORK_KEYS if it in setting.config.agent), None):
        raise SeerError(f"`{key}` is only for a framework's agent", place="agent")
    return function_agent(named)
