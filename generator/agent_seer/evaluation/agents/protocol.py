"""What an agent is made from, and what the runner asks of it."""

import sysconfig
import traceback
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import NamedTuple, TypeAlias

from agent_seer.config.rules import Rules
from agent_seer.config.settings import Config
from agent_seer.errors import ungrouped
from agent_seer.evaluation.offering import Offering
from agent_seer.evaluation.session import Session
from agent_seer.model.scenario import Scenario

#: The keys of `agent:` that only a framework's agent takes.
FRAMEWORK_KEYS = ("context", "state", "keep")
_LIBRARIES = (*map(sysconfig.get_path, ("stdlib", "purelib")), str(Path(__file__).parents[2]))
#: Works on the user's last message, through the session, until the agent has replied.
TakeTurn: TypeAlias = Callable[[Session], Awaitable[None]]


class Setting(NamedTuple):
    """The run that an agent is made for."""

    config: Config
    offering: Offering
    rules: Rules
    scenarios: Sequence[Scenario]


class Agent(NamedTuple):
    #: Entered once, around all its conversations.
    opened: AbstractAsyncContextManager[TakeTurn]
    #: The warning for a run in which it makes no call.
    if_idle: str
    counts_tokens: bool = False
    warnings: tuple[str, ...] = ()


class Trouble(Exception):
    """One scenario couldn't be run to its end, so nothing is known of how the agent does it."""


def raised(error: BaseException) -> Trouble:
    """For an exception in the agent's own code."""
    error = ungrouped(error)
    frames = traceback.extract_tb(error.__traceback__)
    # The user's own line says more than one deep in a library.
    frame = ([it for it in frames if not it.filename.startswith(_LIBRARIES)] or frames)[-1]
    where = f"{Path(frame.filename).name}:{frame.lineno}"
    return Trouble(f"the agent raised {type(error).__name__} at {where}: {error}")
