"""An agent that is a model behind an OpenAI-compatible server, in a plain tool loop."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path

from agent_seer.evaluation.agents.protocol import TakeTurn, Trouble
from agent_seer.evaluation.messages import as_chat
from agent_seer.evaluation.session import Session
from agent_seer.jsondata import Json, JsonObject
from agent_seer.llm import ChatError, Endpoint


def configured(settings: Mapping[str, Json], _: Path) -> AbstractAsyncContextManager[TakeTurn]:
    return _opened(Endpoint(settings, place="agent"))


@asynccontextmanager
async def _opened(endpoint: Endpoint) -> AsyncIterator[TakeTurn]:
    async with endpoint:
        yield partial(_take_turn, endpoint)


async def _take_turn(endpoint: Endpoint, session: Session) -> None:
    tools = session.definitions
    while True:
        message = await _next_message(endpoint, session, tools)
        if "tool_calls" not in message:
            session.reply(message["content"])
            return
        session.call_together(message)


async def _next_message(
    endpoint: Endpoint, session: Session, tools: list[JsonObject]
) -> JsonObject:
    try:
        reply = await endpoint.chat(session.messages, tools)
    except ChatError as error:
        raise Trouble(f"the endpoint failed: {error}") from None
    except asyncio.CancelledError:
        session.trouble = "the time ran out while the endpoint was answering"
        raise
    session.count_tokens(reply.input_tokens, reply.output_tokens)
    message = next(as_chat({**reply.message, "role": "assistant", "type": "message"}))
    return _with_reasoning(message, reply.message)


def _with_reasoning(message: JsonObject, sent: JsonObject) -> JsonObject:
    """A thinking model's server may refuse to go on unless it gets its thoughts back."""
    originals = sent.get("tool_calls")
    if isinstance(originals, list):
        for call, original in zip(message.get("tool_calls", ()), originals, strict=False):
            if isinstance(original, dict) and "extra_content" in original:
                call["extra_content"] = original["extra_content"]
    return {**message, **{k: v for k, v in sent.items() if v and k.startswith("reasoning")}}
