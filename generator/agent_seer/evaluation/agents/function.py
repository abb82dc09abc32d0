"""An agent that is a Python callable, sync or async: `agent(messages, tools) -> reply`."""

import asyncio
import inspect
import json
import threading
import traceback
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, nullcontext
from copy import deepcopy
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from agent_seer.errors import SeerError
from agent_seer.evaluation.agents.protocol import TakeTurn, Trouble
from agent_seer.evaluation.messages import text_of
from agent_seer.evaluation.session import Session
from agent_seer.jsondata import Json, JsonObject
from agent_seer.specs.python_modules import imported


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


def configured(settings: Mapping[str, Json], folder: Path) -> AbstractAsyncContextManager[TakeTurn]:
    return function_agent(imported(settings["python"], folder, place="agent.python"))


def function_agent(function: Any) -> AbstractAsyncContextManager[TakeTurn]:
    try:
        inspect.signature(function).bind([], {})
    except (TypeError, ValueError) as error:
        mend = "Give a function that takes (messages, tools) and returns the reply."
        raise SeerError(f"the agent can't be called: {error}", mend=mend) from None
    return nullcontext(partial(_take_turn, function))


async def _take_turn(function: Callable[..., object], session: Session) -> None:
    tools = {tool.name: tool for tool in (CallableTool(session, n) for n in session.offered)}
    work = partial(function, deepcopy(session.messages), tools)
    try:
        reply = work() if inspect.iscoroutinefunction(function) else await _in_thread(work)
        if inspect.isawaitable(reply):
            reply = await reply
    except (Exception, SystemExit) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"{Path(frame.filename).name}:{frame.lineno}"
        raise Trouble(f"the agent raised {type(error).__name__} at {where}: {error}") from None
    session.reply(_reply_text(reply))


def _reply_text(reply: object) -> str:
    if isinstance(reply, list) and reply:
        reply = reply[-1]
    if isinstance(reply, dict) and "content" in reply:
        return text_of(reply["content"])
    if reply is None or isinstance(reply, str):
        return reply or ""
    raise Trouble(f"the agent returned a {type(reply).__name__}, not the text of its reply")


def _in_thread(work: Callable[[], object]) -> "asyncio.Future[object]":
    """A daemon, not a pool: a function that hangs must hold up neither the run nor the exit."""
    future: Future[object] = Future()

    def settle() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except StopIteration as error:  # No asyncio future can hold it.
                future.set_exception(RuntimeError(repr(error)).with_traceback(error.__traceback__))
            except BaseException as error:
                future.set_exception(error)

    threading.Thread(target=settle, daemon=True).start()
    return asyncio.wrap_future(future)
