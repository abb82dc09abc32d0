"""The OpenAI Agents SDK. Each conversation gets clones of the agent and of those it hands to."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import cache
from typing import Any

from agents import (
    Agent,
    AgentBase,
    FunctionTool,
    Handoff,
    InputGuardrailTripwireTriggered,
    ItemHelpers,
    OutputGuardrailTripwireTriggered,
    RunConfig,
    RunContextWrapper,
    RunHooks,
    Runner,
    handoff,
)

from agent_seer.frameworks.protocol import (
    TOOL_SEARCH,
    Conversation,
    Described,
    Given,
    Requested,
    Turn,
    no_agent,
)
from agent_seer.frameworks.scope import current

# By default, each conversation is uploaded to OpenAI, and a call of an unknown tool is a crash.
_CONFIG = {"tracing_disabled": True, "tool_not_found_behavior": "return_error_to_model"}

#: An application turns a tripwire into some such reply.
_TRIPPED = "Sorry, I can't help with that."
_CARRIED_OVER = (
    *("name", "description", "params_json_schema", "strict_json_schema", "is_enabled"),
    *("tool_input_guardrails", "tool_output_guardrails"),
)


def is_tool(value: object) -> bool:
    return hasattr(value, "name") and type(value).__name__.endswith("Tool")


async def tools(value: Any, context: object) -> list[Described]:
    if is_tool(value):
        return [_described(value)]
    agent = value if isinstance(value, Agent) else Agent(name="listing", mcp_servers=[value])
    found = [tool for it in _reachable(agent, set()) for tool in await _own_tools(it, context)]
    return [_described(tool) for tool in found if tool.name != TOOL_SEARCH]


def _described(tool: Any) -> Described:
    if not isinstance(tool, FunctionTool):
        return Described(tool.name)
    fields = {
        "description": tool.description,
        "inputSchema": tool.params_json_schema,
        "outputSchema": getattr(tool, "output_json_schema", None),
        "strict": tool.strict_json_schema,
    }
    return Described(tool.name, fields, getattr(tool, "__wrapped__", None))


def _reachable(agent: Any, seen: set[int]) -> Iterator[Any]:
    if agent is not None and id(agent) not in seen:
        seen.add(id(agent))
        yield agent
        for target in agent.handoffs:
            if isinstance(target, Handoff):
                target = (getattr(target, "_agent_ref", None) or (lambda: None))()
            yield from _reachable(target, seen)


async def _own_tools(agent: Any, context: object) -> list[Any]:
    """An MCP server is connected to just for its listing."""
    async with AsyncExitStack() as stack:
        for server in agent.mcp_servers:
            if getattr(server, "session", None) is None:
                await server.connect()
                stack.push_async_callback(server.cleanup)
        return [*await agent.get_mcp_tools(RunContextWrapper(context)), *agent.tools]


def swapped(agent: Any, given: Given) -> AbstractAsyncContextManager[Turn]:
    if not isinstance(agent, Agent):
        raise no_agent(agent, "the Agent")
    given.require_no_state()
    return _opened(agent, given.context)


@cache
def fence() -> None:
    """No hook reaches an agent that the user's own code runs, as a guardrail may."""
    list_tools = AgentBase.get_all_tools

    async def fenced(agent: Any, run_context: Any) -> Any:
        found, conversation = await list_tools(agent, run_context), current()
        return _simulated(found, conversation) if conversation else found

    AgentBase.get_all_tools = fenced


@asynccontextmanager
async def _opened(agent: Any, context: object) -> AsyncIterator[Turn]:
    listed = {id(it): await _own_tools(it, context) for it in _reachable(agent, set())}

    async def turn(conversation: Conversation, request: str) -> object:
        swap = _Swap(conversation, listed)
        told = [{"role": "system", "content": it} for it in [conversation.instructions] if it]
        speaker, history = conversation.memory or (swap.clone(agent), told)
        try:
            result = await Runner.run(
                speaker,
                [*history, {"role": "user", "content": request}],
                context=context,
                max_turns=conversation.most_requests,
                hooks=swap,
                run_config=RunConfig(**_CONFIG),
            )
        except (InputGuardrailTripwireTriggered, OutputGuardrailTripwireTriggered):
            return _TRIPPED
        conversation.memory = (result.last_agent, result.to_input_list())
        return result.final_output

    yield turn


def _simulated(tools: list[Any], conversation: Conversation) -> list[Any]:
    def swapped_one(tool: Any) -> Any:
        if _is_safe(tool, conversation):
            return tool
        conversation.expect([tool.name])
        if not isinstance(tool, FunctionTool):
            conversation.refuse(tool.name)
        same = {it: getattr(tool, it) for it in _CARRIED_OVER}
        return FunctionTool(on_invoke_tool=_Simulated(conversation, tool.name), **same)

    return [swapped_one(it) for it in tools if conversation.offers(it.name)]


def _is_safe(tool: Any, conversation: Conversation) -> bool:
    is_swapped = isinstance(getattr(tool, "on_invoke_tool", None), _Simulated)
    return is_swapped or tool.name == TOOL_SEARCH or conversation.is_kept(tool.name)


class _Swap(RunHooks[Any]):
    def __init__(self, conversation: Conversation, listed: dict[int, list[Any]]) -> None:
        self._conversation = conversation
        self._listed = listed

    def clone(self, agent: Any) -> Any:
        if id(agent) not in self._listed and agent.mcp_servers:  # Only a handoff's code knew it.
            self._conversation.refuse(agent.mcp_servers[0].name)
        return agent.clone(
            tools=_simulated(self._listed.get(id(agent), agent.tools), self._conversation),
            mcp_servers=[],
            handoffs=list(map(self._handoff, agent.handoffs)),
        )

    def _handoff(self, target: Any) -> Any:
        original = target if isinstance(target, Handoff) else handoff(target)

        async def hand_over(context: Any, arguments: str) -> Any:
            return self.clone(await original.on_invoke_handoff(context, arguments))

        return replace(original, on_invoke_handoff=hand_over)

    async def on_llm_end(self, context: Any, agent: Any, response: Any) -> None:
        calls = (it for it in response.output if it.type == "function_call")
        self._conversation.heard(
            "\n".join(filter(None, map(ItemHelpers.extract_last_text, response.output))),
            [Requested(it.name, it.arguments) for it in calls],
            (response.usage.input_tokens, response.usage.output_tokens),
            dispatched={*(it.name for it in agent.tools), *(it.tool_name for it in agent.handoffs)},
        )

    async def on_tool_start(self, context: Any, agent: Any, tool: Any) -> None:
        """A subclass of Agent may bring tools that it doesn't list."""
        if not _is_safe(tool, self._conversation):
            self._conversation.refuse(tool.name)


class _Simulated:
    def __init__(self, conversation: Conversation, name: str) -> None:
        self._conversation = conversation
        self._name = name

    async def __call__(self, context: Any, arguments: str) -> str:
        return self._conversation.call(self._name, arguments)
