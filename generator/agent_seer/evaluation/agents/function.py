"""An agent that is a Python callable, sync or async: `agent(messages, tools) -> reply`."""

import asyncio
import inspect
import json
from collections.abc import Callable
from contextlib import nullcontext
from copy import deepcopy
from functools import cached_property, partial
from typing import Any

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.protocol import Agent, Trouble, raised
from agent_seer.evaluation.messages import text_of
from agent_seer.evaluation.session import Session
from agent_seer.jsondata import Json, JsonObject

_IF_IDLE = (
    "The agent made no call at all. It must call the `tools` that it is handed: any that it has "
    "of its own run for real, and are not scored. To have a framework's tools swapped, name the "
    "agent itself in `agent.python`."
)


class CallableTool:
    """`tool(**arguments)` gives the result, or `{"error": message}`."""

    def __init__(self, session: Session, name: str) -> None:
        self._session = session
        self._shared = session.offering.definition(name)
        self.name: str = self._shared["function"]["name"]
        self.description: str = self._shared["function"]["description"]
        self.__name__, self.__doc__ = self.name, self.description

    @cached_property
    def definition(self) -> JsonObject:
        """In the form of OpenAI's Chat API. It is the agent's own copy."""
        return deepcopy(self._shared)

    @property
    def parameters(self) -> JsonObject:
        schema: JsonObject = self.definition["function"]["parameters"]
        return schema

    def __call__(self, /, **arguments: Json) -> Json:
        text = json.dumps(arguments, ensure_ascii=False, default=str)
        return deepcopy(self._session.call(self.name, text).result)


def function_agent(function: Any) -> Agent:
    try:
        inspect.signature(function).bind([], {})
    except (TypeError, ValueError) as error:
        mend = (
            "Give a function that takes (messages, tools) and returns the reply, or an agent of "
            "LangChain, LangGraph, the OpenAI Agents SDK or pydantic-ai: the object, and not a "
            "function that builds it."
        )
        raise SeerError(f"the agent can't be called: {error}", mend=mend) from None
    return Agent(nullcontext(partial(_take_turn, function)), _IF_IDLE)


async def _take_turn(function: Callable[..., object], session: Session) -> None:
    tools = {tool.name: tool for tool in (CallableTool(session, n) for n in session.offered)}
    work = partial(function, deepcopy(session.messages), tools)
    try:
        reply = work() if inspect.iscoroutinefunction(function) else await asyncio.to_thread(work)
        if inspect.isawaitable(reply):
            reply = await reply
    except (Exception, SystemExit) as error:
        hidden = [(it,) for it in session.scenario.hidden_tools]
        if isinstance(error, KeyError) and error.args in hidden:
            raise Trouble(f"{raised(error)}, a tool that this scenario withholds") from None
        raise raised(error) from None
    session.reply(_reply_text(reply))


def _reply_text(reply: object) -> str:
    if isinstance(reply, list) and reply:
        reply = reply[-1]
    if isinstance(reply, dict) and "content" in reply:
        return text_of(reply["content"])
    if reply is None or isinstance(reply, str):
        return reply or ""
    raise Trouble(f"the agent returned a {type(reply).__name__}, not the text of its reply")
