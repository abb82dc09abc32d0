"""pydantic-ai. A capability that is added to each run wraps all of the agent's toolsets."""

from collections.abc import Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from pydantic_ai import Agent, RunContext, Tool, UsageLimits
from pydantic_ai.agent import AbstractAgent
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.models.test import TestModel
from pydantic_ai.toolsets import AbstractToolset, CombinedToolset, FunctionToolset, WrapperToolset
from pydantic_ai.usage import RunUsage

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


def is_tool(value: object) -> bool:
    return isinstance(value, Tool)


async def tools(value: Any, context: object) -> list[Described]:
    natives = []
    if isinstance(value, AbstractAgent):
        natives = value.root_capability.get_native_tools()
        value = CombinedToolset(value.toolsets)
    toolset = FunctionToolset([value]) if is_tool(value) else value
    run = RunContext(deps=context, model=TestModel(), usage=RunUsage())
    async with await toolset.for_run(run) as entered:
        found = await (await entered.for_run_step(run)).get_tools(run)
    return [
        *(_described(name, tool.tool_def) for name, tool in found.items()),
        *map(Described, _kinds(natives)),
    ]


def _kinds(natives: Iterable[Any]) -> list[str]:
    """Of the tools that the provider runs. One that a function makes is met only in a run."""
    return [it.kind for it in natives if getattr(it, "kind", TOOL_SEARCH) != TOOL_SEARCH]


def _described(name: str, definition: Any) -> Described:
    fields = {
        "description": definition.description,
        "inputSchema": definition.parameters_json_schema,
        "outputSchema": definition.return_schema,
        "annotations": (definition.metadata or {}).get("annotations"),
    }
    return Described(name, fields)


def swapped(agent: Any, given: Given) -> AbstractAsyncContextManager[Turn]:
    if not isinstance(agent, AbstractAgent):
        raise no_agent(agent, "the Agent")
    given.require_no_state()

    async def turn(conversation: Conversation, request: str) -> object:
        result = await agent.run(
            request,
            message_history=conversation.memory,
            instructions=conversation.instructions or None,
            deps=given.context,
            capabilities=[_Swap(conversation)],
            usage_limits=UsageLimits(request_limit=conversation.most_requests),
        )
        conversation.memory = result.all_messages()
        return result.output

    return nullcontext(turn)


@cache
def fence() -> None:
    """No hook reaches an agent that the user's own code runs, and every run goes through `iter`."""
    begin = Agent.iter

    def fenced(*arguments: Any, **options: Any) -> Any:
        added = options.get("capabilities") or ()
        if (conversation := current()) and not any(isinstance(it, _Swap) for it in added):
            options["capabilities"] = [*added, _Swap(conversation)]
        return begin(*arguments, **options)

    Agent.iter = fenced


@dataclass
class _Swap(AbstractCapability[Any]):
    conversation: Conversation

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="innermost")

    def get_wrapper_toolset(self, toolset: AbstractToolset[Any]) -> AbstractToolset[Any]:
        return _Simulated(toolset, self.conversation)

    async def before_model_request(self, ctx: Any, request_context: Any) -> Any:
        offered = request_context.model_request_parameters
        # Tools with a kind are the framework's own, such as its search among the others.
        own = (it.name for it in offered.function_tools if not getattr(it, "tool_kind", None))
        self.conversation.expect([*own, *_kinds(offered.native_tools)])
        return request_context

    async def after_model_request(self, ctx: Any, *, request_context: Any, response: Any) -> Any:
        self.conversation.heard(
            response.text or "",
            [Requested(it.tool_name, it.args) for it in response.tool_calls],
            (response.usage.input_tokens, response.usage.output_tokens),
            dispatched=request_context.model_request_parameters.tool_defs,
        )
        return response


class _AsWritten:
    """In place of a validator: a wrong call is for the simulator to refuse, and to record."""

    def validate_json(self, text: Any, **_: Any) -> dict[str, Any]:
        return {"written": text}

    validate_python = validate_json


@dataclass
class _Simulated(WrapperToolset[Any]):
    conversation: Conversation

    async def get_tools(self, ctx: Any) -> dict[str, Any]:
        found = await super().get_tools(ctx)
        self.conversation.expect(found)
        offered = filter(self.conversation.offers, found)
        return {
            it: found[it] if self.conversation.is_kept(it) else _unchecked(found[it])
            for it in offered
        }

    async def call_tool(self, name: str, tool_args: dict[str, Any], ctx: Any, tool: Any) -> Any:
        if self.conversation.is_kept(name):
            return await super().call_tool(name, tool_args, ctx, tool)
        return self.conversation.call(name, tool_args["written"])


def _unchecked(tool: Any) -> Any:
    """One that waits for approval, or that is run elsewhere, is answered like any other."""
    definition = replace(tool.tool_def, kind="function")
    return replace(tool, tool_def=definition, args_validator=_AsWritten(), args_validator_func=None)
