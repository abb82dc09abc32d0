"""What the runner asks of an agent."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from agent_seer.evaluation.session import Session

#: Works on the user's last message, through the session, until the agent has replied.
TakeTurn: TypeAlias = Callable[[Session], Awaitable[None]]


class Trouble(Exception):
    """One scenario couldn't be run to its end, so nothing is known of how the agent does it."""
