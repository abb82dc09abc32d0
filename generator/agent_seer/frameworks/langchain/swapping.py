"""Simulated tools in a compiled graph, which takes no more middleware.

For the length of a run, each table in which the graph looks tools up holds stand-ins. A callback
stops any other tool before a model is shown it.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any
from unittest.mock import patch

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from agent_seer.frameworks.langchain.fencing import STAND_IN, name_of
from agent_seer.frameworks.langchain.parts import Parts
from agent_seer.frameworks.protocol import Conversation, Requested
from agent_seer.frameworks.scope import current


@contextmanager
def stand_ins(parts: Parts, is_kept: Callable[[str], bool]) -> Iterator[None]:
    with ExitStack() as stack:
        for table in parts.tables:
            made = {name: _stand_in(tool) for name, tool in table.items() if not is_kept(name)}
            stack.enter_context(patch.dict(table, made))
        yield


class _StandIn(BaseTool):
    """Its schema is a dict, so nothing is validated before the simulator sees it."""

    #: What the graph adds to the model's arguments, such as its state.
    injected: frozenset[str]

    def _run(self, /, **arguments: Any) -> str:
        written = {key: value for key, value in arguments.items() if key not in self.injected}
        if (conversation := current()) is None:
            raise RuntimeError(f"{self.name} is simulated while Agent Seer runs this graph")
        return conversation.call(self.name, written)

    async def _arun(self, /, **arguments: Any) -> str:
        return self._run(**arguments)

    # A node may call these, as it would those of a tool that was made from a function.
    func = property(lambda self: self._run)
    coroutine = property(lambda self: self._arun)


def _stand_in(tool: Any) -> BaseTool:
    schema = convert_to_openai_tool(tool)["function"]["parameters"]
    function = getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run
    taken = {
        *inspect.signature(function).parameters,
        *getattr(tool.args_schema, "model_fields", ()),
    }
    return _StandIn(
        name=tool.name,
        description=tool.description,
        args_schema=schema,
        return_direct=tool.return_direct,
        metadata={**(tool.metadata or {}), STAND_IN: tool.name},
        injected=frozenset(taken - {*schema.get("properties", ())}),
    )


class Guard(BaseCallbackHandler):
    raise_error = run_inline = True

    def __init__(self, conversation: Conversation, parts: Parts) -> None:
        self._conversation = conversation
        self._dispatched = {name for table in parts.tables for name in table}
        self._forms = set(parts.outputs)

    def on_chat_model_start(self, serialized: Any, messages: Any, **given: Any) -> None:
        names = set(map(name_of, given["invocation_params"].get("tools") or ()))
        if "ls_structured_output_format" in (given.get("options") or ()):
            self._forms |= names
        self._conversation.expect(names - self._forms)

    def on_llm_end(self, response: Any, **_: Any) -> None:
        if message := getattr(response.generations[0][0], "message", None):
            usage = message.usage_metadata or {}
            # A call whose arguments are no JSON reaches no tool, whatever its name.
            for call in message.invalid_tool_calls:
                self._conversation.call(call["name"] or "", call["args"])
            self._conversation.heard(
                message.text,
                [Requested(it["name"], it["args"]) for it in message.tool_calls],
                (usage.get("input_tokens", 0), usage.get("output_tokens", 0)),
                dispatched=self._dispatched | self._forms,
            )
