"""An agent that is a model behind an OpenAI-compatible server, in a plain tool loop."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path

from agent_seer.evaluation.agents.protocol import TakeTurn, Trouble
from agent_seer.evaluation.formats import read_parts
from agent_seer.evaluation.formats.chat import calls_in
from agent_seer.evaluation.formats.pieces import Call, NotUnderstood, Text
from agent_seer.evaluation.messages import assistant_message, tool_call
from agent_seer.evaluation.session import Session, Stopped
from agent_seer.jsondata import Json, JsonObject, listed
from agent_seer.llm import ChatError, Endpoint, MalformedCall
from agent_seer.model.endings import is_calling, is_malformed_call, unfinished


def configured(settings: Mapping[str, Json], _: Path) -> AbstractAsyncContextManager[TakeTurn]:
    return as_agent(Endpoint(settings, place="agent"))


@asynccontextmanager
async def as_agent(endpoint: Endpoint) -> AsyncIterator[TakeTurn]:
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
    except MalformedCall as error:
        session.malformed = str(error)
        raise Stopped from None
    except ChatError as error:
        raise Trouble(f"the endpoint failed: {error}") from None
    except asyncio.CancelledError:
        session.trouble = "the time ran out while the endpoint was answering"
        raise
    session.count_tokens(reply.input_tokens, reply.output_tokens)
    message, ending = _understood(reply.message), reply.finish_reason
    if is_malformed_call(ending):
        session.malformed = ending
        raise Stopped
    if problem := unfinished(ending):
        session.reply(message["content"] or "")
        raise Trouble(problem)
    if is_calling(ending) and "tool_calls" not in message:
        raise Trouble("the endpoint says that the model made a call, but sent none")
    return _with_reasoning(message, reply.message)


def _understood(sent: JsonObject) -> JsonObject:
    """A call without a name stays: it is the model's, and the simulator refuses it."""
    try:
        parts = read_parts(listed(sent.get("content") or sent.get("refusal") or []))
    except NotUnderstood as error:
        raise Trouble(f"the endpoint's answer can't be graded: it holds {error}") from None
    calls = calls_in(sent) or [part for part in parts if isinstance(part, Call)]
    texts = (it.text for it in parts if isinstance(it, Text) and isinstance(it.text, str))
    return assistant_message("\n".join(texts), [tool_call(*call) for call in calls])


def _with_reasoning(message: JsonObject, sent: JsonObject) -> JsonObject:
    """A thinking model's server may refuse to go on unless it gets its thoughts back."""
    originals = sent.get("tool_calls")
    if isinstance(originals, list):
        for call, original in zip(message.get("tool_calls", ()), originals, strict=False):
            if isinstance(original, dict) and "extra_content" in original:
                call["extra_content"] = original["extra_content"]
    return {**message, **{k: v for k, v in sent.items() if v and k.startswith("reasoning")}}
