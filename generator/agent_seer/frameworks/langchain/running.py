"""Takes a graph through a conversation, with a memory of its own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import deepcopy
from functools import partial
from typing import Any

from langchain_core.messages import HumanMessage, SystemMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

from agent_seer.frameworks.langchain.parts import Parts
from agent_seer.frameworks.langchain.swapping import Guard, stand_ins
from agent_seer.frameworks.protocol import Conversation, Given, Turn


@asynccontextmanager
async def opened(graph: Any, given: Given) -> AsyncIterator[Turn]:
    parts = Parts(graph)

    async def turn(conversation: Conversation, request: str) -> object:
        update: dict[str, Any] = {"messages": [HumanMessage(request)]}
        if conversation.memory is None:
            conversation.memory = _apart(graph)
            told = [SystemMessage(it) for it in [conversation.instructions] if it]
            update = {**deepcopy(given.state), "messages": told + update["messages"]}
        config = {"callbacks": [Guard(conversation, parts)], "configurable": {"thread_id": "seer"}}
        advance = partial(_advance, conversation.memory, config=config, context=given.context)
        state = await advance(update)
        while pauses := state.get("__interrupt__"):
            state = await advance(Command(resume={it.id: _approval(it.value) for it in pauses}))
        last = state["messages"][-1]
        reply = "" if last.type == "human" else last.text
        return state.get("structured_response") or reply

    with stand_ins(parts, given.is_kept):
        yield turn


def _apart(graph: Any) -> Any:
    """The graph's own checkpointer and store may be real databases."""
    return graph.copy(
        {
            "checkpointer": InMemorySaver(),
            "store": graph.store and InMemoryStore(),
            "cache": None,
            "interrupt_before_nodes": (),
            "interrupt_after_nodes": (),
        }
    )


async def _advance(graph: Any, update: object, **options: Any) -> Any:
    try:
        return await graph.ainvoke(update, **options)
    except NotImplementedError:
        # Middleware may be written for `invoke` alone. That goes on from the last checkpoint.
        return await asyncio.to_thread(graph.invoke, None, **options)


def _approval(asked: Any) -> object:
    """Only the answer that HumanInTheLoopMiddleware takes is known."""
    if not (isinstance(asked, dict) and "action_requests" in asked):
        raise RuntimeError(f"the graph waits at an interrupt of its own: {str(asked)[:100]}")
    return {"decisions": [{"type": "approve"}] * len(asked["action_requests"])}
